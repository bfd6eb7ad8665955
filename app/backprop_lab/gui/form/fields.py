"""A field for each setting, made from its declaration."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from ...kinds import Choice, Flag, Number, Update
from ...settings import SETTINGS, Settings, written
from ...text import counted, tr
from ..document import Document
from ..theme import px
from ..view import View
from ..widgets.basic import label, tip
from ..widgets.chooser import Chooser
from ..widgets.entry import Entry

_GROUP = "group"  # the choice of mini-batches, whose size has a field of its own
_GIVEN = "given"  # first weights that were typed or read


class Fields(View):
    def __init__(self, document: Document, names: Sequence[str], in_line: bool = False) -> None:
        super().__init__(document)
        self._is_in_line = in_line
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(7))
        if in_line:
            self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(0, 1)
        self.fields: dict[str, QWidget] = {}
        self._rows: dict[str, list[QWidget]] = {}
        for name in names:
            setting = SETTINGS[name]
            self._add(name, tr(setting.label), tr(setting.help), self._field(name))
            if isinstance(setting.kind, Update):
                title = tr("Samples a group")
                self._add(_GROUP, title, tr(setting.help), Entry(title, partial(self._type, name)))

    def _field(self, name: str) -> QWidget:
        kind, title = SETTINGS[name].kind, tr(SETTINGS[name].label)
        if isinstance(kind, Flag):
            box = QCheckBox(title)
            box.clicked.connect(lambda: self._choose(name, box.isChecked()))
            return box
        if isinstance(kind, Choice):
            groups = {_GROUP: tr("each group")} if isinstance(kind, Update) else {}
            chooser = Chooser(title, _labels(name) | groups)
            chooser.chosen.connect(partial(self._choose, name))
            return chooser
        entry = Entry(title, partial(self._type, name))
        entry.setPlaceholderText(tr("none") if _is_optional(name) else "")
        return entry

    def _add(self, name: str, title: str, help: str, field: QWidget) -> None:
        grid, line = self._grid, self._grid.rowCount()
        self.fields[name], self._rows[name] = field, [field]
        if isinstance(field, QCheckBox):
            grid.addWidget(field, line, 0, 1, 2)
        else:
            caption = label(title, wrap=not self._is_in_line)
            caption.setBuddy(field)
            field.setFixedWidth(px(70 if self._is_in_line and isinstance(field, Entry) else 122))
            grid.addWidget(caption, line, 0)
            grid.addWidget(field, line, 1)
            self._rows[name].append(caption)
        if isinstance(field, Entry):
            field.setObjectName("setting")
            grid.addWidget(field.reason, line + 1, 0, 1, 2)
        for widget in self._rows[name]:
            widget.setToolTip(tip(help))

    def _type(self, name: str, text: str) -> None:
        """An emptied field goes back to its suggestion."""
        if text.strip() or _is_optional(name):
            self._choose(name, text)
        else:
            self.document.revise(tr(SETTINGS[name].label), self.document.setup.without(name))

    def _choose(self, name: str, value: Any) -> None:
        if value == _GIVEN:
            return
        if value == _GROUP:
            value = min(32, max(2, len(self.document.samples) // 2))
        self.document.change_settings(**{name: value})
        self._show()

    def refresh(self) -> None:
        if self.is_new("setup", self.document.setup):
            self._show()

    def _show(self) -> None:
        setup = self.document.setup
        values: dict[str, Any] = vars(setup.settings) | {_GROUP: setup.settings.update}
        is_grouped = isinstance(values[_GROUP], int)
        for name, field in self.fields.items():
            value = values[name]
            is_used = is_grouped if name == _GROUP else SETTINGS[name].applies(setup.settings)
            for widget in self._rows[name]:
                widget.setVisible(bool(is_used) and not (name == "start_range" and setup.given))
            if isinstance(field, QCheckBox):
                field.setChecked(value)
            elif isinstance(field, Chooser) and name == "start":
                field.offer(_labels(name) | ({_GIVEN: tr("your own")} if setup.given else {}))
                field.show_value(_GIVEN if setup.given else value)
            elif isinstance(field, Chooser):
                field.show_value(_GROUP if isinstance(value, int) else value)
            elif isinstance(field, Entry):
                text = counted(value) if name == "max_epochs" and value else written(value)
                is_suggested = name not in setup.typed and (
                    name == "step" or value != getattr(Settings, name, value)
                )
                note = (
                    tr("suggested")
                    if is_suggested and value is not None and not self._is_in_line
                    else ""
                )
                field.show_text("" if value is None else text, note)


def _labels(name: str) -> dict[Any, str]:
    kind = SETTINGS[name].kind
    assert isinstance(kind, Choice)
    return {value: tr(text) for value, text in kind.labels.items()}


def _is_optional(name: str) -> bool:
    kind = SETTINGS[name].kind
    return isinstance(kind, Number) and kind.optional
