"""Pointing at one neuron, weight or threshold of a network."""

from typing import NamedTuple

from ..engine.network import Network, count_parameters
from ..formulas import as_text
from ..notation import notation, typeset

OFFSET = -1


class Spot(NamedTuple):
    layer: int  # 0 is the inputs
    neuron: int
    source: int | None = None  # a neuron of the layer below, or OFFSET; None for the neuron itself

    @property
    def typeset(self) -> str:
        if self.source is None:
            return typeset("y" if self.layer else "x", self.layer, self.neuron)
        if self.source == OFFSET:
            return typeset(notation.offset, self.layer, self.neuron)
        return typeset("w", self.layer, self.source, self.neuron)

    @property
    def name(self) -> str:
        return as_text(self.typeset)

    @property
    def general(self) -> str:
        """A weight or threshold as it stands in a general formula."""
        return f"{notation.offset}_{{j}}" if self.source == OFFSET else "w_{ij}"

    def place(self, sizes: tuple[int, ...]) -> int:
        """In `Network.parameters()`."""
        row = 0 if self.source is None else self.source + 1
        return count_parameters(sizes[: self.layer]) + row * sizes[self.layer] + self.neuron

    @classmethod
    def at(cls, place: int, sizes: tuple[int, ...]) -> "Spot":
        layer = next(k for k in range(1, len(sizes)) if place < count_parameters(sizes[: k + 1]))
        row, neuron = divmod(place - count_parameters(sizes[:layer]), sizes[layer])
        return cls(layer, neuron, row - 1)

    @property
    def sign(self) -> float:
        """From the parameter to what is shown, and back."""
        return float(notation.signed(1.0)) if self.source == OFFSET else 1.0

    def value(self, network: Network) -> float:
        """As it is shown."""
        layer = network.layers[self.layer - 1]
        values = layer.biases if self.source in (None, OFFSET) else layer.weights[self.source]
        return float(values[self.neuron]) * self.sign + 0.0

    def set_in(self, network: Network, shown: float) -> Network:
        parameters = network.parameters()
        parameters[self.place(network.sizes)] = shown * self.sign + 0.0
        return network.with_parameters(parameters)
