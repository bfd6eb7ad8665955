"""The steps of one sample's pass: forward, the errors, and the gradient."""

from ...engine.tracing import Turn
from ...notation import notation, typeset
from ...text import later, tr
from ..spots import OFFSET, Spot
from .step import Step, Style

SIGN = later("The threshold has the wrong sign: T is subtracted from the sum.")
REVERSED = later("The sign is reversed: the error is y − t, and an update subtracts the gradient.")
NO_SLOPE = later("The derivative F′ is left out.")
UPDATED = later("A weight is used after its update. All errors are found before any weight moves.")

# F(S) and F′, with S, y and the steepness c to be filled in.
_FUNCTIONS = {
    "sigmoid": (r"\frac{1}{1 + e^{−<c><S>}}", "<c><y>·(1 − <y>)"),
    "bipolar": (r"\frac{2}{1 + e^{−<c><S>}} − 1", r"<c>\frac{1 − <y>^{2}}{2}"),
    "tanh": ("tanh <S>", "1 − <y>^{2}"),
    "relu": ("max(0, <S>)", "sign <y>"),
    "linear": ("<S>", "1"),
}


def _filled(template: str, total: str, output: str, steepness: str) -> str:
    return template.replace("<S>", total).replace("<y>", output).replace("<c>", steepness)


def _signal(layer: int) -> str:
    return "y_{i}" if layer > 1 else "x_{i}"


class PassSteps:
    """`layer` counts from 1, and j is a neuron in it."""

    def __init__(self, turn: Turn, style: Style) -> None:
        self._turn, self._pass, self._style = turn, turn.sample_pass, style
        self._layers = turn.network.layers

    def is_softmax(self, layer: int) -> bool:
        return self._layers[layer - 1].activation == "softmax"

    def about_errors(self, layer: int) -> tuple[str, ...]:
        """The steps that each neuron takes on the way back, by the notation."""
        if self.is_softmax(layer):
            return ("softmax_error",)
        if notation.with_slope:
            return "slope", "error"
        return ("error", "slope", "delta") if notation.error == "γ" else ("error", "slope")

    def _incoming(self, layer: int, j: int) -> tuple[Spot, ...]:
        sources = [*range(min(len(self._pass.outputs[layer - 1]), 64)), OFFSET]
        return (Spot(layer, j), *(Spot(layer, j, i) for i in sources))

    def sum(self, layer: int, j: int) -> Step:
        style, below, own = self._style, self._pass.outputs[layer - 1], self._layers[layer - 1]
        terms = style.folded(len(below), lambda i: style.product(own.weights[i, j], below[i]))
        sign, value = "−" if notation.offset == "T" else "+", self._pass.sums[layer - 1][j]
        return Step(
            tr("Weighted sum"),
            f"S_{{j}} = Σ_{{i}} w_{{ij}}·{_signal(layer)} {sign} {notation.offset}_{{j}}",
            f"{terms} {sign} {style.factor(notation.signed(own.biases[j]))}",
            typeset("S", layer, j),
            value,
            self._incoming(layer, j),
            {SIGN: value - 2 * own.biases[j]},
        )

    def _function(self, layer: int, j: int, which: int) -> tuple[str, str]:
        own, style = self._layers[layer - 1], self._style
        if self.is_softmax(layer):
            sums = self._pass.sums[layer - 1]
            powers = style.folded(len(sums), lambda k: f"e^{{{style.number(sums[k])}}}")
            numbers = rf"\frac{{e^{{{style.number(sums[j])}}}}}{{{powers}}}"
            return r"\frac{e^{S_{j}}}{Σ_{k} e^{S_{k}}}", numbers
        template, is_steep = _FUNCTIONS[own.activation][which], own.steepness != 1
        total, output = self._pass.sums[layer - 1][j], self._pass.outputs[layer][j]
        c = style.number(own.steepness) + "·"
        general = _filled(template, "S_{j}", "y_{j}", "c·" * is_steep)
        return general, _filled(template, style.factor(total), style.factor(output), c * is_steep)

    def output(self, layer: int, j: int) -> Step:
        general, numbers = self._function(layer, j, 0)
        return Step(
            tr("Output"),
            f"y_{{j}} = F(S_{{j}}) = {general}",
            numbers,
            typeset("y", layer, j),
            self._pass.outputs[layer][j],
            (Spot(layer, j),),
        )

    def sample_error(self, _: int, __: int) -> Step:
        y, t, style = self._pass.outputs[-1], self._pass.targets, self._style
        if self.is_softmax(len(self._layers)):
            terms = style.folded(len(y), lambda j: f"{style.factor(t[j])}·ln {style.precise(y[j])}")
            formula, numbers = "e = −Σ_{j} t_{j}·ln y_{j}", f"−({terms})"
        else:
            terms = style.folded(
                len(y), lambda j: f"({style.number(y[j])} − {style.factor(t[j])})^{{2}}"
            )
            formula = r"e = \frac{1}{2} Σ_{j} (y_{j} − t_{j})^{2}"
            numbers = r"\frac{1}{2}·" + (f"({terms})" if len(y) > 1 else terms)
        return Step(
            tr("This sample's error"),
            formula,
            numbers,
            "e",
            self._pass.error,
            tuple(Spot(len(self._layers), j) for j in range(len(y))),
        )

    def slope_of(self, layer: int, j: int) -> float:
        """The engine keeps only its product with γ."""
        y, own = float(self._pass.outputs[layer][j]), self._layers[layer - 1]
        c = own.steepness
        slopes = {"sigmoid": c * y * (1 - y), "bipolar": c * (1 - y * y) / 2, "tanh": 1 - y * y}
        return slopes.get(own.activation, float(own.activation in ("linear", "softmax") or y > 0))

    def slope(self, layer: int, j: int) -> Step:
        general, numbers = self._function(layer, j, 1)
        symbol, lit = f"F′({typeset('S', layer, j)})", (Spot(layer, j),)
        return Step(
            tr("Derivative"),
            f"F′(S_{{j}}) = {general}",
            numbers,
            symbol,
            self.slope_of(layer, j),
            lit,
        )

    def _delta(self, layer: int, j: int, index: str) -> tuple[str, str]:
        """γ·F′ in general and in numbers, as the notation has it."""
        if notation.with_slope or notation.error == "γ" or self.is_softmax(layer):
            letter = notation.error if notation.with_slope else "δ"
            return f"{letter}_{{{index}}}", self._style.factor(self._pass.deltas[layer - 1][j])
        numbers = self._style.product(self._pass.errors[layer - 1][j], self.slope_of(layer, j))
        return f"δ_{{{index}}}·F′(S_{{{index}}})", numbers

    def _wrong_errors(self, layer: int, j: int) -> dict[str, float]:
        """The γ that each slip leads to."""
        slips = {REVERSED: -self._pass.errors[layer - 1][j]}
        if layer < len(self._layers):
            weights, deltas = self._layers[layer].weights[j], self._pass.deltas[layer]
            moved = weights - self._turn.plan.step * deltas * self._pass.outputs[layer][j]
            slips |= {NO_SLOPE: self._pass.errors[layer] @ weights, UPDATED: deltas @ moved}
        return slips

    def wrong_deltas(self, layer: int, j: int) -> list[tuple[str, float]]:
        slope, errors = self.slope_of(layer, j), self._wrong_errors(layer, j)
        own = NO_SLOPE, self._pass.errors[layer - 1][j]
        return [own, *((slip, error * slope) for slip, error in errors.items() if slip != NO_SLOPE)]

    def error(self, layer: int, j: int) -> Step:
        style, outputs = self._style, self._pass.outputs
        lit: tuple[Spot, ...] = (Spot(layer, j),)
        if layer == len(self._layers):
            title, general = tr("Output error"), "y_{j} − t_{j}"
            numbers = f"{style.number(outputs[layer][j])} − {style.factor(self._pass.targets[j])}"
        else:
            weights, title = self._layers[layer].weights[j], tr("Hidden error")
            general = f"Σ_{{k}} {self._delta(layer + 1, 0, 'k')[0]}·w_{{jk}}"
            numbers = style.folded(
                len(weights),
                lambda k: f"{self._delta(layer + 1, k, '')[1]}·{style.factor(weights[k])}",
            )
            lit += tuple(Spot(layer + 1, k, j) for k in range(min(len(weights), 64)))
        value, slips = self._pass.errors[layer - 1][j], self._wrong_errors(layer, j)
        if notation.with_slope:
            general = f"({general})·F′(S_{{j}})"
            numbers = f"({numbers})·{style.factor(self.slope_of(layer, j))}"
            value, slips = self._pass.deltas[layer - 1][j], dict(self.wrong_deltas(layer, j))
        letter = notation.error
        return Step(
            title,
            f"{letter}_{{j}} = {general}",
            numbers,
            typeset(letter, layer, j),
            value,
            lit,
            slips,
        )

    def softmax_error(self, layer: int, j: int) -> Step:
        style, letter = self._style, notation.error if notation.with_slope else "δ"
        y, t = self._pass.outputs[layer][j], self._pass.targets[j]
        return Step(
            tr("Output error"),
            f"{letter}_{{j}} = y_{{j}} − t_{{j}}",
            f"{style.number(y)} − {style.factor(t)}",
            typeset(letter, layer, j),
            self._pass.deltas[layer - 1][j],
            (Spot(layer, j),),
            {REVERSED: t - y},
            tr("Under softmax with the cross-entropy, the derivative F′ cancels out."),
        )

    def delta(self, layer: int, j: int) -> Step:
        return Step(
            tr("Error times derivative"),
            "δ_{j} = γ_{j}·F′(S_{j})",
            self._style.product(self._pass.errors[layer - 1][j], self.slope_of(layer, j)),
            typeset("δ", layer, j),
            self._pass.deltas[layer - 1][j],
            (Spot(layer, j),),
            dict(self.wrong_deltas(layer, j)),
        )

    def wrong_gradients(self, spot: Spot) -> dict[str, float]:
        """This sample's share, as shown, after each slip."""
        is_offset = spot.source == OFFSET
        signal = (
            spot.sign if is_offset else self._pass.outputs[spot.layer - 1].item(spot.source or 0)
        )
        slips = {slip: delta * signal for slip, delta in self.wrong_deltas(spot.layer, spot.neuron)}
        return ({SIGN: slips[REVERSED]} if is_offset else {}) | slips

    def gradient(self, spot: Spot) -> Step:
        turn, style, place = self._turn, self._style, spot.place(self._turn.network.sizes)
        general, numbers = self._delta(spot.layer, spot.neuron, "j")
        if spot.source == OFFSET:
            title, minus = tr("Gradient of a threshold"), "−" * (spot.sign < 0)
            general, numbers = minus + general, minus + numbers
        else:
            title, general = (
                tr("Gradient of a weight"),
                f"{general}·{_signal(spot.layer)}",
            )
            numbers += "·" + style.factor(self._pass.outputs[spot.layer - 1][spot.source or 0])
        before, after = (total[place] * spot.sign for total in turn.totals)
        name, note = rf"\frac{{∂E}}{{∂{spot.general}}}", ""
        formula = f"{name} = {general}"
        if turn.is_grouped:
            formula = f"{name} ← {name} + {general}".replace("+ −", "− ")
            numbers = f"{style.number(before)} + {numbers}".replace("+ −", "− ")
            note = tr(
                "This sample's gradient joins the total, which now holds {n} sample(s).",
                "",
                turn.group,
            )
        slips = {slip: before + wrong for slip, wrong in self.wrong_gradients(spot).items()}
        lit = spot, Spot(spot.layer, spot.neuron)
        return Step(
            title, formula, numbers, rf"\frac{{∂E}}{{∂{spot.typeset}}}", after, lit, slips, note
        )
