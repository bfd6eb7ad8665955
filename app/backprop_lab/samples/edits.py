"""Changes to a sample table. Each returns a new set and shares the columns it did not touch."""

import itertools
import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..engine.network import Array
from ..problems import Problem
from ..text import read_number, shortened, tr
from .derived import followed
from .parts import with_parts
from .table import Column, Kind, Part, Role, Rows, SampleSet, check_size, text_column


def _with_columns(samples: SampleSet, columns: Sequence[Column]) -> SampleSet:
    check_size(len(samples), len(columns))
    inputs = sum(column.role is Role.INPUT for column in columns)
    image = samples.image if inputs == len(samples.inputs) else None
    return followed(samples, replace(samples, columns=tuple(columns), image=image))


def _worked_out(samples: SampleSet, index: int) -> Problem:
    cause = tr("Its numbers come from a formula. Change the columns that the formula uses.")
    return Problem(cause, column=index + 1, name=samples.columns[index].name)


def _typable(samples: SampleSet, indices: Collection[int]) -> set[int]:
    """A range may run across derived columns, which then follow the rest."""
    plain = {index for index in indices if not samples.columns[index].formula}
    if len(indices) and not plain:
        raise _worked_out(samples, min(indices))
    return plain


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
    rows, plain = np.arange(row, row + len(block)), _typable(samples, range(column, column + width))
    typed = dict(enumerate(itertools.zip_longest(*block, fillvalue=""), column))
    for index in sorted(plain):
        columns[index] = _typed_into(columns[index], index, rows, typed[index])
    samples = _with_columns(samples, columns)
    for index in typed.keys() - plain:  # copied rows may bring what the formula gives anyway
        for text, value in zip(typed[index], samples.columns[index].values[rows], strict=True):
            number = read_number(text)
            if text.strip() and (number is None or not math.isclose(number, value)):
                raise _worked_out(samples, index)
    return samples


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
    return _renamed(samples, columns) if is_distinct else samples


def _renamed(samples: SampleSet, columns: Sequence[Column]) -> SampleSet:
    pairs = zip(samples.columns, columns, strict=True)
    names = {old.name: new.name for old, new in pairs if old.name != new.name}
    return followed(samples, replace(samples, columns=tuple(columns), named=True), names)


def fill_cells(samples: SampleSet, rows: Rows, indices: Collection[int], text: str) -> SampleSet:
    """Put one text in all these cells; an empty one clears them."""
    indices = _typable(samples, indices)
    columns = [
        _typed_into(column, index, rows, [text]) if index in indices else column
        for index, column in enumerate(samples.columns)
    ]
    return _with_columns(samples, columns)


def fill_down(samples: SampleSet, rows: Rows, indices: Collection[int]) -> SampleSet:
    """Copy the topmost of these rows into the others, in these columns."""
    columns = list(samples.columns)
    for index in _typable(samples, indices) if len(rows) else ():
        values = columns[index].values.copy()
        values[rows] = values[np.min(rows)]
        columns[index] = replace(columns[index], values=values)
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


def duplicate_rows(samples: SampleSet, rows: Rows) -> SampleSet:
    """The copies go below the last of these rows, each in the part of its original."""
    if not len(rows):
        return samples
    check_size(len(samples) + len(rows), len(samples.columns))
    return samples.take(np.insert(np.arange(len(samples)), np.max(rows) + 1, np.sort(rows)))


def sort_rows(samples: SampleSet, index: int, descending: bool = False) -> SampleSet:
    """Equal values keep their order, and missing ones go last. A sorted set is no series."""
    column = samples.columns[index]
    keys = column.values
    if labels := column.labels:
        in_order = sorted(range(len(labels)), key=lambda code: labels[code].casefold())
        ranks = np.append(np.argsort(in_order), np.nan)
        keys = ranks[np.nan_to_num(keys, nan=-1).astype(np.intp)]
    order = np.argsort(-keys if descending else keys, kind="stable")
    if (order[1:] > order[:-1]).all():
        return samples
    return replace(samples.take(order), series=False)


def set_part(samples: SampleSet, rows: Rows, part: Part) -> SampleSet:
    parts = samples.parts.copy()
    parts[rows] = part
    # Shares that differ from the settings would have the set split afresh, so they stay.
    return with_parts(samples, parts) if samples.shares is None else replace(samples, parts=parts)


def append_rows(samples: SampleSet, inputs: Array, label: str) -> SampleSet:
    """Training samples of one class, from rows × plain inputs as `encode_values` takes them."""
    label, start = label.strip(), len(samples)
    if label in ("", "?"):
        raise Problem(tr("The class needs a name."))
    if not len(inputs):
        return samples
    samples = _with_class(samples, label)
    grown = insert_rows(samples, start, len(inputs))
    plain = [i for i, c in enumerate(samples.columns) if c.role is Role.INPUT and not c.formula]
    given = dict(zip(plain, np.asarray(inputs, np.float64).T, strict=True))
    columns = list(grown.columns)  # their arrays are new, so they can still be written to
    for index, column in enumerate(samples.columns):
        if index in given and column.kind is Kind.CATEGORY:
            known = np.array([*column.categories.values(), np.nan])
            places = np.nan_to_num(given[index], nan=-1).astype(np.intp)
            columns[index].values[start:] = known[places]
        elif index in given:
            columns[index].values[start:] = given[index]
        elif column.role is Role.TARGET and len(samples.targets) > 1:
            columns[index].values[start:] = column.name == label
        elif column.role is Role.TARGET:
            target = replace(columns[index], chosen=Kind.CATEGORY)
            columns[index] = _typed_into(target, index, np.arange(start, len(grown)), [label])
    return followed(samples, replace(grown, columns=tuple(columns)))


def _with_class(samples: SampleSet, label: str) -> SampleSet:
    """The set with targets that can hold this class."""
    targets = samples.targets
    if any(column.formula for column in targets):
        raise Problem(tr("The targets here are not classes."))
    if len(targets) == 1:
        (target,) = targets
        if target.kind is Kind.CATEGORY:
            return samples
        few = None if target.chosen else target.few_values  # too few so far to look like classes
        if few is not None and all(value.is_integer() for value in few):
            return samples
    elif targets and (samples.one_hot or not any(samples.counts)):
        if any(column.name == label for column in targets):
            return samples
        if any(column.name == label for column in samples.columns):
            raise Problem(tr("Each column needs a name of its own."))
        columns = list(samples.columns)
        column = Column(label, np.where(samples.usable, 0.0, np.nan), Role.TARGET)
        columns.insert(columns.index(targets[-1]) + 1, column)
        return _with_columns(samples, columns)
    raise Problem(tr("The targets here are not classes."))


def move_column(samples: SampleSet, index: int, to: int) -> SampleSet:
    """`to` is the column's index afterwards."""
    columns = list(samples.columns)
    columns.insert(to, columns.pop(index))
    return _with_columns(samples, columns)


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
    return _renamed(samples, columns)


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
        if column.formula and kind is Kind.CATEGORY:
            raise _worked_out(samples, index)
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
