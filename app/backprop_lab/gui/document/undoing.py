"""An undo stack of edits that are their own inverses."""

from collections.abc import Callable

from PySide6.QtGui import QUndoCommand


class Swap(QUndoCommand):
    """An edit that has been made already."""

    def __init__(self, text: str, swap: Callable[[], None]) -> None:
        super().__init__(text)
        self._swap, self._is_new = swap, True

    def undo(self) -> None:
        self._swap()

    def redo(self) -> None:
        if not self._is_new:
            self.undo()
        self._is_new = False
