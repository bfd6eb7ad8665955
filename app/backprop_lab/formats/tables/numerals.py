"""Numbers, dates and gaps as they stand in the cells of real files."""

import math
import re
from collections.abc import Iterable

from ...problems import Ambiguous
from ...text import read_number, tr

GAPS = {"", "?", "na", "n/a", "nan", "null", "#n/a"}  # missing in any column
NUMBER_GAPS = GAPS | {"-", "–", "—", ".", "none"}

_CURRENCY = "$€£₴₽"
_GROUPED = {
    mark: re.compile(rf"[+−-]?[1-9]\d{{0,2}}([{groups} \u00a0\u202f'’]\d{{3}})+({point}\d*)?")
    for mark, point, groups in (("point", r"\.", ","), ("comma", ",", "."))
}
_EITHER = re.compile(r"[+−-]?[1-9]\d{0,2}[.,]\d{3}")  # 1,234: a fraction, or a thousand
_DAY = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(\d\d)?|\d{4}-\d\d"
_NAMED_DAY = r"\d\d?[ -][^\W\d]{3,9}\.?[ -]\d\d(\d\d)?|[^\W\d]{3,9} \d\d?, \d{4}"
_TIME = r"\d\d?:\d\d(:\d\d(\.\d+)?)? ?([AP]M|Z|[+-]\d\d:?\d\d)?"
DATE = re.compile(rf"({_DAY}|{_NAMED_DAY})([ T]{_TIME})?|{_TIME}")


def number(cell: str, decimal: str = "point") -> float | None:
    """NaN for a gap and None for a word. Thousands may be grouped, and 5% is 0.05."""
    cell = cell.strip()
    if cell.casefold() in NUMBER_GAPS:
        return math.nan
    if cell.endswith("%"):
        share = number(cell.rstrip("%"), decimal)
        return None if share is None or math.isnan(share) else share / 100
    cell = cell.strip(_CURRENCY).strip()
    if _GROUPED[decimal].fullmatch(cell):
        cell = re.sub(r"[^\d.+−-]" if decimal == "point" else r"[^\d,+−-]", "", cell)
    return read_number(cell)


def is_number(cell: str) -> bool:
    """Under either decimal mark. A gap is not a number."""
    value = number(cell)
    value = number(cell, "comma") if value is None else value
    return value is not None and not math.isnan(value)


def is_word(cell: str) -> bool:
    return cell.strip().casefold() not in NUMBER_GAPS and not is_number(cell)


def is_comment(cell: str) -> bool:
    """A spreadsheet's errors, such as #DIV/0! and #N/A, start like a comment but are values."""
    return cell.startswith("#") and not re.fullmatch(r"#(\w[\w/]*[!?]|\w+/\w+)\s*", cell)


def decimal_mark(rows: Iterable[tuple[int, list[str]]], commas_are_usual: bool) -> str | None:
    """The mark that these numbered rows use, or None if they have whole numbers only."""
    sure: set[str] = set()
    doubtful: dict[str, tuple[int, str]] = {}
    for line, cells in rows:
        for cell in cells:
            mark = "point" if cell.rfind(".") > cell.rfind(",") else "comma" if "," in cell else ""
            if not mark or mark in sure or not is_number(cell):
                continue
            if _EITHER.fullmatch(cell.strip().strip(_CURRENCY + "% ")):
                doubtful.setdefault(mark, (line, cell))
            elif cell.count("." if mark == "point" else ",") > 1:  # 1,234,567
                sure.add("comma" if mark == "point" else "point")
            else:
                sure.add(mark)
    if len(sure) == 1:
        return sure.pop()
    if "comma" not in doubtful:
        return "point" if sure or doubtful else None
    if commas_are_usual and "point" not in doubtful:
        return "comma"
    line, cell = doubtful["comma"]
    cause = tr("The comma in “{text}” could be a decimal mark or could group thousands.")
    raise Ambiguous(cause.format(text=cell.strip()), "decimal", ("comma", "point"), line)
