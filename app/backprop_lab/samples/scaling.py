"""Choosing an encoding for a set, from its training part."""

from dataclasses import replace

import numpy as np

from ..engine.network import RANGES, Array
from ..problems import OverLimit, Problem
from ..text import tr
from .encoding import Code, Encoding
from .table import MOST_CELLS, Column, Kind, Part, Rows, SampleSet, is_bits

_LARGEST = 1e150  # squares of anything larger are not finite


def fit_encoding(samples: SampleSet, scale: str, output_activation: str) -> Encoding:
    _check_trainable(samples)
    rows = samples.rows(Part.TRAINING)
    encoding = Encoding(
        tuple(_input_code(column, rows, scale, samples) for column in samples.inputs),
        tuple(
            _target_code(column, rows, scale, output_activation, samples)
            for column in samples.targets
        ),
        samples.one_hot and all(column.chosen is not Kind.NUMBER for column in samples.targets),
    ).renamed(samples)
    if len(samples) * sum(encoding.sizes) > MOST_CELLS:
        raise OverLimit(tr("cells after encoding"), MOST_CELLS)
    return encoding


def _check_trainable(samples: SampleSet) -> None:
    if not samples.inputs:
        raise Problem(tr("No column is an input. A series needs a sliding window to train on."))
    if not samples.targets:
        raise Problem(tr("No column is a target."))
    if not samples.counts[Part.TRAINING]:
        raise Problem(tr("No training sample has its target yet."))
    for column in samples.inputs + samples.targets:
        if column.missing == len(samples):
            cause, row = tr("It has no values yet."), None
        elif max(map(abs, column.span)) > _LARGEST:
            cause = tr("This number is too large to compute with.")
            row = int(np.nanargmax(np.abs(column.values))) + 1
        else:
            continue
        raise Problem(cause, row=row, column=samples.columns.index(column) + 1, name=column.name)


def _known(values: Array, rows: Rows) -> Array:
    taken = values[rows]
    known = taken[~np.isnan(taken)] if np.isnan(taken.sum()) else taken
    return known if len(known) else np.zeros(1)


def _by_hand(column: Column, low: float, high: float) -> bool:
    """Whether an exercise would use these values as they are."""
    least, greatest = column.span
    return low <= least and greatest <= high and max(-least, greatest) >= 0.01


def _input_code(column: Column, rows: Rows, scale: str, samples: SampleSet) -> Code:
    if column.kind is Kind.CATEGORY:
        code = Code(column.name, categories=tuple(column.categories))
        if code.width > 1:
            return code
        return replace(code, fill=float(_known(code.positions(column), rows).mean()))
    values = _known(column.values, rows)
    mean, least, greatest = float(values.mean()), float(values.min()), float(values.max())
    stays = samples.image or is_bits(column) or (samples.textbook and _by_hand(column, -1, 1))
    if scale == "none" or (scale == "auto" and stays):
        offset, factor = 0.0, 1.0
    elif greatest - least < 1 / _LARGEST:
        offset, factor = least, 0.0
    elif scale == "minmax":
        offset, factor = least, 1 / (greatest - least)
    else:
        offset, factor = mean, 1 / float(values.std())
    return Code(column.name, offset, factor, fill=(mean - offset) * factor)


def _target_code(
    column: Column, rows: Rows, scale: str, activation: str, samples: SampleSet
) -> Code:
    low, high = RANGES.get(activation, (0.0, 1.0))
    floor = -1.0 if activation == "linear" else low
    if column.kind is Kind.CATEGORY:
        if activation == "softmax":
            paired = len(column.categories) == 2 and not samples.one_hot
            return Code(column.name, categories=tuple(column.categories), paired=paired)
        pair = column.few_values if column.labels is None else None
        usual = pair in ((0, 1), (-1, 1), (0.1, 0.9)) and column.span[0] >= floor
        if pair and len(pair) == 2 and (usual or scale == "none"):
            low, high = pair
        return Code(column.name, categories=tuple(column.categories), low=low, high=high)

    stays = is_bits(column) or (samples.textbook and _by_hand(column, floor, high))
    if scale == "none" or (scale == "auto" and stays) or activation == "softmax":
        return Code(column.name)
    values = _known(column.values, rows)
    least, reach = float(values.min()), float(np.ptp(values))
    if reach < 1 / _LARGEST:
        return Code(column.name, least - (low + high) / 2)
    if activation == "linear" and scale != "minmax":
        return Code(column.name, float(values.mean()), 1 / float(values.std()))
    # A bounded output only approaches its ends, so the targets take the middle 80%.
    margin = 0.0 if activation == "linear" else (high - low) / 10
    factor = (high - low - 2 * margin) / reach
    return Code(column.name, least - (low + margin) / factor, factor)
