"""From the user's values to the network's numbers, and back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..engine.network import Array
from ..problems import Problem
from ..text import listed, read_number, shortened, tr
from .formula import Formula, parse
from .table import Column, Kind, Role, SampleSet, default_names, text_column


def sigmoid(sums: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(sums / 2)  # in this form it cannot overflow


@dataclass(frozen=True)
class Code:
    """How one column meets the network.

    A number becomes (value − offset)·factor. Categories become a neuron each, or one neuron if
    there are two, which is `high` for its category and `low` otherwise.
    """

    name: str
    offset: float = 0.0
    factor: float = 1.0
    fill: float = 0.0  # what the neurons take where the value is missing
    categories: tuple[str, ...] = ()
    low: float = 0.0
    high: float = 1.0
    formula: str = ""  # of an input that is worked out from the others
    squash: tuple[float, float] | None = None  # (w, b): an input x goes on as sigmoid(w·x + b)
    paired: bool = False  # two categories take two neurons, as softmax needs

    @property
    def width(self) -> int:
        return len(self.categories) if len(self.categories) > 2 or self.paired else 1

    @property
    def neuron_names(self) -> list[str]:
        if self.width == 1:
            return [self.name]
        return [f"{self.name} = {category}" for category in self.categories]

    def positions(self, column: Column) -> Array:
        """The column's numbers, or each value's place among the categories; NaN where missing."""
        if not self.categories and column.labels is None:
            return column.values
        result = np.full(len(column.values), np.nan)
        known = sorted((value, text) for text, value in column.categories.items())
        places = {category.casefold(): place for place, category in enumerate(self.categories)}
        places |= {category: place for place, category in enumerate(self.categories)}
        meanings = [
            places.get(text, places.get(text.casefold())) if places else read_number(text)
            for _, text in known
        ]
        if None in meanings:
            value, text = known[meanings.index(None)]
            cause = (
                tr("“{text}” was never seen in training. The network knows {known}.")
                if places
                else tr("“{text}” is not a number.")
            ).format(text=shortened(text), known=listed(self.categories))
            raise Problem(cause, row=int(np.argmax(column.values == value)) + 1)
        present = ~np.isnan(column.values)
        found = np.searchsorted([value for value, _ in known], column.values[present])
        result[present] = np.array(meanings, np.float64)[found]
        return result

    def encode(self, positions: Array, out: Array) -> None:
        """Write samples × `width` numbers into `out`."""
        if not self.categories:
            out[:, 0] = (positions - self.offset) * self.factor
            if self.squash:
                out[:, 0] = sigmoid(self.squash[0] * out[:, 0] + self.squash[1])
        else:
            lit = np.arange(self.width) if self.width > 1 else 1
            out[:] = np.where(positions[:, None] == lit, self.high, self.low)
        out[np.isnan(positions)] = self.fill

    def decode(self, neurons: Array) -> Array:
        """The reverse of `encode`: the largest neuron wins, or the nearer of two ends."""
        if not self.categories:
            return neurons[:, 0] / self.factor + self.offset
        if self.width > 1:
            return np.asarray(neurons.argmax(axis=1), np.float64)
        second = (neurons[:, 0] > (self.low + self.high) / 2) & (len(self.categories) == 2)
        return second.astype(np.float64)


@dataclass(frozen=True)
class Encoding:
    inputs: tuple[Code, ...]
    targets: tuple[Code, ...]
    one_hot: bool = False  # the targets are the classes of one choice
    named: bool = True
    layout: tuple[str, ...] = ()  # the role of each column of the set, for rows without a header

    def __post_init__(self) -> None:
        for code in self.inputs:
            if code.formula:
                self._formula(code)  # a file with a wrong one is refused as it is read

    def _formula(self, code: Code) -> Formula:
        return parse(code.formula, tuple(c.name for c in self.plain_inputs if not c.categories))

    @property
    def plain_inputs(self) -> tuple[Code, ...]:
        """The inputs that the user gives. The others are worked out from these."""
        return tuple(code for code in self.inputs if not code.formula)

    @classmethod
    def plain(cls, inputs: int, outputs: int) -> "Encoding":
        """For a network that came without an encoding: numbers as they are."""
        codes = [tuple(map(Code, default_names(*side))) for side in (("x", inputs), ("y", outputs))]
        return cls(codes[0], codes[1], named=False)

    @property
    def scales_targets(self) -> bool:
        return any((code.offset, code.factor) != (0, 1) for code in self.targets)

    @property
    def is_loose(self) -> bool:
        """Whether it was made for no table, and says nothing of what the outputs stand for."""
        plain = all(code == Code(code.name) for code in self.targets)
        return plain and not (self.named or self.layout)

    @property
    def is_one_choice(self) -> bool:
        """Whether each sample's targets are a single 1 among 0s."""
        plain = all((c.offset, c.factor, c.low, c.high) == (0, 1, 0, 1) for c in self.targets)
        return plain and self.sizes[1] > 1 and (self.one_hot or len(self.targets) == 1)

    @property
    def sizes(self) -> tuple[int, int]:
        """The numbers of input and output neurons."""
        return sum(code.width for code in self.inputs), sum(code.width for code in self.targets)

    def encode_inputs(self, samples: SampleSet, rows: Any = slice(None)) -> Array:
        return _encode(self.inputs, samples.inputs, samples, rows)

    def encode_columns(self, inputs: Sequence[Column], samples: SampleSet) -> Array:
        """Inputs from these columns of the set, whatever their roles."""
        return _encode(self.inputs, inputs, samples, slice(None))

    def with_derived(self, plain: Sequence[Column], samples: SampleSet) -> list[Column]:
        """A column for every input, from the set's columns for the plain ones."""
        if len(plain) == len(self.inputs):
            return list(plain)
        pairs = zip(self.plain_inputs, plain, strict=True)
        named = {code.name: _positions(code, column, samples) for code, column in pairs}
        columns = list(plain)
        for index, code in enumerate(self.inputs):
            if code.formula:
                values = self._formula(code).finite_values(named)
                own = (c for c in samples.columns if c.name == code.name and c.labels is None)
                own = (c for c in own if np.array_equal(c.values, values, equal_nan=True))
                columns.insert(index, next(own, Column(code.name, values)))
        return columns

    def encode_values(self, values: Array) -> Array:
        """From samples × plain inputs, in the user's units or as places among the categories.

        Where a formula has no finite value, its input counts as missing.
        """
        given = list(np.asarray(values, np.float64).T)
        named = dict(zip((code.name for code in self.plain_inputs), given, strict=True))
        result, plain, start = np.empty((self.sizes[0], len(values))).T, iter(given), 0
        for code in self.inputs:
            positions = self._formula(code).values(named) if code.formula else next(plain)
            with np.errstate(over="ignore"):
                code.encode(positions, result[:, start : start + code.width])
            start += code.width
        return result

    def encode_targets(self, samples: SampleSet, rows: Any = slice(None)) -> Array:
        return _encode(self.targets, samples.targets, samples, rows)

    def decode(self, outputs: Array) -> Array:
        """Samples × targets: numbers in the user's units, and places among the categories."""
        if self.one_hot:
            outputs = (outputs.argmax(axis=1)[:, None] == np.arange(outputs.shape[1])) * 1.0
        ends = np.cumsum([code.width for code in self.targets])
        return np.column_stack(
            [
                code.decode(outputs[:, end - code.width : end])
                for code, end in zip(self.targets, ends, strict=True)
            ]
        )

    def answers(self, outputs: Array) -> list[Column]:
        """A column for each target, in the user's units and class names."""
        return [
            Column(code.name, values, Role.TARGET, code.categories or None, Kind.NUMBER)
            for code, values in zip(self.targets, self.decode(outputs).T, strict=True)
        ]

    def typed_inputs(self, texts: Sequence[str]) -> Array:
        """One sample, typed as a text for each plain input."""
        pairs = zip(self.plain_inputs, texts, strict=True)
        columns = [text_column(code.name, [text.strip()]) for code, text in pairs]
        samples = SampleSet.of(columns)
        return self.encode_columns(self.with_derived(columns, samples), samples)

    def renamed(self, samples: SampleSet) -> "Encoding":
        """The same numbers, under the names that a set which it fits has now."""
        inputs, targets = (
            tuple(replace(code, name=c.name) for code, c in zip(codes, columns, strict=True))
            for codes, columns in ((self.inputs, samples.inputs), (self.targets, samples.targets))
        )
        pairs = zip(inputs, samples.inputs, strict=True)
        inputs = tuple(replace(code, formula=column.formula) for code, column in pairs)
        layout = tuple(column.role.value for column in samples.columns)
        return Encoding(inputs, targets, self.one_hot, samples.named, layout)

    def fits(self, samples: SampleSet) -> bool:
        """Whether these samples have the columns and categories that this encoding was made for."""
        sides = (self.inputs, samples.inputs), (self.targets, samples.targets)
        return self.one_hot <= samples.one_hot and all(
            len(codes) == len(columns) and all(map(_fits, codes, columns))
            for codes, columns in sides
        )


def _fits(code: Code, column: Column) -> bool:
    if column.chosen and (column.kind is Kind.CATEGORY) != bool(code.categories):
        return False
    if not code.categories:
        return column.labels is None
    return set(column.categories) <= set(code.categories)


def _positions(code: Code, column: Column, samples: SampleSet) -> Array:
    try:
        return code.positions(column)
    except Problem as problem:
        problem.column, problem.name = samples.columns.index(column) + 1, column.name
        raise


def _encode(
    codes: Sequence[Code], columns: Sequence[Column], samples: SampleSet, rows: Any
) -> Array:
    # Filled a neuron at a time, so stored that way.
    result = np.empty((sum(code.width for code in codes), len(samples.parts[rows]))).T
    start = 0
    for code, column in zip(codes, columns, strict=True):
        positions = _positions(code, column, samples)[rows]
        with np.errstate(over="ignore"):
            code.encode(positions, result[:, start : start + code.width])
        start += code.width
    return result
