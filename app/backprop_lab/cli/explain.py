"""Print the arithmetic of one update, with the numbers filled in."""

import argparse
import sys
from itertools import chain

from ..formats.working import in_json, in_latex, in_text
from ..lab.walk import one_update
from ..problems import about
from ..studies.working import Working
from ..studies.working.step import Step, Style
from ..text import tr
from .arguments import add_notation, add_reading, add_training, adopt_notation, open_lab
from .terminal import print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a sample file or a lab")
    parser.add_argument("--sample", type=int, default=1, metavar="K", help="counted from 1")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--latex", action="store_true", help="print LaTeX, for amsmath")
    parser.add_argument(
        "--digits", type=int, choices=range(1, 16), default=6, metavar="N", help="after the point"
    )
    add_notation(parser)
    add_training(parser)
    add_reading(parser)


def run(arguments: argparse.Namespace) -> int:
    lab = open_lab(arguments)
    with about(arguments.file):
        situation = one_update(lab.ready_run(), arguments.sample - 1)
    if arguments.json:
        print_json(in_json(situation.turn))
        return 0
    adopt_notation(arguments)
    style = Style(arguments.digits, most_terms=12)
    after = f"e = {style.number(situation.turn.error_after)}"
    before = f"e = {style.number(situation.turn.sample_pass.error)}"
    last = Step(tr("This sample's error, before and after the update"), before, after)
    write = in_latex if arguments.latex else in_text
    sys.stdout.writelines(write(chain(Working(situation, style), [last]), style))
    return 0
