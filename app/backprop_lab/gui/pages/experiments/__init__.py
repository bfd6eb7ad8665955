"""The Experiments page: sweeps, forecasts and noisy patterns, with their results."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit

from ....formats.experiments import write_tables
from ....kinds import Number
from ....lab.experiments import Experiment, Forecast, Noise, Sweep
from ....lab.experiments.forecast import forecast, is_windowed
from ....lab.experiments.noise import has_patterns, noise
from ....lab.run import Run
from ....problems import Problem
from ....text import later, shortened, tr
from ...dialogs import ask_save_path, patiently
from ...theme import px
from ...view import View
from ...widgets.basic import boxed, button, column, icon_button, label, row
from ...widgets.chooser import Chooser
from ...widgets.prompt import parsed
from ...widgets.switch import Empty, Stack, Switch
from .findings import Findings, ForecastFindings, NoiseFindings, SweepFindings
from .planner import Planner

if TYPE_CHECKING:
    from ...window import Window

_KINDS: dict[str, tuple[str, type[Experiment], Callable[["Window"], Findings], str]] = {
    "sweep": (
        later("Sweep"),
        Sweep,
        SweepFindings,
        later("Train many runs at once, to see which settings work, and how often."),
    ),
    "forecast": (
        later("Forecast"),
        Forecast,
        ForecastFindings,
        later(
            "Train on sliding windows over a series, such as the Forecast example, then look ahead."
        ),
    ),
    "noise": (
        later("Noise"),
        Noise,
        NoiseFindings,
        later(
            "Train on bit patterns, such as the 5×7 digits, then see how many bits can be flipped."
        ),
    ),
}


class Page(View):
    rest = 0.2

    def __init__(self, window: "Window") -> None:
        super().__init__(document := window.document)
        self._window = window
        self.kind = Switch({name: tr(kind[0]) for name, kind in _KINDS.items()})
        self.kind.chosen.connect(partial(document.set_view, "experiment"))
        self.kept = Chooser(tr("Kept results"))
        self.kept.setMaximumWidth(px(440))
        self.kept.chosen.connect(partial(document.set_view, "finding"))
        delete = icon_button("close", tr("Delete this result"), self._delete)
        self._keeping = boxed(row(self.kept, delete, button(tr("Save tables…"), self._save), gap=4))
        self.planner, self.count = Planner(window), QLineEdit("15")
        self.count.setAccessibleName(tr("Values to forecast"))
        self.count.setFixedWidth(px(70))
        self.look_ahead = button(tr("Make the forecast"), self._look_ahead, "main")
        self.count.returnPressed.connect(self.look_ahead.click)
        self.flip = button(tr("Flip bits"), partial(self._study, noise), "main")
        self._controls = {
            "sweep": self.planner,
            "forecast": boxed(
                row(label(tr("Values to forecast")), self.count, self.look_ahead, None)
            ),
            "noise": boxed(row(self.flip, None)),
        }
        self.findings: dict[str, Findings] = {}
        self._stack, self._empty = Stack(), Empty()
        self.shown: Experiment | None = None
        self._top = boxed(row(self.kind, None, self._keeping))
        layout = column(self._top, *self._controls.values(), gap=6)
        layout.addWidget(self._stack, 1)
        self.setLayout(layout)

    def _study(self, work: Callable[[Run, Callable[[float], None]], Experiment]) -> None:
        self.document.halt()
        run = self.document.shown
        if not (run and run.epoch):
            raise Problem(tr("Train the network first: press Start."))
        self.document.keep(patiently(self, tr("Working…"), partial(work, run)))

    def _look_ahead(self) -> None:
        count = parsed(Number(1, 10_000, whole=True), self.count)
        self._study(lambda run, _: forecast(run, count))

    def _delete(self) -> None:
        others = tuple(each for each in self.document.lab.experiments if each is not self.shown)
        self.document.set_parts(tr("Delete a result"), experiments=others)

    def _save(self) -> None:
        shown, kinds = self.shown, {"xlsx": "Excel", "csv": "CSV"}
        if shown and (path := ask_save_path(self, shortened(shown.title), kinds)):
            only = self.findings[self.kind.value()].table_shown
            patiently(self, tr("Saving…"), lambda _: write_tables(shown, path, only))
            self.document.say(tr("Saved {name}.").format(name=path.name), "good")

    def _last_kind(self) -> str:
        """So that an opened lab shows what was saved in it."""
        last = [None, *self.document.lab.experiments][-1]
        return next((name for name, kind in _KINDS.items() if isinstance(last, kind[1])), "sweep")

    def _keep_room(self) -> None:
        """The page scrolls rather than crush a result."""
        findings = self.findings.get(self.kind.value())
        if findings and self.shown and not self._window.is_presenting:
            above = self._top, self._controls[self.kind.value()]
            height = sum(each.sizeHint().height() + px(6) for each in above)
            self.setMinimumHeight(height + findings.least_height)
        else:
            self.setMinimumHeight(0)

    def refresh(self) -> None:
        document, views = self.document, self.document.views
        self.kind.show_value(name := views.get("experiment") or self._last_kind())
        if self.is_new("samples", document.samples):
            self.look_ahead.setEnabled(is_windowed(document.samples))
            self.flip.setEnabled(has_patterns(document.samples))
            self.count.setText(str(min(sum(document.samples.counts[1:]), 10_000) or 15))
        _, kind, make, hint = _KINDS[name]
        kept = [each for each in document.lab.experiments if isinstance(each, kind)]
        live = self._window.sweeping.so_far if kind is Sweep else None
        self.shown = shown = live or (
            views["finding"] if views.get("finding") in kept else [None, *kept][-1]
        )
        self.kept.offer(
            {each: f"{i}. {shortened(each.title, 70)}" for i, each in enumerate(kept, 1)}
        )
        self.kept.show_value(shown)
        self._keeping.setVisible(bool(kept) and not live)
        is_slide = bool(shown) and self._window.lecture.is_on_stage  # the result needs the room
        self._top.setHidden(is_slide)
        for other, controls in self._controls.items():
            controls.setVisible(other == name and not is_slide)
        action = {"forecast": self.look_ahead, "noise": self.flip}.get(name)
        is_ready = action and action.isEnabled() and document.shown and document.shown.epoch
        ready = (
            tr("Press “{button}” to see how many wrong bits the trained network can bear.")
            if kind is Noise
            else tr("Press “{button}” to have the trained network continue the series.")
        )
        self._empty.text.setText(
            ready.format(button=action.text()) if action and is_ready else tr(hint)
        )
        self._keep_room()
        if not shown:
            self._stack.show_one(self._empty)
        elif self.is_new("shown", shown) or self._stack.currentWidget() is self._empty:
            if name not in self.findings:
                self.findings[name] = make(self._window)
                self.findings[name].fitted.connect(self._keep_room)
            self._stack.show_one(self.findings[name])
            self.findings[name].show_experiment(shown)
