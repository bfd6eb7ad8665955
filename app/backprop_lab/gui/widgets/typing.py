"""A table to type into as in a spreadsheet."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from .basic import restyle
from .table import Table

_HINTS = QAbstractItemDelegate.EndEditHint


class TypingTable(Table):
    """Tab goes right and wraps. Enter goes down, to where this row's typing began."""

    _row_start: int | None = None

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        is_refused, self.content.is_refused = self.content.is_refused, False
        if is_refused and hint is not _HINTS.RevertModelCache and editor.hasFocus():
            restyle(editor, "bad", True)  # it stays open until mended, or left with Esc
            return
        super().closeEditor(editor, _HINTS.NoHint)
        row, column = self.currentIndex().row(), self.currentIndex().column()
        if hint is _HINTS.EditNextItem:
            start = column if self._row_start is None else self._row_start
            wraps = not self.content.is_editable(row, column + 1)
            self.go_to(row + wraps, 0 if wraps else column + 1)
            self._row_start = None if wraps else start
        elif hint is _HINTS.EditPreviousItem:
            self.go_to(row, column - 1)
        elif hint is _HINTS.SubmitModelCache:
            self.go_to(row + 1, column if self._row_start is None else self._row_start)
        elif hint is _HINTS.RevertModelCache:
            self.content.refused.emit("")

    def currentChanged(self, current: Any, previous: Any) -> None:
        self._row_start = None
        super().currentChanged(current, previous)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.state() is not Table.State.EditingState:
            self.edit(self.currentIndex())
