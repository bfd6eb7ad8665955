"""A fully connected feed-forward network, and the ways to start one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]

MOST_LAYERS, MOST_NEURONS, MOST_WEIGHTS = 16, 4096, 20_000_000
ACTIVATIONS = ("sigmoid", "bipolar", "tanh", "relu", "linear")
OUTPUT_ACTIVATIONS = (*ACTIVATIONS, "softmax")
# The ends of each bounded activation's range.
RANGES = {"sigmoid": (0.0, 1.0), "bipolar": (-1.0, 1.0), "tanh": (-1.0, 1.0)}


@dataclass(frozen=True, eq=False)
class Layer:
    """`weights[i, j]` runs from neuron i below to neuron j. A threshold is minus the bias."""

    weights: Array
    biases: Array
    activation: str = "sigmoid"
    steepness: float = 1.0


@dataclass(frozen=True, eq=False)
class Network:
    layers: tuple[Layer, ...]

    @property
    def sizes(self) -> tuple[int, ...]:
        """The numbers of inputs and of neurons in each layer."""
        return (len(self.layers[0].weights), *(len(layer.biases) for layer in self.layers))

    def parameters(self) -> Array:
        """Every bias and weight in one array: layer by layer, the biases first."""
        parts = [part for layer in self.layers for part in (layer.biases, layer.weights.ravel())]
        return np.concatenate(parts)

    def with_parameters(self, parameters: Array) -> "Network":
        """A network of this shape over an array in the order of `parameters()`."""
        layers, start = [], 0
        for layer in self.layers:
            end = start + layer.weights.size + layer.biases.size
            matrix = parameters[start:end].reshape(-1, len(layer.biases))
            layers.append(Layer(matrix[1:], matrix[0], layer.activation, layer.steepness))
            start = end
        return Network(tuple(layers))

    def outputs(self, inputs: Array) -> Array:
        """The output neurons for each row of inputs: samples × inputs → samples × outputs."""
        from .prediction import outputs

        return outputs(self, inputs)


def count_parameters(sizes: Sequence[int]) -> int:
    return sum((below + 1) * neurons for below, neurons in pairwise(sizes))


def draw_network(
    sizes: Sequence[int],
    activations: Sequence[str],
    steepnesses: Sequence[float],
    start: str = "uniform",
    start_range: float = 0.5,
    seed: int = 1,
) -> Network:
    """Draw first weights: `uniform` in ±start_range, `glorot`, `he` or `zero`."""
    random = np.random.default_rng(seed)
    layers = []
    for (below, neurons), activation, c in zip(
        pairwise(sizes), activations, steepnesses, strict=True
    ):
        reach = {
            "uniform": start_range,
            "glorot": np.sqrt(6 / (below + neurons)),
            "he": np.sqrt(6 / below),
            "zero": 0.0,
        }[start]
        weights = random.uniform(-reach, reach, (below, neurons))
        biases = random.uniform(-reach, reach, neurons) if start == "uniform" else np.zeros(neurons)
        layers.append(Layer(weights, biases, activation, c))
    return Network(tuple(layers))
