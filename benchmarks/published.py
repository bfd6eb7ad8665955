"""Reproduce published Rprop figures. Takes under a minute.

    python benchmarks/published.py FOLDER

FOLDER holds PROBEN1's cancer1.dt and diabetes1.dt.
"""

import argparse
from pathlib import Path
from statistics import mean, median, stdev

import numpy as np

import backprop_lab
from backprop_lab.engine.checkpoint import Checkpoint, Plan
from backprop_lab.engine.network import draw_network
from backprop_lab.engine.trainer import Trainer
from backprop_lab.lab.run import Run
from backprop_lab.lab.setup import Setup
from backprop_lab.lab.training import train
from backprop_lab.samples.table import Part, SampleSet
from backprop_lab.studies.results import results

SEEDS = range(1, 61)
MOST_EPOCHS = 3000
# Prechelt 1994, table 10: the hidden layers, and the test error's mean and deviation in %.
PROBEN1 = {"cancer1": ((4, 2), 1.38, 0.49), "diabetes1": ((32,), 24.10, 1.91)}
PROBEN1_SETTINGS = {
    "rule": "rprop",
    "step": 0.1,
    "decay": 0,
    "activation": "sigmoid",
    "output_activation": "linear",
    "start": "uniform",
    "start_range": 0.5,
    "scale": "none",
    "em": 0,
    "patience": 100,
    "max_epochs": MOST_EPOCHS,
}
# Riedmiller and Braun 1993: the mean and deviation of the epochs for the 10-5-10 encoder.
ENCODER = {
    "Rprop, Δ₀ = 2": (Plan(2, group=None, rule="rprop"), 19, 3),
    "gradient, batch, α = 1.9": (Plan(1.9, group=None), 121, 30),
}


def percent_wrong(samples: SampleSet, hidden: tuple[int, ...], seed: int) -> float:
    run = train(Run.begin(Setup.of(samples, {**PROBEN1_SETTINGS, "hidden": hidden, "seed": seed})))
    return 100 * (1 - results(run.model, samples).scores[Part.TEST].accuracy)


def encoder_epochs(plan: Plan, seed: int) -> int | None:
    """Until every output is within 0.4 of its target; None if that is never so."""
    patterns = np.eye(10)
    network = draw_network((10, 5, 10), ["sigmoid"] * 2, [1.0] * 2, start_range=1.0, seed=seed)
    trainer = Trainer(Checkpoint(network), plan, patterns, patterns)
    for epoch in range(MOST_EPOCHS):
        trainer.advance(last_epoch=epoch)
        if np.abs(trainer.checkpoint().network.outputs(patterns) - patterns).max() < 0.4:
            return epoch
    return None


def print_row(task: str, runs: list[float | None], published: float, deviation: float) -> None:
    found = [each for each in runs if each is not None]
    here = f"{mean(found):.2f} ± {stdev(found):.2f} | {median(found):.2f}"
    near = [f.__name__ for f in (mean, median) if abs(f(found) - published) <= deviation]
    within = ", ".join(near) or "neither"
    print(
        f"| {task} | {published} ± {deviation} | {len(found)} of {len(runs)} | {here} | {within} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    print("| Task | Published | Runs counted | Here | Median | Within the deviation |")
    print("|---|---:|---:|---:|---:|---|")
    for name, (hidden, *published) in PROBEN1.items():
        samples = backprop_lab.read(folder / f"{name}.dt")
        found = [percent_wrong(samples, hidden, seed) for seed in SEEDS]
        print_row(f"{name}, % wrong", found, *published)
    for name, (plan, *published) in ENCODER.items():
        found = [encoder_epochs(plan, seed) for seed in SEEDS]
        print_row(f"Encoder, epochs: {name}", found, *published)


if __name__ == "__main__":
    main()
