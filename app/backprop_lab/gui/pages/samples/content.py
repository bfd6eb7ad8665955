"""The samples as a model to type into. An empty row at the end takes a new sample."""

from functools import partial

from ....samples import edits
from ....samples.parts import PART_NAMES
from ....samples.table import Rows
from ....text import tr
from ...document import Document
from ...sample_content import SampleContent
from ...theme import look
from ...widgets.table import Heading


class TypedContent(SampleContent):
    """Where the set is split, a last column shows each sample's part."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.refused.connect(partial(document.say, tone="bad"))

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

    def is_editable(self, row: int, column: int) -> bool:
        return column < len(self.samples.columns) and not self.samples.columns[column].formula

    def take(self, row: int, column: int, block: list[list[str]]) -> None:
        self._document.change_samples(
            tr("Typing"), edits.set_cells(self.samples, row, column, block)
        )
