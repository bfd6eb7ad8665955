"""What the samples alone prove."""

from functools import lru_cache

import numpy as np

from ...engine.network import RANGES
from ...studies.measures import in_measure
from ...text import listed, rounded, shortened, tr
from .case import Case, Sample
from .findings import Cure, Diagnosis


def unreachable_targets(case: Case) -> Diagnosis | None:
    activation, targets = case.settings.output_activation, case.sample.targets
    if activation == "linear":
        return None
    low, high = RANGES.get(activation, (0.0, np.inf if activation == "relu" else 1.0))
    floor = float(np.square(targets - targets.clip(low, high)).sum() / 2)
    if floor <= case.em:
        return None
    if case.settings.scale == "none" and case.run.setup.given is None:
        cure = Cure(tr("Scale the values"), {"scale": "auto"}, True)
    else:
        cure = Cure(tr("Use a linear output"), {"output_activation": "linear"}, True, ("step",))
    evidence = tr("Targets run from {least} to {most}, outputs only from {low} to {high}.")
    return Diagnosis(
        "unreachable_targets",
        tr("Some targets lie where a {name} output can never reach.").format(name=activation),
        evidence.format(
            least=rounded(targets.min()),
            most=rounded(targets.max()),
            low=rounded(low),
            high=rounded(high).replace("inf", "∞"),
        ),
        cure,
    )


@lru_cache(1)
def _contradictions(sample: Sample, is_softmax: bool) -> tuple[float, list[int]]:
    """The least E that equal inputs leave, and the rows of the group that leaves most."""
    inputs = np.ascontiguousarray(sample.inputs + 0.0)  # −0 becomes 0
    _, groups = np.unique(inputs.view(f"V{inputs[0].nbytes}").ravel(), return_inverse=True)
    targets = sample.targets
    sums = np.column_stack([np.bincount(groups, column) for column in targets.T])
    best = (sums / np.bincount(groups)[:, None])[groups]  # the mean, for either kind of error
    left = -targets * np.log(best.clip(1e-300)) if is_softmax else np.square(targets - best) / 2
    left[np.isclose(targets, best, 1e-12, 0)] = 0
    errors = np.bincount(groups, left.sum(axis=1))
    return float(errors.sum()), sorted(sample.rows[groups == errors.argmax()].tolist())


def contradictory_samples(case: Case) -> Diagnosis | None:
    if not case.aims_at_em:
        return None
    settings = case.settings
    floor, rows = _contradictions(case.sample, settings.output_activation == "softmax")
    if floor <= case.em:
        return None
    em = float(rounded(in_measure(1.1 * floor + case.em, settings.measure, case.run.terms()), 2))
    cure = Cure(tr("Set Em = {em}").format(em=rounded(em)), {"em": em})
    message = tr(
        "Rows {rows} contradict each other, with the same inputs but different targets, "
        "so E cannot fall below {floor}."
    )
    evidence = tr("Em is {em}, and all such rows together leave E ≥ {floor}.")
    return Diagnosis(
        "contradictory_samples",
        message.format(rows=listed([str(row + 1) for row in rows]), floor=case.shown(floor)),
        evidence.format(em=rounded(settings.em), floor=case.shown(floor)),
        cure if case.sample.is_whole else None,  # or else the true floor is not known
    )


def unscaled_inputs(case: Case) -> Diagnosis | None:
    inputs = case.sample.inputs[:500]
    sizes = np.median(np.abs(inputs), axis=0)
    is_tiny = 0 < np.abs(inputs).max() < 0.01
    if not (is_tiny or sizes.max() > 10) or case.unlearned < 0.1:
        return None
    worst = int(sizes.argmax())
    name = [name for code in case.run.encoding.inputs for name in code.neuron_names][worst]
    scale = "auto" if case.settings.scale == "none" else "standard"
    return Diagnosis(
        "unscaled_inputs",
        tr("The inputs are far from 1 in size, which probably keeps the network from learning."),
        tr("“{name}” reaches the network as {least} to {most}.").format(
            name=shortened(name),
            least=rounded(inputs[:, worst].min()),
            most=rounded(inputs[:, worst].max()),
        ),
        Cure(tr("Scale the values"), {"scale": scale}, True),
    )
