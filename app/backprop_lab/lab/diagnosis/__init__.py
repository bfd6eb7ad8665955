"""Why a run does not learn, from its samples, its weights and its curve."""

import numpy as np

from ...studies.results import Results
from ..run import Run
from . import curve, data, neurons
from .case import Case
from .findings import Cure, Diagnosis

__all__ = ["Cure", "Diagnosis", "diagnose"]

_CAUSES = (
    data.unreachable_targets,
    data.unscaled_inputs,
    neurons.symmetric,
    data.contradictory_samples,
)
# Any cause also brings these about, so only the first that fits is told, and only without one.
_SIGNS = (
    neurons.dead,
    neurons.saturated,
    curve.oscillating,
    curve.slow,
    curve.too_small,
    curve.plateau,
)


def diagnose(run: Run, results: Results) -> list[Diagnosis]:
    """The most important first; none for a healthy run."""
    with np.errstate(all="ignore"):
        case = Case(run, results)
        if blown := curve.diverged(case):
            return [each for each in (data.unscaled_inputs(case), blown) if each]
        found = []
        if not run.state.error <= case.em:  # E may not be measured yet
            found = [each for check in _CAUSES if (each := check(case))]
            if not found:
                found = next(([each] for check in _SIGNS if (each := check(case))), [])
        overfitted = curve.overfitting(case)
        return [*found, overfitted] if overfitted else found
