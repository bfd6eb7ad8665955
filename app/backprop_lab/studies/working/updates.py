"""The steps that move the weights, and those that each rule takes on the way."""

from typing import NamedTuple

import numpy as np

from ...engine import checkpoint as rules
from ...engine.network import count_parameters
from ...engine.tracing import Turn
from ...formulas import as_text
from ...notation import notation
from ...text import tr
from ..spots import OFFSET, Spot
from .passes import PassSteps
from .step import Step, Style

# The steps that a rule takes before any weight moves: for each layer, and for each weight.
FOR_LAYERS = {"adaptive": ("numerator", "denominator", "adaptive_step")}
FOR_WEIGHTS = {"rprop": ("size",), "adam": ("mean", "mean_square")}


def rprop_size(turning: float, style: Style, delta: str = "Δ") -> tuple[str, str]:
    """The new Δ and why, where the gradient has kept its sign (1), changed it (−1), or neither."""
    if turning > 0:
        formula = f"min({style.number(rules.GROWTH)}·{delta}, {style.number(rules.MOST_DELTA)})"
        return formula, tr("The gradient has kept its sign, so Δ grows.")
    if turning < 0:
        formula = f"max({style.number(rules.SHRINKAGE)}·{delta}, {style.number(rules.LEAST_DELTA)})"
        return formula, tr(
            "The gradient has changed its sign, so Δ shrinks and the last move is undone."
        )
    return delta, tr("Δ stays: this is the first move, the last was undone, or a gradient is 0.")


def adam_symbols() -> str:
    text = tr("The power t counts the updates; β₁ = {}, β₂ = {} and ε = {}.")
    return text.format(
        rules.BETA1, rules.BETA2, as_text(Style().precise(rules.EPSILON)).strip("()")
    )


class _Gradient(NamedTuple):
    """With its decay, and fit to stand in a product."""

    general: str
    numbers: str
    value: float


class UpdateSteps:
    """`layer` counts from 1."""

    def __init__(self, turn: Turn, style: Style, passes: PassSteps) -> None:
        self._turn, self._plan, self._style, self._passes = turn, turn.plan, style, passes
        self._sizes = turn.network.sizes

    def _remembered(self, spot: Spot, row: int) -> list[float]:
        """One of a parameter's numbers before and after the update. The first row has a sign."""
        place = row * count_parameters(self._sizes) + spot.place(self._sizes)
        sign = 1.0 if row else spot.sign
        return [0.0 if each is None else each[place] * sign for each in self._turn.moves]

    def _last_note(self) -> float:
        assert self._turn.moves[1] is not None
        return float(self._turn.moves[1][-1])

    def _gradient(self, spot: Spot) -> _Gradient:
        turn, plan, style = self._turn, self._plan, self._style
        total = turn.totals[1][spot.place(self._sizes)] * spot.sign
        general = rf"\frac{{∂E}}{{∂{spot.general}}}"
        if not plan.decay or spot.source == OFFSET:
            return _Gradient(general, style.factor(total), total)
        w, sign = spot.value(turn.network), "sign " * plan.l1
        share = rf"\frac{{{turn.group}}}{{{turn.count}}}·{style.factor(plan.decay)}"
        return _Gradient(
            rf"({general} + \frac{{n}}{{N}}·λ·{sign}{spot.general})",
            f"({style.number(total)} + {share}·{sign}{style.factor(w)})",
            total + turn.group / turn.count * plan.decay * (np.sign(w) if plan.l1 else w),
        )

    def update(self, spot: Spot) -> Step:
        turn, plan, style, name = self._turn, self._plan, self._style, spot.general
        assert turn.updated
        old, new = spot.value(turn.network), spot.value(turn.updated)
        slips = {}
        if plan.rule == "rprop":
            general, numbers = self._rprop_move(spot)
        elif plan.rule == "adam":
            general, numbers = self._adam_move(spot)
        elif plan.rule == "lm":
            general, numbers = f"+ Δ{name}", f"+ {style.factor(new - old)}"
        else:
            step = self._alpha(spot.layer) if plan.rule == "adaptive" else plan.step
            g = self._gradient(spot)
            general, numbers = (
                f"− {notation.step}·{g.general}",
                f"− {style.factor(step)}·{g.numbers}",
            )
            if plan.momentum:
                general += f" + μ·Δ{name}(t − 1)"
                numbers += f" + {style.product(plan.momentum, self._remembered(spot, 0)[0])}"
            earlier, total = (each[spot.place(self._sizes)] * spot.sign for each in turn.totals)
            wrong = self._passes.wrong_gradients(spot)
            slips = {slip: new + step * (total - earlier - own) for slip, own in wrong.items()}
        title = tr("Update a threshold") if spot.source == OFFSET else tr("Update a weight")
        formula, numbers = f"{name} ← {name} {general}", f"{style.number(old)} {numbers}"
        note = adam_symbols() if plan.rule == "adam" and spot.source != OFFSET else ""
        return Step(title, formula, numbers, spot.typeset, new, (spot,), slips, note)

    # Golovko's adaptive step.

    def _fraction(self, layer: int) -> tuple[float, float]:
        found = self._turn.sample_pass
        errors, deltas, below = (k[layer - 1] for k in (found.errors, found.deltas, found.outputs))
        squares = float((1 + below @ below) * (deltas @ deltas))
        return float(errors @ deltas), self._slope_at_zero(layer) * squares

    def _slope_at_zero(self, layer: int) -> float:
        own = self._turn.network.layers[layer - 1]
        return {"sigmoid": own.steepness / 4, "bipolar": own.steepness / 2}.get(own.activation, 1)

    def _alpha(self, layer: int) -> float:
        above, below = self._fraction(layer)
        return min(self._plan.max_step, above / below) if below > 0 else 0.0

    def _squared_errors(self, layer: int, power: str) -> tuple[str, str]:
        """Σγ²·F′, with F′ to a power."""
        style, errors = self._style, self._turn.sample_pass.errors[layer - 1]
        # A notation whose error includes F′ has no letter for the error without it.
        error = r"(\frac{∂E}{∂y_{j}})" if notation.with_slope else f"{notation.error}_{{j}}"

        def term(j: int) -> str:
            slope = self._passes.slope_of(layer, j)
            return f"{style.precise(errors[j])}^{{2}}·{style.precise(slope)}{power}"

        return f"Σ_{{j}} {error}^{{2}}·F′(S_{{j}}){power}", style.folded(len(errors), term)

    def _of_layer(
        self, title: str, letter: str, lines: tuple[str, str], layer: int, value: float
    ) -> Step:
        lit = tuple(Spot(layer, j) for j in range(min(self._sizes[layer], 64)))
        return Step(
            title, f"{letter} = {lines[0]}", lines[1], f"{letter}^{{({layer})}}", value, lit
        )

    def numerator(self, spot: Spot) -> Step:
        lines, value = self._squared_errors(spot.layer, ""), self._fraction(spot.layer)[0]
        return self._of_layer(tr("Adaptive step: numerator"), "A", lines, spot.layer, value)

    def denominator(self, spot: Spot) -> Step:
        style, layer = self._style, spot.layer
        below = self._turn.sample_pass.outputs[layer - 1]
        general, numbers = self._squared_errors(layer, "^{2}")
        squares = style.folded(len(below), lambda i: f"{style.factor(below[i])}^{{2}}")
        lines = (
            f"F′(0)·(1 + Σ_{{i}} {'y' if layer > 1 else 'x'}_{{i}}^{{2}})·{general}",
            f"{style.factor(self._slope_at_zero(layer))}·(1 + {squares})·({numbers})",
        )
        value = self._fraction(layer)[1]
        return self._of_layer(tr("Adaptive step: denominator"), "B", lines, layer, value)

    def adaptive_step(self, spot: Spot) -> Step:
        style, (above, below) = self._style, self._fraction(spot.layer)
        parts = (style.precise(each).strip("()") for each in (above, below))
        fraction = r"\frac{{{}}}{{{}}}".format(*parts)
        lines = (
            rf"min({notation.step}^{{max}}, \frac{{A}}{{B}})",
            f"min({style.number(self._plan.max_step)}, {fraction})",
        )
        if not below > 0:
            lines = "0  (B = 0)", "0"
        value = self._alpha(spot.layer)
        return self._of_layer(tr("Adaptive step"), notation.step, lines, spot.layer, value)

    # Rprop.

    def _turning(self, spot: Spot) -> float:
        """1 where the gradient has kept its sign, −1 where it has changed it, and otherwise 0."""
        return float(np.sign(self._remembered(spot, 0)[0]) * np.sign(self._gradient(spot).value))

    def size(self, spot: Spot) -> Step:
        style, (old, new), turning = self._style, self._remembered(spot, 1), self._turning(spot)
        old = old or min(max(self._plan.step, rules.LEAST_DELTA), rules.MOST_DELTA)
        general, note = rprop_size(turning, style)
        numbers, _ = rprop_size(turning, style, style.factor(old))
        symbol = f"Δ({spot.typeset})"
        return Step(
            tr("Size of the move"), f"Δ ← {general}", numbers, symbol, new, (spot,), note=note
        )

    def _rprop_move(self, spot: Spot) -> tuple[str, str]:
        style, g, (old, new) = self._style, self._gradient(spot), self._remembered(spot, 1)
        if self._turning(spot) < 0:
            last = -np.sign(self._remembered(spot, 0)[0]) * old
            return f"− Δ{spot.general}(t − 1)", f"− {style.factor(last)}"
        return f"− Δ·sign {g.general}", f"− {style.factor(new)}·sign {style.factor(g.value)}"

    # Adam.

    def _average(self, title: str, spot: Spot, row: int) -> Step:
        style, g, (old, new) = self._style, self._gradient(spot), self._remembered(spot, row)
        letter, beta, power = (("m", rules.BETA1, ""), ("v", rules.BETA2, "^{2}"))[row]
        name, squared = f"β_{{{row + 1}}}", g.general
        if power and not squared.startswith("("):
            squared = f"({squared})"
        return Step(
            title,
            f"{letter} ← {name}·{letter} + (1 − {name})·{squared}{power}",
            f"{beta}·{style.precise(old)} + (1 − {beta})·{g.numbers}{power}",
            f"{letter}({spot.typeset})",
            new,
            (spot,),
        )

    def mean(self, spot: Spot) -> Step:
        return self._average(tr("Mean of the gradient"), spot, 0)

    def mean_square(self, spot: Spot) -> Step:
        return self._average(tr("Mean of the squared gradient"), spot, 1)

    def _adam_move(self, spot: Spot) -> tuple[str, str]:
        style, t = self._style, int(self._last_note())
        m, v = (style.precise(self._remembered(spot, row)[1]) for row in (0, 1))
        template = r"− {0}·\frac{{{1}/(1 − {2}^{{{5}}})}}{{\sqrt{{{3}/(1 − {4}^{{{5}}})}} + {6}}}"
        step, epsilon = style.factor(self._plan.step), style.precise(rules.EPSILON)
        return (
            template.format(notation.step, "m", "β_{1}", "v", "β_{2}", "t", "ε"),
            template.format(step, m, rules.BETA1, v, rules.BETA2, t, epsilon),
        )

    # Levenberg–Marquardt.

    def system(self, _: Spot) -> Step:
        plan, damping = self._plan, self._last_note()
        left, right = "J^{T}·J + μ·I", r"\frac{∂E}{∂w}"
        if plan.decay:
            left += "" if plan.l1 else " + λ·I"
            right = f"({right} + λ·{'sign ' * plan.l1}w)"
        note = (
            tr("No damping μ gives a move that lowers the error, so the weights stay.")
            if damping > rules.MOST_DAMPING
            else tr(
                "J holds ∂y/∂w for every sample and output. The damping μ starts from a tenth of "
                "the last one, and grows tenfold until the move lowers the error."
            )
        )
        formula, numbers = f"({left})·Δw = −{right}", f"μ = {self._style.number(damping)}"
        return Step(tr("Solve for all the moves"), formula, numbers, note=note)
