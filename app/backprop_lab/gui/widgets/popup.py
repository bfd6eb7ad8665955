"""A small panel that opens beside what was clicked, and closes on Esc or a click elsewhere."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ..theme import px


class Popup(QFrame):
    def __init__(self, parent: QWidget, content: QLayout) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        content.setContentsMargins(*[px(10)] * 4)
        self.setLayout(content)

    def open_at(self, point: QPoint, focus: QWidget) -> None:
        """At a point of the parent, but within its window."""
        parent = self.parentWidget()
        assert parent
        self.adjustSize()
        place, room = parent.mapToGlobal(point), parent.window().geometry()
        x, y = (
            min(place.x(), room.right() - self.width()),
            min(place.y(), room.bottom() - self.height()),
        )
        self.move(max(x, room.left()), max(y, room.top()))
        self.show()
        focus.setFocus()
