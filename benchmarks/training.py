"""Time the engine beside FANN, PyTorch and scikit-learn. Takes about three minutes.

    env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE python benchmarks/training.py [--other | --methods]

Those two variables override OpenBLAS's own choice of code, which can slow the peers.
"""

import argparse
import math
import os
import platform
import re
import time
from importlib.metadata import version
from pathlib import Path
from statistics import geometric_mean

import numpy as np

import peers
from backprop_lab.engine.checkpoint import Checkpoint, Plan
from backprop_lab.engine.network import Array, draw_network
from backprop_lab.engine.trainer import Trainer
from backprop_lab.engine.vectors import LANES
from peers import Method

# Layer sizes, and the number of samples.
SHAPES = {
    "2-2-1": 4,
    "8-8-2": 384,
    "2-20-10-1": 194,
    "21-16-3": 3600,
    "104-20-36": 36,
    "64-32-10": 1797,
    "784-128-10": 5000,
}
OTHER_SHAPES = {"4-7-3": 150, "13-11-5-1": 506, "35-27-26": 260, "57-45-2": 3000, "256-70-10": 2000}
METHODS = {
    "tanh": Method(activation="tanh"),
    "momentum": Method(momentum=0.9),
    "groups of 32": Method(32),
    "groups of 32, ReLU, decay": Method(32, activation="relu", decay=0.01),
    "groups of 32, Adam": Method(32, "adam"),
    "Rprop": Method(None, "rprop"),
}
LATENCY_BOUND = "2-2-1"
Rows = dict[str, tuple[int, Method]]

ENGINE = "Backprop Lab"
REPEATS = 5
SECONDS = 0.2  # of one timing: long enough to hide the cost of a call
REST = 0.3  # lets the last program's threads stop spinning, which OpenBLAS's do for over 0.1 s
# Sample by sample, these two would take seconds for one epoch of a large set.
SLOW, FEW = ("PyTorch", "scikit-learn"), 400


def engine(sizes: list[int], inputs: Array, targets: Array, method: Method) -> peers.Train:
    """The trainer as the application runs it, measuring and recording E after every epoch."""
    activations = [method.activation] * (len(sizes) - 2) + ["sigmoid"]
    network = draw_network(sizes, activations, [1.0] * len(activations))
    step = method.step(len(inputs))
    plan = Plan(step, method.momentum, method.group, rule=method.rule, decay=method.decay)
    trainer = Trainer(Checkpoint(network), plan, inputs, targets, cores=os.cpu_count() or 1)

    def train(epochs: int) -> None:
        trainer.advance(last_epoch=trainer.epoch + epochs)
        if trainer.stop:  # a run cut short would look fast
            raise RuntimeError(f"training stopped early: {trainer.stop}")

    return train


def seconds_for(train: peers.Train, epochs: int) -> float:
    began = time.perf_counter()
    train(epochs)
    return time.perf_counter() - began


def epochs_for_one_timing(train: peers.Train) -> int:
    train(1)  # compiles, imports and fills the caches
    epochs = 1
    while (seconds := seconds_for(train, epochs)) < SECONDS / 4:
        epochs *= 3
    return math.ceil(epochs * SECONDS / seconds)


def measure(
    programs: dict[str, peers.Program], sizes: list[int], samples: int, method: Method
) -> dict[str, float]:
    """Each program's best time per sample, in ns. They take turns, so all meet the same noise."""
    random = np.random.default_rng(0)
    inputs = random.uniform(-1, 1, (samples, sizes[0]))
    targets = random.uniform(0.1, 0.9, (samples, sizes[-1]))
    runs = {}
    for name, program in programs.items():
        count = min(samples, FEW) if name in SLOW and method.group == 1 else samples
        if train := program(sizes, inputs[:count], targets[:count], method):
            runs[name] = train, epochs_for_one_timing(train), count
    best = dict.fromkeys(runs, math.inf)
    for _ in range(REPEATS):
        for name, (train, epochs, count) in runs.items():
            time.sleep(REST)
            best[name] = min(best[name], 1e9 * seconds_for(train, epochs) / (epochs * count))
    return best


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_table(title: str, programs: dict[str, peers.Program], rows: Rows) -> None:
    print(f"\n## {title}, ns per sample\n")
    print_row("Network", "Samples", *programs, "Fastest peer", "Ratio")
    print_row("---", *["---:"] * (1 + len(programs)), "---", "---:")
    ratios = {}
    for shape, (samples, method) in rows.items():
        sizes = [int(size) for size in shape.partition(",")[0].split("-")]
        times = measure(programs, sizes, samples, method)
        cells = [shape, f"{samples:,}"]
        cells += [f"{times[name]:,.0f}" if name in times else "–" for name in programs]
        ours = times.pop(ENGINE)
        if times:
            fastest = min(times, key=times.__getitem__)
            ratios[shape] = times[fastest] / ours
            print_row(*cells, fastest, f"{ratios[shape]:.2f}")
        else:
            print_row(*cells, "–", "–")
    if ratios:
        print(f"\nGeometric mean of the ratios: {geometric_mean(ratios.values()):.2f}")
    if ratios.pop(LATENCY_BOUND, None):
        print(f"({geometric_mean(ratios.values()):.2f} without {LATENCY_BOUND}, bound by latency)")


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text() if info.exists() else "")
    return (
        f"{model[1] if model else platform.processor()} ({platform.machine()}), "
        f"{os.cpu_count()} logical cores, vectors of {LANES} float64, {platform.system()}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--other", action="store_true", help="shapes the engine was not tuned to")
    parser.add_argument("--methods", action="store_true", help="other rules and activations")
    arguments = parser.parse_args()
    found = peers.installed()
    packages = [
        "numpy",
        "numba",
        *(peers.PACKAGES[name] for name in found if name in peers.PACKAGES),
    ]

    print(f"# Training speed\n\n- {hardware()}")
    print(
        f"- Python {platform.python_version()},", ", ".join(f"{p} {version(p)}" for p in packages)
    )
    print(
        f"- Sigmoid networks in float64 on random samples; the best of {REPEATS} timings in turn."
    )
    print(f"- Ratio: the fastest peer's time over {ENGINE}'s.")
    print(f"- {ENGINE}'s time includes the pass that measures E after each epoch.")
    print(f"- {ENGINE} uses two threads for large batches and groups, and otherwise one.")
    print("- FANN uses one thread, the others as many as they choose.")
    print(f"- With per-sample updates, {' and '.join(SLOW)} take at most {FEW} of the samples.")
    for name, command in peers.INSTALL.items():
        if name not in found:
            print(f"- **{name} is missing**, so ratios may be too high. Install it: {command}")
    for variable in "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE":
        if variable in os.environ:
            print(f"- **{variable} is set** and may slow the peers. Run under `env -u {variable}`.")
    programs = {ENGINE: engine, **found}
    if arguments.methods:
        rows = {
            f"{shape}, {name}": (OTHER_SHAPES[shape], method)
            for shape in ("13-11-5-1", "256-70-10")
            for name, method in METHODS.items()
        }
        print_table("Other methods", programs, rows)
        return
    shapes = OTHER_SHAPES if arguments.other else SHAPES
    for title, method in ("Per-sample updates", Method()), ("Batch updates", Method(None)):
        print_table(title, programs, {shape: (count, method) for shape, count in shapes.items()})


if __name__ == "__main__":
    main()
