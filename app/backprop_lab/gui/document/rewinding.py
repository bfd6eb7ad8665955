"""The earlier epoch that the views show in place of the run's last."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject

from ...lab.rewind import rewound
from ...lab.run import Run
from ...problems import Cancelled
from ..background import Background


class Rewinding:
    def __init__(self, owner: QObject, arrived: Callable[[], object]) -> None:
        self.past: Run | None = None  # it lags behind `wanted` while a replay is on its way
        self.wanted: int | None = None
        self._run: Run | None = None
        self._arrived = arrived
        self._replaying = Background(owner, self._take)

    def go_to(self, run: Run, epoch: int) -> None:
        self._run, self.wanted = run, epoch
        self._replaying.request(partial(self._replay, run, epoch))

    def end(self) -> None:
        self._run = self.past = self.wanted = None

    def _replay(self, run: Run, epoch: int) -> Run | None:
        """On a thread. A short replay is finished even if outdated, so that dragging looks live."""
        patience = time.monotonic() + 0.1
        with suppress(Cancelled):
            return rewound(run, epoch, lambda: self.wanted == epoch or time.monotonic() < patience)
        return None

    def _take(self, past: Run | None) -> None:
        if past and self._run and past.segments[0] is self._run.segments[0]:
            self.past = past
            self._arrived()
