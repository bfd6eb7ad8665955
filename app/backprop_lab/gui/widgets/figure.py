"""A picture that reads out what is under the pointer, and can be saved."""

from PySide6.QtCore import QBuffer, QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFocusEvent, QImage, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QWidget

from ...samples.table import Column
from ..theme import digits, look, px
from .basic import label
from .pointer import KeyPointer

MARGIN = 10  # round a saved picture, as its card gives it on screen


class Figure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(px(120), px(70))
        self.setMouseTracking(True)
        self.readout = label(role="readout")
        self.readout.setFont(digits(12))
        self.readout.setParent(self)
        self.readout.hide()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pointer = KeyPointer(self)

    @property
    def surface(self) -> QWidget:
        """What takes the mouse's events."""
        return self

    def stops(self) -> list[QPointF]:
        """The places that the arrow keys go between."""
        return []

    def draw(self, painter: QPainter) -> None:
        """Paint the whole figure, at the widget's size."""
        raise NotImplementedError

    def data(self) -> list[Column]:
        """The numbers behind the picture."""
        raise NotImplementedError

    def read_out(self, text: str, near: QPoint, within: QRect | None = None) -> None:
        """Beside the pointer, and `within` this part of the figure where it fits."""
        readout, gap = self.readout, px(14)
        readout.setVisible(bool(text))
        readout.setText(text)
        readout.adjustSize()
        room = within or self.rect()

        def placed(at: int, size: int, low: int, high: int) -> int:
            start = at + gap if at + gap + size <= high else max(low, at - gap - size)
            return max(0, min(start, high - size))

        readout.move(
            placed(near.x(), readout.width(), room.left(), room.right()),
            placed(near.y(), readout.height(), room.top(), room.bottom()),
        )
        readout.raise_()

    def leaveEvent(self, event: QEvent) -> None:
        self.readout.hide()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.pointer.appear(self.surface, self.stops())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:  # which gives the focus back
            self.pointer.hide()
        QApplication.sendEvent(self, QEvent(QEvent.Type.Leave))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.pointer.take(event, self.surface, self.stops()))


class PaintedFigure(Figure):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)


def saved_box(figure: Figure) -> QRect:
    return figure.rect().adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)


def _drawn_on(device: QImage | QSvgGenerator, figure: Figure) -> None:
    with QPainter(device) as painter:
        painter.translate(-saved_box(figure).topLeft())
        painter.fillRect(saved_box(figure), QColor(look.colours.card))
        figure.draw(painter)


def as_image(figure: Figure, sharpness: float = 3) -> QImage:
    image = QImage(saved_box(figure).size() * sharpness, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(sharpness)
    _drawn_on(image, figure)
    image.setDevicePixelRatio(1)
    return image


def as_png(figure: Figure) -> bytes:
    buffer = QBuffer()
    as_image(figure).save(buffer, "PNG")  # type: ignore[call-overload, unused-ignore]
    return bytes(buffer.data().data())


def as_svg(figure: Figure) -> bytes:
    buffer, svg = QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setSize(saved_box(figure).size())
    svg.setViewBox(QRect(QPoint(), svg.size()))
    svg.setResolution(figure.logicalDpiX())  # or text comes out at another size
    _drawn_on(svg, figure)
    return bytes(buffer.data().data())
