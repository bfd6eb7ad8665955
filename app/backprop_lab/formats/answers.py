"""A network's answers for the rows of a file."""

from dataclasses import replace

from ..problems import about
from ..samples.table import Column
from ..studies.model import Model
from .files import AnyPath
from .tables import Options, Progress, Reading, read_samples


def answer_file(
    model: Model, path: AnyPath, options: Options, progress: Progress, raw: bool = False
) -> tuple[Reading, list[Column]]:
    """The file as read, and a column for each target; with `raw`, one for each output neuron."""
    codes = model.codes
    options = replace(options, predicting=tuple(code.name for code in codes.plain_inputs))
    reading = read_samples(path, options, progress)
    with about(path), reading.placing():
        outputs = model.outputs(reading.samples)
    names = [name for code in codes.targets for name in code.neuron_names]
    answers = list(map(Column, names, outputs.T)) if raw else codes.answers(outputs)
    return reading, answers
