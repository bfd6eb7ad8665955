"""Experiments: many runs, a forecast, or noisy patterns. Each result is kept in the lab."""

from typing import TypeAlias

from .forecast import Forecast
from .noise import Noise
from .sweep import Sweep

__all__ = ["Experiment", "Forecast", "Noise", "Sweep"]

Experiment: TypeAlias = Sweep | Forecast | Noise
