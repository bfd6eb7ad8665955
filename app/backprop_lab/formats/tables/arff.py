"""Weka's ARFF. A comment such as `% [target]` above an attribute keeps its marks."""

import contextlib
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import BinaryIO

import numpy as np

from ...engine.network import Array
from ...problems import Problem
from ...samples.table import Column, Kind, SampleSet, check_size, is_bits
from ...text import exact, read_number, shortened, tr
from .blocks import row_blocks, text_blocks
from .marks import from_marked, has_marks, marked_columns, split_marks
from .options import Options, Progress, Reading
from .words import Words

START = re.compile(r"(?:\s|[%#].*)*+@(relation|attribute)\s", re.IGNORECASE)
_DATA = re.compile(r"^[ \t]*@data\b", re.IGNORECASE | re.MULTILINE)
_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*+'|"(?:\\.|[^"\\])*+"|[{}]|%.*|[^\s,{}%]+""")
_SPECIAL = re.compile("""['"{%]""")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}
_ESCAPES = str.maketrans({"\\": r"\\", "'": r"\'", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def _tokens(line: str) -> list[str]:
    if not _SPECIAL.search(line):
        return line.replace(",", " ").split()
    return [token for token in _TOKEN.findall(line) if token[0] != "%"]


def _unquoted(token: str) -> str:
    if len(token) < 2 or token[0] not in "'\"" or token[-1] != token[0]:
        return token
    return re.sub(r"\\(.)", lambda match: _CONTROLS.get(match[1], match[1]), token[1:-1])


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"[\w.+-]+", text, re.ASCII) else f"'{text.translate(_ESCAPES)}'"


@dataclass
class _Attribute:
    name: str
    marks: str
    labels: Words | None  # None for numbers
    declared: bool = False  # no other labels may occur
    zero: str = "0"  # what a sparse row leaves out

    def values(self, cells: Sequence[str], lines: list[int], number: int) -> Array:
        if self.labels is None:
            with contextlib.suppress(ValueError):
                values = np.array(["nan" if cell == "?" else cell for cell in cells], np.float64)
                if not np.isinf(values).any() and "_" not in "".join(cells):
                    return values
        meanings = {cell: self._meaning(cell) for cell in dict.fromkeys(cells)}
        for cell in (cell for cell, meaning in meanings.items() if meaning is None):
            cause = (
                tr("“{text}” is not among the values declared for this attribute.")
                if self.declared
                else tr("“{text}” is not a number.")
            ).format(text=shortened(_unquoted(cell)))
            raise Problem(cause, row=lines[cells.index(cell)], column=number, name=self.name)
        return np.array([meanings[cell] for cell in cells], np.float64)

    def _meaning(self, cell: str) -> float | None:
        text = _unquoted(cell)
        if cell == "?" or not text:
            return math.nan
        if self.labels is None:
            return read_number(text)
        return self.labels.get(text) if self.declared else self.labels[text]

    def column(self, values: Array) -> Column:
        name = f"{self.name} {self.marks}" if self.marks else self.name
        if self.labels is None:
            return Column(name, values)
        numbers = [n for text in self.labels if (n := read_number(text)) is not None]
        if numbers and list(map(exact, numbers)) == list(self.labels) and "text" not in self.marks:
            places = np.nan_to_num(values, nan=-1).astype(np.intp)
            return Column(name, np.array([*numbers, math.nan])[places], chosen=Kind.CATEGORY)
        return Column(name, values, labels=tuple(self.labels))


def _attributes(header: str) -> list[_Attribute]:
    attributes, marks = list[_Attribute](), ""
    for row, line in enumerate(map(str.strip, header.split("\n")), 1):
        word, *rest = _tokens(line) or ["#"]
        if line.startswith("% [") and split_marks(line)[0] == "%":
            marks = line[2:]
        if word[0] == "#" or word.lower() == "@relation":
            continue
        kind = rest[1].lower() if word.lower() == "@attribute" and len(rest) > 1 else ""
        if kind == "{" and rest[-1] == "}":
            texts = dict.fromkeys(filter(None, map(_unquoted, rest[2:-1])))
            labels = Words({text: float(code) for code, text in enumerate(texts)})
            zero = rest[2] if rest[2:-1] else "?"
            attributes.append(_Attribute(_unquoted(rest[0]), marks, labels, True, zero))
        elif kind in ("string", "date"):
            attributes.append(_Attribute(_unquoted(rest[0]), marks, Words(), zero="?"))
        elif kind.startswith(("numeric", "real", "integer")):
            attributes.append(_Attribute(_unquoted(rest[0]), marks, None))
        else:
            cause = tr("“{text}” is not a numeric, nominal, string or date attribute.")
            raise Problem(cause.format(text=shortened(line)), row=row)
        marks = ""
        check_size(0, len(attributes))
    return attributes


def _dense(tokens: list[str], attributes: list[_Attribute], row: int) -> list[str]:
    """A sparse row, {index value, …}, in full."""
    cells = [attribute.zero for attribute in attributes]
    places, values = tokens[1:-1:2], tokens[2:-1:2]
    fit = all(re.fullmatch(r"\d{1,9}", place) and int(place) < len(cells) for place in places)
    if not fit or len(places) != len(values) or tokens[-1] != "}":
        raise Problem(
            tr("A sparse row must be pairs of an attribute's index and a value."), row=row
        )
    for place, value in zip(places, values, strict=True):
        cells[int(place)] = value
    return cells


def read(text: str, options: Options, progress: Progress) -> Reading:
    data = _DATA.search(text)
    attributes = _attributes(text[: data.start()]) if data else []
    if not data or not attributes:
        raise Problem(
            tr("Its header lacks {names}.").format(names="@attribute" if data else "@data")
        )
    blocks, lines, width, weighted = list[list[Array]](), list[int](), len(attributes), False
    for first, block in text_blocks(text, data.end(), progress):
        rows, done = [], len(lines)
        for row, cells in enumerate(map(_tokens, block.split("\n")), first):
            if len(cells) > 3 and cells[-3] == "{" and cells[-1] == "}":
                cells, weighted = cells[:-3], True
            if not cells:
                continue
            cells = _dense(cells, attributes, row) if cells[0] == "{" else cells
            if len(cells) != width:
                cause = tr("It has {n} value(s), but there are {width} attributes.", "", len(cells))
                raise Problem(cause.format(width=width), row=row)
            rows.append(cells)
            lines.append(row)
            check_size(len(lines), width)
        if rows:
            pairs, here = zip(attributes, zip(*rows, strict=True), strict=True), lines[done:]
            blocks.append([a.values(cells, here, n) for n, (a, cells) in enumerate(pairs, 1)])
    if not lines:
        raise Problem(tr("There are no samples in it."))
    columns = [a.column(np.concatenate([b[i] for b in blocks])) for i, a in enumerate(attributes)]
    marked = has_marks([column.name for column in columns])
    if not marked and attributes[-1].labels is None and not is_bits(columns[-1]):
        columns[-1] = replace(columns[-1], chosen=Kind.NUMBER)  # declared, so not to be guessed
    samples = from_marked(columns) if marked else SampleSet.of(columns)
    warnings = [tr("The weights of the samples are not used.")] * weighted
    return Reading(samples, Options(), warnings, marked, lines=np.array(lines), format="arff")


def write(samples: SampleSet, file: BinaryIO, progress: Progress) -> None:
    columns = marked_columns(samples)
    # Weka takes the last attribute for the class, so the parts go first.
    columns = columns[len(samples.columns) :] + columns[: len(samples.columns)]
    header = ["% coding: utf-8", f"@relation {_quoted(samples.name or 'samples')}", ""]
    spellings = []
    for column in columns:
        name, marks = split_marks(column.name)
        nominal = list(column.categories) if column.kind is Kind.CATEGORY else []
        if nominal and column.labels is None:  # 0 and −0 are one category with two spellings
            zeros = np.unique(np.copysign(1, column.values[column.values == 0])) * 0
            nominal = list(dict.fromkeys([*nominal, *map(exact, zeros)]))
        spellings.append({text: _quoted(text) for text in nominal} | {"": "?"})
        kind = "numeric" if column.labels is None else "string"
        kind = "{" + ",".join(map(_quoted, nominal)) + "}" if nominal else kind
        header += [f"% [{' '.join(marks)}]"] if marks else []
        header.append(f"@attribute {_quoted(column.name if 'part' in marks else name)} {kind}")
    file.write("\n".join([*header, "", "@data", ""]).encode())
    for rows in row_blocks(columns, progress):
        cells = (
            [spelled.get(text, text) for text in column.texts(rows)]
            for column, spelled in zip(columns, spellings, strict=True)
        )
        file.write("".join(",".join(row) + "\n" for row in zip(*cells, strict=True)).encode())


def losses(samples: SampleSet) -> list[str]:
    return []
