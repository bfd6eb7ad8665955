"""Making a report or worksheets. Widgets are drawn on the calling thread; `wait` does the rest."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from ...formats.documents import check_paper_path, write_paper
from ...formats.documents.content import Picture, Progress
from ...formats.documents.report import Wishes, report
from ...formats.documents.worksheet import Exercise, worksheets
from ...formats.files import AnyPath
from ...lab.lab import Lab
from ...studies.model import Model
from ...studies.responses import responses
from ...studies.results import results
from ...text import tr
from ..figures.experiments import figures_of
from . import figures
from .drawing import draw, packed

T = TypeVar("T")


class Wait(Protocol):
    def __call__(self, work: Callable[[Progress], T], /) -> T: ...


def _at_once(work: Callable[[Progress], T]) -> T:
    return work(lambda _: None)


def _pictures(wait: Wait, build: Callable[[], figures.Figures], *size: int) -> list[Picture]:
    drawn = draw(build, *size)
    return wait(lambda _: list(map(packed, drawn)))


def write_report(lab: Lab, wishes: Wishes, path: AnyPath, wait: Wait = _at_once) -> None:
    check_paper_path(path)
    run, pictures, drawn = (
        lab.ready_run(),
        dict[str | int, list[Picture]](),
        partial(_pictures, wait),
    )
    model, samples = run.model, run.setup.samples
    found = wait(lambda _: results(model, samples))
    if "network" in wishes.sections:
        inner = wait(lambda _: responses(model, samples))
        build = partial(figures.diagram, tr("The network"), model, samples.image, inner)
        pictures["network"] = drawn(build, 300 if max(model.network.sizes) <= 4 else 380)
    if "training" in wishes.sections and lab.trained_runs:
        pictures["training"] = drawn(partial(figures.error_curve, lab), 280)
    if "results" in wishes.sections:
        classes = max(len(target.classes) for target in found.asked)
        pictures["results"] = drawn(wait(lambda _: figures.what_it_computes(model, found)), 320)
        pictures["results"] += drawn(
            partial(figures.confusions, found), min(110 + 24 * classes, 560)
        )
    for place, experiment in enumerate(lab.experiments if "experiments" in wishes.sections else ()):
        pictures[place] = drawn(partial(figures_of, experiment))
    wait(lambda progress: write_paper(report(lab, found, wishes, pictures), path, progress))


def write_worksheets(
    exercise: Exercise, seeds: range, path: AnyPath, wait: Wait = _at_once
) -> None:
    check_paper_path(path)
    situations, variants = wait(lambda _: list(map(exercise.variant, seeds))), []
    for seed, situation in zip(seeds, situations, strict=True):
        build = partial(figures.diagram, "", Model(situation.turn.network))
        (diagram,) = _pictures(wait, build, 270, 560)
        variants.append((seed, situation, diagram))
    wait(lambda progress: write_paper(worksheets(variants), path, progress))
