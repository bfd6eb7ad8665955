"""The key above a plot. It is part of the scene, so saved pictures have it too."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import drawSymbol
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter

from ...text import shortened
from ..theme import font, look, pen, px

_MOST_LINES = 2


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
        metrics, x, line = QFontMetrics(self._font), 0, 0
        self._placed = []
        for key in self.keys:
            key = key._replace(text=shortened(key.text, 32))
            width = self._mark_width(key) + metrics.horizontalAdvance(key.text) + px(12)
            if x and x + width > self.width():
                if line + 1 == _MOST_LINES:
                    self._placed.append((Key("…", "", ""), x - px(8), line))
                    break
                x, line = 0, line + 1
            self._placed.append((key, x, line))
            x += width
        self.setFixedHeight(self._line * (line + 1))
        self.update()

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
                painter.setPen(pen(key.colour, 1.2 if dashed else 2, dashed))
                painter.drawLine(QLineF(x + 1, y, x + px(16), y))
            elif key.mark:
                painter.save()
                painter.translate(x + px(5), y)
                if key.mark == "ring":
                    drawSymbol(painter, "o", px(9), pen(key.colour, 1.4), QBrush())
                else:
                    drawSymbol(painter, key.mark, px(9), Qt.PenStyle.NoPen, QColor(key.colour))
                painter.restore()
            painter.setPen(QColor(look.colours.muted))
            painter.drawText(QPointF(x + self._mark_width(key), y + px(4)), key.text)
