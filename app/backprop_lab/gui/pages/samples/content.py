"""The samples as the table's model. An empty row at the end takes a new sample."""

from typing import Any

from PySide6.QtCore import Qt

from ....problems import Problem
from ....samples import edits
from ....samples.table import Column, Kind, Role, Rows
from ....text import counted, later, tr
from ...document import Document
from ...theme import look
from ...widgets.table import Heading, Index, TableModel

ROLES = {Role.INPUT: later("input"), Role.TARGET: later("target"), Role.IGNORED: later("ignored")}
KINDS = {Kind.NUMBER: later("number"), Kind.CATEGORY: later("category")}


def heading_of(column: Column) -> Heading:
    notes = [tr(ROLES[column.role])]
    if column.kind is Kind.CATEGORY:
        notes.append(tr("class") if column.role is Role.TARGET else tr("category"))
    if 0 < column.missing < len(column.values):
        notes.append(tr("{count} missing").format(count=counted(column.missing)))
    colour = look.colours.accent if column.role is Role.TARGET else ""
    return Heading(column.name, " · ".join(notes), column.labels is not None, colour)


class SampleContent(TableModel):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self.samples = document, document.samples

    def follow(self) -> None:
        self.samples = self._document.samples
        self.reshape(len(self.samples) + 1, [heading_of(each) for each in self.samples.columns])

    def text(self, row: int, column: int) -> str:
        each = self.samples.columns[column]
        return each.written(each.values[row]) if row < len(self.samples) else ""

    def copied(self, rows: Rows, column: int) -> list[str]:
        real = rows[rows < len(self.samples)]
        return self.samples.columns[column].texts(real) + [""] * (len(rows) - len(real))

    def ink(self, row: int, column: int) -> str:
        is_ignored = self.samples.columns[column].role is Role.IGNORED
        return look.colours.faint if is_ignored else look.colours.text

    def row_title(self, row: int) -> str:
        return str(row + 1) if row < len(self.samples) else "+"

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        row, column = index.row(), index.column()
        if value != self.text(row, column):
            try:
                typed = edits.set_cells(self.samples, row, column, [[value]])
                self._document.change_samples(tr("Typing"), typed)
            except Problem as problem:
                self._document.say(str(problem), "bad")
                return False
        return True
