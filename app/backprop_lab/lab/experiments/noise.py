"""How many bits of each pattern can be flipped before it is no longer recognised."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...engine.network import Array, count_parameters
from ...problems import Problem
from ...samples.table import Column, Part, SampleSet, text_column
from ...studies.results import results, targets_of
from ...text import counted, tr
from ..run import Run

_MOST_PATTERNS, _MOST_BITS = 100, 64
_WORK = 4_000_000_000  # multiplications for one number of flipped bits
_SAMPLED = 2000


@dataclass(frozen=True, eq=False)
class Noise:
    about: str
    names: tuple[str, ...]  # of the patterns
    rates: Array  # patterns × bits flipped, from 0: the share that is recognised
    tried: Array  # for each number of bits, how many variants of each pattern
    pictures: Array  # 2 × patterns × height × width: each pattern, and its first failure or NaN
    mistaken: tuple[str, ...]  # the answer to each first failure

    @property
    def title(self) -> str:
        return f"{tr('Noise')}: {self.about}"

    @property
    def exhaustive(self) -> int:
        """Up to so many bits, every variant was tried."""
        bits = self.pictures[0, 0].size
        whole = [tried == math.comb(bits, flipped) for flipped, tried in enumerate(self.tried)]
        return [*whole, False].index(False) - 1

    @property
    def distances(self) -> Array:
        """The most bits up to which every variant tried is recognised; −1 if the pattern is not."""
        return np.asarray(np.cumprod(self.rates == 1, axis=1).sum(axis=1) - 1, np.float64)

    @property
    def notes(self) -> list[str]:
        if self.exhaustive == len(self.tried) - 1:
            return [tr("Every variant was tried, up to {n} flipped bit(s).", "", self.exhaustive)]
        note = tr(
            "Every variant was tried up to {n} flipped bit(s); beyond that, {count} at random.",
            "",
            self.exhaustive,
        )
        return [note.format(count=counted(int(self.tried[self.exhaustive + 1])))]

    def tables(self) -> list[tuple[str, list[Column]]]:
        patterns, distances = text_column(tr("Pattern"), self.names), self.distances
        ways = (
            tr("exhaustive") if distance <= self.exhaustive else tr("sampled")
            for distance in distances
        )
        summary = [
            patterns,
            Column(tr("Largest Hamming distance"), np.where(distances < 0, np.nan, distances)),
            text_column(tr("Search"), ways),
            text_column(tr("First taken for"), self.mistaken),
        ]
        flipped = Column(tr("Bits flipped"), np.arange(len(self.tried), dtype=np.float64))
        rates = [
            flipped,
            Column(tr("Variants"), self.tried),
            *map(Column, self.names, 100 * self.rates),
        ]
        return [(tr("Still recognised"), summary), (tr("Recognised, %"), rates)]


def _ends(samples: SampleSet) -> tuple[float, float] | None:
    """The two values that all inputs take, if they are bits."""
    found: set[float] = set()
    for column in samples.inputs:
        if column.labels is not None or column.formula or column.missing or not column.few_values:
            return None
        found.update(column.few_values)
    return (min(found), max(found)) if len(found) == 2 else None


def has_patterns(samples: SampleSet) -> bool:
    return _ends(samples) is not None


def _flips(bits: int, flipped: int, most: int, sampled: int) -> NDArray[np.bool_]:
    if math.comb(bits, flipped) <= most:
        places = np.array(list(itertools.combinations(range(bits), flipped)), np.intp)
    else:
        draws = np.random.default_rng(flipped).random((min(most, sampled), bits))
        places = draws.argsort(axis=1)[:, :flipped]
    flips = np.zeros((len(places), bits), bool)
    np.put_along_axis(flips, places, True, axis=1)
    return flips


def noise(
    run: Run, progress: Callable[[float], None] = lambda _: None, sampled: int = _SAMPLED
) -> Noise:
    samples, model = run.setup.samples, run.model
    found, ends = results(model, samples), _ends(samples)
    if not ends or found.right is None:
        raise Problem(tr("This needs patterns whose inputs are all bits, each with a class."))
    places = np.flatnonzero(found.parts == Part.TRAINING)[:_MOST_PATTERNS]
    values = np.column_stack([column.values[found.rows[places]] for column in samples.inputs])
    clean, turned = (model.codes.encode_values(each) for each in (values, sum(ends) - values))
    count, bits = values.shape
    most = _WORK // (count * (count_parameters(model.network.sizes) + 40 * bits))
    most = max(200, min(most, 4_000_000 // bits))
    reach = bits if bits <= 12 else min(bits // 2, _MOST_BITS)

    def named(answers: Array) -> str:
        asked = targets_of(model.codes, answers[None], answers[None])
        return " ".join(target.written(target.answers[0]) for target in asked)

    rates, tried, mistaken = np.zeros((count, reach + 1)), np.zeros(reach + 1), [""] * count
    pictures = np.stack([values == ends[1], np.full(values.shape, np.nan)])
    for flipped in range(reach + 1):
        flips = _flips(bits, flipped, most, sampled)
        tried[flipped] = len(flips)
        for pattern, wanted in enumerate(found.wanted[places]):
            progress((flipped + pattern / count) / (reach + 1))
            outputs = model.network.outputs(np.where(flips, turned[pattern], clean[pattern]))
            answers = model.codes.decode(outputs)
            right = (answers == wanted).all(axis=1)
            rates[pattern, flipped] = right.mean()
            if not (right.all() or mistaken[pattern]):
                mistaken[pattern] = named(answers[right.argmin()])
                pictures[1, pattern] = pictures[0, pattern] != flips[right.argmin()]
    names = tuple(map(named, found.wanted[places]))
    if len(set(names)) < count:
        names = tuple(
            f"{name} ({row + 1})" for name, row in zip(names, found.rows[places], strict=True)
        )
    shape = 2, count, *(samples.image or (1, bits))
    return Noise(run.about, names, rates, tried, pictures.reshape(shape), tuple(mistaken))
