"""The symbols of the user's course. Code and files hold biases; only what is shown changes."""

from dataclasses import dataclass
from typing import Any

from .text import later, respell, tr

_WITH_BIASES = {
    "Freeze thresholds": later("Freeze biases"),
    "Thresholds keep their first values: ΔT = 0.": later("Biases keep their first values: Δb = 0."),
    "The threshold has the wrong sign: T is subtracted from the sum.": later(
        "The bias has the wrong sign: b is added to the sum."
    ),
    "threshold": later("bias"),
    "Update a threshold": later("Update a bias"),
    "Gradient of a threshold": later("Gradient of a bias"),
}


@dataclass
class Notation:
    offset: str = "T"  # a threshold, which is subtracted, or "b", a bias, which is added
    error: str = "γ"  # or δ
    step: str = "α"  # or η
    with_slope: bool = False  # whether a neuron's error includes its own F′

    def adopt(self, other: "Notation") -> None:
        vars(self).update(vars(other))
        respell(_WITH_BIASES if self.offset == "b" else {}, {"α": self.step})

    @property
    def offset_name(self) -> str:
        return tr("threshold")

    def signed(self, bias: Any) -> Any:
        """A bias as it is shown, or the reverse."""
        return 0.0 - bias if self.offset == "T" else bias


notation = Notation()


def typeset(letter: str, layer: int, *places: int) -> str:
    """As in w₁₂⁽²⁾: from neuron 1 below to neuron 2 of layer 2. Layer 0 has no mark."""
    indices = ("," if max(places) >= 9 else "").join(str(place + 1) for place in places)
    return f"{letter}_{{{indices}}}" + (f"^{{({layer})}}" if layer else "")
