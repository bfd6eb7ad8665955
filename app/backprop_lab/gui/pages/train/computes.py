"""What the network computes, in the picture that suits the task."""

from functools import partial
from typing import TypeVar

from PySide6.QtGui import QResizeEvent

from ....engine.network import Array
from ....samples.table import Column, is_bits
from ....studies.maps import Sweep, fitted_curve, number_axes, plain_inputs, span_of
from ....text import shortened, tr
from ...background import Background
from ...document import Document
from ...document.scoring import Scored
from ...figures.fit import Fit
from ...figures.outputs import Outputs
from ...figures.plane import Plane
from ...plane_view import PlaneView
from ...theme import px
from ...view import View
from ...widgets.basic import boxed, column, row
from ...widgets.card import Card, figure_menu
from ...widgets.chooser import Chooser
from ...widgets.plot import padded
from ...widgets.switch import Empty, Stack

F = TypeVar("F", Fit, Outputs)


class Computes(View):
    rest = 0.04

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plane, self.kind = PlaneView(document, Plane()), Chooser(tr("Kind of picture"))
        self.plane.plane.clicked.connect(self._pick)
        self.kind.chosen.connect(partial(document.set_view, "computes"))
        self._curving = Background(self, self._take_curve)
        self.axes = Chooser(tr("Input across")), Chooser(tr("Input up"))
        for chooser in self.axes:
            chooser.setToolTip(tr("The other inputs are held at their means."))
            chooser.chosen.connect(partial(self._set_axis, chooser))
        self._axes = boxed(row(*self.axes, gap=4))
        self._stack, self._empty = Stack(), Empty(tr("Here you will see the network's answers."))
        self._stack.addWidget(self._empty)
        self._stack.addWidget(self.plane)  # so that it stops following the document with this view
        self.card = Card(tr("What it computes"), self.kind)
        self.card.header.addWidget(figure_menu(lambda: self.figure, self.card.title.text))
        self.card.body.addWidget(self._stack, 1)
        self.card.body.addWidget(self._axes)
        self.setLayout(column(self.card))
        self.kind.hide()  # until there is something to offer
        self._axes.hide()
        self.figure: Plane | Fit | Outputs = self.plane.plane
        self._fit: Fit | None = None  # built when first needed
        self._outputs: Outputs | None = None

    def _pick(self, x: float, y: float) -> None:
        self.document.set_view("sample", self.figure.sample_at(x, y))

    def _set_axis(self, chooser: Chooser, axis: int) -> None:
        axes = self.plane.axes
        other = axes[chooser is self.axes[0]]
        other = axes[chooser is self.axes[1]] if other == axis else other
        self.document.set_view("axes", (axis, other) if chooser is self.axes[0] else (other, axis))

    def _offer(self, scored: Scored) -> None:
        """The most telling kind comes first."""
        samples, kinds = scored.results.samples, {}
        plain, axes = plain_inputs(samples), number_axes(samples)
        has_classes = bool(scored.results.asked[0].classes)
        is_patterns = bool(samples.image) or all(map(is_bits, plain))
        if len(plain) == len(axes) == 1:
            kinds["curve"] = tr("Curve")
        if samples.series and not has_classes:
            kinds["time"] = tr("Over time")
        if len(axes) > 1 and (len(plain) == 2 or (has_classes and not is_patterns)):
            kinds["plane"] = tr("Plane")
        kinds |= {"outputs": tr("Outputs")} if has_classes else {"targets": tr("Outputs")}
        if len(axes) > 1 and not samples.image:
            kinds["plane"] = tr("Plane")
        self.kind.offer(kinds)
        for chooser in self.axes:
            chooser.offer({axis: shortened(plain[axis].name, 30) for axis in axes[:300]})

    def refresh(self) -> None:
        document, scored = self.document, self.document.scored
        if not scored:
            if not document.shown:
                self._stack.show_one(self._empty)
                self.kind.hide()
                self._axes.hide()
            return
        if self.is_new("task", scored.results.samples, scored.run.encoding):
            self._offer(scored)
        self.kind.show_value(document.views.get("computes"))
        self.kind.setCurrentIndex(max(0, self.kind.currentIndex()))
        kind, has_axes = self.kind.value(), self.axes[0].count() > 2
        self.kind.setVisible(self.kind.count() > 1)
        # In a short card the picture needs the room; enlarging it brings them back.
        self._axes.setVisible(kind == "plane" and has_axes and self.height() > px(230))
        if kind == "plane":
            self.figure = self.plane.plane
            self._stack.show_one(self.plane)
            for chooser, axis in zip(self.axes, self.plane.axes, strict=True):
                chooser.show_value(axis)
        elif self.is_new("scored", scored, self.figure, kind):
            self._show(kind, scored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _show(self, kind: str, scored: Scored) -> None:
        results, target = scored.results, scored.results.asked[0]
        if kind == "outputs":
            self.figure = self._outputs = self._outputs or self._picking(Outputs())
            self._stack.show_one(self._outputs)
            self._outputs.show_results(results)
            return
        self.figure = self._fit = fit = self._fit or self._picking(Fit())
        self._stack.show_one(fit)
        if kind == "targets":
            fit.against_targets(results, target)
        elif kind == "time":
            fit.over_time(results, target)
        else:
            (x,), wanted = plain_inputs(results.samples), Column(target.name, target.wanted)
            fit.scatter(results, Column(x.name, x.values[results.rows]), wanted)
            fit.fit(span_of(x), padded(*wanted.span, 0.15))
            sweep = Sweep((0,), (tuple(fit.box.viewRange()[0]),), 300)
            work = partial(fitted_curve, scored.run.model, results.samples, sweep)
            self._curving.request(work, self.document.is_training)

    def _picking(self, figure: F) -> F:
        figure.clicked.connect(self._pick)
        return figure

    def _take_curve(self, curve: tuple[Array, Array]) -> None:
        if self._fit and self.kind.value() == "curve":
            self._fit.trace(*curve, tr("Output"))
