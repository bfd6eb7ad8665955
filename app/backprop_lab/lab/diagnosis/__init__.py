"""Why a run does not learn, from its samples, its weights and its curve."""

from ...studies.results import Results
from ..run import Run
from .findings import Cure, Diagnosis

__all__ = ["Cure", "Diagnosis", "diagnose"]


def diagnose(run: Run, results: Results) -> list[Diagnosis]:
    """The most important first; none for a healthy run."""
    return []
