"""What a paper is made of. A plain string is always inert text; only `Math` is typeset."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ...formulas import Node, as_text, parse

Progress: TypeAlias = Callable[[float], None]

TEXT_WIDTH = 640  # of an A4 page within its margins, at 96 pixels to the inch
_LINE = 90  # digits across a table
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_SYMBOLS = re.compile(r"(?![ijkp]+\b)[a-z]{2,}|[A-Za-zα-ω]|[^A-Za-zα-ω]+")  # ij is no word


class Math(NamedTuple):
    formula: str  # as in `formulas`, so never the user's text


Text: TypeAlias = str | Math


class Span(NamedTuple):
    text: str
    script: str = ""  # "_" below the line, "^" above it
    italic: bool = False


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1  # 0 is the title
    new_page: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: Text


@dataclass(frozen=True)
class Picture:
    caption: str
    png: bytes
    width: int  # on the page, in the units of TEXT_WIDTH
    height: int


@dataclass(frozen=True)
class Table:
    caption: str
    headings: Sequence[Text]  # none for a list of names and their values
    rows: Sequence[Sequence[Text]]
    note: str = ""

    def is_numeric(self, column: int) -> bool:
        cells = (row[column] for row in self.rows)
        return bool(self.headings) and all(
            isinstance(cell, str) and re.fullmatch(r"[-−–+\d\s.,e%∞]*", cell) for cell in cells
        )

    def shares(self) -> list[float]:
        """Of the page's width, for each column. A few short columns do not fill it."""
        needs, leasts = [], []
        for place, cells in enumerate(zip(*self.rows, strict=True)):
            words = plain(self.headings[place]).split() if self.headings else []
            bold = [1.25 * len(word) for word in words]  # and letters are wider than digits
            texts = [plain(cell) for cell in cells]
            unbroken = (min(len(word), 14) for text in texts for word in text.split(" "))
            leasts.append(max([3, *bold, *unbroken]) + 2.5)
            needs.append(max(min(50, max(map(len, texts))) + 2.5, leasts[-1]))
        if sum(leasts) < _LINE < sum(needs):  # only the columns that can wrap give way
            kept = (_LINE - sum(leasts)) / (sum(needs) - sum(leasts))
            needs = [
                least + (need - least) * kept for need, least in zip(needs, leasts, strict=True)
            ]
        return [need / max(sum(needs), 55 if self.headings else 0) for need in needs]


Block: TypeAlias = Heading | Paragraph | Picture | Table


@dataclass(frozen=True)
class Paper:
    title: str
    blocks: Sequence[Block]


def printable(text: str) -> str:
    """Without the characters that XML forbids."""
    return _UNPRINTABLE.sub(" ", text)


def plain(text: Text) -> str:
    return "".join(span.text for span in spans(text))


def spans(text: Text) -> list[Span]:
    return [Span(printable(text))] if isinstance(text, str) else list(_spans(parse(text.formula)))


def _spans(nodes: list[Node]) -> Iterator[Span]:
    for node in nodes:
        if node.kind == "frac" and as_text([node]) == "1/2":
            yield Span("½")
        elif node.kind == "frac":
            yield from (*_bracketed(node.parts[0]), Span("/"), *_bracketed(node.parts[1]))
        elif node.kind == "sqrt":
            yield from (Span("√"), *_bracketed(node.parts[0]))
        else:
            text, script = (as_text(node.parts[0]), node.kind) if node.parts else (node.text, "")
            for piece in _SYMBOLS.findall(text):
                yield Span(piece, script, len(piece) == 1 and piece.isalpha() and piece not in "ΣΔ")


def _bracketed(nodes: list[Node]) -> list[Span]:
    inner = list(_spans(nodes))
    is_compound = any(re.search("[ ·−/]", span.text) for span in inner if not span.script)
    return [Span("("), *inner, Span(")")] if is_compound else inner
