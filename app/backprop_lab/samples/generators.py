"""Sample sets made from a few parameters. The window builds its form from these declarations."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from .. import kinds, settings
from ..engine.network import Array
from ..kinds import Choice, Number
from ..problems import BadSetting, Problem
from ..text import later, shortened, tr
from . import shapes
from .formula import parse
from .logic import encoder, truth_table
from .parts import with_parts
from .series import sliding_window
from .table import MOST_SAMPLES, Column, Kind, Part, Role, SampleSet, check_size, default_names


@dataclass(frozen=True)
class Parameter:
    label: str
    default: str
    kind: kinds.Kind | None = None  # None for free text

    def read(self, name: str, value: Any) -> Any:
        if self.kind is None:
            return str(value)
        text = settings.written(value)
        try:
            return self.kind.parse(text)
        except ValueError as wanted:
            cause = tr("{label} must be {wanted}, not “{text}”.")
            cause = cause.format(label=tr(self.label), wanted=wanted, text=shortened(text))
            raise BadSetting(name, cause) from None


@dataclass(frozen=True)
class Generator:
    title: str
    parameters: dict[str, Parameter]
    build: Callable[..., SampleSet]

    def make(self, **values: Any) -> SampleSet:
        """Values are text or numbers. Those left out take their defaults."""
        texts = {name: parameter.default for name, parameter in self.parameters.items()} | values
        read = {name: self.parameters[name].read(name, text) for name, text in texts.items()}
        return replace(self.build(**read), name=self.title)


def _plane(
    shape: Callable[..., shapes.Points], count: int, noise: float, seed: int, **form: Any
) -> SampleSet:
    random = np.random.default_rng(seed)
    points, labels = shape(count, random, **form)
    x1, x2 = np.round(points + random.normal(0, noise, points.shape), 4).T.copy() + 0.0
    target = Column("y", labels.astype(np.float64), Role.TARGET, chosen=Kind.CATEGORY)
    return SampleSet.of([Column("x1", x1), Column("x2", x2), target])


def _function(
    inputs: int, formula: str, low: float, high: float, count: int, noise: float, seed: int
) -> SampleSet:
    """One input is evenly spaced. Two are scattered, so that any count fills the square."""
    if high <= low:
        raise BadSetting("high", tr("The range must end above its start."))
    random = np.random.default_rng(seed)
    if inputs == 1:
        points = _tidy(np.linspace(low, high, count)[None], (high - low) / count)
    else:
        points = random.uniform(low, high, (inputs, count))
    named = dict(zip(default_names("x", inputs), points, strict=True))
    values = _tabulated(formula, named) + random.normal(0, noise, count)
    target = Column("y", values, Role.TARGET, chosen=Kind.NUMBER)
    return SampleSet.of([*map(Column, named, points), target])


def _tidy(grid: Array, step: float) -> Array:
    """0.3 for 0.30000000000000004, and a true 0, at which 1/x must be refused."""
    return np.round(grid, min(300, 9 - int(np.log10(max(step, 1e-300))))) + 0.0


def _tabulated(formula: str, named: dict[str, Array]) -> Array:
    try:
        return parse(formula, tuple(named)).finite_values(named, by_row=False)
    except Problem as problem:
        raise BadSetting("formula", problem.cause) from None


def _window(
    formula: str, start: float, step: float, window: int, training: int, forecast: int
) -> SampleSet:
    check_size(training + forecast, window + 1)
    x = _tidy(start + step * np.arange(window + training + forecast), step)
    samples = sliding_window(SampleSet.of([Column("y", _tabulated(formula, {"x": x}))]), 0, window)
    parts = np.repeat(np.array([Part.TRAINING, Part.TEST], np.int8), [training, forecast])
    return with_parts(samples, parts)


def _whole(label: str, default: int, low: int, high: int = MOST_SAMPLES) -> Parameter:
    return Parameter(label, str(default), Number(low, high, whole=True))


def _sampling(count: int, noise: str) -> dict[str, Parameter]:
    return {
        "count": _whole(later("Samples"), count, 2),
        "noise": Parameter(later("Noise σ"), noise, Number(0, 1e9)),
        "seed": _whole(later("Seed"), 1, 0, 2**32 - 1),
    }


def _formula(label: str, formula: str, reach: str) -> dict[str, Parameter]:
    return {
        "formula": Parameter(label, formula),
        "low": Parameter(later("From"), f"-{reach}", _ANY),
        "high": Parameter(later("To"), reach, _ANY),
    }


_ANY = Number(-1e12, 1e12)
_GATES = {
    "and": later("AND"),
    "or": later("OR"),
    "nand": later("NAND"),
    "nor": later("NOR"),
    "parity": later("parity (XOR)"),
    "majority": later("majority"),
}

GENERATORS: dict[str, Generator] = {
    "truth": Generator(
        later("Truth table"),
        {
            "gate": Parameter(later("Function"), "parity", Choice(_GATES)),
            "bits": _whole(later("Bits"), 3, 1, 20),
        },
        truth_table,
    ),
    "encoder": Generator(
        later("N-M-N encoder"), {"size": _whole(later("Patterns N"), 8, 2, 1024)}, encoder
    ),
    "circles": Generator(later("Circles"), _sampling(300, "0.05"), partial(_plane, shapes.circles)),
    "moons": Generator(later("Moons"), _sampling(200, "0.06"), partial(_plane, shapes.moons)),
    "blobs": Generator(
        later("Blobs"),
        {"classes": _whole(later("Classes"), 3, 2, 10), **_sampling(210, "0.15")},
        partial(_plane, shapes.blobs),
    ),
    "checkerboard": Generator(
        later("Checkerboard"),
        {"squares": _whole(later("Squares a side"), 3, 2, 16), **_sampling(600, "0")},
        partial(_plane, shapes.checkerboard),
    ),
    "spirals": Generator(
        later("Two spirals"),
        {"turns": Parameter(later("Turns"), "1.5", Number(0.25, 10)), **_sampling(400, "0.02")},
        partial(_plane, shapes.spirals),
    ),
    "curve": Generator(
        later("Curve y = f(x)"),
        _formula(later("f(x)"), "sin 2x + x/2", "3") | _sampling(100, "0"),
        partial(_function, 1),
    ),
    "surface": Generator(
        later("Surface y = f(x₁, x₂)"),
        _formula(later("f(x₁, x₂)"), "sin 3x₁ · cos 2x₂", "1") | _sampling(400, "0"),
        partial(_function, 2),
    ),
    "window": Generator(
        later("Sliding window"),
        {
            "formula": Parameter(later("f(x)"), "0.4 cos 3x + 0.3 sin 5x"),
            "start": Parameter(later("First x"), "0", _ANY),
            "step": Parameter(later("Step of x"), "0.1", Number(0, 1e12, above=True)),
            "window": _whole(later("Window"), 6, 1, 1000),
            "training": _whole(later("Training windows"), 30, 1),
            "forecast": _whole(later("Values to forecast"), 15, 0),
        },
        _window,
    ),
}
