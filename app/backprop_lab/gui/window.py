"""The main window. A change of theme or text size builds its content anew around the document."""

import traceback
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QMessageBox

from ..lab.examples import EXAMPLES
from ..lab.lab import Lab
from ..locations import resource
from ..notation import notation
from ..problems import Cancelled, Problem
from ..text import tr
from . import theme
from .commands import finish_typing
from .document import Document
from .files import Files
from .menus import Menus
from .preferences import TEXT_SIZES, Preferences
from .sources import Sources
from .sweeping import Sweeping
from .workspace import Workspace


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences.stored()
        self.document = Document(Lab.of(EXAMPLES["xor"].setup()))
        self.document.setParent(self)
        self.sweeping = Sweeping(self.document)
        self.files = Files(self)
        self.sources = Sources(self)
        self._failure: QMessageBox | None = None
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(640, 480)  # larger text must not push the window off the screen
        self._build()
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() - QSize(8, 48)))
        if isinstance(geometry := QSettings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self.document.changed.connect(self._retitle)
        self._retitle()

    def _build(self) -> None:
        if old := self.takeCentralWidget():
            old.deleteLater()
        theme.apply(self.preferences.theme, self.preferences.text_size / 100)
        notation.adopt(self.preferences.notation)
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        self.workspace = Workspace(self)
        self.setCentralWidget(self.workspace)
        self.workspace.setFocus()

    def prefer(self, **changes: Any) -> None:
        finish_typing(self)
        self.preferences = replace(self.preferences, **changes)
        self.preferences.store()
        self._build()

    def zoom(self, steps: int) -> None:
        place = TEXT_SIZES.index(self.preferences.text_size) + steps
        if 0 <= place < len(TEXT_SIZES):
            self.prefer(text_size=TEXT_SIZES[place])

    def show_page(self, name: str) -> Any:
        page = self.workspace.show_page(name)
        page.setFocus()
        return page

    def go_on(self, by: int) -> None:
        """PageDown and PageUp."""
        if self.document.views.get("page") == "steps":
            self.workspace.show_page("steps").go_on(by)

    def _retitle(self) -> None:
        document = self.document
        name = document.path.name if document.path else document.samples.name
        title = f"{name.replace('[*]', '')}[*] – Backprop Lab"
        if title != self.windowTitle():
            self.setWindowTitle(title)
        self.setWindowModified(document.is_modified)

    def report(self, error: BaseException) -> None:
        """Whatever a command raises ends here, and the lab stays as it was."""
        if isinstance(error, Problem):
            self.document.say(str(error), "bad")
        elif not isinstance(error, Cancelled) and not (self._failure and self._failure.isVisible()):
            self._failure = box = QMessageBox(self)
            box.setWindowTitle("Backprop Lab")
            box.setIcon(QMessageBox.Icon.Critical)
            box.setText(tr("Something unexpected went wrong. Your work is still here: save it."))
            box.setDetailedText("".join(traceback.format_exception(error)))
            box.open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()[:1]))

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(event.mimeData().urls()[0].toLocalFile())
        # Later, so that the file manager is not kept waiting for a dialog.
        QTimer.singleShot(0, self, partial(self.files.open_path, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # and so it stays if saving fails
        self.document.stop()
        if self.files.may_discard():
            QSettings().setValue("geometry", self.saveGeometry())
            self.document.close()
            event.accept()
