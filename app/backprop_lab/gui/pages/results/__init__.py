"""The Results page: how the network does on each sample, and on inputs of the user's own."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex

from ....samples.table import Part
from ....studies.measures import FORMULAS
from ....text import rounded, tr
from ...document import View
from ...theme import digits
from ...widgets.basic import Elided, column
from ...widgets.card import Card
from ...widgets.table import Table
from .content import ResultContent
from .trial import Trial

if TYPE_CHECKING:
    from ...window import Window


class Page(View):
    def __init__(self, window: "Window") -> None:
        document = window.document
        super().__init__(document)
        self.content = ResultContent()
        self.table = Table(tr("Results"), self.content)
        self.table.selectionModel().currentRowChanged.connect(self._pick)
        self.total = Elided(role="muted")
        self.total.setFont(digits())
        card = Card(tr("Each sample"))
        card.body.addWidget(self.table, 1)
        card.body.addWidget(self.total)
        self.trial = Trial(document)
        layout = column(self.trial, card, gap=10)
        layout.setStretch(0, 1)
        layout.setStretch(1, 2)
        self.setLayout(layout)
        self.setFocusProxy(self.table)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.trial.take_sample(self.content.sample_at(index.row()))

    def refresh(self) -> None:
        scored = self.document.scored
        if not self.is_new("scored", scored):
            return
        self.content.show_results(scored.results if scored else None)
        self.table.refresh()
        self.total.setText("")
        if scored:
            run, error = scored.run, scored.results.scores[Part.TRAINING].error
            text = tr("Σe over the training samples = {total}").format(total=rounded(error, 6))
            is_e = run.settings.measure == "sum"
            self.total.setText(f"{text}, {FORMULAS['sum']}" if is_e else text)
