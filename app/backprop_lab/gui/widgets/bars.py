"""Output neurons as named bars. Of many, the largest are shown."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...text import rounded
from ..theme import digits, look, px

_MOST = 10
_IN_SIGHT = 5  # of more, the largest come first


class Bars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.values: list[tuple[str, float]] = []

    def show_values(self, values: list[tuple[str, float]]) -> None:
        if len(values) > _IN_SIGHT:
            values = sorted(values, key=lambda pair: -pair[1])[:_MOST]
        self.values = values
        self.setFixedHeight(px(27) * len(values))
        self.setAccessibleDescription(", ".join(f"{name}: {rounded(y)}" for name, y in values))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = look.colours, self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(digits(12))
            for place, (name, value) in enumerate(self.values):
                line = QRectF(0, place * px(27), width, px(17))
                name = painter.fontMetrics().elidedText(
                    name, Qt.TextElideMode.ElideRight, width - px(66)
                )
                painter.setPen(QColor(colours.muted))
                painter.drawText(line, Qt.AlignmentFlag.AlignLeft, name)
                painter.drawText(line, Qt.AlignmentFlag.AlignRight, f"{value:.4f}"[:9])
                painter.setPen(Qt.PenStyle.NoPen)
                ink = colours.positive if value > 0 else colours.negative
                for colour, share in (colours.line, 1.0), (ink, min(1.0, abs(value))):
                    painter.setBrush(QColor(colour))
                    painter.drawRoundedRect(QRectF(0, line.bottom(), width * share, px(5)), 2, 2)
