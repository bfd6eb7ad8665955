"""The Train page: the network learning, live."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ...widgets.basic import column
from .error import ErrorView

if TYPE_CHECKING:
    from ...window import Window


class Page(QWidget):
    def __init__(self, window: "Window") -> None:
        document = window.document
        super().__init__()
        self.error = ErrorView(document)
        self.setLayout(column(self.error))
