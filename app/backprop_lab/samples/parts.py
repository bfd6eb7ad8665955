"""Dividing samples into training, validation and test parts."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..text import later
from .table import Kind, Part, SampleSet

PART_NAMES = (later("Training"), later("Validation"), later("Test"))
USUAL_SHARES = (0.15, 0.15)


def suggested_shares(samples: SampleSet) -> tuple[float, float]:
    """A set that lists every case of its task has nothing to hold back."""
    if samples.shares is not None:
        return samples.shares
    whole = samples.textbook or _is_truth_table(samples) or _is_encoder(samples)
    return (0.0, 0.0) if whole else USUAL_SHARES


def _is_truth_table(samples: SampleSet) -> bool:
    inputs = samples.inputs
    if len(samples) != 2 ** len(inputs) or any(len(c.few_values or ()) != 2 for c in inputs):
        return False
    cases = sum((column.values == column.span[1]) * 2**bit for bit, column in enumerate(inputs))
    return len(np.unique(cases)) == len(samples)


def _is_encoder(samples: SampleSet) -> bool:
    return len(samples.inputs) == len(samples.targets) == len(samples) and all(
        np.array_equal(column.values, target.values)
        for column, target in zip(samples.inputs, samples.targets, strict=True)
    )


def classes(samples: SampleSet) -> NDArray[np.intp]:
    """A class number for each sample: the same for all where the targets are numbers."""
    if samples.one_hot:
        return np.argmax([column.values for column in samples.targets], axis=0)  # type: ignore[no-any-return]
    for column in samples.targets:
        if column.kind is Kind.CATEGORY:
            # Numbered in order of name, so that the split does not depend on the file's format.
            known = np.array([*column.categories.values(), np.nan])
            order = np.argsort(known)
            return order[np.searchsorted(known[order], column.values)]
    return np.zeros(len(samples), np.intp)


def split(samples: SampleSet, validation: float, test: float) -> SampleSet:
    """Shuffled and stratified, or in order for a series. Every class keeps a training sample."""
    parts = np.zeros(len(samples), np.int8)
    if validation or test:
        rows = np.flatnonzero(samples.usable)
        groups = [rows]
        if not samples.series:
            # A fixed seed: new weights must not bring a new test part.
            rows = np.random.default_rng(0).permutation(rows)
            labels = classes(samples)[rows]
            ends = np.cumsum(np.bincount(labels))[:-1]
            groups = np.split(rows[np.argsort(labels, kind="stable")], ends)
        for group in filter(len, groups):
            tested = min(round(len(group) * test), len(group) - 1)
            held = min(tested + round(len(group) * validation), len(group) - 1)
            parts[group[len(group) - held :]] = Part.VALIDATION
            parts[group[len(group) - tested :]] = Part.TEST
    return replace(samples, parts=parts, shares=(validation, test))


def with_parts(samples: SampleSet, parts: NDArray[np.int8]) -> SampleSet:
    """Parts that a file or the user has fixed."""
    validation, test = (
        round(float(np.count_nonzero(parts == part)) / max(len(parts), 1), 4)
        for part in (Part.VALIDATION, Part.TEST)
    )
    return replace(samples, parts=parts, shares=(validation, test))


def has_own_parts(samples: SampleSet) -> bool:
    """Whether a file must store the parts, because splitting its rows afresh gives others."""
    if samples.shares is None:
        return False
    fresh = SampleSet.of(samples.columns, series=samples.series)
    return not np.array_equal(split(fresh, *suggested_shares(fresh)).parts, samples.parts)
