"""File > Report, Worksheets and Export the network."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QSettings
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from ...engine.network import ACTIVATIONS
from ...formats.documents import PAPERS
from ...formats.documents.content import Progress
from ...formats.documents.report import FIELDS, SECTIONS, Wishes
from ...formats.documents.worksheet import Exercise, read_seeds, read_sizes
from ...formats.exports import EXPORTS, export
from ...kinds import Choice
from ...lab.examples import shown_name
from ...problems import Problem
from ...settings import SETTINGS
from ...text import tr
from ..commands import finish_typing
from ..dialogs import ask_save_path, patiently
from ..document import Document
from ..theme import px
from ..widgets.basic import column, label
from ..widgets.prompt import Prompt, dialog_buttons, run_dialog
from .papers import write_report, write_worksheets

T = TypeVar("T")


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Report"))
        self.setMinimumWidth(px(460))
        stored, form, grid = QSettings(), QFormLayout(), QGridLayout()
        form.setSpacing(px(8))
        self._fields: dict[str, QLineEdit | QPlainTextEdit] = {}
        for name, title in FIELDS.items():
            text = str(stored.value(f"report/{name}", ""))
            field = (
                QPlainTextEdit(text, tabChangesFocus=True) if name == "task" else QLineEdit(text)
            )
            field.setAccessibleName(tr(title))
            field.setMaximumHeight(px(80))
            form.addRow(label(tr(title)), field)
            self._fields[name] = field
        self._ticks = {name: QCheckBox(tr(title)) for name, title in SECTIONS.items()}
        left_out = str(stored.value("report/without", "")).split()
        for place, (name, tick) in enumerate(self._ticks.items()):
            tick.setChecked(name not in left_out)
            across, down = divmod(place, (len(SECTIONS) + 1) // 2)
            grid.addWidget(tick, down, across)
        form.addRow(label(tr("Sections")), grid)
        self.setLayout(column(form, dialog_buttons(self, tr("Save…")), gap=14, margin=18))
        self.wishes = Wishes()

    def accept(self) -> None:
        texts = {
            name: field.text() if isinstance(field, QLineEdit) else field.toPlainText()
            for name, field in self._fields.items()
        }
        self.wishes = Wishes(
            texts, [name for name, tick in self._ticks.items() if tick.isChecked()]
        )
        without = " ".join(name for name in SECTIONS if name not in self.wishes.sections)
        for name, text in (texts | {"without": without}).items():
            QSettings().setValue(f"report/{name}", text)
        super().accept()


def _wait(parent: QWidget, work: Callable[[Progress], T]) -> T:
    # Many short pieces of work in a row would otherwise never let the window paint.
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return patiently(parent, tr("Saving…"), work)


def _save(
    parent: QWidget,
    document: Document,
    name: str,
    kinds: Mapping[str, str],
    write: Callable[[Path], object],
    title: str = "",
) -> None:
    named = {ending: tr(kind) for ending, kind in kinds.items()}
    if path := ask_save_path(parent, name, named, title):
        write(path)
        document.say(tr("Saved {name}.").format(name=path.name), "good")


def _name(document: Document) -> str:
    return document.path.stem if document.path else shown_name(document.samples)


def save_report(parent: QWidget, document: Document) -> None:
    finish_typing(parent)
    document.lab.ready_run()
    dialog = ReportDialog(parent)
    if run_dialog(dialog):
        wishes, name = dialog.wishes, tr("{name} report").format(name=_name(document))
        wait = partial(_wait, parent)
        _save(
            parent, document, name, PAPERS, lambda to: write_report(document.lab, wishes, to, wait)
        )


def save_worksheets(parent: QWidget, document: Document) -> None:
    writers: list[Callable[[Path], None]] = []

    def take(seeds: str, sizes: str, hidden: str, output: str, step: float) -> None:
        exercise, wait = Exercise(read_sizes(sizes), hidden, output, step), partial(_wait, parent)
        writers.append(partial(write_worksheets, exercise, read_seeds(seeds), wait=wait))

    usual, activations = Exercise(), Choice({name: name for name in ACTIVATIONS})
    fields = {
        tr("Seeds"): ("1-10", None),
        tr("Network"): ("-".join(map(str, usual.sizes)), None),
        tr("Activation"): (usual.activation, activations),
        tr("Output activation"): (usual.output_activation, activations),
        tr("Step α"): (str(usual.step), SETTINGS["step"].kind),
    }
    help = tr("Each seed gives a problem to work by hand. The solutions follow on their own pages.")
    if run_dialog(Prompt(parent, tr("Worksheets"), fields, take, help)):
        _save(parent, document, tr("Worksheets"), PAPERS, writers[0])


def save_network(parent: QWidget, document: Document) -> None:
    finish_typing(parent)
    if not (model := document.model):
        raise document.lab.problem or Problem("")

    def write(path: Path) -> None:
        _wait(parent, lambda _: export(model, path))

    _save(parent, document, _name(document), EXPORTS, write, tr("Export the network…").rstrip("…"))
