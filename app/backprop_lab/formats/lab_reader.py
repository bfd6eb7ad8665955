"""Opening a lab. Nothing in the file is trusted: the engine works on raw memory."""

import math
import zipfile
import zlib
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from tokenize import TokenError
from typing import Any

import msgspec
import numpy as np

from ..engine.checkpoint import Checkpoint, Kept, memory_size
from ..engine.history import History, bucket_of
from ..engine.network import Layer, Network, count_parameters
from ..lab.experiments import Experiment
from ..lab.lab import Lab
from ..lab.run import Run, Segment, trained_by
from ..lab.scene import Scene
from ..lab.setup import Setup
from ..lab.trail import Mark
from ..problems import Problem, about
from ..samples.derived import sources
from ..samples.formula import parse
from ..samples.table import Column, Kind, Role, SampleSet
from ..settings import Settings, checked
from ..studies.model import Model
from ..text import tr
from . import lab_schema as saved
from .files import AnyPath
from .lab_experiments import restored
from .weights import checked_model

# What zipfile, NumPy and msgspec raise for damaged content.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, MemoryError),
    *(LookupError, ValueError, TokenError, msgspec.DecodeError),
)


def is_lab(path: AnyPath) -> bool:
    return Path(path).suffix.lower() == ".bplab"


def read_lab(path: AnyPath) -> Lab:
    with about(path), Path(path).open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                deflated = sum(each.file_size for each in archive.filelist if each.compress_type)
                if deflated > saved.MOST_DEFLATED + saved.MOST_JSON:
                    raise ValueError(tr("it unpacks to more than a lab can"))
                text = archive.read("lab.json")
                stamp = msgspec.json.decode(text, type=saved.Stamp)
                _require(stamp.format == saved.FORMAT, "format")
                if stamp.version <= saved.VERSION:
                    return _Reader(archive, msgspec.json.decode(text, type=saved.Lab)).lab()
        except zipfile.BadZipFile:
            raise Problem(tr("It is damaged, or it is not a lab file.")) from None
        except _DAMAGE as error:
            cause = tr("It is damaged, or it is not a lab file ({why}).")
            raise Problem(cause.format(why=str(error).strip('".'))) from None
        raise Problem(tr("It was saved by a newer Backprop Lab. Update the program to open it."))


def _require(condition: Any, what: str) -> None:
    if not condition:
        raise ValueError(f"wrong {what}")


class _Reader:
    def __init__(self, archive: zipfile.ZipFile, content: saved.Lab) -> None:
        self._archive, self._content = archive, content
        self._arrays: dict[int, Any] = {}
        self._experiments: dict[bytes, Experiment] = {}
        self._samples = [self._sample_set(samples) for samples in content.samples]
        self._given = [self._model(model) for model in content.given]

    def lab(self) -> Lab:
        scenes = (
            Scene(self._state(s.state), s.caption, s.views, s.trains, s.built_in)
            for s in self._content.scenes
        )
        return replace(self._state(self._content.state), scenes=tuple(scenes))

    def _state(self, content: saved.State) -> Lab:
        earlier = tuple(map(self._run, content.earlier))
        kept = tuple(map(self._experiment, content.experiments))
        if content.run is None:
            setup = self._setup(content.setup)
            return Lab(setup, None, earlier, None, kept).revised(setup)
        run = self._run(content.run)
        return Lab(run.setup, run, earlier, None, kept)

    def _experiment(self, content: saved.Experiment) -> Experiment:
        """One that scenes share comes back as one, so that playing them does not multiply it."""
        experiment = restored(content, self._array, self._setup)
        return self._experiments.setdefault(msgspec.json.encode(content), experiment)

    def _array(self, index: int, *shape: int | None, kind: type = np.float64) -> Any:
        """`shape` has None where any length will do."""
        if index not in self._arrays:
            with self._archive.open(f"arrays/{index}.npy") as member:
                self._arrays[index] = np.lib.format.read_array(member, allow_pickle=False)
                member.read(1)  # the checksum is tested at the end
        array = self._arrays[index]
        fits = all(want in (None, have) for want, have in zip(shape, array.shape, strict=True))
        _require(fits and array.dtype == kind, f"array {index}")
        return array

    def _sample_set(self, samples: saved.Samples) -> SampleSet:
        parts = self._array(samples.parts, None, kind=np.int8)
        columns = tuple(
            Column(c.name, self._array(c.values, len(parts)), c.role, c.labels, c.chosen, c.formula)
            for c in samples.columns
        )
        _require(columns and np.isin(parts, (0, 1, 2)).all(), "samples")
        for column in columns:
            if column.labels is not None:
                _require(np.isin(column.present, np.arange(len(column.labels))).all(), "labels")
        facts = msgspec.structs.asdict(samples)
        facts.update(columns=columns, parts=parts)
        result = SampleSet(**facts)
        _require(not result.image or math.prod(result.image) == len(result.inputs), "image")
        for column in columns:
            if column.formula:
                _require(parse(column.formula, tuple(sources(result))).sources, "formula")
                _require(column.kind is Kind.NUMBER or column.role is Role.TARGET, "formula")
        return result

    def _model(self, model: saved.Model) -> Model:
        layers = []
        for layer in model.layers:
            biases = self._array(layer.biases, None)
            weights = self._array(layer.weights, None, len(biases))
            layers.append(Layer(weights, biases, layer.activation, layer.steepness))
        return checked_model(Model(Network(tuple(layers)), model.encoding))

    def _setup(self, setup: saved.Setup) -> Setup:
        settings = Settings(**checked(setup.settings))
        typed = {name: vars(settings)[name] for name in setup.typed}
        given = None if setup.given is None else self._given[setup.given]
        samples = self._samples[setup.samples]
        return replace(Setup.of(samples, typed, setup.preset, given), samples=samples).restored(
            settings
        )

    def _checkpoint(self, state: saved.Checkpoint, network: Network, setup: Setup) -> Checkpoint:
        size = count_parameters(network.sizes)
        remembered = memory_size(setup.settings.rule, network.sizes)
        lowest, best = (
            Kept(kept.epoch, kept.error, self._array(kept.parameters, size)) if kept else None
            for kept in (state.lowest, state.best)
        )
        return Checkpoint(
            network.with_parameters(self._array(state.parameters, size)),
            state.epoch,
            math.nan if state.error is None else state.error,
            None if state.moves is None else self._array(state.moves, remembered),
            lowest,
            best,
            state.waiting_since,
        )

    def _trail(
        self, trail: saved.Trail, network: Network, segments: tuple[Segment, ...]
    ) -> tuple[Mark, ...]:
        size = count_parameters(network.sizes)
        parameters = self._array(trail.parameters, len(trail.epochs), size)
        rows = self._array(trail.moves, len(trail.moving), None)
        _require(set(trail.moving) <= set(trail.epochs), "epochs")
        moves = {}
        for epoch, row in zip(trail.moving, rows, strict=True):
            remembered = memory_size(trained_by(segments, epoch).setup.settings.rule, network.sizes)
            _require(len(row) >= remembered, "moves")
            moves[epoch] = row[:remembered]
        return tuple(map(Mark, trail.epochs, parameters, map(moves.get, trail.epochs)))

    def _run(self, run: saved.Run) -> Run:
        model = self._model(run.model)
        setups = [self._setup(segment.setup) for segment in run.segments]
        segments = tuple(
            Segment(setup, self._checkpoint(s.start, model.network, setup), s.typed, s.engine)
            for s, setup in zip(run.segments, setups, strict=True)
        )
        _require(not any(setup.refusal(model.codes) for setup in setups), "rule")
        for epochs in [segment.start.epoch for segment in segments], [0, *run.trail.epochs]:
            rising = all(a < b for a, b in pairwise([*epochs, run.state.epoch + 1]))
            _require(rising and epochs[0] == 0, "epochs")
        _require(all(model.codes.fits(segment.setup.samples) for segment in segments), "encoding")
        _require(all(segment.setup.samples.counts[0] for segment in segments), "samples")
        history, validation = (
            History(self._array(index, None, 4)) for index in (run.history, run.validation_history)
        )
        longest = max(len(history.buckets), len(validation.buckets))
        _require(longest <= bucket_of(run.state.epoch) + 1, "history")
        state = self._checkpoint(run.state, model.network, setups[-1])
        state = replace(state, history=history, validation_history=validation)
        return Run(
            run.number,
            model.codes,
            segments,
            state,
            run.stop,
            run.answers_with_best,
            run.seconds,
            self._trail(run.trail, model.network, segments),
            run.name,
            run.hidden,
            run.origin,
        )
