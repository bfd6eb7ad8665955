"""A table that stays fluid at a million rows: it asks only for the cells on screen."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QItemSelectionRange,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ...problems import Problem
from ...samples.table import Rows
from ...text import tr
from ..dialogs import patiently
from ..theme import digits, faded, font, legible, look, px
from .basic import add_action, tip

Index = QModelIndex | QPersistentModelIndex
_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_LEFT, _RIGHT = _MIDDLE | Qt.AlignmentFlag.AlignLeft, _MIDDLE | Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Heading:
    title: str
    note: str = ""  # a second, smaller line
    is_text: bool = False
    colour: str = ""  # of the note
    bars: tuple[float, ...] = ()  # a small histogram, each from 0 to 1
    widest: str = ""  # a cell that the column should have room for


class TableModel(QAbstractTableModel):
    """A subclass gives `text`, and calls `reshape` whenever its content has changed."""

    refused = Signal(str)  # why typed text was not taken; empty once that is over

    def __init__(self) -> None:
        super().__init__()
        self.headings: Sequence[Heading] = ()
        self.rows = 0
        self.is_refused = False
        self.title_width = 0  # of the rows' titles, where they are not numbers

    def text(self, row: int, column: int) -> str:
        raise NotImplementedError

    def copied(self, rows: Rows, column: int) -> list[str]:
        """The cells in full, where `text` rounds them."""
        return [self.text(row, column) for row in rows.tolist()]

    def ink(self, row: int, column: int) -> str:
        return look.colours.text

    def is_void(self, row: int, column: int) -> bool:
        """Whether the cell stands for nothing, and is only there to fill the row."""
        return False

    def row_title(self, row: int) -> str:
        return str(row + 1)

    def is_editable(self, row: int, column: int) -> bool:
        return False

    def take(self, row: int, column: int, block: list[list[str]]) -> None:
        """Typed or pasted cells. Raises a Problem to refuse them."""
        raise NotImplementedError

    def attempt(self, row: int, column: int, block: list[list[str]]) -> bool:
        try:
            self.take(row, column, block)
        except Problem as problem:
            self.refused.emit(problem.sentence)
            return False
        self.refused.emit("")
        return True

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        is_editable = self.is_editable(index.row(), index.column())
        return flags | Qt.ItemFlag.ItemIsEditable if is_editable else flags

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        is_same = value == self.data(index, role)
        self.is_refused = not (is_same or self.attempt(index.row(), index.column(), [[value]]))
        return not self.is_refused

    def reshape(self, rows: int, headings: Sequence[Heading]) -> None:
        """Rows come and go at the end, so that the selection and an open editor stay."""
        top = QModelIndex()
        if len(headings) != len(self.headings) or abs(rows - self.rows) > 10_000:
            self.beginResetModel()
            self.rows, self.headings = rows, headings
            self.endResetModel()
            return
        if rows > self.rows:
            self.beginInsertRows(top, self.rows, rows - 1)
            self.rows = rows
            self.endInsertRows()
        elif rows < self.rows:
            self.beginRemoveRows(top, rows, self.rows - 1)
            self.rows = rows
            self.endRemoveRows()
        if headings != self.headings:
            self.headings = headings
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headings) - 1)

    def rowCount(self, parent: Index | None = None) -> int:
        return self.rows

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.EditRole:
            return "".join(self.copied(np.array([index.row()]), index.column()))
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.text(index.row(), index.column())
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if role == Qt.ItemDataRole.DisplayRole:
            return self.headings[section].title if across else self.row_title(section)
        if role == Qt.ItemDataRole.ToolTipRole and across:
            return tip(f"{self.headings[section].title}\n{self.headings[section].note}".strip())
        return None


def _with_minus(number: str) -> str:
    return "−" + number[1:] if number.startswith("-") else number


def _write(painter: QPainter, box: QRect, text: str, is_text: bool) -> None:
    box = box.adjusted(px(8), 0, -px(8), 0)
    text = painter.fontMetrics().elidedText(legible(text), Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, (_LEFT if is_text else _RIGHT) | Qt.TextFlag.TextSingleLine, text)


class _Cells(QStyledItemDelegate):
    """One call a cell, where Qt's own painting would ask the model for seven roles."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._content, self._font = table.content, digits()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        content, row, column = self._content, index.row(), index.column()
        box, state = option.rect, option.state
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(look.colours.tint))
        elif content.is_void(row, column):
            painter.fillRect(box, QColor(look.colours.hover))
        if state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(look.colours.accent))
            painter.drawRect(QRectF(box).adjusted(1, 1, -1, -1))
        painter.setFont(self._font)
        painter.setPen(QColor(content.ink(row, column)))
        is_text, text = content.headings[column].is_text, content.text(row, column)
        _write(painter, box, text if is_text else _with_minus(text), is_text)


class _Header(QHeaderView):
    """Qt's own painting asks every row whether it is selected."""

    def __init__(self, orientation: Qt.Orientation, content: TableModel) -> None:
        super().__init__(orientation)
        self._content = content
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        headings = self._content.headings
        notes, bars = any(h.note for h in headings), any(h.bars for h in headings)
        width = self._content.title_width or px(20 + 8 * len(str(self._content.rows)))
        return QSize(width, px(28 + 14 * notes + 22 * bars))

    def paintSection(self, painter: QPainter, box: QRect, section: int) -> None:
        colours = look.colours
        painter.setPen(QColor(colours.muted))
        if self.orientation() == Qt.Orientation.Vertical:
            painter.setFont(digits(11))
            _write(painter, box, self._content.row_title(section), False)
            return
        heading = self._content.headings[section]
        painter.fillRect(box.x(), box.bottom(), box.width(), 1, QColor(colours.edge))
        painter.setFont(font(11))
        painter.setPen(QColor(heading.colour or colours.muted))
        _write(painter, QRect(box.x(), px(22), box.width(), px(15)), heading.note, heading.is_text)
        painter.setFont(font(bold=True))
        painter.setPen(QColor(colours.text))
        _write(painter, QRect(box.x(), px(4), box.width(), px(20)), heading.title, heading.is_text)
        if heading.bars:
            width = max(2, min(px(9), (box.width() - px(16)) // len(heading.bars)))
            slack = 0 if heading.is_text else box.width() - px(16) - width * len(heading.bars)
            ink = faded(heading.colour or colours.muted, 0.45)
            for place, bar in enumerate(heading.bars):
                height = max(1, round(px(18) * bar))
                x = box.x() + px(8) + slack + place * width
                painter.fillRect(x, box.bottom() - px(3) - height, width - 1, height, ink)


class Table(QTableView):
    def __init__(self, name: str, content: TableModel) -> None:
        super().__init__()
        self.content = content
        content.setParent(self)
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, content))
        self.setVerticalHeader(_Header(Qt.Orientation.Vertical, content))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(px(26))
        # By whole columns, since a cell cut on its left could lose its minus.
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setItemDelegate(_Cells(self))
        self.setModel(content)
        self.setTabKeyNavigation(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._titles: list[tuple[str, int, bool, int]] = []
        self.add_command(tr("Copy"), self.copy, QKeySequence.StandardKey.Copy)

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(80))  # it scrolls, so its neighbours decide its size

    def add_command(self, text: str, act: Any, keys: Any = None) -> Any:
        action = add_action(self, text, act, keys)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        return action

    def refresh(self) -> None:
        """Repaint, and fit the columns to their content if they are other columns now."""
        headings = self.content.headings
        titles = [
            (heading.title, len(heading.note), bool(heading.bars), len(heading.widest))
            for heading in headings
        ]
        if titles != self._titles:
            self._titles = titles
            self._fit_columns()
            self.updateGeometries()
        self.viewport().update()
        self.verticalHeader().viewport().update()

    def _fit_columns(self) -> None:
        content, measure = self.content, QFontMetrics(digits(bold=True)).horizontalAdvance
        small = QFontMetrics(font(11)).horizontalAdvance
        self.horizontalHeader().setDefaultSectionSize(px(88))
        for column, heading in enumerate(content.headings[:60]):
            texts = [
                content.text(row, column)
                for row in {*range(min(content.rows, 20)), *range(content.rows)[-5:]}
            ]
            widest = max(
                small(heading.note),
                measure(heading.title),
                *(measure(_with_minus(text)) for text in (heading.widest, *texts)),
            )
            most = max(px(220), min(measure(heading.title) + px(20), px(320)))
            self.setColumnWidth(column, min(max(widest + px(18), px(60)), most))

    def go_to(self, row: int, column: int) -> None:
        content, flags = self.content, QItemSelectionModel.SelectionFlag
        row, column = min(row, content.rows - 1), min(column, len(content.headings) - 1)
        is_by_rows = self.selectionBehavior() is QTableView.SelectionBehavior.SelectRows
        only = flags.ClearAndSelect | flags.Rows if is_by_rows else flags.ClearAndSelect
        self.selectionModel().setCurrentIndex(content.index(max(row, 0), max(column, 0)), only)

    def blocks(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(place) for place in range(selection.count())]

    def selected(self) -> tuple[Rows, list[int]]:
        """The rows and columns that the selection touches."""
        rows, columns = np.zeros(self.content.rows, bool), set[int]()
        for block in self.blocks():
            rows[block.top() : block.bottom() + 1] = True
            columns.update(range(block.left(), block.right() + 1))
        return np.flatnonzero(rows), sorted(columns)

    def copy(self) -> None:
        rows, columns = self.selected()

        def written(progress: Any) -> str:
            text = io.StringIO()
            writer = csv.writer(text, delimiter="\t", lineterminator="\n")
            for start in range(0, len(rows), 5000):
                progress(start / len(rows))
                block = rows[start : start + 5000]
                cells = (self.content.copied(block, column) for column in columns)
                writer.writerows(zip(*filter(None, cells), strict=True))
            return text.getvalue()

        if len(rows):
            QApplication.clipboard().setText(patiently(self, tr("Copying…"), written))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            return False  # Copy is the action's, which takes the whole selection
        return super().event(event)
