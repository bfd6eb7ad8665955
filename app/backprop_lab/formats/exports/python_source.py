"""A Python module that needs only NumPy. The user's names are in it only as string literals."""

from collections.abc import Iterable
from string import Template

from ...studies.model import Model
from ...text import read_number
from .wiring import derivations, feeds, listing, readings, scales

_ACTIVATIONS = {
    "sigmoid": "0.5 + 0.5 * np.tanh(c * s / 2)",
    "bipolar": "np.tanh(c * s / 2)",
    "tanh": "np.tanh(s)",
    "relu": "np.maximum(s, 0)",
    "linear": "s",
    "softmax": "np.exp(s - np.logaddexp.reduce(s, axis=1, keepdims=True))",
}
_CALLS = {"cot": "(1 / np.tan({}))", "round": "_round({})"}

_MODULE = Template('''\
"""A $sizes neural network, exported by Backprop Lab. It needs only NumPy.

predict(rows) takes rows of raw values, in the order of INPUTS, and gives an answer for each.
A category is given by its name. None, NaN and "" are missing values.
"""

import numpy as np

# Name and categories.
INPUTS = [$inputs]
# Name, classes, first output neuron, neurons, offset, factor, and what parts two classes.
TARGETS = [$targets]
ONE_HOT = $one_hot  # whether the targets are the classes of one choice
# For each input neuron: its value's place, its category (-1 for a number), offset, factor,
# low, high, what stands for a missing value, and whether and how a sigmoid squashes it.
FEEDS = [$feeds]


def predict(rows):
    """An answer for each row and target, in the units and class names of the samples."""
    y = outputs(rows)
    if ONE_HOT:
        y = np.eye(y.shape[1])[y.argmax(axis=1)]
    answers = []
    for _, classes, first, width, offset, factor, middle in TARGETS:
        if not classes:
            answers.append(y[:, first] / factor + offset)
            continue
        if width > 1:
            places = y[:, first : first + width].argmax(axis=1)
        else:
            places = (y[:, first] > middle) * (len(classes) - 1)
        answers.append(np.array(classes, object if isinstance(classes[0], str) else float)[places])
    return answers[0] if len(answers) == 1 else np.column_stack(answers)


def outputs(rows):
    """The output neurons for each row."""
    table = np.array(rows, object, ndmin=1)
    if table.ndim == 1 and (len(INPUTS) == 1 or len(table) in (0, len(INPUTS))):
        table = table.reshape(-1, len(INPUTS))
    if table.shape[1:] != (len(INPUTS),):
        raise ValueError(f"Each row must have {len(INPUTS)} values.")
    v = [
        np.array([_value(cell, name, categories) for cell in column], float)
        for column, (name, categories) in zip(table.T, INPUTS)
    ]
    with np.errstate(all="ignore"):$derived
        y = np.column_stack([_neuron(v[source], *feed) for source, *feed in FEEDS])
    for activation, c, weights, biases in LAYERS:
        y = activation(y @ weights + biases, c)
    return y


def _value(cell, name, categories):
    text = str(cell).strip()
    if cell is None or cell != cell or not text:
        return np.nan
    if not categories:
        return float(cell)
    if isinstance(cell, float):
        text = text.removesuffix(".0")
    for known in categories, [category.casefold() for category in categories]:
        if text in known:
            return known.index(text)
        text = text.casefold()
    raise ValueError(f"{name}: {cell!r} is not one of {categories}.")


def _neuron(x, category, offset, factor, low, high, fill, squashed, w, b):
    y = (x - offset) * factor if category < 0 else np.where(x == category, high, low)
    if squashed:
        y = 0.5 + 0.5 * np.tanh((w * y + b) / 2)
    return np.where(np.isnan(x), fill, y)
$helpers$activations

# Activation, steepness, weights (from neuron i below to neuron j) and biases.
LAYERS = [$layers]
''')
_HELPERS = '''

def _derived(rows, x, sources):
    """Missing where a source is missing or the result is not finite."""
    return np.where(np.isfinite(x) & ~np.isnan(sources).any(axis=0), x + np.zeros(rows), np.nan)


def _round(x):
    return np.copysign(np.floor(np.abs(x) + 0.5), x)
'''


def _lines(items: Iterable[object]) -> str:
    return "".join(f"\n    {item}," for item in items) + "\n"


def _call(name: str, *operands: str) -> str:
    return _CALLS.get(name, f"np.{name}({{}})").format(", ".join(operands))


def _classes(names: tuple[str, ...]) -> list[str] | list[float | None]:
    numbers = list(map(read_number, names))
    return list(names) if None in numbers else numbers


def as_python(model: Model) -> bytes:
    encoding, layers = model.codes, model.network.layers
    derived = "".join(
        f"\n        v.append(_derived(len(table), {expression}, [{', '.join(sources)}]))"
        for expression, sources in derivations(encoding, "v[{}]".format, repr, _call)
    )
    targets = (
        (c.name, _classes(c.categories), first, c.width, *scales(c))
        for c, first in readings(encoding)
    )
    written = []
    for layer in layers:
        rows = "".join(f"        [{listing(row, 9)}],\n" for row in layer.weights)
        written.append(
            f"(_{layer.activation}, {float(layer.steepness)}, np.array([\n{rows}"
            f"    ]), np.array([\n        {listing(layer.biases, 8)}\n    ]))"
        )
    return _MODULE.substitute(
        sizes="-".join(map(str, model.network.sizes)),
        inputs=_lines((code.name, list(code.categories)) for code in encoding.plain_inputs),
        targets=_lines(targets),
        one_hot=bool(encoding.one_hot),
        feeds=_lines(map(tuple, feeds(encoding))),
        derived=derived,
        helpers=_HELPERS * bool(derived),
        activations="".join(
            f"\n\ndef _{name}(s, c):\n    return {_ACTIVATIONS[name]}\n"
            for name in dict.fromkeys(layer.activation for layer in layers)
        ),
        layers=_lines(written),
    ).encode()
