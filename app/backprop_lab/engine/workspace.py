"""The memory that the five steps work in: aligned, and padded to whole vectors."""

import math
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np

from .network import OUTPUT_ACTIVATIONS, Array, Network
from .sharing import BOARD_AND_PANELS, is_large
from .vectors import LANES, padded

BLOCK = 96  # samples taken through a layer together, so that each weight is fetched once for all

LayerRecord: TypeAlias = Any
LAYER = np.dtype(
    [
        ("fan_in", "i8"),  # inputs, counting the constant 1
        ("neurons", "i8"),
        ("width", "i8"),  # neurons, padded
        ("activation", "i8"),
        ("steepness", "f8"),
        ("frozen", "i8"),  # 1 when the biases do not learn
        ("stride", "i8"),  # from one sample's inputs to the next one's
        # The rest are addresses.
        ("board", "i8"),  # for large products; 0 in a network that has none
        ("inputs", "i8"),
        ("weights", "i8"),  # fan_in × width
        ("moves", "i8"),  # the last Δw for momentum, Rprop's last gradient, or Adam's m
        ("scales", "i8"),  # Rprop's Δ, or Adam's v
        ("gradient", "i8"),
        ("mirror", "i8"),  # the weights transposed, without the biases
        ("sums", "i8"),  # S: BLOCK × width
        ("outputs", "i8"),  # y: a spare vector before each row ends in the next layer's constant 1
        ("errors", "i8"),  # γ
        ("deltas", "i8"),  # δ
    ],
    align=True,
)


def aligned(*shape: int) -> Array:
    """Zeros that start on a cache line, with room for a vector load past the last number."""
    size = math.prod(shape)
    memory = np.zeros(size + 8 + LANES)
    start = -address(memory) % 64 // 8
    return memory[start : start + size].reshape(shape)


def address(array: Any) -> int:
    return int(array.__array_interface__["data"][0])


class Workspace:
    """Owns the arrays that a network's layer records point into.

    `weights`, `moves`, `scales` and `gradient` are flat and share one layout; `pack` and `unpack`
    convert between it and `Network.parameters()`. They lie in `memory` in that order, after
    `notes`, the few single numbers that a rule remembers.
    """

    def __init__(self, network: Network, frozen_biases: bool = False) -> None:
        sizes = network.sizes
        self._shapes = [(below + 1, neurons) for below, neurons in pairwise(sizes)]
        for number, (layer, needed) in enumerate(
            zip(network.layers, pairwise(sizes), strict=True), 1
        ):
            if layer.weights.shape != needed or not layer.biases.size:
                raise ValueError(
                    f"weights {layer.weights.shape} do not fit layer {number} of {sizes}"
                )
        # The mirror reads whole squares, so the rows of all layers but the first are padded too.
        heights = [sizes[0] + 1] + [padded(below) + 1 for below in sizes[1:-1]]
        lengths = [height * padded(n) for height, n in zip(heights, sizes[1:], strict=True)]
        self._starts = np.cumsum([0, *lengths]).tolist()
        self.size: int = self._starts[-1]
        noted = -(-len(network.layers) // 8) * 8  # whole cache lines
        self.memory = aligned(noted + 4 * self.size)
        self.notes = self.memory[:noted]
        self.weights, self.moves, self.scales, self.gradient = self.memory[noted:].reshape(4, -1)
        self.pack(network.parameters(), self.weights)

        self.board = aligned(BOARD_AND_PANELS) if self.has_large_products(BLOCK) else None
        board = 0 if self.board is None else address(self.board)
        self.layers = np.zeros(len(network.layers), LAYER)
        self.arrays: list[dict[str, Array]] = []
        inputs, stride = 0, sizes[0] + 1  # the loops point the first layer at their samples
        for index, layer in enumerate(network.layers):
            fan_in, neurons = self._shapes[index]
            width = padded(neurons)
            outputs = aligned(BLOCK, LANES + width)
            outputs[:, LANES - 1] = 1.0
            sums, errors, deltas = aligned(3, BLOCK, width)
            arrays = {
                "weights": self.weights[self._starts[index] :],
                "moves": self.moves[self._starts[index] :],
                "scales": self.scales[self._starts[index] :],
                "gradient": self.gradient[self._starts[index] :],
                "mirror": aligned(width, padded(fan_in - 1) if index else 0),
                "sums": sums,
                "outputs": outputs[:, LANES:],
                "errors": errors,
                "deltas": deltas,
            }
            kind = OUTPUT_ACTIVATIONS.index(layer.activation)
            shape = (fan_in, neurons, width, kind, layer.steepness, frozen_biases, stride)
            self.layers[index] = (*shape, board, inputs, *map(address, arrays.values()))
            self.arrays.append(arrays)
            inputs, stride = address(arrays["outputs"]) - 8, LANES + width

    def has_large_products(self, rows: int) -> bool:
        """When so many samples are taken together."""
        return any(is_large(min(rows, BLOCK), fan_in, padded(n)) for fan_in, n in self._shapes)

    def _matrices(self, flat: Array) -> list[Array]:
        return [
            flat[start : start + fan_in * padded(neurons)].reshape(fan_in, -1)[:, :neurons]
            for start, (fan_in, neurons) in zip(self._starts, self._shapes, strict=False)
        ]

    def pack(self, parameters: Array, flat: Array) -> None:
        if parameters.shape != (sum(fan_in * neurons for fan_in, neurons in self._shapes),):
            raise ValueError(f"parameters {parameters.shape} do not fit the network")
        start = 0
        for matrix in self._matrices(flat):
            matrix[:] = parameters[start : start + matrix.size].reshape(matrix.shape)
            start += matrix.size

    def unpack(self, flat: Array) -> Array:
        return np.concatenate([matrix.ravel() for matrix in self._matrices(flat)])
