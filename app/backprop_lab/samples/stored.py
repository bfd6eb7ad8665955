"""The sample sets that are kept as files in `resources/examples`."""

import numpy as np

from ..engine.network import Array
from ..locations import resource
from .table import Column, Kind, Role, SampleSet, default_names, text_column


def _text(name: str) -> str:
    return resource("examples", name).read_text(encoding="utf-8")


def _pixels(images: Array) -> list[Column]:
    return list(map(Column, default_names("x", images.shape[1]), images.T.copy()))


def glyphs(name: str) -> SampleSet:
    """Text art: each block is a line of labels above their pictures, in which # is ink."""
    labels, pictures = [], []
    for block in _text(name).strip().split("\n\n"):
        names, *lines = (line.split() for line in block.splitlines())
        labels += names
        pictures += [[list(row) for row in rows] for rows in zip(*lines, strict=True)]
    ink = (np.array(pictures) == "#") * 1.0
    columns = [*_pixels(ink.reshape(len(ink), -1)), text_column("y", labels, Role.TARGET)]
    return SampleSet.of(columns, image=ink.shape[1:], shares=(0.0, 0.0))


def iris() -> SampleSet:
    names, *rows = (line.split(",") for line in _text("iris.csv").splitlines())
    *sizes, species = zip(*rows, strict=True)
    inputs = map(Column, names, np.array(sizes, np.float64))
    return SampleSet.of([*inputs, text_column(names[-1], species, Role.TARGET)])


def handwritten_digits() -> SampleSet:
    """Each line is a digit, a space, and 64 pixels from a (no ink) to q (16 parts in 16)."""
    codes = np.array([list(line.encode()) for line in _text("handwritten.txt").splitlines()])
    digits = Column("y", codes[:, 0] - float(ord("0")), Role.TARGET, chosen=Kind.CATEGORY)
    return SampleSet.of([*_pixels((codes[:, 2:] - ord("a")) / 16), digits], image=(8, 8))
