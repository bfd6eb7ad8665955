"""Write a network, with its encoding, as Python, C, ONNX or JSON."""

import argparse

from ..formats.exports import export
from ..formats.models import read_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lab", metavar="LAB", help="a lab, a weights file or JavaANPR XML")
    parser.add_argument("out", metavar="OUT", help="ending in .py, .c, .onnx or .json")


def run(arguments: argparse.Namespace) -> int:
    export(read_model(arguments.lab), arguments.out)
    return 0
