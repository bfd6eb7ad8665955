"""Inputs that are worked out from other inputs, and kept in step with them."""

from collections.abc import Mapping
from dataclasses import replace

from ..engine.network import Array
from ..problems import Problem
from ..text import shortened, tr
from .formula import parse
from .table import Column, Kind, Role, SampleSet, check_size


def sources(samples: SampleSet) -> dict[str, Array]:
    """What a formula may use: only what a trained network will be given, and only numbers."""
    return {c.name: c.values for c in samples.inputs if not c.formula and c.kind is Kind.NUMBER}


def derive(samples: SampleSet, formula: str) -> SampleSet:
    """Add an input after the last one, named after its formula."""
    check_size(len(samples), len(samples.columns) + 1)
    named = sources(samples)
    if not named:
        raise Problem(tr("A formula needs an input that holds numbers."))
    formula = formula.strip()
    parsed = parse(formula, tuple(named))
    if not parsed.sources:
        raise Problem(tr("The formula must use at least one input."))
    if any(column.name == formula for column in samples.columns):
        raise Problem(tr("There is already a column “{name}”.").format(name=shortened(formula)))
    columns = list(samples.columns)
    column = Column(formula, parsed.finite_values(named), Role.INPUT, formula=formula)
    columns.insert(columns.index(samples.inputs[-1]) + 1, column)
    return replace(samples, columns=tuple(columns), image=None)


def followed(
    before: SampleSet, after: SampleSet, renamed: Mapping[str, str] | None = None
) -> SampleSet:
    """`after` with its derived columns up to date. One that lost a source keeps its numbers."""
    if not any(column.formula for column in after.columns):
        return after
    old, new, renamed = sources(before), sources(after), renamed or {}
    columns = list(after.columns)
    for index, column in enumerate(columns):
        if not column.formula:
            continue
        was = parse(column.formula, tuple(old))
        now = was.renamed(renamed, tuple(new))
        if now is None:
            columns[index] = replace(column, formula="")
            continue
        if now.text != was.text:
            follows = column.name == was.text and all(c.name != now.text for c in columns)
            column = replace(column, formula=now.text, name=now.text if follows else column.name)
        if any(old[name] is not new[renamed.get(name, name)] for name in was.sources):
            column = replace(column, values=now.finite_values(new))
        columns[index] = column
    return replace(after, columns=tuple(columns))
