"""A row of buttons of which one is down, and the note for where there is nothing to show."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from ..theme import px
from .basic import button, clear, column, label, row


class Switch(QWidget):
    chosen = Signal(object)

    def __init__(self, labels: Mapping[Any, str]) -> None:
        super().__init__()
        self._group, self._row = QButtonGroup(self), row(gap=2)
        self.offered: dict[Any, str] = {}
        self.setLayout(self._row)
        self._group.idClicked.connect(self._choose)
        self.offer(labels)

    def offer(self, labels: Mapping[Any, str]) -> None:
        if list(labels.items()) == list(self.offered.items()):
            return
        value, self.offered = self.value(), dict(labels)
        for each in self._group.buttons():
            self._group.removeButton(each)
        clear(self._row)
        for place, text in enumerate(labels.values()):
            each = button(text, role="quiet")
            each.setCheckable(True)
            self._group.addButton(each, place)
            self._row.addWidget(each)
        self.show_value(value)

    def value(self) -> Any:
        return list(self.offered)[self._group.checkedId()] if self.offered else None

    def show_value(self, value: Any) -> None:
        if self.offered:
            place = list(self.offered).index(value) if value in self.offered else 0
            self._group.button(place).setChecked(True)

    def _choose(self) -> None:
        self.chosen.emit(self.value())


class Stack(QStackedWidget):
    def show_one(self, widget: QWidget) -> None:
        if self.indexOf(widget) < 0:
            self.addWidget(widget)
        self.setCurrentWidget(widget)


class Empty(QWidget):
    def __init__(self, text: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self.text = label(text, "muted", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(None, self.text, row(None, *buttons, None), None, gap=14)
        layout.setContentsMargins(px(24), 0, px(24), 0)
        self.setLayout(layout)
