"""Each part's score, with the confusion matrix or the residuals. A choice narrows the table."""

import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ....samples.parts import PART_NAMES
from ....samples.table import Part, Rows
from ....studies.confusion import confusion, fit_of
from ....studies.results import Results, Target
from ....text import rounded, shortened, tr
from ...document import Document
from ...figures.confusion import ConfusionMatrix
from ...figures.fit import Fit
from ...theme import digits
from ...widgets.basic import column, label
from ...widgets.card import Card, figure_menu
from ...widgets.chooser import Chooser
from ...widgets.switch import Empty, Stack

_ALL = -1


class Scores(QWidget):
    narrowed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.part, self.target = Chooser(tr("Part")), Chooser(tr("Target"))
        self.matrix, self.residuals, self._stack = ConfusionMatrix(), Fit(), Stack()
        self._empty = Empty(tr("Results need samples with their targets."))
        for signal in self.part.chosen, self.target.chosen, self.matrix.picked:
            signal.connect(self._narrow)
        self.summary = label(wrap=True)
        self.summary.setFont(digits(12))
        self._card = Card("", self.target, self.part)
        self._card.header.addWidget(figure_menu(self._figure, self._card.title.text))
        self._card.body.addWidget(self.summary)
        self._card.body.addWidget(self._stack, 1)
        self.setLayout(column(self._card))
        self._shown: tuple[Results, Target] | None = None

    def _figure(self) -> ConfusionMatrix | Fit:
        return self.matrix if self._shown and self._shown[1].classes else self.residuals

    def _narrow(self) -> None:
        self.narrowed.emit()

    def _in_part(self, results: Results, part: int) -> NDArray[np.bool_]:
        return np.asarray((results.parts == part) | (part == _ALL))

    def show_scores(self) -> None:
        scored = self._document.scored
        if not scored:
            self._shown = None
            self.summary.setText("")
            self._card.title.setText(tr("Results"))
            self.part.hide()
            self.target.hide()
            self._stack.show_one(self._empty)
            return
        results = scored.results
        self.part.offer(
            {_ALL: tr("All parts")} | {int(part): tr(PART_NAMES[part]) for part in results.scores}
        )
        self.target.offer(
            {i: shortened(each.name, 14) for i, each in enumerate(results.asked[:200])}
        )
        self.part.setVisible(len(results.scores) > 1)
        self.target.setVisible(len(results.asked) > 1)
        target, chosen = (
            results.asked[self.target.value()],
            self._in_part(results, self.part.value()),
        )
        self._shown = results, target
        self._card.title.setText(tr("Confusion") if target.classes else tr("Residuals"))
        self._stack.show_one(self._figure())
        if target.classes:
            self.matrix.show_confusion(confusion(target, chosen))
        else:
            self.residuals.residuals(results, target, np.flatnonzero(chosen))
        self.summary.setText(self._summed(results, target))

    def _summed(self, results: Results, target: Target) -> str:
        is_one = self.part.value() != _ALL or len(results.scores) == 1
        parts = [self.part.value()] if is_one else list(results.scores)
        chosen = [self._in_part(results, part) for part in parts]
        if target.classes:
            right = target.wanted == target.answers
            scores = {tr("Accuracy"): [f"{right[each].mean():.1%}" for each in chosen]}
        else:
            rmses, squares = zip(*(fit_of(target, each) for each in chosen), strict=True)
            scores = {tr("RMSE"): [rounded(rmse, 3) for rmse in rmses]}
            scores["R²"] = ["–" if math.isnan(each) else rounded(each, 3) for each in squares]
        names = ["" if is_one else tr(PART_NAMES[part]).lower() + " " for part in parts]
        lines = (
            f"{title}: " + ", ".join(map(str.__add__, names, figures))
            for title, figures in scores.items()
        )
        return "\n".join(lines)

    def places(self, worst_first: bool) -> Rows:
        """The rows of the results that are chosen."""
        if not self._shown:
            return np.zeros(0, np.intp)
        results, target = self._shown
        chosen = self._in_part(results, self.part.value())
        if target.classes and (cell := self.matrix.chosen):
            chosen &= (target.wanted == cell[0]) & (target.answers == cell[1])
        return (
            results.worst_first[chosen[results.worst_first]]
            if worst_first
            else np.flatnonzero(chosen)
        )

    @property
    def choice(self) -> str:
        words = [] if self.part.value() == _ALL else [tr(PART_NAMES[Part(self.part.value())])]
        if self._shown and (classes := self._shown[1].classes) and (cell := self.matrix.chosen):
            words.append(" → ".join(shortened(classes[place], 20) for place in cell))
        return ", ".join(words)
