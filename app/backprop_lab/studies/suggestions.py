"""Settings that suit a sample set, worked out from its shape. docs/diagnosis.md has the reasons."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import Any

import numpy as np

from ..engine.checkpoint import BATCH_RULES, MOST_LM_WEIGHTS
from ..engine.network import count_parameters
from ..samples.parts import suggested_shares
from ..samples.table import Column, Kind, SampleSet, is_bits
from ..settings import Settings

_WORK = 2e10  # about twenty seconds, in nanoseconds
_OWN_STEPS = {"rprop": 0.1, "adam": 0.01}


class _Task(Enum):
    EXERCISE = auto()  # a few samples, or every case there is: to be learned by heart
    SHAPE = auto()  # one or two inputs, which the samples cover densely
    TABLE = auto()  # measurements, sparse and probably noisy


def suggest(samples: SampleSet, chosen: Mapping[str, Any]) -> Settings:
    """The chosen settings, and for each other one a value that suits the samples and them."""
    values = dict(chosen)
    inputs, outputs = _neurons(samples.inputs), _neurons(samples.targets)
    if not any(suggested_shares(replace(samples, shares=None))):
        task = _Task.EXERCISE
    else:
        task = _Task.SHAPE if inputs <= 2 else _Task.TABLE
    if "hidden" not in chosen:
        values = _hidden_layer(samples, task, chosen, inputs, outputs) | values
    values.setdefault("output_activation", "linear" if _wants_linear(samples) else "sigmoid")
    values.setdefault("shuffle", not samples.textbook)
    for name, share in zip(("validation", "test"), suggested_shares(samples), strict=True):
        values.setdefault(name, share)
    if values.get("rule") in BATCH_RULES:
        values.setdefault("update", "batch")
    elif values.get("rule") == "adam" and not samples.textbook:
        values.setdefault("update", 16)  # its steps keep their size, so noise must be summed away
    settings = Settings(**values)
    values.setdefault("step", _step(settings, samples, inputs))
    weights = count_parameters((inputs, *settings.hidden, outputs))
    cost = max(len(samples), 1) * (100 + weights / 2)
    if settings.rule == "lm":
        cost += weights**2 * (len(samples) * outputs + weights) / 4
    most = 100_000
    if "em" not in chosen and task is not _Task.EXERCISE:  # someone who types Em wants to reach it
        rules, most = _stop_rules(settings, task, outputs)
        values = rules | values
    values.setdefault("max_epochs", int(_one_digit(min(most, max(10, _WORK / cost)))))
    if "em" not in chosen and settings.validation:
        values.setdefault("patience", 100)
    return Settings(**values)


def _neurons(columns: tuple[Column, ...]) -> int:
    counts = (len(c.categories) if c.kind is Kind.CATEGORY else 1 for c in columns)
    return sum(count if count > 2 else 1 for count in counts)


def _hidden_layer(
    samples: SampleSet, task: _Task, chosen: Mapping[str, Any], inputs: int, outputs: int
) -> dict[str, Any]:
    """Whoever designs the layers gets the course's sigmoid and first weights instead."""
    layer: dict[str, Any] = {}
    size = 16 if inputs + outputs <= 50 else 32
    is_open = not {"activation", "start", "start_range", "steepness"} & set(chosen)
    is_open &= chosen.get("scale") != "none"
    if samples.textbook:
        size = min(32, max(4, 2 * inputs, outputs))
    elif is_open and task is _Task.SHAPE:
        # Wide first weights spread the neurons' bends over the whole range of the inputs.
        layer = {"activation": ("tanh",), "start_range": 2.0}
    elif is_open and task is _Task.TABLE and not _has_outliers(samples):
        size, layer = 32, {"activation": ("relu",), "start": "glorot"}
    if chosen.get("rule") == "lm":
        size = max(1, min(size, (MOST_LM_WEIGHTS - outputs) // (inputs + 1 + outputs)))
    return {"hidden": (size,), **layer}


def _has_outliers(samples: SampleSet) -> bool:
    """One value far from the rest would throw a network of unbounded neurons."""
    for column in () if samples.image else samples.inputs:
        if column.kind is Kind.NUMBER and column.missing < len(samples) and not is_bits(column):
            present, (least, greatest) = column.present, column.span
            with np.errstate(all="ignore"):
                if greatest - least > 30 * present[:: 1 + len(present) // 5000].std():
                    return True
    return False


def _wants_linear(samples: SampleSet) -> bool:
    """Numbers take a linear output, except an exercise's, which a sigmoid can reach as typed."""
    numbers = [column for column in samples.targets if column.kind is Kind.NUMBER]
    reachable = all(0 <= column.span[0] <= column.span[1] <= 1 for column in numbers)
    return bool(numbers) and not (reachable and (samples.textbook or samples.one_hot))


def _stop_rules(settings: Settings, task: _Task, outputs: int) -> tuple[dict[str, Any], int]:
    """What keeps the network from fitting noise, and the most epochs worth training."""
    if settings.rule != "gradient":
        return {}, 3000
    is_linear = settings.output_activation == "linear"
    if task is _Task.SHAPE:
        # A fine fit comes slowly, after long pauses.
        rules: dict[str, Any] = {"patience": 5000} if settings.validation else {}
        return rules | ({"em": 1e-5} if is_linear else {}), 30_000
    # More classes need more weights to tell them apart, and a sigmoid needs larger ones.
    decay = (0.5 if "relu" in settings.activations[:-1] else 0.1) / (1 if is_linear else outputs)
    decay *= 4 if settings.is_softmax else 1
    # With several layers to pull down, decay would win before they had learned anything.
    return {"decay": _one_digit(decay) if len(settings.hidden) < 2 else 0.0}, 1000


def _step(settings: Settings, samples: SampleSet, inputs: int) -> float:
    if settings.rule in _OWN_STEPS:
        return _OWN_STEPS[settings.rule]
    *hidden, output = settings.activations
    is_unbounded = bool({"relu", "linear"} & set(hidden))
    if output in ("linear", "relu"):
        # An unbounded output overshoots once α·Σy² passes 2, summed over what feeds it.
        feeders = settings.hidden[-1] if hidden else inputs
        squares = 1 + feeders * (0.3 if hidden[-1:] == ["sigmoid"] else 1) + inputs * is_unbounded
        reach = 0.5 if samples.textbook else 0.3 if inputs <= 2 or is_unbounded else 0.1
        step, together = min(0.1, reach / squares), 2
    else:
        step, together = 0.5 if samples.textbook else 0.3, 8
        if samples.textbook:  # unscaled pixels are mostly lit, and all push one way
            step = min(step, 100 / max(1, inputs))
        if output == "tanh" or "tanh" in hidden or is_unbounded:
            step /= 5  # their slope is four times the sigmoid's
        if is_unbounded and not samples.textbook:
            step = min(step / 2, 20 / (1 + inputs))
        if settings.is_softmax:
            step /= 5  # its δ lacks the sigmoid's slope of at most ¼
    if settings.rule == "gradient" and (is_unbounded or output in ("linear", "relu")):
        step *= 1 - settings.momentum  # which adds up to 1/(1 − μ) moves
    group = min(settings.group or len(samples), len(samples))
    return _one_digit(step * min(1, together / max(1, group)))


def _one_digit(value: float) -> float:
    return float(f"{value:.0e}")
