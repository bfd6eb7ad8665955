"""Draw the manual's pictures from the real window: python scripts/screenshots.py"""

import tempfile
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtGui import QImage

from backprop_lab.gui.application import open_window
from backprop_lab.gui.window import Window
from backprop_lab.lab.worker import FULL_PACE
from environment import ROOT


def settle(window: Window, more: Callable[[], object] = lambda: True) -> None:
    loop, timer = QEventLoop(), QTimer(interval=400)
    timer.timeout.connect(lambda: window.document.is_settled and more() and loop.quit())
    timer.start()
    loop.exec()


def shoot(window: Window, name: str) -> None:
    settle(window)
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    image.save(str(ROOT / "docs" / "images" / f"{name}.png"))


def main() -> None:
    window = open_window()
    window.resize(1200, 760)
    document = window.document
    document.worker.pace = FULL_PACE
    document.start()
    shoot(window, "train")
    document.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        main()
