"""A run's next epoch, a sample at a time."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from ..engine.tracing import Tracer
from ..problems import Problem
from ..samples.table import Part
from ..studies.working import Situation
from ..text import counted, tr
from .run import Run
from .training import encoded


class Walk:
    def __init__(self, run: Run) -> None:
        self.run, self._samples = run, run.setup.samples
        self.count = self._samples.counts[Part.TRAINING]

    @cached_property
    def _tracer(self) -> Tracer:
        run, held = self.run, self._samples.counts[Part.VALIDATION]
        return Tracer(run.state, run.plan(False), *encoded(self._samples, run.encoding), held)

    def situation(self, place: int) -> Situation:
        turn, run = self._tracer.turn(place), self.run
        row = int(self._samples.rows(Part.TRAINING)[turn.sample])
        return Situation.of(turn, self._samples, row, run.encoding, run.settings)


def one_update(run: Run, row: int) -> Situation:
    """From the weights as they stand, with this sample as the last, or the only, of its group."""
    samples, plan = run.setup.samples, replace(run.plan(False), shuffle=False)
    if not 0 <= row < len(samples):
        cause = tr("There is no sample {number}: they run from 1 to {count}.")
        raise Problem(cause.format(number=row + 1, count=counted(len(samples))))
    if not samples.usable[row]:
        raise Problem(tr("Sample {number} has no target.").format(number=row + 1))
    training = samples.rows(Part.TRAINING)
    group = min(plan.group or len(training), len(training))
    first = int(np.searchsorted(training, row)) // group * group
    rows = np.roll(training, -first)
    rows = np.insert(rows[rows != row], group - 1, row)[: len(training)]
    inputs, targets = (
        run.encoding.encode_inputs(samples, rows),
        run.encoding.encode_targets(samples, rows),
    )
    turn = Tracer(run.state, plan, inputs, targets).turn(group - 1)
    return Situation(turn, samples, row, run.encoding, run.settings, None)
