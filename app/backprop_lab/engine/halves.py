"""A large batch's gradient, gathered in two halves so that two cores can work at once.

Each half is a chain of its own through the usual loop, and the halves are added at a fixed point.
So the bits are the same on one core as on two, and wherever a run pauses.
"""

from typing import Any

import numpy as np

from . import epochs
from .board import (
    BOARD,
    DISMISSED,
    TASK,
    claim,
    give_way,
    hand_in,
    post,
    read,
    wait_for_all,
    write,
)
from .compiler import callable_kernel, inlined, kernel
from .epochs import LEARN, MEASURE, Job, job_at
from .network import Array, Network
from .vectors import LANES, load, store
from .workspace import BLOCK, Workspace, address, aligned

_WORTH_IT = 300_000  # weights × samples; a shorter pass is over before two cores have met


def is_halved(space: Workspace, samples: int) -> bool:
    return samples >= 2 * BLOCK and samples * space.size >= _WORTH_IT


@inlined
def _take_second(board: int, side: int) -> None:
    if claim(board):
        epochs.advance(read(board, TASK))
        hand_in(board, side)


@kernel
def _accompany(board: int) -> None:
    while not read(board, DISMISSED):
        _take_second(board, 1)
        give_way()


@inlined
def _join(first: Job, second: Job, outputs: int) -> None:
    for i in range(0, first.size, LANES):
        store(first.gradient, i, load(first.gradient, i) + load(second.gradient, i))
    for j in range(0, outputs, LANES):
        store(first.squares, j, load(first.squares, j) + load(second.squares, j))
        store(second.squares, j, 0.0)
    first.cursor, second.cursor = second.cursor, second.group_start


@kernel
def _advance(own: int, other: int, board: int, outputs: int, at_once: int) -> None:
    """As `epochs.advance`. Unless the halves go `at_once`, the samples are taken in order."""
    first, second = job_at(own, 0), job_at(other, 0)
    budget, last_epoch = first.budget, first.last_epoch
    middle, end = second.group_start, first.training - 1  # the last sample closes the pass
    first.last_epoch = 0
    write(board, TASK, other)
    while budget > 0:
        mine, theirs = budget, 0
        if first.phase == LEARN or first.cursor == 0:
            mine = 1  # the update comes with the first sample, and must be made before the rest
        elif first.phase == MEASURE and first.cursor < end:
            mine = min(middle - first.cursor, budget - at_once * (budget // 2))
            theirs = min(end - second.cursor, budget - mine)
        first.budget, second.budget = mine, theirs
        if theirs:
            post(board, 1)
        epochs.advance(own)
        if theirs:
            _take_second(board, 0)
            wait_for_all(board)
        budget -= mine - first.budget + theirs
        if first.cursor == middle and second.cursor == end:
            _join(first, second, outputs)
        if first.phase == LEARN and (first.stop or first.epoch >= last_epoch):
            break
    first.budget = budget


class Halves:
    """The second half's memory and job, beside the trainer's own."""

    accompany = staticmethod(callable_kernel(_accompany))
    _advance = staticmethod(callable_kernel(_advance))

    def __init__(self, network: Network, space: Workspace, jobs: Any, at_once: bool) -> None:
        self.board, self._squares = aligned(BOARD), aligned(network.sizes[-1])
        self._space = twin = Workspace(network)
        for shared in "frozen", "weights", "mirror":
            twin.layers[shared] = space.layers[shared]
        self._jobs = jobs.copy()
        self._job = job = self._jobs[0]
        job["layers"], job["gradient"] = address(twin.layers), address(twin.gradient)
        job["squares"], job["stale"] = address(self._squares), False
        job["cursor"] = job["group_start"] = job["training"] // 2
        self._arguments = *map(address, (jobs, self._jobs, self.board)), network.sizes[-1], at_once

    def advance(self) -> None:
        self._advance(*self._arguments)

    def gathered(self) -> Array:
        """The part of the gradient that has yet to join the first half's."""
        gradient, has_begun = self._space.gradient, self._job["cursor"] > self._job["group_start"]
        return gradient if has_begun else np.zeros_like(gradient)
