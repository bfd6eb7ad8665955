"""Generating a sample set, with a picture that follows the fields."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QListWidget, QWidget

from ...kinds import Choice
from ...problems import Problem
from ...samples.generators import GENERATORS, Generator
from ...samples.summary import describe
from ...samples.table import SampleSet
from ...text import tr
from ..background import Background
from ..dialogs import patiently
from ..figures.thumbnail import thumbnail
from ..theme import px
from ..widgets.basic import column, label, row
from ..widgets.chooser import Chooser
from ..widgets.prompt import dialog_buttons, fit_dialog, parsed


def _attempt(generator: Generator, values: dict[str, object]) -> SampleSet | Problem:
    try:
        return generator.make(**values)
    except Problem as problem:
        return problem


class Generate(QDialog):
    def __init__(self, parent: QWidget, remembered: dict[str, dict[str, str]]) -> None:
        """`remembered` holds the fields' texts from one time to the next, the last used last."""
        super().__init__(parent)
        self.setWindowTitle(tr("Generate samples"))
        self.samples: SampleSet | None = None
        self.fields: dict[str, QLineEdit | Chooser] = {}
        self._remembered, self._making = remembered, Background(self, self._show, slow=True)
        self.list, self._form = QListWidget(), QFormLayout()
        self.list.setAccessibleName(tr("Kind of samples"))
        self.list.addItems([tr(generator.title) for generator in GENERATORS.values()])
        self.list.setFixedWidth(self.list.sizeHintForColumn(0) + px(24))
        self._form.setSpacing(px(8))
        self._picture, self.note = label(), label(role="small", wrap=True)
        self._picture.setFixedSize(px(250), px(250))
        self.reason = label(role="reason", wrap=True)
        body = row(self.list, column(self._form, self.reason, None), gap=18)
        body.setStretch(1, 1)
        body.addLayout(column(self._picture, self.note, None))
        self.setLayout(column(body, dialog_buttons(self, tr("Generate")), gap=12, margin=16))
        self.list.currentRowChanged.connect(self._build)
        self.list.setCurrentRow(list(GENERATORS).index(next(reversed(remembered), "circles")))
        fit_dialog(self, 860, 420)

    @property
    def key(self) -> str:
        return list(GENERATORS)[self.list.currentRow()]

    def _build(self) -> None:
        while self._form.rowCount():
            self._form.removeRow(0)
        self.fields, texts = {}, self._remembered.get(self.key, {})
        before: QWidget = self.list
        for name, parameter in GENERATORS[self.key].parameters.items():
            title, text, kind = (
                tr(parameter.label),
                texts.get(name, parameter.default),
                parameter.kind,
            )
            field: QLineEdit | Chooser
            if isinstance(kind, Choice):
                field = Chooser(title, {key: tr(each) for key, each in kind.labels.items()})
                field.show_value(text)
                field.chosen.connect(self._preview)
            else:
                field = QLineEdit(text)
                field.setAccessibleName(title)
                field.textChanged.connect(self._preview)
            self._form.addRow(label(title), field)
            QWidget.setTabOrder(before, field)
            self.fields[name] = before = field
        self._preview()

    def _texts(self) -> dict[str, str]:
        pairs = self.fields.items()
        return {name: f.text() if isinstance(f, QLineEdit) else f.value() for name, f in pairs}

    def _work(self) -> partial[SampleSet | Problem]:
        generator, values = GENERATORS[self.key], dict[str, object](self._texts())
        for name, field in self.fields.items():
            if isinstance(field, QLineEdit) and (kind := generator.parameters[name].kind):
                values[name] = parsed(kind, field)
        return partial(_attempt, generator, values)

    def _preview(self) -> None:
        try:
            self._making.request(self._work())
        except Problem as problem:
            self._making.request(partial(Problem, problem.cause))

    def _show(self, made: SampleSet | Problem) -> None:
        self.reason.setText(str(made) if isinstance(made, Problem) else "")
        if isinstance(made, SampleSet):
            self._picture.setPixmap(thumbnail(made, QSize(px(250), px(250))))
            self.note.setText("\n".join(describe(made)))

    def accept(self) -> None:
        try:
            work = self._work()
            made = patiently(self, tr("Generating…"), lambda _: work())
        except Problem as problem:
            made = problem
        self._show(made)
        if isinstance(made, SampleSet):
            formula = self._texts().get("formula")
            self.samples = replace(made, name=f"y = {formula.strip()}") if formula else made
            self._remembered.pop(self.key, None)
            self._remembered[self.key] = self._texts()
            super().accept()
