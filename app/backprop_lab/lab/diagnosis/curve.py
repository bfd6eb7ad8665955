"""What the shape of the error curve suggests."""

import numpy as np

from ...engine.checkpoint import Stop
from ...samples.table import Part
from ...settings import stated, written
from ...studies.measures import in_measure
from ...text import counted, rounded, tr
from .case import Case
from .findings import Cure, Diagnosis
from .neurons import fresh_start


def _with_step(step: float, restart: bool, **others: float) -> Cure:
    values = {"step": step, **others}
    what = ", ".join(stated(name, value) for name, value in values.items())
    return Cure(tr("Try {what}").format(what=what), values, restart)


def _smaller_step(case: Case) -> Cure:
    step = min(case.suggested("step"), float(f"{case.settings.step / 5:.0e}"))
    if case.settings.momentum > 0.9:
        return _with_step(step, True, momentum=0.5)
    return _with_step(step, True)


def _steps(case: Case) -> str:
    return tr("α is {step} where about {usual} would suit").format(
        step=written(case.settings.step), usual=written(case.suggested("step"))
    )


def diverged(case: Case) -> Diagnosis | None:
    run, errors = case.run, case.errors
    is_soaring = case.age and errors[-1] > 1000 * errors.min() and case.unlearned > 1000
    if not (run.stop is Stop.DIVERGED or is_soaring):
        return None
    if not (run.epoch and run.state.lowest):
        message = tr("The first weights or the values are too large to compute with.")
        return Diagnosis("diverged", message, tr("E is not finite at epoch 0."), fresh_start(case))
    evidence = (
        tr("The weights of epoch {epoch}, where E was lowest, are put back; {steps}.")
        if run.stop is Stop.DIVERGED
        else tr("E was lowest at epoch {epoch}; {steps}.")
    )
    return Diagnosis(
        "diverged",
        tr("The step is too large: each update overshoots, and E grows without bound."),
        evidence.format(epoch=counted(run.state.lowest.epoch), steps=_steps(case)),
        _smaller_step(case),
    )


def oscillating(case: Case) -> Diagnosis | None:
    late, is_bold = case.late, case.boldness > 3
    if not is_bold or len(late) < 10 or (case.unlearned < 0.1 and not case.is_stuck(200)):
        return None
    moves, (before, after) = np.diff(late), map(np.median, np.array_split(late, 2))
    swings = (moves > 0).mean() > 0.25 and np.abs(moves).mean() > 0.05 * after
    if swings and after > 0.9 * before:
        message = tr("E jumps up and down instead of falling: the step is probably too large.")
        evidence = tr("E swings between {low} and {high}; {steps}.")
    elif (case.unlearned > 1.1 or case.boldness > 30) and case.is_stuck(200):
        # In table order the weights can swing within an epoch and end each in the same place.
        message = tr("Each update seems to undo the last: the step is probably too large.")
        evidence = tr("E stays above {low}; {steps}.")
    else:
        return None
    figures = {"low": case.shown(late.min()), "high": case.shown(late.max()), "steps": _steps(case)}
    return Diagnosis("oscillating", message, evidence.format(**figures), _smaller_step(case))


def slow(case: Case) -> Diagnosis | None:
    is_timid = case.boldness < 0.11
    is_far = case.is_poor or case.unlearned > 0.1
    is_moving = case.fall > 0.02 or case.unlearned > 0.85
    if not (is_timid and is_far and is_moving and case.has_had(1000)):
        return None
    if not case.is_over and case.fall > 0.3:
        return None
    return Diagnosis(
        "slow",
        tr("E falls very slowly: the step is probably too small."),
        tr("E is still {error} after {epochs} epochs; {steps}.").format(
            error=case.shown(case.errors[-1]), epochs=counted(case.run.epoch), steps=_steps(case)
        ),
        _with_step(case.suggested("step"), False),
    )


def too_small(case: Case) -> Diagnosis | None:
    settings = case.settings
    hidden = case.suggested("hidden")
    values: dict[str, object] = {"hidden": hidden}
    if set(settings.activations[:-1]) <= {"linear"}:
        wait = 200  # such a network has no plateau to cross
        message = tr("This task probably needs a hidden layer of non-linear neurons.")
        values["activation"] = "sigmoid"
    elif 2 * min(settings.hidden) < min(hidden[0], 16):
        wait, message = 5000, tr("The network may have too few hidden neurons for this task.")
    else:
        return None
    if not case.is_stuck(wait):
        return None
    cure = Cure(tr("Try {n} hidden neuron(s)", "", hidden[0]), values, True)
    return Diagnosis("too_small", message, case.progress(), cure)


def plateau(case: Case) -> Diagnosis | None:
    if not case.is_stuck(5000):
        return None
    if "decay" in case.run.setup.typed and case.settings.decay:
        message = tr("E has stopped falling, perhaps because decay holds the weights back.")
        cure = Cure(tr("Turn decay off"), {"decay": 0}, True)
    else:
        message = tr("E has stopped falling: this may be a plateau or a local minimum.")
        cure = fresh_start(case)
    return Diagnosis("plateau", message, case.progress(), cure)


def overfitting(case: Case) -> Diagnosis | None:
    run = case.run
    epochs, errors = run.curve("sum", Part.VALIDATION)
    if case.settings.patience or case.age < 20 or len(errors) < 20 or not run.state.best:
        return None
    best, tenth = run.state.best, len(errors) // 10
    now = float(errors[-tenth:].min())
    # Beside the lowest stretch rather than one lucky epoch, and by more than a sample or two.
    lowest = float(np.median(errors[epochs >= best.epoch][:5]))
    trained, errors_then = run.curve("sum")
    has_learned_on = run.state.error < 0.8 * np.interp(best.epoch, trained, errors_then)
    if not (has_learned_on and now > 1.3 * lowest and now - lowest > 0.1 * errors[0]):
        return None
    terms, measure = run.terms(Part.VALIDATION), case.settings.measure
    return Diagnosis(
        "overfitting",
        tr("The network seems to be memorising its samples: it does ever worse on unseen ones."),
        tr("The validation error is {now}, and was only {lowest} at epoch {epoch}.").format(
            lowest=rounded(in_measure(best.error, measure, terms)),
            epoch=counted(best.epoch),
            now=rounded(in_measure(errors[-1], measure, terms)),
        ),
        Cure(tr("Stop early"), {"patience": 100}, True),
    )
