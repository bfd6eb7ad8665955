"""The built-in sample sets, each with settings that work."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..samples.generators import GENERATORS
from ..samples.logic import encoder, truth_table
from ..samples.stored import glyphs, handwritten_digits, iris
from ..samples.table import SampleSet
from ..text import later, tr
from .setup import Setup


@dataclass(frozen=True)
class Example:
    title: str
    about: str
    make: Callable[[], SampleSet]
    preset: Mapping[str, Any]

    def setup(self) -> Setup:
        return Setup.of(replace(self.make(), name=self.title), preset=self.preset)


EXAMPLES = {
    "xor": Example(
        later("XOR"),
        later("The smallest task that needs a hidden layer."),
        lambda: truth_table("parity", 2),
        {"hidden": 3},
    ),
    "and": Example(
        later("AND"),
        later("One neuron and one straight line are enough."),
        lambda: truth_table("and", 2),
        {"hidden": 0},
    ),
    "or": Example(
        later("OR"),
        later("The same neuron as for AND, with a lower threshold."),
        lambda: truth_table("or", 2),
        {"hidden": 0},
    ),
    "parity": Example(
        later("3-bit parity"),
        later("Is the number of ones odd?"),
        lambda: truth_table("parity", 3),
        {"hidden": 6},
    ),
    "encoder": Example(
        later("8-3-8 encoder"),
        later("Three hidden neurons invent a code for eight patterns."),
        lambda: encoder(8),
        {"hidden": 3, "em": 0.05},
    ),
    "circles": Example(
        later("Circles"),
        later("One ring inside another."),
        GENERATORS["circles"].make,
        {"hidden": 8, "step": 0.3, "em": 0.05},
    ),
    "moons": Example(
        later("Moons"),
        later("Two arcs that no straight line can part."),
        GENERATORS["moons"].make,
        {"hidden": 6, "step": 0.3, "em": 0.05},
    ),
    "blobs": Example(
        later("Blobs"),
        later("Three classes, with an output neuron for each."),
        GENERATORS["blobs"].make,
        {"hidden": 4, "step": 0.1, "em": 0.05},
    ),
    "checkerboard": Example(
        later("Checkerboard"),
        later("Nine squares in two colours."),
        GENERATORS["checkerboard"].make,
        {"hidden": "16,8", "activation": "tanh", "step": 0.05, "em": 1.0, "max_epochs": 5000},
    ),
    "spirals": Example(
        later("Two spirals"),
        later("A classic hard task, for two hidden layers."),
        GENERATORS["spirals"].make,
        {"hidden": "16,8", "activation": "tanh", "step": 0.03, "em": 0.1, "max_epochs": 20000},
    ),
    "curve": Example(
        later("Curve y = f(x)"),
        later("Fit sin 2x + x/2 with a linear output."),
        GENERATORS["curve"].make,
        {"hidden": 8, "activation": "tanh", "step": 0.03, "em": 0.02, "max_epochs": 30000},
    ),
    "surface": Example(
        later("Surface y = f(x₁, x₂)"),
        later("Fit the hills of sin 3x₁ · cos 2x₂."),
        GENERATORS["surface"].make,
        {"hidden": 16, "activation": "tanh", "step": 0.02, "em": 0.3, "max_epochs": 10000},
    ),
    "forecast": Example(
        later("Forecast"),
        later("Learn from 30 windows of a wave, then predict 15 values."),
        GENERATORS["window"].make,
        {"hidden": 2, "output_activation": "linear", "step": 0.2, "em": 0.001},
    ),
    "digits": Example(
        later("5×7 digits"),
        later("Ten bit patterns, with an output neuron for each."),
        lambda: glyphs("digits.txt"),
        {"hidden": 12, "em": 0.05},
    ),
    "letters": Example(
        later("8×13 letters"),
        later("The 26 capitals, as on a number plate."),
        lambda: glyphs("letters.txt"),
        {"hidden": 24, "em": 0.1},
    ),
    "iris": Example(
        later("Iris"),
        later("Fisher's three species, from four measurements of a flower."),
        iris,
        {"hidden": 5, "step": 0.1, "em": 2.0, "max_epochs": 10000},
    ),
    "handwritten": Example(
        later("8×8 handwritten digits"),
        later("1,797 digits as people wrote them."),
        handwritten_digits,
        {"hidden": 32, "step": 0.3, "em": 6.0, "max_epochs": 1000},
    ),
}


def shown_name(samples: SampleSet) -> str:
    """The program's own sets follow the language. The user's names stay as they are."""
    ours = [each.title for each in EXAMPLES.values()] + [each.title for each in GENERATORS.values()]
    return tr(samples.name) if samples.name in ours else samples.name
