"""A field to type a value in, with the reason beneath it when the value is bad."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLineEdit

from ...problems import Problem
from ..theme import font, look, px
from .basic import label, restyle


class Entry(QLineEdit):
    """Hands its text to `take` when the user is done. `take` refuses it by raising a Problem."""

    def __init__(
        self, name: str, take: Callable[[str], object], reason: QLabel | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.reason = reason or reason_label()
        self.is_bad = False
        self._take, self._shown, self._note = take, "", ""
        self.editingFinished.connect(self.commit)

    def show_text(self, text: str, note: str = "") -> None:
        """`note` stands faintly at the right. What the user is typing stays, unless outdated."""
        if text != self._shown or not (self.isModified() or self.is_bad):
            if text != self.text():
                self.setText(text)
            self._mark("")
        self._shown, self._note = text, note
        self.update()

    def commit(self) -> None:
        if not self.isModified():
            return
        self.setModified(False)
        try:
            self._mark("")
            self._take(self.text())
        except Problem as problem:
            self._mark(problem.cause)

    def _mark(self, reason: str) -> None:
        if reason or self.is_bad:
            self.is_bad = bool(reason)
            restyle(self, "bad", self.is_bad)
            self.setAccessibleDescription(reason)
            self.reason.setText(reason)
            self.reason.setVisible(self.is_bad)

    def event(self, event: QEvent) -> bool:
        # With nothing typed here, Undo and Redo belong to the lab.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if (event.matches(keys.Undo) or event.matches(keys.Redo)) and not self.isModified():
                return False
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._note or self.hasFocus() or self.is_bad:
            return
        with QPainter(self) as painter:
            painter.setFont(font(10))
            painter.setPen(QColor(look.colours.faint))
            taken = self.fontMetrics().horizontalAdvance(self.text()) + px(20)
            if taken + painter.fontMetrics().horizontalAdvance(self._note) < self.width():
                place = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(self.rect().adjusted(0, 0, -px(7), 0), place, self._note)


def reason_label() -> QLabel:
    reason = label(role="reason", wrap=True)
    reason.hide()
    return reason
