"""The step that moves one weight or threshold."""

from collections.abc import Mapping

from ...engine.tracing import Turn
from ...notation import notation
from ...text import tr
from ..spots import OFFSET, Spot
from .step import Step, Style


def update_step(turn: Turn, spot: Spot, style: Style, wrong: Mapping[str, float]) -> Step:
    """`wrong` is this sample's gradient after each likely slip."""
    assert turn.updated
    plan, place, name = turn.plan, spot.place(turn.network.sizes), spot.general
    old, new = spot.value(turn.network), spot.value(turn.updated)
    earlier, total = (each[place] * spot.sign for each in turn.totals)
    formula = rf"{name} ← {name} − {notation.step}·\frac{{∂E}}{{∂{name}}}"
    numbers = f"{style.number(old)} − {style.product(plan.step, total)}"
    if plan.momentum and (moves := turn.moves[0]) is not None:
        formula += f" + μ·Δ{name}(t − 1)"
        numbers += f" + {style.product(plan.momentum, moves[place] * spot.sign)}"
    slips = {slip: new + plan.step * (total - earlier - own) for slip, own in wrong.items()}
    title = tr("Update a threshold") if spot.source == OFFSET else tr("Update a weight")
    return Step(title, formula, numbers, spot.typeset, new, (spot,), slips)
