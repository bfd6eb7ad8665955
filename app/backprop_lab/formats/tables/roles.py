"""Which columns are inputs, targets or ignored: the user's word, then the file's, then a guess."""

import re
from dataclasses import replace
from difflib import get_close_matches

import numpy as np

from ...problems import Problem
from ...samples.edits import set_kind
from ...samples.table import Column, Kind, Role, SampleSet, default_names, is_bits, is_one_hot
from ...text import listed, read_number, shortened, tr
from .numerals import DATE
from .options import Options, Reading

_TARGET = re.compile(r"(target|class|label|output|out|клас+|ціль|вихід|выход|trieda)[ _]?\d*")
_REMARK = re.compile(r"remarks?|notes|comments?|примечани[ея]|примітк[аи]|poznámk[ay]")
_ID = re.compile(r"id|.*[ _.]id|№.*|#|unnamed: 0|row ?(names?|number)")
_COUNTER = re.compile(
    r"|n|i|no\.?|nr\.?|num|number|index|row|sample|case|obs|example|pattern|"
    r"номер|пример|приклад|образец|дослід|опыт|trial|pokus|číslo|.*id"
)


def assign_roles(reading: Reading, options: Options) -> Reading:
    columns = list(reading.samples.columns)
    chosen = {
        index: role
        for role, wanted in (
            (Role.INPUT, options.inputs),
            (Role.TARGET, options.targets),
            (Role.IGNORED, options.ignore),
        )
        for index in _find(columns, wanted)
    }
    categories = _find(columns, options.categories)
    warnings, series = list(reading.warnings), reading.samples.series
    if reading.has_roles:
        roles = [column.role for column in columns]
        if options.targets:
            roles = [Role.INPUT if role is Role.TARGET else role for role in roles]
        roles = [chosen.get(index, role) for index, role in enumerate(roles)]
        reasons: dict[int, str] = {}
    else:
        roles, reasons = _guess(
            columns, chosen, set(reading.strays) | set(categories), reading.beside
        )
        dated = any(_is_dates(columns[index]) for index in reasons)
        series = len(columns) - len(reasons) == 1 or (dated and _all_numbers(columns, roles))

    columns = [replace(column, role=role) for column, role in zip(columns, roles, strict=True)]
    named = reading.samples.named and any(column.name for column in columns)
    columns = _with_names(columns)
    for index, reason in reasons.items():
        note = tr("“{name}” is ignored: {reason}.")
        warnings.append(note.format(name=shortened(columns[index].name), reason=reason))
    samples = replace(reading.samples, columns=tuple(columns), named=named, series=series)
    if len(samples.inputs) != len(reading.samples.inputs):
        samples = replace(samples, image=None)
    if options.predicting:
        return replace(reading, samples=samples, warnings=warnings)

    targets = [index for index, role in enumerate(roles) if role is Role.TARGET]
    numbers = _find(columns, options.numbers) + targets * (options.task == "regress")
    categories += targets * (options.task == "classify" and not samples.one_hot)
    for index, problem in reading.strays.items():
        if index in _find(columns, options.numbers):
            columns[index] = _without_words(columns[index])
            samples = replace(samples, columns=tuple(columns))
        elif roles[index] is not Role.IGNORED and index not in _find(columns, options.categories):
            raise problem
    samples = set_kind(set_kind(samples, categories, Kind.CATEGORY), numbers, Kind.NUMBER)
    return replace(reading, samples=samples, warnings=warnings + _gaps(samples))


def _without_words(column: Column) -> Column:
    numbers = np.array([*(read_number(label) for label in column.labels or ()), None], float)
    codes = np.nan_to_num(column.values, nan=-1).astype(np.intp)
    return replace(column, values=numbers[codes], labels=None)


def _find(columns: list[Column], wanted: tuple[str, ...]) -> list[int]:
    """Indices for names, numbers from 1 and ranges such as 10-12."""
    places = {column.name.casefold(): index for index, column in enumerate(columns)}
    places |= {column.name: index for index, column in enumerate(columns)}
    found: list[int] = []
    for text in map(str.strip, wanted):
        span = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", text)
        if span and 1 <= int(span[1]) <= int(span[2] or span[1]) <= len(columns):
            found += range(int(span[1]) - 1, int(span[2] or span[1]))
        elif text and (text in places or text.casefold() in places):
            found.append(places.get(text, places.get(text.casefold(), 0)))
        else:
            names = [column.name or str(number) for number, column in enumerate(columns, 1)]
            cause = tr("There is no column “{name}” among these {n}: {names}.", "", len(columns))
            raise Problem(cause.format(name=shortened(text), names=listed(names, 12)))
    return found


def _guess(
    columns: list[Column], chosen: dict[int, Role], kept: set[int], beside: set[int]
) -> tuple[list[Role], dict[int, str]]:
    """Each column's role, and why each ignored one is."""
    free = [index for index in range(len(columns)) if index not in chosen]
    reasons = {i: why for i in free if i not in kept and (why := _never_used(columns[i]))}
    reasons |= dict.fromkeys(beside.intersection(free), tr("it stands beside the table"))
    free = [index for index in free if index not in reasons]
    targets = [] if Role.TARGET in chosen.values() else _guess_targets(columns, free)
    inputs = [index for index in free if index not in targets]
    for index in inputs[::-1]:
        others = len(inputs) > 1 or Role.INPUT in chosen.values()
        if others and index not in kept and (why := _no_input(columns[index], index)):
            reasons[index] = why
            inputs.remove(index)
    roles = dict.fromkeys(reasons, Role.IGNORED) | dict.fromkeys(targets, Role.TARGET) | chosen
    return [roles.get(i, Role.INPUT) for i in range(len(columns))], dict(sorted(reasons.items()))


def _is_dates(column: Column) -> bool:
    return bool(column.labels) and all(map(DATE.fullmatch, (column.labels or ())[:100]))


def _all_numbers(columns: list[Column], roles: list[Role]) -> bool:
    pairs = zip(columns, roles, strict=True)
    targets = [replace(column, role=role) for column, role in pairs if role is Role.TARGET]
    return all(column.kind is Kind.NUMBER for column in targets)


def _never_used(column: Column) -> str:
    present = len(column.values) - column.missing
    if not present:
        return tr("it is empty")
    if _is_dates(column):
        return tr("it holds dates")
    is_remark = column.labels and _REMARK.fullmatch(column.name.casefold())
    if is_remark or len(column.labels or ()) > max(64, present / 2):
        return tr("it is free text")
    return ""


def _no_input(column: Column, index: int) -> str:
    name, count = column.name.casefold(), len(column.values)
    if _ID.fullmatch(name) or re.search("[a-z]I[dD]$", column.name):
        return tr("it is an ID")
    if column.labels is not None:
        distinct, present = len(column.labels), count - column.missing
        is_free = distinct > max(20, present / 2) or distinct == present >= 8
        return tr("it is free text") if is_free else ""
    if _COUNTER.fullmatch(name) and (name or (index == 0 and count >= 8)):
        counts = column.values[0] in (0, 1) and bool((np.diff(column.values) == 1).all())
        return tr("it numbers the rows") if counts and count > 2 else ""
    return ""


def _guess_targets(columns: list[Column], free: list[int]) -> list[int]:
    names = {index: columns[index].name.casefold() for index in free}
    # Beside a plain x, a plain y is the second coordinate.
    y = r"y_?\d+" if "x" in names.values() else r"y_?\d*"
    for pattern in _TARGET, re.compile(y):
        named = [index for index in free if pattern.fullmatch(names[index])]
        if 0 < len(named) < len(free):
            return named
    ones = np.zeros(len(columns[0].values))
    for size, index in enumerate(free[:0:-1], 1):
        ones += columns[index].values
        if not is_bits(columns[index]) or (ones > 1).any():
            break
        if (ones == 1).all() and (size > 2 or len(ones) >= 8):
            return free[-size:] if is_one_hot([columns[i] for i in free[-size:]]) else free[-1:]
    return free[-1:]


def _with_names(columns: list[Column]) -> list[Column]:
    """Every column under a name of its own."""
    stems = {Role.INPUT: "x", Role.TARGET: "y", Role.IGNORED: ""}
    spare = {
        role: iter(default_names(stem, sum(column.role is role for column in columns)))
        for role, stem in stems.items()
    }
    named, taken = [], set()
    for number, column in enumerate(columns, 1):
        default = next(spare[column.role])
        name = column.name or (default if stems[column.role] else f"column {number}")
        while name in taken:
            name = f"{name} ({number})"
        taken.add(name)
        named.append(column if name == column.name else replace(column, name=name))
    return named


def _misspelt(column: Column) -> list[str]:
    """A class with one sample, whose name is nearly that of a common class."""
    if not column.labels or len(column.labels) > 100:
        return []
    counts = np.bincount(column.present.astype(np.intp), minlength=len(column.labels))
    uses = dict(zip(column.labels, counts.tolist(), strict=True))
    common = [label[:99] for label, count in uses.items() if count >= 10]
    note = tr("Only one sample is “{text}”. Is it a slip for “{other}”?")
    return [
        note.format(text=shortened(label), other=shortened(other))
        for label, count in uses.items()
        if count == 1
        for other in get_close_matches(label[:99], common, 1, 0.75)
    ]


def _gaps(samples: SampleSet) -> list[str]:
    notes = []
    if len(samples.columns) == 1 and samples.columns[0].labels:
        notes.append(tr("There is only one column, of text. Is the separator right?"))
    elif not samples.inputs:
        notes.append(tr("No column is an input. A series needs a sliding window to train on."))
    notes += [note for column in samples.targets[:1] for note in _misspelt(column)]
    if missing := sum(column.missing for column in samples.inputs):
        notes.append(tr("{n} missing input(s) will take the mean, or no category.", "", missing))
    if unusable := len(samples) - sum(samples.counts):
        notes.append(tr("{n} sample(s) without a target will be left out.", "", unusable))
    return notes
