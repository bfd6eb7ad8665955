"""A network with the encoding that goes with it: all that prediction needs."""

from dataclasses import dataclass, replace

import numpy as np

from ..engine.network import Array, Network
from ..problems import Problem
from ..samples.encoding import Encoding
from ..samples.table import Column, Role, SampleSet
from ..text import listed, tr


@dataclass(frozen=True, eq=False)
class Model:
    network: Network
    encoding: Encoding | None = None  # None for bare weights, which take values as they are

    @property
    def codes(self) -> Encoding:
        sizes = self.network.sizes
        return self.encoding or Encoding.plain(sizes[0], sizes[-1])

    def outputs(self, rows: SampleSet) -> Array:
        """The output neurons for new rows."""
        inputs = input_columns(self.codes, rows)
        return self.network.outputs(self.codes.encode_columns(inputs, rows))

    def answers(self, rows: SampleSet) -> list[Column]:
        """A column for each target, in the user's units and class names."""
        return self.codes.answers(self.outputs(rows))


def samples_for(model: Model) -> SampleSet:
    """A table with the network's columns and no rows."""
    encoding = model.codes
    columns = [
        Column(code.name, np.empty(0), role, code.categories or None, formula=code.formula)
        for role, codes in ((Role.INPUT, encoding.inputs), (Role.TARGET, encoding.targets))
        for code in codes
    ]
    return SampleSet.of(columns, tr("My samples"), shares=(0.0, 0.0), named=encoding.named)


def input_columns(encoding: Encoding, rows: SampleSet) -> list[Column]:
    """A column for each of the network's inputs. Derived ones are worked out afresh."""
    return encoding.with_derived(_plain_columns(encoding, rows), rows)


def _plain_columns(encoding: Encoding, rows: SampleSet) -> list[Column]:
    """By name where both have names, else by place."""
    names = [code.name for code in encoding.plain_inputs]
    found = {column.name.casefold(): column for column in rows.columns}
    found |= {column.name: column for column in rows.columns}
    matched = [found.get(name, found.get(name.casefold())) for name in names]
    if rows.named and all(matched):
        return [column for column in matched if column]
    if rows.named and encoding.named:
        absent = [name for name, column in zip(names, matched, strict=True) if not column]
        cause = tr("The network needs {absent}, and the columns here are {present}.")
        present = [column.name for column in rows.columns]
        raise Problem(cause.format(absent=listed(absent), present=listed(present)))
    if len(rows.columns) == len(names):
        return list(rows.columns)
    codes = iter(encoding.inputs)
    whole = ["derived" if r == "input" and next(codes).formula else r for r in encoding.layout]
    for layout in whole, [role for role in whole if role != "derived"]:
        if len(rows.columns) == len(layout):
            return [c for c, role in zip(rows.columns, layout, strict=True) if role == "input"]
    kept = [column for column in rows.columns if column.role is not Role.IGNORED]
    for candidates in rows.inputs, kept, kept[: -len(encoding.targets)]:
        if len(candidates) == len(names):
            return list(candidates)
    cause = tr("The network takes {wanted} inputs, and these rows have {found} columns.")
    raise Problem(cause.format(wanted=len(names), found=len(rows.columns)))


def with_activations(network: Network, activations: tuple[str, ...], steepness: float) -> Network:
    """The same weights under other activations. Layers' own steepnesses last until it changes."""
    same = steepness == network.layers[0].steepness
    layers = (
        replace(layer, activation=activation, steepness=layer.steepness if same else steepness)
        for layer, activation in zip(network.layers, activations, strict=True)
    )
    return Network(tuple(layers))
