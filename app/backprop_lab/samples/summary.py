"""A sample set in a few lines."""

from ..text import counted, tr
from .table import SampleSet


def describe(samples: SampleSet, in_words: bool = False) -> list[str]:
    """`in_words` where the arrow would be taken for a network's, which has a neuron a category."""
    count = tr("{n} sample(s)", "", len(samples))
    lines = [f"{count}, {len(samples.inputs)} → {len(samples.targets)}"]
    if in_words:
        inputs, targets = len(samples.inputs), len(samples.targets)
        lines = [f"{count}, {tr('{n} input(s)', '', inputs)}, {tr('{n} target(s)', '', targets)}"]
    if all(each.missing == len(samples) for each in samples.columns):  # not yet filled in
        return lines
    if any(samples.counts[1:]):
        parts = tr("{} training, {} validation, {} test")
        lines.append(parts.format(*map(counted, samples.counts)))
    if missing := sum(each.missing for each in samples.inputs):
        lines.append(tr("{n} missing input(s)", "", missing))
    if unusable := len(samples) - sum(samples.counts):
        lines.append(tr("{n} without a target, left out", "", unusable))
    return lines
