"""Labels, buttons and layouts in the theme's manner. Whatever text they are given stays text."""

import html
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ..theme import icon, px

Part = QWidget | QLayout | None  # None is empty space that stretches


def tip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so say that it is, and escape it."""
    return f"<span style='white-space:pre'>{html.escape(text)}</span>" if text else ""


def literal(text: str) -> str:
    """For menus and buttons, where & marks a key."""
    return text.replace("&", "&&")


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    return result


class Elided(QLabel):
    """One line that gives way, with an ellipsis, when there is no room."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), int(self.alignment()), text)


def button(
    text: str, act: Callable[[], object] | None = None, role: str = "", picture: str = ""
) -> QPushButton:
    result = QPushButton(literal(text))
    result.setProperty("role", role)
    result.setAutoDefault(False)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if picture:
        result.setIcon(icon(picture))
        result.setIconSize(QSize(px(16), px(16)))
    if act:
        result.clicked.connect(lambda: act())
    return result


def toggle(text: str, checked: bool, act: Callable[[bool], object], help: str = "") -> QPushButton:
    result = button(text, role="quiet")
    result.setCheckable(True)
    result.setChecked(checked)
    result.setToolTip(tip(help))
    result.toggled.connect(act)
    return result


def menu_button(text: str, role: str = "") -> tuple[QPushButton, QMenu]:
    result = button(text, role=role)
    result.setProperty("menu", True)
    return result, menu_of(result)


def menu_of(owner: QPushButton | QToolButton) -> QMenu:
    owner.setMenu(menu := QMenu(owner))
    # Qt misses that the pointer has left while the menu was open.
    menu.aboutToHide.connect(lambda: owner.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
    return menu


def icon_button(picture: str, name: str, act: Callable[[], object] | None = None) -> QToolButton:
    result = QToolButton()
    result.setProperty("role", "quiet")
    result.setIcon(icon(picture))
    result.setIconSize(QSize(px(16), px(16)))
    result.setFixedSize(px(26), px(26))
    result.setToolTip(tip(name))
    result.setAccessibleName(name)
    if act:
        result.clicked.connect(lambda: act())
    return result


def add_action(
    owner: QWidget, text: str, act: Callable[[], object], keys: Any = None, on: bool | None = None
) -> QAction:
    """An entry of a menu, or a key of a widget. With `on`, it shows a tick."""
    action = QAction(text, owner)
    if keys is not None:
        action.setShortcuts(keys)
    if on is not None:
        action.setCheckable(True)
        action.setChecked(on)
    action.triggered.connect(lambda: act())
    owner.addAction(action)
    return action


def _filled(box: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> None:
    box.setSpacing(px(gap))
    box.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)


def row(*parts: Part, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    box = QHBoxLayout()
    _filled(box, parts, gap, margin)
    return box


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    box = QVBoxLayout()
    _filled(box, parts, gap, margin)
    return box


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    """Up and down only."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()
