"""The five steps of backpropagation, each for one layer and a block of `rows` samples.

A layer is a record of addresses, laid out by `workspace`. Its inputs begin with the constant
y₀ = 1, so the first row of its weights holds the biases and needs no code of its own.
"""

from typing import Any, cast

from .activations import SOFTMAX, activate, cross_entropy, slope, softmax
from .compiler import F, inlined
from .product import multiply
from .vectors import LANES, first_lanes, fma, if_less, load, store, transpose_square
from .workspace import LayerRecord

# Decaying momentum would otherwise stick at subnormal values, which are ten times slower.
NEGLIGIBLE = 1e-200


def _step(function: F) -> F:
    """Compile a step in general, and again loop-free for one sample in a narrow layer.

    A textbook network waits on each number in turn, so it gains a third by keeping them in
    registers.
    """
    body = inlined(function)

    def step(layer: LayerRecord, rows: int, *rest: Any) -> None:
        if rows == 1 and layer.width == LANES:  # noqa: SIM114 (each copy knows its width)
            body(layer, 1, *rest)
        elif rows == 1 and layer.width == 2 * LANES:
            body(layer, 1, *rest)
        else:
            body(layer, rows, *rest)

    return cast(F, inlined(step))


@_step
def forward(layer: LayerRecord, rows: int) -> None:
    """Step 1. Sⱼ = Σᵢ wᵢⱼ·yᵢ + bⱼ and yⱼ = F(Sⱼ)."""
    sums, outputs, width = layer.sums, layer.outputs, layer.width
    inputs, weights, kind, c = layer.inputs, layer.weights, layer.activation, layer.steepness
    multiply(sums, inputs, layer.stride, 1, weights, rows, layer.fan_in, width, False, layer.board)
    for row in range(rows):
        for j in range(0, width, LANES):
            y = activate(kind, c, load(sums, row * width + j))
            store(outputs, row * (width + LANES) + j, y)
    if kind == SOFTMAX:
        softmax(outputs, rows, layer.neurons, width + LANES)


@_step
def output_error(layer: LayerRecord, rows: int, targets: int, squares: int, scale: float) -> None:
    """Step 2. γⱼ = yⱼ − tⱼ and δⱼ = γⱼ·F′(Sⱼ). Adds each γⱼ² to `squares`, which makes E.

    Steps 3 and 4 are linear in δ, so their results come out multiplied by `scale`.
    """
    outputs, errors, deltas = layer.outputs, layer.errors, layer.deltas
    width, neurons, kind, c = layer.width, layer.neurons, layer.activation, layer.steepness
    for j in range(0, width, LANES):
        total = load(squares, j)
        for row in range(rows):
            y = load(outputs, row * (width + LANES) + j)
            gamma = first_lanes(y - load(targets, row * neurons + j), neurons - j)
            store(errors, row * width + j, gamma)
            store(deltas, row * width + j, (gamma * scale) * slope(kind, c, y))
            total = fma(gamma, gamma, total)
        if kind != SOFTMAX:
            store(squares, j, total)
    if kind == SOFTMAX:
        cross_entropy(squares, outputs, targets, rows, neurons, width + LANES)


@_step
def hidden_error(layer: LayerRecord, rows: int, above: LayerRecord) -> None:
    """Step 3. γᵢ = Σⱼ δⱼ·wᵢⱼ over the layer above, and δᵢ = γᵢ·F′(Sᵢ)."""
    outputs, errors, deltas = layer.outputs, layer.errors, layer.deltas
    width, kind, c = layer.width, layer.activation, layer.steepness
    weights, fan_out = above.mirror, above.neurons
    multiply(
        errors, above.deltas, above.width, 1, weights, rows, fan_out, width, False, above.board
    )
    for row in range(rows):
        for j in range(0, width, LANES):
            y = load(outputs, row * (width + LANES) + j)
            store(deltas, row * width + j, load(errors, row * width + j) * slope(kind, c, y))


@_step
def gradient(layer: LayerRecord, rows: int, total: int, add: bool) -> None:
    """Step 4. ∂E/∂wᵢⱼ = δⱼ·yᵢ, summed over the rows into `total`. Frozen biases are skipped."""
    skip, width = layer.frozen, layer.width
    out, inputs, fan_in = total + 8 * skip * width, layer.inputs + 8 * skip, layer.fan_in - skip
    multiply(out, inputs, 1, layer.stride, layer.deltas, fan_in, rows, width, add, layer.board)


@inlined
def update(layer: LayerRecord, step: float, momentum: float) -> None:
    """Step 5. Δw = −α·∂E/∂w + μ·Δw(t−1) and w ← w + Δw."""
    weights, moves, total = layer.weights, layer.moves, layer.gradient
    for i in range(layer.frozen * layer.width, layer.fan_in * layer.width, LANES):
        move = fma(load(total, i), -step, load(moves, i) * momentum)
        store(weights, i, load(weights, i) + move)
        store(moves, i, if_less(move * move, NEGLIGIBLE, 0.0, move))


@inlined
def mirror(layer: LayerRecord, below: LayerRecord) -> None:
    """Refresh the transposed weights, which let step 3 read along rows as step 1 does."""
    out, weights, width, height = layer.mirror, layer.weights, layer.width, below.width
    for i in range(0, height, LANES):
        for j in range(0, width, LANES):
            square = weights + 8 * ((1 + i) * width + j)
            transpose_square(out + 8 * (j * height + i), height, square, width)
