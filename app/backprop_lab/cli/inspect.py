"""Say how a sample file is read: its inputs, its targets and what is ignored."""

import argparse
from typing import Any

from ..formats.lab_reader import is_lab, read_lab
from ..formats.tables import Reading
from ..samples.table import Column, Kind, Role
from ..text import listed, rounded, shortened, tr
from .arguments import add_reading, read
from .terminal import print_json, print_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a sample file, a folder of images or a lab")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_reading(parser)


def _facts(column: Column) -> dict[str, Any]:
    facts = {"name": column.name, "kind": column.kind.value, "missing": column.missing}
    if column.kind is Kind.CATEGORY:
        return facts | {"categories": list(column.categories)}
    present = column.present
    return facts | {"mean": float((present / len(present)).sum()) if len(present) else None}


def _row(number: int, column: Column) -> list[str]:
    if column.kind is Kind.CATEGORY:
        values = f"{len(column.categories)}: {listed(list(column.categories), 4)}"
    else:
        values = " … ".join(map(rounded, column.span))
    name, missing = shortened(column.name), str(column.missing or "")
    return [str(number), name, column.role.value, column.kind.value, missing, values]


def run(arguments: argparse.Namespace) -> int:
    is_saved = is_lab(arguments.file)
    reading = Reading(read_lab(arguments.file).setup.samples) if is_saved else read(arguments)
    samples = reading.samples
    if arguments.json:
        print_json(
            {
                "samples": len(samples),
                "inputs": [_facts(column) for column in samples.inputs],
                "targets": [_facts(column) for column in samples.targets],
                "ignored": [c.name for c in samples.columns if c.role is Role.IGNORED],
                "warnings": reading.warnings,
            }
        )
        return 0
    print(
        f"{tr('{n} sample(s)', '', len(samples))}, {len(samples.inputs)} → {len(samples.targets)}"
    )
    header = ["", tr("Column"), tr("Role"), tr("Kind"), tr("Missing"), tr("Values")]
    print_table([header, *(_row(*each) for each in enumerate(samples.columns, 1))])
    for warning in reading.warnings:
        print(warning)
    return 0
