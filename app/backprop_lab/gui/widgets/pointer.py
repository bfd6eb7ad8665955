"""The keyboard's pointer on a figure: the arrow keys move it and Enter clicks."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from ..theme import look, pen, px

_KEYS = Qt.Key
_WAYS = {
    _KEYS.Key_Left: QPointF(-1, 0),
    _KEYS.Key_Right: QPointF(1, 0),
    _KEYS.Key_Up: QPointF(0, -1),
    _KEYS.Key_Down: QPointF(0, 1),
}
_CLICKS = _KEYS.Key_Return, _KEYS.Key_Enter, _KEYS.Key_Space


def _next_stop(stops: Sequence[QPointF], start: QPointF, way: QPointF) -> QPointF:
    """The nearest one that way, preferring those in line."""

    def distance(stop: QPointF) -> float:
        along = QPointF.dotProduct(stop - start, way)
        return along + 3 * (stop - start - way * along).manhattanLength()

    ahead = [stop for stop in stops if QPointF.dotProduct(stop - start, way) > 1]
    return min(ahead, key=distance, default=start)


class KeyPointer(QWidget):
    """It acts by sending mouse events, so that a figure needs no second set of behaviours."""

    def __init__(self, figure: QWidget) -> None:
        super().__init__(figure)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(px(20), px(20))
        self.hide()
        self.place = QPointF()

    def appear(self, surface: QWidget, stops: Sequence[QPointF]) -> None:
        start = QRectF(surface.rect()).center() if self.place.isNull() else self.place
        nearest = min(stops, key=lambda stop: (stop - start).manhattanLength(), default=start)
        self._go_to(surface, nearest)

    def take(self, event: QKeyEvent, surface: QWidget, stops: Sequence[QPointF]) -> bool:
        """Whether the key was one of its own. Shift, or having no stops, moves it freely."""
        way = _WAYS.get(_KEYS(event.key()))
        is_fine = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
        if way is None and event.key() not in _CLICKS:
            return False
        if self.isHidden():
            self.appear(surface, stops)
        elif way is None:
            self._send(surface, QEvent.Type.MouseButtonPress)
            self._send(surface, QEvent.Type.MouseButtonRelease)
        elif stops and not is_fine:
            self._go_to(surface, _next_stop(stops, self.place, way))
        else:
            self._go_to(surface, self.place + way * px(2 if is_fine else 14))
        return True

    def _go_to(self, surface: QWidget, place: QPointF) -> None:
        self.place = QPointF(
            min(max(place.x(), 1), surface.width() - 1),
            min(max(place.y(), 1), surface.height() - 1),
        )
        self.move((self.place - QRectF(self.rect()).center()).toPoint())
        self.show()
        self._send(surface, QEvent.Type.MouseMove)
        self.raise_()  # over the read-out too

    def _send(self, surface: QWidget, kind: QEvent.Type) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        event = QMouseEvent(
            kind,
            self.place,
            surface.mapToGlobal(self.place),
            none if kind == QEvent.Type.MouseMove else left,
            left if kind == QEvent.Type.MouseButtonPress else none,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(surface, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in (look.colours.card, 4), (look.colours.text, 2):
                painter.setPen(pen(colour, width))
                painter.drawEllipse(QRectF(self.rect()).center(), px(7), px(7))
