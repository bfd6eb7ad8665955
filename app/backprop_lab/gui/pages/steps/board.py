"""The present step in three lines. In practice, the third is the student's to fill in."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ....formats.working import lines_of
from ....problems import Problem
from ....studies.working.practice import judge
from ....studies.working.step import Step, Style
from ....text import tr
from ...theme import look, px
from ...widgets.basic import Elided, boxed, button, column, label, restyle, row, scrolling
from ...widgets.card import Card
from ...widgets.entry import Entry
from ...widgets.formula import Formula


class Board(Card):
    solved = Signal()
    passed = Signal()  # Enter, once there is nothing more to answer

    def __init__(self, *controls: QWidget) -> None:
        super().__init__("", *controls)
        self.where = Elided(role="small")
        self.header.insertWidget(1, self.where)
        self.header.insertSpacing(1, px(8))
        self._size = size = 17 + 1.5 * look.small_boost
        self.general, self.numbers = Formula(size, look.colours.muted), Formula(size)
        self.result = Formula(size + 1, bold=True)
        self._reveal, self.verdict = button(tr("Show"), self._give_up, "quiet"), label(wrap=True)
        self.answer = Entry(tr("Your answer"), self._mark)
        self.answer.setFixedWidth(px(170))
        self.answer.returnPressed.connect(self._enter)
        self._note = label(role="muted", wrap=True)
        last = row(self.result, self.answer, self._reveal, self.verdict)
        last.setStretch(3, 1)
        self._first = boxed(column(self.general, None, gap=0))
        self._lines = column(
            self._first, boxed(column(self.numbers, last, self._note, None, gap=1)), gap=1
        )
        self._lines.setStretch(1, 1)
        self._area = scrolling(boxed(self._lines))
        self._area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.body.addWidget(self._area)
        self._step: Step | None = None
        self._style, self.is_asking = Style(), False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """A wide window is usually a low one, so there the general formula stands beside the rest.

        The height holds a fraction in each line, and is the same for every step.
        """
        is_wide, way = self.width() >= px(590), QBoxLayout.Direction
        is_beside = is_wide and self._step is not None and self._step.value is not None
        self._lines.setDirection(way.LeftToRight if is_beside else way.TopToBottom)
        self._first.setMinimumWidth(min(px(280), self.width() * 2 // 7) * is_beside)
        self._area.setMinimumHeight(px((108 if is_wide else 158) * self._size / 17))

    def show_step(self, step: Step, style: Style, colour: str, is_asking: bool) -> None:
        self._step, self._style, self.result.colour = step, style, colour
        self.is_asking = is_asking and step.value is not None
        self.title.setText(step.title)
        self._arrange()
        is_folded = self.is_asking and "…" in step.numbers
        self._note.setText(step.note or tr("“All terms” shows the whole sum.") * is_folded)
        self._note.setVisible(bool(self._note.text()))
        self.verdict.setText("")
        self.answer.clear()
        self.answer.setVisible(is_asking)
        if is_asking:
            self.answer.setFocus()
        self._write()

    def _write(self) -> None:
        assert self._step
        general, numbers, *result = lines_of(self._step, self._style)
        self.general.show_formula(general)
        self.numbers.show_formula(numbers)
        self.result.show_formula(f"{self._step.symbol} =" if self.is_asking else "".join(result))
        self._reveal.setVisible(self.is_asking)
        self.answer.setReadOnly(not self.is_asking)
        self.answer.setPlaceholderText(tr("Your answer") if self.is_asking else tr("Enter goes on"))

    def _mark(self, text: str) -> None:
        if self._step and self.is_asking and text.strip():
            try:
                verdict = judge(self._step, text, self._style.digits)
                reply, is_right = verdict.text, verdict.is_right
            except Problem as problem:
                reply, is_right = problem.cause, False
            self.verdict.setText(reply)
            restyle(self.verdict, "role", "good" if is_right else "bad")
            self._give_up() if is_right else self.answer.selectAll()

    def _enter(self) -> None:
        if not self.is_asking:  # Qt tells of Enter before it hands over the text
            self.passed.emit()

    def _give_up(self) -> None:
        self.is_asking = False
        self.answer.setFocus()
        self._write()
        self.solved.emit()
