"""Which separator a text uses: the one that gives equal rows of clean cells."""

import contextlib
import csv
import io
import re
from collections import Counter
from typing import TypeAlias

from ...problems import Ambiguous, Problem
from ...text import tr
from .marks import has_marks
from .numerals import DATE, is_number, is_word
from .options import SEPARATORS

Row: TypeAlias = tuple[int, list[str]]  # its line in the file, and its cells

_SPACED = re.compile(r'"([^"]*)"|(\S+)')
_ONE_NUMBER = re.compile(r"-?\d+(,\d+)?")


def split_rows(text: str, separator: str, first_line: int = 1) -> list[Row]:
    """The rows that hold anything."""
    mark = SEPARATORS[separator]
    rows: list[Row] = []
    if separator in ("space", "none"):
        for line, content in enumerate(text.split("\n"), first_line):
            cells = [a or b for a, b in _SPACED.findall(content)] if mark else [content.strip('"')]
            rows.append((line, cells))
    else:
        reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
        line = first_line
        try:
            for cells in reader:
                rows.append((line, cells))
                line = first_line + reader.line_num
        except csv.Error:
            raise Problem(tr("A quotation mark opens here and never closes."), row=line) from None
    return [row for row in rows if "".join(row[1]).strip()]


def usual_width(rows: list[Row]) -> int:
    """The commonest number of cells; the greater one where counts are equal."""
    # Titles are words, and may outnumber the rows of a short table.
    counted = [cells for _, cells in rows if any(map(is_number, cells))] or [c for _, c in rows]
    widths = Counter(map(len, counted))
    return max(widths, key=lambda width: (widths[width], width))


def find_separator(head: str) -> str:
    if marked := _marked_separator(head):
        return marked
    lines = [line for line in head.split("\n") if line.strip()]
    if _is_one_column(lines):
        return "none"
    scores = {name: _score(head, name) for name, mark in SEPARATORS.items() if mark}
    best = max(scores, key=lambda name: scores[name])
    return best if scores[best] > 0 else "none"


def _marked_separator(head: str) -> str | None:
    """A header with marks is sure, so the separator is the one that makes every row as wide."""
    widths = {}
    for name in ("comma", "semicolon", "tab") if "]" in head else ():
        with contextlib.suppress(Problem):
            rows = [cells for _, cells in split_rows(head, name)]
            # Numbers run together show that another separator is in use.
            apart = all(_is_clean(cell, name) or not re.search(r"\d", cell) for cell in rows[-1])
            if has_marks(rows[0]) and len(set(map(len, rows))) == 1 and (len(rows[0]) > 1 or apart):
                widths[name] = len(rows[0])
    return max(widths, key=widths.__getitem__, default=None)


def _score(head: str, separator: str) -> float:
    try:
        rows = split_rows(head, separator)
    except Problem:
        return 0.0
    if not rows or (width := usual_width(rows)) == 1:
        return 0.0
    fitting = [cells for _, cells in rows if len(cells) == width]
    # A title that happens to split into enough words must not count for the space.
    first = next((i for i, (_, cells) in enumerate(rows) if any(map(is_number, cells))), 0)
    equal = sum(len(cells) == width for _, cells in rows[first:]) / len(rows[first:])
    cells = [cell for cells in fitting[-20:] for cell in cells[:50]]
    return equal * (0.01 + sum(_is_clean(cell, separator) for cell in cells) / len(cells))


def _is_clean(cell: str, separator: str) -> bool:
    """Whether the cell is one value, and not several joined by another separator."""
    if not is_word(cell) or DATE.fullmatch(cell.strip()):
        return True
    parts = cell.split()
    if len(parts) > 1 and not any(map(is_word, parts[:-1])):
        return False
    return not re.search(r"[;\t|,]" if separator == "space" else r"[;\t|]", cell)


def _is_one_column(lines: list[str]) -> bool:
    """Whether `0,1181` is one number or two."""
    start = next((i for i, line in enumerate(lines) if _ONE_NUMBER.fullmatch(line.strip())), None)
    body = [line.strip() for line in lines[start:]]
    if start is None or not all(map(_ONE_NUMBER.fullmatch, body)):
        return False
    if start:
        return "," not in lines[start - 1]
    if any(re.search(r",0\d", line) for line in body):
        return True
    if len(body) > 2 and all(re.match("-?0,", line) for line in body) and max(map(len, body)) > 3:
        cause = tr("“{text}” could be one number or two.").format(text=body[0])
        raise Ambiguous(cause, "separator", ("none", "comma"), 1)
    return False
