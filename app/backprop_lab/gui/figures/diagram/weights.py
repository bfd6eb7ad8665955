"""A layer's weights: as lines, as a matrix, or as a picture for each neuron."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from ....engine.network import Array, Layer
from ....notation import notation
from ....studies.spots import OFFSET, Spot
from ...theme import faded, look, pen, px
from ..paint import signed
from .layout import Layout


def ink(value: float) -> str:
    return look.colours.positive if value >= 0 else look.colours.negative


def figures(value: float) -> str:
    """In a steady width, with a real minus."""
    text = (
        f"{value:.2f}"
        if abs(value) < 100
        else f"{value:.0f}"
        if abs(value) < 1e4
        else f"{value:.0e}"
    )
    return text.replace("-0.00", "0.00").replace("e+0", "e").replace("e+", "e").replace("-", "−")


def link_path(layout: Layout, spot: Spot) -> QPainterPath:
    (left, right), path = layout.ends(spot.layer), QPainterPath()
    start = layout.tiles[spot.layer - 1][spot.source or 0].center().y()
    end = layout.arrivals[spot.layer].item(spot.source or 0, spot.neuron)
    path.moveTo(left, start)
    if layout.is_curved(spot.layer):
        path.cubicTo((left + right) / 2, start, (left + right) / 2, end, right, end)
    else:
        path.lineTo(right, end)
    if layout.has_ports(spot.layer):
        tile = layout.tiles[spot.layer][spot.neuron]
        path.lineTo(right + layout.zoomed(36), end)
        path.lineTo(tile.left(), (end + tile.center().y()) / 2)
    return path


def draw_links(
    painter: QPainter, layout: Layout, number: int, layer: Layer, opacity: Array
) -> None:
    weights, (left, right) = layer.weights, layout.ends(number)
    widths = 0.7 + np.minimum(np.abs(weights), 7) * (1.1 if weights.size <= 16 else 0.7)
    starts, ends = layout.middles(number - 1).tolist(), layout.middles(number).tolist()
    is_curved, stroke = layout.is_curved(number), pen("")
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for (i, j), weight in np.ndenumerate(weights):
        stroke.setColor(faded(ink(weight), opacity.item(i, j)))
        stroke.setWidthF(widths.item(i, j) * look.scale * layout.zoom)
        painter.setPen(stroke)
        if is_curved:
            painter.drawPath(link_path(layout, Spot(number, j, i)))
        else:
            painter.drawLine(QLineF(left, starts[i], right, ends[j]))


def draw_link_labels(painter: QPainter, layout: Layout, number: int, layer: Layer) -> None:
    """The weights in figures, where there are few."""
    painter.setFont(layout.figures_font)
    for box, weight in zip(layout.labels(number), layer.weights.flat, strict=False):
        draw_pill(painter, box, figures(weight), ink(weight))


def draw_pill(painter: QPainter, box: QRectF, text: str, colour: str) -> None:
    painter.setPen(pen(faded(colour, 0.7)))
    painter.setBrush(QColor(look.colours.card))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setPen(QColor(look.colours.text))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _shrunk(values: Array, box: QRectF) -> Array:
    """No more cells than pixels."""
    down, across = (
        max(1, int(n / max(room, 1)))
        for n, room in zip(values.shape, (box.height(), box.width()), strict=True)
    )
    return values[::down, ::across]


def draw_matrix(painter: QPainter, layout: Layout, number: int, layer: Layer) -> None:
    """Colours, or on request Hinton's squares, whose area is the weight's size."""
    reach = max(float(np.abs(layer.weights).max()), float(np.abs(layer.biases).max()), 1e-300)
    offsets = notation.signed(layer.biases)[:, None]
    boxes, (below, size) = layout.matrix(number), layer.weights.shape
    short = min(boxes[0].height() / size, boxes[0].width() / below)
    is_coloured = not layout.hinton or short < px(3) or layer.weights.size > 1500
    for box, values in zip(boxes, (layer.weights.T, offsets), strict=True):
        high, wide = box.height() / values.shape[0], box.width() / values.shape[1]
        painter.setPen(pen(look.colours.line))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        if is_coloured:
            painter.drawImage(box, signed(_shrunk(values, box) * (1.5 / reach)))
            continue
        sides = np.sqrt(np.abs(values) / reach) * (min(high, wide) - 1)
        rows, columns = np.indices(values.shape) + 0.5
        xs, ys = box.left() + columns * wide - sides / 2, box.top() + rows * high - sides / 2
        painter.setPen(Qt.PenStyle.NoPen)
        for sign, own in (1, values >= 0), (-1, values < 0):
            painter.setBrush(QColor(ink(sign)))
            corners = zip(xs[own].tolist(), ys[own].tolist(), sides[own].tolist(), strict=True)
            painter.drawRects([QRectF(x, y, side, side) for x, y, side in corners])


def weight_pictures(layer: Layer, image: tuple[int, int], across: int, down: int) -> QImage:
    """Each neuron's weights in the image's shape, with a pixel's gap."""
    (rows, columns), weights = image, layer.weights.T.astype(np.float32)
    cells = np.zeros((down * across, rows + 1, columns + 1), np.float32)
    reach = np.maximum(np.abs(weights).max(axis=1, keepdims=True), 1e-30)
    cells[: len(weights), :-1, :-1] = (weights / reach).reshape(-1, rows, columns)
    sheet = cells.reshape(down, across, rows + 1, columns + 1).transpose(0, 2, 1, 3)
    return signed(sheet.reshape(down * (rows + 1), -1))


def cell_of(layout: Layout, spot: Spot) -> QRectF:
    """A weight's place in its matrix, or its neuron's picture."""
    if layout.is_mosaic(spot.layer):
        box, across, down = layout.mosaic
        row, column = divmod(spot.neuron, across)
    else:
        box = layout.matrix(spot.layer)[spot.source == OFFSET]
        down, across = layout.sizes[spot.layer], layout.sizes[spot.layer - 1]
        row, column, across = (
            (spot.neuron, 0, 1)
            if spot.source == OFFSET
            else (spot.neuron, spot.source or 0, across)
        )
    wide, high = box.width() / across, box.height() / down
    return QRectF(box.left() + column * wide, box.top() + row * high, wide, high)
