"""Typesetting a formula: italic symbols, indices, fractions and roots, wrapped at its signs."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...formulas import Node, as_text, parse
from ..theme import font, legible, look

_RUNS = re.compile(r" [+−=←] |tanh|max|min|sign|ln|[A-Za-zα-ω]|Σ|[^A-Za-zα-ωΣ ]+| ")


@dataclass(frozen=True)
class _Box:
    width: float
    ascent: float
    descent: float
    draw: Callable[[QPainter, float, float], None]  # at its left end, on the baseline
    may_break: bool = False  # a line may begin with it


def _text(text: str, size: float, bold: bool) -> _Box:
    face = font(size * (1.2 if text == "Σ" else 1), bold)
    face.setItalic(len(text) == 1 and text.isalpha() and text not in "ΣΔ")

    def draw(painter: QPainter, x: float, y: float) -> None:
        painter.setFont(face)
        painter.drawText(QPointF(x, y), legible(text))

    width, em = QFontMetricsF(face).horizontalAdvance(legible(text)), size * look.scale
    return _Box(width, 0.8 * em, 0.25 * em, draw, len(text) == 3 and text[0] == " ")


def _stacked(
    width: float, *placed: tuple[_Box, float, float], lines: tuple[QLineF, ...] = ()
) -> _Box:
    def draw(painter: QPainter, x: float, y: float) -> None:
        for box, across, down in placed:
            box.draw(painter, x + across, y + down)
        for line in lines:
            painter.drawLine(line.translated(x, y))

    ascent = max((box.ascent - down for box, _, down in placed), default=0)
    return _Box(
        width, ascent, max((box.descent + down for box, _, down in placed), default=0), draw
    )


def _joined(boxes: list[_Box]) -> _Box:
    placed, x = [], 0.0
    for box in boxes:
        placed.append((box, x, 0.0))
        x += box.width
    return _stacked(x, *placed)


def _boxes(nodes: list[Node], size: float, bold: bool) -> list[_Box]:
    boxes, em, index_width = list[_Box](), size * look.scale, 0.0
    for node in nodes:
        shrunk = size * {"_": 0.68, "^": 0.68, "frac": 0.92}.get(node.kind, 1)
        parts = [_joined(_boxes(part, max(shrunk, 9.5), bold)) for part in node.parts]
        if node.kind == "text":
            boxes += [_text(run, size, bold) for run in _RUNS.findall(node.text)]
        elif node.kind == "_":
            boxes.append(_stacked(parts[0].width, (parts[0], 0, 0.33 * em)))
        elif node.kind == "^":  # above the index before it, if there is one
            width = max(0, parts[0].width - index_width) + 0.05 * em
            rise = (0.55 if index_width else 0.45) * em
            boxes.append(_stacked(width, (parts[0], 0.05 * em - index_width, -rise)))
        elif node.kind == "frac":
            (above, below), bar = parts, -0.33 * em
            width = max(above.width, below.width) + 0.5 * em
            top = above, (width - above.width) / 2, bar - above.descent - 0.08 * em
            bottom = below, (width - below.width) / 2, bar + below.ascent + 0.17 * em
            boxes.append(
                _stacked(width, top, bottom, lines=(QLineF(0.1 * em, bar, width - 0.1 * em, bar),))
            )
        else:
            inner, roof = parts[0], -parts[0].ascent - 0.08 * em
            xs, ys = (
                (0, 0.25 * em, 0.55 * em, inner.width + 0.7 * em),
                (-0.3 * em, inner.descent, roof, roof),
            )
            sign = tuple(QLineF(xs[k], ys[k], xs[k + 1], ys[k + 1]) for k in range(3))
            boxes.append(_stacked(xs[-1], (inner, 0.65 * em, 0), lines=sign))
        index_width = parts[0].width if node.kind == "_" else 0.0
    return boxes


class Formula(QWidget):
    def __init__(self, size: float, colour: str = "", bold: bool = False) -> None:
        super().__init__()
        self._size, self._bold, self.colour = size, bold, colour or look.colours.text
        self._boxes: list[_Box] = []
        self.text = ""
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_formula(self, formula: str) -> None:
        self.text = as_text(formula)
        self.setAccessibleDescription(self.text)
        self._boxes = _boxes(parse(formula), self._size, self._bold)
        self.updateGeometry()
        self.update()

    def _lines(self, width: float) -> list[_Box]:
        terms: list[list[_Box]] = [[]]
        for box in self._boxes:
            if box.may_break:
                terms.append([])
            terms[-1].append(box)
        lines: list[list[_Box]] = [[]]
        for term in map(_joined, terms):
            if lines[-1] and sum(box.width for box in lines[-1]) + term.width > width:
                lines.append([])
            lines[-1].append(term)
        return list(map(_joined, lines))

    def heightForWidth(self, width: int) -> int:
        return round(
            sum(line.ascent + line.descent + 6 * look.scale for line in self._lines(width))
        )

    def sizeHint(self) -> QSize:
        return QSize(round(_joined(self._boxes).width) + 4, self.heightForWidth(10**6))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self.colour), 1.2 * look.scale))
            y = (self.height() - self.heightForWidth(self.width())) / 2 + 3 * look.scale
            for line in self._lines(self.width()):
                line.draw(painter, 1, y + line.ascent)
                y += line.ascent + line.descent + 6 * look.scale
