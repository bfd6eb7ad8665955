"""Marks in a header, as in `speed [target]`, with which a table keeps roles, kinds and parts."""

import re
from dataclasses import replace

import numpy as np

from ...problems import Problem
from ...samples.parts import has_own_parts, with_parts
from ...samples.table import Column, Kind, Part, Role, SampleSet
from ...text import listed, shortened, tr
from .numerals import NUMBER_GAPS, is_number

_WORD = r"input|target|ignored|number|category|text|part|series|\d{1,5}x\d{1,5}"
_MARKED = re.compile(rf"(.*?) ?\[((?:{_WORD})(?: (?:{_WORD}))*)\]", re.DOTALL | re.IGNORECASE)
_PARTS = tuple(part.name.lower() for part in Part)


def split_marks(title: str) -> tuple[str, list[str]]:
    match = _MARKED.fullmatch(title)
    return (match[1], match[2].lower().split()) if match else (title, [])


def has_marks(titles: list[str]) -> bool:
    return any({"target", "input", "ignored"} & set(split_marks(title)[1]) for title in titles)


def marked_columns(samples: SampleSet) -> list[Column]:
    """The columns to write, with marks in their names."""
    columns = []
    for index, column in enumerate(samples.columns):
        marks = [] if column.role is Role.INPUT else [column.role.value]
        if column.labels is not None:
            plain = column.categories and not any(
                is_number(label) or label.casefold() in NUMBER_GAPS for label in column.categories
            )
            marks += [] if plain and not column.missing else ["text"]
        elif column.chosen:
            marks.append(column.chosen.value)
        if index == 0:
            marks += ["series"] * samples.series
            marks += ["{}x{}".format(*samples.image)] if samples.image else []
        if column.role is Role.INPUT and (split_marks(column.name)[1] or not samples.targets):
            marks.insert(0, "input")
        name = f"{column.name} [{' '.join(marks)}]" if marks else column.name
        columns.append(replace(column, name=name))
    if has_own_parts(samples):
        columns.append(Column("part [part]", samples.parts.astype(np.float64), labels=_PARTS))
    return columns


def cell_losses(samples: SampleSet, unfit: str) -> list[str]:
    """What a table of marked columns does not keep, where cells cannot hold `unfit` characters."""
    notes = []
    texts = [column.name for column in samples.columns]
    texts += [text for column in samples.columns if column.labels for text in column.categories]
    if changed := [t for t in texts if t != t.strip() or not set(unfit).isdisjoint(t)]:
        note = tr("Outer spaces, line breaks or control characters are not kept in: {texts}.")
        notes.append(note.format(texts=listed(changed)))
    if all(column.labels is not None and column.missing for column in samples.columns):
        empty = int(np.isnan([column.values for column in samples.columns]).all(axis=0).sum())
        notes += [tr("{n} empty sample(s) will be left out.", "", empty)] if empty else []
    return notes


def from_marked(columns: list[Column]) -> SampleSet:
    """The reverse of `marked_columns`."""
    kept, parts, series, image = [], None, False, None
    for column in columns:
        name, marks = split_marks(column.name)
        if "part" in marks:
            parts = _parts(column)
            continue
        role = next((role for role in Role if role.value in marks), Role.INPUT)
        chosen = next((kind for kind in Kind if kind.value in marks), None)
        kept.append(replace(column, name=name, role=role, chosen=chosen))
        series |= "series" in marks
        for height, width in re.findall(r"(\d+)x(\d+)", " ".join(marks)):
            image = int(height), int(width)
    if not kept:
        raise Problem(tr("There are no samples in it."))
    samples = SampleSet.of(kept, series=series)
    if image and image[0] * image[1] == len(samples.inputs):
        samples = replace(samples, image=image)
    return samples if parts is None else with_parts(samples, parts)


def _parts(column: Column) -> "np.typing.NDArray[np.int8]":
    parts = np.zeros(len(column.values), np.int8)
    for text, value in column.categories.items():
        if text.casefold() not in _PARTS:
            cause = tr("A part is training, validation or test, not “{text}”.")
            raise Problem(cause.format(text=shortened(text)))
        parts[column.values == value] = _PARTS.index(text.casefold())
    return parts
