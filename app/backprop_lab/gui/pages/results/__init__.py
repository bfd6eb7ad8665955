"""The Results page: how the network does on each part and sample, and on the user's own inputs."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QSizePolicy

from ....lab.outcome import whose_numbers
from ....samples.table import Part
from ....studies.measures import formula
from ....text import rounded, tr
from ...theme import digits, px
from ...view import View
from ...widgets.basic import Elided, boxed, button, column, row, toggle
from ...widgets.card import Card
from ...widgets.switch import Empty
from ...widgets.table import Table
from .content import ResultContent
from .scores import Scores
from .trial import Trial

if TYPE_CHECKING:
    from ...window import Window


class Page(View):
    rest = 0.1

    def __init__(self, window: "Window") -> None:
        super().__init__(document := window.document)
        self._is_presenting = window.is_presenting
        self.scores, self.trial = Scores(document), Trial(document)
        self.scores.narrowed.connect(self._show)
        self.content = ResultContent()
        self.table = Table(tr("Results"), self.content)
        self.table.selectionModel().currentRowChanged.connect(self._pick)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by_header)
        self.total = Elided(role="muted")
        self.total.setFont(digits())
        help = tr("Sort by the deviation, largest first")
        self.worst_first = toggle(tr("Worst first"), False, self._show, help)
        self._predict = button(tr("Predict a file…"), window.files.predict)
        self._empty = Empty(tr("The network needs samples."))
        self._card = Card("", self.worst_first, self._predict)
        self._card.body.addWidget(self.table, 1)
        self._card.body.addWidget(self._empty, 1)
        self._card.body.addWidget(self.total)
        top = row(self.scores, self.trial, gap=10)
        for half in self.scores, self.trial:
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        top.setStretch(0, 6)
        top.setStretch(1, 5)
        layout = column(boxed(top), self._card, gap=10)
        self._card.setMinimumHeight(px(250))
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.trial.take_sample(self.content.sample_at(index.row()))

    def _sort_by_header(self, place: int) -> None:
        if self.content.headings[place].title in (tr("Deviation"), "e"):
            self.worst_first.toggle()

    def refresh(self) -> None:
        self._predict.setEnabled(self.document.model is not None)
        if self.is_new("set", self.document.turns):
            self.table.horizontalScrollBar().setValue(0)
            self.table.scrollToTop()
        if self.is_new("scored", self.document.scored, self.document.shown is None):
            self._show()

    def _show(self, _: bool = False) -> None:
        scored, title = self.document.scored, tr("Each sample")
        self.scores.show_scores()
        # Many classes need a line each, and then the page scrolls.
        classes = (
            max((len(each.classes) for each in scored.results.asked), default=0) if scored else 0
        )
        least = px(124 + 12 * classes) * (14 < classes <= 40 and not self._is_presenting)
        least = max(least, px(240) * (not self._is_presenting))
        self.scores.setMinimumHeight(least)
        self.setMinimumHeight(least + px(260))
        places = self.scores.places(self.worst_first.isChecked())
        self.content.show_results(scored.results if scored else None, places)
        self.table.refresh()
        self.total.setText("")
        has_run = self.document.shown is not None
        self.table.setVisible(has_run)
        self._empty.setVisible(not has_run)
        self.worst_first.setEnabled(has_run)
        if scored:
            run, error = scored.run, scored.results.scores[Part.TRAINING].error
            text = tr("Σe over the training samples = {total}").format(total=rounded(error, 6))
            is_e = run.settings.measure == "sum"
            text += whose_numbers(run)
            self.total.setText(f"{text}, {formula(run.settings)}" if is_e else text)
            if len(places) < len(scored.results.rows):
                title = f"{tr('{n} sample(s)', '', len(places))}: {self.scores.choice}"
        self._card.title.setText(title)
