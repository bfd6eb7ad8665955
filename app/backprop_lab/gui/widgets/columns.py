"""Ready columns as a table, which a click on a heading sorts."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...samples.table import Column, Rows
from ...text import tr
from .table import Heading, Table, TableModel


def _aligned(column: Column) -> Column:
    """With the same decimals in every row, unless that would leave some number without digits."""
    sizes = np.abs(column.values[np.isfinite(column.values) & (column.values != 0)])
    if column.labels is not None or column.decimals is not None or not len(sizes):
        return column
    decimals = 4 - math.floor(math.log10(sizes.max()))
    is_typed = (sizes.round(min(decimals, 3)) == sizes).all()  # as settings and counts are
    is_lost = np.quantile(sizes, 0.1) < 10.0 ** (1 - decimals)
    return (
        column
        if is_typed or is_lost or not 0 < decimals < 9
        else replace(column, decimals=decimals)
    )


def _shown(column: Column, value: float) -> str:
    return column.shown(value, 5) or "–"


def _title_and_note(name: str) -> tuple[str, str]:
    """A unit after a comma goes under the name, and so does a symbol."""
    has_symbol = ", " not in name and re.search(r" (.|Em)$", name)
    title, _, note = name.partition(" " if has_symbol else ", ")
    return title, note


class _Columns(TableModel):
    columns: Sequence[Column] = ()
    order: Rows = np.zeros(0, np.intp)

    def text(self, row: int, column: int) -> str:
        each = self.columns[column]
        return _shown(each, each.values[self.order[row]])

    def copied(self, rows: Rows, column: int) -> list[str]:
        return self.columns[column].texts(self.order[rows])

    def row_title(self, row: int) -> str:
        return str(self.order[row] + 1)


class ColumnTable(Table):
    def __init__(self, name: str) -> None:
        self._columns = _Columns()
        super().__init__(name, self._columns)
        self._sorting: tuple[str, bool] = "", False  # a column's name, and whether it falls
        self.setSelectionBehavior(Table.SelectionBehavior.SelectRows)
        self.horizontalHeader().sectionClicked.connect(self._sort)
        self.add_command(tr("Sort by this column"), self._sort_here, ["Space"])

    def _sort_here(self) -> None:
        if self.currentIndex().isValid():
            self._sort(self.currentIndex().column())

    def _sort(self, place: int) -> None:
        name = self._columns.columns[place].name
        self._sorting = name, self._sorting == (name, False)
        row = self.currentIndex().row()
        held = self.place_at(row) if row >= 0 else None
        self.show_columns(self._columns.columns)
        if held is not None:
            self.go_to_place(held)

    def show_columns(self, columns: Sequence[Column]) -> None:
        columns = list(map(_aligned, columns))
        content, (sorted_by, falls), headings = self._columns, self._sorting, []
        content.columns, content.order = (
            columns,
            np.arange(len(columns[0].values) if columns else 0),
        )
        for each in columns:
            title, note = _title_and_note(each.name)
            if each.name == sorted_by:
                content.order = np.argsort(-each.values if falls else each.values, kind="stable")
                title += " ↓" if falls else " ↑"
            some = each.values[:: 1 + len(each.values) // 100]
            widest = max((_shown(each, value) for value in some), key=len, default="")
            headings.append(Heading(title, note, each.labels is not None, widest=widest))
        content.reshape(len(content.order), headings)
        self.refresh()

    def place_at(self, row: int) -> int:
        """In the columns as they were given."""
        return int(self._columns.order[row])

    def go_to_place(self, place: int) -> None:
        self.go_to(int(np.argmax(self._columns.order == place)), self.currentIndex().column())
