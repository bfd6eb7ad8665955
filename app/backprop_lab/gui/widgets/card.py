"""The white panel that holds one view, and the ways to take a figure out of it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFrame, QMenu, QToolButton, QWidget

from ...formats.files import replacing
from ...formats.tables.delimited import write_columns
from ...text import tr
from ..dialogs import ask_save_path
from ..theme import px
from .basic import Elided, add_action, column, icon_button, row
from .figure import Figure, as_image, as_png, as_svg


class Card(QFrame):
    def __init__(self, title: str, *controls: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.title = Elided(title, "heading")
        self.title.setMinimumHeight(px(26))
        self.header = row(self.title, None, *controls, gap=4)
        self.body = column(self.header, gap=4)
        self.body.setContentsMargins(px(14), px(8), px(10), px(10))
        self.setLayout(self.body)


class FigureCard(Card):
    def __init__(self, title: str, figure: Figure, *controls: QWidget) -> None:
        super().__init__(title, *controls)
        self.figure = figure
        self.body.addWidget(figure, 1)
        figure.setAccessibleName(title)
        more = icon_button("more", tr("Copy or save this figure"))
        self.menu = QMenu(more)
        more.setMenu(self.menu)
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.header.addWidget(more)
        add_action(self.menu, tr("Copy"), self._copy)
        add_action(self.menu, tr("Save PNG…"), lambda: self._save("png", as_png))
        add_action(self.menu, tr("Save SVG…"), lambda: self._save("svg", as_svg))
        add_action(self.menu, tr("Save data…"), self._save_data)

    def _copy(self) -> None:
        QApplication.clipboard().setImage(as_image(self.figure))

    def _ask(self, ending: str) -> Path | None:
        return ask_save_path(self, self.title.text(), {ending: ending.upper()})

    def _save(self, ending: str, draw: Callable[[Figure], bytes]) -> None:
        if path := self._ask(ending):
            with replacing(path) as file:
                file.write(draw(self.figure))

    def _save_data(self) -> None:
        if path := self._ask("csv"):
            with replacing(path) as file:
                write_columns(self.figure.data(), file)
