"""The sentence at the foot of the window: what has happened, and why."""

from PySide6.QtCore import Qt

from ..engine.checkpoint import Stop
from ..lab.outcome import how_it_does, why_it_stopped
from ..text import tr
from .document import Document, Message, View
from .theme import icon, look, px
from .widgets.basic import button, label, literal, row

_TONES = {Stop.TARGET: "good", Stop.VALIDATION: "good", Stop.DIVERGED: "bad"}


def _state_of(document: Document) -> Message:
    run, scored = document.shown, document.scored
    if document.message:
        return document.message
    if not run:
        is_empty = all(each.missing == len(document.samples) for each in document.samples.columns)
        if is_empty:
            return Message(tr("There are no samples yet. Add some on the Samples page."))
        return Message(str(document.lab.problem), "warning")
    if document.worker.is_compiling:
        return Message(tr("Building the engine for this computer. This is done only once."))
    if document.is_training:
        return Message(tr("Training… Press STOP or Esc to pause."))
    if not run.epoch and not run.stop:
        return Message(tr("Ready. Press Start or F5 to train."))
    text = why_it_stopped(run)
    if scored and scored.run is run and run.stop is not Stop.DIVERGED:
        text += " " + how_it_does(scored.results)
    return Message(text, _TONES.get(run.stop or Stop.USER, "info"))


class Notice(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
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

    def refresh(self) -> None:
        message = _state_of(self.document)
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
