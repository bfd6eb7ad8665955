"""Write a lab's report as DOCX or PDF."""

import argparse

from ..formats.documents.report import FIELDS, SECTIONS, Wishes
from ..formats.lab_reader import read_lab
from ..problems import Problem
from ..text import shortened, tr
from .arguments import add_notation, adopt_notation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lab", metavar="LAB", help="a saved lab")
    parser.add_argument("out", metavar="OUT", help="ending in .docx or .pdf")
    parser.add_argument(
        "--sections",
        default=",".join(SECTIONS),
        metavar="NAMES",
        help=f"with commas, from: {', '.join(SECTIONS)}",
    )
    group = parser.add_argument_group("title fields")
    for name in FIELDS:
        group.add_argument(f"--{name}", default="", metavar="TEXT")
    add_notation(parser)


def run(arguments: argparse.Namespace) -> int:
    sections = [name.strip() for name in arguments.sections.split(",")]
    for name in sections:
        if name not in SECTIONS:
            cause = tr("There is no section “{name}”. The sections are {known}.")
            raise Problem(cause.format(name=shortened(name), known=", ".join(SECTIONS)))
    lab = read_lab(arguments.lab)
    from ..gui.reporting.drawing import start_without_display
    from ..gui.reporting.papers import write_report

    start_without_display()
    adopt_notation(arguments)
    fields = {name: getattr(arguments, name) for name in FIELDS}
    write_report(lab, Wishes(fields, sections), arguments.out)
    return 0
