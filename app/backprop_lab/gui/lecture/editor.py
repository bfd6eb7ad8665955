"""Adding, captioning, reordering and deleting the scenes of a lesson."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QPlainTextEdit

from ...lab.examples import shown_name
from ...lab.scene import Scene
from ...text import shortened, tr
from ..pages import PAGES
from ..widgets.basic import button, column, icon_button, label, row
from ..widgets.prompt import dialog_buttons, fit_dialog
from .bars import marked_up

if TYPE_CHECKING:
    from ..window import Window


class SceneEditor(QDialog):
    def __init__(
        self, window: "Window", scenes: Sequence[Scene], place: int | None, present: Scene
    ) -> None:
        super().__init__(window)
        self._files, self._before = window.files, {scene.shown_caption for scene in scenes}
        self.setWindowTitle(tr("Scenes"))
        self.scenes, self._present = list(scenes), present
        self.list, self.caption = QListWidget(), QPlainTextEdit(tabChangesFocus=True)
        self.list.setAccessibleName(tr("Scenes"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.caption.setAccessibleName(tr("Caption"))
        self.caption.setPlaceholderText(
            tr("A few sentences. Write **bold** and *italic* with stars.")
        )
        self.trains = QCheckBox(tr("Run on entering"))
        self._for_one = [
            icon_button("up", tr("Earlier"), partial(self._move, -1)),
            icon_button("down", tr("Later"), partial(self._move, 1)),
            icon_button("close", tr("Delete this scene"), self._delete),
            button(tr("Replace it with what is on screen"), self._replace),
        ]
        left = column(
            self.list,
            row(
                button(tr("Add what is on screen"), self.add, picture="plus"),
                None,
                *self._for_one[:3],
            ),
        )
        right = column(
            label(tr("Caption"), "heading"), self.caption, self.trains, row(self._for_one[3], None)
        )
        self._note = note = label(
            tr("Scenes are saved with the lab, so the lesson is one file."), "small", wrap=True
        )
        foot = row(note, dialog_buttons(self, tr("OK")))
        foot.setStretch(0, 1)
        self.setLayout(column(row(left, right, gap=16), foot, gap=12, margin=14))
        fit_dialog(self, 780, 380)
        self.list.currentRowChanged.connect(self._show_scene)
        self.caption.textChanged.connect(self._write)
        self.trains.clicked.connect(self._write)
        self._fill(place or 0)

    @property
    def place(self) -> int | None:
        return self.list.currentRow() if self.scenes else None

    def reject(self) -> None:
        """Esc is also the key for STOP, so typed captions are not dropped unasked."""
        if {scene.shown_caption for scene in self.scenes} <= {"", *self._before}:
            super().reject()
            return
        answer = self._files.ask(tr("Keep the captions you typed?"), tr("&Keep"), tr("&Discard"))
        if answer is not None:
            self.done(QDialog.DialogCode.Rejected if answer else QDialog.DialogCode.Accepted)

    def _title(self, place: int) -> str:
        scene = self.scenes[place]
        caption = QTextDocumentFragment.fromHtml(marked_up(scene.shown_caption)).toPlainText()
        caption = caption or shown_name(scene.lab.setup.samples)
        return f"{place + 1}. {tr(PAGES.get(scene.views.page, ''))}: {shortened(caption, 120)}"

    def _fill(self, place: int) -> None:
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems([self._title(each) for each in range(len(self.scenes))])
        self.list.setCurrentRow(min(place, len(self.scenes) - 1))
        self.list.blockSignals(False)
        self._show_scene()

    def _show_scene(self) -> None:
        scene = None if self.place is None else self.scenes[self.place]
        for widget in self.caption, self.trains, *self._for_one:
            widget.setEnabled(scene is not None)
        self.trains.setChecked(bool(scene and scene.trains))
        self.caption.blockSignals(True)
        self.caption.setPlainText(scene.shown_caption if scene else "")
        self.caption.blockSignals(False)

    def _write(self) -> None:
        if (place := self.place) is not None:
            scene, caption = self.scenes[place], self.caption.toPlainText()
            if caption != scene.shown_caption.replace("\xa0", " "):  # as the field gives it back
                scene = replace(scene, caption=caption.strip(), is_built_in=False)
            self.scenes[place] = replace(scene, trains=self.trains.isChecked())
            self.list.item(place).setText(self._title(place))

    def add(self) -> None:
        place = 0 if self.place is None else self.place + 1
        self.scenes.insert(place, self._present)
        self._fill(place)
        self.caption.setFocus()

    def _replace(self) -> None:
        if (place := self.place) is not None:
            self.scenes[place] = replace(
                self.scenes[place], lab=self._present.lab, views=self._present.views
            )
            self._fill(place)
            self._note.setText(
                tr("Scene {number} now holds what is on screen.").format(number=place + 1)
            )

    def _move(self, by: int) -> None:
        if (place := self.place) is not None and 0 <= place + by < len(self.scenes):
            self.scenes.insert(place + by, self.scenes.pop(place))
            self._fill(place + by)

    def _delete(self) -> None:
        if (place := self.place) is not None:
            del self.scenes[place]
            self._fill(place)
