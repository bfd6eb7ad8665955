"""A network's outputs, by the same forward step that trains it."""

from typing import Any

import numpy as np

from .compiler import entry_point
from .network import Array, Network
from .steps import forward
from .vectors import LANES, load_number
from .workspace import BLOCK, Workspace, address


@entry_point
def _predict(layers: Any, inputs: Any, block: Any, result: Any) -> None:
    last = layers[len(layers) - 1]
    for start in range(0, len(inputs), BLOCK):
        rows = min(BLOCK, len(inputs) - start)
        for row in range(rows):
            for i in range(inputs.shape[1]):
                block[row, 1 + i] = inputs[start + row, i]
        for k in range(len(layers)):
            forward(layers[k], rows)
        for row in range(rows):
            for j in range(last.neurons):
                result[start + row, j] = load_number(last.outputs, row * (last.width + LANES) + j)


def outputs(network: Network, inputs: Array) -> Array:
    sizes = network.sizes
    if inputs.ndim != 2 or inputs.shape[1] != sizes[0]:
        raise ValueError(f"inputs {inputs.shape} do not fit network {sizes}")
    space, block = Workspace(network), np.ones((BLOCK, sizes[0] + 1))
    space.layers[0]["inputs"] = address(block)
    result = np.empty((len(inputs), sizes[-1]))
    _predict(space.layers, np.require(inputs, np.float64, ["C", "W"]), block, result)
    return result
