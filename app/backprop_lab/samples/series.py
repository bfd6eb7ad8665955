"""Turning a series into samples for forecasting."""

import numpy as np

from ..problems import Problem
from ..text import tr
from .table import Column, Kind, Role, SampleSet, check_size


def sliding_window(samples: SampleSet, column_index: int, size: int) -> SampleSet:
    """Each sample has `size` values in a row, oldest first, and the next one as its target."""
    column = samples.columns[column_index]
    name, values, count = column.name, column.values, len(samples) - size
    if column.labels is not None:
        cause = tr("A series must hold numbers, not words.")
        raise Problem(cause, column=column_index + 1, name=name)
    if size < 1 or count < 1:
        cause = tr("The window must be at least 1, and shorter than the series ({length}).")
        raise Problem(cause.format(length=len(samples)))
    check_size(count, size + 1)
    lags = [
        Column(f"{name}(t−{size - lag})", np.array(values[lag : lag + count]))
        for lag in range(size)
    ]
    # Whole numbers that repeat, such as daily counts, are still not classes.
    target = Column(f"{name}(t)", np.array(values[size:]), Role.TARGET, chosen=Kind.NUMBER)
    return SampleSet.of([*lags, target], samples.name, series=True)
