"""E at many points of a plane of weights, by the same steps that train a network."""

from typing import Any

import numpy as np

from .compiler import entry_point
from .network import Array, Network
from .steps import forward, output_error
from .vectors import LANES, fma, load, store, sum_lanes, vector
from .workspace import BLOCK, Workspace, address, aligned


@entry_point
def _measure(layers: Any, addresses: Any, size: int, samples: int, points: Any, out: Any) -> None:
    plane, inputs, targets, squares = addresses
    first, last = layers[0], layers[len(layers) - 1]
    weights = first.weights
    for point in range(len(points)):
        x, y = points[point, 0], points[point, 1]
        for i in range(0, size, LANES):
            along = fma(load(plane, size + i), x, load(plane, i))
            store(weights, i, fma(load(plane, 2 * size + i), y, along))
        for start in range(0, samples, BLOCK):
            rows = min(BLOCK, samples - start)
            first.inputs = inputs + 8 * start * first.fan_in
            for k in range(len(layers)):
                forward(layers[k], rows)
            output_error(last, rows, targets + 8 * start * last.neurons, squares, 1.0)
        total = vector(0.0)
        for j in range(0, last.width, LANES):
            total = total + load(squares, j)
            store(squares, j, 0.0)
        out[point] = sum_lanes(total) / 2


def errors_at(
    network: Network,
    inputs: Array,
    targets: Array,
    plane: tuple[Array, Array, Array],
    points: Array,
) -> Array:
    """E with the parameters plane[0] + x·plane[1] + y·plane[2], for each row (x, y) of `points`."""
    sizes, samples = network.sizes, len(inputs)
    # The compiled loop trusts these shapes with raw addresses.
    if (inputs.shape, targets.shape) != ((samples, sizes[0]), (samples, sizes[-1])):
        raise ValueError(f"samples {inputs.shape} → {targets.shape} do not fit network {sizes}")
    space = Workspace(network)
    packed, squares = aligned(3, space.size), aligned(sizes[-1])
    for parameters, flat in zip(plane, packed, strict=True):
        space.pack(parameters, flat)
    given, wanted = aligned(samples, sizes[0] + 1), aligned(samples, sizes[-1])
    given[:, 0], given[:, 1:], wanted[:] = 1.0, inputs, targets
    addresses = tuple(map(address, (packed, given, wanted, squares)))
    points, result = np.array(points, np.float64, order="C").reshape(-1, 2), np.empty(len(points))
    _measure(space.layers, addresses, space.size, samples, points, result)
    return result
