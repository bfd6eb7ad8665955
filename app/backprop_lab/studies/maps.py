"""What a network computes over a line or a plane of inputs, the rest held at their means."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from ..engine.network import Array
from ..samples.encoding import Encoding
from ..samples.parts import classes
from ..samples.table import Column, Kind, SampleSet
from .model import Model

Span = tuple[float, float]


@dataclass(frozen=True)
class Sweep:
    """Even steps along one or two plain inputs. The first changes fastest."""

    axes: tuple[int, ...]
    spans: tuple[Span, ...]
    steps: int

    def values(self, axis: int) -> Array:
        """The middle of each step."""
        low, high = self.spans[axis]
        return low + (np.arange(self.steps) + 0.5) * ((high - low) / self.steps)


UNIT: Span = -1.15, 1.15


def plain_inputs(samples: SampleSet) -> list[Column]:
    return [column for column in samples.inputs if not column.formula]


def number_axes(samples: SampleSet) -> list[int]:
    """The plain inputs that can be an axis."""
    return [i for i, column in enumerate(plain_inputs(samples)) if column.kind is Kind.NUMBER]


def span_of(column: Column) -> Span:
    """The column's values with a margin; the unit square for those that lie in it."""
    low, high = column.span
    if low >= -1.1 and high <= 1.1 and (low < -0.3 or low == high == 0):
        return UNIT
    margin = (high - low) * (0.25 if len(column.few_values or ()) == 2 else 0.07)
    margin = margin or max(abs(low), 1) / 2
    return low - margin, high + margin


@lru_cache(2)
def usual_values(samples: SampleSet, encoding: Encoding) -> Array:
    """Each plain input's mean, or its commonest category."""
    usual = []
    for code, column in zip(encoding.plain_inputs, plain_inputs(samples), strict=True):
        values = code.positions(column)
        known = values[~np.isnan(values)]
        usual.append(np.bincount(known.astype(int)).argmax() if code.categories else known.mean())
    return np.array(usual, np.float64)


@lru_cache(4)
def swept_inputs(samples: SampleSet, encoding: Encoding, sweep: Sweep) -> Array:
    grids = np.meshgrid(*map(sweep.values, range(len(sweep.axes))))
    values = np.tile(usual_values(samples, encoding), (grids[0].size, 1))
    for axis, grid in zip(sweep.axes, grids, strict=True):
        values[:, axis] = grid.ravel()
    return np.ascontiguousarray(encoding.encode_values(values))


def labels_of(
    samples: SampleSet, encoding: Encoding | None = None
) -> tuple[tuple[str, ...], Array]:
    """The first target's classes and each sample's place among them; or none, and its numbers."""
    if not samples.targets:
        return (), np.zeros(len(samples))
    first = samples.targets[0]
    if encoding.one_hot if encoding else samples.one_hot:
        names = tuple(column.name for column in samples.targets)
    elif encoding:
        return encoding.targets[0].categories, encoding.targets[0].positions(first)
    elif first.kind is Kind.CATEGORY:
        names = tuple(first.categories)
    else:
        return (), first.values
    return names, np.where(samples.usable, classes(samples), np.nan)


@dataclass(frozen=True, eq=False)
class Regions:
    """Over a plane: which class wins, and how clearly, from 0 to 1.

    A number counts as two classes, below and above the middle of its range.
    """

    sweep: Sweep
    winners: Array
    margins: Array
    answers: Array

    @cached_property
    def border(self) -> Array:
        """Short lines between the winners, a row of x₁, y₁, x₂, y₂ each (marching squares)."""
        wins, xs, ys = self.winners, self.sweep.values(0), self.sweep.values(1)
        differs = (wins[:-1, :-1] != wins[1:, 1:]) | (wins[:-1, 1:] != wins[1:, :-1])
        top, left = np.nonzero(differs)
        # Each such square's corners in turn, and the corner after each.
        rows, columns = np.add.outer(top, (0, 0, 1, 1)), np.add.outer(left, (0, 1, 1, 0))
        corners = np.stack([each[rows, columns] for each in (wins, self.margins)])
        corners = np.concatenate([corners, [xs[columns], ys[rows]]])
        after = np.roll(corners, -1, axis=2)
        crossed = corners[0] != after[0]
        crossed &= crossed.cumsum(axis=1) <= 2
        share = (corners[1] + 1e-12) / (corners[1] + after[1] + 2e-12)
        return np.asarray((corners + share * (after - corners))[2:, crossed].T.reshape(-1, 4))


def regions(model: Model, samples: SampleSet, sweep: Sweep) -> Regions:
    encoding, code = model.codes, model.codes.targets[0]
    outputs = model.network.outputs(swept_inputs(samples, encoding, sweep))
    width = outputs.shape[1] if encoding.one_hot else code.width
    with np.errstate(all="ignore"):
        if width > 1:
            top = np.sort(outputs[:, :width], axis=1)
            winners = answers = outputs[:, :width].argmax(axis=1)
            margins = (top[:, -1] - top[:, -2]) / (code.high - code.low)
        else:
            answers = code.decode(outputs)
            low, high = (code.low, code.high) if code.categories else samples.targets[0].span
            values = outputs[:, 0] if code.categories else answers
            leaning = (values - (low + high) / 2) / ((high - low) / 2 or 1)
            winners, margins = answers if code.categories else leaning > 0, np.abs(leaning)
    margins = np.clip(np.nan_to_num(margins), 0, 1)
    shape = sweep.steps, sweep.steps
    return Regions(sweep, *(each.reshape(shape) * 1.0 for each in (winners, margins, answers)))


def fitted_curve(model: Model, samples: SampleSet, sweep: Sweep) -> tuple[Array, Array]:
    """Along one input: its values, and the first target's answers, or its one neuron's outputs."""
    encoding = model.codes
    outputs = model.network.outputs(swept_inputs(samples, encoding, sweep))
    code = encoding.targets[0]
    if encoding.one_hot:
        return sweep.values(0), outputs.argmax(axis=1).astype(np.float64)
    if code.categories and code.width == 1:
        return sweep.values(0), (outputs[:, 0] - code.low) / (code.high - code.low)
    return sweep.values(0), code.decode(outputs[:, : code.width])


def telling_axes(samples: SampleSet) -> tuple[int, ...]:
    """The two inputs that say most about the target, each on its own."""
    axes, inputs = number_axes(samples), plain_inputs(samples)
    step = max(1, len(samples) // 1000)
    names, labels = labels_of(samples)
    labels = np.nan_to_num(labels[::step])
    wanted = labels[:, None] == np.arange(min(len(names), 40)) if names else labels[:, None]
    values = np.nan_to_num([inputs[axis].values[::step] for axis in axes[:200]])
    if len(axes) <= 2 or len(labels) < 3:
        return tuple(axes[:2])
    with np.errstate(all="ignore"):
        correlations = np.corrcoef(values, wanted.T)[: len(values), len(values) :]
    best = np.argsort(-np.square(np.nan_to_num(correlations)).sum(axis=1), kind="stable")[:2]
    return tuple(axes[place] for place in sorted(best))
