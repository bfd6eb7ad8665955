"""A lab: the setup, the run in hand, and earlier runs kept for comparison."""

from dataclasses import dataclass, replace

from ..problems import Problem
from .experiments import Experiment
from .run import Run
from .scene import Scene
from .setup import Setup


@dataclass(frozen=True, eq=False)
class Lab:
    setup: Setup
    run: Run | None = None  # None while `problem` keeps the setup from being trained
    earlier: tuple[Run, ...] = ()
    problem: Problem | None = None
    experiments: tuple[Experiment, ...] = ()
    scenes: tuple[Scene, ...] = ()  # they make it a lesson

    @classmethod
    def of(cls, setup: Setup) -> "Lab":
        return cls(setup).revised(setup)

    @property
    def trained_runs(self) -> tuple[Run, ...]:
        runs = (*self.earlier, self.run) if self.run and self.run.epoch else self.earlier
        return tuple(sorted(runs, key=lambda run: run.number))

    @property
    def _kept(self) -> tuple[Run, ...]:
        """The runs, once another is in hand."""
        return tuple(run.as_trained if run is self.run else run for run in self.trained_runs)

    def title_of(self, run: Run) -> str:
        """An earlier run is told from the one in hand, and that from the one before it."""
        is_in_hand = self.run is not None and run.number == self.run.number
        return run.title(
            self.earlier[-1] if is_in_hand and self.earlier else self.run, self.earlier
        )

    def ready_run(self) -> Run:
        if self.run is None:
            raise self.problem or Problem("")
        return self.run

    def _with(self, run: Run, earlier: tuple[Run, ...]) -> "Lab":
        return replace(self, setup=run.setup, run=run, earlier=earlier, problem=None)

    def revised(self, setup: Setup, restart: bool = False) -> "Lab":
        """Go on with the run under this setup if it can, and otherwise begin another."""
        run = self.run
        if run and run.epoch and not restart and run.can_continue(setup):
            return replace(self, setup=setup, run=run.continued(setup))
        earlier = self._kept
        try:
            return self._with(Run.begin(setup, earlier[-1].number + 1 if earlier else 1), earlier)
        except Problem as problem:
            return replace(self, setup=setup, run=None, earlier=earlier, problem=problem)

    def returned_to(self, number: int) -> "Lab":
        """Take up an earlier run again, with its samples and settings."""
        (run,) = (run for run in self.trained_runs if run.number == number)
        return self._with(run, tuple(other for other in self._kept if other.number != number))

    def branched(self, past: Run) -> "Lab":
        """Take up a rewound run under a new number. The whole of it stays among the earlier."""
        earlier = self._kept
        number = max(run.number for run in (*earlier, past)) + 1
        run = replace(past, number=number, name="", hidden=False, origin=(past.number, past.epoch))
        return self._with(run, earlier)

    def without_run(self, number: int) -> "Lab":
        """Deleting the run in hand starts its setup afresh."""
        if self.run and self.run.number == number:
            return replace(self, run=None).revised(self.setup)
        return replace(self, earlier=tuple(run for run in self.earlier if run.number != number))

    def with_run(self, run: Run) -> "Lab":
        """Put a run in the place of the one with its number."""
        if self.run and self.run.number == run.number:
            return replace(self, run=run)
        earlier = tuple(run if other.number == run.number else other for other in self.earlier)
        return replace(self, earlier=earlier)
