"""Try an input: type it, click it on the plane or draw it, and see the answer as it learns."""

import re
from functools import lru_cache

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from ....engine.network import Array
from ....problems import Problem
from ....samples.encoding import Code, Encoding
from ....samples.pixels import pixels_of
from ....samples.table import Column
from ....studies.maps import number_axes, plain_inputs, usual_values
from ....studies.model import Model
from ....studies.results import targets_of
from ....text import exact, rounded, shortened, tr
from ...document import Document
from ...figures.plane import Plane
from ...plane_view import PlaneView
from ...theme import digits, look, px
from ...view import View
from ...widgets.bars import Bars
from ...widgets.basic import Elided, boxed, button, clear, column, label, row, scrolling
from ...widgets.card import Card
from ...widgets.chooser import Chooser
from ...widgets.entry import reason_label
from ...widgets.marks import Points
from ...widgets.pixel_grid import PixelGrid
from ...widgets.switch import Empty, Stack, Switch

_MOST_FIELDS, _MOST_LINES = 60, 12
_typed = lru_cache(1)(Encoding.typed_inputs)  # the input stays while the weights move


class _Clicking(Plane):
    takes_touch = True

    def __init__(self) -> None:
        super().__init__()
        self.point = self.add(Points(look.colours.text, look.colours.card, 11))

    def touch(self, x: float, y: float, event: QMouseEvent) -> None:
        self.point.setData([x], [y])
        self.clicked.emit(x, y)


def _as_typed(column: Column, value: float) -> str:
    """Numbers to the table's digits, since all seventeen would not fit a field."""
    return column.shown(value) if column.labels is None else column.written(value)


class Trial(View):
    rest = 0.06

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.fields: list[QLineEdit | Chooser] = []
        self._codes: tuple[Code, ...] = ()
        self._grid = QGridLayout()
        self._grid.setSpacing(px(6))
        self._grid.setColumnStretch(2, 1)
        self.plane, self.pixels = _Clicking(), PixelGrid()
        self.plane.clicked.connect(self._take_point)
        self.pixels.drawn.connect(self._take_drawing)
        wipe = row(None, button(tr("Clear"), self.pixels.wipe), None)
        drawing = column(self.pixels, wipe, None, gap=6)
        drawing.setStretch(0, 1000)
        self._ways: dict[str, QWidget] = {
            "type": scrolling(boxed(column(self._grid, None))),
            "click": PlaneView(document, self.plane),
            "draw": boxed(drawing),
        }
        self.way, self._stack = Switch({}), Stack()
        self.way.chosen.connect(self._turn)
        self.reason, self.answer, self.bars = (
            reason_label(),
            label(role="figure", wrap=True),
            Bars(),
        )
        self.answer.setFont(digits(16, bold=True))
        self.answer.setAccessibleName(tr("Answer"))
        self._whose = Elided(role="heading")
        self._outputs = scrolling(
            boxed(column(self._whose, self.answer, self.reason, self.bars, None, gap=6))
        )
        self._body = row(self._stack, self._outputs, gap=10)
        card = Card(tr("Try an input"), self.way)
        self._filled, self._empty = boxed(self._body), Empty(tr("The network needs samples."))
        card.body.addWidget(self._filled, 1)
        card.body.addWidget(self._empty, 1)
        self.setLayout(column(card))

    def _turn(self) -> None:
        way = self.way.value() or "type"
        self._stack.show_one(self._ways[way])
        is_plane = way == "click"  # it needs the whole width
        self._body.setDirection(
            self._body.Direction.TopToBottom if is_plane else self._body.Direction.LeftToRight
        )
        self.bars.setHidden(is_plane)  # and the height
        self._fit_outputs()
        self._body.setStretch(0, 6 if way == "type" and len(self._codes) > 2 else 5)
        self._body.setStretch(1, 5)

    def _fit_outputs(self) -> None:
        lines = min(3, self.answer.text().count("\n") + 1) + (not self._whose.isHidden())
        self._outputs.setMaximumHeight(px(6 + 24 * lines) if self.bars.isHidden() else 10**6)

    def _take(self, texts: list[str]) -> None:
        if len(self._codes) > _MOST_FIELDS:
            texts = [" ".join(text or "?" for text in texts)]
        for field, text in zip(self.fields, texts, strict=False):
            field.blockSignals(True)
            field.setText(text) if isinstance(field, QLineEdit) else field.show_value(text)
            field.blockSignals(False)
            if isinstance(field, QLineEdit):
                field.setCursorPosition(0)
        self._answer()

    def take_sample(self, row: int) -> None:
        samples = self.document.samples
        if row >= len(samples):
            self._take(["" if code.categories else "0" for code in self._codes])
            return
        if pixels := pixels_of(samples):
            self.pixels.show_picture(pixels.picture(row))
        self._take([_as_typed(each, each.values[row]) for each in plain_inputs(samples)])

    def _take_point(self, x: float, y: float) -> None:
        """The other inputs take the values that the plane is drawn for."""
        if model := self.document.model:
            values = usual_values(self.document.samples, model.codes).copy()
            values[list(self.plane.axes)] = x, y
            pairs = zip(self._codes, values.tolist(), strict=True)
            self._take([c.categories[int(v)] if c.categories else rounded(v) for c, v in pairs])

    def _take_drawing(self) -> None:
        if pixels := pixels_of(self.document.samples):
            self._take([exact(value) for value in pixels.values(self.pixels.picture)])

    def _field(self, name: str, categories: tuple[str, ...]) -> QWidget:
        field: QLineEdit | Chooser
        if categories:
            field = Chooser(name, {each: shortened(each) for each in categories})
            field.chosen.connect(self._answer)
        else:
            field = QLineEdit(maxLength=10**6, placeholderText="?")
            field.setAccessibleName(name)
            field.textChanged.connect(self._answer)
        if len(self._codes) <= _MOST_FIELDS:
            field.setFixedWidth(
                self._word_width(categories) if categories else self._number_width()
            )
        self.fields.append(field)
        return field

    def _word_width(self, categories: tuple[str, ...]) -> int:
        widest = max(map(self.fontMetrics().horizontalAdvance, categories[:50]))
        return min(widest + px(44), px(140 if len(self._codes) <= 3 else 104))

    def _number_width(self) -> int:
        """Room for the samples' own numbers, which selecting a row puts in."""
        numbers = (each for each in plain_inputs(self.document.samples) if each.labels is None)
        texts = [_as_typed(each, value) for each in numbers for value in each.values[:50]]
        widest = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        return min(max(widest + px(24), px(64)), px(104))

    def _build(self) -> None:
        clear(self._grid)
        self.fields = []
        wanted = [(code.name, code.categories) for code in self._codes]
        if len(wanted) > _MOST_FIELDS:
            wanted = [(tr("{n} value(s)", "", len(wanted)), ())]
        # One field for them all needs the width, and so do a few long names.
        is_long = len(wanted) <= 3 and any(len(name) > 8 for name, _ in wanted)
        is_under = is_long or len(wanted) < len(self._codes)
        for line, (name, categories) in enumerate(wanted):
            places = [(2 * line + k, 0, 1, 3) if is_under else (line, k, 1, 1) for k in (0, 1)]
            self._grid.addWidget(Elided(name), *places[0])
            self._grid.addWidget(
                self._field(name, categories),
                *places[1],
                Qt.AlignmentFlag.AlignLeft if is_long else Qt.AlignmentFlag(0),
            )

    def refresh(self) -> None:
        document, model, samples = self.document, self.document.model, self.document.samples
        if not self.is_new("model", document.scored, document.setup, document.worker.is_ready):
            return
        self._filled.setVisible(model is not None)
        self._empty.setVisible(model is None)
        before, self._codes = self._codes, model.codes.plain_inputs if model else ()
        if self.is_new("samples", samples, model is None):
            ways = {"draw": tr("Draw")} if samples.image else {}
            ways["type"] = tr("Type")
            if len(number_axes(samples)) > 1 and not samples.image and document.shown:
                ways["click"] = tr("Click")
            is_other = ways.keys() != self.way.offered.keys()
            self.way.offer(ways)
            self.way.show_value(None if is_other else self.way.value())
            self.way.setVisible(len(ways) > 1)
            self._turn()
        is_other = [(c.name, c.categories) for c in before] != [
            (c.name, c.categories) for c in self._codes
        ]
        if is_other or (samples.image and samples.image != self.pixels.picture.shape):
            self._build()
            self.pixels.show_picture(np.zeros(samples.image or (1, 1)))
            self.take_sample(0)
        self._answer()

    def _texts(self) -> tuple[str, ...]:
        texts = [f.text() if isinstance(f, QLineEdit) else f.value() or "" for f in self.fields]
        if len(self._codes) > _MOST_FIELDS:
            texts = texts[0].replace(";", " ").replace(", ", " ").split()
            if len(texts) != len(self._codes):
                cause = tr("Type {wanted} values with spaces between them, not {found}.")
                raise Problem(cause.format(wanted=len(self._codes), found=len(texts)))
        return tuple("" if text == "?" else text for text in texts)

    def _answer(self) -> None:
        model, reason = self.document.model, ""
        self.answer.setText("–")
        if model and self.document.worker.is_ready and model.codes.plain_inputs == self._codes:
            try:
                self._show(model, model.network.outputs(_typed(model.codes, self._texts())))
            except Problem as problem:
                reason = f"{problem.name}: {problem.cause}" if problem.name else problem.cause
        if reason or not model:
            self.bars.show_values([])
        self.reason.setText(reason)
        self.reason.setVisible(bool(reason))
        self._fit_outputs()

    def _show(self, model: Model, outputs: Array) -> None:
        decoded = model.codes.decode(outputs)
        asked, bars = targets_of(model.codes, decoded, decoded), list[tuple[str, float]]()
        answers = [shortened(t.written(t.answers[0]), 24) for t in asked]
        answers = [re.sub(r"^-(?=\d)", "−", each) for each in answers]
        # The formulas keep y for the output, which is not the class.
        names = [tr("class") if t.classes and t.name == "y" else t.name for t in asked]
        lines = [f"{shortened(name, 16)} = {a}" for name, a in zip(names, answers, strict=True)]
        is_named_above = len(asked) == 1 and len(asked[0].name) > 8
        self._whose.setVisible(is_named_above)
        if is_named_above:
            self._whose.setText(asked[0].name)
            lines = ["= " + answers[0]]
        for target in (each for each in asked if each.classes or len(lines) > _MOST_LINES):
            values = outputs[0, target.neurons].tolist()
            name = tr("output") if len(asked) == 1 else target.name
            if len(asked) == 1 and target.classes and target.classes[-1] != "1":
                name += f" (1 = {target.classes[-1]})"  # the class that a high output stands for
            bars += zip(target.classes if len(values) > 1 else [name], values, strict=True)
        self.answer.setText(
            "\n".join(lines) if len(lines) <= _MOST_LINES else tr("Largest outputs")
        )
        self.bars.show_values(bars)
