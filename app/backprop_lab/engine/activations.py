"""Each activation F and its slope F′, on vectors, good to rounding."""

import math

from .compiler import inlined, kernel
from .network import OUTPUT_ACTIVATIONS
from .vectors import (
    LANES,
    Vector,
    as_exponent,
    fma,
    if_less,
    load,
    load_number,
    store,
    store_number,
    vector,
)

SIGMOID, BIPOLAR, TANH, RELU, SOFTMAX = map(
    OUTPUT_ACTIVATIONS.index, ("sigmoid", "bipolar", "tanh", "relu", "softmax")
)

_LN2 = math.log(2)
# Adding this rounds to a whole number and leaves it, with the exponent's bias, in the lowest bits.
_ROUNDER = 1.5 * 2.0**52 + 1023
# Past this a neuron is saturated to 1e-130. Going on would only breed slow subnormal numbers.
_REACH = 300.0


@inlined
def _exponential(x: Vector) -> tuple[Vector, Vector, Vector]:
    """Return (s, p, q) with eˣ = s·(p + q)/(p − q): a power of two and a Padé fraction.

    The caller folds the fraction into its own, so an activation costs one division.
    """
    x = if_less(x, -_REACH, -_REACH, x)
    x = if_less(_REACH, x, _REACH, x)
    rounded = fma(x, 1 / _LN2, _ROUNDER)
    r = fma(rounded - _ROUNDER, -_LN2, x)
    z = r * r
    p = fma(z * z, fma(z, 1 / 665280, 1 / 792), fma(z, 5 / 44, 1.0))
    q = fma(z * r, fma(z, 1 / 15840, 1 / 66), r * 0.5)
    return as_exponent(rounded), p, q


@inlined
def activate(kind: int, c: float, total: Vector) -> Vector:
    """y = F(S), with steepness c."""
    if kind == SIGMOID:
        s, p, q = _exponential(total * -c)
        return (p - q) / fma(s, p + q, p - q)
    if kind in (BIPOLAR, TANH):  # tanh S is the bipolar sigmoid with c = 2
        s, p, q = _exponential(total * (c if kind == BIPOLAR else 2.0))
        return fma(s - 1.0, p, (s + 1.0) * q) / fma(s + 1.0, p, (s - 1.0) * q)
    if kind == RELU:
        return if_less(total, 0.0, 0.0, total)
    return total


@inlined
def slope(kind: int, c: float, y: Vector) -> Vector:
    """F′(S), in terms of y."""
    if kind == SIGMOID:
        return (c * y) * (1.0 - y)
    if kind in (BIPOLAR, TANH):
        return (1.0 - y * y) * (c / 2 if kind == BIPOLAR else 1.0)
    if kind == RELU:
        return if_less(0.0, y, 1.0, 0.0)
    return vector(1.0)  # for softmax too, whose δ under the cross-entropy is y − t


@kernel
def softmax(outputs: int, rows: int, neurons: int, stride: int) -> None:
    """Turn each row of S into yⱼ = e^Sⱼ / Σₖ e^Sₖ. No y is 0, so its logarithm is finite."""
    for row in range(rows):
        y = outputs + 8 * row * stride
        largest, total = load_number(y, 0), 0.0
        for j in range(neurons):
            largest = max(largest, load_number(y, j))
        for j in range(0, neurons, LANES):
            s, p, q = _exponential(load(y, j) - largest)
            store(y, j, s * (p + q) / (p - q))
        for j in range(neurons):
            total += load_number(y, j)
        for j in range(0, neurons, LANES):
            store(y, j, load(y, j) / total)


@kernel
def cross_entropy(
    total: int, outputs: int, targets: int, rows: int, neurons: int, stride: int
) -> None:
    """Add twice −Σ t·ln y to the number at `total`, which is halved as a sum of squares is."""
    for row in range(rows):
        for j in range(neurons):
            t = load_number(targets, row * neurons + j)
            if t != 0:
                term = 2 * t * math.log(load_number(outputs, row * stride + j))
                store_number(total, 0, load_number(total, 0) - term)
