"""A sample set at a glance."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from ...engine.network import Array
from ...samples.pixels import Pixels, pixels_of
from ...samples.table import SampleSet, is_bits
from ...studies.maps import labels_of, plain_inputs
from ..theme import look, pen, px
from .paint import class_colour, inked
from .plane import some_rows


def thumbnail(samples: SampleSet, size: QSize) -> QPixmap:
    image = QImage(size * 2, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(2)
    image.fill(Qt.GlobalColor.transparent)
    box = QRectF(0.5, 0.5, size.width() - 1, size.height() - 1)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(look.colours.line))
        painter.setBrush(QColor(look.colours.card))
        painter.drawRoundedRect(box, px(8), px(8))
        painter.setPen(Qt.PenStyle.NoPen)
        box = box.adjusted(px(14), px(14), -px(14), -px(14))
        if pixels := pixels_of(samples):
            _pictures(painter, box, pixels)
        elif len(samples.inputs) > 2 and all(map(is_bits, samples.columns)):
            _bits(painter, box, samples)
        else:
            _points(painter, box, samples)
    return QPixmap.fromImage(image)


def _pictures(painter: QPainter, box: QRectF, pixels: Pixels) -> None:
    (height, width), side = pixels.shape, box.height() / 2 - px(3)
    across = int(box.width() // (side * width / height + px(5)))
    for row in range(min(2 * across, len(pixels.samples))):
        x, y = row % across * box.width() / across, row // across * (side + px(6))
        place = QRectF(box.x() + x, box.y() + y, side * width / height, side)
        painter.drawImage(place, inked(pixels.picture(row)))


def _bits(painter: QPainter, box: QRectF, samples: SampleSet) -> None:
    """A sample a column, inputs above targets."""
    count, columns = min(len(samples), 32), samples.columns[:64]
    cell = min(box.width() / count, box.height() / (len(columns) + 0.5))
    left = box.center().x() - cell * count / 2
    top = box.center().y() - cell * (len(columns) + 0.5) / 2
    for place, column in enumerate(columns):
        is_target = column in samples.targets
        ink = look.colours.positive if is_target else look.colours.muted
        for row in range(count):
            painter.setBrush(QColor(ink if column.values[row] else look.colours.line))
            y = top + cell * (place + is_target / 2)
            painter.drawRect(QRectF(left + row * cell, y, cell * 0.85, cell * 0.85))


def _points(painter: QPainter, box: QRectF, samples: SampleSet) -> None:
    inputs, (names, labels) = plain_inputs(samples), labels_of(samples)
    x: Array
    places: Array
    if samples.series or len(inputs) == 1:
        x = np.arange(len(samples), dtype=np.float64) if samples.series else inputs[0].values
        y, places = labels, np.ones(len(samples))
    else:
        x, y = inputs[-2].values, inputs[-1].values
        places = labels if names else (labels > np.nanmedian(labels)).astype(np.float64)
    rows = some_rows(len(samples))
    radius = px(7) if len(rows) <= 8 else px(2.2) * (box.height() / px(70)) ** 0.4
    for across, up, place in zip(_unit(x[rows]), _unit(y[rows]), places[rows], strict=True):
        if not np.isnan(across + up + place):
            painter.setBrush(QColor(class_colour(int(place))))
            middle = QPointF(box.x() + across * box.width(), box.bottom() - up * box.height())
            painter.drawEllipse(middle, radius, radius)


def _unit(values: Array) -> Array:
    low, high = np.nanmin(values), np.nanmax(values)
    return np.asarray((values - low) / (high - low or 1))
