"""Try an input: a field for each one, and the network's answer as it learns."""

from functools import lru_cache

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from ....problems import Problem
from ....samples.encoding import Code, Encoding
from ....studies.maps import plain_inputs
from ....studies.results import targets_of
from ....text import shortened, tr
from ...document import Document, View
from ...theme import digits, px
from ...widgets.bars import Bars
from ...widgets.basic import Chooser, Elided, boxed, clear, column, label, row, scrolling
from ...widgets.card import Card
from ...widgets.entry import reason_label

_MOST_FIELDS, _MOST_LINES = 60, 12

_typed = lru_cache(1)(Encoding.typed_inputs)  # the input stays while the weights move


class Trial(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.fields: list[QLineEdit | Chooser] = []
        self._codes: tuple[Code, ...] = ()
        self._grid = QGridLayout()
        self._grid.setSpacing(px(6))
        self.reason, self.answer, self.bars = (
            reason_label(),
            label(role="figure", wrap=True),
            Bars(),
        )
        self.answer.setFont(digits(18, bold=True))
        self.answer.setAccessibleName(tr("Answer"))
        card = Card(tr("Try an input"))
        content = row(
            column(self._grid, None), column(self.answer, self.reason, self.bars, None), gap=16
        )
        content.setStretch(1, 1)
        content.setContentsMargins(0, 0, px(4), 0)
        card.body.addWidget(scrolling(boxed(content)))
        self.setLayout(column(card))

    def take_sample(self, row: int) -> None:
        texts = [each.written(each.values[row]) for each in plain_inputs(self.document.samples)]
        if len(self._codes) > _MOST_FIELDS:
            texts = [" ".join(text or "?" for text in texts)]
        for field, text in zip(self.fields, texts, strict=False):
            field.blockSignals(True)
            field.setText(text) if isinstance(field, QLineEdit) else field.show_value(text)
            field.blockSignals(False)
        self._answer()

    def _field(self, name: str, categories: tuple[str, ...]) -> QWidget:
        field: QLineEdit | Chooser
        if categories:
            field = Chooser(name, {each: shortened(each) for each in categories})
            field.chosen.connect(self._answer)
        else:
            field = QLineEdit(maxLength=10**6, placeholderText=tr("missing"))
            field.setAccessibleName(name)
            field.textChanged.connect(self._answer)
        field.setFixedWidth(px(90))
        self.fields.append(field)
        return field

    def _build(self, codes: tuple[Code, ...]) -> None:
        clear(self._grid)
        self.fields = []
        wanted = [(code.name, code.categories) for code in codes]
        if len(codes) > _MOST_FIELDS:
            wanted = [(tr("{n} value(s)", "", len(codes)), ())]
        for line, (name, categories) in enumerate(wanted):
            caption = Elided(name)
            caption.setFixedWidth(min(caption.sizeHint().width() + 2, px(130)))
            self._grid.addWidget(caption, line, 0)
            self._grid.addWidget(self._field(name, categories), line, 1)

    def refresh(self) -> None:
        scored = self.document.scored
        if not self.is_new("scored", scored):
            return
        codes = scored.run.encoding.plain_inputs if scored else self._codes
        before, self._codes = self._codes, codes
        if [(c.name, c.categories) for c in before] != [(c.name, c.categories) for c in codes]:
            self._build(codes)
            self.take_sample(int(scored.results.rows[0]) if scored else 0)
        self._answer()

    def _texts(self) -> list[str]:
        texts = [f.text() if isinstance(f, QLineEdit) else f.value() or "" for f in self.fields]
        if len(self._codes) > _MOST_FIELDS:
            texts = texts[0].replace(";", " ").replace(", ", " ").split()
            if len(texts) != len(self._codes):
                cause = tr("Type {wanted} values with spaces between them, not {found}.")
                raise Problem(cause.format(wanted=len(self._codes), found=len(texts)))
        return ["" if text == "?" else text for text in texts]

    def _answer(self) -> None:
        scored, reason, lines, bars = self.document.scored, "", ["–"], []
        if scored and self.fields:
            encoding = scored.run.encoding
            try:
                outputs = scored.run.model.network.outputs(_typed(encoding, tuple(self._texts())))
            except Problem as problem:
                reason = f"{problem.name}: {problem.cause}" if problem.name else problem.cause
            else:
                decoded = encoding.decode(outputs)
                asked = targets_of(encoding, decoded, decoded)
                lines = [
                    f"{shortened(t.name, 16)} = {shortened(t.written(t.answers[0]), 24)}"
                    for t in asked
                ]
                for target in asked:
                    values = outputs[0, target.neurons].tolist()
                    names = target.classes if len(values) > 1 else (tr("output"),)
                    bars += list(zip(names, values, strict=True)) if target.classes else []
        self.answer.setText("\n".join(lines[:_MOST_LINES]))
        self.bars.show_values(bars)
        self.reason.setText(reason)
        self.reason.setVisible(bool(reason))
