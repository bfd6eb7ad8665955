"""A drop-down list of values."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
)

from ..theme import px


class Chooser(QComboBox):
    """A list of values under their labels. `chosen` comes from the user only."""

    chosen = Signal(object)

    def __init__(self, name: str, labels: Mapping[Any, str] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # so that the style sheet reaches the list
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(24)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._labels: dict[Any, str] = {}
        self.offer(labels or {})
        self.activated.connect(self._choose)

    def offer(self, labels: Mapping[Any, str]) -> None:
        if list(labels.items()) != list(self._labels.items()):
            value, self._labels = self.value(), dict(labels)
            self.clear()
            self.addItems(list(labels.values()))
            self.show_value(value if value in labels else next(iter(labels), None))
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + px(16))

    def value(self) -> Any:
        return list(self._labels)[self.currentIndex()] if self.currentIndex() >= 0 else None

    def show_value(self, value: Any) -> None:
        self.setCurrentIndex(list(self._labels).index(value) if value in self._labels else -1)

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        return QSize(min(size.width(), px(76)), size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt's own, which would cut a long label in the middle of a letter."""
        option, box = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(
            box, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, room.width()
        )
        with QPainter(self) as painter:
            self.style().drawComplexControl(box, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            event.ignore()  # a clicker must not change it
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the form must not change it

    def _choose(self) -> None:
        self.chosen.emit(self.value())
