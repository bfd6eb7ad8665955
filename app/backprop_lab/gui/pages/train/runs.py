"""The list of runs: show, hide, name, return to or delete any of them."""

from dataclasses import replace

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ....lab.run import Run
from ....text import counted, rounded, shortened, tr
from ...document import Document
from ...figures.error_curve import run_colour
from ...theme import px
from ...widgets.basic import button, column, row
from ...widgets.entry import Entry
from ...widgets.popup import Popup


class RunList(Popup):
    def __init__(self, document: Document, parent: QWidget) -> None:
        self.list, self.name = QListWidget(), Entry(tr("Name"), self._rename)
        self._return, delete = (
            button(tr("Return to it"), self._go_back),
            button(tr("Delete"), self._delete),
        )
        super().__init__(parent, column(self.list, row(self.name, self._return, delete)))
        self._document = document
        self._runs: list[Run] = []
        self.name.setPlaceholderText(tr("Name"))
        self.list.setAccessibleName(tr("Runs"))
        self.list.setFixedWidth(px(440))
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._follow_choice)
        self.list.itemChanged.connect(self._show_or_hide)
        self.list.itemActivated.connect(self._go_back)
        self._fill()

    def _fill(self) -> None:
        lab, place = self._document.lab, self.list.currentRow()
        self._runs = list(lab.trained_runs)[::-1]
        self.list.blockSignals(True)
        self.list.clear()
        height = px(12)
        for run in self._runs:
            is_current, swatch = run is lab.run, QPixmap(px(12), px(12))
            swatch.fill(run_colour(run, is_current))
            facts = [tr("{n} epoch(s)", "", run.epoch), f"E = {rounded(run.error)}"]
            if run.origin:
                facts.append(
                    tr("from run {} at epoch {}").format(run.origin[0], counted(run.origin[1]))
                )
            facts += [tr("current")] * is_current
            item = QListWidgetItem(
                QIcon(swatch), f"{shortened(lab.title_of(run), 200)}\n{', '.join(facts)}"
            )
            item.setCheckState(
                Qt.CheckState.Unchecked if run.hidden and not is_current else Qt.CheckState.Checked
            )
            if is_current:
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
            room = QRect(0, 0, px(350), 0)  # beside the tick, the swatch and a scroll bar
            lines = self.list.fontMetrics().boundingRect(
                room, Qt.TextFlag.TextWordWrap, item.text()
            )
            item.setSizeHint(QSize(room.width(), lines.height() + px(12)))
            height += item.sizeHint().height()
            self.list.addItem(item)
        self.list.setFixedHeight(min(px(300), height))
        self.list.blockSignals(False)
        self.list.setCurrentRow(min(max(place, 0), len(self._runs) - 1))
        if not self._runs:
            self.close()

    def _chosen(self, place: int | None = None) -> Run:
        """As it is now: the run in hand may have gone on."""
        listed = self._runs[self.list.currentRow() if place is None else place]
        return next(
            (run for run in self._document.lab.trained_runs if run.number == listed.number), listed
        )

    def _follow_choice(self) -> None:
        if self._runs:
            self.name.show_text(self._chosen().name)
            self._return.setEnabled(self._chosen() is not self._document.lab.run)

    def _show_or_hide(self, item: QListWidgetItem) -> None:
        is_hidden = item.checkState() is Qt.CheckState.Unchecked
        self._document.relabel(replace(self._chosen(self.list.row(item)), hidden=is_hidden))

    def _rename(self, name: str) -> None:
        self._document.relabel(replace(self._chosen(), name=name.strip()))
        self._fill()

    def _go_back(self) -> None:
        self._document.rearrange(
            tr("Return to a run"), self._document.lab.returned_to(self._chosen().number)
        )
        self.close()

    def _delete(self) -> None:
        self._document.rearrange(
            tr("Delete a run"), self._document.lab.without_run(self._chosen().number)
        )
        self._fill()
