"""FANN's training data: the numbers of samples, inputs and outputs, then the values."""

import re
from typing import BinaryIO

from ...samples.table import SampleSet
from .options import Options, Progress, Reading
from .patterns import as_numbers, losses, pattern_texts, read_patterns

__all__ = ["ENDINGS", "is_fann", "losses", "read", "write"]

ENDINGS = ("train", "test", "fann")
_HEADER = re.compile(r"(?:\s|#.*)*+(\d{1,18})\s+(\d{1,18})\s+(\d{1,18})(?!\S)")


def is_fann(text: str, ending: str, is_cut: bool) -> bool:
    """Whether three whole numbers at the top are a header, and not a table's first row."""
    header = _HEADER.match(text)
    if not header:
        return False
    count, inputs, outputs = map(int, header.groups())
    if not (count and inputs and outputs):
        return False
    rest, *lines = text[header.end() : header.end() + 500_000].split("\n", 20)[:20]
    widths = [len(line.split()) for line in lines if line.strip()]
    is_one_line = not rest.strip() and "\n" not in text[header.start(1) : header.end()]
    alternate = widths[:4] == [inputs, outputs] * 2
    if is_one_line and widths and (3 not in widths or (alternate and inputs != outputs)):
        return True  # no table has such rows
    could_be = is_one_line and (alternate or inputs + outputs == 3 or set(widths) != {3})
    if not could_be and ending not in ENDINGS:
        return False
    found, promised = len(text[header.end() :].split()), count * (inputs + outputs)
    return found == promised or (is_cut and found < promised)


def read(text: str, options: Options, progress: Progress) -> Reading:
    header = _HEADER.match(text)
    assert header
    count, inputs, outputs = map(int, header.groups())
    samples = read_patterns(text, header.end(), (count, inputs, outputs), options, progress)
    return Reading(samples, has_roles=True, format="fann")


def write(samples: SampleSet, file: BinaryIO, progress: Progress) -> None:
    inputs, outputs = as_numbers(samples)
    file.write(f"{len(inputs[0].values)} {len(inputs)} {len(outputs)}\n".encode())
    for left, right in pattern_texts(inputs, outputs, progress):
        file.write(f"{left}\n{right}\n".encode())
