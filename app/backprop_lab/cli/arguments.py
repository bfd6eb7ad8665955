"""The options that several commands share."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import Any

from ..formats.files import check_writable
from ..formats.lab_reader import is_lab, read_lab
from ..formats.models import read_model
from ..formats.tables import Options, Reading, read_samples
from ..formats.tables.options import CHOICES, image_size
from ..kinds import Choice, Flag, Update
from ..lab.lab import Lab
from ..lab.setup import Setup
from ..notation import Notation, notation
from ..problems import Problem, about
from ..settings import SETTINGS, checked
from ..text import tr
from . import option
from .terminal import Status, warn

_COLUMN_LISTS = {
    "targets": "the target columns",
    "ignore": "columns to leave out",
    "inputs": "columns to keep as inputs, though they look like IDs or text",
    "categories": "columns whose values are categories",
    "numbers": "columns whose values are numbers",
}


def add_reading(parser: argparse.ArgumentParser, roles: bool = True) -> None:
    group = parser.add_argument_group(
        "reading", "What is left out is guessed. COLUMNS are names or numbers from 1, with commas."
    )
    if roles:
        for name, what in _COLUMN_LISTS.items():
            group.add_argument(
                option(name), type=lambda text: tuple(text.split(",")), metavar="COLUMNS", help=what
            )
        group.add_argument("--task", choices=CHOICES["task"], help="what the targets are")
    group.add_argument(
        "--separator", choices=CHOICES["separator"], help="between the values of a row"
    )
    group.add_argument("--decimal", choices=CHOICES["decimal"], help="the decimal mark")
    group.add_argument("--encoding", help="of the text, such as utf-8 or cp1251")
    group.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether a row names the columns"
    )
    group.add_argument("--sheet", help="of a workbook: its name, or its number from 1")
    group.add_argument("--size", metavar="WxH", help="to bring images to, such as 8x13")


def _given(arguments: argparse.Namespace, names: Any) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(arguments, name, None)) is not None}


def reading_options(arguments: argparse.Namespace) -> Options:
    given = _given(arguments, (field.name for field in fields(Options)))
    if "size" in given:
        given["size"] = image_size(given["size"])
    return Options(**given)


def read(arguments: argparse.Namespace) -> Reading:
    with Status() as status:
        return read_samples(arguments.file, reading_options(arguments), status.reading)


def add_training(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "training", "What is left out takes the value suggested for these samples."
    )
    for name, setting in SETTINGS.items():
        kind = setting.kind
        if isinstance(kind, Flag):
            group.add_argument(
                option(name), action=argparse.BooleanOptionalAction, help=setting.help
            )
        else:
            choices = "|".join(kind.labels) if isinstance(kind, Choice) else "N"
            metavar = choices + "|N" * isinstance(kind, Update)
            group.add_argument(option(name), metavar=metavar, help=setting.help)
    group.add_argument("--weights", metavar="FILE", help="Start from these weights.")


def add_notation(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("notation")
    group.add_argument(
        "--bias", action="store_true", help="add a bias b, not subtract a threshold T"
    )
    group.add_argument("--delta", action="store_true", help="write errors as δ, not γ")
    group.add_argument("--eta", action="store_true", help="write the step as η, not α")
    group.add_argument("--with-slope", action="store_true", help="an error includes its own F′")


def adopt_notation(arguments: argparse.Namespace) -> None:
    letters = "Tb"[arguments.bias], "γδ"[arguments.delta], "αη"[arguments.eta]
    notation.adopt(Notation(*letters, arguments.with_slope))


def open_lab(arguments: argparse.Namespace) -> Lab:
    """The lab in FILE, or a new one on its samples, with the training options applied."""
    typed = checked(_given(arguments, SETTINGS))
    given = read_model(arguments.weights) if arguments.weights else None
    if is_lab(arguments.file):
        if _given(arguments, (field.name for field in fields(Options))):
            raise Problem(tr("A lab holds its samples ready: the reading options do not apply."))
        lab = read_lab(arguments.file)
        if given:
            setup = lab.setup.with_weights(given)
            typed = {**setup.typed, **typed}
            lab = lab.revised(Setup.of(setup.samples, typed, setup.preset, given))
        elif typed:
            lab = lab.revised(lab.setup.with_settings(**typed))
        reading = Reading(lab.setup.samples)
    else:
        reading = read(arguments)
        lab = Lab.of(Setup.of(reading.samples, typed, given=given))
    with about(arguments.file), reading.placing():
        lab.ready_run()
    for warning in reading.warnings:
        warn(warning)
    return lab


def check_save(out: str | None, *endings: str) -> None:
    """Refuse before the work, not after it."""
    if out is not None:
        if Path(out).suffix[1:].lower() not in endings:
            cause = tr("--save takes a name with one of these endings: {endings}.")
            raise Problem(cause.format(endings=", ".join(f".{ending}" for ending in endings)))
        check_writable(out)
