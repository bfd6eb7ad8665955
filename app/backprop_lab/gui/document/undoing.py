"""An undo stack of edits that are their own inverses."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtGui import QUndoCommand, QUndoStack

from ...text import tr


def _quoted(text: str) -> str:
    """As it follows "Undo" in the menu."""
    return tr("“{text}”").format(text=text)


class Swap(QUndoCommand):
    """An edit that has been made already."""

    def __init__(self, text: str, swap: Callable[[], None]) -> None:
        super().__init__(_quoted(text))
        self._swap, self._is_new = swap, True

    def undo(self) -> None:
        self._swap()

    def redo(self) -> None:
        if not self._is_new:
            self.undo()
        self._is_new = False


@contextmanager
def together(stack: QUndoStack, text: str) -> Iterator[None]:
    """The edits made within are undone as one."""
    stack.beginMacro(_quoted(text))
    try:
        yield
    finally:
        stack.endMacro()
