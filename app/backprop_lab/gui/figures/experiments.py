"""The pictures of a sweep, a forecast and a noise test."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from ...engine.network import Array
from ...lab.experiments import Experiment, Forecast, Noise, Sweep
from ...samples.table import Column, text_column
from ...settings import SETTINGS, written
from ...text import rounded, shortened, tr
from ..theme import digits, faded, font, look, pen, px
from ..widgets.figure import Figure, PaintedFigure
from .curves import Curves, Series
from .paint import class_colour, inked

_CENTRE = Qt.AlignmentFlag.AlignCenter


def _colour(place: int) -> str:
    return class_colour({0: 1, 1: 0}.get(place, place))


def show_medians(curves: Curves, sweep: Sweep, cells: list[int]) -> None:
    curves.set_axes(tr("Epoch"), tr("Median E"), True, True)
    bands = [sweep.band(cell) for cell in cells]
    curves.show_series(
        [
            Series(sweep.name_of(cell), _colour(place), epochs, errors[1], (errors[0], errors[2]))
            for place, (cell, (epochs, errors)) in enumerate(zip(cells, bands, strict=True))
        ]
    )


def show_forecast(curves: Curves, forecast: Forecast, with_answers: bool = True) -> None:
    times, colours = np.arange(1, forecast.values.shape[1] + 1, dtype=np.float64), look.colours
    names = tr("Reference"), tr("One step"), tr("Recursive")
    inks = colours.muted if with_answers else colours.positive, colours.positive, colours.negative
    series = [
        Series(name, ink, times, row)
        for name, ink, row in zip(names, inks, forecast.values, strict=True)
    ]
    curves.set_axes("t", forecast.name)
    curves.show_series(series[: 3 if with_answers else 1], [(forecast.start + 0.5, tr("forecast"))])


def show_rates(curves: Curves, noise: Noise) -> None:
    bits = np.arange(len(noise.tried), dtype=np.float64)
    series = [
        Series(name, _colour(i), bits, 100 * noise.rates[i]) for i, name in enumerate(noise.names)
    ]
    curves.set_axes(tr("Bits flipped"), tr("Recognised, %"))
    sampled = [(noise.exhaustive + 0.5, tr("sampled"))] * (noise.exhaustive + 1 < len(bits))
    curves.show_series(series, sampled)


class HeatMap(PaintedFigure):
    """One figure over the first two settings. With more, each square is the best over the rest."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._sweep: Sweep | None = None
        self._title = ""
        self._figure, self._cells = Column("", np.zeros(0)), np.zeros((0, 0), np.intp)

    def show_sweep(self, sweep: Sweep, figure: int) -> None:
        self._sweep, self._figure = sweep, sweep.figures[figure]
        shape = [len(values) for _, values in sweep.design.axes[:2]]
        ranks = np.argsort(sweep.ranking).reshape(*shape, -1)
        self._cells = sweep.ranking[ranks.min(axis=2)].T
        best = tr("{figure}, at the best of the other settings").format(figure=self._figure.name)
        self._title = best if len(sweep.design.axes) > 2 else self._figure.name
        self.update()

    def _box(self, row: float, column: float) -> QRectF:
        rows, columns = self._cells.shape
        wide, high = (self.width() - px(78)) / columns, (self.height() - px(56)) / rows
        return QRectF(px(74) + column * wide, px(20) + row * high, wide, high)

    def draw(self, painter: QPainter) -> None:
        if not self._sweep:
            return
        colours, values = look.colours, self._figure.values[self._cells]
        known = values[np.isfinite(values)]
        is_wide = len(known) > 0 and known.min() > 0 and known.max() > 20 * known.min()
        heights = np.log(values) if is_wide else values
        low, high = (f(heights[np.isfinite(values)]) if len(known) else 0 for f in (np.min, np.max))

        def write(box: QRectF, text: str) -> None:
            if painter.fontMetrics().horizontalAdvance(text) <= box.width() and box.height() > px(
                10
            ):
                painter.drawText(box, _CENTRE, text)

        painter.setFont(digits(min(12, max(9, self._box(0, 0).height() / look.scale - 4))))
        painter.setPen(QColor(colours.text))
        for (row, column), value in np.ndenumerate(values):
            box, is_known = (
                self._box(row, column).adjusted(0.5, 0.5, -0.5, -0.5),
                np.isfinite(value),
            )
            share = float((heights.item(row, column) - low) / (high - low or 1))
            painter.fillRect(
                box,
                faded(colours.positive, 0.1 + 0.6 * share) if is_known else QColor(colours.hover),
            )
            write(box, rounded(value, 3) if is_known else "–")
        painter.setFont(font(11))
        painter.setPen(QColor(colours.muted))
        whole = self._box(0, 0).united(self._box(len(values) - 1, values.shape[1] - 1))
        (across, xs), (down, ys) = self._sweep.design.axes[:2]
        for column, value in enumerate(xs):
            box = self._box(0, column)
            write(
                QRectF(box.left(), whole.bottom(), box.width(), px(18)),
                written(value).replace(",", "-"),
            )
        for row, value in enumerate(ys):
            box = self._box(row, 0)
            write(QRectF(px(16), box.top(), px(56), box.height()), written(value).replace(",", "-"))
        write(QRectF(whole.left(), 0, whole.width(), px(18)), self._title)
        write(
            QRectF(whole.left(), whole.bottom() + px(18), whole.width(), px(18)),
            tr(SETTINGS[across].label),
        )
        painter.rotate(-90)
        write(QRectF(-self.height(), 0, self.height() + px(10), px(16)), tr(SETTINGS[down].label))

    def stops(self) -> list[QPointF]:
        return [self._box(*place).center() for place in np.ndindex(self._cells.shape)]

    def _cell_at(self, point: QPointF) -> int | None:
        found = (
            cell for place, cell in np.ndenumerate(self._cells) if self._box(*place).contains(point)
        )
        return next(map(int, found), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell, sweep, lines = self._cell_at(event.position()), self._sweep, []
        if sweep and cell is not None:
            lines = [
                sweep.name_of(cell, in_full=True),
                *(f"{c.name}: {c.shown(c.values[cell], 4) or '–'}" for c in sweep.figures),
            ]
        self.read_out("\n".join(lines), event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (cell := self._cell_at(event.position())) is not None:
            self.picked.emit(cell)

    def data(self) -> list[Column]:
        return self._sweep.cell_table() if self._sweep else [self._figure]


class Failures(PaintedFigure):
    """The first variant of each pattern that is not recognised, with its flipped bits marked."""

    def __init__(self) -> None:
        super().__init__()
        self.noise: Noise | None = None

    def _failed(self) -> list[int]:
        return [
            place
            for place, answer in enumerate(self.noise.mistaken if self.noise else ())
            if answer
        ]

    def draw(self, painter: QPainter) -> None:
        noise, failed = self.noise, self._failed()
        painter.setFont(font(11))
        if not (noise and failed):
            painter.setPen(QColor(look.colours.muted))
            painter.drawText(self.rect(), _CENTRE, tr("Every variant is recognised."))
            return
        height, width = noise.pictures.shape[2:]

        def pixel(across: int) -> float:
            down = -(-len(failed) // across)
            if self.width() / across < px(40):
                return 0
            return float(
                min(
                    (self.width() / across - px(10)) / width,
                    ((self.height() - px(18)) / down - px(22)) / height,
                    px(16),
                )
            )

        across = max(range(1, len(failed) + 1), key=pixel)
        side, pitch = max(pixel(across), 0.5), self.width() / across
        for place, pattern in enumerate(failed):
            row, column = divmod(place, across)
            box = QRectF(
                (column + 0.5) * pitch - side * width / 2,
                row * (side * height + px(22)) + 1,
                side * width,
                side * height,
            )
            clean, noisy = noise.pictures[:, pattern]
            painter.drawImage(box, inked(noisy))
            for y, x in np.argwhere(clean != noisy).tolist():
                spot = QRectF(box.left() + x * side, box.top() + y * side, side, side)
                painter.fillRect(spot, faded(look.colours.bad, 1 if noisy[y, x] else 0.3))
            painter.setPen(pen(look.colours.edge))
            painter.drawRect(box)
            painter.setPen(QColor(look.colours.text))
            text = (
                f"{shortened(noise.names[pattern], 10)} → {shortened(noise.mistaken[pattern], 10)}"
            )
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(pitch))
            painter.drawText(QRectF(column * pitch, box.bottom(), pitch, px(18)), _CENTRE, text)
        self._draw_key(painter)

    def _draw_key(self, painter: QPainter) -> None:
        x, y = 1, self.height() - px(14)
        painter.setPen(QColor(look.colours.muted))
        for text, strength in (tr("ink added"), 1), (tr("ink removed"), 0.3):
            painter.fillRect(QRectF(x, y, px(10), px(10)), faded(look.colours.bad, strength))
            painter.drawText(QPointF(x + px(15), y + px(9)), text)
            x += painter.fontMetrics().horizontalAdvance(text) + px(28)

    def data(self) -> list[Column]:
        noise, failed = self.noise, self._failed()
        bits: Array = (
            noise.pictures[1, failed].reshape(len(failed), -1)
            if noise and failed
            else np.zeros((0, 0))
        )
        names = text_column(
            tr("Pattern"), (noise.names[place] for place in failed) if noise else ()
        )
        return [names, *(Column(f"x{number}", values) for number, values in enumerate(bits.T, 1))]


def figures_of(experiment: Experiment) -> list[tuple[str, Figure]]:
    curves = Curves()
    if isinstance(experiment, Forecast):
        series = Curves()
        show_forecast(series, experiment, with_answers=False)
        show_forecast(curves, experiment)
        return [(tr("The series"), series), (tr("Forecast"), curves)]
    if isinstance(experiment, Noise):
        failures = Failures()
        failures.noise = experiment
        show_rates(curves, experiment)
        return [(tr("Recognition"), curves), (tr("First failures"), failures)]
    show_medians(curves, experiment, experiment.ranking[:6].tolist())
    figures: list[tuple[str, Figure]] = [(tr("Error curves"), curves)]
    for place in experiment.leading_figures if len(experiment.design.axes) > 1 else ():
        heat = HeatMap()
        heat.show_sweep(experiment, place)
        figures.append((experiment.figures[place].name, heat))
    return figures
