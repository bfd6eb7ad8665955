"""The three ways to state an error. The engine works in E = ½ΣΣ(y − t)² throughout."""

from typing import Any

FORMULAS = {
    "sum": "E = ½ ΣΣ (y − t)²",
    "mse": "E = mean (y − t)²",
    "rms": "E = √ mean (y − t)²",
}


def in_measure(error: Any, measure: str, terms: Any) -> Any:
    """E in the chosen measure, where `terms` is samples × outputs. Takes numbers or arrays."""
    if measure == "sum":
        return error
    mean = error / terms * 2
    return mean if measure == "mse" else mean**0.5


def as_sum(value: float, measure: str, terms: int) -> float:
    """The reverse of `in_measure`."""
    return value if measure == "sum" else (value if measure == "mse" else value**2) * terms / 2
