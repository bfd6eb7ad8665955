"""Columns from Python's own tables: lists of rows, arrays and data frames."""

from typing import Any

import numpy as np

from ..problems import Problem
from ..text import exact, tr
from .edits import set_cells
from .table import Column, Role, SampleSet, default_names


def columns_of(rows: Any, role: Role) -> list[Column]:
    """A flat list is one column. None and NaN are missing values."""
    if isinstance(rows, list | tuple):
        widths = [len(row) if isinstance(row, list | tuple | np.ndarray) else 1 for row in rows]
        for number, width in enumerate(widths, 1):
            if width != widths[0]:
                cause = tr("It has {n} value(s), but the other rows have {width}.", "", width)
                raise Problem(cause.format(width=widths[0]), row=number)
    try:
        table = np.asarray(rows)
    except ValueError:
        raise Problem(tr("Each cell must hold one number or one word.")) from None
    if not table.size or not table.ndim:
        raise Problem(tr("There are no samples in it."))
    is_numeric = table.dtype.kind in "biuf" and not np.isinf(table).any()
    table = (table if is_numeric else np.asarray(rows, object)).reshape(len(table), -1)
    stem = "x" if role is Role.INPUT else "y"
    names = map(str, getattr(rows, "columns", default_names(stem, table.shape[1])))
    cells = table if is_numeric else np.full(table.shape, np.nan)
    columns = [
        Column(name, np.array(values, np.float64), role)
        for name, values in zip(names, cells.T, strict=True)
    ]
    if is_numeric:
        return columns
    texts = [[_text(value) for value in row] for row in table]
    return list(set_cells(SampleSet.of(columns), 0, 0, texts).columns)


def _text(value: Any) -> str:
    if value is None or value != value:
        return ""
    return exact(value) if isinstance(value, float) else str(value)
