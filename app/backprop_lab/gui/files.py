"""The File menu's work: new, open and save, without ever losing what is unsaved."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from ..formats.lab_reader import is_lab, read_lab
from ..formats.lab_writer import write_lab
from ..formats.tables import read_samples, write_samples
from ..lab.examples import EXAMPLES
from ..lab.lab import Lab
from ..lab.setup import Setup
from ..samples.table import MOST_COLUMNS, MOST_SAMPLES, SampleSet, blank
from ..settings import Number
from ..text import tr
from .commands import finish_typing
from .dialogs import ask_open_path, ask_save_path, patiently
from .document import Document
from .widgets.prompt import Prompt, run_dialog

_MOST_RECENT = 8


def recent_files() -> list[Path]:
    return [Path(name) for name in QSettings().value("recent", [], list)]  # type: ignore[attr-defined]


def _remember(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_files()])
    QSettings().setValue("recent", [str(each) for each in paths][:_MOST_RECENT])


class Files(QObject):
    wants_page = Signal(str)

    def __init__(self, document: Document, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._window = document, window

    def new_samples(self) -> None:
        def make(inputs: int, outputs: int, count: int) -> None:
            samples = blank(inputs, outputs, count)
            if self.may_replace():
                self._turn_to(tr("New sample set"), samples)
                self.wants_page.emit("samples")

        columns = Number(1, MOST_COLUMNS, whole=True)
        fields = {
            tr("Inputs"): ("2", columns),
            tr("Outputs"): ("1", columns),
            tr("Samples"): ("4", Number(1, MOST_SAMPLES, whole=True)),
        }
        help = tr("Rows and columns can be added later.")
        run_dialog(Prompt(self._window, tr("New sample set"), fields, make, help))

    def open_example(self, key: str) -> None:
        if self.may_replace():
            self._document.replace(tr(EXAMPLES[key].title), Lab.of(EXAMPLES[key].setup()))

    def open(self) -> None:
        kinds = {"bplab csv tsv txt dat data": tr("Labs and samples"), "bplab": tr("Labs")}
        if path := ask_open_path(self._window, tr("Open"), kinds):
            self.open_path(path)

    def open_path(self, path: Path) -> None:
        title = tr("Opening {name}…").format(name=path.name)
        if is_lab(path):
            if not self.may_discard():
                return
            self._document.load(patiently(self._window, title, lambda _: read_lab(path)), path)
        else:
            reading = patiently(self._window, title, lambda tell: read_samples(path, None, tell))
            if not self.may_replace():
                return
            self._turn_to(tr("Open {name}").format(name=path.name), reading.samples)
            if reading.warnings:
                self._document.say(" ".join(reading.warnings))
        _remember(path)

    def _turn_to(self, text: str, samples: SampleSet) -> None:
        # Parts are the new set's own business; the rest of what was typed stays.
        typed = self._document.setup.typed
        kept = {name: value for name, value in typed.items() if name not in ("validation", "test")}
        lab = patiently(self._window, text, lambda _: Lab.of(Setup.of(samples, kept)))
        self._document.replace(text, lab)

    def save(self) -> bool:
        return self._save_to(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        document = self._document
        finish_typing(self._window)
        name = document.path.stem if document.path else document.samples.name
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
        samples = self._document.samples
        if path := ask_save_path(self._window, samples.name, {"csv": "CSV"}):
            patiently(self._window, tr("Saving…"), lambda _: write_samples(samples, path))
            self._document.has_unsaved_samples = False
            self._document.say(tr("Saved {name}.").format(name=path.name), "good")
            _remember(path)

    def may_replace(self) -> bool:
        """Undo brings a replaced lab back, so only work of the user's own is asked about."""
        document = self._document
        return self.may_discard() if document.has_unsaved_samples or document.path else True

    def may_discard(self) -> bool:
        finish_typing(self._window)
        if not self._document.is_modified:
            return True
        box, roles = QMessageBox(self._window), QMessageBox.ButtonRole
        box.setWindowTitle("Backprop Lab")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(tr("This lab has unsaved work. Save it?"))
        save = box.addButton(tr("&Save"), roles.AcceptRole)
        discard = box.addButton(tr("&Don’t save"), roles.DestructiveRole)
        box.addButton(tr("Cancel"), roles.RejectRole)
        box.setDefaultButton(save)
        run_dialog(box)
        return box.clickedButton() is discard or (box.clickedButton() is save and self.save())
