"""Opening and saving, without ever losing what is unsaved."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QMessageBox

from ..formats.answers import answer_file
from ..formats.files import replacing
from ..formats.lab_reader import is_lab, read_lab
from ..formats.lab_writer import write_lab
from ..formats.tables import ENDINGS, WRITTEN, Options, losses, write_samples
from ..formats.tables.delimited import write_columns
from ..lab.examples import shown_name
from ..problems import Problem, about
from ..text import tr
from .commands import finish_typing
from .dialogs import ask_open_path, ask_save_path, patiently
from .widgets.prompt import run_dialog

if TYPE_CHECKING:
    from .window import Window

_MOST_RECENT = 8


def recent_files() -> list[Path]:
    return [Path(name) for name in QSettings().value("recent", [], list)]  # type: ignore[attr-defined]


def _remember(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_files()])
    QSettings().setValue("recent", [str(each) for each in paths][:_MOST_RECENT])


class Files:
    def __init__(self, window: "Window") -> None:
        self._window, self._document = window, window.document

    def open(self) -> None:
        everything = " ".join(("bplab", "json", "xml", *ENDINGS))
        kinds = {everything: tr("Labs, samples and networks"), "bplab": tr("Labs")}
        if path := ask_open_path(self._window, tr("Open"), kinds):
            self.open_path(path)

    def open_images(self) -> None:
        if path := ask_open_path(self._window, tr("Open a folder of images"), None):
            self.open_path(path)

    def open_path(self, path: Path, asking: bool = True) -> None:
        with about(path):
            path.stat()
        if is_lab(path):
            title = tr("Opening {name}…").format(name=path.name)
            if not self.may_discard():  # first, since it may save into this very file
                return
            self._document.load(patiently(self._window, title, lambda _: read_lab(path)), path)
        elif path.suffix.lower() in (".json", ".xml"):
            if not self._window.sources.open_network(path):
                return
        elif not self._window.sources.open_path(path, asking):
            return
        _remember(path)

    def save(self) -> bool:
        return self._save_to(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        document = self._document
        finish_typing(self._window)
        name = document.path.stem if document.path else shown_name(document.samples)
        path = ask_save_path(self._window, name, {"bplab": tr("Lab")})
        return path is not None and self._save_to(path)

    def _save_to(self, path: Path) -> bool:
        finish_typing(self._window)
        lab = self._document.lab
        patiently(self._window, tr("Saving…"), lambda _: write_lab(lab, path))
        self._document.mark_saved(lab, path)
        _remember(path)
        return True

    def save_samples(self) -> None:
        finish_typing(self._window)
        samples, title = self._document.samples, tr("Saving…")
        if not (path := ask_save_path(self._window, shown_name(samples), WRITTEN)):
            return
        lost = patiently(self._window, title, lambda _: losses(samples, path.suffix[1:].lower()))
        question = "\n\n".join([tr("This format cannot hold everything."), *lost])
        if not lost or self.ask(question, tr("&Save anyway")) == 0:
            patiently(self._window, title, partial(write_samples, samples, path))
            self._document.has_unsaved_samples &= bool(lost)
            self._document.say(tr("Saved {name}.").format(name=path.name), "good")
            _remember(path)

    def predict(self) -> None:
        """Answer the rows of a file, and save them with the answers beside them."""
        window, model = self._window, self._document.model
        if not model:
            raise self._document.lab.problem or Problem("")
        if not (
            source := ask_open_path(
                window, tr("Rows to answer"), {" ".join(ENDINGS): tr("Samples")}
            )
        ):
            return
        reading, answers = patiently(
            window, tr("Reading…"), partial(answer_file, model, source, Options())
        )
        title = tr("{name} answers")
        if path := ask_save_path(window, title.format(name=source.stem), {"csv": "CSV"}):
            answers = [replace(each, name=f"{each.name} ({tr('answer')})") for each in answers]
            with replacing(path) as file:
                write = partial(write_columns, [*reading.samples.columns, *answers], file)
                patiently(window, tr("Saving…"), lambda _: write(like=reading.found))
            self._document.say(tr("Saved {name}.").format(name=path.name), "good")

    def may_replace(self) -> bool:
        """Undo brings a replaced lab back, so only work of the user's own is asked about."""
        document = self._document
        is_made = document.has_unsaved_samples and len(document.samples)
        is_own = is_made or document.has_unsaved_parts or document.path
        return self.may_discard() if is_own else True

    def may_discard(self) -> bool:
        finish_typing(self._window)
        if not self._document.is_modified:
            return True
        question = tr("This lab has unsaved work. Save it?")
        answer = self.ask(question, tr("&Save"), tr("&Don’t save"))
        return answer == 1 or (answer == 0 and self.save())

    def ask(self, question: str, *answers: str, is_risky: bool = False) -> int | None:
        """The place of the answer given, or None for Cancel, which Enter gives if it `is_risky`."""
        box, roles = QMessageBox(self._window), QMessageBox.ButtonRole
        box.setWindowTitle("Backprop Lab")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question)
        buttons = list(map(box.addButton, answers, (roles.AcceptRole, roles.DestructiveRole)))
        cancel = box.addButton(tr("Cancel"), roles.RejectRole)
        box.setDefaultButton(cancel if is_risky else buttons[0])
        run_dialog(box)
        return next((i for i, each in enumerate(buttons) if each is box.clickedButton()), None)
