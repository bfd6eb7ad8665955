"""The Step by step page: backpropagation with the numbers filled in."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from ....formats.working import in_latex, in_text
from ....formulas import as_text
from ....studies.model import Model
from ....studies.spots import Spot
from ....studies.working import Working
from ....studies.working.step import Step, Style
from ....text import counted, later, tr
from ...dialogs import patiently
from ...figures.diagram import Diagram
from ...theme import look, px
from ...view import View
from ...weights_table import type_weights
from ...widgets.basic import add_action, boxed, button, column, menu_button, row, toggle
from ...widgets.card import Card, FigureCard
from ...widgets.chooser import Chooser
from ...widgets.focus import reveal
from ...widgets.switch import Empty, Stack
from ...widgets.table import Heading, Table, TableModel
from .board import Board
from .cursor import Cursor
from .flowchart import Flowchart, phase_colour

if TYPE_CHECKING:
    from ...window import Window

_STRIDES = {
    "step": later("by step"),
    "neuron": later("by neuron"),
    "layer": later("by layer"),
    "phase": later("by phase"),
    "sample": later("by sample"),
    "epoch": later("by epoch"),
}
_MOST_COPIED = 20_000  # steps


class _Ledger(TableModel):
    """Every result of the turn. In practice, only those that have been reached."""

    def __init__(self) -> None:
        super().__init__()
        self.working: Working | None = None
        self.known, self.hides, self.title_width = 0, False, 1

    def text(self, row: int, column: int) -> str:
        assert self.working
        step = self.working.step(row)
        if not column:
            return as_text(step.symbol) or step.title
        is_shown = step.value is not None and (row < self.known or not self.hides)
        return as_text(self.working.style.number(step.value or 0.0)) if is_shown else ""

    def ink(self, row: int, column: int) -> str:
        return look.colours.text if row < self.known else look.colours.faint


class Page(View):
    def __init__(self, window: "Window") -> None:
        super().__init__(document := window.document)
        views = document.views
        self.walk = walk = Cursor(document, self)
        walk.moved.connect(self._show)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.go_on)
        document.stopping.connect(self._pause)
        self.stride = Chooser(tr("Stride"), {name: tr(text) for name, text in _STRIDES.items()})
        self.stride.show_value(views.get("stride", "step"))
        self.stride.chosen.connect(partial(views.__setitem__, "stride"))
        self.play = toggle(
            tr("Play"), False, self._play, tr("Go on by itself, at the pace set above")
        )
        self.practice = toggle(
            tr("Practice"),
            views.get("practice", False),
            self._practise,
            tr("Hide each result, and type it yourself"),
        )
        for each in self.play, self.practice:  # among buttons, quiet ones would look disabled
            each.setProperty("role", "")
        self.digits = Chooser(
            tr("Digits"), {n: tr("{n} digit(s)", "", n) for n in (2, 3, 4, 5, 6, 9, 12)}
        )
        self.digits.show_value(views.get("digits", 4))
        self.digits.chosen.connect(self._restyle)
        self.unfold = toggle(tr("All terms"), False, self._restyle, tr("Unfold long sums"))
        symbols, menu = menu_button(tr("Notation"))
        window.menus.fill_notation(menu)
        copy, menu = menu_button(tr("Copy"), "quiet")
        add_action(menu, tr("This step as text"), partial(self._copy, in_text, False))
        add_action(menu, tr("This step as LaTeX"), partial(self._copy, in_latex, False))
        add_action(menu, tr("The whole working as text"), partial(self._copy, in_text, True))
        add_action(menu, tr("The whole working as LaTeX"), partial(self._copy, in_latex, True))
        back, on = (
            button(tr("Back"), partial(self.go_on, -1), picture="left"),
            button(tr("Next"), self.go_on, picture="right"),
        )
        back.setToolTip("PageUp")
        on.setToolTip("PageDown")
        weights = button(tr("Weights…"), partial(type_weights, self, document))
        controls = row(
            back, on, self.stride, self.play, None, self.practice, symbols, weights, gap=6
        )

        self.flowchart, self.diagram = Flowchart(), Diagram()
        self.flowchart.picked.connect(walk.go_to_phase)
        self.flowchart.moved.connect(partial(walk.move, "phase"))
        self.diagram.hint = tr("Click to go to its step")
        self.diagram.picked.connect(self._jump)
        self._ledger = _Ledger()
        self.ledger = Table(tr("Results so far"), self._ledger)
        self.ledger.horizontalHeader().hide()
        self.ledger.horizontalHeader().setStretchLastSection(True)
        self.ledger.setShowGrid(False)
        self.ledger.setSelectionBehavior(Table.SelectionBehavior.SelectRows)
        self.ledger.clicked.connect(self._pick)
        self.ledger.activated.connect(self._pick)
        numbers = Card(tr("Every number"))
        numbers.body.addWidget(self.ledger)
        numbers.setFixedWidth(px(250))
        self.board = Board(self.unfold, self.digits, copy)
        self.board.solved.connect(self._show_known)
        self.board.passed.connect(self.go_on)
        body = column(
            self.flowchart,
            boxed(row(FigureCard(tr("Network"), self.diagram), numbers, gap=10)),
            self.board,
            gap=8,
        )
        body.setStretch(1, 5)
        body.setStretch(2, 2)
        self._body, self._empty, self._stack = boxed(body), Empty(), Stack()
        self._controls, self._lecture = boxed(controls), window.lecture
        self.setLayout(column(self._controls, self._stack, gap=4))
        self._restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.flowchart.setHidden(self.height() < px(450))  # the diagram's numbers matter more

    def refresh(self) -> None:
        self._controls.setHidden(self._lecture.is_on_stage)  # the diagram needs the room
        self.walk.follow()

    def is_through(self, by: int) -> bool:
        """Whether a scene on this page has no more steps that way."""
        working, index = self.walk.working, self.walk.index
        if not working:
            return not self.document.lab.run or self.document.is_training
        if not self._lecture.speaks_of(working.turn):
            return True
        first, last = (
            self.document.views.get("walk", (0, 0))[1],
            self.document.views.get("until", len(working)),
        )
        return bool(index >= min(last, len(working) - 1) if by > 0 else index <= first)

    def go_on(self, by: int = 1) -> None:
        if not self.isVisible():
            self.play.setChecked(False)
            return
        self._timer.setInterval(round(3000 * 0.02 ** (self.document.worker.pace / 100) ** 2))
        self.walk.move(self.stride.value(), by)

    def _play(self, is_on: bool) -> None:
        self._timer.start(300) if is_on else self._timer.stop()
        self.document.set_busy(self, is_on)

    def _pause(self) -> None:
        self.play.setChecked(False)

    def _practise(self, is_on: bool) -> None:
        self.document.set_view("practice", is_on)
        self.play.setChecked(False)
        self._show()

    def _restyle(self, _: object = None) -> None:
        self.document.views["digits"] = self.digits.value()
        self.walk.restyle(Style(self.digits.value(), 300 if self.unfold.isChecked() else 6))

    def _pick(self, index: QModelIndex) -> None:
        self.walk.go_to(index.row())

    def _jump(self, spot: Spot) -> None:
        if self.walk.working:
            self.walk.go_to(self.walk.working.index_of(spot, self.walk.index))

    def _show(self) -> None:
        working, index = self.walk.working, self.walk.index
        self._controls.setEnabled(self.document.shown is not None)
        if not working:
            waiting = tr("Press STOP to go on step by step from there.") * self.document.is_training
            self._empty.text.setText(
                waiting if self.document.shown else tr("There is nothing to work through yet.")
            )
            self._stack.show_one(self._empty)
            return
        self._stack.show_one(self._body)
        step, phase, turn = working.step(index), working.place(index).phase, working.turn
        self.flowchart.phase, self.flowchart.is_grouped = phase, turn.is_grouped
        self.flowchart.update()
        self.diagram.lit, self.diagram.light = step.lit, phase_colour(phase)
        self.board.show_step(step, working.style, phase_colour(phase), self.practice.isChecked())
        where = tr("epoch {epoch}, sample {place} of {count}")
        self.board.where.setText(
            where.format(
                epoch=counted(turn.epoch), place=counted(turn.place + 1), count=counted(turn.count)
            )
        )
        self.setFocusProxy(self.board.answer if self.practice.isChecked() else None)  # type: ignore[arg-type]
        self.unfold.setVisible(max(turn.count, *turn.network.sizes) > 6)
        self._ledger.working = working
        self._ledger.reshape(
            len(working), [Heading("", is_text=True, widest="∂E/∂w₁₀,₁₀⁽¹⁾  "), Heading("")]
        )
        self._show_known()
        self.ledger.go_to(index, 0)
        QTimer.singleShot(0, self, self._reveal)  # the page may not be laid out yet

    def _reveal(self) -> None:
        self.ledger.scrollTo(self.ledger.currentIndex())
        reveal(self.board)

    def _show_known(self) -> None:
        if working := self.walk.working:
            last, situation = self.walk.index - self.board.is_asking, working.situation
            self.diagram.show_model(
                Model(working.network_at(last), situation.encoding), situation.samples.image
            )
            self.diagram.signals = working.signals_at(last)
            self._ledger.known, self._ledger.hides = last + 1, self.practice.isChecked()
            self.ledger.refresh()

    def _copy(self, write: Callable[[Iterable[Step], Style], Iterator[str]], whole: bool) -> None:
        if working := self.walk.working:
            steps = islice(working, _MOST_COPIED) if whole else [working.step(self.walk.index)]
            text = patiently(self, tr("Copying…"), lambda _: "\n".join(write(steps, working.style)))
            QApplication.clipboard().setText(text)
            is_cut = whole and len(working) > _MOST_COPIED
            self.document.say(
                tr("Copied the first {n} step(s).", "", _MOST_COPIED) if is_cut else tr("Copied."),
                "good",
            )
