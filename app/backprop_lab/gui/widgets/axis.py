"""An axis with few, round ticks. On a log axis the coordinates are decimal logarithms."""

import html
import math
from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics

from ...text import counted, rounded, shortened
from ..theme import font, look, pen, px


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _multiples(low: float, high: float, step: float) -> list[float]:
    return [step * k for k in range(math.ceil(low / step), math.floor(high / step) + 1)]


class Axis(pg.AxisItem):
    def __init__(self, side: str) -> None:
        super().__init__(side)
        self.is_log = self.is_whole = False
        self.names: list[str] = []
        self._title, self._room = "", px(66 if side == "bottom" else 28)
        self.setPen(pen(look.colours.line))
        self.setTextPen(QColor(look.colours.muted))
        self.setStyle(tickFont=font(11), tickAlpha=255, tickLength=0, hideOverlappingLabels=True)
        self.enableAutoSIPrefix(False)
        self.label.setFont(font(11.5))
        # Fixed, so that changing numbers never move the plot.
        if side == "left":
            self.setWidth(px(58))
        else:
            self.setHeight(px(36))

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self.resizeEvent()

    def set_names(self, names: Sequence[str]) -> None:
        """For an upright axis, in place of the numbers 1, 2, 3, …"""
        self.names, self.picture = [shortened(name, 12) for name in names], None
        widest = max(map(QFontMetrics(font(11)).horizontalAdvance, self.names[:200]), default=0)
        self.setWidth(max(px(58), widest + px(30)))

    def resizeEvent(self, event: Any = None) -> None:
        if self.label is not None and hasattr(self, "_title"):
            room = self.height() + px(44) if self.orientation == "left" else self.width() + px(20)
            title = QFontMetrics(font(11.5)).elidedText(
                self._title, Qt.TextElideMode.ElideRight, int(room)
            )
            if html.escape(title) != self.labelText:
                self.setLabel(html.escape(title), color=look.colours.muted)
        super().resizeEvent(event)

    def boundingRect(self) -> QRectF:
        """With a grid, pyqtgraph would drop a label that stands out past the axis's end."""
        across, down = (0, px(8)) if self.orientation == "left" else (px(12), 0)
        return QRectF(super().boundingRect()).adjusted(-across, -down, across, down)

    def set_log(self, is_log: bool) -> None:
        if is_log != self.is_log:
            self.is_log, self.picture = is_log, None
            self.update()

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        if not (size > 0 and 1e-13 * max(abs(low), abs(high), 1e-290) < high - low < 1e300):
            return []
        wanted = max(2.5, size / (px(13) if self.names else self._room))
        least = (high - low) / wanted
        if not self.is_log or least > 0.34:
            step = _round_step(max(least, 1) if self.is_log or self.is_whole else least)
            first = 1 if self.names else 0  # so that the first name is among those shown
            values = [first + each for each in _multiples(low - first, high - first, step)]
            if len(values) < 2 and (step > 1 or not (self.is_log or self.is_whole)):
                step = _round_step(step / 2.6)  # one tick gives no scale
                values = _multiples(low, high, step)
            if not self.is_log or len(values) > 1:
                return [(step, values)]
        if high - low < 0.8:
            step = _round_step((10**high - 10**low) / wanted)
            return [(1, [math.log10(value) for value in _multiples(10**low, 10**high, step)])]
        powers = range(math.floor(low), math.ceil(high) + 1)
        marks = [power + math.log10(factor) for power in powers for factor in (1, 2, 5)]
        marks = [mark for mark in marks if low <= mark <= high]
        apart = 0.3 * size / (high - low)  # the pixels between 1 and 2
        return [(1, marks[:: max(math.ceil(px(15) / apart), math.ceil(len(marks) / wanted / 2))])]

    def tickStrings(self, values: list[float], *_: Any) -> list[str]:
        if self.names:
            return [self.names[(round(value) - 1) % len(self.names)] for value in values]
        numbers = [10 ** min(value, 300) for value in values] if self.is_log else values
        if self.is_whole and all(1 <= number < 1e8 or not number for number in numbers):
            return [counted(round(number)) for number in numbers]
        largest = max(map(abs, numbers), default=0)
        if 1e4 <= largest < 1e9 and not self.is_log:  # one unit for all, and short enough to fit
            unit, mark = (1e6, "M") if largest >= 2e6 else (1e3, "k")
            return [_short(number / unit) + mark * bool(number) for number in numbers]
        return list(map(_short, numbers))


def _short(number: float) -> str:
    text = f"{number:.4g}" if abs(number) >= 1e5 else rounded(number, 6)
    return text.replace("e+0", "e").replace("e+", "e").replace("-", "−")
