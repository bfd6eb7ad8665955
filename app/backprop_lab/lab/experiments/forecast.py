"""Forecasting a series: one step ahead from true values, and on and on from the network's own."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ...engine.network import Array
from ...problems import Problem
from ...samples.table import Column, Part, SampleSet
from ...studies.maps import plain_inputs
from ...text import rounded, tr
from ..run import Run

REFERENCE, ONE_STEP, RECURSIVE = range(3)


@dataclass(frozen=True, eq=False)
class Forecast:
    about: str  # the run that made it
    name: str  # of the series
    values: Array  # REFERENCE, ONE_STEP and RECURSIVE, over the whole series; NaN where none

    @property
    def title(self) -> str:
        return f"{tr('Forecast')}: {self.about}"

    @property
    def start(self) -> int:
        """Where the forecast begins."""
        return int(np.argmax(~np.isnan(self.values[RECURSIVE])))

    @property
    def notes(self) -> list[str]:
        reference, *forecasts = self.values[:, self.start :]
        known = ~np.isnan(reference)
        if not known.any():
            return [tr("The series ends here, so there is nothing to compare the forecast with.")]
        with np.errstate(all="ignore"):
            rmses = [
                rounded(np.sqrt(np.square(each - reference)[known].mean())) for each in forecasts
            ]
        return [
            tr("RMSE is {} one step ahead, and {} for the recursive forecast.").format(*rmses),
            tr("That one feeds on its own answers, so its errors can pile up."),
        ]

    def tables(self) -> list[tuple[str, list[Column]]]:
        def table(places: Array, *forecasts: tuple[str, str, int]) -> list[Column]:
            values = self.values[:, places.astype(np.intp)]
            columns = [Column("t", places + 1), Column(tr("Reference"), values[REFERENCE])]
            for title, deviation, row in forecasts:
                columns += [
                    Column(title, values[row]),
                    Column(deviation, values[row] - values[REFERENCE]),
                ]
            size = np.abs(np.nan_to_num(values[REFERENCE])).max(initial=0)
            decimals = 5 - math.floor(math.log10(size)) if 1e-3 < size < 1e5 else None
            return [columns[0], *(replace(each, decimals=decimals) for each in columns[1:])]

        times = np.arange(self.values.shape[1], dtype=np.float64)
        trained = times[: self.start][~np.isnan(self.values[ONE_STEP, : self.start])]
        one_step = tr("One step"), tr("Deviation, one step"), ONE_STEP
        recursive = tr("Recursive"), tr("Deviation, recursive"), RECURSIVE
        return [
            (tr("Forecast"), table(times[self.start :], one_step, recursive)),
            (tr("Training"), table(trained, (tr("Obtained"), tr("Deviation"), ONE_STEP))),
        ]


def is_windowed(samples: SampleSet) -> bool:
    """Whether each sample is the one before it, moved on by one value."""
    columns = [*plain_inputs(samples), *samples.targets]
    return (
        len(samples) > 1 == len(samples.targets) < len(columns)
        and all(column.labels is None for column in columns)
        and all(
            np.array_equal(early.values[1:], late.values[:-1], equal_nan=True)
            for early, late in pairwise(columns)
        )
    )


def forecast(run: Run, count: int) -> Forecast:
    """So many values after the last training sample."""
    samples, model = run.setup.samples, run.model
    if not is_windowed(samples) or model.codes.targets[0].categories:
        raise Problem(tr("A forecast needs samples made by a sliding window over a series."))

    def answers(windows: Array) -> Array:
        return model.codes.decode(model.network.outputs(model.codes.encode_values(windows)))[:, 0]

    windows = np.column_stack([column.values for column in plain_inputs(samples)])
    size = windows.shape[1]
    start = size + int(samples.rows(Part.TRAINING)[-1]) + 1
    values = np.full((3, max(start + count, size + len(samples))), np.nan)
    values[REFERENCE, : size + len(samples)] = *windows[0], *samples.targets[0].values
    values[ONE_STEP, size : size + len(samples)] = answers(windows)
    own = values[REFERENCE].copy()
    for time in range(start, start + count):
        own[time] = values[RECURSIVE, time] = np.nan_to_num(
            answers(own[None, time - size : time])[0]
        )
    return Forecast(run.about, samples.targets[0].name, values[:, : start + count])
