"""The formulas that a run was trained by, as a table for its report."""

from collections.abc import Iterator

from ...lab.run import Run
from ...lab.walk import Walk
from ...studies.spots import OFFSET
from ...studies.working import Place, Working
from ...studies.working.step import Phase, Style
from ...studies.working.updates import adam_symbols, rprop_size
from ...text import tr
from .content import Math, Table


def _is_listed(place: Place, rule: str) -> bool:
    if place.phase is Phase.UPDATE:  # Rprop's formula turns on the numbers, so it is listed apart
        return rule != "rprop" and not (place.stage and place.kind == OFFSET)
    return place.phase not in (Phase.SAMPLE, Phase.COMPARE)


def _rprop() -> Iterator[tuple[str, Math]]:
    for turning in 1, -1:
        formula, why = rprop_size(turning, Style())
        yield why.removesuffix("."), Math(f"Δ ← {formula}")
    yield tr("Update a weight"), Math(r"w_{ij} ← w_{ij} − Δ·sign \frac{∂E}{∂w_{ij}}")


def formulas_of(run: Run) -> Table:
    """Those of the last sample of an epoch, whose turn has every kind of step."""
    walk, rule = Walk(run), run.settings.rule
    working, index = Working(walk.situation(walk.count - 1), Style()), 0
    found: dict[str, dict[str, set[int]]] = {}  # by title, the layers that each formula serves
    while index < len(working):
        end = working.span(index, "neuron")[1]
        for at in sorted({*range(index, min(index + 3, end)), end - 1}):
            if _is_listed(place := working.place(at), rule):
                step = working.step(at)
                found.setdefault(step.title, {}).setdefault(step.formula, set()).add(place.layer)
        index = working.span(index, "layer")[1]
    rows = []
    for title, formulas in found.items():
        for formula, layers in formulas.items():
            where = tr("layer {layer}").format(layer=", ".join(map(str, sorted(layers))))
            rows.append((f"{title}, {where}" if len(formulas) > 1 else title, Math(formula)))
    if rule == "rprop":
        rows[-1:-1] = _rprop()
    key = [tr("Neuron j takes its inputs from neurons i and feeds neurons k; tⱼ is its target.")]
    key += [tr("(t − 1) marks the move before this one.")] * bool(run.plan().momentum)
    key += [adam_symbols()] * (rule == "adam")
    key += [tr("Each weight and each threshold has a Δ of its own.")] * (rule == "rprop")
    return Table(tr("The formulas used"), (), rows, " ".join(key))
