"""A sample set as a table's model."""

from ..samples.table import Column, Kind, Role, Rows, SampleSet, blank
from ..text import counted, later, tr
from .theme import look
from .widgets.table import Heading, TableModel

ROLES = {Role.INPUT: later("input"), Role.TARGET: later("target"), Role.IGNORED: later("ignored")}
KINDS = {Kind.NUMBER: later("number"), Kind.CATEGORY: later("category")}


def _heading(column: Column, with_bars: bool) -> Heading:
    notes = [
        tr("derived") if column.formula and column.role is Role.INPUT else tr(ROLES[column.role])
    ]
    if column.kind is Kind.CATEGORY and column.role is not Role.IGNORED:
        notes.append(tr("class") if column.role is Role.TARGET else tr("category"))
    if 0 < column.missing < len(column.values):
        notes.append(tr("{count} missing").format(count=counted(column.missing)))
    colour = look.colours.accent if column.role is Role.TARGET else ""
    bars = tuple(column.bars) if with_bars else ()
    widest = max((column.labels or ("",))[:200], key=len)
    return Heading(column.name, " · ".join(notes), column.labels is not None, colour, bars, widest)


class SampleContent(TableModel):
    def __init__(self) -> None:
        super().__init__()
        self.samples = blank(1, 1, 0)
        self.lines: Rows | None = None  # each sample's row in its file

    def row_title(self, row: int) -> str:
        return str(row + 1 if self.lines is None else self.lines[row])

    def show_samples(self, samples: SampleSet | None, rows: int = 0, *more: Heading) -> None:
        """With so many rows, and these columns, after the set's own."""
        if samples is None:
            self.reshape(0, [])
            return
        self.samples, with_bars = samples, len(samples) >= 10
        headings = [_heading(c, with_bars and i < 200) for i, c in enumerate(samples.columns)]
        self.reshape(len(samples) + rows, [*headings, *more])

    def text(self, row: int, column: int) -> str:
        each = self.samples.columns[column]
        return each.shown(each.values[row]) if row < len(self.samples) else ""

    def copied(self, rows: Rows, column: int) -> list[str]:
        return self.samples.columns[column].texts(rows[rows < len(self.samples)])

    def ink(self, row: int, column: int) -> str:
        each, colours = self.samples.columns[column], look.colours
        return (
            colours.faint
            if each.role is Role.IGNORED
            else colours.muted
            if each.formula
            else colours.text
        )
