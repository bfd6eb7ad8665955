"""The Train menu's commands, which the toolbar shares."""

import secrets
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QMenu, QWidget

from ..lab.worker import Task
from ..text import tr
from .document import Document
from .widgets.basic import add_action
from .widgets.entry import Entry


def finish_typing(window: QWidget) -> None:
    """A key such as F5 or Ctrl+S leaves the focus where it is, so nothing else would."""
    if (typing := QApplication.focusWidget() or window.focusWidget()) and typing.inherits(
        "QLineEdit"
    ):
        if isinstance(typing, Entry):
            typing.commit()
        elif (area := typing.parent()) and isinstance(table := area.parent(), QAbstractItemView):
            table.setFocus()  # which closes the cell's editor


class TrainingCommands(QObject):
    def __init__(self, document: Document, menu: QMenu, window: QWidget) -> None:
        super().__init__(menu)
        self._document, self._window = document, window

        def add(text: str, act: Callable[[], object], key: str, help: str) -> QAction:
            action = add_action(menu, text, act, [key])
            action.setStatusTip(help)
            return action

        self.start = add(tr("Start"), self._start, "F5", tr("Train, or go on training"))
        self.stop = add(tr("STOP"), document.stop, "Esc", tr("Stop; Start goes on from here"))
        self.one_epoch = add(
            tr("One epoch"), self._one_epoch, "F6", tr("Take every training sample once")
        )
        menu.addSeparator()
        self.restart = add(
            tr("Restart"), self._restart, "F7", tr("Go back to the same first weights")
        )
        self.new_weights = add(
            tr("New weights"), self._new_weights, "F8", tr("Draw other first weights")
        )
        document.changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        is_training, run = self._document.is_training, self._document.lab.run
        has_samples = len(self._document.samples) > 0  # with any, Start tells what else is missing
        self.start.setEnabled(has_samples and not is_training)
        self.one_epoch.setEnabled(has_samples and self._document.worker.task is not Task.TRAIN)
        self.stop.setEnabled(self._document.can_stop)
        self.restart.setEnabled(bool(run and run.epoch))
        self.new_weights.setEnabled(run is not None)

    def _start(self, task: Task = Task.TRAIN) -> None:
        finish_typing(self._window)
        fields = self._window.findChildren(Entry, "setting")
        if bad := next((field for field in fields if field.is_bad), None):
            bad.setFocus()
            self._document.say(bad.reason.text(), "bad")
        else:
            self._document.start(task)

    def _one_epoch(self) -> None:
        if not self._document.is_training:
            self._start(Task.ONE_EPOCH)

    def _restart(self) -> None:
        finish_typing(self._window)
        self._document.revise(tr("Restart"), self._document.setup, restart=True)

    def _new_weights(self) -> None:
        finish_typing(self._window)
        setup = self._document.setup
        seed = (setup.settings.seed + secrets.randbelow(9999)) % 10_000 + 1
        self._document.revise(tr("New weights"), setup.with_settings(seed=seed))
