"""Training a run in short slices, so that it can be watched and stopped."""

import os
import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..engine.checkpoint import Stop, memory_shape
from ..engine.history import LAST_EPOCH
from ..engine.network import Array, count_parameters
from ..samples.encoding import Encoding
from ..samples.table import Part, SampleSet
from . import trail
from .run import Run

SLICE = 0.01  # seconds: short enough for STOP, long enough that the GIL is rarely wanted


def encoded(samples: SampleSet, encoding: Encoding) -> tuple[Array, Array]:
    """Inputs and targets of the training part, followed by those of the validation part."""
    rows = np.concatenate([samples.rows(Part.TRAINING), samples.rows(Part.VALIDATION)])
    return encoding.encode_inputs(samples, rows), encoding.encode_targets(samples, rows)


class Training:
    def __init__(
        self,
        run: Run,
        stop_rules: bool = True,
        keep_trail: bool = True,
        encode: Callable[[SampleSet, Encoding], tuple[Array, Array]] = encoded,
        cores: int = os.cpu_count() or 1,
    ) -> None:
        from ..engine.trainer import Trainer  # loads numba

        if not run.segments[-1].is_native:
            run = run.with_segment(run.setup)
        samples, size = run.setup.samples, count_parameters(run.state.network.sizes)
        self._trainer = Trainer(
            run.state,
            run.plan(stop_rules),
            *encode(samples, run.encoding),
            samples.counts[Part.VALIDATION],
            cores,
        )
        self._trainer.advance(0)  # compiles, outside the timed slices
        self._run, self._seconds = run, run.seconds
        self._slice = max(1, 1_000_000 // size)  # in samples
        used = [segment.setup.settings for segment in run.segments]
        rows = max(memory_shape(each.rule, run.state.network.sizes)[0] for each in used) * any(
            each.momentum or each.rule != "gradient" for each in used
        )
        self._trail, self._room = run.trail, trail.BUDGET // (8 * size * (1 + rows))
        self._next_mark = trail.next_mark(run.epoch, self._room) if keep_trail else LAST_EPOCH + 1

    @property
    def epoch(self) -> int:
        return self._trainer.epoch

    @property
    def stop(self) -> Stop | None:
        return self._trainer.stop

    def reached(self, epoch: int) -> bool:
        return self._trainer.measured and self.epoch >= epoch

    def advance(self, last_epoch: int = LAST_EPOCH) -> None:
        """Work for one slice, or until a stop rule holds or `last_epoch` is complete."""
        began = time.perf_counter()
        used = 0
        while used < self._slice:
            used += self._trainer.advance(self._slice - used, min(last_epoch, self._next_mark))
            epoch, stop = self.epoch, self.stop
            if epoch < self._next_mark or stop is Stop.DIVERGED:
                break
            mark = trail.Mark(epoch, *self._trainer.settled())
            self._trail = trail.extended(self._trail, mark, self._room)
            self._next_mark = trail.next_mark(epoch, self._room)
            if stop or epoch >= last_epoch:
                break
        seconds = time.perf_counter() - began
        self._seconds += seconds
        if used == self._slice:
            self._slice = max(1, int(used * min(2, SLICE / max(seconds, 1e-6))))

    def snapshot(self, stop: Stop | None = None) -> Run:
        """The run as of the last complete epoch. `stop` is the reason if no rule gives one."""
        run, stop, state = self._run, self.stop or stop, self._trainer.checkpoint()
        early = bool(run.settings.patience and state.best and state.best.epoch < state.epoch)
        best = early and stop in (Stop.VALIDATION, Stop.EPOCHS)
        run = replace(
            run,
            state=state,
            stop=stop,
            answers_with_best=best or (run.answers_with_best and state.epoch == run.epoch),
            seconds=self._seconds,
            trail=self._trail,
        )
        # Divergence puts earlier weights back, which no segment so far would arrive at.
        return run.with_segment(run.setup) if stop is Stop.DIVERGED else run


def train(run: Run, watch: Callable[[Training], bool] = lambda _: True) -> Run:
    """Train until a stop rule holds, or until `watch`, called between slices, returns False."""
    training = Training(run)
    while not training.stop and watch(training):
        training.advance()
    return training.snapshot(Stop.USER)
