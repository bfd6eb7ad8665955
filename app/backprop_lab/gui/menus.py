"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QMessageBox

from .. import __version__
from ..formats.languages import LANGUAGES
from ..text import tr
from .commands import TrainingCommands
from .files import recent_files
from .pages import PAGES
from .theme import THEMES, px
from .weights_table import type_weights
from .widgets.basic import add_action, literal
from .widgets.prompt import run_dialog

if TYPE_CHECKING:
    from .window import Window

_KEYS = QKeySequence.StandardKey


def _give_access_letters(menu: QMenu) -> None:
    """In any language, an item without a key gets a letter of its own, a word's first if free."""
    taken: set[str] = set()
    for action in menu.actions():
        text = action.text().replace("&", "")
        if action.shortcut().isEmpty():
            places = sorted(range(len(text)), key=lambda at: at and text[at - 1] != " ")
            free = (at for at in places if text[at].isalnum() and text[at].lower() not in taken)
            if (at := next(free, None)) is not None:
                taken.add(text[at].lower())
                action.setText(f"{text[:at]}&{text[at:]}")


class Menus(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window = window
        self._fill_file(self.addMenu(tr("&File")))
        self._fill_edit(self.addMenu(tr("&Edit")))
        self.commands = TrainingCommands(window.document, self.addMenu(tr("&Train")), window)
        self._fill_view(self.addMenu(tr("&View")))
        self._lessons = self.addMenu(tr("&Lessons"))
        add_action(
            self._lessons, tr("Add a scene…"), partial(window.lecture.edit, True), ["Ctrl+L"]
        )
        add_action(self._lessons, tr("Edit scenes…"), window.lecture.edit)
        self._resume = add_action(self._lessons, tr("Return to the lesson"), window.lecture.resume)
        self._lessons.aboutToShow.connect(self.list_lessons)
        help = self.addMenu(tr("&Help"))
        add_action(help, tr("Manual"), window.open_manual, ["F1"])
        add_action(help, tr("About Backprop Lab"), self._about)
        for menu in self.findChildren(QMenu):
            if menu is not self._recent:
                menu.aboutToShow.connect(partial(_give_access_letters, menu))
        window.document.changed.connect(self._enable)
        self._enable()

    def _fill_file(self, menu: QMenu) -> None:
        files, sources = self._window.files, self._window.sources
        add_action(menu, tr("New sample set…"), sources.new_table, _KEYS.New)
        add_action(menu, tr("Paint points"), sources.new_plane)
        add_action(menu, tr("Draw patterns…"), sources.new_patterns)
        add_action(menu, tr("Generate samples…"), sources.generate, ["Ctrl+G"])
        add_action(menu, tr("Examples…"), sources.choose_example, ["Ctrl+Shift+E"])
        menu.addSeparator()
        add_action(menu, tr("Open…"), files.open, _KEYS.Open)
        add_action(menu, tr("Open a folder of images…"), files.open_images)
        add_action(menu, tr("Open the clipboard…"), sources.paste, ["Ctrl+Shift+V"])
        self._recent = menu.addMenu(tr("Open recent"))
        menu.aboutToShow.connect(self._fill_recent)
        menu.addSeparator()
        add_action(menu, tr("Save lab"), files.save, _KEYS.Save)
        add_action(menu, tr("Save lab as…"), files.save_as, ["Ctrl+Shift+S"])
        add_action(menu, tr("Save samples as…"), files.save_samples)
        menu.addSeparator()
        add_action(menu, tr("Report…"), partial(self._hand_out, "save_report"), ["Ctrl+R"])
        add_action(menu, tr("Worksheets…"), partial(self._hand_out, "save_worksheets"))
        add_action(menu, tr("Export the network…"), partial(self._hand_out, "save_network"))
        menu.addSeparator()
        add_action(menu, tr("Quit"), self._window.close, ["Ctrl+Q"])

    def list_lessons(self) -> None:
        from ..lab.lessons import LESSONS  # on first use, to keep the launch quick

        menu = self._lessons
        if len(own := menu.actions()) == 3:
            for number, (key, lesson) in enumerate(LESSONS.items(), 1):
                add_action(
                    menu, f"{number}. {tr(lesson.title)}", partial(self._window.lecture.open, key)
                )
            menu.addSeparator()
            menu.addActions(own)  # they move to the end

    def _hand_out(self, command: str) -> None:
        from .reporting import dialogs  # on first use, to keep the launch quick

        getattr(dialogs, command)(self._window, self._window.document)

    def _fill_recent(self) -> None:
        self._recent.clear()
        for path in recent_files():
            add_action(
                self._recent, literal(path.name), partial(self._window.files.open_path, path)
            )
        self._recent.setEnabled(not self._recent.isEmpty())

    def _fill_edit(self, menu: QMenu) -> None:
        stack = self._window.document.undo_stack
        undo = stack.createUndoAction(menu, tr("Undo"))
        redo = stack.createRedoAction(menu, tr("Redo"))
        undo.setShortcuts(_KEYS.Undo)
        redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
        menu.addActions([undo, redo])
        menu.addSeparator()
        add_action(menu, tr("Type weights…"), partial(type_weights, self, self._window.document))

    def fill_notation(self, menu: QMenu) -> None:
        choices: dict[str, dict[object, str]] = {
            "offset": {"T": tr("Threshold: S = Σw·y − T"), "b": tr("Bias: S = Σw·y + b")},
            "error": {"γ": tr("Error γ"), "δ": tr("Error δ")},
            "step": {letter: f"{tr('Step')} {letter}" for letter in "αη"},
            "with_slope": {
                False: tr("An error leaves out its own F′"),
                True: tr("An error includes its own F′"),
            },
        }
        for name, labels in choices.items():
            menu.addSeparator()
            for value, text in labels.items():
                is_on = getattr(self._window.preferences, name) == value
                add_action(menu, text, partial(self._window.prefer, **{name: value}), on=is_on)

    def _fill_view(self, menu: QMenu) -> None:
        window = self._window
        for number, (name, title) in enumerate(PAGES.items(), 1):
            add_action(menu, tr(title), partial(window.show_page, name), [f"Ctrl+{number}"])
        add_action(menu, tr("Go to the form"), lambda: window.workspace.focus_form(), ["F4"])
        menu.addSeparator()
        self.paging = [
            add_action(menu, tr("Next step or scene"), partial(window.go_on, 1), ["PgDown"]),
            add_action(menu, tr("Previous step or scene"), partial(window.go_on, -1), ["PgUp"]),
        ]
        menu.addSeparator()
        add_action(menu, tr("Presentation mode"), window.present, ["F11"], on=window.is_presenting)
        languages = menu.addMenu(tr("Language"))
        for code, name in ({"": tr("As the system")} | LANGUAGES).items():
            choose = partial(window.prefer, language=code)
            add_action(languages, name, choose, on=code == window.preferences.language)
        self.fill_notation(menu.addMenu(tr("Notation")))
        themes = menu.addMenu(tr("Theme"))
        for name, (title, _) in THEMES.items():
            choose = partial(window.prefer, theme=name)
            add_action(themes, tr(title), choose, on=name == window.preferences.theme)
        add_action(menu, tr("Larger text"), partial(window.zoom, 1), ["Ctrl++", "Ctrl+="])
        add_action(menu, tr("Smaller text"), partial(window.zoom, -1), ["Ctrl+-"])
        add_action(menu, tr("Usual text size"), partial(window.zoom, 0), ["Ctrl+0"])

    def _enable(self) -> None:
        self._resume.setVisible(self._window.lecture.can_resume)
        for action in self.paging:
            action.setEnabled(self._window.takes_paging)

    def _about(self) -> None:
        text = tr("Train neural networks by backpropagation, and see how it works.")
        licence = tr("Free software under the MIT licence. The typeface is Inter.")
        about = f"<h3>Backprop Lab {__version__}</h3><p>{text}</p><p>{licence}</p>"
        box = QMessageBox(self._window, text=about)
        box.setWindowTitle(tr("About Backprop Lab"))
        box.setIconPixmap(self._window.windowIcon().pixmap(px(64)))
        box.setEscapeButton(box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole))
        run_dialog(box)
