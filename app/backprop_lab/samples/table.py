"""The user's samples, exactly as given. A set never changes: an edit makes a new one."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..engine.network import Array
from ..problems import OverLimit
from ..text import counted, exact, rounded, tr

Rows: TypeAlias = NDArray[np.intp]

MOST_SAMPLES, MOST_COLUMNS, MOST_CELLS = 2_000_000, 10_000, 100_000_000
TEXTBOOK = 50  # a set smaller than this is an exercise that someone may check by hand
MOST_BARS, _BARS_SAMPLE = 12, 10_000


class Role(StrEnum):
    INPUT = "input"
    TARGET = "target"
    IGNORED = "ignored"


class Kind(StrEnum):
    NUMBER = "number"
    CATEGORY = "category"


class Part(IntEnum):
    TRAINING = 0
    VALIDATION = 1
    TEST = 2


@dataclass(frozen=True, eq=False)
class Column:
    """NaN is a missing value. In a column of text, the values are indices into `labels`."""

    name: str
    values: Array
    role: Role = Role.INPUT
    labels: tuple[str, ...] | None = None
    chosen: Kind | None = None  # by the user or the file; otherwise the kind is guessed
    formula: str = ""  # where the values are worked out from other inputs
    decimals: int | None = None  # shown, where fixed; with 0 it is a count, such as of epochs

    @cached_property
    def missing(self) -> int:
        return int(np.isnan(self.values).sum())

    @property
    def present(self) -> Array:
        return self.values[~np.isnan(self.values)] if self.missing else self.values

    @cached_property
    def span(self) -> tuple[float, float]:
        """The least and the greatest value."""
        present = self.present
        return (float(present.min()), float(present.max())) if len(present) else (0.0, 0.0)

    @cached_property
    def few_values(self) -> tuple[float, ...] | None:
        """The distinct values, if there are at most ten."""
        for values in self.present[:1000], self.present:  # the first rows usually settle it
            distinct = np.unique(values)
            if len(distinct) > 10:
                return None
        return tuple(distinct.tolist())

    @cached_property
    def kind(self) -> Kind:
        if self.labels is not None:
            return Kind.CATEGORY
        if self.chosen or self.role is not Role.TARGET:
            return self.chosen or Kind.NUMBER
        few = self.few_values or ()
        repeated = len(few) == 2 or 2 < len(few) <= len(self.present) / 5
        whole = all(value.is_integer() for value in few)
        return Kind.CATEGORY if (whole and repeated) or few == (0.1, 0.9) else Kind.NUMBER

    @cached_property
    def categories(self) -> dict[str, float]:
        """The value behind each distinct text, in order of text or of number."""
        found = {self.written(value): value for value in np.unique(self.present).tolist()}
        return found if self.labels is None else dict(sorted(found.items()))

    @cached_property
    def bars(self) -> tuple[float, ...]:
        """A small histogram, tallest 1: a bar for each of a few values, or for equal ranges."""
        values = self.values
        if len(values) > _BARS_SAMPLE:  # at random, since every nth row may be of one class
            values = values[np.random.default_rng(0).integers(len(values), size=_BARS_SAMPLE)]
        distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
        if self.labels is not None:  # the commonest words, in order of text
            common = np.argsort(-counts, kind="stable")[:MOST_BARS].tolist()
            counts = counts[sorted(common, key=lambda place: self.written(distinct.item(place)))]
        elif len(distinct) > MOST_BARS:
            scaled = distinct / np.abs(distinct).max()  # the range itself may overflow
            places = ((scaled - scaled[0]) / np.ptp(scaled) * MOST_BARS).astype(np.intp)
            counts = np.bincount(places.clip(max=MOST_BARS - 1), counts)
        return tuple((counts / counts.max(initial=1)).tolist())

    def written(self, value: float) -> str:
        if math.isnan(value):
            return ""
        return exact(value) if self.labels is None else self.labels[int(value)]

    def shown(self, value: float, digits: int = 7) -> str:
        """For the eye: without the last digits of a sum or a quotient."""
        if self.decimals is not None and math.isfinite(value):
            return f"{value:.{self.decimals}f}" if self.decimals else counted(round(value))
        text = self.written(value)
        return rounded(value, digits) if self.labels is None and len(text) > 14 else text

    def texts(self, rows: Any = slice(None)) -> list[str]:
        return [self.written(value) for value in self.values[rows].tolist()]


def text_column(name: str, texts: Iterable[str], role: Role = Role.INPUT) -> Column:
    """A column of words, in which an empty one is missing."""
    codes: dict[str, int] = {}
    values = [codes.setdefault(text, len(codes)) if text else math.nan for text in texts]
    return Column(name, np.array(values, np.float64), role, tuple(codes))


@dataclass(frozen=True, eq=False)
class SampleSet:
    columns: tuple[Column, ...]
    parts: NDArray[np.int8]  # a Part for each sample
    name: str = ""
    shares: tuple[float, float] | None = None  # of validation and test; None until split
    textbook: bool = False  # settled when the set is made, so that adding a sample changes nothing
    named: bool = True  # False where the program made up the columns' names
    image: tuple[int, int] | None = None  # height and width, where the inputs are pixels
    series: bool = False  # the order of the samples is time

    @classmethod
    def of(cls, columns: Sequence[Column], name: str = "", **facts: Any) -> "SampleSet":
        count = len(columns[0].values)
        check_size(count, len(columns))
        facts = {"parts": np.zeros(count, np.int8), "textbook": count < TEXTBOOK, **facts}
        return cls(tuple(columns), name=name, **facts)

    def __len__(self) -> int:
        return len(self.parts)

    def __repr__(self) -> str:
        return f"<{self.name}: {len(self)} samples, {len(self.inputs)} → {len(self.targets)}>"

    @cached_property
    def inputs(self) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.role is Role.INPUT)

    @cached_property
    def targets(self) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.role is Role.TARGET)

    @cached_property
    def usable(self) -> NDArray[np.bool_]:
        """The samples that have every target."""
        usable = np.ones(len(self), bool)
        for column in self.targets:
            if column.missing:
                usable &= ~np.isnan(column.values)
        return usable

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """The number of usable samples in each part."""
        return tuple(int(np.count_nonzero((self.parts == part) & self.usable)) for part in Part)

    def rows(self, part: Part) -> Rows:
        return np.flatnonzero((self.parts == part) & self.usable)

    @cached_property
    def one_hot(self) -> bool:
        """Whether the targets are several 0/1 columns with exactly one 1 in each row."""
        return is_one_hot(self.targets)

    def take(self, rows: Any) -> "SampleSet":
        columns = tuple(replace(column, values=column.values[rows]) for column in self.columns)
        return replace(self, columns=columns, parts=self.parts[rows])


def is_one_hot(columns: Sequence[Column]) -> bool:
    if len(columns) < 2 or not all(is_bits(column) for column in columns):
        return False
    ones = np.sum([column.values for column in columns], axis=0)
    return bool((ones == 1).any() and ((ones == 1) | np.isnan(ones)).all())


def is_bits(column: Column) -> bool:
    low, high = column.span
    numbers = column.labels is None and low >= 0 and high <= 1
    return numbers and column.few_values is not None and set(column.few_values) <= {0, 1}


def check_size(samples: int, columns: int) -> None:
    if samples > MOST_SAMPLES:
        raise OverLimit(tr("samples"), MOST_SAMPLES)
    if columns > MOST_COLUMNS:
        raise OverLimit(tr("columns"), MOST_COLUMNS)
    if samples * columns > MOST_CELLS:
        raise OverLimit(tr("cells"), MOST_CELLS)


def default_names(stem: str, count: int) -> list[str]:
    return [stem] if count == 1 else [f"{stem}{number}" for number in range(1, count + 1)]


def from_arrays(inputs: Array, targets: Array, name: str = "", **facts: Any) -> SampleSet:
    """Two matrices of numbers, a row for each sample, as columns x1, x2, … and y1, y2, …"""
    columns = [
        Column(title, np.array(values, np.float64), role)
        for stem, role, matrix in (("x", Role.INPUT, inputs), ("y", Role.TARGET, targets))
        for title, values in zip(default_names(stem, matrix.shape[1]), matrix.T, strict=True)
    ]
    return SampleSet.of(columns, name, **facts)


def blank(inputs: int, outputs: int, samples: int) -> SampleSet:
    """An empty table to type into. Typed sets train whole."""
    check_size(samples, inputs + outputs)
    cells = np.full((samples, inputs + outputs), np.nan)
    return from_arrays(cells[:, :inputs], cells[:, inputs:], tr("My samples"), shares=(0.0, 0.0))
