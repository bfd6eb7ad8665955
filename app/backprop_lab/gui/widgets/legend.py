"""The key above a plot. It is part of the scene, so saved pictures have it too."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPen

from ...text import shortened
from ..theme import font, look, pen, px
from .marks import draw_symbol


class Key(NamedTuple):
    text: str
    colour: str
    mark: str = "line"  # or "dashes", "ring", or one of pyqtgraph's symbols


class Legend(pg.GraphicsWidget):
    def __init__(self) -> None:
        super().__init__()
        self.keys: list[Key] = []
        self._placed: list[tuple[Key, int, int]] = []
        self._font, self._line = font(11.5), px(17)
        self.setFixedHeight(self._line)

    def show_keys(self, keys: Sequence[Key]) -> None:
        if list(keys) != self.keys:
            self.keys = list(keys)
            self._arrange()

    def resizeEvent(self, event: Any) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Long texts are cut only to make room for the other keys."""
        width = int(self.width())
        for widest in *range(width, px(300), -px(70)), min(width, px(300)):
            if self._place(widest):
                break
        self.setFixedHeight(self._line * (self._placed[-1][2] + 1 if self._placed else 1))
        self.update()

    def _place(self, widest: int) -> bool:
        """Returns whether every key has a place."""
        metrics, x, line = QFontMetrics(self._font), 0, 0
        self._placed, is_whole = [], True
        most_lines = max(2, int(self.parentItem().height() // px(45)) if self.parentItem() else 0)
        for key in self.keys:
            room = widest - self._mark_width(key)
            text = metrics.elidedText(shortened(key.text, 120), Qt.TextElideMode.ElideRight, room)
            key = key._replace(text=text)
            width = self._mark_width(key) + metrics.horizontalAdvance(key.text) + px(12)
            if x and x + width > self.width():
                if line + 1 == most_lines:
                    if not self._placed[-1][0].text.endswith("…"):
                        self._placed.append((Key("…", "", ""), x - px(8), line))
                    is_whole = False
                    break
                x, line = 0, line + 1
            self._placed.append((key, x, line))
            x += width
        return is_whole

    @staticmethod
    def _mark_width(key: Key) -> int:
        return px(22 if key.mark in ("line", "dashes") else 14 if key.mark else 0)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        for key, x, line in self._placed:
            y = (line + 0.5) * self._line
            if key.mark in ("line", "dashes"):
                dashed = key.mark == "dashes"
                painter.setPen(pen(key.colour, 1.2 if dashed else 2))
                for start, end in ((1, 6), (11, 16)) if dashed else ((1, 16),):
                    painter.drawLine(QLineF(x + px(start), y, x + px(end), y))
            elif key.mark:
                is_ring = key.mark == "ring"
                painter.setPen(pen(key.colour, 1.3) if is_ring else QPen(Qt.PenStyle.NoPen))
                painter.setBrush(QBrush() if is_ring else QBrush(QColor(key.colour)))
                draw_symbol(painter, "o" if is_ring else key.mark, QPointF(x + px(5), y), px(9))
            painter.setPen(QColor(look.colours.muted))
            painter.drawText(QPointF(x + self._mark_width(key), y + px(4)), key.text)
