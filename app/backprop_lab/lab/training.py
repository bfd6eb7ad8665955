"""Training a run in short slices, so that it can be watched and stopped."""

import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..engine.checkpoint import Stop
from ..engine.history import LAST_EPOCH
from ..engine.network import count_parameters
from ..samples.table import Part
from .run import Run

SLICE = 0.01  # seconds: short enough for STOP, long enough that the GIL is rarely wanted


class Training:
    def __init__(self, run: Run, stop_rules: bool = True) -> None:
        from ..engine.trainer import Trainer  # loads numba

        samples, encoding = run.setup.samples, run.encoding
        rows = np.concatenate([samples.rows(Part.TRAINING), samples.rows(Part.VALIDATION)])
        self._trainer = Trainer(
            run.state,
            run.plan(stop_rules),
            encoding.encode_inputs(samples, rows),
            encoding.encode_targets(samples, rows),
            samples.counts[Part.VALIDATION],
        )
        self._trainer.advance(0)  # compiles, outside the timed slices
        self._run, self._seconds = run, run.seconds
        self._slice = max(1, 1_000_000 // count_parameters(run.state.network.sizes))  # in samples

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
        used = self._trainer.advance(self._slice, last_epoch)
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
        )
        # Divergence puts earlier weights back, which no segment so far would arrive at.
        return run.with_segment(run.setup) if stop is Stop.DIVERGED else run


def train(run: Run, watch: Callable[[Training], bool] = lambda _: True) -> Run:
    """Train until a stop rule holds, or until `watch`, called between slices, returns False."""
    training = Training(run)
    while not training.stop and watch(training):
        training.advance()
    return training.snapshot(Stop.USER)
