"""The base of every widget that follows the document."""

import time
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .document import Document
from .frames import in_turn


class View(QWidget):
    """A widget that follows the document while it is on screen."""

    rest = 0.0  # for a heavy view, the least seconds between refreshes during training

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.document = document
        self._seen: dict[str, tuple[Any, ...]] = {}
        self._next, self._is_owed = 0.0, False
        document.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def is_new(self, key: str, *things: Any) -> bool:
        """Whether any of these is another object than at the last call with this key."""
        seen, self._seen[key] = self._seen.get(key), things
        return seen is None or any(a is not b for a, b in zip(seen, things, strict=True))

    def _follow(self) -> None:
        if not self.isVisible():
            return
        document = self.document
        is_other = self.is_new("followed", document.setup)
        has_stopped = self.is_new("training", document.is_training) and not document.is_training
        if is_other or not (self.rest and (document.is_training or has_stopped)):
            self.refresh()
        elif has_stopped or time.monotonic() >= self._next:  # so that STOP itself shows at once
            in_turn(self, self._take_turn)
        elif (
            not self._is_owed
        ):  # at a slow pace, no further change would come to bring it up to date
            self._is_owed = True
            QTimer.singleShot(round(1000 * self.rest), self, self._catch_up)

    def _catch_up(self) -> None:
        if self._is_owed:
            in_turn(self, self._take_turn)

    def _take_turn(self) -> None:
        self._next, self._is_owed = time.monotonic() + self.rest, False
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
