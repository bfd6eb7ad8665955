"""The error curve's card. Dragging along the curve rewinds the run."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from ....text import tr
from ...document import Document
from ...figures.error_curve import ErrorCurve
from ...view import View
from ...widgets.basic import button, column, toggle
from ...widgets.card import FigureCard
from .runs import RunList


class _Rewinding(ErrorCurve):
    takes_touch = True

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(tr("The arrow keys, Home and End rewind the run."))

    def touch(self, x: float, y: float, event: QMouseEvent) -> None:
        self.setFocus()
        self._document.rewind(self.epoch_at(x))

    def describe(self, x: float, y: float) -> str:
        text = super().describe(x, y)
        run = self._document.lab.run
        can_rewind = run and run.epoch and not self._document.is_rewound
        return text if not (text and can_rewind) else f"{text}\n{tr('Drag to rewind')}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        run, now, keys = self._document.lab.run, self._document.wanted_epoch, Qt.Key
        last = run.epoch if run else 0
        step = 1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else max(1, last // 100)
        epochs = {
            keys.Key_Left: now - step,
            keys.Key_Right: now + step,
            keys.Key_Home: 0,
            keys.Key_End: last,
        }
        if event.key() in epochs:
            self.pointer.hide()  # the rewound epoch has a line of its own
            self.readout.hide()
            self._document.rewind(max(0, epochs[keys(event.key())]))
        else:
            super().keyPressEvent(event)


class ErrorView(View):
    rest = 0.025

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.curve, views = _Rewinding(document), document.views
        self.log_error = toggle(tr("log E"), views.get("log_error", True), self._set_logs)
        self.log_epoch = toggle(tr("log epoch"), views.get("log_epoch", False), self._set_logs)
        self.runs = button(tr("Runs"), self._list_runs, "quiet")
        self.card = FigureCard(tr("Error"), self.curve, self.log_error, self.log_epoch)
        self.setLayout(column(self.card))
        self._set_logs()

    def _set_logs(self, _: bool = False) -> None:
        logs = {"log_epoch": self.log_epoch.isChecked(), "log_error": self.log_error.isChecked()}
        self.document.views.update(logs)
        self.curve.set_logs(*logs.values())

    def _list_runs(self) -> None:
        runs = RunList(self.document, self.runs)
        runs.open_at(QPoint(0, self.runs.height()), runs.list)

    def refresh(self) -> None:
        document, lab = self.document, self.document.lab
        if self.is_new("lab", lab):
            self.curve.show_runs(lab.run, tuple(run for run in lab.earlier if not run.hidden))
            self.curve.set_empty(not (lab.run or lab.earlier))
            self.runs.setEnabled(bool(lab.trained_runs))
        self.curve.show_moment(document.wanted_epoch if document.is_rewound else None)
