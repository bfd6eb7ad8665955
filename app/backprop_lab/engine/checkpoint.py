"""What a trainer is told, and everything it needs to go on from the end of an epoch."""

import math
from dataclasses import dataclass
from enum import StrEnum

from .history import EMPTY, History
from .network import Array, Network, count_parameters

RULES = ("gradient", "adaptive", "rprop", "adam", "lm")
BATCH_RULES = ("rprop", "lm")
MOST_LM_WEIGHTS = 1000  # solving a larger system would keep STOP waiting

GROWTH, SHRINKAGE, LEAST_DELTA, MOST_DELTA = 1.2, 0.5, 1e-6, 50.0  # Rprop
BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8  # Adam
FIRST_DAMPING, LEAST_DAMPING, MOST_DAMPING = 1e-3, 1e-12, 1e10  # Levenberg–Marquardt


def memory_shape(rule: str, sizes: tuple[int, ...]) -> tuple[int, int]:
    """What a rule remembers: so many numbers for each parameter, and then so many single ones."""
    return {
        "gradient": (1, 0),  # the last Δw, while momentum is on
        "adaptive": (0, len(sizes) - 1),  # each layer's α, summed over the epoch
        "rprop": (2, 0),  # the last gradient, and Δ
        "adam": (2, 1),  # m and v; the number of updates
        "lm": (0, 1),  # the last damping μ
    }[rule]


def memory_size(rule: str, sizes: tuple[int, ...]) -> int:
    rows, notes = memory_shape(rule, sizes)
    return rows * count_parameters(sizes) + notes


class Stop(StrEnum):
    TARGET = "target"
    EPOCHS = "epochs"
    GRADIENT = "gradient"
    VALIDATION = "validation"
    DIVERGED = "diverged"
    USER = "user"


@dataclass(frozen=True)
class Plan:
    """The rule and the stop conditions. None switches a condition off."""

    step: float = 0.5
    momentum: float = 0.0
    group: int | None = 1  # samples per update; None for all of them
    shuffle: bool = False
    seed: int = 1
    frozen_biases: bool = False
    target: float | None = None  # as E = ½ΣΣ(y − t)², or the cross-entropy under softmax
    max_epochs: int | None = None
    min_gradient: float | None = None
    patience: int | None = None
    rule: str = "gradient"
    max_step: float = 5.0  # of the adaptive rule
    decay: float = 0.0
    l1: bool = False  # the decay is λ·sign w, not λ·w

    @property
    def remembers(self) -> bool:
        return self.rule != "gradient" or self.momentum != 0

    def is_batch(self, samples: int) -> bool:
        """Whether one update covers all these samples. The adaptive step needs its one at hand."""
        return self.rule != "adaptive" and (self.group or samples) >= samples


@dataclass(frozen=True, eq=False)
class Kept:
    """The parameters of the epoch with the lowest error so far."""

    epoch: int
    error: float
    parameters: Array


@dataclass(frozen=True, eq=False)
class Checkpoint:
    network: Network
    epoch: int = 0
    error: float = math.nan  # E of `network` on the training part; NaN until measured
    moves: Array | None = None  # the rule's memory, as in `memory_shape`; None while it is fresh
    lowest: Kept | None = None  # by training error
    best: Kept | None = None  # by validation error
    waiting_since: int = 0  # the epoch from which patience is counted
    history: History = EMPTY
    validation_history: History = EMPTY
