"""The symbols of the user's course. Code and files hold biases; only what is shown changes."""

from dataclasses import dataclass
from typing import Any

from .text import subscript, tr

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass
class Notation:
    offset: str = "T"  # a threshold, which is subtracted, or "b", a bias, which is added

    @property
    def offset_name(self) -> str:
        return tr("threshold") if self.offset == "T" else tr("bias")

    def signed(self, bias: Any) -> Any:
        """A bias as it is shown, or the reverse."""
        return 0.0 - bias if self.offset == "T" else bias


notation = Notation()


def indices(*places: int) -> str:
    """Places from 0 as indices from 1, with a comma only where it is needed."""
    return ("," if max(places) >= 9 else "").join(str(place + 1) for place in places)


def symbol(letter: str, layer: int, *places: int) -> str:
    """As in w₁₂⁽²⁾: from neuron 1 below to neuron 2 of layer 2. Layer 0 holds the inputs."""
    mark = f"⁽{str(layer).translate(_SUPERSCRIPTS)}⁾" if layer else ""
    return f"{letter}{subscript(indices(*places))}{mark}"
