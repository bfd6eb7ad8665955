"""What a trainer is told, and everything it needs to go on from the end of an epoch."""

import math
from dataclasses import dataclass
from enum import StrEnum

from .history import EMPTY, History
from .network import Array, Network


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
    target: float | None = None  # as E = ½ΣΣ(y − t)²
    max_epochs: int | None = None
    min_gradient: float | None = None
    patience: int | None = None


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
    moves: Array | None = None  # the last Δw, while momentum is on
    lowest: Kept | None = None  # by training error
    best: Kept | None = None  # by validation error
    waiting_since: int = 0  # the epoch from which patience is counted
    history: History = EMPTY
    validation_history: History = EMPTY
