"""The Python interface. The package exports these names."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from .engine.checkpoint import Stop
from .engine.network import Array, Layer
from .formats.exports import EXPORTS, export
from .formats.files import AnyPath
from .formats.lab_reader import is_lab, read_lab
from .formats.lab_writer import write_lab
from .formats.models import read_model
from .formats.summary import summary
from .formats.tables import Options, losses, read_samples, write_samples
from .formats.tables.options import image_size
from .lab.examples import EXAMPLES
from .lab.lab import Lab
from .lab.outcome import why_it_stopped
from .lab.setup import Setup
from .lab.training import Training
from .problems import Problem
from .samples.arrays import columns_of
from .samples.table import Role, SampleSet
from .studies.model import Model
from .studies.results import results
from .text import listed, read_number, tr

__all__ = ["Predictor", "Problem", "Trained", "example", "load", "read", "train", "write"]

# The settings behind each set that `example` handed out, so that it trains as in the window.
_PRESETS = WeakKeyDictionary[SampleSet, Mapping[str, Any]]()


def read(path: AnyPath, **options: Any) -> SampleSet:
    """The samples in a file. The options are those of `backprop-lab inspect`."""
    for name in {"targets", "inputs", "ignore", "categories", "numbers"} & set(options):
        given = options[name]
        options[name] = tuple(map(str, given if np.ndim(given) else str(given).split(",")))
    if isinstance(options.get("size"), str):
        options["size"] = image_size(options["size"])
    if options.get("sheet") is not None:
        options["sheet"] = str(options["sheet"])
    return read_samples(path, Options(**options)).samples


def write(samples: SampleSet, path: AnyPath) -> None:
    """Save samples in the format that the ending names, and warn of what it does not keep."""
    for loss in losses(samples, Path(path).suffix):
        warnings.warn(loss, stacklevel=2)
    write_samples(samples, path)


def example(name: str) -> SampleSet:
    """A built-in sample set, such as "xor". It trains with settings of its own."""
    if name not in EXAMPLES:
        cause = tr("There is no example “{name}”. The examples are {known}.")
        raise Problem(cause.format(name=name, known=listed(list(EXAMPLES), len(EXAMPLES))))
    setup = EXAMPLES[name].setup()
    _PRESETS[setup.samples] = setup.preset
    return setup.samples


class Predictor:
    """A network with its encoding."""

    def __init__(self, model: Model) -> None:
        self._model = model

    @property
    def layers(self) -> tuple[Layer, ...]:
        """Each has `weights` (inputs × neurons), `biases` and `activation`."""
        return self._model.network.layers

    def outputs(self, rows: Any) -> Array:
        """The output neurons, for rows of raw input values or for a sample set."""
        if not isinstance(rows, SampleSet):
            rows = rows if np.iterable(rows) and not isinstance(rows, str) else [[rows]]
            is_one_row = len(self._model.codes.plain_inputs) > 1 and not np.ndim(
                next(iter(rows), [])
            )
            named = hasattr(rows, "columns")
            columns = columns_of([rows] if is_one_row and not named else rows, Role.INPUT)
            rows = SampleSet.of(columns, named=named)
        return self._model.outputs(rows)

    def predict(self, rows: Any) -> Any:
        """An answer for each row and target, in the user's units and class names."""
        answers: list[Any] = []
        for column in self._model.codes.answers(self.outputs(rows)):
            if column.labels is None:
                answers.append(column.values)
                continue
            numbers = [read_number(label) for label in column.labels]
            names = np.array(column.labels, object) if None in numbers else np.array(numbers)
            answers.append(names[column.values.astype(int)])
        return answers[0] if len(answers) == 1 else np.column_stack(answers)


class Trained(Predictor):
    """A run that has stopped."""

    def __init__(self, lab: Lab) -> None:
        self._lab, self._run = lab, lab.ready_run()
        super().__init__(self._run.model)

    def __repr__(self) -> str:
        return f"<{'-'.join(map(str, self._model.network.sizes))}: {why_it_stopped(self._run)}>"

    @property
    def stop(self) -> str | None:
        return self._run.stop.value if self._run.stop else None

    @property
    def epochs(self) -> int:
        return self._run.epoch

    @property
    def error(self) -> float:
        """E of the kept weights on the training part."""
        return float(self.summary()["error"])

    @property
    def curve(self) -> tuple[Array, Array]:
        """Epochs, and E after each."""
        return self._run.curve(self._run.settings.measure)

    def summary(self) -> dict[str, Any]:
        """What `backprop-lab train --json` prints, without the weights."""
        return summary(self._run, results(self._model, self._run.setup.samples))

    def train(self, **settings: Any) -> "Trained":
        """Go on, with any settings changed. This object stays as it is."""
        return _trained(self._lab.revised(self._lab.setup.with_settings(**settings)))

    def save(self, path: AnyPath) -> None:
        """Save the whole lab (.bplab), or the network and its encoding (.py, .c, .onnx, .json)."""
        if is_lab(path):
            write_lab(self._lab, path)
        elif Path(path).suffix[1:].lower() in EXPORTS:
            export(self._model, path)
        else:
            raise Problem(tr("The name must end in .bplab, .py, .c, .onnx or .json."))


def _trained(lab: Lab) -> Trained:
    training = Training(lab.ready_run())
    try:
        while not training.stop:
            training.advance()
    except KeyboardInterrupt:  # a notebook's stop button is STOP
        pass
    return Trained(replace(lab, run=training.snapshot(Stop.USER)))


def train(
    inputs: Any, targets: Any = None, *, weights: AnyPath | None = None, **settings: Any
) -> Trained:
    """Train on rows of inputs and their targets, on a sample set, or on a sample file.

    The settings are the options of `backprop-lab train`, with underscores.
    """
    if targets is not None:
        columns = columns_of(inputs, Role.INPUT) + columns_of(targets, Role.TARGET)
        counts = len(columns[0].values), len(columns[-1].values)
        if counts[0] != counts[1]:
            raise Problem(tr("There are {} rows of inputs and {} of targets.").format(*counts))
        samples = SampleSet.of(columns, tr("My samples"), named=hasattr(inputs, "columns"))
    elif isinstance(inputs, SampleSet):
        samples = inputs
    elif isinstance(inputs, str | Path):
        samples = read(inputs)
    else:
        raise Problem(tr("Rows of inputs need their targets."))
    given = read_model(weights) if weights else None
    preset = None if given else _PRESETS.get(samples)
    return _trained(Lab.of(Setup.of(samples, settings, preset, given)))


def load(path: AnyPath) -> Any:
    """A saved lab, as `train` returns it; or a weights file, which can only predict."""
    return Trained(read_lab(path)) if is_lab(path) else Predictor(read_model(path))
