"""Everything below the menus: the toolbar, the form and the pages."""

import importlib
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QTabBar, QWidget

from ..text import tr
from .form import Form
from .lecture.bars import Caption, Strip
from .notice import Notice
from .pages import PAGES
from .theme import px
from .toolbar import Toolbar
from .widgets.basic import boxed, column, row
from .widgets.focus import give_focus, move_focus
from .widgets.switch import Stack

if TYPE_CHECKING:
    from .window import Window


class _Pages(Stack):
    """A page that would be crushed, as under larger text or with many views, scrolls instead."""

    def minimumSizeHint(self) -> QSize:
        page = self.currentWidget()
        return QSize(1, max(px(430), page.minimumHeight() if page else 0))

    def heightForWidth(self, width: int) -> int:
        return self.minimumSizeHint().height()


class Workspace(QWidget):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        document = self._document = window.document
        self._window = window
        self.toolbar = Toolbar(document, window.menus.commands)
        self.form: Form = Form(window)
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setAccessibleName(tr("Pages"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in PAGES.values():
            self.tabs.addTab(tr(title))
        self._stack, self._pages = _Pages(), dict[str, QWidget]()
        self.notice = Notice(window)
        self.caption = Caption(window)
        self._top = row(self.tabs, None)
        self._tab_row = boxed(self._top)
        right = column(self._tab_row, self.caption, self._scrolling(), self.notice)
        right.setStretch(2, 1)
        self._strip = Strip(window) if window.is_presenting else None
        if self._strip:
            right.insertWidget(0, self._strip)
        right.setContentsMargins(px(12), px(6), px(12), px(4))
        self.setLayout(column(self.toolbar, row(self.form, right, gap=0), gap=0))
        self.tabs.currentChanged.connect(self._turn)
        if window.is_presenting:
            self.form.hide()
            document.changed.connect(self._show_tabs)
        page = document.views.get("page")
        self.show_page(page if page in PAGES else "train")

    def _scrolling(self) -> QWidget:
        if self._window.is_presenting:  # a slide never scrolls
            self._stack.setMinimumSize(1, 1)
            return self._stack
        area = QScrollArea(widgetResizable=True)
        area.setObjectName("pages")
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(self._stack)
        self._stack.setAutoFillBackground(False)
        return area

    def _show_tabs(self) -> None:
        self._tab_row.setVisible(not self._window.lecture.is_on_stage)

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self, next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button in focus, as it does in a dialog."""
        focus, keys = self.focusWidget(), (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() in keys and isinstance(focus, QAbstractButton):
            focus.animateClick()
        else:
            super().keyPressEvent(event)

    def focus_form(self) -> None:
        if self._strip:
            self._strip.unfold.setChecked(True)
        give_focus(self.form, 0)

    def _turn(self, index: int) -> None:
        if list(PAGES)[index] != self._document.views.get("page") and not self.tabs.hasFocus():
            self.setFocus()  # after a click, or it would fall on the new page's first control
        self.show_page(list(PAGES)[index])

    def show_page(self, name: str) -> Any:
        if name not in self._pages:  # built on first sight, which keeps the launch short
            module = importlib.import_module(f"{__package__}.pages.{name}")
            self._pages[name] = module.Page(self._window)
            self._pages[name].setProperty("page", True)
            if corner := getattr(self._pages[name], "corner", None):
                self._top.addWidget(corner)
        for other, page in self._pages.items():
            if corner := getattr(page, "corner", None):
                corner.setVisible(other == name)
        self._document.set_view("page", name)
        self.tabs.setCurrentIndex(list(PAGES).index(name))
        self._stack.show_one(self._pages[name])
        self._stack.updateGeometry()
        return self._pages[name]
