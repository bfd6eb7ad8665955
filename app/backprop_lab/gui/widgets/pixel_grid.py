"""A small picture to draw on, with the mouse or with the arrow keys and Space."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.network import Array
from ...text import tr
from ..figures.paint import inked
from ..theme import look, pen, px

_MOVES = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class PixelGrid(QWidget):
    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.picture: Array = np.zeros((1, 1))
        self._cursor, self._ink, self._is_keyed = (0, 0), 1.0, False
        self.setAccessibleName(tr("Pixel grid"))
        self.setToolTip(tr("Drag to draw. Begin on ink, or use the right button, to erase."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(px(80), px(80))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_picture(self, picture: Array) -> None:
        self.picture = picture.copy()
        self._fit()
        self._move_to(*self._cursor)

    def _fit(self) -> None:
        """No higher than it can fill, so that its buttons stand right under it."""
        height, width = self.picture.shape
        self.setMaximumHeight(max(px(80), int(min(self.width() / width, px(44)) * height) + 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def wipe(self) -> None:
        self.show_picture(np.zeros(self.picture.shape))
        self.drawn.emit()

    @property
    def box(self) -> QRectF:
        height, width = self.picture.shape
        cell = min((self.width() - 1) / width, (self.height() - 1) / height, px(44))
        cell = int(cell) if cell > 3 else cell
        return QRectF((self.width() - cell * width) // 2, 0, cell * width, cell * height)

    def _cell_at(self, point: QPointF) -> tuple[int, int]:
        box, (height, width) = self.box, self.picture.shape
        down, across = (point.y() - box.y()) / box.height(), (point.x() - box.x()) / box.width()
        return int(down * height), int(across * width)

    def _move_to(self, row: int, column: int) -> None:
        height, width = self.picture.shape
        self._cursor = min(max(row, 0), height - 1), min(max(column, 0), width - 1)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_keyed = False
        self._move_to(*self._cell_at(event.position()))
        is_on_paper = self.picture[self._cursor] < 0.5 or self.picture.size > 400
        self._ink = float(is_on_paper and event.button() is Qt.MouseButton.LeftButton)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.box.contains(event.position()):
            return
        start = self._cursor
        self._move_to(*self._cell_at(event.position()))
        thickness = 1 + min(self.picture.shape) // 20
        # A quick hand skips cells, so join them up.
        for row, column in np.linspace(start, self._cursor, max(self.picture.shape)).round():
            self.picture[int(row) :, int(column) :][:thickness, :thickness] = self._ink
        self.drawn.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._is_keyed = event.reason() != Qt.FocusReason.MouseFocusReason
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._is_keyed = True
        if move := _MOVES.get(Qt.Key(event.key())):
            self._move_to(self._cursor[0] + move[0], self._cursor[1] + move[1])
        elif event.key() == Qt.Key.Key_Space:
            self.picture[self._cursor] = self.picture[self._cursor] < 0.5
            self.update()
            self.drawn.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, (height, width) = self.box, self.picture.shape
        cell = box.width() / width
        with QPainter(self) as painter:
            painter.drawImage(box, inked(self.picture))
            painter.setPen(pen(look.colours.edge))
            if cell >= px(7):
                xs, ys = box.x() + cell * np.arange(width), box.y() + cell * np.arange(height)
                painter.drawLines([QLineF(x, box.top(), x, box.bottom()) for x in xs])
                painter.drawLines([QLineF(box.left(), y, box.right(), y) for y in ys])
            painter.drawRect(box)
            if self.hasFocus() and self._is_keyed:
                row, column = self._cursor
                painter.setPen(pen(look.colours.accent, 2))
                painter.drawRect(QRectF(box.x() + column * cell, box.y() + row * cell, cell, cell))
