"""The sample table, which behaves as a spreadsheet does."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from ....formats.tables.clipboard import pasted_cells
from ....samples import edits
from ....samples.derived import derive
from ....samples.parts import PART_NAMES
from ....samples.table import Kind, Part, Role, Rows, SampleSet
from ....text import tr
from ...dialogs import patiently
from ...document import Document
from ...sample_content import KINDS, ROLES
from ...sources import Sources
from ...widgets.basic import add_action
from ...widgets.prompt import Prompt, run_dialog
from ...widgets.typing import TypingTable
from .content import TypedContent

_KEYS = QKeySequence.StandardKey


class SampleTable(TypingTable):
    def __init__(self, document: Document, sources: Sources) -> None:
        self._content = TypedContent(document)
        super().__init__(tr("Samples"), self._content)
        self._document, self._turns = document, -1
        self.horizontalHeader().sectionDoubleClicked.connect(self.rename)
        self.add_command(tr("Cut"), self.cut, _KEYS.Cut)
        self.add_command(tr("Paste"), self.paste, _KEYS.Paste)
        self.add_command(tr("Clear"), self.clear_cells, ["Del", "Backspace"])
        self.add_command(tr("Fill down"), self.fill_down, ["Ctrl+D"])
        self._separate()
        self.add_command(tr("Insert row"), self.insert_row, ["Ins"])
        self.add_command(tr("Duplicate rows"), self.duplicate_rows)
        self.add_command(tr("Move rows up"), partial(self.move_rows, -1), ["Alt+Up"])
        self.add_command(tr("Move rows down"), partial(self.move_rows, 1), ["Alt+Down"])
        self._add_choice(
            tr("Move to part"), dict(zip(Part, PART_NAMES, strict=True)), self.set_part
        )
        self.add_command(tr("Delete rows"), self.delete_rows, ["Ctrl+Del"])
        self._separate()
        self.add_command(tr("Rename column…"), lambda: self.rename(self._column))
        self._add_choice(tr("Role"), ROLES, self.set_role)
        self._add_choice(tr("Kind"), KINDS, self.set_kind)
        self.add_command(tr("Sort rising"), partial(self.sort, False))
        self.add_command(tr("Sort falling"), partial(self.sort, True))
        self.add_command(tr("Move column left"), partial(self.move_column, -1), ["Alt+Left"])
        self.add_command(tr("Move column right"), partial(self.move_column, 1), ["Alt+Right"])
        self.add_command(tr("Sliding window over it…"), lambda: sources.slide(self._column))
        self.add_command(tr("Delete columns"), self.delete_columns)

    def _add_choice(
        self, title: str, labels: Mapping[Any, str], act: Callable[[Any], None]
    ) -> None:
        menu = QMenu(title, self)
        for value, text in labels.items():
            add_action(menu, tr(text).capitalize(), partial(act, value))
        self.addAction(menu.menuAction())

    def _separate(self) -> None:
        line = QAction(self)
        line.setSeparator(True)
        self.addAction(line)

    @property
    def _samples(self) -> SampleSet:
        return self._document.samples

    @property
    def _column(self) -> int:
        return min(max(self.currentIndex().column(), 0), len(self._samples.columns) - 1)

    def show_samples(self) -> None:
        place = self.currentIndex().row(), self.currentIndex().column()
        self._content.follow()
        self.refresh()
        if self._turns != self._document.turns:
            self._turns = self._document.turns
            self.go_to(0, 0)
        elif not self.currentIndex().isValid():
            self.go_to(*place)

    def _chosen(self) -> tuple[Rows, list[int]]:
        rows, columns = self.selected()
        return rows[rows < len(self._samples)], [
            c for c in columns if c < len(self._samples.columns)
        ]

    def _change(self, text: str, samples: SampleSet) -> None:
        self._document.change_samples(text, samples)

    def add_row(self) -> None:
        self._change(tr("Add row"), edits.insert_rows(self._samples, len(self._samples)))
        self.go_to(len(self._samples) - 1, 0)
        self.setFocus()

    def insert_row(self) -> None:
        self._change(tr("Insert row"), edits.insert_rows(self._samples, self.currentIndex().row()))

    def delete_rows(self) -> None:
        rows, column = self._chosen()[0], self.currentIndex().column()
        if len(rows):
            self._change(tr("Delete rows"), edits.delete_rows(self._samples, rows))
            self.go_to(int(rows[0]), column)

    def add_column(self, role: Role) -> None:
        self._change(tr("Add column"), edits.add_column(self._samples, role))
        self.go_to(0, max(i for i, each in enumerate(self._samples.columns) if each.role is role))
        self.setFocus()

    def delete_columns(self) -> None:
        self._change(tr("Delete columns"), edits.delete_columns(self._samples, self._chosen()[1]))

    def rename(self, index: int) -> None:
        def rename(name: str) -> None:
            self._change(tr("Rename column"), edits.rename_column(self._samples, index, name))

        if index < len(self._samples.columns):
            fields = {tr("Name"): (self._samples.columns[index].name, None)}
            run_dialog(Prompt(self.window(), tr("Rename column"), fields, rename))

    def derive(self) -> None:
        def add(formula: str) -> None:
            self._change(tr("Add column"), derive(self._samples, formula))

        names = [each.name for each in self._samples.inputs if each.name.isidentifier()] or ["x"]
        help = tr("Such as {a}*{b}, {a}^2 or sin {a}. Write the columns by their names.")
        help = help.format(a=names[0], b=names[:2][-1])
        run_dialog(
            Prompt(
                self.window(), tr("Input from a formula"), {tr("Formula"): ("", None)}, add, help
            )
        )

    def move_column(self, by: int) -> None:
        row, column = self.currentIndex().row(), self._column
        if 0 <= column + by < len(self._samples.columns):
            self._change(tr("Move column"), edits.move_column(self._samples, column, column + by))
            self.go_to(row, column + by)

    def move_rows(self, by: int) -> None:
        rows, samples, column = self._chosen()[0], self._samples, self._column
        if len(rows) and rows[0] + by >= 0 and rows[-1] + by < len(samples):
            others = np.delete(np.arange(len(samples)), rows)
            top, content = int(rows[0]) + by, self._content
            self._change(tr("Move rows"), samples.take(np.insert(others, top, rows)))
            self.go_to(top, column)
            moved = QItemSelection(
                content.index(top, column), content.index(top + len(rows) - 1, column)
            )
            self.selectionModel().select(moved, QItemSelectionModel.SelectionFlag.Select)

    def sort(self, descending: bool) -> None:
        work = partial(edits.sort_rows, self._samples, self._column, descending)
        self._change(tr("Sort"), patiently(self, tr("Sorting…"), lambda _: work()))

    def duplicate_rows(self) -> None:
        self._change(tr("Duplicate rows"), edits.duplicate_rows(self._samples, self._chosen()[0]))

    def fill_down(self) -> None:
        self._change(tr("Fill down"), edits.fill_down(self._samples, *self._chosen()))

    def set_part(self, part: Part) -> None:
        moved = edits.set_part(self._samples, self._chosen()[0], part)
        self._document.revise(tr("Move to part"), self._document.setup.with_parts(moved))

    def set_role(self, role: Role) -> None:
        self._change(tr("Role"), edits.set_role(self._samples, self._chosen()[1], role))

    def set_kind(self, kind: Kind) -> None:
        self._change(tr("Kind"), edits.set_kind(self._samples, self._chosen()[1], kind))

    def clear_cells(self) -> None:
        samples = self._samples
        for block in self.blocks():
            rows = np.arange(block.top(), min(block.bottom() + 1, len(samples)))
            samples = edits.fill_cells(samples, rows, range(block.left(), block.right() + 1), "")
        self._change(tr("Clear"), samples)

    def cut(self) -> None:
        self.copy()
        self.clear_cells()

    def paste(self) -> None:
        rows, columns = self.selected()
        if not (len(rows) and (cells := pasted_cells(QApplication.clipboard().text()))):
            return
        if len(cells) == len(cells[0]) == 1 and len(rows) * len(columns) > 1:
            pasted = edits.fill_cells(self._samples, *self._chosen(), cells[0][0])
        else:
            pasted = edits.paste(self._samples, int(rows[0]), columns[0], cells)
        self._change(tr("Paste"), pasted)
