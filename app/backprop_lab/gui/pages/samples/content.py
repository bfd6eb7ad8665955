"""The samples as a model to type into. An empty row at the end takes a new sample."""

from typing import Any

from PySide6.QtCore import Qt

from ....problems import Problem
from ....samples import edits
from ....samples.parts import PART_NAMES
from ....samples.table import Rows
from ....text import tr
from ...document import Document
from ...sample_content import SampleContent
from ...theme import look
from ...widgets.table import Heading, Index


class TypedContent(SampleContent):
    """Where the set is split, a last column shows each sample's part."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.is_refused = False  # the last text typed

    def follow(self) -> None:
        samples = self._document.samples
        self.show_samples(
            samples, 1, *[Heading(tr("Part"), is_text=True)] * bool(samples.parts.any())
        )

    def _part(self, row: int, column: int) -> int | None:
        is_part = column == len(self.samples.columns)
        return (
            (int(self.samples.parts[row]) if row < len(self.samples) else -1) if is_part else None
        )

    def text(self, row: int, column: int) -> str:
        part = self._part(row, column)
        return super().text(row, column) if part is None else tr(PART_NAMES[part]) * (part >= 0)

    def copied(self, rows: Rows, column: int) -> list[str]:
        return super().copied(rows, column) if column < len(self.samples.columns) else []

    def ink(self, row: int, column: int) -> str:
        part = self._part(row, column)
        return super().ink(row, column) if part is None else look.colours.parts[part]

    def row_title(self, row: int) -> str:
        return str(row + 1) if row < len(self.samples) else "+"

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        is_typed = index.column() < len(self.samples.columns)
        return flags | Qt.ItemFlag.ItemIsEditable if is_typed else flags

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        row, column = index.row(), index.column()
        self.is_refused = False
        if value != self.data(index, Qt.ItemDataRole.EditRole):
            try:
                typed = edits.set_cells(self.samples, row, column, [[value]])
                self._document.change_samples(tr("Typing"), typed)
            except Problem as problem:
                self._document.say(str(problem), "bad")
                self.is_refused = True
        return not self.is_refused
