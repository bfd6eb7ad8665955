"""The open lab, as the window sees it: edits with undo, training, and what to tell the user."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakSet

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QUndoStack
from shiboken6 import isValid

from ...engine.checkpoint import Stop
from ...engine.network import Network
from ...lab.edits import Edit, Replacement, Revision
from ...lab.experiments import Experiment
from ...lab.lab import Lab
from ...lab.run import Run
from ...lab.setup import Setup
from ...lab.worker import Task, Worker
from ...samples.table import SampleSet
from ...settings import SETTINGS
from ...studies.model import Model
from ...text import tr
from ..background import Background
from ..frames import FRAME, is_drawing
from .rewinding import Rewinding
from .scoring import Scored, Scoring
from .undoing import Swap

Action = tuple[str, Callable[[], object]]  # a button beside a message
Views = dict[str, Any]
# Views to forget with the samples.
_ABOUT_THE_SAMPLES = (
    *("sample", "axes", "computes", "surface", "finding"),
    *("scene", "form", "cards", "until", "lesson_aside"),
)


@dataclass(frozen=True)
class Message:
    text: str
    tone: str = "info"  # or good, warning, bad
    action: Action | None = None


class Document(QObject):
    """Everything it holds is immutable, so a view finds what is new by comparing identities."""

    changed = Signal()
    stopping = Signal()  # STOP, for work other than training

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab
        self.path: Path | None = None
        self.turns = 0  # counts the changes to other samples altogether
        self.is_modified = self.has_unsaved_samples = False
        self.has_unsaved_parts = False  # experiments or scenes of the user's own
        self.message: Message | None = None  # stands until the next change
        self.views: Views = {}  # choices of what to show, which outlive the widgets
        self._busy: WeakSet[QObject] = WeakSet()
        self.undo_stack = QUndoStack(self, undoLimit=500)
        self.worker = Worker()
        self._scoring = Scoring(self, self._take_scored)
        self._rewinding = Rewinding(self, self._announce)
        self._timer = QTimer(self, interval=FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._poll)

    @property
    def shown(self) -> Run | None:
        """The run as the views are to show it: rewound, or as it stands."""
        return self._rewinding.past or self.lab.run

    @property
    def setup(self) -> Setup:
        return self._rewinding.past.setup if self._rewinding.past else self.lab.setup

    @property
    def samples(self) -> SampleSet:
        return self.setup.samples

    @property
    def model(self) -> Model | None:
        """A network from a file can be seen and tried before it has any samples."""
        return self.shown.model if self.shown else self.setup.given

    @property
    def is_rewound(self) -> bool:
        return self._rewinding.wanted is not None

    @property
    def wanted_epoch(self) -> int:
        """The epoch on show, or the one that is on its way."""
        last = self.lab.run.epoch if self.lab.run else 0
        return last if self._rewinding.wanted is None else self._rewinding.wanted

    @property
    def is_training(self) -> bool:
        return self.worker.task in (Task.TRAIN, Task.ONE_EPOCH)

    @property
    def can_stop(self) -> bool:
        return self.is_training or any(map(isValid, self._busy))

    def set_busy(self, worker: QObject, is_busy: bool) -> None:
        """Of something that STOP should stop."""
        (self._busy.add if is_busy else self._busy.discard)(worker)
        self.changed.emit()

    @property
    def is_settled(self) -> bool:
        """Whether nothing more is being worked out."""
        return not (
            self._timer.isActive() or Background.any_busy() or is_drawing() or self.can_stop
        )

    @property
    def scored(self) -> Scored | None:
        """Results of the run on show. During training they may be some epochs behind."""
        return self._scoring.of(self.shown) if self.shown else None

    def say(self, text: str, tone: str = "info", action: Action | None = None) -> None:
        self.message = Message(text, tone, action) if text else None
        self.changed.emit()

    def reword(self) -> None:
        """Have what keeps the lab from training said again, in the present language."""
        if self.lab.problem:
            self.lab = self.lab.revised(self.lab.setup)
            self.changed.emit()

    def set_view(self, name: str, value: Any) -> None:
        self.views[name] = value
        self.changed.emit()

    # Editing

    def change_settings(self, **values: Any) -> None:
        setup = self.setup.with_settings(**values)
        if setup.typed != self.setup.typed:
            self.revise(", ".join(tr(SETTINGS[name].label) for name in values), setup)

    def change_samples(self, text: str, samples: SampleSet) -> None:
        setup = self.setup.with_samples(samples)
        self.has_unsaved_samples = True
        self.revise(text, setup)

    def revise(self, text: str, setup: Setup, restart: bool = False) -> None:
        before, past = self.lab, self._rewinding.past
        if past:  # going on from an earlier epoch is another run
            goes_on = not restart and past.can_continue(setup)
            lab = before.branched(past) if goes_on else before
            self.rearrange(text, lab.revised(setup, restart=not goes_on))
        else:
            after = before.revised(setup, restart)
            self._edit(text, Revision(before, after), after, self.is_training)

    def set_weights(self, network: Network, as_typed: bool = False) -> None:
        """With `as_typed`, or in an exercise, the samples reach first weights without scaling."""
        run, text = self.shown, tr("Type weights")
        if run and run.epoch:
            lab = self.lab.branched(run) if self._rewinding.past else self.lab
            self.rearrange(
                text, replace(lab, run=lab.ready_run().with_weights(network)), self.is_training
            )
        elif run and (as_typed or (self.samples.textbook and not self.setup.given)):
            self.revise(text, self.setup.with_weights(Model(network)))
        elif model := self.model:
            given = self.setup.given or model
            self.revise(text, self.setup.starting_from(replace(given, network=network)))

    def rearrange(self, text: str, lab: Lab, train: bool = False) -> None:
        """A change to the runs, which is undone by going back to the lab as it was."""
        self._edit(text, Replacement(self.lab), lab, train)

    def keep(self, experiment: Experiment) -> None:
        self.views["finding"] = experiment
        self.set_parts(experiment.title, experiments=(*self.lab.experiments, experiment))

    def set_parts(self, text: str, **parts: Any) -> None:
        """Change the lab's experiments or scenes, which leaves training alone."""

        def swap() -> None:
            others = {name: getattr(self.lab, name) for name in parts}
            self.lab, self.is_modified = replace(self.lab, **parts), True
            self.has_unsaved_parts, self.message = True, None
            parts.update(others)
            self.changed.emit()

        swap()
        self.undo_stack.push(Swap(text, swap))

    def visit(self, text: str, lab: Lab) -> None:
        """Show a scene of this lab. That is nothing to save, but can be undone."""
        self._turn_to(text, lab, self.path)

    def relabel(self, run: Run) -> None:
        self.lab, self.is_modified = self.lab.with_run(run), True
        self.changed.emit()

    def _edit(self, text: str, edit: Edit, lab: Lab, train: bool) -> None:
        self.is_modified = True
        self._take_up(lab, train)
        self.undo_stack.push(Swap(text, partial(self._swap, edit)))

    def replace(self, text: str, lab: Lab) -> None:
        """Turn to other samples. That is another piece of work, so it needs a file of its own."""
        self.is_modified = self.has_unsaved_samples = self.has_unsaved_parts = False
        self._turn_to(text, lab, None)

    def _turn_to(self, text: str, lab: Lab, path: Path | None) -> None:
        edit, other = Replacement(self.lab), self._turn(path, {})

        def swap() -> None:
            nonlocal other
            other = self._turn(*other)
            self._swap(edit)

        self._take_up(lab)
        self.undo_stack.push(Swap(text, swap))

    def _turn(self, path: Path | None, views: Views) -> tuple[Path | None, Views]:
        """Returns the file and the views that are left behind."""
        left = {name: self.views.pop(name) for name in _ABOUT_THE_SAMPLES if name in self.views}
        before, self.path, self.turns = self.path, path, self.turns + 1
        self.views |= views
        return before, left

    def _swap(self, edit: Edit) -> None:
        samples, lab = self.lab.setup.samples, edit.swap(self.lab)
        self.is_modified = True
        self.has_unsaved_samples |= lab.setup.samples is not samples
        self._take_up(lab, self.is_training and isinstance(edit, Revision))

    def load(self, lab: Lab, path: Path | None) -> None:
        self.undo_stack.clear()
        self._turn(path, {})
        self.is_modified = self.has_unsaved_samples = self.has_unsaved_parts = False
        self._take_up(lab)

    def mark_saved(self, lab: Lab, path: Path) -> None:
        self.path, self.is_modified = path, lab is not self.lab
        self.has_unsaved_samples = self.has_unsaved_parts = False
        self.say(tr("Saved {name}.").format(name=path.name), "good")

    # Training

    def warm_up(self) -> None:
        """Load the engine, which takes long enough to wait until the window is up."""
        self.worker.prepare()
        self._take_up(self.lab)

    def start(self, task: Task = Task.TRAIN) -> None:
        if self._rewinding.past:
            self.rearrange(tr("Branch"), self.lab.branched(self._rewinding.past))
        if not self.lab.run:
            self.say("")  # the notice tells what is missing
            return
        run = self.lab.run
        is_over = task is Task.TRAIN and (run.has_reached_em or run.has_reached_limit)
        if is_over and run.is_to_learn_otherwise:  # the new settings have nothing left to do here
            self.revise(tr("Restart"), self.setup, restart=True)
            self.start()
        elif is_over and run.stop is Stop.TARGET:
            self.say(tr("Em is reached. Lower it to go on, or press Restart or New weights."))
        elif is_over and not run.has_reached_em:
            self.say(tr("The epoch limit is reached. Raise it, under More, to go on."))
        else:
            self._begin(run, task)
            self.message, self.is_modified = None, True
            self.changed.emit()

    def stop(self) -> None:
        self.worker.stop()
        self.stopping.emit()
        self._timer.start(2)

    def halt(self) -> None:
        """Stop at the epoch on show, for a command that is about to use the run."""
        self._hold()
        self.stop()

    def _hold(self) -> None:
        if self.is_training and (run := self.lab.run):
            run = replace(run, stop=Stop.USER if run.epoch else None)
            self._take_up(replace(self.lab, run=run))

    def rewind(self, epoch: int) -> None:
        run = self.lab.run
        if not (run and run.epoch and self.worker.is_ready):
            return
        self._hold()
        run, self.message = self.lab.ready_run(), None
        if epoch < run.epoch:
            self._rewinding.go_to(run, epoch)
            self.changed.emit()
        else:
            self._rewinding.end()
            self._announce()

    def close(self) -> None:
        self._timer.stop()
        self._rewinding.end()
        self.worker.close()

    def _begin(self, run: Run, task: Task) -> None:
        self.worker.start(run, task)
        self._timer.start(FRAME)

    def _take_up(self, lab: Lab, train: bool = False) -> None:
        self.worker.abandon()
        self._rewinding.end()
        self.lab, self.message = lab, None
        if lab.run and (train or math.isnan(lab.run.state.error)):
            self._begin(lab.run, Task.TRAIN if train else Task.MEASURE)
        self._timer.start()
        self._announce()

    def _poll(self) -> None:
        is_ready, was_training, run = self.worker.is_ready, self.is_training, None
        try:
            run = self.worker.poll()
            if run:
                name = self.lab.ready_run().name  # it may have been given since the job began
                self.lab = replace(
                    self.lab, run=run if run.name == name else replace(run, name=name)
                )
                if was_training and run.stop and self.message and self.message.tone == "info":
                    self.message = None  # how the run ended matters more
                self.is_modified |= self.is_training and "scene" not in self.views
        finally:  # also when the worker has failed
            is_over = is_ready and self.worker.task is None
            if is_over:
                self._timer.stop()
            if run or is_over or self.worker.is_compiling:
                self._announce()

    def _announce(self) -> None:
        """Another run is on show."""
        if self.shown and self.worker.is_ready:
            self._scoring.request(self.shown, self.is_training)
        self.changed.emit()

    def _take_scored(self) -> None:
        if not self.is_training:
            self._announce()  # the run on show may have changed meanwhile
        elif self.scored and self.scored.run is self.shown:  # no snapshot since: the pace is slow
            self.changed.emit()
