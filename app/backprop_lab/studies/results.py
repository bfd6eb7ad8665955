"""How a network does on each sample, and on each part."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..engine.network import Array
from ..samples.encoding import Encoding
from ..samples.table import Part, Rows, SampleSet
from ..text import rounded, tr
from .model import Model


@dataclass(frozen=True)
class Score:
    samples: int
    error: float  # the sum of their e
    right: int | None  # where there are classes
    rmse: float | None  # where there are numbers, in the user's units

    @property
    def accuracy(self) -> float | None:
        return None if self.right is None else self.right / self.samples


@dataclass(frozen=True, eq=False)
class Target:
    """One thing that the network is asked: a number, or a place among `classes`."""

    name: str
    classes: tuple[str, ...]
    neurons: slice
    wanted: Array
    answers: Array

    def written(self, value: float) -> str:
        return self.classes[int(value)] if self.classes else rounded(value, 6)


def targets_of(encoding: Encoding, wanted: Array, answers: Array) -> list[Target]:
    """From two arrays as `Encoding.decode` gives them. One-hot columns are a single target."""
    codes = encoding.targets
    if encoding.one_hot:
        names, places = tuple(code.name for code in codes), (wanted.argmax(1), answers.argmax(1))
        return [Target(tr("Class"), names, slice(0, len(codes)), places[0] * 1.0, places[1] * 1.0)]
    ends = np.cumsum([code.width for code in codes]).tolist()
    return [
        Target(
            code.name, code.categories, slice(end - code.width, end), wanted[:, i], answers[:, i]
        )
        for i, (code, end) in enumerate(zip(codes, ends, strict=True))
    ]


@dataclass(frozen=True, eq=False)
class Results:
    """Each array has a row for each sample that has its targets; `rows` places them in the set."""

    samples: SampleSet
    encoding: Encoding
    rows: Rows
    targets: Array  # t and y, as the network sees them
    outputs: Array
    wanted: Array  # as the user sees them: see `Encoding.decode`
    answers: Array
    softmax: bool = False

    @cached_property
    def errors(self) -> Array:
        """e = ½Σ(y − t)² of each sample, or −Σ t·ln y under softmax."""
        with np.errstate(all="ignore"):
            if self.softmax:
                return np.asarray(0.0 - (self.targets * np.log(self.outputs)).sum(axis=1))
            return np.asarray(np.square(self.outputs - self.targets).sum(axis=1) / 2)

    @cached_property
    def asked(self) -> list[Target]:
        return targets_of(self.encoding, self.wanted, self.answers)

    @cached_property
    def _classes(self) -> NDArray[np.bool_]:
        codes = self.encoding.targets
        return np.array([self.encoding.one_hot or bool(code.categories) for code in codes])

    @cached_property
    def right(self) -> NDArray[np.bool_] | None:
        """Whether each sample got all its classes, if it has any."""
        if not self._classes.any():
            return None
        return np.asarray((self.answers == self.wanted)[:, self._classes].all(axis=1))

    @cached_property
    def parts(self) -> NDArray[np.int8]:
        return self.samples.parts[self.rows]

    @cached_property
    def worst_first(self) -> Rows:
        return np.argsort(-self.errors)

    @cached_property
    def wrong(self) -> Rows | None:
        """The places in the set of the samples that missed a class."""
        return None if self.right is None else self.rows[~self.right]

    @cached_property
    def scores(self) -> dict[Part, Score]:
        """For each part that has samples."""
        counts = self.samples.counts
        return {part: self._score(self.parts == part) for part in Part if counts[part]}

    def _score(self, chosen: NDArray[np.bool_]) -> Score:
        with np.errstate(all="ignore"):
            misses = (self.answers - self.wanted)[:, ~self._classes][chosen]
            return Score(
                int(chosen.sum()),
                float(self.errors[chosen].sum()),
                None if self.right is None else int(self.right[chosen].sum()),
                float(np.sqrt(np.square(misses).mean())) if misses.size else None,
            )


@lru_cache(1)  # while a network learns, only its weights are new
def encoded(samples: SampleSet, encoding: Encoding) -> tuple[Rows, Array, Array, Array]:
    """The usable rows; their inputs and targets; and the targets as the user sees them."""
    rows = np.flatnonzero(samples.usable)
    wanted = [
        code.positions(column)[rows]
        for code, column in zip(encoding.targets, samples.targets, strict=True)
    ]
    inputs = np.ascontiguousarray(encoding.encode_inputs(samples, rows))
    return rows, inputs, encoding.encode_targets(samples, rows), np.column_stack(wanted)


def results(model: Model, samples: SampleSet) -> Results:
    encoding = model.codes
    rows, inputs, targets, wanted = encoded(samples, encoding)
    outputs = model.network.outputs(inputs)
    answers, softmax = encoding.decode(outputs), model.network.layers[-1].activation == "softmax"
    return Results(samples, encoding, rows, targets, outputs, wanted, answers, softmax)
