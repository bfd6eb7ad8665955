"""The confusion matrix, with recall down its side and precision along its foot."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter

from ...samples.table import Column, text_column
from ...studies.confusion import Confusion
from ...text import counted, shortened, tr
from ..theme import digits, font, look, pen, px
from ..widgets.figure import PaintedFigure
from .paint import tinted

_ALIGN = Qt.AlignmentFlag


def _percent(share: float) -> str:
    return "–" if np.isnan(share) else f"{share:.0%}"


def _is_narrow(wide: float) -> bool:
    """Whether the precisions have to stand on end."""
    return px(8) <= wide < px(19)


class ConfusionMatrix(PaintedFigure):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.confusion = Confusion((), np.zeros((0, 0), np.intp))
        self.chosen: tuple[int, int] | None = None  # a target class and an answer
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_confusion(self, confusion: Confusion) -> None:
        if confusion.classes != self.confusion.classes:
            self.chosen = None
        self.confusion = confusion
        self.update()

    def _names_width(self) -> float:
        measure = QFontMetrics(font(11)).horizontalAdvance
        widest = max(map(measure, [tr("Precision") + " %", *self.confusion.classes[:40]]))
        return min(widest + px(8), self.width() / 3)

    def cell(self, row: float, column: float) -> QRectF:
        size, left, top = max(1, len(self.confusion.classes)), self._names_width(), px(32)
        wide = min((self.width() - left - px(54)) / size, px(90))
        high = min((self.height() - top - px(28 if _is_narrow(wide) else 17)) / size, px(56))
        left += (self.width() - left - px(54) - wide * size) / 2
        return QRectF(left + column * wide, top + row * high, wide, high)

    def draw(self, painter: QPainter) -> None:
        confusion, colours = self.confusion, look.colours
        counts, size, first = confusion.counts, len(confusion.classes), self.cell(0, 0)
        if not size:
            return
        whole, (wide, high) = (
            first.united(self.cell(size - 1, size - 1)),
            (first.width(), first.height()),
        )
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        strengths = np.where(counts > 0, 0.14 + 0.5 * shares, 0)
        painter.drawImage(
            whole, tinted(np.eye(size), strengths, [colours.negative, colours.positive])
        )
        painter.setPen(pen(colours.edge))
        painter.drawRect(whole)

        def write(box: QRectF, text: str, place: Qt.AlignmentFlag = _ALIGN.AlignHCenter) -> None:
            text = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.drawText(box, place | _ALIGN.AlignVCenter | Qt.TextFlag.TextDontClip, text)

        names, left, right = self._names_width() - px(6), whole.left(), whole.right() + px(4)
        painter.setFont(font(11))
        painter.setPen(QColor(colours.muted))
        write(QRectF(left, 0, whole.width(), px(14)), tr("Answer"))
        write(QRectF(left - names - px(6), px(15), names, px(16)), tr("Target"), _ALIGN.AlignRight)
        if high >= px(10):
            write(QRectF(right, px(15), px(54), px(16)), tr("Recall"), _ALIGN.AlignLeft)
        if wide >= px(8):
            write(
                QRectF(left - names - px(6), whole.bottom(), names, px(17)),
                tr("Precision") + " %" * (wide < px(30)),
                _ALIGN.AlignRight,
            )
        painter.setFont(digits(min(11, max(high / look.scale + 1, 10))))
        every = math.ceil(px(10) / max(high, 1))  # rows lower than the type cannot all be named
        heads = painter.font()
        heads.setPixelSize(max(px(7), min(heads.pixelSize(), int(wide))))
        recall, precision = confusion.recall, confusion.precision
        for place, name in enumerate(confusion.classes if size <= 60 else ()):
            y, x = whole.top() + place * high, left + place * wide
            painter.setPen(QColor(colours.text))
            painter.save()
            painter.setFont(heads)
            write(QRectF(x - 1, px(15), wide + 2, px(16)), shortened(name))
            painter.restore()
            if place % every == every // 2 and place + every // 2 < size:
                box = QRectF(left - names - px(6), y, names, high)
                write(box, shortened(name), _ALIGN.AlignRight)
            painter.setPen(QColor(colours.muted))
            if high >= px(10):
                write(QRectF(right, y, px(54), high), _percent(recall[place]), _ALIGN.AlignLeft)
            text = _percent(precision[place]).rstrip("%" * (wide < px(30)))
            if _is_narrow(wide):
                painter.save()
                painter.setFont(heads)
                painter.translate(x, whole.bottom() + px(28))
                painter.rotate(-90)
                write(QRectF(0, 0, px(25), wide), text, _ALIGN.AlignRight)
                painter.restore()
            elif wide >= px(19):
                write(QRectF(x - 4, whole.bottom(), wide + 8, px(17)), text)
        painter.setPen(QColor(colours.text))
        face, longest = digits(), len(counted(counts.max()))
        face.setPixelSize(int(max(6, min(px(13), high - px(2), (wide - 1) / (0.68 * longest)))))
        painter.setFont(face)
        for row, column in np.argwhere(counts).tolist() if high >= px(11) else ():
            write(first.translated(column * wide, row * high), counted(counts[row, column]))
        if self.chosen:
            painter.setPen(pen(colours.text, 2))
            painter.drawRect(self.cell(*self.chosen))

    def stops(self) -> list[QPointF]:
        size = len(self.confusion.classes)
        cells = np.ndindex(size, size) if size <= 40 else np.argwhere(self.confusion.counts)[:1600]
        return [self.cell(*cell).center() for cell in cells]

    def _cell_at(self, point: QPointF) -> tuple[int, int] | None:
        first, size = self.cell(0, 0), len(self.confusion.classes)
        row = int((point.y() - first.top()) // first.height())
        column = int((point.x() - first.left()) // first.width())
        return (row, column) if 0 <= row < size and 0 <= column < size else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        confusion, text = self.confusion, ""
        if cell := self._cell_at(event.position()):
            target, answer = (shortened(confusion.classes[place]) for place in cell)
            text = "\n".join(
                [
                    f"{target} → {answer}: {tr('{n} sample(s)', '', int(confusion.counts[cell]))}",
                    f"{tr('Recall')} ({target}): {_percent(confusion.recall[cell[0]])}",
                    f"{tr('Precision')} ({answer}): {_percent(confusion.precision[cell[1]])}",
                ]
            )
        self.read_out(text, event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        self.chosen = None if cell == self.chosen else cell
        self.update()
        self.picked.emit()

    def data(self) -> list[Column]:
        confusion = self.confusion
        return [
            text_column(tr("Target"), confusion.classes),
            *map(Column, confusion.classes, confusion.counts.T.astype(np.float64)),
            Column(tr("Recall"), confusion.recall),
            Column(tr("Precision"), confusion.precision),
        ]
