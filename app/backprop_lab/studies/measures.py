"""The three ways to state an error. The engine works in their "sum", or in the cross-entropy."""

from typing import Any

from ..settings import Settings

FORMULAS = {
    "sum": "E = ½ ΣΣ (y − t)²",
    "mse": "E = ΣΣ (y − t)² / (N·m)",
    "rms": "E = √(ΣΣ (y − t)² / (N·m))",
}


def formula(settings: Settings) -> str:
    """What E means under these settings."""
    return "E = −ΣΣ t·ln y" if settings.is_softmax else FORMULAS[settings.measure]


def in_measure(error: Any, measure: str, terms: Any) -> Any:
    """E in the chosen measure, where `terms` is samples × outputs. Takes numbers or arrays."""
    if measure == "sum":
        return error
    mean = error / terms * 2
    return mean if measure == "mse" else mean**0.5


def as_sum(value: float, measure: str, terms: int) -> float:
    """The reverse of `in_measure`."""
    return value if measure == "sum" else (value if measure == "mse" else value**2) * terms / 2
