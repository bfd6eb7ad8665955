"""Experiments within a lab file."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ..lab.experiments import Experiment, Forecast, Noise, Sweep
from ..lab.experiments.design import Design
from ..lab.experiments.sweep import CURVE, CURVE_EPOCHS, STOP
from ..lab.setup import Setup
from ..settings import checked, written
from . import lab_schema as saved


def stored(
    experiment: Experiment, array: Callable[[Any], int], setup: Callable[[Setup], saved.Setup]
) -> saved.Experiment:
    if isinstance(experiment, Forecast):
        return saved.Forecast(experiment.about, experiment.name, array(experiment.values))
    if isinstance(experiment, Noise):
        arrays = map(array, (experiment.rates, experiment.tried, experiment.pictures))
        return saved.Noise(experiment.about, experiment.names, experiment.mistaken, *arrays)
    design = experiment.design
    axes = {name: list(map(written, values)) for name, values in design.axes}
    outcomes = array(experiment.outcomes)
    return saved.Sweep(
        setup(design.setup), axes, design.seeds, design.folds, outcomes, experiment.refusals
    )


def restored(
    kept: saved.Experiment, array: Callable[..., Any], setup: Callable[[saved.Setup], Setup]
) -> Experiment:
    """`array` takes an index and the shape that it must have."""
    if isinstance(kept, saved.Forecast):
        return Forecast(kept.about, kept.name, array(kept.values, 3, None))
    if isinstance(kept, saved.Noise):
        tried, count = array(kept.tried, None), len(kept.names)
        rates, pictures = (
            array(kept.rates, count, len(tried)),
            array(kept.pictures, 2, count, None, None),
        )
        if len(kept.mistaken) != count or not (pictures.size and tried.size):
            raise ValueError("wrong patterns")
        return Noise(kept.about, kept.names, rates, tried, pictures, kept.mistaken)
    axes = tuple(
        (name, tuple(checked({name: v})[name] for v in texts)) for name, texts in kept.axes.items()
    )
    design = Design(setup(kept.setup), axes, kept.seeds, kept.folds)
    cells = math.prod(len(values) for _, values in axes)
    outcomes = array(kept.outcomes, cells, design.repeats, CURVE + len(CURVE_EPOCHS))
    if not (cells and np.isin(np.nan_to_num(outcomes[..., STOP]), range(5)).all()):
        raise ValueError("wrong sweep")
    return Sweep(design, outcomes, kept.refusals)
