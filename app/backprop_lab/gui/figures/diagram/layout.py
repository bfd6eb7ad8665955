"""Where each part of a network stands in its diagram."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from ....engine.network import Array
from ....studies.spots import OFFSET, Spot
from ...theme import digits, px

_MOST_LINES = 200  # between two layers; more of them are a matrix


@dataclass(frozen=True)
class Layout:
    sizes: tuple[int, ...]
    width: float
    height: float
    names: tuple[float, float]  # the room for the inputs' and the outputs' names, before zoom
    image: tuple[int, int] | None
    hinton: bool

    @property
    def top(self) -> float:
        return px(20)

    @cached_property
    def room(self) -> float:
        return max(1.0, self.height - self.top - px(20))

    @cached_property
    def zoom(self) -> float:
        """A small network grows with its figures, to be read from the back of a room."""
        across = sum(self.names) + px(70) + px(160) * (len(self.sizes) - 1)
        return max(1.0, min(1.7, self.width / across, self.room / (max(self.sizes) * px(76))))

    def zoomed(self, size: float) -> int:
        return px(size * self.zoom)

    @property
    def figures_font(self) -> QFont:
        result = digits()
        result.setPixelSize(self.zoomed(10.5))
        return result

    def pitch(self, layer: int) -> float:
        return min(self.room / self.sizes[layer], self.zoomed(104))

    def is_large(self, layer: int) -> bool:
        has_few_links = (
            max(self.sizes[max(0, layer - 1) : layer + 2 : 2]) * self.sizes[layer] <= _MOST_LINES
        )
        is_thin = 0 < layer < len(self.sizes) - 1 and has_few_links  # it has no names to show
        return self.pitch(layer) < px(4 if is_thin else 9) or (not layer and self.image is not None)

    def has_labels(self, layer: int) -> bool:
        """Whether each neuron has room for its threshold in figures."""
        return self.pitch(layer) >= px(44) and self.side(layer) >= px(22)

    def side(self, layer: int) -> float:
        if not layer and self.image:
            return min(px(64), self.width / 6)
        if self.is_large(layer):
            return px(10)
        pitch = self.pitch(layer)
        side = pitch - self.zoomed(20) if layer and pitch >= px(44) else pitch - px(3)
        across = (self.width - sum(self.names)) / len(self.sizes) * 0.45
        return max(3.0, min(side, across, self.zoomed(54 if layer else 36)))

    def breadth(self, layer: int) -> float:
        """A neuron that its threshold has made low stays wide enough for its figure."""
        side = self.side(layer)
        return max(side, px(34)) if layer and self.has_labels(layer) else side

    @cached_property
    def _xs(self) -> list[float]:
        left, last = self.names[0] * self.zoom + self.side(0) / 2 + 1, len(self.sizes) - 1
        right = self.width - 1
        right -= max(self.names[1] * self.zoom + self.breadth(last) / 2, self.zoomed(34))
        # Pictures of the first layer's weights want more room than the rest.
        layers = range(1, len(self.sizes))
        gaps = [2.0 if self.is_mosaic(k) else 1.25 if self.has_ports(k) else 1.0 for k in layers]
        return [left + (right - left) * done / sum(gaps) for done in np.cumsum([0, *gaps]).tolist()]

    @cached_property
    def _columns(self) -> list[QRectF]:
        return [self._column(layer) for layer in range(len(self.sizes))]

    def column(self, layer: int) -> QRectF:
        return self._columns[layer]

    def _column(self, layer: int) -> QRectF:
        side, height = self.breadth(layer), self.pitch(layer) * self.sizes[layer]
        if not layer and self.image:
            rows, columns = self.image
            side, height = (side * each / max(rows, columns) for each in (columns, rows))
        return QRectF(self._xs[layer] - side / 2, self.top + (self.room - height) / 2, side, height)

    def middles(self, layer: int) -> Array:
        raised = self.zoomed(7) * bool(layer and self.has_labels(layer))
        places = np.arange(self.sizes[layer], dtype=np.float64) + 0.5
        return self.column(layer).top() + places * self.pitch(layer) - raised

    @cached_property
    def tiles(self) -> list[list[QRectF]]:
        """Each neuron's square; none for a large layer."""
        return [
            [QRectF(x - wide / 2, y - side / 2, wide, side) for y in self.middles(layer).tolist()]
            if not self.is_large(layer)
            and (side := self.side(layer))
            and (wide := self.breadth(layer))
            else []
            for layer, x in enumerate(self._xs)
        ]

    def offset_box(self, layer: int, neuron: int) -> QRectF:
        tile = self.tiles[layer][neuron]
        if self.has_labels(layer):
            wide, high = self.zoomed(58), self.zoomed(15)
            return QRectF(tile.center().x() - wide / 2, tile.bottom() + px(2), wide, high)
        return QRectF(tile.left() - px(5), tile.top(), px(4), tile.height())

    def is_mosaic(self, layer: int) -> bool:
        return layer == 1 and self.image is not None and not self.hinton

    def is_matrix(self, layer: int) -> bool:
        """Of the weights that lead to this layer."""
        is_dense = self.sizes[layer - 1] * self.sizes[layer] > _MOST_LINES
        return self.hinton or is_dense or self.is_large(layer - 1) or self.is_large(layer)

    def block(self, layer: int) -> QRectF:
        """The room between a layer and the one below."""
        left, right = self.column(layer - 1).right() + px(12), self.column(layer).left() - px(12)
        if self.has_labels(layer):
            right = min(right, self.column(layer).center().x() - self.zoomed(32))
        return QRectF(left, self.top, max(1.0, right - left), self.room)

    def matrix(self, layer: int) -> tuple[QRectF, QRectF]:
        """The weights, a row for each neuron, and the column of thresholds after them."""
        block, column = self.block(layer), self.column(layer)
        cell = min(self.pitch(layer), block.width() / (self.sizes[layer - 1] + 1.5))
        last = max(cell, px(5))
        width = max(1.0, min(self.pitch(layer) * self.sizes[layer - 1], block.width() - 1.5 * last))
        width = max(1.0, block.width() - 1.5 * last) if self.is_large(layer) else width
        left = block.center().x() - (width + 1.5 * last) / 2
        weights = QRectF(left, column.top(), width, column.height())  # a row level with its neuron
        return weights, QRectF(weights.right() + last / 2, column.top(), last, column.height())

    @cached_property
    def mosaic(self) -> tuple[QRectF, int, int]:
        """The first layer's weights as pictures: their box, and how many go across and down."""
        block, count, (rows, columns) = self.block(1), self.sizes[1], self.image or (1, 1)

        def scale(across: int) -> float:
            down = -(-count // across)
            return min(
                block.width() / (across * (columns + 1)), block.height() / (down * (rows + 1))
            )

        across = max(range(1, count + 1), key=scale)
        down = -(-count // across)
        box = QRectF(
            0, 0, scale(across) * across * (columns + 1), scale(across) * down * (rows + 1)
        )
        box.moveCenter(block.center())
        return box, across, down

    def ends(self, layer: int) -> tuple[float, float]:
        """Where the links to this layer begin and end, across."""
        column = self.column(layer)
        before = self.zoomed(68) - column.width() / 2 if self.has_ports(layer) else 0
        return self.column(layer - 1).right(), column.left() - before

    def has_ports(self, layer: int) -> bool:
        """Whether each link ends in its figure, by its neuron, where no other link crosses it."""
        below, size = self.sizes[layer - 1 : layer + 1]
        has_room = self.pitch(layer) >= self.zoomed(16 * below + 5) and (
            self.width - sum(self.names) >= px(150) * (len(self.sizes) - 1)
        )
        return min(below, size) > 1 and below * size <= 9 and has_room and not self.is_matrix(layer)

    @cached_property
    def arrivals(self) -> dict[int, Array]:
        """For each layer with lines, sources × neurons: the height at which each link ends."""
        return {k: self._arrivals(k) for k in range(1, len(self.sizes)) if not self.is_matrix(k)}

    def _arrivals(self, layer: int) -> Array:
        below = self.sizes[layer - 1]
        apart = self.zoomed(16) * self.has_ports(layer)
        return self.middles(layer) + apart * (np.arange(below) - (below - 1) / 2)[:, None]

    def labels(self, layer: int) -> list[QRectF]:
        """A box for each link's figure, where there are few and they can stand apart."""
        (left, right), width, height = self.ends(layer), self.zoomed(38), self.zoomed(14)
        if self.has_ports(layer):
            x, ys = right + width / 2, self.arrivals[layer]
        else:
            below, size = self.sizes[layer - 1 : layer + 1]
            if below * size > 6 or min(below, size) > 1 or right - left < 1.6 * width:
                return []
            share = 0.5 if max(below, size) < 5 else 0.4 if size == 1 else 0.6
            x, ys = left + share * (right - left), self.link_heights(layer, share)
            if np.diff(ys.ravel()).min(initial=1e3) <= height + 1:
                return []
        return [QRectF(x - width / 2, y - height / 2, width, height) for y in ys.ravel().tolist()]

    def is_curved(self, layer: int) -> bool:
        return self.sizes[layer - 1] * self.sizes[layer] <= 48  # curves take longer to draw

    def link_heights(self, layer: int, share: float) -> Array:
        """Sources × neurons: each link's height, so far along its way."""
        if self.is_curved(layer):
            # The Bézier curve whose handles lie level, half way across.
            t = np.linspace(0, 1, 33)
            share = float(np.interp(share, t**3 + 1.5 * t * (1 - t), t * t * (3 - 2 * t)))
        return self.middles(layer - 1)[:, None] * (1 - share) + self.arrivals[layer] * share

    def stops(self) -> list[QPointF]:
        """A point on each neuron, threshold and link; none where matrices need finer moves."""
        layers = range(1, len(self.sizes))
        if any(map(self.is_matrix, layers)):
            return []
        stops = [tile.center() for tiles in self.tiles for tile in tiles]
        for layer in layers:
            stops += [self.offset_box(layer, j).center() for j in range(self.sizes[layer])]
            if labels := self.labels(layer):
                stops += [box.center() for box in labels]
                continue
            (left, right), share = self.ends(layer), self._clearest(layer)
            heights = self.link_heights(layer, share).ravel().tolist()
            stops += [QPointF(left + share * (right - left), y) for y in heights]
        return stops

    def _clearest(self, layer: int) -> float:
        """How far along their way a layer's links lie furthest apart."""

        def gap(share: float) -> float:
            return float(np.diff(np.sort(self.link_heights(layer, share).ravel())).min(initial=1e3))

        return max((0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7), key=gap)

    def spot_at(self, point: QPointF) -> Spot | None:
        for layer, size in enumerate(self.sizes):
            for neuron, tile in enumerate(self.tiles[layer]):
                if tile.contains(point):
                    return Spot(layer, neuron)
                if layer and self.offset_box(layer, neuron).adjusted(-2, 0, 0, 0).contains(point):
                    return Spot(layer, neuron, OFFSET)
            if self.is_large(layer) and self.column(layer).contains(point):
                shape = self.image if self.image and not layer else (size, 1)
                row, column = _cell(self.column(layer), point, *shape)
                return Spot(layer, row * shape[1] + column)
        return next(
            filter(None, (self._weight_at(k, point) for k in range(1, len(self.sizes)))), None
        )

    def _weight_at(self, layer: int, point: QPointF) -> Spot | None:
        below, size = self.sizes[layer - 1 : layer + 1]
        if self.is_mosaic(layer) and self.image:
            (box, across, down), (rows, columns) = self.mosaic, self.image
            y, x = _cell(box, point, down * (rows + 1), across * (columns + 1))
            (top, row), (left, column) = divmod(y, rows + 1), divmod(x, columns + 1)
            neuron = top * across + left
            is_in = box.contains(point) and row < rows and column < columns and neuron < size
            return Spot(layer, neuron, row * columns + column) if is_in else None
        if self.is_matrix(layer):
            weights, offsets = self.matrix(layer)
            if offsets.contains(point):
                return Spot(layer, _cell(offsets, point, size, 1)[0], OFFSET)
            return (
                Spot(layer, *_cell(weights, point, size, below))
                if weights.contains(point)
                else None
            )
        for place, box in enumerate(self.labels(layer)):
            if box.contains(point):
                return Spot(layer, place % size, place // size)
        start, end = self.ends(layer)
        if not start < point.x() < end:
            return None
        gaps = np.abs(self.link_heights(layer, (point.x() - start) / (end - start)) - point.y())
        source, neuron = divmod(int(gaps.argmin()), size)
        return Spot(layer, neuron, source) if gaps.min() < px(9) else None


def _cell(box: QRectF, point: QPointF, rows: int, columns: int) -> tuple[int, int]:
    row = int((point.y() - box.top()) / box.height() * rows)
    return min(row, rows - 1), min(
        int((point.x() - box.left()) / box.width() * columns), columns - 1
    )
