"""A column of words: its cells numbered as they come, then made into categories."""

import math
import unicodedata
from collections import Counter

import numpy as np

from ...engine.network import Array
from ...samples.table import Column
from ...text import shortened, tr
from .marks import split_marks
from .numerals import GAPS

FORMULA_STARTS = ("=", "+", "-", "@", "'")


def unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running the text."""
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell


class Words(dict[str, float]):
    """Numbers each distinct cell as it is first met."""

    def __missing__(self, cell: str) -> float:
        self[cell] = code = float(len(self))
        return code


def labelled(name: str, codes: Array, words: Words, is_exact: bool, warnings: list[str]) -> Column:
    places = codes.astype(np.intp)
    cells = [unguarded(cell.strip()) for cell in words]
    if "text" not in split_marks(name)[1]:
        cells = ["" if cell.casefold() in GAPS else cell for cell in cells]
    if not is_exact:
        cells = _one_spelling(warnings, cells, np.bincount(places, minlength=len(cells)).tolist())
    labels = Words()
    meanings = np.array([labels[cell] if cell else math.nan for cell in cells])
    return Column(name, meanings[places], labels=tuple(labels))


def _one_spelling(warnings: list[str], cells: list[str], counts: list[int]) -> list[str]:
    """Yes and yes are one category, in its commonest spelling. The letters A and a are two."""
    cells = [unicodedata.normalize("NFC", cell) for cell in cells]  # é in one code or in two
    uses: Counter[str] = Counter()
    for cell, count in zip(cells, counts, strict=True):
        uses[cell] += count
    usual = {cell.casefold(): cell for cell, _ in reversed(uses.most_common()) if len(cell) > 1}
    spelled = [usual.get(cell.casefold(), cell) for cell in cells]
    for cell, spelling in zip(cells, spelled, strict=True):
        if cell != spelling:
            note = tr("“{text}” is read as “{spelling}”: letter case makes no new category.")
            warnings.append(note.format(text=shortened(cell), spelling=shortened(spelling)))
            break
    return spelled
