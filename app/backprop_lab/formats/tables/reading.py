"""From a file, a folder or pasted text to its reader. The content decides, not the name."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from ...problems import OverLimit, Problem, about
from ...samples.table import MOST_CELLS, MOST_SAMPLES, check_size
from ...text import tr
from ..files import AnyPath
from . import arff, delimited, fann, images, proben, snns, workbook
from .options import Options, Progress, Reading, check_bytes, quietly
from .roles import assign_roles

ENDINGS = (
    *("csv", "tsv", "txt", "dat", "data"),
    *("xlsx", "xlsm", "xls", "ods"),
    *("arff", *fann.ENDINGS, "dt", "pat"),
)
ENCODINGS = ("ascii", "utf_8", "utf_16", "utf_16_le", "cp1252", "cp1250", "cp1251")
_HEAD = 2**18  # bytes that a preview reads at least


def read_samples(
    path: AnyPath, options: Options | None = None, progress: Progress = quietly
) -> Reading:
    """A sample file of any format, or a folder of images."""
    path, options = Path(path), options or Options()
    with about(path):
        if path.is_dir():
            return _finished(images.read(path, options, progress), options, path.resolve().name)
        check_bytes(path.stat().st_size)
        if workbook.is_workbook(path):
            return _finished(workbook.read(path, options, progress), options, path.stem)
        if not options.head and path.stat().st_size > 16 * _HEAD:
            _check_early(path, options)
        return _finished(_read_file(path, options, progress)[0], options, path.stem)


def read_text(text: str, options: Options | None = None) -> Reading:
    """Samples from the clipboard, in any format that is text."""
    options = options or Options()
    check_bytes(len(text))
    reading = _parsed(_plain(text), "", replace(options, head=None), quietly)
    return _finished(reading, options, tr("Pasted samples"))


def _finished(reading: Reading, options: Options, name: str) -> Reading:
    with reading.placing():
        reading = assign_roles(reading, options)
    samples = reading.samples.take(slice(options.head)) if options.head else reading.samples
    return replace(reading, samples=replace(samples, name=name))


def _plain(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _parsed(text: str, ending: str, options: Options, progress: Progress) -> Reading:
    """Here `options.head` says that the text is only the start of its file."""
    for reader in arff, snns, proben:
        if reader.START.match(text):
            reading: Reading = reader.read(text, options, progress)
            return reading
    if not options.separator and fann.is_fann(text, ending, bool(options.head)):
        return fann.read(text, options, progress)
    return delimited.read(text, options, progress)


def _read_file(path: Path, options: Options, progress: Progress) -> tuple[Reading, int]:
    """The reading, and how many bytes it took."""
    from charset_normalizer import from_bytes

    with path.open("rb") as file:
        content = file.read(_HEAD if options.head else -1) + b"".join(islice(file, options.head))
        if content[:99].count(0):
            content += file.read(len(content) % 2)  # a line of UTF-16 ends a byte later
        is_cut, size = bool(file.read(1)), len(content)
    allowed = [options.encoding] if options.encoding else list(ENCODINGS)
    matches = from_bytes(content, cp_isolation=allowed, threshold=1.0)
    # Bytes that are valid UTF-8 are UTF-8, however odd their characters look.
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise Problem(tr("It is not a table of samples, or its text has an unusual encoding."))
    text, encoding = _plain(str(match)), match.encoding
    del content, matches, match  # as large as the text
    if is_cut and text.count('"') % 2:
        text = text[: text.rfind("\n", 0, text.rfind('"')) + 1] or text
    options = options if is_cut else replace(options, head=None)
    reading = _parsed(text, path.suffix[1:].lower(), options, progress)
    # A plain start says nothing about the encoding of the rest.
    known = None if is_cut and encoding == "ascii" else encoding
    return replace(reading, found=replace(reading.found, encoding=known)), size


def _check_early(path: Path, options: Options) -> None:
    """Refuse a file that is over a limit from its first rows and a count of its lines."""
    try:
        start, size = _read_file(path, replace(options, head=10), quietly)
    except OverLimit:
        raise
    except Problem:
        return  # the whole file gives the better message
    width, lines = len(start.samples.columns), start.lines
    if lines is None or np.diff(lines).max(initial=1) > 2:
        return  # the header declares the size, or a line is not a sample
    most = min(MOST_SAMPLES, MOST_CELLS // width)
    if len(lines) * path.stat().st_size / size < 0.6 * most:
        return
    count, last = 1 - int(lines[0]), b"\n"
    with path.open("rb") as file:
        while block := file.read(2**22):
            block = last + block.translate(None, b" \t\r\0,;|")
            ends, last = np.frombuffer(block, np.uint8) == ord("\n"), block[-1:]
            count += int(np.count_nonzero(ends[:-1] > ends[1:]))  # lines that hold anything
            check_size(count, width)
