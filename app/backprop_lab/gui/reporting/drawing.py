"""Drawing figures for paper: off screen, on white and at the usual text size."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QGraphicsView, QGraphicsWidget

from ...formats.documents.content import TEXT_WIDTH, Picture
from .. import theme
from ..widgets.figure import MARGIN, Figure, as_image

Drawn = tuple[str, QImage]  # a caption and its picture
_SHARPNESS = 3


def start_without_display() -> None:
    if not QApplication.instance():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication(["backprop-lab"])
        theme.apply()


@contextmanager
def _paper_look() -> Iterator[None]:
    """No event loop may run within, or the open window would be repainted in this look."""
    own = vars(theme.look).copy()
    vars(theme.look).update(vars(theme.Look()))
    try:
        yield
    finally:
        vars(theme.look).update(own)


def _settle(figure: Figure) -> None:
    """Lay out a plot's scene now, which would otherwise wait for the event loop."""
    for view in figure.findChildren(QGraphicsView):
        for _ in range(3):  # axes and legends ask for room once they know their own size
            view.grab()
            for item in view.scene().items():
                if isinstance(item, QGraphicsWidget):
                    QCoreApplication.sendPostedEvents(item, QEvent.Type.LayoutRequest)


def draw(
    build: Callable[[], Sequence[tuple[str, Figure]]], height: int = 300, width: int = TEXT_WIDTH
) -> list[Drawn]:
    """Figures take their colours as they are built, so that happens here too."""
    drawn = []
    with _paper_look():
        for caption, figure in build():
            figure.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            figure.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
            figure.resize(width - 2 * MARGIN, height - 2 * MARGIN)
            figure.show()
            _settle(figure)
            drawn.append((caption, as_image(figure, _SHARPNESS)))
            figure.hide()
            figure.deleteLater()
    return drawn


def packed(drawn: Drawn) -> Picture:
    """Slow, and safe on any thread."""
    (caption, image), buffer = drawn, QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload, unused-ignore]
    size = image.size() / _SHARPNESS
    return Picture(caption, bytes(buffer.data().data()), size.width(), size.height())
