"""E against the epoch: the run in hand, its validation error, earlier runs and the Em line."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtGui import QColor

from ...engine.network import Array
from ...lab.run import Run
from ...samples.parts import PART_NAMES
from ...samples.table import Column, Part, text_column
from ...text import counted, rounded, tr
from ..theme import look, pen, series_colour
from ..widgets.legend import Key
from ..widgets.marks import Line, Points, Rules
from ..widgets.plot import Plot, epoch_span, padded

_FLOOR = 1e-30  # zero has no place on a log axis


@dataclass(frozen=True)
class _Curve:
    key: Key
    epochs: Array
    errors: Array
    width: float


def _goes_by_name(run: Run) -> bool:
    return bool(run.name) and not run.setup.samples.counts[Part.VALIDATION]


def run_colour(run: Run, is_in_hand: bool = False) -> str:
    """A named run keeps its colour when it becomes an earlier one."""
    if is_in_hand and not _goes_by_name(run):
        return look.colours.parts[Part.TRAINING]
    return series_colour((4, 3, 1, 2, 6, 7)[(run.number - 1) % 6])  # not the parts' green or violet


class ErrorCurve(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Epoch"), "E")
        self.x_axis.is_whole = True
        self.y_axis.set_log(True)
        self._run: Run | None = None
        self._curves: list[_Curve] = []
        self._earlier: dict[tuple[Run, str], _Curve] = {}
        self._lines: list[Line] = []
        self._marks = self.add(Rules(pen(look.colours.faint, 1, True), upright=True))
        self._em = self.add(Rules(pen(look.colours.muted, 1.2, True), upright=False))
        self._moment: int | None = None
        self._cursor = self.add(Rules(pen(look.colours.text, 1.5), upright=True))
        self._tip = self.add(Points(look.colours.parts[0], size=7))
        self._tip.setZValue(20)

    def set_logs(self, epochs: bool, errors: bool) -> None:
        self.x_axis.set_log(epochs)
        self.y_axis.set_log(errors)
        self._fit()
        self.unzoom()

    def show_runs(self, run: Run | None, earlier: tuple[Run, ...] = ()) -> None:
        measure = run.settings.measure if run else "sum"
        known, self._earlier = self._earlier, {}
        for other in earlier:
            key = Key(other.name or other.title(run, earlier), run_colour(other))
            curve = known.get((other, measure)) or _Curve(key, *other.curve(measure), 1.2)
            self._earlier[other, measure] = replace(curve, key=key)
        names = [tr(PART_NAMES[part]) for part in Part]
        colours = list(look.colours.parts)
        if run and _goes_by_name(run):
            names[Part.TRAINING], colours[Part.TRAINING] = run.name, run_colour(run)
        own = [
            _Curve(Key(names[part], colours[part]), *run.curve(measure, part), 2)
            for part in (Part.TRAINING, Part.VALIDATION)
            if run and run.setup.samples.counts[part]
        ]
        self._run, self._curves = run, own + list(self._earlier.values())[::-1]
        target = run.settings.em if run else 0
        em = [Key(f"Em = {rounded(target)}", look.colours.muted, "dashes")] if target else []
        keys = [curve.key for curve in self._curves]
        if run and len(own) > 1 and measure == "sum":  # over fewer samples, a sum is smaller
            counts = (tr("{n} sample(s)", "", count) for count in run.setup.samples.counts)
            keys[:2] = [
                k._replace(text=f"{k.text}, {n}") for k, n in zip(keys[:2], counts, strict=False)
            ]
        place = len(keys) if len(keys) <= 4 else len(own)  # a long legend loses its end
        self.legend.show_keys(keys[:place] + em + keys[place:])
        self._fit()
        self.redraw()

    def _x(self, epochs: Array) -> Array:
        # Epoch 0 has no logarithm: it stands just left of epoch 1.
        return np.log10(np.maximum(epochs, 0.7)) if self.x_axis.is_log else epochs

    def _y(self, errors: Array) -> Array:
        errors = np.maximum(errors, _FLOOR)
        return np.log10(errors) if self.y_axis.is_log else errors

    def _fit(self) -> None:
        curves = [curve for curve in self._curves if len(curve.epochs)]
        # A curve that blows up leaves by the top, and does not squash the rest.
        errors = [curve.errors.min() for curve in curves]
        errors += [min(c.errors.max(), c.errors[0] * (1e3 if c.width == 2 else 3)) for c in curves]
        em = self._run.settings.em if self._run else 0
        if (
            self._run
            and self._run.setup.samples.counts[Part.VALIDATION]
            and em < min(errors, default=0) / 100
        ):
            em = 0  # real data will not get there, and showing it would flatten the curves
        low, high = self._y(np.array([f([*errors, *[em] * (em > 0)] or [1.0]) for f in (min, max)]))
        last = max([curve.epochs[-1] for curve in curves], default=0)
        start, end = self._x(np.array([0, epoch_span(last)]))
        if self.y_axis.is_log:
            low, high = math.floor(low * 4) / 4, math.ceil(high * 4) / 4
        self.fit((start, end), padded(low, high) if self.y_axis.is_log else (0, high * 1.06))

    def redraw(self) -> None:
        while len(self._lines) < len(self._curves):
            self._lines.append(self.add(Line()))
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(self._curves))
            if place < len(self._curves):
                curve = self._curves[place]
                line.set_style(curve.key.colour, curve.width)
                line.setZValue(10 - place / 100)
                line.show_points(self._x(curve.epochs), self._y(curve.errors))
        run = self._run
        ems = [run.settings.em] if run and run.settings.em else []
        self._em.show_rules([(float(self._y(np.array(em))), "") for em in ems])
        changes = run.changes()[-12:] if run else []
        if run and run.answers_with_best and run.state.best:
            changes.append((run.state.best.epoch, tr("best epoch")))
        self._marks.show_rules([(float(self._x(np.array(at))), what) for at, what in changes])
        self._place_tip()

    def show_moment(self, epoch: int | None) -> None:
        """The epoch that the run is rewound to."""
        if epoch != self._moment:
            self._moment = epoch
            self._place_tip()

    def _place_tip(self) -> None:
        moments = [] if self._moment is None else [self._moment]
        self._cursor.show_rules([(float(self._x(np.array(at))), "") for at in moments])
        self._tip.setVisible(bool(self._run and len(self._curves[0].epochs)))
        if self._tip.isVisible():
            own = self._curves[0]
            epochs = np.array(moments) if moments else own.epochs[-1:]
            heights = self._y(np.interp(epochs, own.epochs, own.errors))
            self._tip.setData(self._x(epochs), heights, brush=QColor(own.key.colour))

    def epoch_at(self, x: float) -> int:
        return max(0, round(10 ** min(x, 15) if self.x_axis.is_log else x))

    def describe(self, x: float, y: float) -> str:
        epoch, lines = self.epoch_at(x), list[str]()
        for curve in self._curves[:8]:
            if len(curve.epochs) and epoch <= curve.epochs[-1]:
                place = int(np.searchsorted(curve.epochs, epoch))
                epoch = epoch if lines else int(curve.epochs[place])
                lines.append(f"{curve.key.text}: E = {rounded(curve.errors[place], 6)}")
        return "\n".join([f"{tr('Epoch')} {counted(epoch)}", *lines]) if lines else ""

    def data(self) -> list[Column]:
        curves = self._curves
        names = [curve.key.text for curve in curves for _ in curve.epochs]
        return [
            text_column(tr("Curve"), names),
            Column(tr("Epoch"), np.concatenate([[], *(curve.epochs for curve in curves)])),
            Column("E", np.concatenate([[], *(curve.errors for curve in curves)])),
        ]
