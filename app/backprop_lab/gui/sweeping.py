"""The sweep that is under way. It belongs to the window, so that it outlives any page."""

from PySide6.QtCore import QObject, QTimer

from ..lab.experiments import Sweep
from ..lab.experiments.design import Design
from ..lab.experiments.sweeper import Sweeper
from ..text import tr
from .document import Document


class Sweeping(QObject):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self._turns = document, 0
        self.sweeper: Sweeper | None = None
        self.so_far: Sweep | None = None
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._look)
        document.stopping.connect(self.stop)

    def start(self, design: Design) -> None:
        self._document.stop()
        self.sweeper, self._turns = Sweeper(design), self._document.turns
        self._document.set_busy(self, True)
        self._timer.start(250 + self.sweeper.total // 50)
        self._look()

    def stop(self) -> None:
        if self.sweeper:
            self.sweeper.stop()
            self._look(None if self._document.worker.is_ready else 0)

    def _look(self, patience: float | None = 0) -> None:
        document, sweeper, is_over = self._document, self.sweeper, True
        if not sweeper:
            return
        if document.turns != self._turns:  # its lab has gone
            sweeper.stop()
        try:
            is_over = sweeper.is_over(patience)
        finally:
            self.so_far = sweep = sweeper.snapshot()
            if is_over:
                self._timer.stop()
                self.sweeper = self.so_far = None
                document.set_busy(self, False)
                if sweep.done and document.turns == self._turns:
                    document.keep(sweep)
                    document.say(tr("The sweep has made {n} run(s).", "", sweep.done))
                elif sweep.refusals:
                    document.say(sweep.refusals[0], "bad")
            document.changed.emit()
