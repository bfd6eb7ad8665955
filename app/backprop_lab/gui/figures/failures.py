"""The noisy patterns that a network gets wrong."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ...engine.network import Array
from ...lab.experiments import Noise
from ...samples.table import Column, text_column
from ...text import shortened, tr
from ..theme import faded, font, look, pen, px
from ..widgets.figure import PaintedFigure
from .paint import inked

_CENTRE = Qt.AlignmentFlag.AlignCenter


def _flipped(is_added: bool) -> QColor:
    return QColor(look.colours.bad) if is_added else faded(look.colours.accent, 0.5)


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

        def pixel(across: int, count: int) -> float:
            down = -(-count // across)
            if self.width() / across < px(40):
                return 0
            return float(
                min(
                    (self.width() / across - px(10)) / width,
                    ((self.height() - px(18)) / down - px(22)) / height,
                    px(16),
                )
            )

        for count in range(len(failed), 0, -1):  # as many as can still be made out
            side, across = max((pixel(n, count), n) for n in range(1, count + 1))
            if side * max(height, width) >= px(32):
                break
        side, pitch = max(side, 0.5), self.width() / across
        for place, pattern in enumerate(failed[:count]):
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
                painter.fillRect(spot, _flipped(bool(noisy[y, x])))
            painter.setPen(pen(look.colours.edge))
            painter.drawRect(box)
            painter.setPen(QColor(look.colours.text))
            text = (
                f"{shortened(noise.names[pattern], 10)} → {shortened(noise.mistaken[pattern], 10)}"
            )
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(pitch))
            painter.drawText(QRectF(column * pitch, box.bottom(), pitch, px(18)), _CENTRE, text)
        self._draw_key(painter, len(failed) - count)

    def _draw_key(self, painter: QPainter, left_out: int) -> None:
        x, y = 1, self.height() - px(14)
        painter.setPen(QColor(look.colours.muted))
        for text, is_added in (tr("ink added"), True), (tr("ink removed"), False):
            painter.fillRect(QRectF(x, y, px(10), px(10)), _flipped(is_added))
            painter.drawText(QPointF(x + px(15), y + px(9)), text)
            x += painter.fontMetrics().horizontalAdvance(text) + px(28)
        if left_out:
            painter.drawText(QPointF(x, y + px(9)), tr("{count} more").format(count=left_out))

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
