"""Which classes are taken for which, and how closely numbers are met."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..engine.network import Array
from .results import Target


@dataclass(frozen=True, eq=False)
class Confusion:
    classes: tuple[str, ...]
    counts: NDArray[np.intp]  # a row for each target class, a column for each answer

    def _right_share(self, axis: int) -> Array:
        with np.errstate(invalid="ignore"):
            return np.asarray(self.counts.diagonal() / self.counts.sum(axis=axis))

    @property
    def precision(self) -> Array:
        """Of the answers of each class, the share that is right; NaN if there are none."""
        return self._right_share(0)

    @property
    def recall(self) -> Array:
        """Of the samples of each class, the share that is found."""
        return self._right_share(1)


def confusion(target: Target, chosen: NDArray[np.bool_]) -> Confusion:
    size = len(target.classes)
    pairs = (target.wanted[chosen] * size + target.answers[chosen]).astype(np.intp)
    return Confusion(target.classes, np.bincount(pairs, minlength=size**2).reshape(size, size))


def fit_of(target: Target, chosen: NDArray[np.bool_]) -> tuple[float, float]:
    """RMSE and R², which is NaN where the target is constant."""
    wanted = target.wanted[chosen]
    with np.errstate(all="ignore"):
        square, spread = np.square(target.answers[chosen] - wanted).mean(), wanted.var()
        return float(np.sqrt(square)), float(1 - square / spread) if spread else np.nan
