"""What each neuron responds to."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..engine.network import RANGES, Array, Network
from ..samples.table import SampleSet
from .maps import Sweep, labels_of, number_axes, plain_inputs, span_of, swept_inputs
from .model import Model
from .results import encoded

STEPS, _BARS = 24, 24


def signals(network: Network, inputs: Array) -> list[Array]:
    """The inputs, then each layer's outputs."""
    found = [inputs]
    for layer in network.layers:
        found.append(Network((layer,)).outputs(found[-1]))
    return found


def leaning(values: Array, activation: str) -> Array:
    """Points × neurons, brought into ±1."""
    if activation in RANGES or activation == "softmax":
        low, high = RANGES.get(activation, (0.0, 1.0))
        return (values - (low + high) / 2) / ((high - low) / 2)
    with np.errstate(all="ignore"):
        return np.asarray(np.nan_to_num(values / np.abs(values).max(axis=0)))


@dataclass(frozen=True, eq=False)
class Responses:
    """Each layer's outputs in ±1: over the plane, along the one input, or for some samples."""

    kind: Literal["map", "curve", "bars"]
    layers: list[Array]  # points × neurons, from the inputs on
    classes: Array  # of the samples behind the bars
    first: list[Array]  # each layer's own outputs for the first point


def responses(model: Model, samples: SampleSet) -> Responses:
    plain, axes, classes = plain_inputs(samples), number_axes(samples), np.ones(_BARS)
    kind: Literal["map", "curve", "bars"] = "bars"
    if len(plain) == len(axes) <= 2:
        kind = "map" if len(axes) == 2 else "curve"
        sweep = Sweep(tuple(axes), tuple(map(span_of, plain)), STEPS)
        inputs = swept_inputs(samples, model.codes, sweep)
    else:
        rows, inputs = encoded(samples, model.codes)[:2]
        chosen = np.linspace(0, len(rows) - 1, min(len(rows), _BARS)).astype(int)
        names, labels = labels_of(samples.take(rows[chosen]), model.codes)
        order = np.argsort(labels, kind="stable") if not samples.series else np.arange(len(chosen))
        inputs, classes = inputs[chosen[order]], labels[order] if names else classes
    found = signals(model.network, inputs)
    first = [layer[0] for layer in found]
    found[0] = inputs - (inputs.max(axis=0) + inputs.min(axis=0)) / 2
    activations = ["linear", *(layer.activation for layer in model.network.layers)]
    return Responses(kind, list(map(leaning, found, activations)), classes, first)
