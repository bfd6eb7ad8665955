"""During training there is more to redraw than a frame has time for, so the views take turns."""

import time
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from shiboken6 import isValid

FRAME = 16  # milliseconds
_SHARE = 0.004  # seconds of a frame after which no further view begins

_waiting: dict[QObject, Callable[[], object]] = {}


@cache
def _timer() -> QTimer:
    timer = QTimer(QCoreApplication.instance(), interval=FRAME, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(_draw_some)
    return timer


def in_turn(owner: QObject, redraw: Callable[[], object]) -> None:
    """An owner keeps its place in the queue, with its newest request."""
    _waiting[owner] = redraw
    if not _timer().isActive():
        _timer().start()


def is_drawing() -> bool:
    return bool(_waiting)


def _draw_some() -> None:
    end = time.perf_counter() + _SHARE
    while _waiting and time.perf_counter() < end:
        owner = next(iter(_waiting))
        redraw = _waiting.pop(owner)
        if isValid(owner):
            redraw()
            # Painting is most of the cost, so have it done now, where it is counted.
            for kind in QEvent.Type.MetaCall, QEvent.Type.UpdateRequest:
                QCoreApplication.sendPostedEvents(None, kind)
    if not _waiting:
        _timer().stop()
