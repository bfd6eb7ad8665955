"""Launching the window, and the interpreter settings that keep it smooth."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ..problems import Problem
from .window import Window


def application() -> QApplication:
    existing = QApplication.instance()
    result = existing if isinstance(existing, QApplication) else QApplication(["backprop-lab"])
    result.setOrganizationName("Backprop Lab")
    result.setApplicationName("Backprop Lab")
    return result


class _Collector(QTimer):
    """Collects garbage on the window's thread: on any other, it could destroy Qt objects."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, interval=200)
        self._document, self._ticks, self._is_frozen = window.document, 0, False
        gc.disable()
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        self._ticks += 1
        if self._is_frozen:
            gc.collect(2 if self._ticks % 50 == 0 else 0)
        elif self._document.worker.is_ready:
            gc.freeze()  # numba's million objects would make each full collection a stutter
            self._is_frozen = True


def open_window(file: str | None = None) -> Window:
    sys.setswitchinterval(0.0002)  # so that neither window nor training waits long for the GIL
    application()
    window = Window()
    _Collector(window)
    window.show()
    QApplication.processEvents()
    window.document.warm_up()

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
