"""A run's outcome as plain values, for JSON."""

from typing import Any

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
    if not best:  # the engine's own sum, to the last bit the one that was compared with Em
        parts["training"]["error"] = run.error
    return {
        "stop": run.stop,
        "message": why_it_stopped(run),
        "epochs": run.epoch,
        "best_epoch": best.epoch if best else None,
        "error": parts["training"]["error"],
        "seconds": run.seconds,
        **parts,
        "settings": vars(run.settings),
    }
