"""An encoding laid out flat, for every language to follow.

A row's *values* are its plain inputs, categories as their places, and then its derived inputs.
"""

import textwrap
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from ...samples.encoding import Code, Encoding
from ...samples.formula import parse

# The two functions of formulas that NumPy has no name for.
_UNNAMED = {name: parse(f"{name} 1", ()).steps[-1] for name in ("cot", "round")}


class Feed(NamedTuple):
    """How one input neuron is fed."""

    source: int  # a place among the values
    category: int  # that lights the neuron; −1 for a number
    offset: float
    factor: float
    low: float
    high: float
    fill: float
    squashed: int  # 1 if the number x goes on as sigmoid(w·x + b)
    w: float
    b: float


def feeds(encoding: Encoding) -> Iterator[Feed]:
    plain, derived = count(), count(len(encoding.plain_inputs))
    for code in encoding.inputs:
        source = next(derived if code.formula else plain)
        numbers = code.offset, code.factor, code.low, code.high, code.fill, *(code.squash or (0, 0))
        offset, factor, low, high, fill, w, b = map(float, numbers)
        squashed = int(code.squash is not None)
        for category in range(code.width) if code.width > 1 else [1 if code.categories else -1]:
            yield Feed(source, category, offset, factor, low, high, fill, squashed, w, b)


def readings(encoding: Encoding) -> Iterator[tuple[Code, int]]:
    """Each target, and its first output neuron."""
    start = 0
    for code in encoding.targets:
        yield code, start
        start += code.width


def scales(code: Code) -> tuple[float, float, float]:
    """A target's offset and factor, and the output that parts two classes on one neuron."""
    return float(code.offset), float(code.factor), float(code.low + code.high) / 2


def derivations(
    encoding: Encoding,
    value: Callable[[int], str],
    number: Callable[[float], str],
    call: Callable[..., str],
) -> Iterator[tuple[str, list[str]]]:
    """Each derived input and the values that it needs, in the terms of these three functions.

    `call` takes NumPy's name for a function, and its operands.
    """
    places = {code.name: i for i, code in enumerate(encoding.plain_inputs) if not code.categories}
    for code in encoding.inputs:
        if not code.formula:
            continue
        formula, stack = parse(code.formula, tuple(places)), list[str]()
        for step in formula.steps:
            if isinstance(step, tuple):
                name = next((n for n, own in _UNNAMED.items() if own == step), step.rule.__name__)
                stack[-step.operands :] = [call(name, *stack[-step.operands :])]
            else:
                stack.append(value(places[step]) if isinstance(step, str) else number(float(step)))
        yield stack[0], [value(places[name]) for name in formula.sources]


def listing(numbers: Iterable[float], indent: int) -> str:
    """At full precision, on lines of a readable length."""
    text = ", ".join(repr(float(number)) for number in numbers)
    return textwrap.fill(text, 88, subsequent_indent=" " * indent, break_on_hyphens=False)
