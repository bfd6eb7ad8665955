"""Asking for a file, and waiting for long work without freezing the window."""

import re
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QProgressBar, QSplitter, QToolButton, QWidget

from ..problems import Cancelled
from ..text import tr
from .theme import icon, px
from .widgets.basic import button, column, label, row

T = TypeVar("T")
_FILE_BUTTONS = {
    **{"back": "left", "forward": "right", "toParent": "up", "newFolder": "plus"},
    **{"listMode": "", "detailMode": ""},
}


def _folder() -> Path:
    return Path(str(QSettings().value("folder", Path.cwd())))


def _chosen(dialog: QFileDialog) -> Path | None:
    # Where the system has no dialog of its own, Qt's translations lack these.
    labels = QFileDialog.DialogLabel
    dialog.setLabelText(labels.LookIn, tr("Look in:"))
    dialog.setLabelText(labels.FileType, tr("Files of type:"))
    dialog.setLabelText(labels.Reject, tr("Cancel"))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    for name, picture in _FILE_BUTTONS.items():  # and Qt's arrows are black in any theme
        if each := dialog.findChild(QToolButton, f"{name}Button"):
            each.setIcon(icon(picture)) if picture else each.hide()
    if splitter := dialog.findChild(QSplitter):
        dialog.resize(px(680), px(420))
        splitter.setSizes([px(150), px(510)])
    accepted, paths = dialog.exec(), dialog.selectedFiles()
    dialog.deleteLater()
    if not accepted:
        return None
    QSettings().setValue("folder", str(Path(paths[0]).parent))
    return Path(paths[0])


def ask_open_path(parent: QWidget, title: str, kinds: Mapping[str, str] | None) -> Path | None:
    """`kinds` maps endings, joined by spaces, to their name. None asks for a folder."""
    dialog = QFileDialog(parent, title, str(_folder()))
    if kinds is None:
        dialog.setFileMode(QFileDialog.FileMode.Directory)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        filters = [f"{name} (*.{' *.'.join(ends.split())})" for ends, name in kinds.items()]
        dialog.setNameFilters([*filters, tr("All files") + " (*)"])
    return _chosen(dialog)


def ask_save_path(
    parent: QWidget, name: str, kinds: Mapping[str, str], title: str = ""
) -> Path | None:
    """`kinds` maps an ending to its name; the first is the usual one."""
    endings = {f"{kind} (*.{ending})": ending for ending, kind in kinds.items()}
    dialog = QFileDialog(parent, title or tr("Save"), str(_folder()))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(endings))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(endings[chosen]))
    name = re.sub(r"(?<=\d)\.(?=\d)", ",", name)  # a point would be taken for an ending
    dialog.selectFile(re.sub(r'[\\/:*?"<>|.]', " ", name).strip())
    path = _chosen(dialog)
    if path and path.suffix[1:].lower() not in kinds:  # as in "step 0.5"
        path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
        stem, number = path.stem, 1
        while path.exists():  # the dialog has not asked about replacing this one
            number += 1
            path = path.with_stem(f"{stem} ({number})")
    return path


class _Waiting(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Backprop Lab")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setMinimumWidth(px(340))
        self.bar, self.is_cancelled = QProgressBar(textVisible=False, maximum=0), False
        self.cancel = button(tr("Cancel"), self.reject)
        self.cancel.hide()
        self.setLayout(column(label(title), self.bar, row(None, self.cancel), gap=14, margin=18))

    def reject(self) -> None:
        self.is_cancelled = True


def patiently(parent: QWidget, title: str, work: Callable[[Callable[[float], None]], T]) -> T:
    """Do the work on a thread. If it takes long, show its progress and offer to cancel it."""
    shares: list[float] = []
    waiting: _Waiting | None = None

    def progress(share: float) -> None:
        shares[:] = [share]
        if waiting and waiting.is_cancelled:
            raise Cancelled

    with ThreadPoolExecutor(1, "waiting") as thread:
        future = thread.submit(work, progress)
        if not wait([future], 0.02).done:
            waiting, loop, timer = _Waiting(parent, title), QEventLoop(), QTimer(interval=15)
            timer.timeout.connect(loop.quit)
            timer.start()
            ticks, flags = 0, QEventLoop.ProcessEventsFlag
            while not future.done():
                ticks += 1
                if ticks == 20:
                    waiting.show()
                if shares:
                    waiting.cancel.show()
                    waiting.bar.setMaximum(100)
                    waiting.bar.setValue(int(100 * shares[0]))
                loop.exec(flags.AllEvents if ticks >= 20 else flags.ExcludeUserInputEvents)
            waiting.hide()
            waiting.deleteLater()
    return future.result()
