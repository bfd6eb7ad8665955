"""The weights that a run leaves behind as it trains, within a budget of memory.

Marks fall on the epochs with few significant bits: with six, every epoch up to 64 and then 32 for
each doubling. One bit fewer keeps every other mark, so thinning never needs one that was not made.
"""

from dataclasses import dataclass

from ..engine.network import Array

BUDGET = 32_000_000  # bytes for each run
MOST_BITS = 6


@dataclass(frozen=True, eq=False)
class Mark:
    """All that is needed to train on from the end of an epoch."""

    epoch: int
    parameters: Array
    moves: Array | None = None


def _shift(epoch: int, bits: int) -> int:
    return max(0, epoch.bit_length() - bits)


def _bits(epoch: int, room: int) -> int:
    """The most bits at which the marks up to this epoch number no more than `room`."""
    for bits in range(MOST_BITS, 1, -1):
        shift = _shift(epoch, bits)
        if (shift << (bits - 1)) + (epoch >> shift) <= room:
            return bits
    return 1


def next_mark(epoch: int, room: int) -> int:
    shift = _shift(epoch, _bits(epoch, room))
    return ((epoch >> shift) + 1) << shift


def extended(trail: tuple[Mark, ...], mark: Mark, room: int) -> tuple[Mark, ...]:
    """The trail with one more mark, thinned if it then has more than `room`."""
    trail = (*trail, mark)
    if len(trail) <= room:
        return trail
    bits = _bits(mark.epoch, room)
    kept = tuple(each for each in trail if each.epoch % (1 << _shift(each.epoch, bits)) == 0)
    return kept[max(0, len(kept) - room) :]
