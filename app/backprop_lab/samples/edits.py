"""Changes to a sample table. Each returns a new set and shares the columns it did not touch."""

import itertools
import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..problems import Problem
from ..text import read_number, shortened, tr
from .table import Column, Kind, Role, Rows, SampleSet, check_size, text_column


def _with_columns(samples: SampleSet, columns: Sequence[Column]) -> SampleSet:
    check_size(len(samples), len(columns))
    inputs = sum(column.role is Role.INPUT for column in columns)
    image = samples.image if inputs == len(samples.inputs) else None
    return replace(samples, columns=tuple(columns), image=image)


def set_cells(
    samples: SampleSet, row: int, column: int, block: Sequence[Sequence[str]]
) -> SampleSet:
    """Type or paste rows of text from this cell on. The table grows downwards to fit."""
    width = max(map(len, block))
    if column + width > len(samples.columns):
        cause = tr("These cells are {width} columns wide, and the table has room for {room}.")
        raise Problem(cause.format(width=width, room=len(samples.columns) - column))
    if row + len(block) > len(samples):
        samples = insert_rows(samples, len(samples), row + len(block) - len(samples))
    columns = list(samples.columns)
    for index, texts in enumerate(itertools.zip_longest(*block, fillvalue=""), column):
        rows = np.arange(row, row + len(block))
        columns[index] = _typed_into(columns[index], index, rows, texts)
    return _with_columns(samples, columns)


def paste(samples: SampleSet, row: int, column: int, block: Sequence[Sequence[str]]) -> SampleSet:
    """Like `set_cells`, but words above numbers in the top row are the columns' names."""
    names = [name.strip() for name in block[0]]
    is_header = len(block) > 1 and not row and all(n and read_number(n) is None for n in names)
    if not (is_header and any(read_number(cell) is not None for cell in block[1])):
        return set_cells(samples, row, column, block)
    samples = set_cells(samples, row, column, block[1:])
    columns = list(samples.columns)
    for index, name in zip(range(column, len(columns)), names, strict=False):
        columns[index] = replace(columns[index], name=name)
    is_distinct = len({each.name for each in columns}) == len(columns)
    return replace(samples, columns=tuple(columns), named=True) if is_distinct else samples


def fill_cells(samples: SampleSet, rows: Rows, indices: Collection[int], text: str) -> SampleSet:
    """Put one text in all these cells; an empty one clears them."""
    columns = [
        _typed_into(column, index, rows, [text]) if index in indices else column
        for index, column in enumerate(samples.columns)
    ]
    return _with_columns(samples, columns)


def _typed_into(column: Column, index: int, rows: Rows, texts: Sequence[str]) -> Column:
    texts = ["" if text.strip() == "?" else text.strip() for text in texts]
    if column.labels is None:
        numbers = [read_number(text) if text else math.nan for text in texts]
        if None not in numbers:
            values = column.values.copy()
            values[rows] = numbers
            return replace(column, values=values)
        # Words may start an empty column, but one typing slip must not turn numbers into classes.
        has_numbers = len(column.present) or any(n is not None and n == n for n in numbers)
        if has_numbers and column.chosen is not Kind.CATEGORY:
            place = numbers.index(None)
            cause = tr("“{text}” is not a number. To type words, make the column a category.")
            cause = cause.format(text=shortened(texts[place]))
            raise Problem(cause, row=int(rows[place]) + 1, column=index + 1, name=column.name)
        column = text_column(column.name, column.texts(), column.role)
    codes = {label: code for code, label in enumerate(column.labels or ())}
    values = column.values.copy()
    values[rows] = [codes.setdefault(text, len(codes)) if text else math.nan for text in texts]
    return replace(column, values=values, labels=tuple(codes))


def insert_rows(samples: SampleSet, row: int, count: int = 1) -> SampleSet:
    """Empty samples, in the training part."""
    check_size(len(samples) + count, len(samples.columns))

    def widened(values: Any, filler: float) -> Any:
        return np.concatenate([values[:row], np.full(count, filler, values.dtype), values[row:]])

    columns = tuple(replace(c, values=widened(c.values, math.nan)) for c in samples.columns)
    return replace(samples, columns=columns, parts=widened(samples.parts, 0))


def delete_rows(samples: SampleSet, rows: Rows) -> SampleSet:
    kept = np.ones(len(samples), bool)
    kept[rows] = False
    return samples.take(kept)


def add_column(samples: SampleSet, role: Role) -> SampleSet:
    """An empty column after the last of its role."""
    peers = [index for index, column in enumerate(samples.columns) if column.role is role]
    stem, place = ("x", 0) if role is Role.INPUT else ("y", len(samples.columns))
    names = {column.name for column in samples.columns}
    candidates = (f"{stem}{number}" for number in itertools.count(len(peers) + 1))
    name = next(name for name in candidates if name not in names)
    columns, empty = list(samples.columns), np.full(len(samples), np.nan)
    columns.insert(peers[-1] + 1 if peers else place, Column(name, empty, role))
    return _with_columns(samples, columns)


def delete_columns(samples: SampleSet, indices: Collection[int]) -> SampleSet:
    columns = [column for index, column in enumerate(samples.columns) if index not in indices]
    if not columns:
        raise Problem(tr("The table needs at least one column."))
    return _with_columns(samples, columns)


def rename_column(samples: SampleSet, index: int, name: str) -> SampleSet:
    name, columns = name.strip(), list(samples.columns)
    if not name or any(c.name == name for c in columns if c is not columns[index]):
        raise Problem(tr("Each column needs a name of its own."), column=index + 1)
    columns[index] = replace(columns[index], name=name)
    return replace(samples, columns=tuple(columns), named=True)


def set_role(samples: SampleSet, indices: Collection[int], role: Role) -> SampleSet:
    columns = [
        replace(column, role=role) if index in indices else column
        for index, column in enumerate(samples.columns)
    ]
    return _with_columns(samples, columns)


def set_kind(samples: SampleSet, indices: Collection[int], kind: Kind) -> SampleSet:
    columns = list(samples.columns)
    for index in indices:
        column = replace(columns[index], chosen=kind)
        if kind is Kind.NUMBER and column.labels is not None:
            values = np.full(len(samples), np.nan)
            texts = column.texts()
            for row, text in enumerate(texts):
                if text and read_number(text) is None:
                    cause = tr("“{text}” is not a number.").format(text=shortened(text))
                    raise Problem(cause, row=row + 1, column=index + 1, name=column.name)
                values[row] = read_number(text) if text else math.nan
            column = replace(column, values=values, labels=None)
        columns[index] = column
    return _with_columns(samples, columns)
