"""Launching the window, and the interpreter settings that keep it smooth."""

import gc
import os
import signal
import sys
from functools import cache
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ..problems import Problem
from .window import Window


@cache
def application() -> QApplication:
    existing = QApplication.instance()
    result = existing if isinstance(existing, QApplication) else QApplication(["backprop-lab"])
    result.setOrganizationName("Backprop Lab")
    result.setApplicationName("Backprop Lab")
    _collect_garbage_on_this_thread(result)
    return result


def _collect_garbage_on_this_thread(owner: QApplication) -> None:
    """On any other, collection leaves Qt objects half destroyed, and their next signal crashes."""
    gc.disable()
    generations = cycle([0] * 49 + [2])
    timer = QTimer(owner, interval=200)
    timer.timeout.connect(lambda: gc.collect(next(generations)))
    timer.start()


def open_window(file: str | None = None) -> Window:
    sys.setswitchinterval(0.0002)  # so that neither window nor training waits long for the GIL
    application()
    window = Window()
    window.show()
    QApplication.processEvents()
    window.document.warm_up()
    # Numba's million objects would make each full collection a stutter.
    window.document.worker.prepare().add_done_callback(lambda _: gc.freeze())

    def begin() -> None:
        if not window.recovery.offer() and file:
            window.files.open_path(Path(file), asking=False)

    QTimer.singleShot(0, window, begin)
    return window


def run_window(file: str | None = None) -> int:
    window = open_window(file)

    def report(_: object, error: BaseException, __: object) -> None:
        if not isinstance(error, Problem):
            sys.__excepthook__(type(error), error, error.__traceback__)
        window.report(error)

    sys.excepthook = report
    signal.signal(signal.SIGINT, lambda *_: window.close())
    status = QApplication.exec()
    if not window.document.worker.is_ready:
        os._exit(status)  # compiling cannot be interrupted, and nothing waits for its result
    return status
