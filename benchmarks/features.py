"""Times each feature on a small and a large task, through Python, the command line and the window.

python benchmarks/features.py

The large task has ten times the samples, so a ratio well over ten shows work that grows too fast.
"""

import contextlib
import io
import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import backprop_lab as bp
from backprop_lab import cli
from backprop_lab.engine.network import ACTIVATIONS
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.gui.application import application
from backprop_lab.gui.window import Window
from backprop_lab.gui.workspace import PAGES
from backprop_lab.lab.diagnosis import diagnose
from backprop_lab.lab.rewind import rewound
from backprop_lab.lab.walk import Walk
from backprop_lab.samples.table import from_arrays
from backprop_lab.studies.results import encoded, results
from backprop_lab.studies.surface import best_plane, surface

SIZES = 3_000, 30_000
PLAIN = {"hidden": 19, "max_epochs": 20, "em": 0, "activation": "sigmoid", "step": 0.01}
Features = dict[str, Callable[[], object]]


def variants(samples: object) -> Features:
    changes = [{"rule": rule} for rule in ("gradient", "adaptive", "rprop", "adam", "lm")]
    changes += [{"activation": name} for name in ACTIVATIONS if name not in ("sigmoid", "softmax")]
    changes += [{"output_activation": "softmax"}, {"update": 32}, {"update": "batch"}]
    changes += [{"momentum": 0.9}, {"decay": 0.01}]
    return {
        "Python: 20 epochs, {} {}".format(*next(iter(each.items()))): partial(
            bp.train, samples, **PLAIN | each
        )
        for each in changes
    }


def command(*words: object) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        if cli.main(list(map(str, words))):
            raise RuntimeError(f"{words} failed")


def features(count: int, folder: Path, window: Window) -> Features:
    random = np.random.default_rng(count)
    inputs = random.normal(size=(count, 13)).round(4)
    samples = from_arrays(
        inputs, (inputs @ random.normal(size=(13, 5))).argmax(axis=1)[:, None] * 1.0
    )
    csv, saved = folder / "samples.csv", folder / "trained.bplab"
    bp.write(samples, csv)
    trained = bp.train(samples, **PLAIN | {"max_epochs": 200})
    trained.save(saved)
    lab = read_lab(saved)
    run = lab.ready_run()
    _, x, t, _ = encoded(run.setup.samples, run.encoding)
    plane = best_plane(np.array([mark.parameters for mark in run.path()]))

    def show(page: str) -> None:
        window.document.load(read_lab(saved), None)
        window.show_page(page)
        while not window.document.is_settled:
            application().processEvents()
            time.sleep(0.001)
        application().processEvents()

    options = [word for name, value in PLAIN.items() for word in (cli.option(name), value)]
    return variants(samples) | {
        "Python: encode": lambda: run.encoding.encode_inputs(run.setup.samples),
        "Python: predict": lambda: trained.predict(inputs),
        "Python: score and diagnose": lambda: diagnose(run, results(run.model, run.setup.samples)),
        "Python: rewind": lambda: rewound(run, 199),
        "Python: error surface": lambda: surface(run.state.network, x, t, plane, (-1, 1), (-1, 1)),
        "Python: step to the middle of an epoch": lambda: Walk(run).situation(count // 3),
        "Python: save a lab": lambda: write_lab(lab, saved),
        "Python: open a lab": lambda: read_lab(saved),
        "Command: inspect": partial(command, "inspect", csv),
        "Command: train 20 epochs": partial(command, "train", csv, *options),
        "Command: predict": partial(command, "predict", saved, csv),
        "Command: explain": partial(command, "explain", saved),
        "Command: sweep 10 folds": partial(command, "sweep", csv, "--folds", 10, *options),
        **{
            f"Command: report, {end}": partial(command, "report", saved, folder / f"a.{end}")
            for end in ("docx", "pdf")
        },
        **{
            f"Command: export, {end}": partial(command, "export", saved, folder / f"a.{end}")
            for end in ("py", "c")
        },
        **{f"Window: open a lab on the page {page}": partial(show, page) for page in PAGES},
    }


def best_time(work: Callable[[], object]) -> float:
    """After a first call, which compiles and imports."""
    times = []
    while len(times) < 2 or (sum(times) < 0.3 and len(times) < 5):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times[1:])


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    window = Window()
    window.show()
    window.document.warm_up()
    timings: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for count in SIZES:
            for name, work in features(count, Path(folder), window).items():
                timings.setdefault(name, []).append(best_time(work))
        window.document.close()
        small, large = (f"{count:,} samples, ms" for count in SIZES)
        print(f"| 13-19-5 | {small} | {large} | Ratio |\n|---|---:|---:|---:|")
        for name, (few, many) in timings.items():
            print(f"| {name} | {1000 * few:,.1f} | {1000 * many:,.1f} | {many / few:.1f} |")
        xor = Path(folder, "xor.csv")
        bp.write(bp.example("xor"), xor)
        seconds = best_time(partial(command, "sweep", xor, "--seeds", 1000))
        print(f"\n1,000 XOR runs to Em: {seconds:.2f} s")


if __name__ == "__main__":
    main()
