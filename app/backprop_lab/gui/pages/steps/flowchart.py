"""The algorithm as a flowchart, with the present phase marked."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....studies.working.step import PHASE_NAMES, Phase
from ....text import tr
from ...theme import font, look, pen, px


def phase_colour(phase: Phase) -> str:
    """Forward and backward each have one."""
    return look.colours.backward if Phase.OUTPUT <= phase <= Phase.UPDATE else look.colours.forward


class Flowchart(QWidget):
    picked = Signal(object)
    moved = Signal(int)  # by a phase, with an arrow key

    def __init__(self) -> None:
        super().__init__()
        self.phase: Phase | None = None
        self.is_grouped = False
        self.setFixedHeight(px(70))
        self.setAccessibleName(tr("Flowchart"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        self.moved.emit(by) if by else super().keyPressEvent(event)

    def box(self, phase: int) -> QRectF:
        gap = px(14)
        width = (self.width() - 2 - gap * (len(Phase) - 1)) / len(Phase)
        return QRectF(1 + phase * (width + gap), px(17), width, px(36))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for phase in Phase:
            if self.box(phase).contains(event.position()):
                self.picked.emit(phase)

    def _arrow(self, painter: QPainter, *points: QPointF, text: str = "") -> None:
        painter.setPen(pen(look.colours.faint, 1.2))
        painter.drawPolyline(list(points))
        along = points[-1] - points[-2]
        along *= px(4) / along.manhattanLength()
        side = QPointF(-along.y(), along.x()) * 0.8
        painter.drawPolyline([points[-1] - along + side, points[-1], points[-1] - along - side])
        if text:
            box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + px(12), px(14))
            box.moveCenter((points[1] + points[2]) / 2)
            painter.fillRect(box, QColor(look.colours.window))
            painter.setPen(QColor(look.colours.muted))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _loop(self, painter: QPainter, start: Phase, is_above: bool, text: str) -> None:
        ends = self.box(start), self.box(Phase.SAMPLE)
        edge = ends[0].top() if is_above else ends[0].bottom()
        level, (right, left) = (
            edge + px(-10 if is_above else 10),
            (end.center().x() for end in ends),
        )
        corners = (right, edge), (right, level), (left, level), (left, edge)
        self._arrow(painter, *(QPointF(*corner) for corner in corners), text=text)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = look.colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(11))
            self._loop(
                painter,
                Phase.GRADIENT if self.is_grouped else Phase.UPDATE,
                True,
                tr("next sample"),
            )
            self._loop(painter, Phase.COMPARE, False, tr("no: next epoch"))
            for phase in Phase:
                box, is_here = self.box(phase), phase is self.phase
                if phase:
                    y = box.center().y()
                    self._arrow(
                        painter, QPointF(self.box(phase - 1).right(), y), QPointF(box.left() - 1, y)
                    )
                painter.setPen(pen(phase_colour(phase) if is_here else colours.edge))
                painter.setBrush(QColor(phase_colour(phase) if is_here else colours.card))
                if is_here and self.hasFocus():
                    painter.setPen(pen(colours.text, 2.5))
                radius = box.height() / 2 if phase is Phase.COMPARE else px(6)
                painter.drawRoundedRect(box, radius, radius)
                painter.setPen(QColor(colours.on_accent if is_here else colours.text))
                painter.setFont(font(min(12, box.width() / look.scale / 6.6), bold=is_here))
                painter.drawText(
                    box.adjusted(px(4), 0, -px(4), 0),
                    Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                    tr(PHASE_NAMES[phase]),
                )
