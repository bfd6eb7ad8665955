"""Problems to work by hand, a variant for each seed, and then their solutions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ...engine.network import count_parameters, draw_network
from ...lab.run import Run
from ...lab.setup import Setup
from ...lab.walk import one_update
from ...notation import notation
from ...problems import Problem
from ...samples.table import from_arrays
from ...studies.model import Model
from ...studies.working import Situation, Working
from ...studies.working.step import PHASE_NAMES, Phase, Style
from ...text import exact, shortened, tr
from .content import Block, Heading, Math, Paper, Paragraph, Picture, Table
from .tables import of_weights

MOST_VARIANTS, MOST_NEURONS, MOST_LAYERS = 200, 6, 4
_STYLE = Style(4, most_terms=MOST_NEURONS)
_TENTHS = np.array([k / 10 for k in range(-9, 10) if k])  # a zero would hide a slip


def read_seeds(text: str) -> range:
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", text)
    seeds = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    if not 0 < len(seeds) <= MOST_VARIANTS:
        cause = tr("The seeds must be a number, or up to {limit} such as 1-30, not “{text}”.")
        raise Problem(cause.format(limit=MOST_VARIANTS, text=shortened(text)))
    return seeds


def read_sizes(text: str) -> tuple[int, ...]:
    parts = re.split(r"\s*[-–,]\s*", text.strip())
    allowed = set(map(str, range(1, MOST_NEURONS + 1)))
    if not (2 <= len(parts) <= MOST_LAYERS and allowed.issuperset(parts)):
        cause = tr("The network must be 2 to {} sizes, each from 1 to {}, such as 2-2-1, not “{}”.")
        raise Problem(cause.format(MOST_LAYERS, MOST_NEURONS, shortened(text)))
    return tuple(map(int, parts))


@dataclass(frozen=True)
class Exercise:
    sizes: tuple[int, ...] = (2, 2, 1)
    activation: str = "sigmoid"
    output_activation: str = "sigmoid"
    step: float = 0.5

    def variant(self, seed: int) -> Situation:
        """One update, from round weights on a round sample."""
        random, sizes = np.random.default_rng(seed), self.sizes
        activations = [self.activation] * (len(sizes) - 2) + [self.output_activation]
        shape = draw_network(sizes, activations, [1.0] * len(activations))
        network = shape.with_parameters(random.choice(_TENTHS, count_parameters(sizes)))
        x, t = (np.abs(random.choice(_TENTHS, (1, size))) for size in (sizes[0], sizes[-1]))
        setup = Setup.of(from_arrays(x, t), {"step": self.step}, given=Model(network))
        return one_update(Run.begin(setup), 0)


def worksheets(variants: Sequence[tuple[int, Situation, Picture]]) -> Paper:
    """Each variant has its seed, its update and its diagram."""
    blocks = [block for variant in variants for block in _problem(*variant)]
    blocks += [block for seed, situation, _ in variants for block in _solution(seed, situation)]
    return Paper(tr("Backpropagation by hand"), blocks)


def _problem(seed: int, situation: Situation, diagram: Picture) -> Iterator[Block]:
    working, network = Working(situation, _STYLE), situation.turn.network
    title = tr("Backpropagation by hand: variant {seed}")
    yield Heading(title.format(seed=seed), new_page=True)
    yield Paragraph(tr("Name:") + " " + "_" * 40)
    yield Paragraph(
        tr("Make one update of this network on the sample below. Keep four decimal places.")
    )
    yield diagram
    sample, last = working.step(0), len(network.layers)
    given = [(tr("Inputs"), Math(sample.formula)), (tr("Targets"), Math(sample.numbers))]
    given.append((tr("Step"), Math(f"{notation.step} = {exact(situation.settings.step)}")))
    titles = {"sum": tr("Weighted sum"), "sample_error": tr("Error")}
    for index in range(len(working)):
        place = working.place(index)
        side = tr("Output activation") if place.layer == last else tr("Activation")
        name = side if place.kind == "output" else titles.get(str(place.kind))
        if name and name not in dict(given):
            given.append((name, Math(working.step(index).formula)))
    yield Table("", (), given)
    yield Paragraph(tr("With only one sample, E is its error e."))
    for layer in range(1, last + 1):
        yield from of_weights(network, layer, tr("Layer {layer}").format(layer=layer))
    yield Paragraph(tr("1. Find each neuron's sum and output, and the sample's error."))
    yield Paragraph(tr("2. Find each neuron's error, from the outputs back."))
    yield Paragraph(tr("3. Find the gradient, and the new value of everything in the tables."))


def _solution(seed: int, situation: Situation) -> Iterator[Block]:
    working, turn, number = Working(situation, _STYLE), situation.turn, _STYLE.number
    yield Heading(tr("Solution of variant {seed}").format(seed=seed), new_page=True)
    for phase, indices in groupby(range(len(working)), lambda index: working.place(index).phase):
        if phase is Phase.SAMPLE:
            continue
        rows, above = [], ""
        for step in map(working.step, indices):
            sides = dict.fromkeys([step.symbol, step.numbers, number(step.value or 0)])
            rows.append(
                (Math("" if step.formula == above else step.formula), Math(" = ".join(sides)))
            )
            above = step.formula
        yield Heading(tr(PHASE_NAMES[phase]), 2)
        yield Table("", (), rows)
    check = tr("Check: with the new weights, this sample's error goes from {} to {}.")
    yield Paragraph(check.format(f"{turn.sample_pass.error:.4f}", f"{turn.error_after:.4f}"))
