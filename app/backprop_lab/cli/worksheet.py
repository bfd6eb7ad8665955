"""Write a problem to work by hand for each seed, and then the worked solutions."""

import argparse

from ..engine.network import ACTIVATIONS
from ..formats.documents.worksheet import Exercise, read_seeds, read_sizes
from ..settings import checked
from .arguments import add_notation, adopt_notation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    usual = Exercise()
    parser.add_argument("out", metavar="OUT", help="ending in .docx or .pdf")
    parser.add_argument("--seeds", default="1-10", help="one seed, or a range such as 1-30")
    parser.add_argument(
        "--network", default="-".join(map(str, usual.sizes)), help="its sizes, such as 2-2-1"
    )
    parser.add_argument("--activation", choices=ACTIVATIONS, default=usual.activation)
    parser.add_argument("--output-activation", choices=ACTIVATIONS, default=usual.output_activation)
    parser.add_argument("--step", default=usual.step, metavar="N")
    add_notation(parser)


def run(arguments: argparse.Namespace) -> int:
    seeds, sizes = read_seeds(arguments.seeds), read_sizes(arguments.network)
    step = checked({"step": arguments.step})["step"]
    from ..gui.reporting.drawing import start_without_display
    from ..gui.reporting.papers import write_worksheets

    start_without_display()
    adopt_notation(arguments)
    exercise = Exercise(sizes, arguments.activation, arguments.output_activation, step)
    write_worksheets(exercise, seeds, arguments.out)
    return 0
