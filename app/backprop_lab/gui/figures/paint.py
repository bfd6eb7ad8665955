"""Colours and pictures that several figures share."""

from functools import lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ...engine.network import Array
from ..theme import Colours, look, series_colour
from ..widgets.legend import Key
from ..widgets.marks import in_pixels

_SYMBOLS = ("s", "o", "t1", "d", "star", "p", "t", "+", "h", "x", "t2")


def class_colour(place: int) -> str:
    """The first two are the colours of negative and positive, as a 0 and a 1 should be."""
    ends = look.colours.negative, look.colours.positive
    return ends[place % 10] if place % 10 < 2 else series_colour(place % 10 - 2)


def class_key(place: int, name: str) -> Key:
    return Key(name, class_colour(place), _SYMBOLS[place % len(_SYMBOLS)])


def numbered(rows: NDArray[np.intp]) -> Array:
    return np.asarray(rows + 1, np.float64)


def _rgb(colour: str) -> NDArray[np.float32]:
    each = QColor(colour)
    return np.array([each.red(), each.green(), each.blue()], np.float32)


def tinted(places: NDArray[Any], strengths: Array, colours: list[str]) -> QImage:
    """Each pixel is the card's colour, mixed by its strength with one of `colours`."""
    paper = _rgb(look.colours.card)
    inks = np.array([_rgb(colour) - paper for colour in colours])
    mixed = paper + inks[places.astype(np.intp)] * strengths[..., None].astype(np.float32)
    data, (height, width) = np.ascontiguousarray(mixed, np.uint8), places.shape
    return QImage(data.data, width, height, 3 * width, QImage.Format.Format_RGB888).convertToFormat(
        QImage.Format.Format_RGB32
    )


@lru_cache(4)
def _ramp(colours: Colours) -> list[int]:
    steps = np.linspace(-1, 1, 255)[None]
    image = tinted(steps > 0, np.abs(steps), [colours.negative, colours.positive])
    return [image.pixel(step, 0) for step in range(255)]


def signed(values: NDArray[Any]) -> QImage:
    """From −1, orange, to +1, blue."""
    with np.errstate(invalid="ignore"):
        steps = np.ascontiguousarray(np.clip(values * 127 + 127.5, 0, 254), np.uint8)
    steps[np.isnan(values)] = 127
    height, width = steps.shape
    image = QImage(steps.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(_ramp(look.colours))
    return image.convertToFormat(QImage.Format.Format_RGB32)


def inked(picture: Array) -> QImage:
    return tinted(np.zeros(picture.shape), np.clip(picture, 0, 1), [look.colours.text])


class Backdrop(pg.GraphicsObject):
    """A picture stretched over a part of a plot, its first row at the bottom."""

    def __init__(self, smooth: bool = True) -> None:
        super().__init__()
        self._is_smooth = smooth
        self._image, self._box = QImage(), QRectF()
        self.setZValue(-100)

    def show_image(self, image: QImage, x: tuple[float, float], y: tuple[float, float]) -> None:
        self.prepareGeometryChange()
        self._image, self._box = image, QRectF(x[0], y[0], x[1] - x[0], y[1] - y[0])
        self.show()
        self.update()

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(self, painter: QPainter, *_: Any) -> None:
        box = in_pixels(self, painter).mapRect(self._box)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self._is_smooth)
        painter.drawImage(box, self._image.flipped())
