"""A layer's neurons: what each responds to, its output for one sample, and its threshold."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ....engine.network import Array, Layer
from ....notation import notation
from ....studies.responses import STEPS, Responses
from ...theme import digits, faded, look, pen, px
from ..paint import class_colour, signed
from .layout import Layout
from .weights import draw_pill, figures, ink


def draw_responses(
    painter: QPainter, tiles: list[QRectF], responses: Responses, number: int
) -> None:
    values = responses.layers[number].T
    if responses.kind == "map":
        sheet = signed(0.85 * values.reshape(-1, STEPS, STEPS)[:, ::-1].reshape(-1, STEPS))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for neuron, tile in enumerate(tiles):
            painter.drawImage(
                tile.adjusted(1, 1, -1, -1), sheet.copy(0, neuron * STEPS, STEPS, STEPS)
            )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        return
    if tiles[0].height() < px(12):
        return
    groups = [
        (class_colour(int(c)), np.flatnonzero(responses.classes[: values.shape[1]] == c).tolist())
        for c in np.unique(responses.classes)
    ]
    for tile, row in zip(tiles, ((values + 1) / 2).tolist(), strict=True):
        box = tile.adjusted(px(3), px(3), -px(3), -px(3))
        left, bottom, step, height = box.left(), box.bottom(), box.width() / len(row), box.height()
        if responses.kind == "curve":
            painter.setPen(pen(look.colours.positive, 1.5))
            painter.drawPolyline(
                [QPointF(left + (i + 0.5) * step, bottom - y * height) for i, y in enumerate(row)]
            )
            continue
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, places in groups:
            painter.setBrush(QColor(colour))
            painter.drawRects(
                [QRectF(left + i * step, bottom, step, -0.5 - row[i] * height) for i in places]
            )


def draw_outputs(painter: QPainter, tiles: list[QRectF], outputs: Array, zoom: float) -> None:
    """NaN is an output that is not known yet."""
    face = digits(12, bold=True)
    face.setPixelSize(
        max(1, min(px(12 * zoom + 2 * look.small_boost), int(tiles[0].width() / 3.3)))
    )  # room for "−0.55"
    painter.setFont(face)
    for tile, output in zip(tiles, outputs.tolist(), strict=True):
        if output == output:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(ink(output), 0.6 * min(1, abs(output))))
            painter.drawRoundedRect(tile, px(4), px(4))
            if tile.width() >= px(25):
                painter.setPen(QColor(look.colours.text))
                painter.drawText(
                    tile.adjusted(-9, 0, 9, 0), Qt.AlignmentFlag.AlignCenter, figures(output)
                )


def draw_frames(painter: QPainter, tiles: list[QRectF], colour: str, width: float = 1) -> None:
    painter.setPen(pen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for tile in tiles:
        radius = min(px(4), tile.width() / 8)
        painter.drawRoundedRect(tile, radius, radius)


def draw_offsets(painter: QPainter, layout: Layout, number: int, layer: Layer) -> None:
    """In figures where there is room, and otherwise as a bar as long as its size."""
    painter.setFont(layout.figures_font)
    has_labels = layout.has_labels(number)
    for neuron, value in enumerate(notation.signed(layer.biases).tolist()):
        box = layout.offset_box(number, neuron)
        if has_labels:
            draw_pill(painter, box, f"{notation.offset} {figures(value)}", ink(value))
        else:
            box.setTop(box.bottom() - box.height() * min(1, 0.15 + abs(value) / 4))
            painter.fillRect(box, QColor(ink(value)))
