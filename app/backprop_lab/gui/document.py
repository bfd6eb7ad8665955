"""The open lab, as the window sees it: edits with undo, training, and what to tell the user."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QWidget

from ..engine.checkpoint import Stop
from ..lab.edits import Edit, Replacement, Revision
from ..lab.lab import Lab
from ..lab.run import Run
from ..lab.setup import Setup
from ..lab.worker import Task, Worker
from ..samples.table import SampleSet
from ..settings import SETTINGS
from ..studies.results import Results, results
from ..text import tr
from .background import Background

Action = tuple[str, Callable[[], object]]  # a button beside a message
_FRAME = 16  # milliseconds


@dataclass(frozen=True)
class Message:
    text: str
    tone: str = "info"  # or good, warning, bad
    action: Action | None = None


@dataclass(frozen=True)
class Scored:
    run: Run
    results: Results

    @classmethod
    def of(cls, run: Run) -> "Scored":
        scored = cls(run, results(run.model, run.setup.samples))
        _ = scored.results.scores, scored.results.asked  # worked out here, off the window's thread
        return scored


class _Command(QUndoCommand):
    """An edit that has been made already."""

    def __init__(self, text: str, document: "Document", edit: Edit) -> None:
        super().__init__(text)
        self._document, self._edit, self._is_new = document, edit, True

    def undo(self) -> None:
        self._document.swap(self._edit)

    def redo(self) -> None:
        if not self._is_new:
            self.undo()
        self._is_new = False


class Document(QObject):
    """Everything it holds is immutable, so a view finds what is new by comparing identities."""

    changed = Signal()

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab
        self.path: Path | None = None
        self.is_modified = self.has_unsaved_samples = False
        self.message: Message | None = None  # stands until the next change
        self.views: dict[str, Any] = {}  # choices of what to show, which outlive the widgets
        self.undo_stack = QUndoStack(self, undoLimit=500)
        self.worker = Worker()
        self._scored: Scored | None = None
        self._scoring = Background(self, self._take_scored)
        self._timer = QTimer(self, interval=_FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._poll)

    @property
    def setup(self) -> Setup:
        return self.lab.setup

    @property
    def samples(self) -> SampleSet:
        return self.lab.setup.samples

    @property
    def shown(self) -> Run | None:
        """The run as the views are to show it."""
        return self.lab.run

    @property
    def shown_samples(self) -> SampleSet:
        return self.shown.setup.samples if self.shown else self.samples

    @property
    def is_training(self) -> bool:
        return self.worker.task in (Task.TRAIN, Task.ONE_EPOCH)

    @property
    def is_settled(self) -> bool:
        """Whether nothing more is being worked out."""
        return not (self._timer.isActive() or self._scoring.is_busy)

    @property
    def scored(self) -> Scored | None:
        """Results of the run on show. During training they may be some epochs behind."""
        scored, run = self._scored, self.shown
        is_same = scored and run and scored.run.segments[0] is run.segments[0]
        return scored if is_same and scored and scored.run.setup.samples is self.samples else None

    def say(self, text: str, tone: str = "info", action: Action | None = None) -> None:
        self.message = Message(text, tone, action)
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
        before = self.lab
        after = before.revised(setup, restart)
        self.is_modified = True
        self._take_up(after, self.is_training)
        self.undo_stack.push(_Command(text, self, Revision(before, after)))

    def replace(self, text: str, lab: Lab) -> None:
        """Turn to other samples. That is another piece of work, so it needs a file of its own."""
        before, self.path, self.has_unsaved_samples = self.lab, None, False
        self._take_up(lab)
        self.undo_stack.push(_Command(text, self, Replacement(before)))

    def swap(self, edit: Edit) -> None:
        is_revision, samples = isinstance(edit, Revision), self.samples
        lab = edit.swap(self.lab)
        self.is_modified = True
        self.has_unsaved_samples |= lab.setup.samples is not samples
        self.path = self.path if is_revision else None
        self._take_up(lab, self.is_training and is_revision)

    def load(self, lab: Lab, path: Path | None) -> None:
        self.undo_stack.clear()
        self.path, self.is_modified, self.has_unsaved_samples = path, False, False
        self._take_up(lab)

    def mark_saved(self, lab: Lab, path: Path) -> None:
        self.path, self.is_modified, self.has_unsaved_samples = path, lab is not self.lab, False
        self.say(tr("Saved {name}.").format(name=path.name), "good")

    # Training

    def warm_up(self) -> None:
        """Load the engine, which takes long enough to wait until the window is up."""
        self.worker.prepare()
        self._take_up(self.lab)

    def start(self, task: Task = Task.TRAIN) -> None:
        run = self.lab.ready_run()
        limit = run.settings.max_epochs
        if task is Task.TRAIN and run.stop is Stop.TARGET:
            self.say(tr("Em is reached. Lower it to go on, or press Restart or New weights."))
        elif task is Task.TRAIN and limit is not None and run.epoch >= limit:
            self.say(tr("The epoch limit is reached. Raise it, under More, to go on."))
        else:
            self._begin(run, task)
            self.message, self.is_modified = None, True
            self.changed.emit()

    def stop(self) -> None:
        self.worker.stop()
        self._timer.start(2)

    def close(self) -> None:
        self._timer.stop()
        self.worker.close()

    def _begin(self, run: Run, task: Task) -> None:
        self.worker.start(run, task)
        self._timer.start(_FRAME)

    def _take_up(self, lab: Lab, train: bool = False) -> None:
        self.worker.abandon()
        self.lab, self.message = lab, None
        if lab.run and (train or math.isnan(lab.run.state.error)):
            self._begin(lab.run, Task.TRAIN if train else Task.MEASURE)
        self._timer.start()
        self._score()
        self.changed.emit()

    def _poll(self) -> None:
        is_ready = self.worker.is_ready
        try:
            run = self.worker.poll()
            if run:
                self.lab = replace(self.lab, run=run)
                self.is_modified |= self.is_training
        finally:
            is_over = is_ready and self.worker.task is None
            if is_over:
                self._timer.stop()
        if run or is_over or self.worker.is_compiling:
            self._score()
            self.changed.emit()

    def _score(self) -> None:
        run = self.shown
        if run and self.worker.is_ready and not (self._scored and self._scored.run is run):
            self._scoring.request(partial(Scored.of, run), self.is_training)

    def _take_scored(self, scored: Scored) -> None:
        self._scored = scored
        if not self.is_training:  # otherwise the next snapshot is a moment away
            self.changed.emit()


class View(QWidget):
    """A widget that follows the document while it is on screen."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.document = document
        self._seen: dict[str, tuple[Any, ...]] = {}
        document.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def is_new(self, key: str, *things: Any) -> bool:
        """Whether any of these is another object than at the last call with this key."""
        seen, self._seen[key] = self._seen.get(key), things
        return seen is None or any(a is not b for a, b in zip(seen, things, strict=True))

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
