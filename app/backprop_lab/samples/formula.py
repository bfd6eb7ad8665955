"""Typed formulas, read as they are written on paper and worked out for whole columns at once."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..engine.network import Array
from ..problems import Problem
from ..text import listed, read_number, shortened, tr

LONGEST, _DEEPEST = 500, 50

# A name may have several spellings. Those in `_PAIRED` take two values.
_SPELLINGS: dict[str, Callable[..., Any]] = {
    "sin": np.sin,
    "cos": np.cos,
    "tan tg": np.tan,
    "cot ctg": lambda x: 1 / np.tan(x),
    "asin arcsin": np.arcsin,
    "acos arccos": np.arccos,
    "atan arctan arctg": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "exp": np.exp,
    "ln log": np.log,
    "lg log10": np.log10,
    "log2": np.log2,
    "sqrt √": np.sqrt,
    "abs": np.abs,
    "sign sgn": np.sign,
    "floor": np.floor,
    "ceil": np.ceil,
    "round": lambda x: np.copysign(np.floor(np.abs(x) + 0.5), x),  # NumPy rounds 2.5 down
    "min": np.minimum,
    "max": np.maximum,
    "mod": np.mod,
    "pow": np.power,
}
_PAIRED = {"min", "max", "mod", "pow"}
_FUNCTIONS = {name: rule for names, rule in _SPELLINGS.items() for name in names.split()}
_CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
_SIGNS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}

# One character for one, so that places in the text stay. The last is the Cyrillic twin of x.
_PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉−–·⋅∙×÷[]х", "0123456789--****/()x")
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_TOKEN = re.compile(
    r"(?P<number>([0-9]+(,[0-9]+|\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?)"
    r"|(?P<raised>⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
    r'|(?P<quoted>"([^"]|"")+")'
    r"|(?P<sign>\*\*|[-+*/^()|,;])"
)
_ANSWER = re.compile(r"\s*(y|z|f|f\([^()]*\))\s*=")  # "y =" may stand in front


class _Token(NamedTuple):
    kind: str  # number, constant, raised, name, function, end, or the sign itself
    value: Any
    start: int
    end: int


class _Call(NamedTuple):
    rule: Callable[..., Any]
    operands: int


@dataclass(frozen=True)
class Formula:
    text: str
    steps: tuple[float | str | _Call, ...]  # in postfix order; a text is a name
    mentions: tuple[_Token, ...]

    @property
    def sources(self) -> tuple[str, ...]:
        """The names that it uses."""
        return tuple(dict.fromkeys(token.value for token in self.mentions))

    def values(self, named: Mapping[str, Array]) -> Array:
        """A value for each row: NaN where a source is missing or the result is not finite."""
        stack: list[Any] = []
        with np.errstate(all="ignore"):
            for step in self.steps:
                if isinstance(step, _Call):
                    stack[-step.operands :] = [step.rule(*stack[-step.operands :])]
                else:
                    stack.append(named[step] if isinstance(step, str) else np.float64(step))
        return np.where(np.isfinite(stack[0]) & self._known(named), stack[0], np.nan)

    def finite_values(self, named: Mapping[str, Array], by_row: bool = True) -> Array:
        """The same, but a result that is not finite is a Problem."""
        values = self.values(named)
        wrong = np.isnan(values) & self._known(named)
        if not wrong.any():
            return values
        row = int(wrong.argmax())
        names = self.sources or tuple(named)
        place = ", ".join(f"{shortened(name)} = {named[name][row]:.10g}" for name in names)
        cause = tr("“{formula}” has no finite value at {place}.")
        cause = cause.format(formula=shortened(self.text), place=place)
        raise Problem(cause, row=row + 1 if by_row else None)

    def _known(self, named: Mapping[str, Array]) -> Any:
        known = np.ones(len(next(iter(named.values()), [0])), bool)
        for name in self.sources:
            known &= ~np.isnan(named[name])
        return known

    def renamed(self, new: Mapping[str, str], names: tuple[str, ...]) -> "Formula | None":
        """The same calculation among `names`, in which some sources are `new`, if there is one."""
        steps = tuple(new.get(step, step) if isinstance(step, str) else step for step in self.steps)
        for quoted in False, True:
            text = self.text
            for _, name, start, end in reversed(self.mentions):
                if quoted or name in new:
                    name = new.get(name, name)
                    name = '"' + name.replace('"', '""') + '"' if quoted else name
                    text = text[:start] + name + text[end:]
            try:
                if (formula := parse(text, names)).steps == steps:
                    return formula
            except Problem:
                continue
        return None


@lru_cache(256)
def parse(text: str, names: tuple[str, ...]) -> Formula:
    """Read a formula in which these names stand for columns of numbers."""
    if len(text) > LONGEST:
        raise Problem(tr("A formula may have at most {limit} characters.").format(limit=LONGEST))
    if not text.strip():
        raise Problem(tr("The formula is empty."))
    tokens = _tokens(text, names)
    steps = _Parser(text, tokens).whole()
    return Formula(text, steps, tuple(token for token in tokens if token.kind == "name"))


def _problem(start: int, cause: str) -> Problem:
    return Problem(tr("Formula, character {place}: {cause}").format(place=start + 1, cause=cause))


def _tokens(text: str, names: tuple[str, ...]) -> list[_Token]:
    plain = text.translate(_PLAIN)
    words: list[tuple[str, str, Any]] = [(n.translate(_PLAIN), "name", n) for n in names if n]
    words += [(name, "function", name) for name in _FUNCTIONS]
    words += [(name, "constant", value) for name, value in _CONSTANTS.items()]
    answer = _ANSWER.match(plain)
    tokens, start = [], answer.end() if answer else 0
    while start < len(text):
        if text[start].isspace():
            start += 1
            continue
        match = _TOKEN.match(plain, start)
        tokens.append(_symbol(text, match, names) if match else _word(text, start, words, names))
        start = tokens[-1].end
    return [*tokens, _Token("end", None, start, start)]


def _symbol(text: str, match: re.Match[str], names: tuple[str, ...]) -> _Token:
    start, end = match.span()
    if match.lastgroup == "sign":
        return _Token({"**": "^", ";": ","}.get(match[0], match[0]), None, start, end)
    if match.lastgroup == "quoted":
        name = text[start + 1 : end - 1].replace('""', '"')
        if name not in names:
            raise _unknown(name, start, names)
        return _Token("name", name, start, end)
    value = read_number(match[0].translate(_LOWERED))
    if value is None:
        raise _problem(start, tr("this number is too large."))
    return _Token(str(match.lastgroup), value, start, end)


def _word(
    text: str, start: int, words: list[tuple[str, str, Any]], names: tuple[str, ...]
) -> _Token:
    """The longest known word, so that `x1x2` and `sinx` need no spaces. Case only breaks ties."""
    plain, found = text.translate(_PLAIN), []
    for word, kind, value in words:
        end = start + len(word)
        # x12 is an unknown name, never x1 times 2.
        runs_on = kind != "function" and plain[end : end + 1].isdecimal()
        if plain[start:end].lower() == word.lower() and not runs_on:
            rank = end, text[start:end] == value, plain[start:end] == word
            found.append((rank, _Token(kind, value, start, end)))
    if found:
        return max(found, key=lambda each: each[0])[1]
    if not text[start].isalpha():
        raise _problem(start, tr("“{text}” has no meaning in a formula.").format(text=text[start]))
    while start and text[start - 1].isalpha():
        start -= 1
    raise _unknown(re.split(r"\W", text[start:])[0], start, names)


def _unknown(word: str, start: int, names: tuple[str, ...]) -> Problem:
    cause = tr("“{text}” is not a function or a name. The names here are {names}.")
    return _problem(start, cause.format(text=shortened(word), names=listed(names)))


class _Parser:
    """Recursive descent, from the loosest bond to the tightest."""

    def __init__(self, text: str, tokens: list[_Token]) -> None:
        self._text, self._left = text, tokens[::-1]
        self._steps: list[float | str | _Call] = []
        self._depth, self._closer = 0, ""

    @property
    def _next(self) -> _Token:
        return self._left[-1]

    def _take(self, *kinds: str) -> _Token | None:
        return self._left.pop() if self._next.kind in kinds else None

    def _unexpected(self) -> Problem:
        kind, _, start, end = self._next
        if kind == "end":
            return _problem(start, tr("a number or a name is missing at the end."))
        cause = tr("“{text}” cannot stand here.")
        if kind == "number":
            cause = tr("a sign such as * is missing before “{text}”.")
        return _problem(start, cause.format(text=shortened(self._text[start:end])))

    def whole(self) -> tuple[float | str | _Call, ...]:
        self._sum()
        if self._next.kind != "end":
            raise self._unexpected()
        return tuple(self._steps)

    def _sum(self) -> None:
        self._product()
        while sign := self._take("+", "-"):
            self._product()
            self._steps.append(_Call(_SIGNS[sign.kind], 2))

    def _product(self) -> None:
        self._power()
        factors = ("name", "constant", "function", "(", "|" if self._closer != "|" else "")
        while (sign := self._take("*", "/")) or self._next.kind in factors:
            self._power()
            self._steps.append(_Call(_SIGNS[sign.kind if sign else "*"], 2))

    def _power(self) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise _problem(self._next.start, tr("it is nested too deeply."))
        if sign := self._take("+", "-"):
            self._power()
            self._steps += [_Call(np.negative, 1)] * (sign.kind == "-")
        else:
            self._operand()
            if raised := self._take("raised"):
                self._steps += [raised.value, _Call(np.power, 2)]
            if self._take("^"):
                self._power()
                self._steps.append(_Call(np.power, 2))
        self._depth -= 1

    def _operand(self) -> None:
        if token := self._take("number", "constant", "name"):
            self._steps.append(token.value)
        elif token := self._take("function"):
            self._function(token)
        elif token := self._take("(", "|"):
            self._enclosed(token)
            self._steps += [_Call(np.abs, 1)] * (token.kind == "|")
        else:
            raise self._unexpected()

    def _enclosed(self, opener: _Token, several: bool = False) -> int:
        """Read up to the closing bracket, and count the values."""
        outer, self._closer = self._closer, ")" if opener.kind == "(" else "|"
        self._sum()
        count = 1
        while several and self._take(","):
            self._sum()
            count += 1
        if self._next.kind == "end":
            raise _problem(opener.start, tr("this bracket is never closed."))
        if not self._take(self._closer):
            raise self._unexpected()
        self._closer = outer
        return count

    def _function(self, name: _Token) -> None:
        # sin²x. A negative power is refused: sin⁻¹ may mean arcsin or 1/sin.
        power = self._take("raised")
        if not power and self._take("^") and not (power := self._take("number")):
            raise self._unexpected()
        if power and power.value < 0:
            raise _problem(power.start, tr("write the inverse by name, such as arcsin, or as 1/…"))
        count, wanted = 1, 2 if name.value in _PAIRED else 1
        if opener := self._take("("):
            count = self._enclosed(opener, several=wanted > 1)
        else:  # sin 2x is sin(2x), and sin x cos x is a product of two functions
            self._power()
            while name.value != "√" and self._next.kind in ("name", "constant"):
                self._power()
                self._steps.append(_Call(np.multiply, 2))
        if count != wanted:
            cause = tr("{name} takes two values, as in {name}(0; 5).")
            raise _problem(name.start, cause.format(name=name.value))
        self._steps.append(_Call(_FUNCTIONS[name.value], count))
        if power:
            self._steps += [power.value, _Call(np.power, 2)]
