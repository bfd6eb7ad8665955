"""The import preview: the first rows as they were read, and every choice that the reader made."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelectionModel, QSize
from PySide6.QtWidgets import QDialog, QWidget

from ...formats.tables import Options, Progress, Reading
from ...problems import Ambiguous, Cancelled, Problem
from ...samples.summary import describe
from ...samples.table import Kind, Role, SampleSet
from ...text import later, tr
from ..dialogs import patiently
from ..figures.thumbnail import thumbnail
from ..sample_content import KINDS, ROLES, SampleContent
from ..theme import px
from ..widgets.basic import Elided, boxed, column, label, restyle, row
from ..widgets.card import Card
from ..widgets.chooser import Chooser
from ..widgets.prompt import dialog_buttons, fit_dialog
from ..widgets.switch import Switch
from ..widgets.table import Table

Read = Callable[[Options, Progress], Reading]

_HEAD = 3000  # samples
_SEPARATORS = {
    "comma": later("comma"),
    "semicolon": later("semicolon"),
    "tab": later("tab"),
    "space": later("space"),
    "bar": later("vertical bar"),
    "none": later("one column"),
}
_ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "iso8859_2": "ISO 8859-2",
    "koi8_u": "KOI8",
    "cp866": "DOS 866",
}
_OPTIONS = {
    "sheet": (later("Sheet"), {"workbook"}),
    "separator": (later("Separator"), {"text"}),
    "decimal": (later("Decimal mark"), {"text", "workbook"}),
    "encoding": (later("Encoding"), {"text"}),
    "header": (later("Header"), {"text", "workbook"}),
    "size": (later("Size"), {"images"}),
}
_BY_ROLE = {Role.INPUT: "inputs", Role.TARGET: "targets", Role.IGNORED: "ignore"}
_BY_KIND = {Kind.NUMBER: "numbers", Kind.CATEGORY: "categories"}
_NO_COLUMNS: dict[str, Any] = dict.fromkeys([*_BY_ROLE.values(), *_BY_KIND.values()], ())


def _roles(roles: list[Role]) -> dict[str, Any]:
    return {
        option: tuple(str(number) for number, each in enumerate(roles, 1) if each is role)
        for role, option in _BY_ROLE.items()
    }


def _lenient(options: Options, problem: Problem) -> Options:
    """Options under which the rows can be shown in spite of a problem."""
    if isinstance(problem, Ambiguous):
        return replace(options, **dict[str, Any]({problem.option: problem.choices[0]}))
    if problem.column:  # as text, so that the user can say what it is
        doubted = (*options.categories, str(problem.index + 1))
        return replace(options, categories=doubted, numbers=())
    if problem.row:  # each line whole
        return replace(options, **_NO_COLUMNS, separator="none", header=False)
    raise problem


class Preview(QDialog):
    def __init__(self, parent: QWidget, name: str, read: Read) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open {name}").format(name=name))
        self.reading: Reading | None = None
        self.problem: Problem | None = None
        self._read, self._options, self._format = read, Options(), "text"
        self._choosers = {name: Chooser(tr(title)) for name, (title, _) in _OPTIONS.items()}
        self._groups = {
            name: boxed(column(label(chooser.accessibleName(), "small"), chooser, None, gap=2))
            for name, chooser in self._choosers.items()
        }
        for option, chooser in self._choosers.items():
            chooser.chosen.connect(partial(self._choose, option))
        self._content = SampleContent()
        self.table = Table(tr("First rows"), self._content)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectColumns)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.role = Switch({role: tr(text).capitalize() for role, text in ROLES.items()})
        self.kind = Switch({kind: tr(text).capitalize() for kind, text in KINDS.items()})
        self.role.chosen.connect(self._set_role)
        self.kind.chosen.connect(self._set_kind)
        self._controls = (
            label(tr("Role"), "heading"),
            self.role,
            label(tr("Kind"), "heading"),
            self.kind,
        )
        self._card = Card("", *self._controls)
        self._card.header.setSpacing(10)
        self._card.body.addWidget(self.table, 1)
        self.notes, self.reason = label(role="small", wrap=True), label(role="reason", wrap=True)
        self._summary, self._buttons = Elided(), dialog_buttons(self, tr("Open"))
        options, foot = row(*self._groups.values(), None), row(self._summary, None, self._buttons)
        self._picture = label()
        options.addWidget(self._picture)
        layout = column(options, self._card, self.reason, self.notes, None, foot, gap=10, margin=14)
        layout.setStretch(1, 1000)
        self.setLayout(layout)
        fit_dialog(self, 900, 600)
        self._head: int | None = _HEAD
        self._reread()
        self.table.setFocus()

    @property
    def is_plain(self) -> bool:
        """Whether the file itself says everything, so that there is nothing to ask."""
        reading = self.reading
        is_sure = reading and reading.has_roles and not (self.problem or reading.warnings)
        return bool(
            is_sure and self._format != "images" and len(reading.sheets if reading else ()) < 2
        )

    def _attempt(self, options: Options) -> Reading:
        return patiently(
            self if self.isVisible() else self.parentWidget() or self,
            tr("Reading…"),
            partial(self._read, options),
        )

    def _reread(self) -> None:
        options = replace(self._options, head=self._head)
        self.problem = None
        try:
            self.reading = self._attempt(options)
        except Problem as problem:
            self.problem, self.reading = problem, None
            self.reading = self._glimpse(options, problem)
        self._show()

    def _glimpse(self, options: Options, problem: Problem) -> Reading | None:
        for _ in range(5):  # one problem may hide another
            try:
                options = _lenient(options, problem)
                return self._attempt(options)
            except Problem as further:
                problem = further
        return None

    def _show(self) -> None:
        reading, problem = self.reading, self.problem
        self._format = reading.format if reading else self._format
        self._format = "workbook" if problem and problem.sheets else self._format
        self._offer(reading)
        is_table = bool(reading) and (
            not problem or isinstance(problem, Ambiguous) or bool(problem.column)
        )
        for option, chooser in self._choosers.items():
            is_asked = isinstance(problem, Ambiguous) and problem.option == option
            value = getattr(self._options, option)
            is_found = value is None and is_table and not is_asked
            value = getattr(reading.found, option) if reading and is_found else value
            value = problem.sheet if option == "sheet" and problem else value
            chooser.show_value({"ascii": "utf_8", "utf_16_le": "utf_16"}.get(value, value))
            restyle(chooser, "bad", is_asked)
            is_used = self._format in _OPTIONS[option][1] and (value is not None or not is_table)
            self._groups[option].setVisible(is_asked or is_used)
        self.reason.setText(str(problem or ""))
        self.reason.setVisible(bool(problem))
        self.notes.setText("\n".join(reading.warnings[:5]) if reading and is_table else "")
        self.notes.setVisible(bool(self.notes.text()))
        self._buttons.buttons()[0].setEnabled(not problem)
        self._content.lines = reading.lines if reading else None
        self._card.setVisible(bool(reading))
        self.table.horizontalHeader().setVisible(is_table)
        self._content.show_samples(reading.samples if reading else None)
        self.table.refresh()
        self._summary.setText(self._summed(reading.samples) if reading and is_table else "")
        if reading and (problem or not self.table.selected()[1]):
            self._point_at(reading, problem)
        self._picture.setVisible(bool(reading and reading.samples.image))
        if reading and reading.samples.image:
            self._picture.setPixmap(thumbnail(reading.samples, QSize(px(420), px(110))))
        self._follow_selection()
        for control in self._controls:
            control.setVisible(is_table)
        if not is_table:
            self._card.title.setText(tr("First rows"))

    def _point_at(self, reading: Reading, problem: Problem | None) -> None:
        place = problem.index if problem else 0
        rows = (
            [self._content.row_title(row) for row in range(self._content.rows)] if problem else []
        )
        row = rows.index(str(problem.row)) if problem and str(problem.row) in rows else 0
        flags = QItemSelectionModel.SelectionFlag
        self.table.selectionModel().setCurrentIndex(
            self._content.index(row, place), flags.ClearAndSelect | flags.Columns
        )

    def _summed(self, samples: SampleSet) -> str:
        text, is_cut = describe(samples, in_words=True)[0], len(samples) == self._head
        return tr("The first {samples}").format(samples=text) if is_cut else text

    def _offer(self, reading: Reading | None) -> None:
        offers: dict[str, dict[Any, str]] = {
            "separator": {name: tr(text) for name, text in _SEPARATORS.items()},
            "decimal": {"point": "0.5", "comma": "0,5"},
            "encoding": dict(_ENCODINGS),
            "header": {True: tr("names the columns"), False: tr("none")},
        }
        if source := reading or self.problem:
            offers["sheet"] = {name: name for name in source.sheets}
        if reading and reading.found.size and not self._options.size:
            sizes = {
                reading.found.size,
                (7, 5),
                (8, 8),
                (13, 8),
                (14, 14),
                (16, 16),
                (28, 28),
                (32, 32),
            }
            offers["size"] = {size: "{1} × {0}".format(*size) for size in sorted(sizes)}
        for option, labels in offers.items():
            self._choosers[option].offer(labels)

    def _follow_selection(self) -> None:
        places = self.table.selected()[1]
        columns = [self._content.samples.columns[i] for i in places] if self.reading else []
        for switch in self.role, self.kind:
            switch.setEnabled(bool(columns))
        many = tr("{n} column(s)", "", len(columns))
        self._card.title.setText(columns[0].name if len(columns) == 1 else many)
        if columns:
            self.role.show_value(columns[0].role)
            self.kind.show_value(columns[0].kind)

    def _choose(self, option: str, value: Any) -> None:
        """Read another way, the table may have other columns."""
        self._options = replace(self._options, **_NO_COLUMNS, **{option: value})
        self._reread()

    def _set_role(self, role: Role) -> None:
        chosen, columns = self.table.selected()[1], self._content.samples.columns
        roles = [role if place in chosen else each.role for place, each in enumerate(columns)]
        self._options = replace(self._options, **_roles(roles))
        self._reread()

    def _set_kind(self, kind: Kind) -> None:
        chosen = tuple(str(place + 1) for place in self.table.selected()[1])
        lists: dict[str, Any] = {
            option: tuple(n for n in getattr(self._options, option) if n not in chosen)
            for option in _BY_KIND.values()
        }
        lists[_BY_KIND[kind]] += chosen
        self._options = replace(self._options, **lists)
        self._reread()

    def read_all(self) -> bool:
        """Whether `reading` now holds the whole file, read as the preview shows it."""
        if self.problem or not self.reading:
            return False
        if len(self.reading.samples) >= _HEAD // 2:
            try:
                whole = self._attempt(self._options)
            except Problem as problem:
                self.problem = problem
                self._show()
                return False
            shown, found = ([c.role for c in r.samples.columns] for r in (self.reading, whole))
            if shown != found:
                if len(shown) != len(found):  # the choices went by column number
                    self._options = replace(self._options, **_NO_COLUMNS)
                self._head = None
                self._reread()
                self.reason.setText(tr("Further down, the columns differ. Check their roles."))
                self.reason.show()
                return False
            self.reading = whole
        return True

    def accept(self) -> None:
        try:
            if self.read_all():
                super().accept()
        except Cancelled:
            pass  # back to the preview
