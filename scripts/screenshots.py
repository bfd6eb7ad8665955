"""Draw the manual's pictures from the real window: python scripts/screenshots.py"""

import tempfile
from functools import partial

from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from backprop_lab.formats.tables import read_samples
from backprop_lab.gui.application import open_window
from backprop_lab.gui.sources.preview import Preview
from backprop_lab.gui.window import Window
from backprop_lab.lab.worker import FULL_PACE
from backprop_lab.locations import resource
from environment import ROOT


def settle(window: Window) -> None:
    loop, timer = QEventLoop(), QTimer(interval=400)
    timer.timeout.connect(lambda: window.document.is_settled and loop.quit())
    timer.start()
    loop.exec()


def shoot(window: Window, name: str, part: QWidget | None = None) -> None:
    settle(window)
    image = (part or window).grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    image.save(str(ROOT / "docs" / "images" / f"{name}.png"))


def main() -> None:
    window = open_window()
    window.files.may_discard = lambda: True
    window.resize(1200, 760)
    document = window.document
    document.worker.pace = FULL_PACE
    document.start()
    shoot(window, "train")

    window.sources.open_example("xor")
    steps = window.show_page("steps")
    settle(window)
    steps.walk.move("sample", 1)
    settle(window)
    steps.walk.go_to(7)
    shoot(window, "steps")

    window.show_page("train")
    window.sources.open_example("spirals")
    document.set_view("extras", frozenset({"surface"}))
    document.start()
    shoot(window, "spirals")

    window.sources.open_example("iris")
    window.show_page("results")
    document.start()
    shoot(window, "results")

    window.sources.open_example("moons")
    document.views["samples"] = "plane"
    window.show_page("samples")
    document.start()
    shoot(window, "painting")

    page = window.show_page("experiments")
    for example, kind, start in (
        ("forecast", "forecast", page.look_ahead),
        ("digits", "noise", page.flip),
    ):
        window.sources.open_example(example)
        document.set_view("experiment", kind)
        document.start()
        settle(window)
        start.click()
        shoot(window, kind)
    window.sources.open_example("xor")
    window.resize(1440, 800)  # so that the table stands beside its pictures
    document.set_view("experiment", "sweep")
    page.planner.add()
    page.planner.start.click()
    shoot(window, "grid")
    window.sources.open_example("iris")
    for axis in page.planner.axes[:]:
        page.planner.remove(axis)
    page.planner.add("hidden", "2, 8, 8-4")
    page.planner.add("activation", "sigmoid, tanh")
    page.planner.start.click()
    shoot(window, "choice")

    preview = Preview(window, "iris.csv", partial(read_samples, resource("examples", "iris.csv")))
    preview.show()
    shoot(window, "preview", preview)
    preview.close()
    document.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        main()
