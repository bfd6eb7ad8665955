"""A run's outcome as plain values, for JSON."""

import math
from typing import Any

from ..lab.diagnosis import diagnose
from ..lab.outcome import why_it_stopped
from ..lab.run import Run
from ..samples.table import Part
from ..studies.measures import in_measure
from ..studies.results import Results


def summary(run: Run, results: Results) -> dict[str, Any]:
    parts: dict[str, Any] = {part.name.lower(): None for part in Part}
    for part, score in results.scores.items():
        error = in_measure(score.error, run.settings.measure, run.terms(part))
        facts = {"samples": score.samples, "error": error}
        facts |= {"accuracy": score.accuracy, "rmse": score.rmse}
        parts[part.name.lower()] = {key: value for key, value in facts.items() if value is not None}
    best = run.state.best if run.answers_with_best else None
    # The engine's own sum, where it has one, is to the last bit what was compared with Em.
    if not best and not math.isnan(run.error):
        parts["training"]["error"] = run.error
    return {
        "stop": run.stop and run.stop.value,
        "message": why_it_stopped(run),
        "epochs": run.epoch,
        "best_epoch": best.epoch if best else None,
        "error": parts["training"]["error"],
        "seconds": run.seconds,
        **parts,
        "diagnoses": [
            {"kind": each.kind, "message": each.message, "evidence": each.evidence}
            for each in diagnose(run, results)
        ],
        "settings": dict(vars(run.settings)),
    }
