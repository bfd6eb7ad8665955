"""Working out what a view shows, off the window's thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

_THREADS = ThreadPoolExecutor(3, "views")
_ALL: "WeakSet[Background]" = WeakSet()


class Background(QObject):
    """Does the newest request and skips those that it outdates. Results go to `take`."""

    def __init__(self, parent: QObject, take: Callable[[Any], object]) -> None:
        super().__init__(parent)
        self._take = take
        self._wanted: Callable[[], Any] | None = None
        self._future: Future[Any] | None = None
        self._began = self._rest_until = 0.0
        self._is_gentle = False
        self._timer = QTimer(self, interval=8)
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
            self._future, self._rest_until = None, now + max(0.02, 3 * (now - self._began - 0.01))
            self._take(future.result())
        if self._wanted and not self._future and not (self._is_gentle and now < self._rest_until):
            self._future, self._wanted, self._began = _THREADS.submit(self._wanted), None, now
        if not self.is_busy:
            self._timer.stop()
