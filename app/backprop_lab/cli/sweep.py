"""Train many runs on every core, and compare them. Ctrl+C keeps what is done."""

import argparse
from dataclasses import replace
from typing import Any

from ..formats.experiments import write_tables
from ..formats.lab_reader import is_lab
from ..formats.lab_writer import write_lab
from ..formats.summary import summary
from ..lab.experiments.design import Design, parse_axis
from ..lab.experiments.sweeper import Sweeper
from ..lab.run import Run
from ..problems import BadSetting, Problem
from ..studies.results import Results
from .arguments import add_reading, add_training, check_save, open_lab
from .terminal import Status, on_interrupt, print_json, print_table, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a sample file or a lab")
    values = (
        "a setting and its values, as in step=0.1,0.5 or hidden=2..8 or hidden=4,8-4; repeatable"
    )
    parser.add_argument("--vary", action="append", default=[], metavar="NAME=VALUES", help=values)
    parser.add_argument("--seeds", type=int, default=1, metavar="N", help="runs in each cell")
    parser.add_argument("--folds", type=int, default=0, metavar="K", help="stratified folds")
    parser.add_argument("--cores", type=int, metavar="N", help="all of them, if left out")
    parser.add_argument("--save", metavar="OUT", help="a lab (.bplab) or tables (.xlsx, .csv)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_training(parser)
    add_reading(parser)


def run(arguments: argparse.Namespace) -> int:
    out = arguments.save
    check_save(out, "bplab", "xlsx", "csv")
    try:
        pairs = [text.partition("=")[::2] for text in arguments.vary]
        axes = tuple(parse_axis(name.strip().replace("-", "_"), text) for name, text in pairs)
    except BadSetting as problem:
        raise BadSetting("vary", problem.cause) from None
    lab = open_lab(arguments)
    design, runs = (
        Design(lab.setup, axes, arguments.seeds, arguments.folds),
        dict[tuple[int, int], Any](),
    )

    def keep(cell: int, repeat: int, run: Run, results: Results) -> None:
        runs[cell, repeat] = summary(run, results) | {"encoding": run.encoding}

    sweeper = Sweeper(design, keep if arguments.json else None, max(0, arguments.cores or 0))
    with on_interrupt(sweeper.stop), Status() as status:
        while not sweeper.is_over(0.1):
            status.show(f"{sweeper.done} / {sweeper.total}")
    sweep = sweeper.snapshot()
    if sweep.refusals and not sweep.done:
        raise Problem(sweep.refusals[0])
    if out and is_lab(out):
        write_lab(replace(lab, experiments=(*lab.experiments, sweep)), out)
    elif out:
        write_tables(sweep, out)
    if arguments.json:
        cells = [
            {"settings": values, "runs": [runs[cell, repeat] for repeat in sweep.finished(cell)]}
            for cell, values in enumerate(design.cells)
        ]
        print_json({"cells": cells, "ranking": sweep.ranking.tolist()})
        for refusal in sweep.refusals:
            warn(refusal)
    else:
        columns = [[c.name, *(c.shown(value, 4) for value in c.values)] for c in sweep.cell_table()]
        print_table([list(row) for row in zip(*columns, strict=True)])
        print(" ".join(sweep.notes))
    return 0
