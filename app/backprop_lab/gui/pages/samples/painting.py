"""Painting points of several classes on the plane, even while training runs."""

import itertools
import math
from collections.abc import Callable
from string import ascii_uppercase

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QSlider

from ....lab.examples import shown_name
from ....samples import edits
from ....samples.table import Kind, SampleSet
from ....studies.maps import number_axes, plain_inputs
from ....text import shortened, tr
from ...document import Document
from ...figures.paint import class_colour
from ...figures.plane import Plane
from ...plane_view import PlaneView
from ...sources import Sources
from ...theme import look, px
from ...view import View
from ...widgets.basic import boxed, button, column, label, row
from ...widgets.card import figure_menu
from ...widgets.chooser import Chooser
from ...widgets.marks import Points
from ...widgets.switch import Empty, Stack, Switch


def _can_be_painted(samples: SampleSet) -> bool:
    targets = samples.targets
    has_classes = samples.one_hot or (len(targets) == 1 and targets[0].kind is Kind.CATEGORY)
    return has_classes and len(plain_inputs(samples)) == len(number_axes(samples)) == 2


class _Canvas(Plane):
    takes_touch = keeps_range = True

    def __init__(self, take: Callable[[float, float, QMouseEvent], None]) -> None:
        super().__init__()
        self._take = take
        self.wet = self.add(Points(look.colours.text))  # the stroke in hand
        self.tip = self.add(Points(edge=look.colours.muted))
        self.tip.opts["pen"].setStyle(Qt.PenStyle.DotLine)  # a plain ring marks a wrong answer
        self.radius = 0
        self.hint = label(tr("Choose a class above, and drag here to paint its points."), "muted")
        self.hint.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.canvas.viewport().setLayout(column(self.hint))
        self.canvas.setCursor(Qt.CursorShape.CrossCursor)

    def touch(self, x: float, y: float, event: QMouseEvent) -> None:
        self._take(x, y, event)

    def describe(self, x: float, y: float) -> str:
        self.tip.setData([x], [y], size=2 * self.radius)
        return super().describe(x, y) if self.sample_at(x, y) is not None else ""

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.tip.clear()


class Painting(View):
    def __init__(self, document: Document, sources: Sources) -> None:
        super().__init__(document)
        self.plane = _Canvas(self._touch)
        self.tool = Switch({"brush": tr("Brush"), "eraser": tr("Eraser")})
        self.label = Chooser(tr("Class"))
        self.label.setMinimumWidth(px(130))
        self.label.chosen.connect(lambda: self.tool.show_value("brush"))
        self.spread = QSlider(Qt.Orientation.Horizontal)
        self.spread.setAccessibleName(tr("Brush size"))
        self.spread.setToolTip(tr("At its least, a click puts one point exactly there."))
        self.spread.setRange(0, 50)
        self.spread.setFixedWidth(px(100))
        self.spread.valueChanged.connect(self._resize)
        self.spread.setValue(16)
        self._stroke: list[tuple[float, float]] = []
        self._erased = np.zeros(0, bool)
        self._last = (0.0, 0.0)
        self._random = np.random.default_rng()
        fresh = button(tr("New plane"), sources.new_plane)
        size = label(tr("Size"), "muted")
        saving = figure_menu(lambda: self.plane, lambda: shown_name(document.samples))
        tools = row(self.tool, self.label, size, self.spread, None, fresh, saving)
        self._work = boxed(column(tools, PlaneView(document, self.plane)))
        note = tr("Painting needs a set with two inputs and a class.")
        self._empty = Empty(note, button(tr("Paint a new set"), sources.new_plane, "main"))
        self._stack = Stack()
        self.setLayout(column(self._stack))

    def _resize(self, radius: int) -> None:
        self.plane.radius = px(radius)

    def refresh(self) -> None:
        samples = self.document.samples
        if not self.is_new("samples", samples):
            return
        self.setFocusProxy(self.plane if _can_be_painted(samples) else self._empty)
        self.plane.hint.setVisible(not len(samples))
        self._stack.show_one(self._work if _can_be_painted(samples) else self._empty)
        if _can_be_painted(samples):
            first = samples.targets[0]
            names = [c.name for c in samples.targets] if samples.one_hot else list(first.categories)
            letters = "" if first.labels is None else ascii_uppercase
            spare = itertools.chain(letters, map(str, itertools.count()))
            unused = (name for name in spare if name not in names)
            fresh = [next(unused) for _ in range(max(1, 2 - len(names)))]
            new = {name: tr("{name} (new)").format(name=name) for name in fresh}
            self.label.offer({name: shortened(name, 24) for name in names[:50]} | new)

    def _touch(self, x: float, y: float, event: QMouseEvent) -> None:
        samples, plane = self.document.samples, self.plane
        is_first = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if is_first or len(self._erased) != len(samples):
            self._stroke, self._erased = [], np.zeros(len(samples), bool)
        plane.hint.setVisible(not (len(samples) or self._stroke))
        across, up = plane.box.viewPixelSize()
        (left, right), (low, high) = plane.box.viewRange()
        if self.tool.value() == "eraser":
            self._erased |= plane.distances(x, y) <= max(plane.radius, px(9))
            xs, ys = (each.values[self._erased][:2000] for each in plain_inputs(samples))
            plane.wet.setData(xs, ys, brush=QColor(look.colours.card), size=px(12))
        elif is_first or math.hypot((x - self._last[0]) / across, (y - self._last[1]) / up) > px(9):
            self._last = x, y
            reach = plane.radius * self._random.random() ** 0.5 * (not is_first)
            angle = self._random.uniform(0, math.tau)
            x, y = x + reach * across * math.cos(angle), y + reach * up * math.sin(angle)
            if left <= x <= right and low <= y <= high:
                digits = [1 - math.floor(math.log10(4 * pixel)) for pixel in (across, up)]
                self._stroke.append((round(x, digits[0]), round(y, digits[1])))
                colour = QColor(class_colour(self.label.currentIndex()))
                plane.wet.setData(pos=self._stroke, brush=colour, size=px(8))
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._lift(samples)

    def _lift(self, samples: SampleSet) -> None:
        """A whole stroke is one edit."""
        stroke, erased = self._stroke, np.flatnonzero(self._erased)
        self._stroke, self._erased = [], self._erased[:0]
        self.plane.wet.clear()
        if stroke:
            painted = edits.append_rows(samples, np.array(stroke), self.label.value())
            self.document.change_samples(tr("Paint"), painted)
        elif len(erased):
            self.document.change_samples(tr("Erase"), edits.delete_rows(samples, erased))
