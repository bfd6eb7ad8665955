"""The pictures of a sweep, a forecast and a noise test."""

from dataclasses import replace

import numpy as np

from ...lab.experiments import Experiment, Forecast, Noise, Sweep
from ...text import tr
from ..theme import look
from ..widgets.figure import Figure
from .curves import Curves, Series
from .failures import Failures
from .heat_map import HeatMap
from .paint import class_colour


def _colour(place: int) -> str:
    return class_colour({0: 1, 1: 0}.get(place, place))


def show_medians(curves: Curves, sweep: Sweep, cells: list[int]) -> None:
    curves.set_axes(tr("Epoch"), tr("Median E"), True, True)
    bands = [sweep.band(cell) for cell in cells]
    curves.show_series(
        [
            Series(sweep.name_of(cell), _colour(place), epochs, errors[1], (errors[0], errors[2]))
            for place, (cell, (epochs, errors)) in enumerate(zip(cells, bands, strict=True))
        ],
        heading=sweep.key_to_names,
    )


def show_forecast(curves: Curves, forecast: Forecast, with_answers: bool = True) -> None:
    times, colours = np.arange(1, forecast.values.shape[1] + 1, dtype=np.float64), look.colours
    names = tr("Reference"), tr("One step"), tr("Recursive")
    inks = colours.muted if with_answers else colours.positive, colours.positive, colours.negative
    series = [
        Series(name, ink, times, row)
        for name, ink, row in zip(names, inks, forecast.values, strict=True)
    ]
    series[1] = replace(series[1], is_dashed=True)  # it mostly lies on the reference
    curves.set_axes("t", forecast.name)
    curves.show_series(series[: 3 if with_answers else 1], [(forecast.start + 0.5, tr("forecast"))])


def show_rates(curves: Curves, noise: Noise, has_notes: bool = True) -> None:
    """Where the sampling begins is marked only beside the notes that explain it."""
    bits = np.arange(len(noise.tried), dtype=np.float64)
    classes = sorted(set(noise.names))  # in the order that gives them their colours elsewhere
    series = [
        Series(name, class_colour(classes.index(name)), bits, 100 * rates)
        for name, rates in zip(noise.names, noise.rates, strict=True)
    ]
    if len(series) > 10:  # more than there are colours
        series = [replace(s, colour=look.colours.faint, crowd=tr("each pattern")) for s in series]
        series.append(
            Series(tr("mean"), look.colours.positive, bits, 100 * noise.rates.mean(axis=0))
        )
    else:  # the later colours resemble the first five
        series[5:] = [replace(each, is_dashed=True) for each in series[5:]]
    curves.set_axes(tr("Bits flipped"), tr("Recognised, %"))
    sampled = [(noise.exhaustive + 0.5, tr("sampled →"))] * (
        has_notes and noise.exhaustive + 1 < len(bits)
    )
    curves.show_series(series, sampled, may_blow_up=False)


def figures_of(experiment: Experiment) -> list[tuple[str, Figure]]:
    curves = Curves()
    if isinstance(experiment, Forecast):
        series = Curves()
        show_forecast(series, experiment, with_answers=False)
        show_forecast(curves, experiment)
        return [(tr("The series"), series), (tr("Forecast"), curves)]
    if isinstance(experiment, Noise):
        failures = Failures()
        failures.noise = experiment
        show_rates(curves, experiment)
        return [(tr("Recognition"), curves), (tr("First failures"), failures)]
    show_medians(curves, experiment, sorted(experiment.ranking[:5].tolist()))
    caption = tr("Error curves")
    if len(experiment.ranking) > 5:
        caption = tr("Error curves of the five best settings")
    figures: list[tuple[str, Figure]] = [(caption, curves)]
    for place in experiment.leading_figures if len(experiment.design.axes) > 1 else ():
        heat = HeatMap()
        heat.show_sweep(experiment, place)
        figures.append((experiment.figures[place].name, heat))
    return figures
