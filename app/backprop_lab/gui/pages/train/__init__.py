"""The Train page: the network learning, live."""

from PySide6.QtWidgets import QWidget

from ...document import Document
from ...widgets.basic import column
from .error import ErrorView


class Page(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.error = ErrorView(document)
        self.setLayout(column(self.error))
