"""A set of pictures as thumbnails, with a grid to draw more on."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QListView

from ....kinds import Number
from ....problems import Problem
from ....samples import edits
from ....samples.pixels import pixels_of
from ....samples.table import MOST_COLUMNS, SampleSet
from ....text import tr
from ...document import Document
from ...sources import Sources
from ...theme import px
from ...view import View
from ...widgets.basic import add_action, boxed, button, column, label, row
from ...widgets.pixel_grid import PixelGrid
from ...widgets.prompt import Prompt, run_dialog
from ...widgets.switch import Empty, Stack
from .thumbnails import Thumbnails


class Patterns(View):
    rest = 0.2

    def __init__(self, document: Document, sources: Sources) -> None:
        super().__init__(document)
        self._thumbnails, self.list = Thumbnails(), QListView()
        self._thumbnails.setParent(self)
        self.list.setAccessibleName(tr("Patterns"))
        self.list.setObjectName("patterns")
        self.list.setModel(self._thumbnails)
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setUniformItemSizes(True)
        self.list.selectionModel().selectionChanged.connect(self._pick)
        delete = add_action(self.list, tr("Delete"), self._delete, ["Del"])
        delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.grid, self.label = PixelGrid(), QLineEdit(placeholderText=tr("Label, such as A"))
        self.label.setAccessibleName(tr("Label"))
        self.label.returnPressed.connect(self._add)
        self._on_pick = button(tr("Replace"), self._replace), button(tr("Delete"), self._delete)
        tools = column(
            self.grid,
            self.label,
            row(
                button(tr("Add"), self._add, picture="plus"),
                button(tr("Clear"), self.grid.wipe),
            ),
            row(*self._on_pick),
            button(tr("New set of patterns…"), sources.new_patterns, "link"),
            None,
        )
        tools.setStretch(0, 1000)
        self.tools = side = boxed(tools)
        side.setContentsMargins(0, px(8), 0, 0)
        side.setFixedWidth(px(230))
        self._key, self._shelf = label(role="small"), Stack()
        self._key.setTextFormat(Qt.TextFormat.RichText)
        self._none = Empty(tr("Draw a pattern on the grid, give it a label, and press Add."))
        self._work = boxed(row(column(self._key, self._shelf, gap=6), side, gap=14))
        self._empty = Empty(
            tr("These samples are not pictures."),
            button(tr("Draw a new set…"), sources.new_patterns, "main"),
            button(tr("The inputs are pixels…"), self._reshape),
        )
        self._stack = Stack()
        self.setLayout(column(self._stack))

    def refresh(self) -> None:
        if self.is_new("samples", self.document.samples):
            self._show_samples()
        if self.is_new("scored", scored := self.document.scored, self.document.samples):
            self._thumbnails.show_answers(scored.results if scored and scored.run.epoch else None)
            self._key.setText(self._thumbnails.key())
            self._key.setVisible(bool(self._key.text()))

    def _show_samples(self) -> None:
        pixels, scrolled = pixels_of(self.document.samples), self.list.verticalScrollBar().value()
        self._thumbnails.show_pixels(pixels)
        self._fit()
        self.list.verticalScrollBar().setValue(scrolled)
        self._stack.show_one(self._work if pixels else self._empty)
        self.setFocusProxy(self.grid if pixels and not self.tools.isHidden() else self._empty)
        self._shelf.show_one(self.list if len(self.document.samples) else self._none)
        if pixels and pixels.shape != self.grid.picture.shape:
            self.grid.show_picture(np.zeros(pixels.shape))
        if self.is_new("set", self.document.turns):
            self.label.clear()
            self.grid.wipe()
        self._pick()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """A few pictures grow to fill the card."""
        width = self.width() - px(20) - (0 if self.tools.isHidden() else px(244))
        height, count = self.height() - px(24), self._thumbnails.rowCount()
        for side in range(px(104), px(45), -2):
            cell = QSize(side + px(20), side + px(34))
            if (width // cell.width()) * (height // cell.height()) >= count:
                break
        self._thumbnails.side = side
        self.list.setGridSize(cell)

    def _pick(self) -> None:
        index = next(iter(self.list.selectedIndexes()), QModelIndex())
        for each in self._on_pick:
            each.setEnabled(index.isValid())
        if index.isValid() and self._thumbnails.pixels:
            self.grid.show_picture(self._thumbnails.pixels.picture(index.row()))
            self.label.setText(self._thumbnails.label(index.row()))

    def _with_drawing(self) -> SampleSet:
        pixels, name = self._thumbnails.pixels, self.label.text().strip()
        if not (pixels and name):
            self.label.setFocus()
            raise Problem(tr("Give the pattern a label."))
        return edits.append_rows(pixels.samples, pixels.values(self.grid.picture)[None], name)

    def _add(self) -> None:
        self.document.change_samples(tr("Add pattern"), self._with_drawing())
        self.list.scrollToBottom()
        self.grid.wipe()
        self.label.selectAll()

    def _replace(self) -> None:
        samples, place = self._with_drawing(), self.list.currentIndex().row()
        order = np.arange(len(samples) - 1)
        order[place] = len(order)
        replaced = replace(samples.take(order), parts=self.document.samples.parts)
        self.document.change_samples(tr("Replace pattern"), replaced)

    def _delete(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            remaining = edits.delete_rows(self.document.samples, np.array([index.row()]))
            self.document.change_samples(tr("Delete pattern"), remaining)

    def _reshape(self) -> None:
        samples = self.document.samples
        count = len(samples.inputs)

        def reshape(width: int, height: int) -> None:
            if width * height != count or any(c.labels or c.formula for c in samples.inputs):
                cause = tr("The picture needs {pixels} inputs of plain numbers; this set has {n}.")
                raise Problem(cause.format(pixels=width * height, n=count))
            self.document.change_samples(tr("Image shape"), replace(samples, image=(height, width)))

        width = max((w for w in range(1, int(count**0.5) + 1) if count % w == 0), default=1)
        side = Number(1, MOST_COLUMNS, whole=True)
        fields = {tr("Width"): (str(width), side), tr("Height"): (str(count // width), side)}
        run_dialog(Prompt(self, tr("Image shape"), fields, reshape))
