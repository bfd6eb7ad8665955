"""What turns one version of a table into another, without keeping a copy of either."""

from dataclasses import replace
from typing import Any

import numpy as np

from .table import SampleSet


class _Patch:
    """The stretch of `wanted` that lies between the start and the end it shares with `have`."""

    def __init__(self, have: Any, wanted: Any) -> None:
        self._head = len(have) if have is wanted else _shared(have, wanted)
        self._tail = _shared(have[self._head :][::-1], wanted[self._head :][::-1])
        self._middle = wanted[self._head : len(wanted) - self._tail].copy()

    def apply(self, have: Any) -> Any:
        if self._head == len(have) and not len(self._middle):
            return have
        return np.concatenate([have[: self._head], self._middle, have[len(have) - self._tail :]])


def _shared(a: Any, b: Any) -> int:
    count, bits = min(len(a), len(b)), f"i{a.itemsize}"  # as bits, so that NaN equals NaN
    differs = a[:count].view(bits) != b[:count].view(bits)
    return int(differs.argmax()) if differs.any() else count


class Difference:
    def __init__(self, have: SampleSet, wanted: SampleSet) -> None:
        places = {id(column.values): index for index, column in enumerate(have.columns)}
        self._patches = []
        for index, column in enumerate(wanted.columns):
            source = places.get(id(column.values), min(index, len(have.columns) - 1))
            self._patches.append((source, _Patch(have.columns[source].values, column.values)))
        self._parts = _Patch(have.parts, wanted.parts)
        self._outline = wanted.take(np.zeros(0, np.intp))

    def apply(self, have: SampleSet) -> SampleSet:
        columns = tuple(
            replace(column, values=patch.apply(have.columns[source].values))
            for column, (source, patch) in zip(self._outline.columns, self._patches, strict=True)
        )
        return replace(self._outline, columns=columns, parts=self._parts.apply(have.parts))
