"""Neurons that cannot learn."""

from itertools import pairwise

import numpy as np

from ...engine.network import RANGES
from ...settings import Settings
from ...studies.responses import leaning
from ...text import counted, tr
from .case import Case
from .findings import Cure, Diagnosis

_FLAT = 0.98  # of the way to an end of its range, where a neuron has 4% of its slope left


def fresh_start(case: Case) -> Cure:
    usual, settings = Settings(), case.settings
    values: dict[str, object] = {"seed": (settings.seed + 1) % 2**32}
    if settings.start == "zero" or not 0.1 <= settings.start_range <= 2:
        values |= {"start": usual.start, "start_range": usual.start_range}
    if settings.steepness > 4:
        values["steepness"] = usual.steepness
    if case.boldness > 3:
        return Cure(tr("Start again with a smaller step"), values, True, ("step",))
    return Cure(tr("Start from new random weights"), values, True)


def symmetric(case: Case) -> Diagnosis | None:
    # Decay or a large step can also make neurons alike, but then that is the fault.
    first = next(each for each in reversed(case.run.segments) if each.typed or not each.start.epoch)
    for number, (layer, above) in enumerate(pairwise(first.start.network.layers), 1):
        parts = layer.biases[:, None], layer.weights.T, above.weights
        if len(layer.biases) > 1 and all(np.allclose(part, part[0], 1e-9, 0) for part in parts):
            evidence = tr("All {count} neurons of layer {layer} have the same weights.")
            return Diagnosis(
                "symmetric",
                tr("Hidden neurons with equal weights get equal updates, so they act as one."),
                evidence.format(count=counted(len(layer.biases)), layer=number),
                fresh_start(case),
            )
    return None


def dead(case: Case) -> Diagnosis | None:
    activations = case.settings.activations
    for number, activation in enumerate(activations, 1):
        if activation != "relu":
            continue
        silent, is_output = ~case.signals[number - 1].any(axis=0), number == len(activations)
        is_many = silent.any() if is_output else silent.mean() >= 0.5
        if not ((silent.all() and case.unlearned > 0.5) or (is_many and case.is_stuck(200))):
            continue
        if is_output:
            cure = Cure(tr("Use a linear output"), {"output_activation": "linear"}, True, ("step",))
        else:
            cure = Cure(tr("Use tanh neurons"), {"activation": "tanh"}, True, ("step",))
        evidence = tr("In layer {layer}, {dead} of {count} answer 0 to every sample tried.")
        return Diagnosis(
            "dead",
            tr("Some ReLU neurons are dead: their slope is 0, so no error passes through them."),
            evidence.format(layer=number, dead=counted(silent.sum()), count=counted(silent.size)),
            cure,
        )
    return None


def saturated(case: Case) -> Diagnosis | None:
    # A network that has learned is often saturated too, and none the worse for it.
    is_lost = case.unlearned > 0.8 and case.fall < 0.02
    if not (is_lost or case.is_stuck(5000)):
        return None
    activations = case.settings.activations
    for number, (activation, outputs) in enumerate(zip(activations, case.signals, strict=True), 1):
        if activation not in RANGES:
            continue
        flat = np.abs(leaning(outputs, activation)) > _FLAT
        if number < len(activations):
            is_cause = is_lost and flat.mean() >= 0.75
        else:  # only the outputs at the wrong end matter
            misses = case.misses[: len(flat)]
            is_cause = case.is_stuck(200) and misses[flat].sum() > 0.8 * misses.sum()
        if is_cause:
            evidence = tr(
                "In layer {layer}, {share:.0%} of the outputs lie at an end of the range."
            )
            return Diagnosis(
                "saturated",
                tr("Neurons are saturated: their slope is almost 0, so their weights barely move."),
                evidence.format(layer=number, share=flat.mean()),
                fresh_start(case),
            )
    return None
