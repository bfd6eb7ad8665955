"""What is drawn in a plot: curves, points and straight rules.

pyqtgraph's pens have a width in the device's pixels, which makes hairlines of them in a sharp
picture or an SVG. So for saving, these draw themselves in the pixels of the screen.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGuiApplication, QPainter, QPen, QTransform

from ...engine.network import Array
from ..theme import faded, font, look, pen, px


def in_pixels(item: Any, painter: QPainter) -> QTransform:
    """Turn the painter to the screen's pixels. Returns the way there from the plot's values."""
    to_pixels: QTransform = item.sceneTransform()
    painter.setTransform(to_pixels.inverted()[0], True)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return to_pixels


def _cosmetic(stroke: QPen, is_cosmetic: bool) -> QPen:
    """From a width in the screen's pixels to one in the device's, or back."""
    result, ratio = QPen(stroke), QGuiApplication.primaryScreen().devicePixelRatio()
    result.setCosmetic(is_cosmetic)
    result.setWidthF(stroke.widthF() * (ratio if is_cosmetic else 1 / ratio))
    return result


class _Everywhere:
    """Takes the whole plot as its bounds, which is far quicker than working them out."""

    def boundingRect(self: Any) -> QRectF:
        return QRectF(self.viewRect() or QRectF())

    def viewTransformChanged(self: Any) -> None:
        pg.GraphicsObject.viewTransformChanged(self)
        self.prepareGeometryChange()


class Line(_Everywhere, pg.PlotCurveItem):
    """A curve that stays quick however many points it has."""

    def __init__(self, colour: str | QColor = "", width: float = 2) -> None:
        super().__init__(skipFiniteCheck=True, antialias=True)
        self.setSegmentedLineMode("on")  # Qt strokes one long wide path very slowly
        self.set_style(colour, width)

    def set_style(self, colour: str | QColor, width: float = 2, dashed: bool = False) -> None:
        self.setPen(_cosmetic(pen(colour, width, dashed), True))

    def show_points(self, x: Array, y: Array) -> None:
        """For rising x."""
        box = self.getViewBox()
        (left, right), (low, high) = box.viewRange()
        x, y = _per_pixel(x, y, left, right, max(50, int(box.width())))
        reach = high - low
        y = np.clip(np.nan_to_num(y), low - 50 * reach, high + 50 * reach)
        # A jagged curve is a solid band anyway, and smoothing it would take the whole frame.
        travel = np.abs(np.diff(np.clip(y, low, high))).sum() / reach
        self.setData(x, y, antialias=bool(travel < 25))

    def paint(self, painter: QPainter, *rest: Any) -> None:
        if not self._exportOpts:
            super().paint(painter, *rest)
        elif self.xData is not None:
            painter.setPen(_cosmetic(self.opts["pen"], False))
            place = in_pixels(self, painter).map
            painter.drawPolyline(
                [place(QPointF(*point)) for point in zip(*self.getData(), strict=True)]
            )


def _per_pixel(x: Array, y: Array, left: float, right: float, pixels: int) -> tuple[Array, Array]:
    """The visible points, cut down to the lowest and the highest in every two pixels."""
    first, last = np.searchsorted(x, (left, right))
    x, y = x[max(first - 1, 0) : last + 1], y[max(first - 1, 0) : last + 1]
    if len(x) <= pixels:
        return x, y
    slots = np.floor((x - left) * (pixels / 2 / (right - left)))
    starts = np.flatnonzero(np.diff(slots, prepend=-np.inf))
    ends = np.append(starts[1:], len(x)) - 1
    lows, highs = np.minimum.reduceat(y, starts), np.maximum.reduceat(y, starts)
    falls = y[starts] >= y[ends]
    heights = np.where(falls, highs, lows), np.where(falls, lows, highs)
    return np.column_stack((x[starts], x[ends])).ravel(), np.column_stack(heights).ravel()


def draw_symbol(painter: QPainter, name: str, middle: QPointF, size: float) -> None:
    shape = QTransform.fromTranslate(middle.x(), middle.y()).scale(size, size)
    painter.drawPath(shape.map(Symbols[name]))


class Points(_Everywhere, pg.ScatterPlotItem):
    """Without `fill` they are rings."""

    def __init__(self, fill: str | QColor = "", edge: str = "", size: float = 8) -> None:
        stroke = _cosmetic(pen(edge, 1 if fill else 1.3), True) if edge else None
        super().__init__(pen=stroke, brush=QColor(fill) if fill else None, size=px(size))

    def paint(self, painter: QPainter, *rest: Any) -> None:
        if not self._exportOpts:
            super().paint(painter, *rest)
            return
        place, visible = in_pixels(self, painter).map, self.viewRect()
        for spot in self.points():
            if visible.contains(spot.pos()):
                painter.setPen(_cosmetic(spot.pen(), False))
                painter.setBrush(QBrush(spot.brush()))
                draw_symbol(painter, spot.symbol(), place(QPointF(spot.pos())), spot.size())


class Bands(_Everywhere, pg.GraphicsObject):
    """Each is a colour, x, and the lower and the upper y."""

    bands: Sequence[tuple[str, Array, Array, Array]] = ()

    def show_bands(self, bands: Sequence[tuple[str, Array, Array, Array]]) -> None:
        self.bands = bands
        self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        place, box = in_pixels(self, painter).map, self.boundingRect()
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, x, low, high in self.bands:
            ys = np.clip(np.concatenate([low, high[::-1]]), box.top(), box.bottom())
            painter.setBrush(faded(colour, 0.13))
            painter.drawPolygon(
                [place(QPointF(*each)) for each in zip([*x, *x[::-1]], ys, strict=True)]
            )


class Segments(_Everywhere, pg.GraphicsObject):
    """Thin straight lines, each a row of x₁, y₁, x₂, y₂."""

    _lines: Sequence[QLineF] = ()

    def show_lines(self, ends: Array) -> None:
        self._lines = [QLineF(*row) for row in ends.tolist()]
        self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        stroke = pen(look.colours.muted, 1)
        stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(stroke)
        painter.drawLines(list(map(in_pixels(self, painter).map, self._lines)))


class Rules(_Everywhere, pg.GraphicsObject):
    """Lines across the whole plot, each at a value and perhaps with a few words."""

    def __init__(self, stroke: QPen, upright: bool, at_foot: bool = False) -> None:
        super().__init__()
        self._pen, self._upright, self._at_foot = stroke, upright, at_foot
        self.rules: list[tuple[float, str]] = []
        self.setZValue(10 * upright)  # their words stay above the curves

    def show_rules(self, rules: list[tuple[float, str]]) -> None:
        if rules != self.rules:
            self.rules = rules
            self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        to_pixels = in_pixels(self, painter)
        box = to_pixels.mapRect(self.boundingRect())
        painter.setFont(font(11))
        room = px(150) if len(self.rules) > 1 else int(box.width())
        for place, (value, text) in enumerate(self.rules):
            at = to_pixels.map(QPointF(value, value))
            painter.setPen(self._pen)
            if not self._upright:
                if box.top() <= at.y() <= box.bottom():
                    painter.drawLine(QLineF(box.left(), at.y(), box.right(), at.y()))
            elif box.left() <= at.x() <= box.right():
                painter.drawLine(QLineF(at.x(), box.top(), at.x(), box.bottom()))
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
                x = min(at.x() + px(4), box.right() - painter.fontMetrics().horizontalAdvance(text))
                painter.setPen(QColor(look.colours.muted))
                y = box.bottom() - px(4) if self._at_foot else box.top() + px(12 + 13 * (place % 3))
                backing = QRectF(painter.fontMetrics().boundingRect(text)).translated(x, y)
                painter.fillRect(backing, faded(look.colours.card, 0.85))
                painter.drawText(QPointF(x, y), text)
