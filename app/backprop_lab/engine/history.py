"""A bounded record of the error that loses no spike and no early epoch.

The first 4,096 epochs have a bucket each. After that every doubling of the epoch number gets 2,048
buckets, and each keeps its lowest and its highest error with the epochs at which they fell.
"""

from dataclasses import dataclass

import numpy as np

from .network import Array

EXACT_BITS = 12
LAST_EPOCH = 2**44  # months of XOR at full speed
LOW_EPOCH, LOW, HIGH_EPOCH, HIGH = range(4)
UNMEASURED = -1.0  # fills the buckets before a curve that begins late


def bucket_of(epoch: int) -> int:
    shift = max(0, epoch.bit_length() - EXACT_BITS)
    return (shift << (EXACT_BITS - 1)) + (epoch >> shift)


@dataclass(frozen=True, eq=False)
class History:
    buckets: Array  # a row per bucket: LOW_EPOCH, LOW, HIGH_EPOCH, HIGH

    def points(self) -> tuple[Array, Array]:
        """Epochs in rising order, and the error after each."""
        measured = self.buckets[:, LOW_EPOCH] != UNMEASURED
        buckets = self.buckets if measured.all() else self.buckets[measured]
        low_epochs, lows, high_epochs, highs = buckets.T
        spread = (low_epochs != high_epochs) | (lows != highs)
        if not spread.any():  # a short run
            return low_epochs.copy(), lows.copy()
        rises = low_epochs <= high_epochs
        epochs, errors = np.empty((2, len(buckets), 2))
        epochs[:, 0], epochs[:, 1] = (
            np.minimum(low_epochs, high_epochs),
            np.maximum(low_epochs, high_epochs),
        )
        errors[:, 0], errors[:, 1] = np.where(rises, lows, highs), np.where(rises, highs, lows)
        distinct = np.ones(2 * len(buckets), bool)
        distinct[1::2] = spread
        return epochs.ravel()[distinct], errors.ravel()[distinct]

    def until(self, epoch: int) -> "History":
        """Without the points of later epochs."""
        buckets = self.buckets[: bucket_of(epoch) + 1].copy()
        if len(buckets):
            last = buckets[-1].reshape(2, 2)
            earlier = last[last[:, 0] <= epoch]
            last[:] = earlier if len(earlier) else UNMEASURED
        return History(buckets)


EMPTY = History(np.empty((0, 4)))
