"""Saving a lab: a zip of `lab.json` and NumPy arrays, with nothing pickled."""

import zipfile
from typing import Any, Generic, TypeVar

import msgspec
import numpy as np

from ..engine.checkpoint import Checkpoint, Kept
from ..engine.identity import this_engine
from ..engine.network import count_parameters
from ..lab.lab import Lab
from ..lab.run import Run, Segment
from ..lab.setup import Setup
from ..problems import OverLimit
from ..samples.table import SampleSet
from ..settings import written
from ..studies.model import Model
from ..text import tr
from . import lab_schema as saved
from .files import AnyPath, replacing
from .lab_experiments import stored

T = TypeVar("T")
_WORTH_DEFLATING = 1_000_000  # bytes; larger arrays take long and shrink little


class _Shelf(Generic[T]):
    """Numbers objects, so that one that is shared is stored once."""

    def __init__(self) -> None:
        self.items: list[T] = []
        self._places: dict[int, int] = {}

    def __call__(self, item: T) -> int:
        if id(item) not in self._places:
            self._places[id(item)] = len(self.items)
            self.items.append(item)
        return self._places[id(item)]


class _Writer:
    def __init__(self) -> None:
        self.array, self._samples, self._given = _Shelf[Any](), _Shelf[SampleSet](), _Shelf[Model]()

    def _state(self, lab: Lab) -> saved.State:
        return saved.State(
            self._setup(lab.setup),
            self._run(lab.run) if lab.run else None,
            [self._run(run) for run in lab.earlier],
            [stored(each, self.array, self._setup) for each in lab.experiments],
        )

    def lab(self, lab: Lab) -> saved.Lab:
        return saved.Lab(
            saved.FORMAT,
            saved.VERSION,
            self._state(lab),
            [
                saved.Scene(self._state(s.lab), s.caption, s.views, s.trains, s.is_built_in)
                for s in lab.scenes
            ],
            [self._sample_set(samples) for samples in self._samples.items],
            [self._model(model) for model in self._given.items],
        )

    def _sample_set(self, samples: SampleSet) -> saved.Samples:
        columns = [
            saved.Column(c.name, self.array(c.values), c.role, c.labels, c.chosen, c.formula)
            for c in samples.columns
        ]
        facts = {name: getattr(samples, name) for name in saved.Samples.__struct_fields__[2:]}
        return saved.Samples(columns, self.array(samples.parts), **facts)

    def _model(self, model: Model) -> saved.Model:
        layers = [
            saved.Layer(self.array(k.weights), self.array(k.biases), k.activation, k.steepness)
            for k in model.network.layers
        ]
        return saved.Model(layers, model.encoding)

    def _setup(self, setup: Setup) -> saved.Setup:
        return saved.Setup(
            self._samples(setup.samples),
            {name: written(value) for name, value in vars(setup.settings).items()},
            list(setup.typed),
            {name: written(value) for name, value in setup.preset.items()},
            self._given(setup.given) if setup.given else None,
        )

    def _kept(self, kept: Kept | None) -> saved.Kept | None:
        return saved.Kept(kept.epoch, kept.error, self.array(kept.parameters)) if kept else None

    def _checkpoint(self, state: Checkpoint) -> saved.Checkpoint:
        return saved.Checkpoint(
            self.array(state.network.parameters()),
            state.epoch,
            state.error,
            None if state.moves is None else self.array(state.moves),
            self._kept(state.lowest),
            self._kept(state.best),
            state.waiting_since,
        )

    def _segment(self, segment: Segment, run: Run) -> saved.Segment:
        engine = (segment.engine or this_engine()) if segment.start.epoch < run.epoch else None
        setup, start = self._setup(segment.setup), self._checkpoint(segment.start)
        return saved.Segment(setup, start, segment.typed, engine)

    def _trail(self, run: Run) -> saved.Trail:
        shape = -1, count_parameters(run.state.network.sizes)
        moves = {mark.epoch: mark.moves for mark in run.trail if mark.moves is not None}
        rows = np.zeros((len(moves), max(map(len, moves.values()), default=0)))
        for row, each in zip(rows, moves.values(), strict=True):
            row[: len(each)] = each
        return saved.Trail(
            [mark.epoch for mark in run.trail],
            self.array(np.reshape([mark.parameters for mark in run.trail], shape)),
            list(moves),
            self.array(rows),
        )

    def _run(self, run: Run) -> saved.Run:
        return saved.Run(
            run.number,
            self._model(Model(run.state.network, run.encoding)),
            [self._segment(segment, run) for segment in run.segments],
            self._checkpoint(run.state),
            self.array(run.state.history.buckets),
            self.array(run.state.validation_history.buckets),
            run.stop,
            run.answers_with_best,
            run.seconds,
            self._trail(run),
            run.name,
            run.hidden,
            run.origin,
        )


def write_lab(lab: Lab, path: AnyPath, deflate: bool = True) -> None:
    writer = _Writer()
    content = msgspec.json.encode(writer.lab(lab))
    room = saved.MOST_DEFLATED if deflate else 0
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        if len(content) > saved.MOST_JSON:
            raise OverLimit(tr("bytes of names and settings"), saved.MOST_JSON)
        archive.writestr("lab.json", content)
        for index, array in enumerate(writer.array.items):
            entry = zipfile.ZipInfo(f"arrays/{index}.npy")
            if array.nbytes < _WORTH_DEFLATING and (room := room - array.nbytes - 256) > 0:
                entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w") as member:
                np.save(member, array, allow_pickle=False)
