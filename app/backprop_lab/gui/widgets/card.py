"""The white panel that holds one view, and the ways to take a figure out of it."""

from collections.abc import Callable
from functools import partial
from typing import Any, BinaryIO

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QToolButton, QWidget

from ...formats.files import replacing
from ...formats.tables.delimited import write_columns
from ...text import tr
from ..dialogs import ask_save_path
from ..theme import px
from .basic import Elided, add_action, column, icon_button, menu_of, row
from .figure import Figure, as_image, as_png, as_svg


class Card(QFrame):
    def __init__(self, title: str, *controls: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.title = Elided(title, "heading")
        self.title.setMinimumHeight(px(26))
        self.header = row(self.title, None, *controls, gap=3)
        self.body = column(self.header, gap=4)
        self.body.setContentsMargins(px(14), px(8), px(10), px(10))
        self.setLayout(self.body)
        self._put_aside: list[QWidget] = []
        self.title.setToolTip(tr("Click to enlarge this view, and again to go back"))
        self.title.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.title.geometry().contains(event.position().toPoint()):
            self.toggle_size()

    @property
    def is_enlarged(self) -> bool:
        return bool(self._put_aside)

    def toggle_size(self) -> None:
        """Fill the page by hiding the other cards, or bring them back."""
        was_aside, self._put_aside = self._put_aside, []
        for other in was_aside:
            other.show()
        inner: QWidget = self
        while not was_aside and (outer := inner.parentWidget()) and not inner.property("page"):
            for other in outer.findChildren(
                QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly
            ):
                holds_card = isinstance(other, Card) or other.findChild(Card)
                if other is not inner and other.isVisible() and holds_card:
                    self._put_aside.append(other)
                    other.hide()
            inner = outer


class FigureCard(Card):
    def __init__(self, title: str, figure: Figure, *controls: QWidget) -> None:
        super().__init__(title, *controls)
        self.figure = figure
        self.body.addWidget(figure, 1)
        figure.setAccessibleName(title)
        self.header.addWidget(figure_menu(lambda: figure, self.title.text))


def _card_of(widget: Any) -> Card:
    return widget if isinstance(widget, Card) else _card_of(widget.parentWidget())


def figure_menu(figure: Callable[[], Figure], name: Callable[[], str]) -> QToolButton:
    def save(ending: str, write: Callable[[BinaryIO], object]) -> None:
        if path := ask_save_path(more, name(), {ending: ending.upper()}):
            with replacing(path) as file:
                write(file)

    more = icon_button("more", tr("Copy or save this figure"))
    menu = menu_of(more)
    more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    size = add_action(menu, tr("Enlarge"), lambda: _card_of(more).toggle_size())
    menu.aboutToShow.connect(
        lambda: size.setText(tr("Show all views") if _card_of(more).is_enlarged else tr("Enlarge"))
    )
    add_action(menu, tr("Copy"), lambda: QApplication.clipboard().setImage(as_image(figure())))
    add_action(
        menu, tr("Save PNG…"), lambda: save("png", lambda file: file.write(as_png(figure())))
    )
    add_action(
        menu, tr("Save SVG…"), lambda: save("svg", lambda file: file.write(as_svg(figure())))
    )
    add_action(menu, tr("Save data…"), lambda: save("csv", partial(write_columns, figure().data())))
    return more
