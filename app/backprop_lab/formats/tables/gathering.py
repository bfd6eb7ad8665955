"""From rows of cells, a chunk at a time, to columns of numbers or of words."""

import contextlib
import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...engine.network import Array
from ...problems import Problem
from ...samples.table import Column, Rows, SampleSet, check_size
from ...text import exact, listed, shortened, tr
from .dialect import Row
from .header import completed, find_top
from .marks import from_marked, has_marks, split_marks
from .numerals import decimal_mark, is_comment, is_number, is_word, number
from .options import Options, Reading
from .totals import ends_with_total, is_total, named_totals
from .words import Words, labelled, unguarded


def _first(cells: list[str]) -> str:
    return next(filter(None, cells), "")


class Gatherer:
    """Takes a table's first rows when made, and the rest through `add_rows` or `add_block`."""

    def __init__(self, head: list[Row], options: Options, separator: str | None = None) -> None:
        if not head:
            raise Problem(tr("There are no samples in it."))
        top = find_top(head, options)
        self.width, self.decimal, self.warnings = top.width, options.decimal, list[str]()
        check_size(0, self.width)
        self._separator = separator
        self._is_asking = bool(options.predicting)
        self._header = [] if top.header is None else [c.strip() for c in head[top.header][1]]
        self._marked = has_marks(self._header)
        self._header = self._header if self._marked else completed(self._header, head, top)
        self._names = self._fitted_names(0 if top.header is None else head[top.header][0])
        self._skipped = [line for i, (line, _) in enumerate(head[: top.start]) if i != top.header]
        self.words = {
            index: Words()
            for index, name in enumerate(self._names)
            if top.wordy[index : index + 1] == [True] or "text" in split_marks(name)[1]
        }
        self._strays: dict[int, list[tuple[int, int, str]]] = {}  # column: sample, line, word
        self._blocks: list[Array] = []
        self._footer: list[Row] = []
        self._count = 0
        self._lines: list[Rows] = []
        self.add_rows(head[top.start :])

    def _fitted_names(self, line: int) -> list[str]:
        names = [" ".join(unguarded(name).split()) for name in self._header]
        if self._marked:
            names = [unguarded(name) for name in self._header]
        elif names and names[0].startswith("#") and (names[0] != "#" or len(names) > self.width):
            names = [names[0][1:].strip(), *names[1:]][names[0] == "#" :]  # as NumPy writes it
        while len(names) > self.width and not names[-1]:
            names.pop()
        self._named = len(names)
        if names and len(names) != self.width:
            cause = tr("The header has {names} names, but the rows have {values} values.")
            self._misfit = Problem(cause.format(names=len(names), values=self.width), row=line)
            if len(names) > self.width and self._separator != "space":
                raise self._misfit
        return (names + [""] * self.width)[: self.width]

    def add_rows(self, rows: list[Row]) -> None:
        samples: list[Row] = []
        for line, cells in rows:
            if self._is_aside(cells):
                self._footer.append((line, cells))
            elif cells[:2] != self._header[:2] or [c.strip() for c in cells] != self._header:
                # Only what follows the last sample is a footer.
                for row in [*self._footer, (line, cells)]:
                    if not self._is_comment(row[1]):
                        samples.append(self._fitted(*row))
                self._footer.clear()
        if samples:
            self._add_samples(samples)

    def _add_samples(self, samples: list[Row]) -> None:
        numeric = [index for index in range(self.width) if index not in self.words]
        numerals = ((line, [cells[index] for index in numeric]) for line, cells in samples)
        self.decimal = self.decimal or decimal_mark(numerals, self._separator == "semicolon")
        block = np.empty((self.width, len(samples)))
        for index, column in enumerate(zip(*(cells for _, cells in samples), strict=True)):
            words = self.words.get(index)
            block[index] = (
                self._numbers(index, column, samples)
                if words is None
                else [words[c] for c in column]
            )
        self.add_block(block.T, np.array([line for line, _ in samples]))

    def add_block(self, block: Array, lines: Rows) -> None:
        """Samples × columns that are numbers already, with `words` numbering the text."""
        self._count += len(block)
        check_size(self._count, self.width)
        self._blocks.append(block)
        self._lines.append(lines)

    def _is_comment(self, cells: list[str]) -> bool:
        return is_comment(cells[0]) and not self._marked and 0 not in self.words

    def _is_aside(self, cells: list[str]) -> bool:
        """A note or a row of totals."""
        if self._marked or self.width == 1 or cells[0][:1].isdigit():
            return False
        if is_total(_first(cells)):
            return True
        if len(cells) == self.width and all(cells[:2]):
            return self._is_comment(cells)
        filled = [cell for cell in cells if cell.strip()]
        is_short = len(filled) == 1 or (len(cells) != self.width and not self.words)
        return is_word(filled[0]) and is_short and not all(map(is_number, filled[1:] or ["-"]))

    def _fitted(self, line: int, cells: list[str]) -> Row:
        filled = [cell for cell in cells if cell.strip()]
        if len(cells) == self.width:
            return line, cells
        if len(cells) > self.width and self._separator == "tab" and len(filled) == self.width:
            return line, filled  # tabs doubled to line things up
        if len(cells) > self.width and not "".join(cells[self.width :]).strip():
            return line, cells[: self.width]
        cause = tr("It has {n} value(s), but the other rows have {width}.", "", len(cells))
        raise Problem(cause.format(width=self.width), row=line)

    def _numbers(self, index: int, cells: Sequence[str], rows: list[Row]) -> Array:
        text, comma = "\n".join(cells), self.decimal == "comma"
        if "_" not in text and not (comma and "." in text):
            with contextlib.suppress(ValueError):
                plain = (text.replace(",", ".") if comma else text).split("\n")
                values = np.array([c if c and c != "?" else "nan" for c in plain], np.float64)
                if len(values) == len(cells) and not np.isinf(values).any():
                    return values
        meanings = {cell: number(cell, self.decimal or "point") for cell in set(cells)}
        for place, cell in enumerate(cells):
            if meanings[cell] is None:
                stray = self._count + place, rows[place][0], cell
                self._strays.setdefault(index, []).append(stray)
        return np.array([meanings[cell] for cell in cells], np.float64)

    def finish(self, found: Options) -> Reading:
        self._take_back()
        if not self._count:
            raise Problem(tr("There are no samples in it."))
        columns: list[Column] = []
        strays: dict[int, Problem] = {}
        beside, is_past_gap = set[int](), False
        table, lines = np.empty((self.width, self._count)), np.concatenate(self._lines)
        np.concatenate(self._blocks, out=table.T)
        self._blocks.clear()
        if totals := [] if self._marked else self._totals(table, lines):
            self._skipped += lines[totals].tolist()
            table, lines = np.delete(table, totals, axis=1), np.delete(lines, totals)
            self._forget(totals)
        for index, (name, values) in enumerate(zip(self._names, table, strict=True)):
            column = Column(name, values)
            if index in self._strays:
                if problem := self._stray_problem(index, column):
                    problem.index, problem.remedy = len(columns), "numbers"
                    strays[problem.index] = problem
                values = self._as_words(index, values)
            if index in self.words:
                column = labelled(name, values, self.words[index], self._marked, self.warnings)
            if not name and column.missing == self._count:
                is_past_gap = bool(columns)
                continue
            if (is_past_gap or (self._named and not name)) and column.missing > self._count / 2:
                beside.add(len(columns))
            columns.append(column)
        if not columns:
            raise Problem(tr("There are no samples in it."))
        if self._named and (self._named > self.width or self._named < len(columns)):
            if self._separator == "comma":  # decimal commas, most likely
                raise self._misfit
            self.warnings.append(f"{self._misfit.cause} {tr('The names are not used.')}")
            columns = [replace(column, name="") for column in columns]
        if skipped := sorted(self._skipped + [line for line, _ in self._footer]):
            note = tr("Titles, notes or totals were skipped in row(s) {rows}.", "", len(skipped))
            self.warnings.insert(0, note.format(rows=listed([str(line) for line in skipped])))
        samples = from_marked(columns) if self._marked else SampleSet.of(columns)
        found = replace(found, decimal=self.decimal or "point", header=bool(self._header))
        return Reading(samples, found, self.warnings, self._marked, strays, lines, beside=beside)

    def _take_back(self) -> None:
        """Whole rows at the foot that are named like totals, for their numbers to decide."""
        rows = [
            (line, cells)
            for line, cells in self._footer
            if len(cells) == self.width
            and cells.index(_first(cells)) in self.words
            and is_total(_first(cells))
            and sum(map(bool, cells)) > 1
        ]
        if rows:
            self._footer = [row for row in self._footer if row not in rows]
            self._add_samples(rows)

    def _totals(self, table: Array, lines: Rows) -> list[int]:
        """Samples that turn out to sum up others. Each question for a network gets its answer."""
        if self._is_asking:
            return []
        labels = {at: word for at, _, word in self._strays.get(min(self._strays, default=0), ())}
        labels = {at: word for at, word in labels.items() if is_total(word)}
        numeric = [index for index in range(self.width) if index not in self.words]
        for index, words in self.words.items():
            # A label stands before its numbers. Among very many words, only the last are tried.
            for word in filter(is_total, list(words)[-5000:] * (index < max(numeric, default=0))):
                labels |= dict.fromkeys(np.flatnonzero(table[index] == words[word]).tolist(), word)
        numbers, last = table[numeric] if self.words else table, self._count - 1
        totals = named_totals(numbers, labels)
        if last in totals or any(is_total(_first(cells)) for _, cells in self._footer):
            return totals
        if ends_with_total(numbers):
            return [*totals, last]
        if list(labels.values()).count(labels.get(last, "")) == 1:
            note = tr("Row {row} is read as a sample: “{text}” does not sum up the rows above.")
            self.warnings.append(note.format(row=lines[last], text=shortened(labels[last])))
        return []  # a table with subtotals ends with one too, so any that matched did by chance

    def _forget(self, samples: list[int]) -> None:
        self._count -= len(samples)
        gone = set(samples)
        strays = {
            index: [(at - bisect(samples, at), n, word) for at, n, word in each if at not in gone]
            for index, each in self._strays.items()
        }
        self._strays = {index: each for index, each in strays.items() if each}

    def _stray_problem(self, index: int, column: Column) -> Problem | None:
        """None where the words are too many to be slips, as in 1, 2, 3+ or in ticket codes."""
        strays = self._strays[index]
        common = len(strays) >= max(5, self._count / 10) or column.missing == self._count
        if common and column.missing == self._count:
            return None  # a few words, and no numbers
        if common and (column.few_values is not None or len({s[2] for s in strays}) > 10):
            note = tr("“{name}” mixes numbers and words, so it is read as text.")
            self.warnings.append(note.format(name=column.name or index + 1))
            return None
        cause = tr(
            "“{text}” is not a number, though the rest of the column is. Correct it, or set the"
            " column’s kind to Number to read it as missing."
        )
        _, line, word = strays[0]
        name = split_marks(column.name)[0]
        return Problem(cause.format(text=shortened(word)), row=line, column=index + 1, name=name)

    def _as_words(self, index: int, values: Array) -> Array:
        cells = ["" if math.isnan(value) else exact(value) for value in values.tolist()]
        for sample, _, word in self._strays[index]:
            cells[sample] = word
        words = self.words[index] = Words()
        return np.array([words[cell] for cell in cells])
