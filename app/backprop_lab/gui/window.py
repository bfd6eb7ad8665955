"""The main window. A change of theme or text size builds its content anew around the document."""

import traceback
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QLibraryInfo, QSettings, QSize, Qt, QTimer, QTranslator
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox

from ..engine.checkpoint import Stop
from ..formats.languages import system_language, use_language
from ..lab.examples import EXAMPLES, shown_name
from ..lab.lab import Lab
from ..locations import resource
from ..notation import notation
from ..problems import Cancelled, Problem
from ..text import tr
from . import theme
from .commands import finish_typing
from .document import Document
from .files import Files
from .lecture import Lecture
from .menus import Menus
from .pages import PAGES
from .preferences import TEXT_SIZES, Preferences
from .recovery import Recovery
from .sources import Sources
from .sweeping import Sweeping
from .widgets.focus import give_focus, place_of_focus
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
        self.lecture, self.is_presenting = Lecture(self), False
        self._shrunk = 0  # steps of Ctrl+minus while presenting
        self._qt_texts = QTranslator(self)
        self.recovery = Recovery(self)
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
        preferences = self.preferences
        scale = min(preferences.text_size / 100, self._largest_scale)
        if self.is_presenting:  # as large as the screen has room for
            room = self.screen().size()
            scale = min(room.width() / 940, room.height() / 690) * (1 - 0.1 * self._shrunk)
        if old := self.takeCentralWidget():
            old.deleteLater()
        theme.apply(preferences.theme, scale, self.is_presenting)
        notation.adopt(preferences.notation)
        self._speak(preferences.language or system_language())
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        if self.is_presenting:
            self.menus.setFixedHeight(0)  # hidden, it would take its keys with it
        self.build_workspace()

    @property
    def _largest_scale(self) -> float:
        """The pages can scroll down a little, but must fit across."""
        room = self.screen().size()
        return max(1.1, min(room.width() / 940, room.height() / 600))

    def _speak(self, language: str) -> None:
        use_language(language)
        QApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and self._qt_texts.load(f"qtbase_{language}", folder):
            QApplication.installTranslator(self._qt_texts)

    def build_workspace(self) -> None:
        self.workspace = Workspace(self)
        self.setCentralWidget(self.workspace)
        self.workspace.setFocus()

    def present(self) -> None:
        """Go into presentation mode, or out of it."""
        finish_typing(self)
        self.is_presenting, self.document.message = not self.is_presenting, None
        self._build()
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def open_manual(self) -> None:
        from .manual import Manual  # on first use, to keep the launch quick

        page, manual = self.document.views["page"], self.findChild(Manual) or Manual(self)
        manual.turn_to(
            "lessons" if self.lecture.scenes else "training" if page == "train" else page
        )
        manual.show()
        manual.raise_()

    def prefer(self, **changes: Any) -> None:
        finish_typing(self)
        self.preferences = replace(self.preferences, **changes)
        self.preferences.store()
        place, is_reworded = place_of_focus(self.workspace), changes.keys() - {"theme", "text_size"}
        self.document.message = None
        self._build()
        if is_reworded:
            self.document.reword()
            self.lecture.reword()
        if place is not None:  # once the new controls are on show
            QTimer.singleShot(0, self.workspace, partial(give_focus, self.workspace, place))

    def zoom(self, steps: int) -> None:
        """Make the text larger or smaller; 0 is the usual size."""
        sizes = [size for size in TEXT_SIZES if size / 100 <= self._largest_scale]
        place = sizes.index(min(self.preferences.text_size, sizes[-1])) + steps
        if steps > 0 and (not self._shrunk if self.is_presenting else place == len(sizes)):
            self.document.say(tr("The text is as large as this screen has room for."))
        elif self.is_presenting:
            self._shrunk = min(3, self._shrunk - steps) if steps else 0
            self.prefer()
        elif place >= 0:
            self.prefer(text_size=sizes[place] if steps else 100)

    def show_page(self, name: str) -> Any:
        page = self.workspace.show_page(name)
        page.setFocus()
        return page

    @property
    def takes_paging(self) -> bool:
        """Otherwise PageDown and PageUp are left to scroll tables."""
        return (
            self.is_presenting
            or bool(self.lecture.scenes)
            or self.document.views.get("page") == "steps"
        )

    def go_on(self, by: int) -> None:
        """A step, a scene, or while presenting without a lesson: train, then turn the page."""
        document, page, lecture = self.document, self.document.views["page"], self.lecture
        steps = self.workspace.show_page(page) if page == "steps" else None
        if steps and not (lecture.place is not None and steps.is_through(by)):
            steps.go_on(by)
        elif lecture.scenes:
            lecture.go_on(by)
        elif document.is_training:
            document.stop()
        elif by > 0 and document.lab.run and document.lab.run.stop in (None, Stop.USER):
            document.start()
        else:
            pages = [name for name in PAGES if name != "steps"]  # that one would keep the keys
            self.show_page(pages[(pages.index(page) + by) % len(pages)])

    def _retitle(self) -> None:
        document = self.document
        unsaved = tr(self.lecture.title) or shown_name(document.samples)
        name = document.path.name if document.path else unsaved
        title = f"{name.replace('[*]', '')}[*] – Backprop Lab"
        if title != self.windowTitle():
            self.setWindowTitle(title)
        self.setWindowModified(document.is_modified)

    def report(self, error: BaseException) -> None:
        """Whatever a command raises ends here, and the lab stays as it was."""
        if isinstance(error, Problem):
            self.document.say(error.sentence, "bad")
        elif not isinstance(error, Cancelled) and not (self._failure and self._failure.isVisible()):
            self._failure = box = QMessageBox(self)
            box.setWindowTitle("Backprop Lab")
            box.setIcon(QMessageBox.Icon.Critical)
            box.setText(tr("Something unexpected went wrong. Your work is still here: save it."))
            box.setDetailedText("".join(traceback.format_exception(error)))
            box.open()
            self.recovery.write()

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
            if not self.is_presenting:
                QSettings().setValue("geometry", self.saveGeometry())
            self.document.close()
            self.recovery.close()
            event.accept()
