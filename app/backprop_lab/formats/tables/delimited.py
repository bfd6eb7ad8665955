"""CSV and its relatives: a sample a line, with any usual separator and decimal mark."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

import numpy as np

from ...samples.table import Column, SampleSet
from .blocks import row_blocks
from .dialect import find_separator, split_rows
from .gathering import Gatherer
from .marks import cell_losses, marked_columns
from .options import SEPARATORS, Options, Progress, Reading, quietly
from .words import FORMULA_STARTS

_HEAD, _CHUNK = 30_000, 1_000_000  # characters


def read(text: str, options: Options, progress: Progress) -> Reading:
    chunks = _chunks(text)
    head = next(chunks, "")
    separator = options.separator or find_separator(head)
    gatherer = Gatherer(split_rows(head, separator), options, separator)
    line, done = 1 + head.count("\n"), len(head)
    for chunk in chunks:
        progress(done / len(text))
        lines = _add_plain(gatherer, chunk, separator, line)
        if not lines:
            gatherer.add_rows(split_rows(chunk, separator, line))
        line, done = line + (lines or chunk.count("\n")), done + len(chunk)
    return gatherer.finish(Options(separator))


def _chunks(text: str) -> Iterator[str]:
    """Whole lines, never cut within quotes. The first chunk is short, yet has a dozen lines."""
    start, end = 0, 0
    for _ in range(12):
        end = text.find("\n", end) + 1 or len(text)
    end = max(end - 1, _HEAD)
    while start < len(text):
        end = text.find("\n", end) + 1 or len(text)
        quotes = text.count('"', start, end) if text.find('"', start, end) >= 0 else 0
        while quotes % 2 and end < len(text):
            further = text.find("\n", end) + 1 or len(text)
            quotes, end = quotes + text.count('"', end, further), further
        yield text[start:end]
        start, end = end, end + _CHUNK


def _add_plain(gatherer: Gatherer, chunk: str, separator: str, line: int) -> int:
    """Let NumPy read a chunk with no gap or oddity, ten times faster. Returns its lines, or 0."""
    if gatherer.decimal == "comma":
        if gatherer.words or separator == "comma" or "." in chunk:
            return 0
        chunk = chunk.replace(",", ".")
    if len(gatherer.words) == gatherer.width:
        return 0
    lines = chunk.split("\n")
    try:
        with warnings.catch_warnings(action="error"):
            block = np.loadtxt(
                lines,
                delimiter=SEPARATORS[separator].strip(" ") or None,
                comments=None,
                quotechar='"',
                ndmin=2,
                converters={i: words.__getitem__ for i, words in gatherer.words.items()},  # type: ignore[arg-type, unused-ignore]
            )
    except (ValueError, UserWarning):
        return 0
    filled = np.arange(len(lines) - (not lines[-1]))
    if len(filled) != len(block):
        filled = np.flatnonzero([bool(text.strip()) for text in lines])
    if block.shape != (len(filled), gatherer.width) or np.isinf(block).any():
        return 0
    gatherer.add_block(block, line + filled)
    return len(lines) - 1 or 1


def _guarded(text: str) -> str:
    """With an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text


def lines(
    columns: Sequence[Column],
    separator: str = ",",
    gap: str = "",
    progress: Progress = quietly,
    has_commas: bool = False,
) -> Iterator[str]:
    """A header and the rows, a block of lines at a time."""

    def cells(column: Column, rows: slice) -> list[str]:
        texts = column.texts(rows)
        if column.labels is None:
            texts = [text.replace(".", ",") for text in texts] if has_commas else texts
            return [text or gap for text in texts] if column.missing else texts
        return [_guarded(text) if text.strip("+-.0123456789") else text for text in texts]

    def joined(rows: Iterable[Iterable[str]]) -> str:
        block = io.StringIO()
        csv.writer(block, delimiter=separator, lineterminator="\n").writerows(rows)
        return block.getvalue()

    yield joined([(_guarded(column.name) for column in columns)])
    for rows in row_blocks(columns, progress):
        yield joined(zip(*(cells(column, rows) for column in columns), strict=True))


def write_columns(
    columns: Sequence[Column],
    file: BinaryIO,
    gap: str = "",
    progress: Progress = quietly,
    like: Options | None = None,
) -> None:
    """`like` is how a file was read: its semicolons and decimal commas are kept."""
    has_commas = bool(like and like.decimal == "comma")
    separator = ";" if has_commas or (like and like.separator == "semicolon") else ","
    texts = (text for column in columns for text in (column.name, *(column.labels or ())))
    if not all(text.isascii() for text in texts):
        file.write("\ufeff".encode())  # Excel needs it to see UTF-8
    for block in lines(columns, separator, gap, progress, has_commas):
        file.write(block.encode())


def write(samples: SampleSet, file: BinaryIO, progress: Progress) -> None:
    write_columns(marked_columns(samples), file, "?", progress)


def losses(samples: SampleSet) -> list[str]:
    return cell_losses(samples, "\r\0")
