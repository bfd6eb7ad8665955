"""Rows that sum up other rows, and so are no samples."""

import re
import warnings
from collections.abc import Callable, Iterable

import numpy as np

from ...engine.network import Array

_TOTAL = re.compile(
    r"(.* )?(sub-?)?totals?|sum|average|avg|mean"
    r"|(общий )?итого?|всего|сумма|среднее|разом|[ув]сього|сума|середнє|(загальний )?підсумок"
    r"|spolu|celkom|(celkový )?súčet|medzisúčet|priemer"
)
# These may as well name a sample, as Max does.
_STATISTIC = re.compile(
    r"total .*|median|min(imum)?|max(imum)?|count|variance|sd|std|(st|std|standard)\.? ?dev\w*"
)
_WAYS = (np.nansum, np.nanmean), (np.nanmax,), (np.nanmin,)  # one row may mix sums and means


def is_total(label: str, surely: bool = False) -> bool:
    name = label.strip(" :.").casefold()
    return bool(_TOTAL.fullmatch(name) or (not surely and _STATISTIC.fullmatch(name)))


def _sums_up(group: Array, row: Array, ways: Iterable[Callable[..., Array]]) -> bool:
    """Whether each number of the row follows from the group. A saved total may be rounded."""
    given = ~np.isnan(row)
    if group.shape[1] < 2 or not row[given].any():
        return False
    with warnings.catch_warnings(action="ignore"):  # of empty columns, and of overflow
        found = [np.isclose(way(group[given], axis=1), row[given], 0.005, 0) for way in ways]
    return bool(np.any(found, axis=0).all())


def subtotals(numbers: Array, named: Iterable[int]) -> list[int]:
    """The rows named like totals, if every one sums up the group above it.

    The name alone proves nothing: "average" may be a grade. `numbers` is columns × samples.
    """
    rows, start = sorted(named), 0
    for row in rows:
        group, is_further = numbers[:, start:row], 0 < start == row  # a total below a total
        if not (is_further or any(_sums_up(group, numbers[:, row], ways) for ways in _WAYS)):
            return []
        start = row + 1
    return rows


def ends_with_sum(numbers: Array) -> bool:
    """Whether the last row is the sum of the others, and too large for that to be chance."""
    last = numbers.shape[1] - 1
    some = np.abs(np.nan_to_num(numbers[:, : min(last, 1000)])).max(axis=1, initial=0)
    stands_out = (np.abs(numbers[:, last]) / 3 > some).any()
    return bool(stands_out) and _sums_up(numbers[:, :last], numbers[:, last], [np.nansum])
