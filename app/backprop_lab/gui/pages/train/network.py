"""The diagram's card: follow a sample through the network, or type a weight."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit

from ....kinds import Number
from ....lab.outcome import whose_numbers
from ....problems import Problem
from ....studies.responses import Responses, responses, signals
from ....studies.spots import OFFSET, Spot
from ....text import rounded, tr
from ...background import Background
from ...document import Document
from ...figures.diagram import Diagram
from ...theme import px
from ...view import View
from ...widgets.basic import column, icon_button, label, row, toggle
from ...widgets.card import FigureCard
from ...widgets.entry import Entry
from ...widgets.popup import Popup
from ...widgets.prompt import parsed


class NetworkView(View):
    rest = 0.05

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.diagram = Diagram()
        self.diagram.hint = tr("Click to type a value")
        self.diagram.picked.connect(self._edit)
        self.sample = QLineEdit(placeholderText=tr("Sample"))
        self.sample.setAccessibleName(tr("Sample to follow"))
        self.sample.setToolTip(tr("A sample's number, to see its signals. Or click it in a plot."))
        self.sample.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.sample.setFixedWidth(px(66))
        self.sample.textEdited.connect(self._type_sample)
        back = icon_button("left", tr("The sample before"), partial(self._step, -1))
        on = icon_button("right", tr("The next sample"), partial(self._step, 1))
        help = tr("Each weight as a square whose area is its size")
        self.hinton = toggle(
            tr("Hinton"), document.views.get("hinton", False), self._set_hinton, help
        )
        self.card = FigureCard(tr("Network"), self.diagram, back, self.sample, on, self.hinton)
        self.setLayout(column(self.card))
        self._responding = Background(self, self._take_responses)

    def _set_hinton(self, is_on: bool) -> None:
        self.document.set_view("hinton", is_on)

    def _type_sample(self, text: str) -> None:
        self.document.set_view("sample", int(text) - 1 if text.strip().isdecimal() else None)

    def _step(self, by: int) -> None:
        """Through the samples, and then to none."""
        count, now = len(self.document.samples), self.document.views.get("sample")
        place = ((count if now is None else min(now, count)) + by) % (count + 1)
        self.document.set_view("sample", None if place == count else place)

    def refresh(self) -> None:
        document, diagram = self.document, self.diagram
        model, samples, row = document.model, document.samples, document.views.get("sample")
        diagram.hinton = document.views.get("hinton", False)
        self.hinton.setChecked(diagram.hinton)
        if not self.is_new(
            "run", document.shown, document.setup, row, document.scored, diagram.hinton
        ):
            return
        if self.is_new("task", document.shown and document.shown.encoding):
            diagram.responses = None
        diagram.show_model(model, samples.image)
        self.card.title.setText(tr("Network") + whose_numbers(document.shown))
        if not self.sample.hasFocus() or row is not None:
            self.sample.setText("" if row is None else str(row + 1))
        diagram.signals = None
        if model and document.scored and row is not None and 0 <= row < len(samples):
            if self.is_new("inputs", samples, model.encoding, row):
                self._inputs = model.codes.encode_inputs(samples, [row])
            diagram.signals = [each[0] for each in signals(model.network, self._inputs)]
        elif model and document.scored:
            self._responding.request(partial(responses, model, samples), document.is_training)

    def _take_responses(self, found: Responses) -> None:
        model = self.diagram.model
        if model and tuple(each.shape[1] for each in found.layers) == model.network.sizes:
            self.diagram.responses = found
            if not self.document.is_training:
                self.diagram.update()

    def _edit(self, spot: Spot, near: QPoint) -> None:
        model = self.document.model
        if not (spot.layer and model):
            return
        spot = spot._replace(source=OFFSET) if spot.source is None else spot

        def take(_: str) -> None:
            now = self.document.model
            if not now or now.network.sizes != model.network.sizes:
                raise Problem(tr("The network has changed."))
            self.document.set_weights(
                spot.set_in(now.network, parsed(Number(-1e100, 1e100), entry))
            )
            popup.close()

        entry = Entry(spot.name, take)
        entry.show_text(rounded(spot.value(model.network), 6))
        entry.selectAll()
        popup = Popup(self.diagram, column(row(label(f"{spot.name} ="), entry), entry.reason))
        entry.returnPressed.connect(lambda: entry.is_bad or popup.close())
        popup.open_at(near, entry)
