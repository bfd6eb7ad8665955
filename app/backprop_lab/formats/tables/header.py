"""Where a table's header and its first sample are, below any title."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ...text import read_number
from .dialect import Row, usual_width
from .marks import has_marks
from .numerals import is_comment, is_number, is_word
from .options import Options

_REACH = 30  # rows in which a header is looked for
_UNIT = re.compile(r"[(\[]\D.*[)\]]|[%–-]")


@dataclass(frozen=True)
class Top:
    width: int
    header: int | None  # an index into the rows
    start: int  # the index of the first sample
    wordy: list[bool]  # for each column, whether it holds mostly words


def find_top(rows: list[Row], options: Options) -> Top:
    width = usual_width(rows)
    table = [[cell.strip() for cell in cells] for _, cells in rows]
    below = [cells for cells in table[len(table) // 2 :][:50] if len(cells) >= width] or table[-1:]
    wordy = [_mostly_words([c[i] for c in below if i < len(c)]) for i in range(width)]
    numeric = [i for i in range(width) if any(i < len(c) and is_number(c[i]) for c in below)]
    numeric = [i for i in numeric if not wordy[i]]

    wanted = {name.casefold() for name in options.predicting}
    for index, cells in enumerate(table[:_REACH]):
        is_known = wanted and wanted <= {cell.casefold() for cell in cells}
        if options.header is not False and (has_marks(cells) or is_known):
            return Top(
                width if is_known and index + 1 < len(rows) else len(cells), index, index + 1, wordy
            )

    start = _first_sample(table, width, numeric)
    if len(table) == 1 and options.header is None and not wanted and all(map(is_word, table[0])):
        start = 1  # a header without samples
    header = None
    if options.header is not False:
        titled = width > 1
        above = [
            i for i in range(start) if _names(table[i], width) > titled or _is_full(table[i], width)
        ]
        header = max(above, key=lambda i: (_names(table[i], width), i), default=None)
        if header is None and (options.header or _are_numbered(table[start:])):
            header, start = start, start + 1
    return Top(width, header, start, wordy)


def completed(names: list[str], rows: list[Row], top: Top) -> list[str]:
    """A header of two rows, as merged cells leave it: the lower name, or else the upper."""
    if top.header is None or all(names):
        return names
    for upper in top.header, top.header - 1:
        if upper >= 0 and upper + 1 < top.start:
            high, low = ([cell.strip() for cell in rows[at][1]] for at in (upper, upper + 1))
            both = [below or above for above, below in zip(high, low, strict=False)]
            is_pair = len(high) == len(low) and min(_names(r, top.width) for r in (high, low)) > 1
            if is_pair and _names(both, top.width) > _names(names, top.width):
                return both
    return names


def _mostly_words(cells: list[str]) -> bool:
    return sum(map(is_word, cells)) > sum(map(is_number, cells))


def _is_full(cells: list[str], width: int) -> bool:
    """Like the header `,x` over row numbers and one column."""
    return len(cells) == width == 2 and not cells[0]


def _names(cells: list[str], width: int) -> int:
    """How many names a row could give. Units such as "(cm)" are not names."""
    names = {cell for cell in cells if cell and cell[0] not in "([" and cell != "#"}
    return len(names) if len(names) <= width else min(2, width - 1)


def _first_sample(table: list[list[str]], width: int, numeric: list[int]) -> int:
    """The row after the last one of titles and names."""
    start = 0
    for index, cells in enumerate(table[:_REACH]):
        filled = [cells[i] for i in numeric if i < len(cells) and cells[i]]
        words, numbers = sum(map(is_word, filled)), sum(map(is_number, filled))
        is_title = sum(map(bool, cells)) == 1 < width and any(map(is_word, cells))
        is_units = index == start > 0 and all(_UNIT.fullmatch(cell) for cell in cells if cell)
        # A class may share its column's name, as y does, so names over numbers count for more.
        telling = numeric if not numbers and (words > 1 or cells[-1] == "y") else None
        if is_title or is_comment(cells[0]) or (len(cells) != width and not numbers):
            start = index + 1
        elif not numeric:
            is_header = len(table) > index + 2 and not _recurs(table, index)
            return index + 1 if is_header else index
        elif is_units or (words > numbers and not _recurs(table, index, telling)):
            start = index + 1
        elif len(cells) >= width and numbers * 2 > len(numeric):
            break
    return start


def _recurs(table: list[list[str]], index: int, columns: list[int] | None = None) -> bool:
    """Whether a word of this row comes again in its column, as a sample's would."""
    row = table[index]
    words = [i for i, cell in enumerate(row) if is_word(cell) and (not columns or i in columns)]
    return any(
        i < len(other) and other[i] == row[i]
        for other in table[index + 1 : index + 200]
        if other != row
        for i in words
    )


def _are_numbered(table: list[list[str]]) -> bool:
    """Whether the first row names its columns 0, 1, 2, … or by years, as data frames do."""
    if len(table) < 10:
        return False
    first, second = (
        [read_number(cell) for cell in cells if is_number(cell)] for cells in table[:2]
    )
    counts = [n for n in first if n is not None and n.is_integer()]
    if len(counts) < max(3, len(first)) or any(b - a != 1 for a, b in pairwise(counts)):
        return False
    if any(map(is_word, table[0])):
        return not _recurs(table, 0)
    return counts[0] == 0 and any(n is not None and not n.is_integer() for n in second)
