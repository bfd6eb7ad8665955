"""Through the commands, without Python's start."""

import contextlib
import io
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import backprop_lab as bp
from backprop_lab import cli
from backprop_lab.formats.documents import PAPERS
from backprop_lab.formats.exports import EXPORTS

from .task import PLAIN, VARIANTS, Features, Task


def _command(*words: object) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        if cli.main(list(map(str, words))):
            raise RuntimeError(f"{words} failed")


def _options(settings: Mapping[str, object]) -> list[object]:
    return [word for name, value in settings.items() for word in (cli.option(name), value)]


def features(task: Task) -> Features:
    csv, lab = task.files["csv"], task.lab
    commands: dict[str, tuple[object, ...]] = {
        **{name: ("train", csv, *_options(settings)) for name, settings in VARIANTS.items()},
        **{f"Read .{ending}": ("inspect", path) for ending, path in task.files.items()},
        "Predict": ("predict", lab, csv),
        "Step to a sample": ("explain", lab, "--sample", task.count // 3),
        "Sweep 10 folds": ("sweep", csv, "--folds", 10, *_options(PLAIN)),
        **{f"Export .{end}": ("export", lab, task.out(end)) for end in EXPORTS},
        **{f"Report .{end}": ("report", lab, task.out(end)) for end in PAPERS},
        "10 worksheets": ("worksheet", task.out("docx")),
    }
    for name, words in commands.items():
        yield name, partial(_command, *words)


def thousand_runs(folder: Path) -> Callable[[], None]:
    bp.write(bp.example("xor"), folder / "xor.csv")
    return partial(_command, "sweep", folder / "xor.csv", "--seeds", 1000)
