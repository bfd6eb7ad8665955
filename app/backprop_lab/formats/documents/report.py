"""What a lab's report says."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, groupby, zip_longest

import numpy as np

from ...engine.network import count_parameters
from ...kinds import Choice, Flag
from ...lab.examples import shown_name
from ...lab.lab import Lab
from ...lab.outcome import how_it_does, why_it_stopped
from ...lab.run import Run
from ...notation import notation
from ...samples.encoding import Code, Encoding
from ...samples.parts import PART_NAMES
from ...samples.table import Column, Part
from ...settings import SETTINGS, written
from ...studies.results import Results
from ...text import counted, later, listed, shortened, tr
from .content import Block, Heading, Paper, Paragraph, Picture, Table
from .formulary import formulas_of
from .tables import MOST_ROWS, fitted, number, of_columns, of_weights

FIELDS = {
    "title": later("Title"),
    "author": later("Author"),
    "group": later("Group"),
    "course": later("Course"),
    "teacher": later("Teacher"),
    "task": later("Task"),
}
SECTIONS = {
    "task": later("The task"),
    "network": later("The network"),
    "settings": later("Settings"),
    "formulas": later("Formulas"),
    "training": later("Training"),
    "results": later("Results"),
    "answers": later("Answers by sample"),
    "weights": later("Final weights"),
    "experiments": later("Experiments"),
    "conclusions": later("Conclusions"),
}
_MOST_INPUTS = 4  # beside the answers

# By the name of a section, or the place of an experiment.
Pictures = Mapping[str | int, Sequence[Picture]]


@dataclass(frozen=True)
class Wishes:
    fields: Mapping[str, str] = field(default_factory=dict)
    sections: Collection[str] = tuple(SECTIONS)


def report(lab: Lab, results: Results, wishes: Wishes, pictures: Pictures) -> Paper:
    """`results` are those of the run in hand."""
    run, fields = lab.ready_run(), {name: wishes.fields.get(name, "").strip() for name in FIELDS}
    title, task = fields.pop("title") or tr("Backpropagation lab report"), fields.pop("task")
    blocks: list[Block] = [Heading(title, 0)]
    blocks += [Paragraph(f"{tr(FIELDS[name])}: {text}") for name, text in fields.items() if text]
    contents: dict[str, Iterable[Block]] = {
        "task": _task(run, task),
        "network": _network(run, pictures.get("network", ())),
        "settings": _settings(run.as_trained),
        "formulas": _formulas(run.as_trained),
        "training": _training(lab, pictures.get("training", ())),
        "results": _scores(results, pictures.get("results", ())),
        "answers": _answers(results),
        "weights": _weights(run),
        "experiments": _experiments(lab, pictures),
        "conclusions": [Paragraph("")],
    }
    if not run.epoch:  # first weights are no results
        contents |= {"results": (), "answers": (), "weights": ()}
        contents["training"] = [Paragraph(tr("This network has not been trained."))]
    numbers = count(1)
    for name, heading in SECTIONS.items():
        if name in wishes.sections and (content := list(contents[name])):
            blocks += [Heading(f"{next(numbers)}. {tr(heading)}"), *content]
    return Paper(title, list(_numbered(blocks)))


def _numbered(blocks: Iterable[Block]) -> Iterator[Block]:
    kinds = {Picture: (tr("Figure {}. {}"), count(1)), Table: (tr("Table {}. {}"), count(1))}
    for block in blocks:
        if isinstance(block, Picture | Table) and block.caption:
            template, numbers = kinds[type(block)]
            block = replace(block, caption=template.format(next(numbers), block.caption))
        yield block


def _task(run: Run, task: str) -> Iterator[Block]:
    samples = run.setup.samples
    yield from map(Paragraph, task.splitlines())
    rows = [(tr("Samples"), shortened(shown_name(samples), 200))] * bool(samples.name)
    for side, columns in (tr("Inputs"), samples.inputs), (tr("Targets"), samples.targets):
        rows.append((f"{side} ({counted(len(columns))})", listed([c.name for c in columns], 12)))
    rows += [(shortened(c.name), c.formula) for c in samples.inputs if c.formula]
    rows += [
        (tr(PART_NAMES[part]), tr("{n} sample(s)", "", samples.counts[part]))
        for part in Part
        if samples.counts[part]
    ]
    yield Table(tr("The samples"), (), rows)


def _network(run: Run, pictures: Sequence[Picture]) -> Iterator[Block]:
    network = run.model.network
    text = tr("A {sizes} network with {count} parameters. Activations by layer: {activations}.")
    yield Paragraph(
        text.format(
            sizes="-".join(map(str, network.sizes)),
            count=counted(count_parameters(network.sizes)),
            activations=", ".join(layer.activation for layer in network.layers),
        )
    )
    yield from pictures
    yield from _coding(run.encoding)


def _coding(encoding: Encoding) -> Iterator[Block]:
    """Without it, the weights would not give the answers."""
    alike = groupby((*encoding.inputs, *encoding.targets), _coded)
    rows = [(listed([code.name for code in codes], 4), text) for text, codes in alike if text]
    headings = tr("Column"), tr("The network is given")
    yield from fitted(tr("Scaling and coding"), headings, len(rows), lambda r, c: rows[r][c])


def _coded(code: Code) -> str:
    """Nothing for a column that reaches the network as it is."""
    low, high = number(code.low), number(code.high)
    if code.width > 1:
        text = tr("a neuron for each of {classes}: {high} for its own, otherwise {low}")
        return text.format(classes=listed(code.categories, 12), high=high, low=low)
    if code.categories:
        pairs = list(zip(code.categories, (low, high), strict=False))
        is_plain = all(name == value for name, value in pairs)
        return "" if is_plain else ", ".join(f"{shortened(n)} → {value}" for n, value in pairs)
    value = text = tr("value")
    if code.offset:
        text = f"({value} {'−' if code.offset > 0 else '+'} {number(abs(code.offset), 6)})"
    if code.factor != 1:
        text += f" · {number(code.factor, 6)}"
    if code.squash:
        text = "sigmoid({1} · {0} + {2})".format(text, *map(number, code.squash))
    return "" if text == value else text


def _settings(run: Run) -> Iterator[Block]:
    rows = []
    for name, setting in SETTINGS.items():
        value, kind = run.settings.in_effect[name], setting.kind
        text = tr("none") if value is None else written(value)
        if isinstance(kind, Flag):
            text = tr("on") if value else tr("off")
        elif isinstance(kind, Choice) and value in kind.labels:
            text = tr(kind.labels[value])
        elif name == "update":
            text = tr("{n} sample(s)", "", value)
        if name == "start" and run.setup.given:
            text = tr("typed or read from a file")
        if setting.applies(run.settings) and not (name == "start_range" and run.setup.given):
            rows.append((tr(setting.label), text))
    half = (len(rows) + 1) // 2
    pairs = [(*a, *b) for a, b in zip_longest(rows[:half], rows[half:], fillvalue=("", ""))]
    yield Table(tr("The settings at the end of training"), (), pairs)
    changes = [(counted(epoch), what) for epoch, what in run.changes()]
    headings = tr("Epoch"), tr("Change")
    yield from fitted(tr("Changes on the way"), headings, len(changes), lambda r, c: changes[r][c])


def _formulas(run: Run) -> Iterator[Block]:
    yield formulas_of(run)  # only if the section is wished for


def _training(lab: Lab, pictures: Sequence[Picture]) -> Iterator[Block]:
    yield Paragraph(why_it_stopped(lab.ready_run().as_trained))
    yield from pictures
    rows = [
        (
            shortened(lab.title_of(run), 120),
            "-".join(map(str, run.state.network.sizes)),
            counted(run.epoch),
            number(run.as_trained.error),
            why_it_stopped(run.as_trained),
        )
        for run in lab.trained_runs
        if run is lab.run or not run.hidden
    ]
    headings = tr("Run"), tr("Network"), tr("Epochs"), "E", tr("Outcome")
    yield from fitted(tr("The runs"), headings, len(rows), lambda r, c: rows[r][c])


def _scores(results: Results, pictures: Sequence[Picture]) -> Iterator[Block]:
    yield Paragraph(how_it_does(results))
    rows = []
    for part, score in results.scores.items():
        row = {tr("Part"): tr(PART_NAMES[part]), tr("Samples"): counted(score.samples)}
        row[tr("Sum of errors e")] = number(score.error)
        if score.right is not None:
            row |= {tr("Right"): counted(score.right), tr("Accuracy"): f"{score.accuracy:.1%}"}
        if score.rmse is not None:
            row[tr("RMSE")] = number(score.rmse)
        rows.append(row)
    scaled = tr(
        "E and e are of the scaled outputs. RMSE and the answers are in the samples' units."
    )
    note = scaled * results.encoding.scales_targets
    yield Table(tr("Scores"), list(rows[0]), [list(row.values()) for row in rows], note)
    yield from pictures


def _answers(results: Results) -> Iterator[Block]:
    inputs = results.samples.inputs if len(results.samples.inputs) <= _MOST_INPUTS else ()
    columns = [Column(tr("Sample"), results.rows.astype(np.float64) + 1)]
    columns += [replace(column, values=column.values[results.rows]) for column in inputs]
    for target in results.asked:
        whose = f"{shortened(target.name, 20)}: " * (len(results.asked) > 1)
        labels = target.classes or None
        columns.append(Column(whose + tr("Reference"), target.wanted, labels=labels))
        columns.append(Column(whose + tr("Obtained"), target.answers, labels=labels))
        y, t = results.outputs[:, target.neurons], results.targets[:, target.neurons]
        if not labels:
            columns.append(Column(whose + tr("Deviation"), target.answers - target.wanted))
        elif y.shape[1] == 1:
            columns.append(Column(whose + tr("Output"), y[:, 0]))
            columns.append(Column(whose + tr("Deviation"), (y - t)[:, 0]))
        elif len(results.asked) == 1:
            columns.append(Column(tr("Error e"), results.errors))
    for part in results.scores:
        chosen = np.flatnonzero(results.parts == part)
        caption = tr(PART_NAMES[part])
        if len(chosen) > MOST_ROWS:  # the table is cut, and must not lose the mistakes
            chosen = results.worst_first[results.parts[results.worst_first] == part]
            caption += f": {tr('Worst first').lower()}"
        own = [replace(column, values=column.values[chosen]) for column in columns]
        yield from of_columns(caption, own)


def _weights(run: Run) -> Iterator[Block]:
    network = run.model.network
    caption = (
        tr("Thresholds and weights of layer {layer}")
        if notation.offset == "T"
        else tr("Biases and weights of layer {layer}")
    )
    for layer in range(1, len(network.sizes)):
        yield from of_weights(network, layer, caption.format(layer=layer))


def _experiments(lab: Lab, pictures: Pictures) -> Iterator[Block]:
    for place, experiment in enumerate(lab.experiments):
        yield Heading(experiment.title, 2)
        yield from map(Paragraph, experiment.notes)
        yield from pictures.get(place, ())
        for caption, columns in experiment.tables():
            yield from of_columns(caption, columns)
