"""Sample files: the one way in and the one way out."""

from dataclasses import replace
from pathlib import Path

from ...problems import OverLimit, Problem, about
from ...samples.table import SampleSet
from ...text import tr
from ..files import AnyPath, replacing
from . import delimited
from .options import MOST_BYTES, Options, Progress, Reading
from .roles import assign_roles

__all__ = [
    "ENDINGS",
    "WRITTEN",
    "Options",
    "Progress",
    "Reading",
    "losses",
    "read_samples",
    "read_text",
    "write_samples",
]

ENDINGS = ("csv", "tsv", "txt", "dat", "data")
WRITTEN = {"csv": "CSV"}
ENCODINGS = ("ascii", "utf_8", "utf_16", "utf_16_le", "cp1252", "cp1250", "cp1251")


def read_samples(
    path: AnyPath, options: Options | None = None, progress: Progress = lambda _: None
) -> Reading:
    path, options = Path(path), options or Options()
    with about(path):
        if path.stat().st_size > MOST_BYTES:
            raise OverLimit(tr("bytes in the file"), MOST_BYTES)
        text, encoding = _decoded(path, options)
        reading = assign_roles(delimited.read(text, options, progress), options)
    reading.found = replace(reading.found, encoding=encoding)
    reading.samples = replace(reading.samples, name=path.stem)
    return reading


def _decoded(path: Path, options: Options) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    allowed = [options.encoding] if options.encoding else list(ENCODINGS)
    match = from_bytes(path.read_bytes(), cp_isolation=allowed, threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise Problem(tr("It is not a table of samples, or its text has an unusual encoding."))
    return str(match).replace("\r\n", "\n").replace("\r", "\n"), match.encoding


def read_text(text: str, options: Options | None = None) -> Reading:
    options = options or Options()
    return assign_roles(delimited.read(text, options, lambda _: None), options)


def losses(samples: SampleSet, ending: str) -> list[str]:
    return []


def write_samples(samples: SampleSet, path: AnyPath, progress: Progress = lambda _: None) -> None:
    with replacing(path) as file:
        delimited.write(samples, file)
