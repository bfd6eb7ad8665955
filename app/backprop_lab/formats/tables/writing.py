"""From a file's ending to its writer, and what that format would not keep."""

from pathlib import Path
from types import ModuleType

from ...problems import Problem, about
from ...samples.table import SampleSet
from ...text import listed, tr
from ..files import AnyPath, replacing
from . import arff, delimited, fann, snns, workbook
from .options import Progress, check_bytes, quietly

WRITTEN = {"csv": "CSV", "xlsx": "Excel", "arff": "ARFF", "train": "FANN", "pat": "SNNS"}
_WRITERS = {"csv": delimited, "xlsx": workbook, "arff": arff, "pat": snns}
_WRITERS |= dict.fromkeys((*fann.ENDINGS, "data"), fann)


def _writer(ending: str) -> ModuleType:
    writer = _WRITERS.get(ending.lower().removeprefix("."))
    if writer is None:
        cause = tr("The name must end in one of {endings}.")
        raise Problem(cause.format(endings=listed([f".{ending}" for ending in WRITTEN])))
    return writer


def losses(samples: SampleSet, ending: str) -> list[str]:
    """What would not read back the same from a file with this ending."""
    notes: list[str] = _writer(ending).losses(samples)
    if derived := [column.name for column in samples.columns if column.formula]:
        note = tr("The values of {names} are kept, but not the formula(s).", "", len(derived))
        notes.append(note.format(names=listed(derived)))
    return notes


def write_samples(samples: SampleSet, path: AnyPath, progress: Progress = quietly) -> None:
    with about(path):
        writer = _writer(Path(path).suffix)
        if not len(samples):
            raise Problem(tr("There are no samples to save."))
    with replacing(path) as file:
        writer.write(samples, file, progress)
        check_bytes(file.tell())  # it would not open again
