"""What FANN, SNNS and PROBEN1 share: a stream of numbers, each sample's inputs and then outputs."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...engine.network import Array
from ...problems import Problem
from ...samples.parts import has_own_parts
from ...samples.table import Column, Role, SampleSet, check_size, default_names, text_column
from ...text import counted, listed, read_number, shortened, tr
from .blocks import row_blocks, text_blocks
from .options import Options, Progress

_COMMENT = re.compile("#.*")


def read_patterns(
    text: str,
    start: int,
    shape: tuple[int, int, int],
    options: Options,
    progress: Progress,
    classed: bool = False,
) -> SampleSet:
    """`shape` is samples, inputs and outputs. If `classed`, a word follows each sample."""
    count, inputs, outputs = shape
    width = inputs + outputs + classed
    check_size(count, width)
    if not count or not inputs:
        raise Problem(tr("There are no samples in it."))
    blocks, classes, found = [np.empty(0)], list[str](), 0
    for line, block in text_blocks(text, start, progress):
        block = _COMMENT.sub("", block).replace(",", ".")  # C writes the locale's decimal mark
        words = block.split()
        total = len(words)
        if classed:
            places = slice((-found - 1) % width, None, width)
            classes += words[places]
            del words[places]
        blocks.append(_numbers(words, block, line))
        found += total
    if options.head and width <= found < count * width:
        count = found // width
    elif found != count * width:
        cause = tr(
            "The header promises {n} sample(s), {wanted} values in all, but {found} follow.",
            "",
            count,
        )
        raise Problem(cause.format(wanted=counted(count * width), found=counted(found)))
    table = np.concatenate(blocks)[: count * (inputs + outputs)].reshape(count, -1)
    blocks.clear()
    columns = [
        Column(name, values.copy(), role)
        for (name, role), values in zip(_plain_names(inputs, outputs), table.T, strict=True)
    ]
    columns += [text_column("class", classes[:count], Role.IGNORED)] if classed else []
    return SampleSet.of(columns, named=False)


def _plain_names(inputs: int, outputs: int) -> list[tuple[str, Role]]:
    sides = ("x", inputs, Role.INPUT), ("y", outputs, Role.TARGET)
    return [(name, role) for stem, count, role in sides for name in default_names(stem, count)]


def _numbers(words: list[str], block: str, first_line: int) -> Array:
    with contextlib.suppress(ValueError):
        values = np.array(words, np.float64)
        if np.isfinite(values).all() and "_" not in "".join(words):
            return values
    word = next(word for word in words if read_number(word) is None)
    row = next(n for n, line in enumerate(block.split("\n"), first_line) if word in line.split())
    raise Problem(tr("“{text}” is not a number.").format(text=shortened(word)), row=row)


def as_numbers(samples: SampleSet) -> tuple[list[Column], list[Column]]:
    """Inputs and outputs without words or gaps, as `losses` describes."""
    if not (samples.inputs and samples.targets and samples.usable.any()):
        raise Problem(tr("This format needs samples that have inputs and targets."))
    samples = samples.take(samples.usable)
    used = samples.inputs + samples.targets
    check_size(len(samples), sum(len(_lit(c)) if c.labels else 1 for c in used))
    inputs, outputs = (
        [each for column in side for each in _neurons(column)]
        for side in (samples.inputs, samples.targets)
    )
    return inputs, outputs


def _lit(column: Column) -> list[float]:
    """The categories that get a column each. Two share one."""
    values = list(column.categories.values())
    return values[1:] if len(values) == 2 else values or [np.nan]


def _neurons(column: Column) -> list[Column]:
    if column.labels is not None:
        return [Column("", (column.values == value) * 1.0) for value in _lit(column)]
    mean = float((column.present / max(len(column.present), 1)).sum())
    return [Column("", np.nan_to_num(column.values, nan=mean))]


def pattern_texts(
    inputs: list[Column], outputs: list[Column], progress: Progress
) -> Iterator[tuple[str, str]]:
    """Each sample's line of inputs and line of outputs."""
    for rows in row_blocks(inputs + outputs, progress):
        left, right = (
            map(" ".join, zip(*(column.texts(rows) for column in side), strict=True))
            for side in (inputs, outputs)
        )
        yield from zip(left, right, strict=True)


def losses(samples: SampleSet) -> list[str]:
    used = samples.inputs + samples.targets
    numbers = [column for column in used if column.labels is None]
    about_columns = {
        tr("Ignored columns are left out: {names}."): [
            column for column in samples.columns if column.role is Role.IGNORED
        ],
        tr("Categories become nameless columns of 0 and 1, in alphabetical order: {names}."): [
            column for column in used if column.labels is not None
        ],
        tr("Missing values become the column's mean, or no category: {names}."): [
            column for column in samples.inputs if column.missing
        ],
        tr("Whether a column is a number or a category is not kept: {names}."): [
            c for c in numbers if c.chosen and c.kind is not replace(c, chosen=None).kind
        ],
    }
    plain = _plain_names(len(samples.inputs), len(samples.targets))
    unusable = len(samples) - sum(samples.counts)
    about_set = {
        tr("The names of the columns are not kept."): [(c.name, c.role) for c in used] != plain,
        tr("Targets move behind the inputs."): used
        != tuple(c for c in samples.columns if c.role is not Role.IGNORED),
        tr("{n} sample(s) without a target will be left out.", "", unusable): unusable,
        tr("The training, validation and test parts are not kept."): has_own_parts(samples),
        tr("The shape of the images is not kept."): samples.image,
        tr("It is not kept that the samples are a series in time."): samples.series,
    }
    return [note for note, applies in about_set.items() if applies] + [
        note.format(names=listed([column.name for column in columns]))
        for note, columns in about_columns.items()
        if columns
    ]
