"""The working of a turn, as text, LaTeX or JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..engine.tracing import Turn
from ..formulas import as_latex, as_text
from ..studies.working.step import Step, Style

_SPECIALS = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_ESCAPES = str.maketrans({mark: "\\" + mark for mark in "&%$#_{}"} | _SPECIALS)


def lines_of(step: Step, style: Style) -> list[str]:
    """The general formula, the same in numbers, and the result."""
    if step.value is None:
        return [step.formula, step.numbers]
    return [
        step.formula,
        f"{step.symbol} = {step.numbers}",
        f"{step.symbol} = {style.number(step.value)}",
    ]


def in_text(steps: Iterable[Step], style: Style) -> Iterator[str]:
    for step in steps:
        lines = [*map(as_text, lines_of(step, style)), *filter(None, [step.note])]
        yield "\n    ".join([step.title, *lines]) + "\n"


def in_latex(steps: Iterable[Step], style: Style) -> Iterator[str]:
    """It needs the amsmath package."""
    for step in steps:
        lines = " \\\\\n".join("& " + as_latex(line) for line in lines_of(step, style))
        title, note = step.title.translate(_ESCAPES), step.note.translate(_ESCAPES)
        yield f"\\paragraph{{{title}}} {note}\n\\begin{{align*}}\n{lines}\n\\end{{align*}}\n"


def in_json(turn: Turn) -> dict[str, Any]:
    found, after = turn.sample_pass, turn.updated or turn.network
    layers = [
        {
            "activation": layer.activation,
            "steepness": layer.steepness,
            "sums": found.sums[k].tolist(),
            "outputs": found.outputs[k + 1].tolist(),
            "errors": found.errors[k].tolist(),
            "deltas": found.deltas[k].tolist(),
            "weights": layer.weights.tolist(),
            "biases": layer.biases.tolist(),
        }
        for k, layer in enumerate(after.layers)
    ]
    return {
        "inputs": found.outputs[0].tolist(),
        "targets": found.targets.tolist(),
        "layers": layers,
        "error_before": found.error,
        "error_after": turn.error_after,
    }
