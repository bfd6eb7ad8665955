"""Print a network's answers for the rows of a file, as CSV."""

import argparse
import sys

from ..formats.models import read_model
from ..formats.tables.delimited import lines
from ..problems import about
from ..samples.table import Column
from .arguments import add_reading, read


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a lab or a weights file")
    parser.add_argument("file", metavar="FILE", help="rows with the network's inputs")
    parser.add_argument("--raw", action="store_true", help="print the output neurons instead")
    add_reading(parser)


def run(arguments: argparse.Namespace) -> int:
    model = read_model(arguments.model)
    reading = read(arguments, predicting=tuple(code.name for code in model.codes.inputs))
    with about(arguments.file), reading.placing():
        outputs = model.outputs(reading.samples)
    if arguments.raw:
        names = [name for code in model.codes.targets for name in code.neuron_names]
        columns = list(map(Column, names, outputs.T))
    else:
        columns = model.codes.answers(outputs)
    sys.stdout.writelines(lines(columns))
    return 0
