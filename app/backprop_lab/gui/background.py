"""Working out what a view shows, off the window's thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

from .frames import in_turn

# One thread for work of a moment and one for the rest: more would only fight over the GIL.
_QUICK, _SLOW = ThreadPoolExecutor(1, "views"), ThreadPoolExecutor(1, "slow views")
_ALL: "WeakSet[Background]" = WeakSet()


class Background(QObject):
    """Does the newest request and skips those that it outdates. Results go to `take`."""

    def __init__(self, parent: QObject, take: Callable[[Any], object], slow: bool = False) -> None:
        super().__init__(parent)
        self._take, self._thread = take, _SLOW if slow else _QUICK
        self._wanted: Callable[[], Any] | None = None
        self._future: Future[Any] | None = None
        self._rest_until = 0.0
        self._is_gentle = False
        self._timer = QTimer(self, interval=4)
        self._timer.timeout.connect(self._look)
        _ALL.add(self)

    @staticmethod
    def any_busy() -> bool:
        return any(each.is_busy for each in _ALL if isValid(each))

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted or self._future)

    def request(self, work: Callable[[], Any], gently: bool = False) -> None:
        """`gently` rests between requests, which leaves the processor to training."""
        self._wanted, self._is_gentle = work, gently
        if not self._timer.isActive():
            self._timer.start()
            self._look()

    def _look(self) -> None:
        future, now = self._future, time.monotonic()
        if future and future.done():
            if self._is_gentle:
                in_turn(self, self._finish)
            else:
                self._finish()
        elif self._wanted and not future and not (self._is_gentle and now < self._rest_until):
            self._future = self._thread.submit(_timed, self._wanted)
            self._wanted = None
        if not self.is_busy:
            self._timer.stop()

    def _finish(self) -> None:
        future = self._future
        if future and future.done():
            self._future = None
            result, seconds = future.result()
            # Light work keeps its view lively; heavy work takes a twenty-fifth of a core.
            self._rest_until = time.monotonic() + seconds * min(8 + 800 * seconds, 24)
            self._take(result)


def _timed(work: Callable[[], Any]) -> tuple[Any, float]:
    began = time.thread_time()
    return work(), time.thread_time() - began
