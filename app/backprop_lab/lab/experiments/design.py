"""What a sweep varies, and the setup of each of its runs."""

import itertools
import math
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...problems import BadSetting, OverLimit, Problem
from ...samples.parts import classes, split
from ...samples.table import Part
from ...settings import SETTINGS, checked
from ...text import read_number, shortened, tr
from ..setup import Setup

MOST_RUNS = 100_000
_RANGE = re.compile(r"([^:]+?)(?:\.\.|…|:)([^:]+)(?::([^:]+))?")

Axis = tuple[str, tuple[Any, ...]]


def parse_axis(name: str, text: str) -> Axis:
    """Values such as `0.1,0.5`, `0,1; 0,5` or `2..8`; `0.1..0.5:0.1` has a step; `8-4` layers."""
    text = re.sub(r"\s*(\.\.|…|:)\s*", r"\1", text.strip())
    values = []
    for item in filter(None, re.split(r"[,;]?\s+|;" if re.search(r"[;\s]", text) else ",", text)):
        if span := _RANGE.fullmatch(item):
            values += _range(name, item, *(read_number(each or "1") for each in span.groups()))
        else:
            values.append(re.sub("[-x×]", ",", item) if name in ("hidden", "activation") else item)
    if not values:
        raise BadSetting(name, tr("Give the values to try, such as 0.1, 0.5 or 2..8."))
    return name, tuple(dict.fromkeys(checked({name: value})[name] for value in values))


def _range(
    name: str, text: str, low: float | None, high: float | None, by: float | None
) -> list[str]:
    if low is None or high is None or by is None or by <= 0 or not low + by <= high * (1 + 1e-9):
        cause = tr("“{text}” is not a range such as 2..8, or 0.1..0.5:0.1 with its step.")
        raise BadSetting(name, cause.format(text=shortened(text)))
    if (high - low) / by > MOST_RUNS:
        raise OverLimit(tr("runs in a sweep"), MOST_RUNS)
    return [f"{low + k * by:.12g}" for k in range(int((high - low) / by + 1e-9) + 1)]


@dataclass(frozen=True, eq=False)
class Design:
    """Every cell is repeated over the same seeds, and over the same folds."""

    setup: Setup
    axes: tuple[Axis, ...] = ()
    seeds: int = 1
    folds: int = 0

    def __post_init__(self) -> None:
        names, usable = [name for name, _ in self.axes], sum(self.setup.samples.counts)
        if math.prod(len(values) for _, values in self.axes) * self.repeats > MOST_RUNS:
            raise OverLimit(tr("runs in a sweep"), MOST_RUNS)
        if len(set(names)) < len(names):
            raise Problem(tr("A setting can be varied only once."))
        if self.seeds < 1:
            raise BadSetting("seeds", tr("There must be at least one seed."))
        if self.folds and not 2 <= self.folds <= usable:
            raise BadSetting("folds", tr("There can be 2 to {count} folds.").format(count=usable))
        if self.folds and {"validation", "test"} & set(names):
            raise Problem(tr("Folds fix the parts, so their shares cannot be varied."))
        if None in dict(self.axes).get("max_epochs", (self.setup.settings.max_epochs,)):
            raise BadSetting(
                "max_epochs", tr("A sweep needs an epoch limit, so that each run ends.")
            )

    @property
    def repeats(self) -> int:
        return self.seeds * max(1, self.folds)

    @cached_property
    def cells(self) -> list[dict[str, Any]]:
        names, lists = [name for name, _ in self.axes], [values for _, values in self.axes]
        return [dict(zip(names, values, strict=True)) for values in itertools.product(*lists)]

    @cached_property
    def has_idle_values(self) -> bool:
        """Whether some cell varies a setting that its rule does not use."""
        every = (replace(self.setup.settings, **cell) for cell in self.cells[:1000])
        return any(not SETTINGS[name].applies(each) for each in every for name, _ in self.axes)

    @cached_property
    def shared(self) -> dict[str, Any]:
        """The settings that every cell has, though suggestions follow the varied ones.

        Of many cells, some are enough to tell.
        """
        places = np.random.default_rng(0).permutation(len(self.cells))[:64]
        first, *rest = (self.setup.settings_with(**self.cells[at]).in_effect for at in places)
        return {name: v for name, v in first.items() if all(v == each[name] for each in rest)}

    @cached_property
    def _bases(self) -> list[Setup]:
        """One for each fold, which is its test part. Its encoding is fitted on the rest."""
        setup, samples = self.setup, self.setup.samples
        if setup.given and (self.seeds > 1 or self.folds):  # seeds ask for drawn weights
            setup = setup.with_settings(seed=setup.settings.seed ^ 1)
        if not self.folds:
            return [setup]
        rows = np.random.default_rng(0).permutation(np.flatnonzero(samples.usable))
        rows = rows[np.argsort(classes(samples)[rows], kind="stable")]
        bases = []
        for fold in range(self.folds):
            parts = np.full(len(samples), Part.TEST, np.int8)
            rest = np.setdiff1d(np.arange(len(samples)), rows[fold :: self.folds])
            parts[rest] = split(samples.take(rest), setup.settings.validation, 0.0).parts
            bases.append(setup.with_parts(replace(samples, parts=parts)))
        return bases

    def setup_of(self, cell: int, repeat: int) -> Setup:
        seed, fold = divmod(repeat, max(1, self.folds))
        values = self.cells[cell]
        seed += values.get("seed", self.setup.settings.seed)
        return self._bases[fold].with_settings(**values | {"seed": seed % 2**32})
