"""The error surface's card: choose the plane, watch the path, click to start elsewhere."""

import time
from dataclasses import dataclass
from functools import partial

import numpy as np

from ....engine.network import Array, count_parameters
from ....lab.run import Run
from ....samples.table import Part
from ....studies.measures import in_measure
from ....studies.model import Model
from ....studies.results import encoded
from ....studies.spots import Spot
from ....studies.surface import best_plane, surface, two_weights
from ....text import tr
from ...background import Background
from ...document import Document
from ...figures.surface import Landscape, SurfaceMap, contours
from ...theme import px
from ...view import View
from ...widgets.basic import column
from ...widgets.card import FigureCard
from ...widgets.chooser import Chooser
from ...widgets.plot import Span

_BEST, _MOST_LISTED = -1, 2000


@dataclass(frozen=True, eq=False)
class _Survey:
    run: Run
    pair: tuple[int, int]
    landscape: Landscape
    epochs: Array
    places: tuple[Array, Array]  # of the path


def _around(values: Array, least: float) -> Span:
    low, high = np.clip((values.min(), values.max()), -1e6, 1e6).tolist()
    margin = max((high - low) * 0.3, least)
    return low - margin, high + margin


def _survey(run: Run, shown: Run, pair: tuple[int, int], draft: bool) -> _Survey:
    marks, network, samples = run.path(), shown.state.network, shown.setup.samples
    path = np.array([mark.parameters for mark in marks])
    if pair[0] == _BEST:
        plane, titles = best_plane(path), (tr("Main direction"), tr("Second direction"))
    else:
        spots = [Spot.at(place, network.sizes) for place in pair]
        plane = two_weights(path, network.parameters(), *pair).signed(
            *(spot.sign for spot in spots)
        )
        titles = spots[0].name, spots[1].name
    x, y = plane.place(path)
    least = max(1.5, 0.25 * min(max(np.ptp(x), np.ptp(y), np.abs([x, y]).max()), 1e6))
    spans = _around(x, least), _around(y, least)
    rows, inputs, targets, _ = encoded(samples, run.encoding)
    own = samples.parts[rows] == Part.TRAINING
    found = surface(network, inputs[own], targets[own], plane, *spans, draft)
    is_whole = plane.share > 0.99999
    notes = [
        tr("Path")
        if is_whole
        else tr("Path, projected: {share:.0%} of it").format(share=min(plane.share, 0.99))
    ]
    if found.samples < own.sum():
        notes.append(tr("E from {n} sample(s)", "", found.samples))
    errors = in_measure(found.errors, shown.settings.measure, shown.terms())
    landscape = Landscape(plane, spans, errors, contours(errors), titles, notes)
    return _Survey(run, pair, landscape, np.array([mark.epoch for mark in marks]), (x, y))


class SurfaceView(View):
    rest = 0.05

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.map = SurfaceMap()
        self.map.clicked.connect(self._start_at)
        self.across, self.up = Chooser(tr("Weight across")), Chooser(tr("Weight up"))
        for chooser in self.across, self.up:
            chooser.chosen.connect(self._choose)
            chooser.hide()  # until there are weights to offer
        self.card = FigureCard(tr("Error surface"), self.map, self.across, self.up)
        self.setLayout(column(self.card))
        self._surveying = Background(self, self._take, slow=True)
        self._survey: _Survey | None = None
        self._sizes: tuple[int, ...] = ()
        self._due = 0.0
        self._since: list[tuple[float, float]] = []  # the path after the survey

    def _choose(self) -> None:
        across, up = self.across.value(), self.up.value() or 0
        self.document.set_view("surface", (across, up if up != across else int(not across)))

    def _pair(self, sizes: tuple[int, ...]) -> tuple[int, int]:
        count = count_parameters(sizes)
        if sizes != self._sizes:
            self._sizes = sizes
            names = {place: Spot.at(place, sizes).name for place in range(min(count, _MOST_LISTED))}
            self.across.offer({_BEST: tr("Best plane")} | names)
            self.up.offer(names)
        pair: tuple[int, int] = self.document.views.get(
            "surface", (_BEST, 0) if count > 2 else (1, 0)
        )
        pair = pair if max(pair) < count else (_BEST, 0)
        self.across.show_value(pair[0])
        self.up.show_value(pair[1])
        self.across.show()
        self.up.setVisible(pair[0] != _BEST)
        for chooser in self.across, self.up:  # two short names leave room for the title
            chooser.setMaximumWidth(px(160 if pair[0] == _BEST else 62 if count < 30 else 84))
        return pair

    def refresh(self) -> None:
        document, run, shown = self.document, self.document.lab.run, self.document.shown
        survey = self._survey
        self.map.set_empty(run is None)
        if not run:
            self.across.hide()
            self.up.hide()
        if survey and not (run and run.segments[0] is survey.run.segments[0]):
            self._survey = None
            self.map.show_landscape(None)
        if not (run and shown and document.worker.is_ready):
            return
        pair = self._pair(run.state.network.sizes)
        is_live = document.is_training
        is_due = not is_live or time.monotonic() > self._due
        held = shown.setup.samples if pair[0] == _BEST else shown
        if is_due and self.is_new("survey", run, held, document.views.get("surface"), is_live):
            self._due = time.monotonic() + 0.7
            self._surveying.request(partial(_survey, run, shown, pair, is_live), is_live)
        self._show_path()

    def _take(self, survey: _Survey) -> None:
        run = self.document.lab.run
        if run and run.segments[0] is survey.run.segments[0]:
            self._survey, self._since = survey, []
            self.map.show_landscape(survey.landscape)
            self._show_path()

    def _show_path(self) -> None:
        survey, shown = self._survey, self.document.shown
        if survey and shown:
            x, y = survey.landscape.slice.place(shown.state.network.parameters())
            if shown.epoch > survey.epochs[-1]:
                self._since.append((float(x), float(y)))
            xs, ys = (
                np.append(old, [new[k] for new in self._since])
                for k, old in enumerate(survey.places)
            )
            self.map.show_path(xs, ys, (float(x), float(y)))

    def _start_at(self, x: float, y: float) -> None:
        document, survey = self.document, self._survey
        if survey:
            network = survey.run.state.network.with_parameters(
                survey.landscape.slice.parameters(x, y)
            )
            setup = document.setup.starting_from(Model(network, survey.run.encoding))
            document.revise(tr("Start from here"), setup, restart=True)
