"""Choosing what a sweep varies, and following its progress."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QProgressBar, QWidget

from ....kinds import Choice, Flag, Number
from ....lab.experiments import Sweep
from ....lab.experiments.design import MOST_RUNS, Design, parse_axis
from ....lab.lab import Lab
from ....problems import Problem
from ....settings import SETTINGS, written
from ....text import counted, rounded, tr
from ...commands import finish_typing
from ...theme import px
from ...view import View
from ...widgets.basic import button, column, icon_button, label, restyle, row, tip
from ...widgets.chooser import Chooser
from ...widgets.entry import reason_label
from ...widgets.prompt import parsed

if TYPE_CHECKING:
    from ...window import Window

_MOST_AXES = 4
_USUAL = {"step": "0.05, 0.1, 0.2, 0.5, 1", "momentum": "0, 0.5, 0.9", "hidden": "2..6"}


_Plan = tuple[list[tuple[str, str]], str, str]  # settings with their values; repeats; how many


def _last_plan(lab: Lab) -> _Plan | None:
    designs = [each.design for each in lab.experiments if isinstance(each, Sweep)]
    if not designs:
        return None
    design = designs[-1]
    axes = [
        (name, ", ".join(written(value).replace(",", "-") for value in values))
        for name, values in design.axes
    ]
    return axes, "folds" if design.folds else "seeds", str(design.folds or design.seeds)


class _Axis(QWidget):
    def __init__(self, planner: "Planner", name: str, text: str) -> None:
        super().__init__()
        labels = {name: tr(setting.label) for name, setting in SETTINGS.items()}
        self.setting, self.values = Chooser(tr("Setting to vary"), labels), QLineEdit(text)
        self.setting.show_value(name)
        self.setting.chosen.connect(lambda name: self.values.setText(planner.usual_values(name)))
        self.values.setAccessibleName(tr("Values to try"))
        self.values.setToolTip(
            tip(tr("A list such as 0.1, 0.5; a range such as 2..8 or 0.1..0.5:0.1; layers as 8-4"))
        )
        self.values.setCursorPosition(0)
        self.values.textChanged.connect(planner.remember)
        self.values.returnPressed.connect(planner.start.click)
        remove = icon_button("close", tr("Do not vary this"), partial(planner.remove, self))
        self.verb = label(tr("Vary"), "muted")
        self.setLayout(row(self.verb, self.setting, self.values, remove, gap=6))


class Planner(View):
    def __init__(self, window: "Window") -> None:
        super().__init__(window.document)
        self._sweeping = window.sweeping
        self._turns = self.document.turns
        self.axes: list[_Axis] = []
        self._rows, self.reason = QGridLayout(), reason_label()
        self._rows.setHorizontalSpacing(px(12))
        self._rows.setVerticalSpacing(px(4))
        self._add = button(tr("Vary another"), self.add, "link", "plus")
        self.over = Chooser(tr("Repeat over"), {"seeds": tr("seeds"), "folds": tr("folds")})
        self.over.chosen.connect(self.remember)
        self.count = QLineEdit()
        self.count.setAccessibleName(tr("Repeats"))
        self.count.setFixedWidth(px(58))
        self.count.textChanged.connect(self.remember)
        self.start = button(tr("Run the sweep"), self._start, "main")
        self.count.returnPressed.connect(self.start.click)
        self._bar, self.progress = QProgressBar(textVisible=False), label(role="small")
        self._bar.setFixedWidth(px(110))
        repeats = label(tr("Repeat over"), "muted"), self.count, self.over
        self._repeats = repeats
        self._planning = [self._add, *repeats]
        last = row(self._add, None, self.progress, self._bar, *repeats, self.start, gap=6)
        self.setLayout(column(self._rows, last, self.reason, gap=4))
        self._usual_steps = self.usual_values("step")
        first = [("step", self._usual_steps)], "seeds", "10"
        self._take(self.document.views.get("plan") or _last_plan(self.document.lab) or first)

    def _take(self, plan: _Plan) -> None:
        axes, over, count = plan
        for axis in self.axes[:]:
            self.remove(axis)
        self.over.show_value(over)
        self.count.setText(count)
        for name, text in axes:
            self.add(name, text)

    def usual_values(self, name: str) -> str:
        kind, value = SETTINGS[name].kind, getattr(self.document.setup.settings, name)
        if name == "step" and not 0.05 <= value <= 1:  # the usual ones would be far off
            return ", ".join(rounded(value * times) for times in (0.2, 0.5, 1, 2, 5))
        listed = ", ".join(kind.labels) if isinstance(kind, Choice) else written(value)
        return _USUAL.get(name, "false, true" if isinstance(kind, Flag) else listed)

    def add(self, name: str = "", text: str = "") -> None:
        used = {axis.setting.value() for axis in self.axes}
        settings = self.document.setup.settings
        free = (each for each in (*_USUAL, *SETTINGS) if each not in used)
        name = name or next(each for each in free if SETTINGS[each].applies(settings))
        self.axes.append(_Axis(self, name, text or self.usual_values(name)))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Two to a row where their values have room, which leaves the page to the results."""
        across = 2 if len(self.axes) > 1 and self.width() >= px(880) else 1
        for axis in self.axes:
            self._rows.removeWidget(axis)
        for place, axis in enumerate(self.axes):
            self._rows.addWidget(axis, *divmod(place, across))
            axis.verb.setVisible(place % across == 0)
            axis.setting.setFixedWidth(px(190 if across == 1 else 172))
        self.remember()

    def remove(self, axis: _Axis) -> None:
        self.axes.remove(axis)
        axis.hide()
        axis.deleteLater()
        self._rows.removeWidget(axis)
        self._arrange()

    def remember(self) -> None:
        axes = [(axis.setting.value(), axis.values.text()) for axis in self.axes]
        self.document.views["plan"] = axes, self.over.value(), self.count.text()
        self._add.setEnabled(len(axes) < _MOST_AXES)

    def _start(self) -> None:
        finish_typing(self.window())
        self.reason.hide()
        self.document.lab.ready_run()
        field, axes = self.count, []
        try:
            for axis in self.axes:
                restyle(field := axis.values, "bad", False)
                axes.append(parse_axis(axis.setting.value(), field.text()))
            restyle(field := self.count, "bad", False)
            count = parsed(Number(1, MOST_RUNS, whole=True), field)
            design = Design(self.document.setup, tuple(axes), **{self.over.value(): count})
        except Problem as problem:
            restyle(field, "bad", True)
            self.reason.setText(problem.cause)
            self.reason.show()
        else:
            if self.start.hasFocus():
                self.setFocus()  # until the button is enabled again
            self._sweeping.start(design)

    def refresh(self) -> None:
        sweeper, turns = self._sweeping.sweeper, self.document.turns
        if turns != self._turns and (plan := _last_plan(self.document.lab)):  # an opened lab's
            self._take(plan)
        elif turns != self._turns:
            was, self._usual_steps = self._usual_steps, self.usual_values("step")
            for axis in self.axes:
                if (axis.setting.value(), axis.values.text()) == ("step", was):
                    axis.values.setText(self._usual_steps)
        self._turns = turns
        for widget in self._planning:
            widget.setEnabled(
                not sweeper and (widget is not self._add or len(self.axes) < _MOST_AXES)
            )
        self.start.setEnabled(not sweeper and len(self.document.samples) > 0)
        if self.hasFocus() and not sweeper:
            self.start.setFocus()
        self._bar.setVisible(bool(sweeper))
        for widget in self._repeats:  # the progress takes their place
            widget.setVisible(not sweeper)
        self.progress.setText("")
        if sweeper:
            self._bar.setRange(0, sweeper.total)
            self._bar.setValue(sweeper.done)
            text, left = f"{counted(sweeper.done)} / {counted(sweeper.total)}", sweeper.seconds_left
            if left is not None:
                text += ", " + tr("{time} left").format(
                    time="{}:{:02}".format(*divmod(round(left), 60))
                )
            self.progress.setText(text)
