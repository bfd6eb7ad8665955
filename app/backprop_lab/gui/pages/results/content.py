"""Target, output, deviation and error e of each sample, as the table's model."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ....samples.parts import PART_NAMES
from ....samples.table import Column, Rows
from ....studies.results import Results, Target
from ....text import exact, rounded, tr
from ...theme import look, px
from ...widgets.table import Heading, TableModel

_FEW_INPUTS = 4


@dataclass(frozen=True)
class _Field:
    heading: Heading
    value: Callable[[int], float | str]
    ink: Callable[[int], str] = lambda _: look.colours.text


def _fields(results: Results) -> list[_Field]:
    samples, rows, colours = results.samples, results.rows, look.colours

    def typed(column: Column, row: int) -> str:
        return column.shown(column.values[rows[row]])

    def part(row: int) -> int:
        return int(samples.parts[rows[row]])

    inputs = [
        _Field(Heading(c.name, tr("input"), c.labels is not None), partial(typed, c))
        for c in samples.inputs[:100]
    ]
    fields = [field for target in results.asked for field in _about(target, results)]
    is_scaled = results.encoding.scales_targets
    if is_scaled and results.outputs.shape[1] == 1:
        for name, values in ("t", results.targets), ("y", results.outputs):
            fields.append(_Field(Heading(name, tr("scaled")), values[:, 0].item))
    formula = ("−Σ t·ln y" if results.softmax else "½Σ(y − t)²") + f", {tr('scaled')}" * is_scaled
    fields.append(_Field(Heading("e", formula), results.errors.item))
    if any(samples.counts[1:]):
        heading = Heading(tr("Part"), is_text=True)
        fields.append(
            _Field(heading, lambda r: tr(PART_NAMES[part(r)]), lambda r: colours.parts[part(r)])
        )
    for target in results.asked:
        if len(target.classes) > 1 < target.neurons.stop - target.neurons.start:
            for name, neuron in zip(target.classes, results.outputs.T[target.neurons], strict=True):
                fields.append(_Field(Heading(name, tr("output y")), neuron.item))
    is_short = len(inputs) <= _FEW_INPUTS and len(samples) < 50 and not is_scaled
    return inputs + fields if is_short else fields + inputs


def _about(target: Target, results: Results) -> list[_Field]:
    wanted, answers, name, colours = target.wanted, target.answers, target.name, look.colours
    is_y = name == "y"  # which the formulas keep for the output
    asked = "t" if is_y else name
    if not target.classes:
        return [
            _Field(Heading(tr("Target"), asked), wanted.item),
            _Field(Heading(tr("Output"), name), answers.item),
            _Field(
                Heading(tr("Deviation"), "y − t" if is_y else name),
                lambda r: float(answers[r] - wanted[r]),
            ),
        ]
    y, t = results.outputs[:, target.neurons], results.targets[:, target.neurons]

    def deviation(row: int) -> float:
        return float(max(y[row] - t[row], key=abs))

    is_text, is_single = not all(map(str.isdigit, target.classes)), y.shape[1] == 1
    widest = max(target.classes, key=len)
    answer = _Field(
        Heading(tr("Answer"), tr("class") if is_y else name, is_text, widest=widest + " ✗"),
        lambda r: target.written(answers[r]) + ("" if answers[r] == wanted[r] else " ✗"),
        lambda r: colours.good if answers[r] == wanted[r] else colours.bad,
    )
    return [
        _Field(
            Heading(tr("Target"), asked, is_text, widest=widest),
            lambda r: target.written(wanted[r]),
        ),
        answer,
        *[_Field(Heading(tr("Output"), "y"), y[:, 0].item)] * is_single,
        _Field(Heading(tr("Deviation"), "y − t" if is_single else tr("largest y − t")), deviation),
    ]


def _roomy(heading: Heading) -> Heading:
    """A number that is short now may be longer after the next epoch."""
    is_fixed = heading.widest or heading.is_text or heading.note == tr("input")
    return heading if is_fixed else replace(heading, widest="-0.000000")


class ResultContent(TableModel):
    def __init__(self) -> None:
        super().__init__()
        self._fields: list[_Field] = []
        self._samples = self._places = np.zeros(0, np.intp)

    def show_results(self, results: Results | None, places: Rows) -> None:
        """`places` are the results' rows to show, in their order."""
        self._fields, self._places = _fields(results) if results else [], places
        self._samples = results.rows if results else self._samples
        self.title_width = px(20 + 8 * len(str(len(results.samples) if results else 0)))
        self.reshape(len(places), [_roomy(field.heading) for field in self._fields])

    def sample_at(self, row: int) -> int:
        return int(self._samples[self._places[row]])

    def row_title(self, row: int) -> str:
        return str(self.sample_at(row) + 1)

    def text(self, row: int, column: int) -> str:
        value = self._fields[column].value(self._places[row])
        if isinstance(value, str):
            return value
        if 1e-6 <= abs(value) < 1e4 and not (abs(value) >= 10 and value.is_integer()):
            return f"{value:.6f}" if abs(value) < 10 else f"{value:#.6g}"
        return rounded(value, 6 if abs(value) >= 10 else 3)

    def copied(self, rows: Rows, column: int) -> list[str]:
        values = map(self._fields[column].value, self._places[rows].tolist())
        return [v.removesuffix(" ✗") if isinstance(v, str) else exact(v) for v in values]

    def ink(self, row: int, column: int) -> str:
        return self._fields[column].ink(self._places[row])
