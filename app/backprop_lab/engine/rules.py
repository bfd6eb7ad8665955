"""Step 5 under weight decay, and under the rules that do more than follow the gradient."""

from typing import Any

from .activations import BIPOLAR, SIGMOID
from .checkpoint import BETA1, BETA2, EPSILON, GROWTH, LEAST_DELTA, MOST_DELTA, RULES, SHRINKAGE
from .compiler import compiled, inlined
from .steps import NEGLIGIBLE
from .vectors import (
    LANES,
    Vector,
    fma,
    if_less,
    load,
    load_number,
    square_root,
    store,
    store_number,
)
from .workspace import LayerRecord

GRADIENT, ADAPTIVE, RPROP, ADAM, LM = range(len(RULES))


@inlined
def _sign(x: Vector) -> Vector:
    return if_less(0.0, x, 1.0, if_less(x, 0.0, -1.0, 0.0))


@inlined
def _flushed(x: Vector) -> Vector:
    return if_less(x * x, NEGLIGIBLE, 0.0, x)


@inlined
def _adaptive_step(layer: LayerRecord, cap: float) -> float:
    """α = Σγ²F′ / [F′(0)·(1 + Σy²)·Σγ²F′²], for the one sample that the layer holds."""
    above = below = signals = 0.0
    for j in range(layer.neurons):
        delta = load_number(layer.deltas, j)
        above += load_number(layer.errors, j) * delta
        below += delta * delta
    for i in range(layer.fan_in):
        signals += load_number(layer.inputs, i) ** 2
    kind, c = layer.activation, layer.steepness
    below *= signals * (c / 4 if kind == SIGMOID else c / 2 if kind == BIPOLAR else 1.0)
    return min(above / below, cap) if below > 0 else 0.0


@compiled
def apply_rule(layer: LayerRecord, k: int, job: Any, samples: int) -> None:
    """Move layer k's weights, by the gradient of so many samples. Layer 0 must come first."""
    rule, step, momentum, notes, l1 = job.rule, job.step, job.momentum, job.notes, job.l1
    weights, moves, scales, total = layer.weights, layer.moves, layer.scales, layer.gradient
    width, decay, unbias = layer.width, job.decay * samples / job.training, 1.0
    if rule == ADAPTIVE:
        step = _adaptive_step(layer, job.max_step)
        store_number(notes, k, step + (load_number(notes, k) if job.cursor > 1 else 0.0))
    elif rule == RPROP:
        step = min(max(step, LEAST_DELTA), MOST_DELTA)
    elif rule == ADAM:
        updates = int(load_number(notes, 0)) + (k == 0)
        store_number(notes, 0, updates)
        step, unbias = step / (1 - BETA1**updates), 1 / (1 - BETA2**updates)
    for i in range(layer.frozen * width, layer.fan_in * width, LANES):
        w, g = load(weights, i), load(total, i)
        if decay and i >= width:  # the first row holds the biases
            g = fma(_sign(w) if l1 else _flushed(w), decay, g)
        if rule == RPROP:
            last, size = _sign(load(moves, i)), load(scales, i)
            size, turn = if_less(0.0, size, size, step), last * _sign(g)
            new = size * if_less(0.0, turn, GROWTH, if_less(turn, 0.0, SHRINKAGE, 1.0))
            new = if_less(new, LEAST_DELTA, LEAST_DELTA, if_less(new, MOST_DELTA, new, MOST_DELTA))
            move = if_less(turn, 0.0, last * size, _sign(g) * new * -1.0)
            store(moves, i, if_less(turn, 0.0, 0.0, g))
            store(scales, i, new)
        elif rule == ADAM:
            m = fma(load(moves, i), BETA1, g * (1 - BETA1))
            v = fma(load(scales, i), BETA2, g * g * (1 - BETA2))
            move = m * -step / (square_root(v * unbias) + EPSILON)
            store(moves, i, _flushed(m))
            store(scales, i, _flushed(v))
        else:
            move = g * -step
            if momentum:
                move = fma(load(moves, i), momentum, move)
                store(moves, i, _flushed(move))
        store(weights, i, w + move)
