"""A run's results, worked out off the window's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject

from ...lab.run import Run
from ...studies.results import Results, results
from ..background import Background


@dataclass(frozen=True)
class Scored:
    run: Run
    results: Results


def _scored(run: Run) -> Scored:
    found = results(run.model, run.setup.samples)
    _ = found.scores, found.asked  # both are lazy, and the window's thread must not pay for them
    return Scored(run, found)


class Scoring:
    def __init__(self, owner: QObject, arrived: Callable[[], object]) -> None:
        self._latest: Scored | None = None
        self._arrived = arrived
        self._working = Background(owner, self._take)

    def request(self, run: Run, gently: bool) -> None:
        if not (self._latest and self._latest.run is run):
            self._working.request(partial(_scored, run), gently)

    def of(self, run: Run) -> Scored | None:
        """The latest, if they are of this network and these samples, at whatever epoch."""
        if self._latest and self._latest.run.segments[0] is run.segments[0]:
            return self._latest if self._latest.run.setup.samples is run.setup.samples else None
        return None

    def _take(self, scored: Scored) -> None:
        self._latest = scored
        self._arrived()
