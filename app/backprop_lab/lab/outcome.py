"""The one plain sentence that ends a run."""

from ..engine.checkpoint import Stop
from ..samples.table import Part
from ..studies.results import Results, Score
from ..text import counted, rounded, tr
from .run import Run


def why_it_stopped(run: Run) -> str:
    n, state = run.epoch, run.state
    if run.stop is Stop.DIVERGED:
        if not (n and state.lowest):
            return tr("E is not finite before any update: the weights or values are too large.")
        step = run.settings.max_step if run.settings.rule == "adaptive" else run.settings.step
        return tr(
            "Diverged at epoch {epoch}: the step α = {step} is too large. "
            "The weights of epoch {kept}, which had the lowest E, are kept."
        ).format(epoch=counted(n), step=rounded(step), kept=counted(state.lowest.epoch))
    sentence = {
        Stop.TARGET: tr("Reached Em after {n} epoch(s).", "", n),
        Stop.EPOCHS: tr("Reached the limit of {n} epoch(s) before Em.", "", n),
        Stop.GRADIENT: tr("Stopped after {n} epoch(s): the gradient is shorter than ε.", "", n),
        Stop.VALIDATION: tr(
            "Stopped early after {n} epoch(s): the validation error no longer falls.", "", n
        ),
        Stop.USER: tr("Stopped after {n} epoch(s).", "", n),
        None: tr("Trained for {n} epoch(s).", "", n),
    }[run.stop]
    if run.stop is Stop.GRADIENT and run.settings.min_gradient is None:  # Levenberg–Marquardt
        sentence = tr("Stopped after {n} epoch(s): no step lowers the error any further.", "", n)
    if run.stop is Stop.EPOCHS and not run.settings.em:
        sentence = tr("Reached the limit of {n} epoch(s).", "", n)
    if run.answers_with_best and state.best:
        best = tr("The network answers as at its best epoch, {epoch}.")
        return f"{sentence} {best.format(epoch=counted(state.best.epoch))}"
    return sentence


def how_it_does(results: Results) -> str:
    """On the test part, where there is one."""
    tested = Part.TEST in results.scores
    score = results.scores[Part.TEST if tested else Part.TRAINING]
    sentences = [] if score.right is None else [_how_many_right(score, tested)]
    if score.rmse is not None:
        sentences.append(_how_near(score.rmse, tested, results.scores.get(Part.VALIDATION)))
    return " ".join(sentences)


def _how_near(rmse: float, tested: bool, validation: Score | None) -> str:
    if tested:
        return tr("RMSE on the test samples is {rmse}.").format(rmse=rounded(rmse))
    if validation:  # the training figure alone would flatter an overfitted network
        sentence = tr("RMSE is {} on the training samples and {} on the validation samples.")
        return sentence.format(rounded(rmse), rounded(validation.rmse or 0.0))
    return tr("RMSE is {rmse}.").format(rmse=rounded(rmse))


def _how_many_right(score: Score, tested: bool) -> str:
    if tested:
        sentence = tr("Right on {right} of {n} test sample(s).", "", score.samples)
    elif score.right == score.samples > 1:
        sentence = tr("All {n} sample(s) are right.", "", score.samples)
    else:
        sentence = tr("Right on {right} of {n} sample(s).", "", score.samples)
    return sentence.format(right=counted(score.right or 0))


def whose_numbers(run: Run | None) -> str:
    """A few words to follow a title, where the answers are not those of the last epoch."""
    if not (run and run.answers_with_best and run.state.best):
        return ""
    return " " + tr("(epoch {epoch})").format(epoch=counted(run.state.best.epoch))
