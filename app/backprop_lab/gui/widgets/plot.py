"""A pyqtgraph plot in the theme's manner: titled axes, a legend, a read-out and zoom."""

import math
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...text import tr
from ..theme import look, px
from .axis import Axis
from .basic import button, column
from .figure import Figure
from .legend import Legend
from .switch import Empty

Span = tuple[float, float]


class Plot(Figure):
    """The wheel zooms and dragging pans, unless `takes_touch` gives the left button to `touch`."""

    takes_touch = False
    clicked = Signal(float, float)

    def __init__(self, x_title: str = "", y_title: str = "", grid: bool = True) -> None:
        super().__init__()
        self.canvas = pg.GraphicsLayoutWidget()
        self.canvas.setBackground(QColor(look.colours.card))
        self.canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.canvas.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._empty = Empty(tr("The network needs samples."))
        self._empty.hide()
        self.setLayout(column(self.canvas, self._empty))
        self.legend, self.x_axis, self.y_axis = Legend(), Axis("bottom"), Axis("left")
        self.box = pg.ViewBox(enableMenu=False, defaultPadding=0)
        self.box.disableAutoRange()
        grid_layout = self.canvas.ci
        grid_layout.setContentsMargins(0, 0, px(14), 0)
        grid_layout.layout.setHorizontalSpacing(0)
        grid_layout.layout.setVerticalSpacing(0)
        grid_layout.layout.setRowSpacing(0, px(6))
        grid_layout.addItem(self.legend, 0, 1)
        grid_layout.addItem(self.y_axis, 1, 0)
        grid_layout.addItem(self.box, 1, 1)
        grid_layout.addItem(self.x_axis, 2, 1)
        for axis, title in (self.x_axis, x_title), (self.y_axis, y_title):
            axis.linkToView(self.box)
            axis.set_title(title)
            axis.setZValue(-1000)
            axis.setGrid(255 if grid else False)

        self.is_zoomed, self._pressed = False, QPointF()
        self.whole: tuple[Span, Span] = (0, 1), (0, 1)
        self._unzoom = button(tr("Show all"), self.unzoom)
        self._unzoom.setParent(self)
        self._unzoom.hide()
        self.box.sigRangeChangedManually.connect(self._zoom)
        self.box.sigResized.connect(self._resized)
        self.canvas.viewport().installEventFilter(self)
        self.readout.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def surface(self) -> QWidget:
        viewport: QWidget = self.canvas.viewport()
        return viewport

    def describe(self, x: float, y: float) -> str:
        """The read-out for a point."""
        return ""

    def touch(self, x: float, y: float, event: QMouseEvent) -> None:
        """The left button went down, moved or came up here."""

    def redraw(self) -> None:
        """The visible range or the size has changed."""

    def set_empty(self, is_empty: bool) -> None:
        self.canvas.setHidden(is_empty)
        self._empty.setVisible(is_empty)

    def add(self, item: Any) -> Any:
        self.box.addItem(item, ignoreBounds=True)
        return item

    def fit(self, x: Span, y: Span) -> None:
        """Show this range, unless the user has zoomed."""
        if (x, y) != self.whole:
            self.whole = x, y
            if not self.is_zoomed:
                self.box.setRange(xRange=x, yRange=y, padding=0)

    def unzoom(self) -> None:
        self.is_zoomed = False
        self._unzoom.hide()
        self.box.setRange(xRange=self.whole[0], yRange=self.whole[1], padding=0)
        self.redraw()

    def _zoom(self) -> None:
        self.is_zoomed = True
        self._unzoom.show()
        self._unzoom.raise_()
        self.redraw()

    def _resized(self) -> None:
        self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._unzoom.adjustSize()
        self._unzoom.move(self.width() - self._unzoom.width() - px(20), px(28))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if factor := {"+": 0.8, "=": 0.8, "-": 1.25}.get(event.text()):
            place = self.canvas.mapToScene(self.pointer.place.toPoint())
            centre = self.box.mapSceneToView(place) if self.pointer.isVisible() else None
            self.box.scaleBy((factor, factor), centre)
            self._zoom()
        elif event.text() == "0":
            self.unzoom()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        place = QPointF(self.canvas.mapToScene(event.position().toPoint()))
        point, inside = self.box.mapSceneToView(place), self.box.sceneBoundingRect().contains(place)
        is_left = Qt.MouseButton.LeftButton in event.buttons() | event.button()
        if self.takes_touch and is_left:
            if inside or event.type() != QEvent.Type.MouseButtonPress:
                self.touch(point.x(), point.y(), event)
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            self.unzoom()
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._pressed = place
        elif (
            event.button() is Qt.MouseButton.LeftButton
            and inside
            and (place - self._pressed).manhattanLength() < 4
        ):
            self.clicked.emit(point.x(), point.y())
        text = self.describe(point.x(), point.y()) if inside else ""
        inner = self.canvas.mapFromScene(self.box.sceneBoundingRect()).boundingRect()
        self.read_out(text, event.position().toPoint(), inner)
        return self.takes_touch and is_left

    def draw(self, painter: QPainter) -> None:
        items = [item for item in self.canvas.scene().items() if hasattr(item, "setExportMode")]
        for item in items:
            item.setExportMode(True, {"antialias": True})
        self.canvas.scene().prepareForPaint()
        self.canvas.scene().render(painter, QRectF(self.rect()), QRectF(self.canvas.rect()))
        for item in items:
            item.setExportMode(False)


def epoch_span(last: float) -> float:
    """An epoch axis grows by steps: one that crept along would be tiring, and slow to draw."""
    return float(10 * 1.25 ** math.ceil(math.log(max(last * 1.01, 10) / 10, 1.25)))


def padded(low: float, high: float, share: float = 0.06) -> Span:
    """A range with a margin, and never empty."""
    margin = (high - low) * share or max(abs(low), 1) / 2
    return low - margin, high + margin
