"""Reversible edits. `swap` gives the lab on the edit's other side, so it both undoes and redoes."""

from dataclasses import replace
from typing import Protocol

from ..samples.difference import Difference
from .lab import Lab


class Edit(Protocol):
    def swap(self, lab: Lab) -> Lab: ...


class Replacement:
    """Another lab altogether took the place of this one."""

    def __init__(self, before: Lab) -> None:
        self._other = before

    def swap(self, lab: Lab) -> Lab:
        other, self._other = self._other, lab
        return other


class Revision:
    """A change to the setup. Undoing it keeps whatever has been trained since."""

    def __init__(self, before: Lab, after: Lab) -> None:
        self._remember(before, after)

    def _remember(self, there: Lab, here: Lab) -> None:
        have, wanted = here.setup.samples, there.setup.samples
        self._difference = None if have is wanted else Difference(have, wanted)
        self._setup = replace(there.setup, samples=wanted.take([]))
        run = there.run
        self._same_run = bool(run and here.run and run.number == here.run.number)
        self._was_changed = bool(run and run.as_trained is not run)
        self._trained = run.number if run and run.epoch else None

    def swap(self, lab: Lab) -> Lab:
        samples = lab.setup.samples
        samples = self._difference.apply(samples) if self._difference else samples
        setup = replace(self._setup, samples=samples)
        if self._same_run or self._trained is None:
            other = lab.revised(setup, restart=not self._same_run)
        else:
            other = lab.returned_to(self._trained)
            other = other.revised(setup) if self._was_changed else other
        self._remember(lab, other)
        return other
