"""Rows that sum up other rows, and so are no samples.

A name alone proves nothing, since "average" may be a grade and Max a student. The numbers must
follow from the rows above. Tables here are columns × samples.
"""

import re
import warnings
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from ...engine.network import Array
from ...samples.table import Rows

_Way = Callable[[Array], Any]
_SUMS = (
    r"(sub-?)?totals?|sum|итого?|всего|сумма|разом|[ув]сього|сума|підсумок|spolu|celkom|\w*súčet"
)
_MEANS = r"averages?|avg|means?|средн\w+|середн\w+|priemer"
_WAYS: dict[str, tuple[_Way, ...]] = {
    rf".*\b({_SUMS})\b.*": (np.sum, np.mean),
    rf".*\b({_MEANS})\b.*": (np.mean,),
    r"medi[aá]n|мед[иі]ана": (np.median,),
    r"min(imum)?|м[иі]н([иі]мум)?": (np.min,),
    r"max(imum)?|макс(имум)?": (np.max,),
    r"count": (len,),
    r"variance": (np.var, partial(np.var, ddof=1)),
    r"sd|std|st\w*\.? ?dev\w*": (np.std, partial(np.std, ddof=1)),
}
_NAME = re.compile("|".join(_WAYS))


def _plain(label: str) -> str:
    return label[:60].strip(" :.").casefold()


def is_total(label: str) -> bool:
    return bool(_NAME.fullmatch(_plain(label)))


def _follows(column: Array, value: float, ways: Sequence[_Way]) -> bool:
    """To the digits that the value was saved with."""
    column = column[~np.isnan(column)]
    digits = next((digits for digits in range(9) if round(value, digits) == value), 9)
    slack = max(min(0.51 * 10.0**-digits, 0.03 * abs(value)), 1e-9 * abs(value))
    with warnings.catch_warnings(action="ignore"):  # of overflow
        return len(column) > 1 and any(abs(way(column) - value) <= slack for way in ways)


def _sums_up(numbers: Array, group: Rows | slice, row: int, label: str) -> bool:
    ways = next(ways for name, ways in _WAYS.items() if re.fullmatch(name, _plain(label)))
    given = [column for column in numbers[:50] if not np.isnan(column[row])]
    is_varied = any(len(np.unique(column[group][:99])) > 1 for column in given)
    return is_varied and 2 * sum(
        _follows(column[group], column.item(row), ways) for column in given
    ) > len(given)


def named_totals(numbers: Array, labels: Mapping[int, str]) -> list[int]:
    """Of the rows with such labels, those that sum up their group or everything above.

    Rows with the same label stand or fall together. Below a total, a name used once is enough.
    """
    rows, failed = sorted(labels), set[str]()
    start, follows_total, uses = 0, False, Counter(labels.values())
    for row in rows:
        label, is_below = labels[row], follows_total and row == start and uses[labels[row]] == 1
        if not (is_below or label in failed or _sums_up(numbers, slice(start, row), row, label)):
            above = np.delete(np.arange(row), rows[: bisect_left(rows, row)])
            if not _sums_up(numbers, above, row, label):
                failed.add(label)
        start, follows_total = row + 1, label not in failed
    return [row for row in rows if labels[row] not in failed]


def ends_with_total(numbers: Array) -> bool:
    """Whether the last row has no name, but is a sum or a mean beyond any chance."""
    given = [column for column in numbers[:50] if not np.isnan(column[-1])]

    def all_follow(way: _Way) -> bool:
        return all(_follows(column[:-1], column.item(-1), [way]) for column in given)

    some = [np.nan_to_num(column[: min(len(column) - 1, 1000)]) for column in given]
    pairs = list(zip(some, given, strict=True))
    stands_out = any(abs(column[-1]) / 3 > np.abs(top).max(initial=0) for top, column in pairs)
    is_varied = sum(len(np.unique(top)) > max(5, len(top) / 2) for top in some) > 2
    return (stands_out and all_follow(np.sum)) or (is_varied and all_follow(np.mean))
