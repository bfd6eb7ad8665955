"""Where the walk stands. Crossing an epoch's end trains or rewinds the document's run with it."""

from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from ....engine.checkpoint import Stop
from ....lab.run import Run
from ....lab.walk import Walk
from ....lab.worker import Task
from ....studies.working import Situation, Working
from ....studies.working.step import Phase, Style
from ...background import Background
from ...document import Document

LAST = -1  # a turn's last step


def _is_same(one: Run, other: Run, later: int = 0) -> bool:
    """Whether `other` is the same training, so many epochs on."""
    return one.segments[-1] is other.segments[-1] and one.epoch + later == other.epoch


def _is_retuned(one: Run, other: Run) -> bool:
    """Whether only such a setting as the step differs, so that the same place can be compared."""
    return (
        (one.epoch, one.settings.rule) == (other.epoch, other.settings.rule)
        and one.settings != other.settings
        and one.setup.samples is other.setup.samples
        and np.array_equal(one.state.network.parameters(), other.state.network.parameters())
    )


class Cursor(QObject):
    moved = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._loading = document, Background(self, self._take)
        self._walk: Walk | None = None
        self.working: Working | None = None
        self.index, self.style = 0, Style()
        self._wanted: tuple[int, int | Phase] = 0, 0  # a turn, and a step or a phase in it
        self._arriving: tuple[int, int, int] | None = None  # at an epoch, in a turn, on a step

    def restyle(self, style: Style) -> None:
        self.style = style
        if self.working:
            self.working = Working(self.working.situation, style)
            self.moved.emit()

    @property
    def is_closing(self) -> bool:
        return bool(self.working and self.working.place(self.index).phase >= Phase.ERROR)

    @property
    def is_busy(self) -> bool:
        return self._loading.is_busy or self._arriving is not None or self._document.is_training

    def follow(self) -> None:
        """Begin anew unless the run on show is the one being walked."""
        document, run, walk = self._document, self._document.shown, self._walk
        if document.worker.task is Task.ONE_EPOCH or document.wanted_epoch != (
            run.epoch if run else 0
        ):
            return
        if not run or document.is_training or not document.worker.is_ready:
            self._walk = self.working = self._arriving = None
            self.moved.emit()
            return
        arriving, self._arriving = self._arriving, None
        if walk and (
            _is_same(walk.run, run)
            or (_is_same(walk.run, run, 1) and self.is_closing and not arriving)
        ):
            return
        self._walk = Walk(run)
        kept = document.views.get("step", (None, 0, 0))  # from before the page was built anew
        is_kept = kept[0] is not None and (
            _is_retuned(kept[0], run) if walk else _is_same(kept[0], run)
        )
        _, place, index = (
            arriving if arriving and arriving[0] == run.epoch else kept if is_kept else (0, 0, 0)
        )
        self._load(place % self._walk.count, index)

    def _load(self, place: int, index: int | Phase) -> None:
        assert self._walk
        self._wanted = place, index
        self._loading.request(partial(lambda walk: (walk, walk.situation(place)), self._walk))

    def _take(self, loaded: tuple[Walk, Situation]) -> None:
        (walk, situation), (place, index) = loaded, self._wanted
        if walk is self._walk and situation.turn.place == place:
            self.working = working = Working(situation, self.style)
            self.go_to(
                working.first_of(index) or 0 if isinstance(index, Phase) else index % len(working)
            )

    def go_to(self, index: int) -> None:
        if not (self.working and self._walk):
            return
        self.index = index
        self._document.views["step"] = self._walk.run, self.working.turn.place, index
        self.moved.emit()
        self._bring_run_to(self._walk.run.epoch + self.is_closing)

    def _bring_run_to(self, epoch: int) -> None:
        document, run = self._document, self._document.lab.run
        if run and epoch > run.epoch and not document.is_training:
            document.start(Task.ONE_EPOCH)
        elif epoch != document.wanted_epoch:
            document.rewind(epoch)

    def go_to_phase(self, phase: Phase) -> None:
        working = self.working
        if working and self._walk and not self.is_busy:
            index = working.first_of(phase)
            if index is not None:
                self.go_to(index)
            elif phase >= Phase.UPDATE:
                group = working.turn.plan.group or self._walk.count
                ends = (
                    (working.turn.place // group + 1) * group
                    if phase is Phase.UPDATE
                    else self._walk.count
                )
                self._load(min(ends, self._walk.count) - 1, phase)

    def move(self, stride: str, by: int) -> None:
        """On, or back, by a step, neuron, layer, phase, sample or epoch."""
        working, walk = self.working, self._walk
        if not (working and walk) or self.is_busy:
            return
        place, index = working.turn.place, self.index
        if stride == "epoch":
            self._turn_to(0 if by < 0 and (place or index) else by * walk.count, 0)
        elif stride == "sample":
            self._turn_to(place if by < 0 and index else place + by, 0)
        elif by > 0:
            # The last step of the stride, so that all of it is worked out.
            end = working.span(index + 1, stride)[1] - 1 if index + 1 < len(working) else None
            self._turn_to(place + 1, 0) if end is None else self.go_to(end)
        else:
            first = working.span(index, stride)[0]
            self.go_to(first - 1) if first else self._turn_to(place - 1, LAST)

    def _turn_to(self, place: int, index: int) -> None:
        assert self._walk
        epochs, place = divmod(place, self._walk.count)
        epoch, run = self._walk.run.epoch + epochs, self._document.lab.ready_run()
        if not epochs:
            self._load(place, index)
        elif epoch >= 0 and not (epoch >= run.epoch and run.stop is Stop.DIVERGED):
            self._arriving = epoch, place, index
            self._bring_run_to(epoch)
            self.follow()
