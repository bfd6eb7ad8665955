"""A few named curves, each perhaps with a band around it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...engine.network import Array
from ...samples.table import Column, text_column
from ...text import rounded, shortened, tr
from ..theme import look, pen
from ..widgets.legend import Key
from ..widgets.marks import Bands, Line, Rules
from ..widgets.plot import Plot, padded


@dataclass(frozen=True, eq=False)
class Series:
    name: str
    colour: str
    x: Array
    y: Array
    band: tuple[Array, Array] | None = None
    crowd: str = ""  # the legend's one name for many thin curves of a colour
    is_dashed: bool = False


class Curves(Plot):
    def __init__(self) -> None:
        super().__init__()
        self.x_axis.is_whole = True
        self.series: Sequence[Series] = ()
        self._titles = "x", "y"
        self._lines: list[Line] = []
        self._bands = self.add(Bands())
        self._rules = self.add(Rules(pen(look.colours.faint, 1, True), upright=True, at_foot=True))

    def set_axes(self, x: str, y: str, log_x: bool = False, log_y: bool = False) -> None:
        self._titles = x, y
        for axis, title, is_log in (self.x_axis, x, log_x), (self.y_axis, y, log_y):
            axis.set_title(title)
            axis.set_log(is_log)

    def _placed(self, x: Array, y: Array) -> tuple[Array, Array]:
        x, y = x[~np.isnan(y)], np.clip(y[~np.isnan(y)], -1e100, 1e100)
        x = np.log10(np.maximum(x, 0.7)) if self.x_axis.is_log else x
        return x, np.log10(np.maximum(y, 1e-30)) if self.y_axis.is_log else y

    def show_series(
        self,
        series: Sequence[Series],
        rules: Sequence[tuple[float, str]] = (),
        may_blow_up: bool = True,
        heading: str = "",
    ) -> None:
        self.series = series
        keys = (
            Key(s.crowd or s.name, s.colour, "dashes" if s.is_dashed else "line") for s in series
        )
        bands = [Key(tr("middle half of the runs"), look.colours.line, "s")]
        self.legend.show_keys(
            [Key(heading + ":", "", "")] * bool(heading)
            + list(dict.fromkeys(keys))
            + bands * any(each.band for each in series)
        )
        self._rules.show_rules(list(rules))
        placed = [(x, y) for x, y in (self._placed(each.x, each.y) for each in series) if len(x)]
        if placed:
            xs, ys = map(np.concatenate, zip(*placed, strict=True))
            # What blows up leaves the plot, and does not squash the rest.
            first = placed[0][1]
            reach = 2 if self.y_axis.is_log else 2 * np.ptp(first) or np.inf
            reach = reach if may_blow_up else np.inf
            low = ys.min() if self.y_axis.is_log else max(ys.min(), first.min() - reach)
            high = min(ys.max(), (first[0] if self.y_axis.is_log else first.max()) + reach)
            self.fit(padded(xs.min(), xs.max(), 0.01), padded(low, high))
        self.redraw()

    def redraw(self) -> None:
        while len(self._lines) < len(self.series):
            self._lines.append(self.add(Line()))
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(self.series))
            if place < len(self.series):
                each = self.series[place]
                line.set_style(each.colour, 1 if each.crowd else 2, each.is_dashed)
                line.show_points(*self._placed(each.x, each.y))
        self._bands.show_bands(
            [
                (
                    each.colour,
                    *self._placed(each.x, each.band[0]),
                    self._placed(each.x, each.band[1])[1],
                )
                for each in self.series
                if each.band
            ]
        )

    def describe(self, x: float, y: float) -> str:
        found = []
        for each in self.series:
            xs, ys = self._placed(each.x, each.y)
            if len(xs) and xs[0] - 0.5 <= x <= xs[-1] + 0.5:
                place, known = np.abs(xs - x).argmin(), ~np.isnan(each.y)
                found.append(
                    (abs(ys[place] - y), each.name, each.x[known][place], each.y[known][place])
                )
        lines = [f"{shortened(name)}: {rounded(value)}" for _, name, _, value in sorted(found)[:6]]
        return (
            "\n".join([f"{self._titles[0]} {rounded(min(found)[2], 8)}", *lines]) if found else ""
        )

    def data(self) -> list[Column]:
        names = text_column(tr("Curve"), [each.name for each in self.series for _ in each.x])
        values = (
            np.concatenate([[], *(getattr(each, axis) for each in self.series)]) for axis in "xy"
        )
        return [names, *map(Column, self._titles, values)]
