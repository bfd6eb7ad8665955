"""The network: its neurons, weights and thresholds, under the names of the user's columns."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter

from ....engine.network import Array, count_parameters
from ....notation import notation
from ....samples.table import Column, text_column
from ....studies.model import Model
from ....studies.responses import Responses
from ....studies.spots import OFFSET, Spot
from ....text import counted, rounded, shortened, tr
from ...theme import faded, font, look, pen, px
from ...widgets.figure import PaintedFigure
from ..paint import signed
from . import neurons, weights
from .layout import Layout

_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def _in_mosaic(spot: Spot) -> Spot:
    return (
        spot._replace(source=0) if spot.layer == 1 and spot.source not in (None, OFFSET) else spot
    )


class Diagram(PaintedFigure):
    picked = Signal(object, QPoint)  # a Spot, and where it was clicked

    def __init__(self) -> None:
        super().__init__()
        self.model: Model | None = None
        self.image: tuple[int, int] | None = None
        self.hinton = False
        self.responses: Responses | None = None
        self.signals: list[Array] | None = None  # one sample's inputs, then each layer's outputs
        self.lit: Sequence[Spot] = ()
        self.light = ""  # the colour of what is lit
        self.hint = ""  # what a click on a weight does
        self._hovered: Spot | None = None
        self._layout: Layout | None = None
        self._arranged_for: object = None
        self._names: tuple[list[str], list[str]] = [], []

    def show_model(self, model: Model | None, image: tuple[int, int] | None = None) -> None:
        before, self.model = self.model, model
        if not (model and before and model.network.sizes == before.network.sizes):
            self.responses = self.signals = self._hovered = None
        if model and not (before and model.encoding and model.encoding is before.encoding):
            codes = model.codes
            inputs = [name for code in codes.inputs for name in code.neuron_names]
            is_one = len(codes.targets) == 1 < codes.targets[0].width
            outputs = [name for code in codes.targets for name in code.neuron_names]
            self._names = inputs, list(codes.targets[0].categories) if is_one else outputs
        fits = model and image and image[0] * image[1] == model.network.sizes[0]
        self.image = image if fits else None
        self.update()

    def arranged(self) -> Layout:
        assert self.model
        key = self.model.network.sizes, self.size(), self.image, self.hinton, self._names
        if self._layout and key == self._arranged_for:
            return self._layout
        sizes, measure = self.model.network.sizes, QFontMetrics(font(12)).horizontalAdvance
        bare = Layout(sizes, self.width(), self.height(), (0, 0), self.image, self.hinton)
        left, right = (
            0 if bare.is_large(layer) else min(max(map(measure, names)) + px(9), self.width() / 4.2)
            for layer, names in zip((0, len(sizes) - 1), self._names, strict=True)
        )
        layout = Layout(sizes, self.width(), self.height(), (left, right), self.image, self.hinton)
        self._layout, self._arranged_for = layout, key
        return self._layout

    def draw(self, painter: QPainter) -> None:
        if not self.model:
            painter.setPen(QColor(look.colours.muted))
            painter.drawText(
                self.rect(), Qt.AlignmentFlag.AlignCenter, tr("The network needs samples.")
            )
            return
        layout, layers = self.arranged(), self.model.network.layers
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, layer in enumerate(layers, 1):
            if layout.is_mosaic(number) and self.image:
                box, across, down = layout.mosaic
                painter.drawImage(box, weights.weight_pictures(layer, self.image, across, down))
            elif layout.is_matrix(number):
                weights.draw_matrix(painter, layout, number, layer)
            else:
                weights.draw_links(painter, layout, number, layer, self._opacity(number))
        self._mark(
            painter,
            layout,
            [spot for spot in self.lit if spot.source not in (None, OFFSET)],
            self.light,
        )
        hovered = [self._hovered] if self._hovered else []
        links = [spot for spot in hovered if spot.source not in (None, OFFSET)]
        self._mark(painter, layout, links, look.colours.text)
        for number, layer in enumerate(layers, 1):
            if not layout.is_matrix(number):
                weights.draw_link_labels(painter, layout, number, layer)
        for number in range(len(layout.sizes)):
            self._draw_neurons(painter, layout, number)
        self._mark(
            painter,
            layout,
            [spot for spot in self.lit if spot.source in (None, OFFSET)],
            self.light,
        )
        self._mark(painter, layout, [] if links else hovered, look.colours.text)
        self._draw_names(painter, layout)
        self._draw_headings(painter, layout)
        self._draw_key(painter)

    def _opacity(self, number: int) -> Array:
        """With a sample, a link is as strong as the signal w·y that it carries."""
        assert self.model
        sizes = np.abs(self.model.network.layers[number - 1].weights)
        if self.lit:
            return np.full(sizes.shape, 0.4)
        if self.signals:
            sizes = sizes * np.abs(np.nan_to_num(self.signals[number - 1]))[:, None]
            return np.asarray(0.08 + 0.9 * np.nan_to_num(sizes / max(sizes.max(), 1e-9)))
        return np.minimum(0.35 + sizes / 3, 0.85)

    def _draw_neurons(self, painter: QPainter, layout: Layout, number: int) -> None:
        assert self.model
        tiles, column = layout.tiles[number], layout.column(number)
        if not tiles:
            shape = self.image if self.image and not number else (-1, 1)
            if shown := self.signals or (self.responses and self.responses.first):
                painter.drawImage(column, signed(shown[number].reshape(shape)))
            else:
                painter.fillRect(column, QColor(look.colours.hover))
            neurons.draw_frames(painter, [column], look.colours.faint)
            return
        if self.signals:
            neurons.draw_outputs(painter, tiles, self.signals[number], layout.zoom)
        elif self.responses:
            neurons.draw_responses(painter, tiles, self.responses, number)
        neurons.draw_frames(painter, tiles, look.colours.muted if number else look.colours.faint)
        if number and (
            layout.has_labels(number) or layout.is_mosaic(number) or not layout.is_matrix(number)
        ):
            neurons.draw_offsets(painter, layout, number, self.model.network.layers[number - 1])

    def _mark(self, painter: QPainter, layout: Layout, spots: Sequence[Spot], colour: str) -> None:
        if layout.is_mosaic(1):  # a neuron's weights share one picture, which gets one frame
            spots = list(dict.fromkeys(map(_in_mosaic, spots)))
        blocks: dict[tuple[int, bool], QRectF] = {}  # a frame for each cell would hide the cells
        for spot in spots[:300]:
            tiles = layout.tiles[spot.layer]
            if spot.source is None:
                column, size = layout.column(spot.layer), layout.sizes[spot.layer]
                y = column.top() + column.height() * spot.neuron / size
                box = tiles[spot.neuron] if tiles else QRectF(column.left(), y, column.width(), 1)
                box = column if self.image and not spot.layer else box
            elif (
                spot.source == OFFSET
                and tiles
                and (layout.has_labels(spot.layer) or not layout.is_matrix(spot.layer))
            ):
                box = layout.offset_box(spot.layer, spot.neuron)
            elif layout.is_matrix(spot.layer):
                key = spot.layer, spot.source == OFFSET
                blocks[key] = blocks.get(key, QRectF()) | weights.cell_of(layout, spot)
                continue
            else:
                painter.strokePath(weights.link_path(layout, spot), pen(faded(colour, 0.9), 3))
                continue
            neurons.draw_frames(painter, [box.adjusted(-1, -1, 1, 1)], colour, 2.5)
        out = px(2)
        frames = [box.adjusted(-out, -out, out, out) for box in blocks.values()]
        neurons.draw_frames(painter, frames, colour, 2.5)

    def _draw_names(self, painter: QPainter, layout: Layout) -> None:
        assert self.model
        painter.setPen(QColor(look.colours.text))
        for names, number in zip(self._names, (0, len(layout.sizes) - 1), strict=True):
            face = font()  # its size is rounded down, or it would outgrow its room
            face.setPixelSize(max(1, int(min(px(12) * layout.zoom, layout.pitch(number) + px(1)))))
            painter.setFont(face)
            room = layout.names[bool(number)] * layout.zoom - px(6)
            side = Qt.AlignmentFlag.AlignLeft if number else Qt.AlignmentFlag.AlignRight
            for name, tile in zip(names, layout.tiles[number], strict=False):
                left = tile.right() + px(6) if number else tile.left() - px(6) - room
                box = QRectF(left, tile.center().y() - px(40), room, px(80))
                wraps = layout.pitch(number) >= px(30) and " " in name
                limit = int(room * (1.6 if wraps else 1))
                text = painter.fontMetrics().elidedText(
                    shortened(name), Qt.TextElideMode.ElideMiddle, limit
                )
                painter.drawText(box, side | _MIDDLE | Qt.TextFlag.TextWordWrap, text)

    def _draw_headings(self, painter: QPainter, layout: Layout) -> None:
        """Each layer's size and activation. If crowded, an activation is named where it changes."""
        assert self.model
        painter.setPen(QColor(look.colours.muted))
        layers = self.model.network.layers
        kinds = ["", *(layer.activation for layer in layers)]
        bare = [counted(size) for size in layout.sizes]
        full = [tr("{n} input(s)", "", layout.sizes[0])]
        full += [f"{size} {kind}" for size, kind in zip(bare[1:], kinds[1:], strict=True)]
        changes = [k for k in range(1, len(kinds)) if kinds[k] != kinds[k - 1]]

        def measure(text: str) -> int:
            return painter.fontMetrics().horizontalAdvance(text)

        def placed(worded: Sequence[int]) -> list[tuple[float, str]]:
            texts = [(full if k in worded else bare)[k] for k in range(len(kinds))]
            lefts = (layout.column(k).center().x() - measure(t) / 2 for k, t in enumerate(texts))
            pairs = zip(lefts, texts, strict=True)
            return [(min(max(0, x), self.width() - measure(text)), text) for x, text in pairs]

        every = range(len(kinds))
        for size, worded in (11, every), (10, every), (10, every[1:]), (11, changes), (11, []):
            painter.setFont(font(size))
            headings = placed(worded)
            if all(x + measure(t) + px(5) <= after for (x, t), (after, _) in pairwise(headings)):
                break
        for x, text in headings:
            painter.drawText(QPointF(x, px(12)), text)
        painter.setFont(font(11))

    def _draw_key(self, painter: QPainter) -> None:
        x, y = 1, self.height() - px(8)
        keys = [(tr("positive"), look.colours.positive), (tr("negative"), look.colours.negative)]
        keys.append((f"{notation.offset}: {notation.offset_name}", ""))
        if self.responses and self.responses.kind == "bars" and not self.signals:
            keys.append((tr("bars in a neuron: its output for each sample"), ""))
        for text, colour in keys:
            if x + painter.fontMetrics().horizontalAdvance(text) > self.width():
                break
            if colour:
                painter.setPen(pen(colour, 3))
                painter.drawLine(QLineF(x + 1, y, x + px(14), y))
                x += px(20)
            painter.setPen(QColor(look.colours.muted))
            painter.drawText(QPointF(x, y + px(4)), text)
            x += painter.fontMetrics().horizontalAdvance(text) + px(12)

    def describe(self, spot: Spot) -> str:
        assert self.model
        network, offset = self.model.network, notation.offset
        total = "S = Σ w·y " + ("− T" if offset == "T" else "+ b")
        if spot.source is not None:
            lines = [f"{spot.name} = {rounded(spot.value(network), 6)}", total, self.hint]
            if spot.source != OFFSET:
                ends = Spot(spot.layer - 1, spot.source), Spot(spot.layer, spot.neuron)
                lines.insert(1, " → ".join(self._called(end) or end.name for end in ends))
            return "\n".join(filter(None, lines))
        output = self.signals[spot.layer][spot.neuron] if self.signals else np.nan
        lines = [self._called(spot), spot.name]
        if spot.layer:
            layer = network.layers[spot.layer - 1]
            lines[1] += f" = {layer.activation}(S)"
            if self.signals and output == output:
                value = self.signals[spot.layer - 1] @ layer.weights[:, spot.neuron]
                total += f" = {rounded(value + layer.biases[spot.neuron], 6)}"
            lines += [
                total,
                f"{offset} = {rounded(spot._replace(source=OFFSET).value(network), 6)}",
            ]
        lines[1] += f" = {rounded(output, 6)}" if output == output else ""
        return "\n".join(filter(None, lines))

    def _called(self, spot: Spot) -> str:
        assert self.model
        is_end = spot.layer in (0, len(self.model.network.layers))
        return shortened(self._names[bool(spot.layer)][spot.neuron]) if is_end else ""

    def stops(self) -> list[QPointF]:
        return self.arranged().stops() if self.model else []

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self.arranged().spot_at(event.position()) if self.model else None
        if spot != self._hovered:
            self._hovered = spot
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor
            )
            self.update()
        self.read_out(self.describe(spot) if spot else "", event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.model and (spot := self.arranged().spot_at(event.position())):
            self.readout.hide()
            self.picked.emit(spot, event.position().toPoint())

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hovered = None
        self.update()

    def data(self) -> list[Column]:
        if not self.model:
            return [text_column(tr("Weight"), [])]
        network = self.model.network
        spots = [Spot.at(place, network.sizes) for place in range(count_parameters(network.sizes))]
        values = np.array([spot.value(network) for spot in spots])
        return [
            text_column(tr("Weight"), [spot.name for spot in spots]),
            Column(tr("Value"), values),
        ]
