"""Train a network on a sample file, or continue a lab. Ctrl+C ends the run as STOP does."""

import argparse
import threading
from dataclasses import replace

from ..engine.checkpoint import Stop
from ..formats.lab_reader import is_lab
from ..formats.lab_writer import write_lab
from ..formats.summary import summary
from ..formats.weights import as_json, write_weights
from ..lab.outcome import why_it_stopped
from ..lab.run import Run
from ..lab.training import Training, train
from ..samples.parts import PART_NAMES
from ..settings import SETTINGS, stated
from ..studies.measures import formula
from ..studies.results import Results, results
from ..text import counted, rounded, tr
from .arguments import add_reading, add_training, check_save, open_lab
from .terminal import Status, on_interrupt, print_json, print_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a sample file, or a .bplab lab to continue")
    parser.add_argument("--save", metavar="OUT", help="save the lab (.bplab) or weights (.json)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_training(parser)
    add_reading(parser)


def run(arguments: argparse.Namespace) -> int:
    out = arguments.save
    check_save(out, "bplab", "json")
    lab, interrupted = open_lab(arguments), threading.Event()
    with on_interrupt(interrupted.set):
        trained = _train(lab.ready_run(), interrupted)
        if out and is_lab(out):
            write_lab(replace(lab, run=trained), out)
        elif out:
            write_weights(trained.model, out)
    scored = results(trained.model, trained.setup.samples)
    if arguments.json:
        print_json(summary(trained, scored) | as_json(trained.model))
    else:
        _print_outcome(trained, scored)
    return 1 if trained.stop is Stop.DIVERGED else 0


def _train(first: Run, interrupted: threading.Event) -> Run:
    with Status() as status:

        def watch(training: Training) -> bool:
            if status.is_due:
                now = training.snapshot()
                status.show(f"{tr('Epoch')} {counted(now.epoch)}   E {rounded(now.error)}")
            return not interrupted.is_set()

        return train(first, watch)


def _print_outcome(trained: Run, scored: Results) -> None:
    settings, facts = trained.settings, summary(trained, scored)
    sizes = "-".join(map(str, trained.state.network.sizes))
    activations = ", ".join(dict.fromkeys(settings.activations))
    shown = ["rule"] * (settings.rule != "gradient") + ["step"] + ["decay"] * bool(settings.decay)
    used = [name for name in (*shown, "em") if SETTINGS[name].applies(settings)]
    print(
        f"{sizes} {activations}", *(stated(name, vars(settings)[name]) for name in used), sep=", "
    )
    print(why_it_stopped(trained))
    rows = [["", tr("Samples"), formula(settings), tr("Right"), tr("RMSE")]]
    for part, score in scored.scores.items():
        right = "" if score.accuracy is None else f"{score.accuracy:.1%}"
        rmse = "" if score.rmse is None else rounded(score.rmse)
        error = rounded(facts[part.name.lower()]["error"], 6)
        rows.append([tr(PART_NAMES[part]), counted(score.samples), error, right, rmse])
    filled = [column for column in zip(*rows, strict=True) if any(column[1:])]
    print_table([list(row) for row in zip(*filled, strict=True)])
    for diagnosis in facts["diagnoses"]:
        print(diagnosis["message"], diagnosis["evidence"])
