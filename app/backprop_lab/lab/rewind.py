"""A run as it was at an earlier epoch, by training again from the nearest stored weights."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from ..engine.checkpoint import Checkpoint
from ..problems import Cancelled
from .run import Run, Segment
from .training import Training, encoded

_encoded = lru_cache(maxsize=2)(encoded)  # dragging along the curve asks many times a second


def can_replay(run: Run, epoch: int) -> bool:
    """Whether training that epoch again here gives the same bits. If not, `rewound` snaps."""
    return _segments(run, epoch)[-1].is_native


def rewound(run: Run, epoch: int, go_on: Callable[[], bool] = lambda: True) -> Run:
    """The run at `epoch`, with any change that was made there. `go_on` can cancel it."""
    epoch = max(0, min(epoch, run.epoch))
    if not can_replay(run, epoch):
        stored = [mark.epoch for mark in run.path()] + [each.start.epoch for each in run.segments]
        epoch = min(stored, key=lambda each: abs(each - epoch))
    if epoch == run.epoch:
        return replace(run, stop=None, answers_with_best=False)

    segments = _segments(run, epoch)
    samples = segments[-1].setup.samples
    past = replace(
        run,
        encoding=run.encoding if samples is run.setup.samples else run.encoding.renamed(samples),
        segments=segments,
        trail=tuple(mark for mark in run.trail if mark.epoch <= epoch),
        stop=None,
        answers_with_best=False,
        before_change=None,
        seconds=run.seconds * epoch / run.epoch,
    )
    start = replace(past, state=_nearest(past))
    training = Training(start, False, keep_trail=False, encode=_encoded)
    while not (training.reached(epoch) or training.stop):
        if not go_on():
            raise Cancelled
        training.advance(epoch)

    # The replay saw only its own stretch, so it cannot tell which epochs were the best.
    lowest, best = (
        kept if kept and kept.epoch <= epoch else None
        for kept in (run.state.lowest, run.state.best)
    )
    since, patience = run.state.waiting_since, past.settings.patience
    if since > epoch:  # the wait began anew later on, with a better epoch or an early stop
        since = epoch - (epoch - best.epoch) % patience if best and patience else epoch
    state = replace(training.snapshot().state, lowest=lowest, best=best, waiting_since=since)
    return replace(past, state=state)


def _segments(run: Run, epoch: int) -> tuple[Segment, ...]:
    return (run.segments[0], *(each for each in run.segments[1:] if each.start.epoch <= epoch))


def _nearest(run: Run) -> Checkpoint:
    """The last segment's start, or the last mark after it, with the history up to there."""
    start = run.segments[-1].start
    if run.trail and (mark := run.trail[-1]).epoch > start.epoch:
        network = start.network.with_parameters(mark.parameters)
        start = Checkpoint(network, mark.epoch, math.nan, mark.moves)
    return replace(
        start,
        history=run.state.history.until(start.epoch),
        validation_history=run.state.validation_history.until(start.epoch),
    )
