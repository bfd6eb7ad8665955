"""A small dialog of labelled fields. It stays open, with the reason, until its values are good."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from ...kinds import Choice, Kind
from ...problems import Problem
from ...text import shortened, tr
from ..theme import px
from .basic import column, label
from .chooser import Chooser
from .entry import reason_label


def dialog_buttons(dialog: QDialog, verb: str) -> QDialogButtonBox:
    box = QDialogButtonBox()
    # It becomes the default when shown. Made so before it has a dialog, it would not stay so.
    box.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
    box.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


def fit_dialog(dialog: QDialog, width: int, height: int) -> None:
    dialog.resize(QSize(px(width), px(height)).boundedTo(dialog.screen().availableSize() * 0.94))


def run_dialog(dialog: QDialog) -> bool:
    try:
        return bool(dialog.exec())
    finally:
        dialog.deleteLater()


def parsed(kind: Kind, field: QLineEdit) -> Any:
    try:
        return kind.parse(field.text().strip())
    except ValueError as wanted:
        cause = tr("{label} must be {wanted}, not “{text}”.")
        title, text = field.accessibleName(), shortened(field.text())
        raise Problem(cause.format(label=title, wanted=wanted, text=text)) from None


def _field(name: str, text: str, kind: Kind | None) -> QLineEdit | Chooser:
    if isinstance(kind, Choice):
        chooser = Chooser(name, {value: tr(title) for value, title in kind.labels.items()})
        chooser.show_value(text)
        return chooser
    line = QLineEdit(text)
    line.setAccessibleName(name)
    return line


def _value(field: QLineEdit | Chooser, kind: Kind | None) -> Any:
    if isinstance(field, Chooser):
        return field.value()
    return parsed(kind, field) if kind else field.text()


class Prompt(QDialog):
    """`fields` maps a label to a first text and a kind, or None for any text."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        fields: Mapping[str, tuple[str, Kind | None]],
        act: Callable[..., object],
        help: str = "",
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(px(340))
        self._act, self._kinds = act, [kind for _, kind in fields.values()]
        self.fields: list[QLineEdit | Chooser] = []
        form = QFormLayout()
        form.setSpacing(px(8))
        for name, (text, kind) in fields.items():
            field = _field(name, text, kind)
            form.addRow(label(name), field)
            self.fields.append(field)
        if isinstance(first := self.fields[0], QLineEdit):
            first.selectAll()
        self.reason = reason_label()
        notes = [label(help, "small", wrap=True)] if help else []
        buttons = dialog_buttons(self, tr("OK"))
        self.setLayout(column(form, *notes, self.reason, buttons, gap=12, margin=18))

    def accept(self) -> None:
        try:
            pairs = zip(self._kinds, self.fields, strict=True)
            self._act(*(_value(field, kind) for kind, field in pairs))
        except Problem as problem:
            self.reason.setText(str(problem))
            self.reason.show()
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            super().accept()
