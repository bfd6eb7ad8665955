"""Formulas in a small part of LaTeX: `_{}`, `^{}`, `\\frac{}{}` and `\\sqrt{}`, with real symbols.

They hold only symbols and numbers, never the user's text.
"""

import re
from typing import NamedTuple

from .text import subscript, superscript

_TOKEN = re.compile(r"\\frac\{|\\sqrt\{|[_^]?\{|\}|[^\\_^{}]+")
_COMMANDS = {
    **{"α": "alpha", "η": "eta", "γ": "gamma", "δ": "delta", "μ": "mu", "λ": "lambda"},
    **{"β": "beta", "ε": "varepsilon", "Δ": "Delta", "Σ": "sum", "∂": "partial", "·": "cdot"},
    **{"…": "dots", "≤": "le", "←": "leftarrow"},
}


class Node(NamedTuple):
    kind: str  # text, _, ^, frac or sqrt
    text: str = ""
    parts: tuple[list["Node"], ...] = ()


def parse(formula: str) -> list[Node]:
    tokens = iter(_TOKEN.findall(formula))

    def group() -> list[Node]:
        nodes = []
        for token in tokens:
            if token == "}":
                break
            if token == "\\frac{":
                above, _ = group(), next(tokens)
                nodes.append(Node("frac", parts=(above, group())))
            elif token.endswith("{"):
                nodes.append(Node(token.strip("\\{"), parts=(group(),)))
            else:
                nodes.append(Node("text", token))
        return nodes

    return group()


def as_text(formula: str | list[Node]) -> str:
    def bracketed(nodes: list[Node]) -> str:
        text = as_text(nodes)
        return f"({text})" if re.search("[ ·−]", text) else text

    pieces = []
    for node in parse(formula) if isinstance(formula, str) else formula:
        inner = as_text(node.parts[0]) if node.parts else node.text
        if node.kind == "frac":
            inner = "/".join(map(bracketed, node.parts))
        elif node.kind == "sqrt":
            inner = "√" + bracketed(node.parts[0])
        elif node.kind == "_":
            inner = subscript(inner)
        elif node.kind == "^":
            is_small = re.fullmatch(r"\(\d+\)|−?\d+", inner)
            inner = superscript(inner) if is_small else "^" + bracketed(node.parts[0])
        pieces.append(inner)
    return "".join(pieces)


def as_latex(formula: str) -> str:
    formula = re.sub(r"\b(tanh|max|min|sign|ln)\b", r"\\operatorname{\1}", formula)
    commands = {symbol: f"\\{name} " for symbol, name in _COMMANDS.items()}
    return formula.translate(str.maketrans(commands | {"−": "-", "′": "'", "½": r"\tfrac12 "}))
