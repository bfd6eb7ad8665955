"""The base of every widget that follows the document."""

import time
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .document import Document


class View(QWidget):
    """A widget that follows the document while it is on screen."""

    rest = 0.0  # seconds between refreshes during training, so that heavy views take turns
    _busy_until = 0.0

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.document = document
        self._seen: dict[str, tuple[Any, ...]] = {}
        self._next = 0.0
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
        document, now = self.document, time.monotonic()
        if (
            self.is_new("followed", document.setup, document.is_training)
            or not document.is_training
        ):
            self.refresh()
        elif now >= self._next and not (self.rest and now < View._busy_until):
            self._next = now + self.rest
            View._busy_until = now + 0.008 if self.rest else View._busy_until
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
