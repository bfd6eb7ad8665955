"""The lessons that come with the program. Each is computed when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass

from ...text import later
from ..scene import Scene
from . import basics, depth, descent, tasks


@dataclass(frozen=True)
class Lesson:
    title: str
    scenes: Callable[[], list[Scene]]


LESSONS = {
    "line": Lesson(later("One neuron draws a line"), basics.line),
    "xor": Lesson(later("XOR needs a hidden layer"), basics.xor),
    "update": Lesson(later("One update by hand"), basics.update),
    "step": Lesson(later("The step size"), descent.step),
    "momentum": Lesson(later("Per-sample, batch and momentum"), descent.momentum),
    "start": Lesson(later("Why weights start random"), descent.start),
    "encoder": Lesson(later("The encoder invents a code"), depth.encoder),
    "overfitting": Lesson(later("Overfitting and early stopping"), depth.overfitting),
    "vanishing": Lesson(later("Vanishing gradients"), depth.vanishing),
    "letters": Lesson(later("Reading noisy letters"), tasks.letters),
    "forecast": Lesson(later("Forecasting"), tasks.forecasting),
    "spirals": Lesson(later("Two spirals: a race"), tasks.spirals),
}
