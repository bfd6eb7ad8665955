"""Print a network's answers for the rows of a file, as CSV."""

import argparse
import sys

from ..formats.answers import answer_file
from ..formats.models import read_model
from ..formats.tables.delimited import lines
from .arguments import add_reading, reading_options
from .terminal import Status


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a lab or a weights file")
    parser.add_argument("file", metavar="FILE", help="rows with the network's inputs")
    parser.add_argument("--raw", action="store_true", help="print the output neurons instead")
    add_reading(parser)


def run(arguments: argparse.Namespace) -> int:
    model = read_model(arguments.model)
    with Status() as status:
        options, progress = reading_options(arguments), status.reading
        _, columns = answer_file(model, arguments.file, options, progress, arguments.raw)
    sys.stdout.writelines(lines(columns))
    return 0
