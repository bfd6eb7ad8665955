"""Every number of one sample's turn in an epoch, read from the trainer's own memory."""

from dataclasses import dataclass, replace

import numpy as np

from .checkpoint import Checkpoint, Plan
from .network import Array, Network


@dataclass(frozen=True, eq=False)
class Pass:
    """One sample forward and back. Each list has an array a layer; `outputs` begins with x."""

    sums: list[Array]
    outputs: list[Array]
    errors: list[Array]  # γ
    deltas: list[Array]  # δ
    targets: Array
    gradient: Array  # in the order of `Network.parameters()`
    error: float


def one_pass(network: Network, inputs: Array, targets: Array) -> Pass:
    from .trainer import Trainer  # loads numba

    trainer = Trainer(Checkpoint(network), Plan(group=None), inputs[None], targets[None])
    trainer.advance(last_epoch=0)
    sums, outputs, errors, deltas = map(trainer.last_row, ("sums", "outputs", "errors", "deltas"))
    error = trainer.last_error
    return Pass(sums, [inputs, *outputs], errors, deltas, targets, trainer.total_gradient(), error)


@dataclass(frozen=True, eq=False)
class Turn:
    plan: Plan
    epoch: int  # the one being trained, from 1
    place: int  # in the epoch's order
    count: int  # of training samples
    sample: int  # its row in the inputs
    network: Network  # before
    sample_pass: Pass
    group: int  # the samples that this update has gathered, this one included
    totals: tuple[Array, Array]  # their gradient, before and after this one joins it
    moves: tuple[Array | None, Array | None]  # what the rule remembers, before and after
    updated: Network | None  # None where the update waits for more samples
    error_after: float  # this sample's
    closed: Checkpoint | None  # after the epoch's last sample

    @property
    def is_grouped(self) -> bool:
        return self.plan.group != 1 and self.count > 1


class Tracer:
    """Walks one epoch of the very trainer that training uses, a sample at a time."""

    def __init__(
        self, start: Checkpoint, plan: Plan, inputs: Array, targets: Array, validation: int = 0
    ) -> None:
        self._task = start, plan, inputs, targets, validation
        self.count = len(inputs) - validation
        self._group = min(plan.group or self.count, self.count)
        self._begin()

    def _begin(self) -> None:
        from .trainer import Trainer  # loads numba

        self._trainer, self._place = Trainer(*self._task), 0
        if not self._task[1].is_batch(
            self.count
        ):  # a batch's gradient is gathered while E is measured
            self._trainer.advance(last_epoch=self._task[0].epoch)

    def turn(self, place: int) -> Turn:
        if place < self._place:
            self._begin()
        (start, plan, inputs, targets, _), trainer = self._task, self._trainer
        trainer.advance(place - self._place)
        (parameters, moves), gathered = trainer.moving(), place % self._group
        before = trainer.total_gradient() if gathered else np.zeros(len(parameters))
        trainer.advance(1)
        self._place, sample = place + 1, trainer.sample_at(place)
        network = start.network.with_parameters(parameters)
        sample_pass = one_pass(network, inputs[sample], targets[sample])
        total = trainer.total_gradient() if self._group > 1 else sample_pass.gradient
        closed = None
        if self._place == self.count:
            while trainer.epoch == start.epoch and trainer.advance(last_epoch=start.epoch + 1):
                pass
            closed = replace(trainer.checkpoint(), error=trainer.last_error)
        updated, error_after = None, sample_pass.error
        if closed or gathered + 1 == self._group:
            updated = network.with_parameters(trainer.moving()[0])
            error_after = one_pass(updated, inputs[sample], targets[sample]).error
        return Turn(
            *(plan, start.epoch + 1, place, self.count, sample, network, sample_pass),
            *(gathered + 1, (before, total), (moves, trainer.moving()[1])),
            *(updated, error_after, closed),
        )
