"""Settings that suit a sample set, worked out from its shape."""

from collections.abc import Mapping
from typing import Any

from ..engine.network import count_parameters
from ..samples.parts import suggested_shares
from ..samples.table import Column, Kind, SampleSet
from ..settings import Settings

_WORK = 2e10  # about twenty seconds, in nanoseconds


def suggest(samples: SampleSet, chosen: Mapping[str, Any]) -> Settings:
    """The chosen settings, and for each other one a value that suits the samples and them."""
    values = dict(chosen)
    inputs, outputs = _neurons(samples.inputs), _neurons(samples.targets)
    if samples.textbook:
        values.setdefault("hidden", (min(32, max(4, 2 * inputs, outputs)),))
    else:
        values.setdefault("hidden", (16 if inputs + outputs <= 50 else 32,))
    values.setdefault("output_activation", "linear" if _wants_linear(samples) else "sigmoid")
    values.setdefault("shuffle", not samples.textbook)
    for name, share in zip(("validation", "test"), suggested_shares(samples), strict=True):
        values.setdefault(name, share)
    # Someone who types Em wants to reach it.
    values.setdefault("patience", 100 if values["validation"] and "em" not in chosen else None)
    values.setdefault("step", _step(Settings(**values), samples, inputs))
    weights = count_parameters((inputs, *values["hidden"], outputs))
    epochs = _WORK / (max(len(samples), 1) * (100 + weights / 2))
    values.setdefault("max_epochs", int(_one_digit(min(100_000, max(10, epochs)))))
    return Settings(**values)


def _neurons(columns: tuple[Column, ...]) -> int:
    counts = (len(c.categories) if c.kind is Kind.CATEGORY else 1 for c in columns)
    return sum(count if count > 2 else 1 for count in counts)


def _wants_linear(samples: SampleSet) -> bool:
    """Numbers take a linear output, except an exercise's, which a sigmoid can reach as typed."""
    numbers = [column for column in samples.targets if column.kind is Kind.NUMBER]
    reachable = all(0 <= column.span[0] <= column.span[1] <= 1 for column in numbers)
    return bool(numbers) and not (reachable and (samples.textbook or samples.one_hot))


def _step(settings: Settings, samples: SampleSet, inputs: int) -> float:
    *hidden, output = settings.activations
    if output in ("linear", "relu"):
        # An unbounded output overshoots once α·Σy² passes 2, summed over what feeds it.
        feeders = settings.hidden[-1] if hidden else inputs
        squares = 1 + feeders * (0.3 if hidden[-1:] == ["sigmoid"] else 1)
        step, together = min(0.1, (0.5 if samples.textbook else 0.1) / squares), 2
    else:
        step, together = 0.5 if samples.textbook else 0.3, 8
        if output == "tanh" or {"tanh", "relu", "linear"} & set(hidden):
            step /= 5  # their slope is four times the sigmoid's
    group = {"sample": 1, "batch": len(samples)}.get(str(settings.update), settings.update)
    return _one_digit(step * min(1, together / max(1, min(int(group), len(samples)))))


def _one_digit(value: float) -> float:
    return float(f"{value:.0e}")
