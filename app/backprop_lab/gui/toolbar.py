"""Start, STOP and their kin, the pace, and the running figures."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSlider

from ..lab.worker import FULL_PACE, SLOWEST
from ..text import counted, rounded, tr
from .commands import TrainingCommands
from .document import Document
from .theme import digits, icon, look, px
from .view import View
from .widgets.basic import button, column, label, row, tip


def _button(action: QAction, picture: str, role: str) -> QPushButton:
    result = button(action.iconText(), action.trigger, role, picture)
    if role:
        result.setIcon(icon(picture, look.colours.on_accent))
    result.setAccessibleName(action.iconText())
    keys = action.shortcut().toString()
    result.setToolTip(tip(action.statusTip() + (f" ({keys})" if keys else "")))
    return result


def _figure(name: str, widest: str) -> QLabel:
    figure = label(role="figure")
    figure.setFont(digits(18, bold=True))
    figure.setAccessibleName(name)
    figure.setFixedWidth(QFontMetrics(figure.font()).horizontalAdvance(widest) + px(4))
    return figure


def _steady(error: float) -> str:
    """With its trailing zeros, so that the digits hold still."""
    return f"{error:#.4g}" if 1e-4 <= error < 999 else rounded(error)


class Toolbar(View):
    def __init__(self, document: Document, commands: TrainingCommands) -> None:
        super().__init__(document)
        self.setObjectName("toolbar")
        self._buttons = {
            action: _button(action, picture, role)
            for action, picture, role in (
                (commands.start, "start", "main"),
                (commands.stop, "stop", "stop"),
                (commands.one_epoch, "next", ""),
                (commands.restart, "restart", ""),
                (commands.new_weights, "dice", ""),
            )
        }
        self.start, self.stop, *self._lesser = self._buttons.values()
        self.pace = QSlider(Qt.Orientation.Horizontal)
        self.pace.setRange(SLOWEST, FULL_PACE)
        self.pace.setValue(document.worker.pace)
        self.pace.setSingleStep(5)
        self.pace.setMinimumWidth(px(70))
        self.pace.setMaximumWidth(px(170))
        self.pace.setAccessibleName(tr("Pace"))
        self.pace.setToolTip(tr("From one epoch a second to full speed. The result is the same."))
        self.pace.valueChanged.connect(self._set_pace)
        self._pace_name = label(role="small")
        self.epoch, self.error = _figure(tr("Epoch"), "000,000,000"), _figure("E", "0.00000000")
        layout = row(self.start, self.stop, *self._lesser)
        layout.addSpacing(px(8))
        layout.addLayout(column(self._pace_name, self.pace, gap=0), 3)
        layout.addStretch(1)
        layout.addLayout(column(label(tr("Epoch"), "small"), self.epoch, gap=0))
        layout.addLayout(column(label(tr("Error E"), "small"), self.error, gap=0))
        layout.setContentsMargins(px(14), px(4), px(10), px(8))
        self.setLayout(layout)
        self._set_pace(self.pace.value())

    def _set_pace(self, pace: int) -> None:
        self.document.worker.pace = pace
        self._pace_name.setText(tr("Full speed") if pace == FULL_PACE else tr("Pace"))

    def _enable(self) -> None:
        """A button that is disabled hands its focus to Start or STOP, never to New weights."""
        for action, each in self._buttons.items():
            if action.isEnabled():
                each.setEnabled(True)
        for action, each in self._buttons.items():
            if each.hasFocus() and not action.isEnabled():
                (self.stop if self.document.is_training else self.start).setFocus()
            each.setEnabled(action.isEnabled())

    def refresh(self) -> None:
        self._enable()
        run = self.document.shown
        epoch = run.epoch if run else 0
        self.epoch.setText(counted(epoch) if epoch < 10**9 else rounded(epoch, 5))
        self.error.setText("–" if not run or math.isnan(run.error) else _steady(run.error))
        views = self.document.views
        is_asked = bool(views.get("practice") and views.get("page") == "steps")
        self.error.setToolTip(tr("Practice hides E, since you will work it out.") * is_asked)
        if is_asked:
            self.error.setText("?")

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where it is narrow, the lesser buttons keep only their pictures."""
        for each in self._lesser:
            each.setText(each.accessibleName())
        if super().minimumSizeHint().width() > self.width():
            for each in self._lesser:
                each.setText("")
