"""The sentence at the foot of the window: what has happened, and why."""

import time
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from ..engine.checkpoint import Stop
from ..engine.history import LAST_EPOCH
from ..lab.diagnosis import Cure, Diagnosis, diagnose
from ..lab.outcome import how_it_does, why_it_stopped
from ..lab.rewind import can_replay
from ..lab.run import Run
from ..problems import BadSetting
from ..text import counted, tr
from .background import Background
from .document import Action, Document, Message
from .theme import icon, look, px
from .view import View
from .widgets.basic import button, label, literal, row

if TYPE_CHECKING:
    from .window import Window

_TONES = {Stop.TARGET: "good", Stop.VALIDATION: "good", Stop.DIVERGED: "bad"}


def _what_is_missing(window: "Window") -> Message:
    document, samples = window.document, window.document.samples
    if all(each.missing == len(samples) for each in samples.columns):
        if document.setup.given:
            return Message(
                tr("The network is open. Try it on the Results page, or open samples for it.")
            )
        if len(samples):
            return Message(tr("The table is empty: type or paste the samples into it."))
        return Message(tr("There are no samples yet: type, paint or draw some."))
    if samples.targets and not samples.inputs:
        slide = partial(window.sources.slide, samples.columns.index(samples.targets[0]))
        text = tr("No column is an input. A series needs a sliding window to train on.")
        return Message(text, "warning", (tr("Make windows…"), slide))
    problem, setup, action = document.lab.problem, document.setup, None
    if isinstance(problem, BadSetting) and problem.setting in setup.typed:
        text = tr("Use the suggestion")
        action = text, lambda: document.revise(text, document.setup.without(problem.setting))
    return Message(problem.sentence if problem else "", "warning", action)


def _rewound(document: Document, run: Run) -> Message:
    if run.epoch == document.wanted_epoch:
        text = tr("Rewound to epoch {epoch}. Start, or any change, branches off from here.")
    elif not can_replay(document.lab.ready_run(), document.wanted_epoch):
        text = tr(
            "Another engine or processor made this run: this is the nearest stored epoch, {epoch}."
        )
    else:
        text = tr("Rewinding…")
    back = tr("Back to the end"), partial(document.rewind, LAST_EPOCH)
    return Message(text.format(epoch=counted(run.epoch)), action=back)


def _state_of(window: "Window") -> Message:
    document = window.document
    run, scored = document.shown, document.scored
    if document.message:
        return document.message
    if not run:
        return _what_is_missing(window)
    if document.is_rewound:
        return _rewound(document, run)
    if document.worker.is_compiling:
        return Message(tr("Building the engine for this computer. This is done only once."))
    if window.sweeping.sweeper and not document.is_training:
        return Message(tr("Sweeping… STOP keeps the runs that are done."))
    if document.is_training:
        return Message(tr("Training… Press STOP or Esc to pause."))
    if not run.epoch and not run.stop:
        if window.lecture.place is not None:
            return Message(tr("PageDown goes on, and PageUp goes back."))
        if document.views.get("page") == "steps":
            return Message(tr("Press Next or PageDown for each step, or Start to train."))
        return Message(tr("Ready. Press Start or F5 to train."))
    run = run.as_trained if run.as_trained.stop is Stop.DIVERGED else run  # no cure has run yet
    text = why_it_stopped(run)
    if scored and scored.run is run and run.stop is not Stop.DIVERGED:
        text += " " + how_it_does(scored.results)
    return Message(text, _TONES.get(run.stop or Stop.USER, "info"))


class Notice(View):
    def __init__(self, window: "Window") -> None:
        super().__init__(window.document)
        self._window = window
        self._picture, self.text = label(), label(wrap=True)
        self.text.setAccessibleName(tr("Status"))
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setMinimumHeight(px(36))  # two lines, so that the page rarely moves
        layout = row(self._picture)
        layout.addWidget(self.text, 1)
        self.button = button("", self._act)
        layout.addWidget(self.button)
        layout.setContentsMargins(px(6), 0, 0, 0)
        self.setLayout(layout)
        self._message: Message | None = None
        self._advice: Action | None = None
        self._diagnosed: tuple[Run, list[Diagnosis]] | None = None
        self._diagnosing, self._due = Background(self, self._take, slow=True), 0.0

    def _take(self, diagnosed: tuple[Run, list[Diagnosis]]) -> None:
        self._diagnosed = diagnosed
        self.refresh()

    def _diagnosis(self) -> Diagnosis | None:
        document, scored = self.document, self.document.scored
        if self._window.lecture.is_explaining:
            return None
        is_due = not document.is_training or time.monotonic() > self._due
        if scored and is_due and not document.is_rewound and self.is_new("scored", scored):
            self._due = time.monotonic() + 1
            self._diagnosing.request(lambda: (scored.run, diagnose(scored.run, scored.results)))
        if not (self._diagnosed and document.lab.run) or document.is_rewound or document.message:
            return None
        run, found = self._diagnosed
        is_current = run is document.lab.run or (
            document.is_training and run.segments[-1] is document.lab.run.segments[-1]
        )
        return found[0] if found and is_current else None

    def _cure(self, cure: Cure) -> None:
        document = self.document
        setup = cure.apply(document.setup).as_advice(document.setup)
        is_spent = document.wanted_epoch >= (setup.settings.max_epochs or LAST_EPOCH)
        document.revise(cure.label, setup, cure.restart or is_spent)
        if not document.is_training:
            document.start()

    def refresh(self) -> None:
        message, diagnosis = _state_of(self._window), self._diagnosis()
        if diagnosis and self.is_new("diagnosis", diagnosis):
            cure = diagnosis.cure
            self._advice = (cure.label, partial(self._cure, cure)) if cure else None
        if diagnosis:
            has_ended = (
                self.document.lab.run
                and self.document.lab.run.stop
                and diagnosis.kind != "diverged"
            )
            text = (
                f"{message.text}\n" * bool(has_ended) + f"{diagnosis.message} {diagnosis.evidence}"
            )
            message = Message(text, "bad" if message.tone == "bad" else "warning", self._advice)
        if message != self._message:
            self._message = message
            colour = getattr(look.colours, message.tone, look.colours.muted)
            self._picture.setPixmap(icon(message.tone, colour).pixmap(px(20)))
            self.text.setText(message.text)
            self.button.setText(literal(message.action[0]) if message.action else "")
            self.button.setVisible(bool(message.action))

    def _act(self) -> None:
        if self._message and self._message.action:
            self._message.action[1]()
