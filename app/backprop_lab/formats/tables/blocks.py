"""Long work in pieces, with progress between them."""

from collections.abc import Iterator, Sequence

from ...samples.table import Column
from .options import Progress

_CHARACTERS, _CELLS = 1_000_000, 100_000


def text_blocks(text: str, start: int, progress: Progress) -> Iterator[tuple[int, str]]:
    """Whole lines from `start` on, with the number of the first."""
    line = 1 + text.count("\n", 0, start)
    while start < len(text):
        progress(start / len(text))
        end = text.find("\n", start + _CHARACTERS) + 1 or len(text)
        yield line, text[start:end]
        line, start = line + text.count("\n", start, end), end


def row_blocks(columns: Sequence[Column], progress: Progress) -> Iterator[slice]:
    count, step = len(columns[0].values), max(1, _CELLS // len(columns))
    for start in range(0, count, step):
        progress(start / count)
        yield slice(start, start + step)
