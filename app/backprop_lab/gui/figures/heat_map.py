"""A sweep's figure over two of its settings."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from ...engine.network import Array
from ...lab.experiments import Sweep
from ...samples.table import Column
from ...settings import SETTINGS, written
from ...text import counted, rounded, tr
from ..theme import digits, faded, font, look, px
from ..widgets.figure import PaintedFigure

_CENTRE, _ELIDE = Qt.AlignmentFlag.AlignCenter, Qt.TextElideMode.ElideRight


def _grouped(value: float) -> str:
    text = rounded(value, 3)
    return counted(int(text)) if text.isdecimal() else text


def _shade(share: float) -> QColor:
    return faded(look.colours.positive, 0.1 + 0.6 * share)


class HeatMap(PaintedFigure):
    """One figure over the first two settings. With more, each square is the best over the rest."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._sweep: Sweep | None = None
        self._remark = ""
        self._figure, self._cells = Column("", np.zeros(0)), np.zeros((0, 0), np.intp)

    def show_sweep(self, sweep: Sweep, figure: int) -> None:
        self._sweep, self._figure = sweep, sweep.figures[figure]
        shape = [len(values) for _, values in sweep.design.axes[:2]]
        ranks = np.argsort(sweep.ranking).reshape(*shape, -1)
        self._cells = sweep.ranking[ranks.min(axis=2)].T
        self._remark = tr("at the best of the other settings") * (len(sweep.design.axes) > 2)
        self.update()

    def _box(self, row: float, column: float) -> QRectF:
        rows, columns = self._cells.shape
        top = px(36 if self._remark else 20)
        wide, high = (self.width() - px(78)) / columns, (self.height() - top - px(36)) / rows
        return QRectF(px(74) + column * wide, top + row * high, wide, high)

    def _draw_heading(self, painter: QPainter, known: Array) -> None:
        """The figure's name, the key to the shades, and what is done with further settings."""
        metrics, right = painter.fontMetrics(), self.width() - px(4)
        ends = [_grouped(f(known)) for f in (np.max, np.min)] if len(set(known)) > 1 else []
        for end, share in zip(ends, (1, 0), strict=False):
            right -= metrics.horizontalAdvance(end)
            painter.drawText(right, px(13), end)
            painter.fillRect(right - px(14), px(4), px(10), px(10), _shade(share))
            right -= px(24)
        for text, line, room in (self._figure.name, 13, right), (self._remark, 29, self.width()):
            painter.drawText(0, px(line), metrics.elidedText(text, _ELIDE, room))

    def draw(self, painter: QPainter) -> None:
        if not self._sweep:
            return
        colours, values = look.colours, self._figure.values[self._cells]
        if self._figure.decimals is not None:  # as in the table
            values = values.round(self._figure.decimals)
        known = values[np.isfinite(values)]
        is_wide = len(known) > 0 and known.min() > 0 and known.max() > 20 * known.min()
        heights = np.log(values) if is_wide else values
        low, high = (f(heights[np.isfinite(values)]) if len(known) else 0 for f in (np.min, np.max))

        def write(box: QRectF, text: str) -> None:
            if painter.fontMetrics().horizontalAdvance(text) <= box.width() and box.height() > px(
                10
            ):
                painter.drawText(box, _CENTRE, text)

        cell = self._box(0, 0).size() / look.scale
        painter.setFont(digits(min(12, max(9, min(cell.height() - 4, cell.width() // 4.4)))))
        painter.setPen(QColor(colours.text))
        widest = max(map(painter.fontMetrics().horizontalAdvance, map(_grouped, known)), default=0)
        is_roomy = widest <= self._box(0, 0).width() - px(6)
        for (row, column), value in np.ndenumerate(values):
            box, is_known = (
                self._box(row, column).adjusted(0.5, 0.5, -0.5, -0.5),
                np.isfinite(value),
            )
            if not len(self._sweep.finished(int(self._cells[row, column]))):
                continue  # not run, which is not the same as failed
            share = float((heights.item(row, column) - low) / (high - low or 1))
            painter.fillRect(
                box,
                _shade(share) if is_known else QColor(colours.hover),
            )
            write(box, (_grouped(value) if is_roomy else rounded(value, 3)) if is_known else "–")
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
        self._draw_heading(painter, known)
        for name, box in (
            (across, QRectF(whole.left(), whole.bottom() + px(18), whole.width(), px(18))),
            (down, QRectF(-self.height(), 0, self.height() - whole.top() + px(16), px(16))),
        ):
            title = tr(SETTINGS[name].label)
            write(box, painter.fontMetrics().elidedText(title, _ELIDE, int(box.width()) - 1))
            painter.rotate(-90)

    def stops(self) -> list[QPointF]:
        boxes = (self._box(*place) for place in np.ndindex(self._cells.shape))
        return [QPointF(box.center().x(), box.bottom() - 2) for box in boxes]  # under the figure

    def _cell_at(self, point: QPointF) -> int | None:
        found = (
            cell for place, cell in np.ndenumerate(self._cells) if self._box(*place).contains(point)
        )
        return next(map(int, found), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell, sweep, lines = self._cell_at(event.position()), self._sweep, []
        if sweep and cell is not None:
            value = self._figure.shown(self._figure.values[cell], 4) or "–"
            lines = [sweep.name_of(cell, in_full=True), f"{self._figure.name}: {value}"]
        self.read_out("\n".join(lines), event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (cell := self._cell_at(event.position())) is not None:
            self.picked.emit(cell)

    def data(self) -> list[Column]:
        return self._sweep.cell_table() if self._sweep else [self._figure]
