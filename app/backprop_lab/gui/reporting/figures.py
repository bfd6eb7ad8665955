"""The figures of a report. What takes long to work out is kept apart from the widgets."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ...lab.lab import Lab
from ...samples.parts import PART_NAMES
from ...samples.table import Column, is_bits
from ...studies import maps
from ...studies.confusion import confusion
from ...studies.model import Model
from ...studies.responses import Responses
from ...studies.results import Results
from ...text import shortened, tr
from ..figures.confusion import ConfusionMatrix
from ..figures.diagram import Diagram
from ..figures.error_curve import ErrorCurve
from ..figures.fit import Fit
from ..figures.outputs import Outputs
from ..figures.plane import Plane
from ..widgets.figure import Figure
from ..widgets.plot import padded

Figures = list[tuple[str, Figure]]


def diagram(
    caption: str,
    model: Model,
    image: tuple[int, int] | None = None,
    responses: Responses | None = None,
) -> Figures:
    figure = Diagram()
    figure.show_model(model, image)
    figure.responses = responses
    return [(caption, figure)]


def error_curve(lab: Lab) -> Figures:
    figure = ErrorCurve()
    figure.show_runs(lab.run, tuple(run for run in lab.earlier if not run.hidden))
    return [(tr("The error E after each epoch"), figure)]


def confusions(results: Results) -> Figures:
    """On the part that says most: test, else validation, else training."""
    part, figures = max(results.scores), Figures()
    for target in [each for each in results.asked if each.classes][:3]:
        figure = ConfusionMatrix()
        figure.show_confusion(confusion(target, results.parts == part))
        caption = tr("Confusion matrix of {target}: {part}")
        part_name = tr(PART_NAMES[part]).lower()
        figures.append((caption.format(target=shortened(target.name), part=part_name), figure))
    return figures


def what_it_computes(model: Model, results: Results) -> Callable[[], Figures]:
    """Work out the picture that suits the task, on any thread. The result builds its widget."""
    samples, target = results.samples, results.asked[0]
    plain, axes = maps.plain_inputs(samples), maps.number_axes(samples)
    is_patterns = bool(samples.image) or all(map(is_bits, plain))
    if len(plain) == len(axes) == 1:
        sweep = maps.Sweep((0,), (maps.span_of(plain[0]),), 600)
        return partial(_curve, results, maps.fitted_curve(model, samples, sweep))
    is_series = samples.series and not target.classes
    if (
        len(axes) > 1
        and not is_series
        and (len(plain) == 2 or (target.classes and not is_patterns))
    ):
        pair = maps.telling_axes(samples)
        sweep = maps.Sweep(pair, tuple(maps.span_of(plain[axis]) for axis in pair), 160)
        return partial(_plane, results, maps.regions(model, samples, sweep))
    return partial(_outputs, results)


def _curve(results: Results, curve: tuple[np.ndarray, np.ndarray]) -> Figures:
    (x,), target, figure = maps.plain_inputs(results.samples), results.asked[0], Fit()
    wanted = Column(target.name, target.wanted)
    figure.scatter(results, Column(x.name, x.values[results.rows]), wanted)
    figure.fit(maps.span_of(x), padded(*wanted.span, 0.15))
    figure.trace(*curve, tr("Output"))
    return [(tr("What the network computes"), figure)]


def _plane(results: Results, regions: maps.Regions) -> Figures:
    figure, caption = Plane(), tr("What the network computes")
    figure.show_samples(results.samples, results.encoding, regions.sweep.axes)
    figure.show_regions(regions)
    figure.ring(results.wrong)
    if len(results.encoding.plain_inputs) > 2:
        caption = tr("What the network computes, with the other inputs held at their means")
    return [(caption, figure)]


def _outputs(results: Results) -> Figures:
    target, caption = results.asked[0], tr("The network's outputs and their targets")
    if target.classes:
        outputs = Outputs()
        outputs.show_results(results)
        return [(caption, outputs)]
    fit = Fit()
    (fit.over_time if results.samples.series else fit.against_targets)(results, target)
    return [(caption, fit)]
