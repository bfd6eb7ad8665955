"""The gradient's size and the weights, along the run's stored checkpoints."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ....engine.checkpoint import Stop
from ....engine.network import Array
from ....lab.run import Run
from ....lab.trail import Mark
from ....samples.table import Part
from ....studies.gradients import layer_gradients
from ....studies.results import encoded
from ....studies.spots import Spot
from ....text import tr
from ...background import Background
from ...document import Document
from ...figures.over_time import OverTime, Traces
from ...view import View
from ...widgets.basic import column
from ...widgets.card import FigureCard

_MOST_WEIGHTS = 24


def _some(run: Run) -> list[Mark]:
    """Marks whose epoch has five significant bits at most: the same ones from frame to frame."""
    path = run.path()
    if run.as_trained.stop is Stop.DIVERGED:  # the weights put back would look like a recovery
        path = path[:-1] or path
    inner = [m for m in path[1:-1] if m.epoch % 2 ** max(0, m.epoch.bit_length() - 5) == 0]
    return path[:1] + inner + path[1:][-1:]


class _TimeView(View):
    rest = 0.4

    def __init__(
        self, document: Document, title: str, is_log: bool, trace: Callable[[Run], Traces]
    ) -> None:
        super().__init__(document)
        self.plot, self._trace = OverTime(is_log), trace
        self._tracing = Background(self, self.plot.show_traces, slow=True)
        self.card = FigureCard(title, self.plot)
        self.setLayout(column(self.card))

    def refresh(self) -> None:
        document, run = self.document, self.document.lab.run
        self.plot.set_empty(run is None)
        if run and document.worker.is_ready and self.is_new("run", run):
            self._tracing.request(partial(self._trace, run), document.is_training)
        self.plot.now.show_rules([(document.wanted_epoch, "")] * document.is_rewound)


class _Gradients:
    """Remembers each checkpoint's gradient, so that a longer run costs only its new ones."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Mark, Array]] = {}

    def __call__(self, run: Run) -> Traces:
        network, known, self._known = run.state.network, self._known, {}
        path, is_estimate = _some(run), False
        for mark in path:
            samples = [s for s in run.segments if s.start.epoch <= mark.epoch][-1].setup.samples
            step = -(-samples.counts[Part.TRAINING] // max(50, 20_000_000 // len(mark.parameters)))
            is_estimate |= step > 1
            if id(mark) not in known:
                rows, inputs, targets, _ = encoded(samples, run.encoding)
                own = np.flatnonzero(samples.parts[rows] == Part.TRAINING)[::step]
                lengths = layer_gradients(
                    network.with_parameters(mark.parameters), inputs[own], targets[own]
                )
                known[id(mark)] = mark, lengths * samples.counts[Part.TRAINING] / len(own)
            self._known[id(mark)] = known[id(mark)]
        layers = range(1, len(network.sizes))
        return Traces(
            np.array([mark.epoch for mark in path], np.float64),
            np.array([known[id(mark)][1] for mark in path]),
            [tr("Layer {number}").format(number=layer) for layer in layers],
            layers,
            tr("‖∂E/∂w‖, estimated") if is_estimate else "‖∂E/∂w‖",
        )


def _weights(run: Run) -> Traces:
    path, sizes = _some(run), run.state.network.sizes
    moved = np.abs(path[-1].parameters - path[0].parameters)
    places = np.sort(np.argsort(-moved)[:_MOST_WEIGHTS])
    spots = [Spot.at(place, sizes) for place in places.tolist()]
    return Traces(
        np.array([mark.epoch for mark in path], np.float64),
        np.array([mark.parameters[places] for mark in path]) * [spot.sign for spot in spots],
        [spot.name for spot in spots],
        [spot.layer for spot in spots],
        tr("Most moved") if len(moved) > _MOST_WEIGHTS else tr("Weight"),
    )


def _steps(run: Run) -> Traces:
    (epochs, steps), layers = run.steps(), range(1, len(run.state.network.sizes))
    names = [tr("Layer {number}").format(number=layer) for layer in layers]
    return Traces(epochs, steps.reshape(len(epochs), len(layers)), names, layers, tr("Mean α"))


class StepsView(_TimeView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Adaptive step by layer"), False, _steps)


class GradientView(_TimeView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Gradient by layer"), True, _Gradients())


class WeightsView(_TimeView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Weights over time"), False, _weights)
