"""One sample's turn as a row of steps. Each is made only when asked for: there may be millions."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from ...engine.network import Array, Network
from ...engine.tracing import Turn
from ...formulas import as_text
from ...samples.encoding import Encoding
from ...samples.table import Part, SampleSet
from ...settings import Settings
from ...text import counted, shortened, tr
from ..measures import in_measure
from ..model import Model
from ..results import results
from ..spots import OFFSET, Spot
from .passes import PassSteps
from .step import Phase, Step, Style
from .updates import FOR_LAYERS, FOR_WEIGHTS, UpdateSteps

_MEASURES = {
    "sum": "E = Σ_{p} e_{p}",
    "mse": r"E = \frac{2}{N·m} Σ_{p} e_{p}",
    "rms": r"E = \sqrt{\frac{2}{N·m} Σ_{p} e_{p}}",
}


@dataclass(frozen=True, eq=False)
class Situation:
    turn: Turn
    samples: SampleSet
    row: int  # the sample's, in the set
    encoding: Encoding
    settings: Settings
    errors: Array | None  # each training sample's e, once the epoch is closed

    @classmethod
    def of(
        cls, turn: Turn, samples: SampleSet, row: int, encoding: Encoding, settings: Settings
    ) -> "Situation":
        errors = None
        if turn.closed and turn.updated:
            found = results(Model(turn.updated, encoding), samples)
            errors = found.errors[found.parts == Part.TRAINING]
        return cls(turn, samples, row, encoding, settings, errors)


@dataclass(frozen=True)
class Place:
    phase: Phase
    layer: int
    neuron: int
    kind: str | int  # the name of a neuron's step, or the source of a weight
    stage: str = ""  # the name of a step that the rule takes before the weights move

    @property
    def spot(self) -> Spot:
        return Spot(self.layer, self.neuron, self.kind if isinstance(self.kind, int) else None)


@dataclass(frozen=True)
class _Block:
    phase: Phase
    layer: int
    neurons: int
    kinds: tuple[str | int, ...]
    stage: str = ""


class Working:
    def __init__(self, situation: Situation, style: Style) -> None:
        self.situation, self.style = situation, style
        self.turn = turn = situation.turn
        self._pass, sizes = PassSteps(turn, style), turn.network.sizes
        self._updates = UpdateSteps(turn, style, self._pass)
        layers, top = range(1, len(sizes)), len(sizes) - 1
        offset = () if turn.plan.frozen_biases else (OFFSET,)
        blocks = [_Block(Phase.SAMPLE, 0, 1, ("sample",))]
        for k in layers:  # softmax needs every sum before any output
            kinds = [("sum",), ("output",)] if self._pass.is_softmax(k) else [("sum", "output")]
            blocks += [_Block(Phase.FORWARD, k, sizes[k], each) for each in kinds]
        blocks.append(_Block(Phase.OUTPUT, 0, 1, ("sample_error",)))
        for k in reversed(layers):
            phase = Phase.OUTPUT if k == top else Phase.HIDDEN
            blocks.append(_Block(phase, k, sizes[k], self._pass.about_errors(k)))

        def for_weights(phase: Phase, stage: str = "") -> Iterator[_Block]:
            for k in reversed(layers):
                yield _Block(phase, k, sizes[k], (*range(sizes[k - 1]), *offset), stage)

        blocks += for_weights(Phase.GRADIENT)
        if turn.updated:
            rule = turn.plan.rule
            if rule == "lm":
                blocks.append(_Block(Phase.UPDATE, 0, 1, ("rule",), "system"))
            for k in reversed(layers):
                blocks += [
                    _Block(Phase.UPDATE, k, 1, ("rule",), s) for s in FOR_LAYERS.get(rule, ())
                ]
            for stage in (*FOR_WEIGHTS.get(rule, ()), ""):
                blocks += for_weights(Phase.UPDATE, stage)
        if situation.errors is not None:
            blocks += [
                _Block(Phase.ERROR, 0, 1, ("total",)),
                _Block(Phase.COMPARE, 0, 1, ("compare",)),
            ]
        self._blocks = blocks
        self._starts = [0, *accumulate(block.neurons * len(block.kinds) for block in blocks)]

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Step]:
        return map(self.step, range(len(self)))

    def place(self, index: int) -> Place:
        number = bisect_right(self._starts, index) - 1
        block = self._blocks[number]
        neuron, kind = divmod(index - self._starts[number], len(block.kinds))
        return Place(block.phase, block.layer, neuron, block.kinds[kind], block.stage)

    def span(self, index: int, stride: str) -> tuple[int, int]:
        """The first step of the neuron, layer or phase that this one is in, and the one after."""
        number = bisect_right(self._starts, index) - 1
        block, start = self._blocks[number], self._starts[number]
        if stride == "neuron":
            first = index - (index - start) % len(block.kinds)
            return first, first + len(block.kinds)
        own = [k for k, each in enumerate(self._blocks) if each.phase is block.phase]
        spans = {"layer": (number, number), "phase": (own[0], own[-1])}
        if stride in spans:
            return self._starts[spans[stride][0]], self._starts[spans[stride][1] + 1]
        return index, index + 1

    def first_of(self, phase: Phase) -> int | None:
        starts = (
            s for s, block in zip(self._starts, self._blocks, strict=False) if block.phase is phase
        )
        return next(starts, None)

    def index_of(self, spot: Spot, after: int) -> int:
        """The next step about a neuron or a weight, going round."""
        found = [
            start
            + spot.neuron * len(block.kinds)
            + (0 if spot.source is None else block.kinds.index(spot.source))
            for start, block in zip(self._starts, self._blocks, strict=False)
            if block.layer == spot.layer > 0
            and (
                block.phase < Phase.GRADIENT if spot.source is None else spot.source in block.kinds
            )
        ]
        return next((index for index in found if index > after), found[0] if found else 0)

    def step(self, index: int) -> Step:
        place = self.place(index)
        with np.errstate(all="ignore"):
            if place.phase is Phase.GRADIENT:
                return self._pass.gradient(place.spot)
            if place.phase is Phase.UPDATE:
                step: Step = getattr(self._updates, place.stage or "update")(place.spot)
                return self._checked(step) if self._ends_update(index) else step
            own = {"sample": self._sample, "total": self._total, "compare": self._compare}.get(
                str(place.kind)
            )
            return own() if own else getattr(self._pass, str(place.kind))(place.layer, place.neuron)

    def _ends_update(self, index: int) -> bool:
        return index + 1 == len(self) or self.place(index + 1).phase is not Phase.UPDATE

    def _checked(self, step: Step) -> Step:
        """With what the update has achieved, where it was made for this sample alone."""
        if self.turn.is_grouped:
            return step
        check = tr("Check: with the new weights, this sample's error goes from {} to {}.")
        errors = self.turn.sample_pass.error, self.turn.error_after
        note = check.format(*(as_text(self.style.number(error)) for error in errors))
        return replace(step, note=f"{step.note} {note}".strip())

    def network_at(self, index: int) -> Network:
        """With the updates up to this step made."""
        place, before, after = self.place(index), self.turn.network, self.turn.updated
        if not after or place.phase != Phase.UPDATE or place.stage:
            return after if after and place.phase > Phase.UPDATE else before
        mixed = before.with_parameters(before.parameters())
        old, new, j = mixed.layers[place.layer - 1], after.layers[place.layer - 1], place.neuron
        done = len(old.weights) if place.kind == OFFSET else int(place.kind) + 1
        old.weights[:, :j], old.weights[:done, j] = new.weights[:, :j], new.weights[:done, j]
        old.biases[: j + (place.kind == OFFSET)] = new.biases[: j + (place.kind == OFFSET)]
        return Network(mixed.layers[: place.layer] + after.layers[place.layer :])

    def signals_at(self, index: int) -> list[Array]:
        """Each layer's outputs, with NaN for those that are not worked out by this step."""
        place, signals = (
            self.place(max(index, 0)),
            [each.copy() for each in self.turn.sample_pass.outputs],
        )
        if place.phase <= Phase.FORWARD:
            for layer in signals[place.layer + 1 :]:
                layer[:] = np.nan
            if place.layer:
                waits = place.kind == "sum" and self._pass.is_softmax(place.layer)
                known = 0 if waits else place.neuron + (place.kind == "output")
                signals[place.layer][known:] = np.nan
        return signals

    def _vector(self, letter: str, values: Array) -> str:
        listed = self.style.folded(len(values), lambda i: self.style.number(values[i]), ", ")
        return f"{letter} = ({listed})" if len(values) > 1 else f"{letter} = {listed}"

    def _sample(self) -> Step:
        situation, turn = self.situation, self.turn
        samples, inputs, targets = (
            situation.samples,
            turn.sample_pass.outputs[0],
            turn.sample_pass.targets,
        )
        scaled: list[str] = []
        for columns, values in (samples.inputs, inputs), (samples.targets, targets):
            typed = [column.values[situation.row] for column in columns]
            if any(column.labels for column in columns) or not np.array_equal(typed, values):
                texts = (
                    shortened(c.shown(v), 20) or "?"
                    for c, v in zip(columns[:6], typed, strict=False)
                )
                scaled += map("{} = {}".format, (shortened(c.name, 20) for c in columns), texts)
        title = tr("Sample {number}").format(number=counted(situation.row + 1))
        note = tr("Before scaling: {values}").format(values=", ".join(scaled)) if scaled else ""
        lit = tuple(Spot(0, i) for i in range(min(len(inputs), 64)))
        return Step(
            title, self._vector("x", inputs), self._vector("t", targets), lit=lit, note=note
        )

    def _error(self) -> float:
        assert self.turn.closed
        terms = self.turn.count * self.turn.network.sizes[-1]
        return float(in_measure(self.turn.closed.error, self.situation.settings.measure, terms))

    def _total(self) -> Step:
        errors, measure, style = self.situation.errors, self.situation.settings.measure, self.style
        assert errors is not None
        numbers = style.folded(len(errors), lambda p: style.number(errors[p]))
        if measure != "sum":
            numbers = rf"\frac{{2}}{{{len(errors)}·{self.turn.network.sizes[-1]}}}·({numbers})"
            numbers = rf"\sqrt{{{numbers}}}" if measure == "rms" else numbers
        note = tr("Each sample's e is measured anew, with the weights as they stand now.")
        return Step(
            tr("The epoch's error"), _MEASURES[measure], numbers, "E", self._error(), note=note
        )

    def _compare(self) -> Step:
        error, em, style = self._error(), self.situation.settings.em, self.style
        numbers = f"{style.number(error)} {'≤' if error <= em else '>'} {style.number(em)}"
        note = (
            tr("Em is reached: training stops.")
            if error <= em
            else tr("Em is not reached: another epoch follows.")
        )
        return Step(tr("Compare with Em"), "E ≤ E_{m} ?", numbers, note=note)
