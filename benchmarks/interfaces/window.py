"""Through the window: from the command until every view has caught up."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from backprop_lab.formats.documents import PAPERS
from backprop_lab.formats.exports import EXPORTS
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.gui.application import open_window
from backprop_lab.gui.reporting import dialogs
from backprop_lab.gui.workspace import PAGES
from backprop_lab.lab.experiments.design import Design
from backprop_lab.lab.lab import Lab
from backprop_lab.lab.setup import Setup
from backprop_lab.lab.worker import FULL_PACE

from .task import PLAIN, VARIANTS, Features, Task


class Desk:
    """Someone at the window, who accepts every dialog at once."""

    def __init__(self, folder: Path) -> None:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
        self.window = open_window()
        self.document = self.window.document
        self.document.worker.pace = FULL_PACE
        self._paths: list[Path] = []
        self._moments: list[float] = []
        self._timer = QTimer(self.window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._settle()

    def close(self) -> None:
        self.document.is_modified = False
        self.window.close()

    def _look(self) -> None:
        self._moments.append(time.perf_counter())
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self._paths.pop(0)))
        if isinstance(dialog, QDialog) and type(dialog).__name__ != "_Waiting":
            dialog.accept()

    def _settle(self) -> None:
        loop = QEventLoop()
        self._timer.timeout.connect(loop.quit)
        loop.exec()
        while not self.document.is_settled:
            loop.exec()

    def longest_pause(self, work: Callable[[], object]) -> float:
        """For which the window could not have answered."""
        self._moments = moments = [time.perf_counter()]
        work()
        return max(after - before for before, after in pairwise(moments))

    def _does(self, act: Callable[[], object], *paths: Callable[[], Path]) -> Callable[[], None]:
        def work() -> None:
            self._paths = [path() for path in paths]
            self.document.is_modified = False
            act()
            self._settle()

        return work

    def _train(self, task: Task, settings: Mapping[str, Any]) -> None:
        self.document.load(Lab.of(Setup.of(task.samples, settings)), None)
        self.document.start()

    def features(self, task: Task) -> Features:
        window, document, files, does = self.window, self.document, self.window.files, self._does
        window.show_page("train")
        for name, settings in VARIANTS.items():
            yield name, does(partial(self._train, task, settings))
        for ending, path in task.files.items():
            yield f"Read .{ending}", does(partial(files.open_path, path))
        for page in reversed(PAGES):
            window.show_page(page)
            name = "Open a lab" + f" on {PAGES[page]}" * (page != "train")
            yield name, does(partial(files.open_path, task.lab))
        does(lambda: document.load(read_lab(task.lab), None))()
        yield from self._saving(task)
        yield from self._looking(task)
        design = Design(Setup.of(task.samples, PLAIN), (), 1, 10)
        window.show_page("experiments")
        yield "Sweep 10 folds", does(partial(window.sweeping.start, design))
        yield from self._studying(task)

    def _studying(self, task: Task) -> Features:
        def turn_to(lab: Path, experiment: str) -> Any:
            self.document.load(read_lab(lab), None)
            page = self.window.show_page("experiments")
            self.document.set_view("experiment", experiment)
            self._settle()
            return page

        page = turn_to(task.series, "forecast")
        page.count.setText("1000")
        yield "Forecast 1,000 values", self._does(page.look_ahead.click)
        yield "Flip bits", self._does(turn_to(task.bits, "noise").flip.click)

    def _saving(self, task: Task) -> Features:
        window, files, does = self.window, self.window.files, self._does
        commands = {
            "Write": (files.save_samples, task.files),
            "Export": (partial(dialogs.save_network, window, self.document), EXPORTS),
            "Report": (partial(dialogs.save_report, window, self.document), PAPERS),
        }
        for name, (act, endings) in commands.items():
            for ending in endings:
                yield f"{name} .{ending}", does(act, partial(task.out, ending))
        worksheets = partial(dialogs.save_worksheets, window, self.document)
        yield "10 worksheets", does(worksheets, partial(task.out, "docx"))
        yield "Predict", does(files.predict, lambda: task.files["csv"], partial(task.out, "csv"))
        yield "Save a lab", does(files.save_as, partial(task.out, "bplab"))

    def _looking(self, task: Task) -> Features:
        window, document, does = self.window, self.document, self._does
        yield "Rewind", does(partial(document.rewind, 199))
        document.rewind(200)

        turns = count()

        def survey() -> None:
            document.views["extras"] = frozenset({"surface"})
            document.set_view("surface", (-1, next(turns) % 2))  # another choice asks afresh

        yield "Error surface", does(survey)
        document.set_view("extras", frozenset())

        def step() -> None:
            document.views |= {"page": "steps", "step": (document.shown, task.count // 3, 0)}
            window.build_workspace()

        yield "Step to a sample", does(step)
