"""How well the suggested settings learn, with no option given, beside scikit-learn's MLP.

python benchmarks/accuracy.py [weka] [others] [regression] [xor] [--seeds N]
"""

import argparse
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn import datasets
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.preprocessing import StandardScaler

import backprop_lab
from backprop_lab.engine.network import Array
from backprop_lab.samples.parts import classes
from backprop_lab.samples.scaling import fit_encoding
from backprop_lab.samples.table import Kind, Rows, SampleSet, from_arrays

WEKA = Path("/usr/share/doc/weka/examples")  # from Debian's weka package


def weka(name: str) -> SampleSet:
    return backprop_lab.read(WEKA / f"{name}.arff")


def table(inputs: Array, targets: Array) -> SampleSet:
    return from_arrays(inputs, targets.reshape(len(inputs), -1))


def from_weka(*names: str) -> dict[str, partial[SampleSet]]:
    return {name: partial(weka, name) for name in names}


GROUPS = {
    "weka": from_weka("iris", "diabetes", "glass", "ionosphere", "vote", "labor", "breast-cancer"),
    "others": {
        **from_weka("credit-g", "segment-challenge", "soybean"),
        "wine": lambda: table(*datasets.load_wine(return_X_y=True)),
        "wdbc": lambda: table(*datasets.load_breast_cancer(return_X_y=True)),
        "digits": lambda: table(*datasets.load_digits(return_X_y=True)),
    },
    "regression": {
        **from_weka("cpu", "cpu.with.vendor"),
        "diabetes progression": lambda: table(*datasets.load_diabetes(return_X_y=True)),
        "Friedman 1": lambda: table(*datasets.make_friedman1(500, noise=1, random_state=0)),
        "Friedman 2": lambda: table(*datasets.make_friedman2(500, noise=10, random_state=0)),
        "Friedman 3": lambda: table(*datasets.make_friedman3(500, noise=0.1, random_state=0)),
    },
}


def has_classes(samples: SampleSet) -> bool:
    return samples.targets[0].kind is Kind.CATEGORY


def folds(samples: SampleSet, seed: int) -> Iterator[tuple[SampleSet, Rows]]:
    """Nine tenths as a set of its own, as if the file held no more, and the rows left out."""
    splitter = StratifiedKFold if has_classes(samples) else KFold
    labels = classes(samples)
    for known, unseen in splitter(10, shuffle=True, random_state=seed).split(labels, labels):
        yield SampleSet.of(samples.take(known).columns), unseen


def ours(known: SampleSet, unseen: SampleSet, seed: int) -> Array:
    trained = backprop_lab.train(known, seed=seed, test=0)  # the fold is the test part
    return np.asarray(trained.predict(unseen))


def scikit_learn(known: SampleSet, unseen: SampleSet, seed: int) -> Array:
    """With its default settings, on inputs and targets that are encoded and standardised for it."""
    encoding, target = fit_encoding(known, "standard", "linear"), known.targets[0]
    inputs, asked = encoding.encode_inputs(known), encoding.encode_inputs(unseen)
    if has_classes(known):
        return MLPClassifier(random_state=seed).fit(inputs, truth(known)).predict(asked)
    scaler = StandardScaler().fit(target.values[:, None])
    wanted = scaler.transform(target.values[:, None]).ravel()
    answers = MLPRegressor(random_state=seed).fit(inputs, wanted).predict(asked)
    return scaler.inverse_transform(answers[:, None]).ravel()


def truth(samples: SampleSet) -> Array:
    target = samples.targets[0]
    return target.values if target.labels is None else np.array(target.texts(), object)


def with_known_words(unseen: SampleSet, known: SampleSet) -> SampleSet:
    """A category that training never saw would be refused, so it is asked as a missing value."""
    for column, seen in zip(unseen.inputs, known.inputs, strict=True):
        if column.kind is Kind.CATEGORY:
            column.values[~np.isin(column.values, seen.values)] = np.nan
    return unseen


def score(
    samples: SampleSet, program: Callable[[SampleSet, SampleSet, int], Array], seed: int
) -> float:
    """Per cent right, or the RMSE, over all ten folds."""
    answers, wanted = [], []
    for known, rows in folds(samples, seed):
        unseen = with_known_words(samples.take(rows), known)
        answers.append(program(known, unseen, seed))
        wanted.append(truth(unseen))
    given, right = np.concatenate(answers), np.concatenate(wanted)
    if has_classes(samples):
        return 100 * float(np.mean(given == right))
    return float(np.sqrt(np.mean(np.square(given - right))))


def compare(group: str, seeds: int) -> None:
    print(f"\n| {group} | Backprop Lab | scikit-learn | Ratio |\n|---|---|---|---|")
    rows = []
    for name, make in GROUPS[group].items():
        samples = make()
        mine, theirs = (
            np.mean([score(samples, program, seed) for seed in range(1, seeds + 1)])
            for program in (ours, scikit_learn)
        )
        rows.append((mine, theirs))
        print(f"| {name} | {mine:.4g} | {theirs:.4g} | {mine / theirs:.2f} |", flush=True)
    if group != "regression":
        print("| Mean | {:.4g} | {:.4g} | |".format(*np.mean(rows, axis=0)))


def xor() -> None:
    for low in 0, -1:
        inputs, targets = [[low, low], [low, 1], [1, low], [1, 1]], [low, 1, 1, low]
        runs = [backprop_lab.train(inputs, targets, seed=seed) for seed in range(1, 101)]
        solved = sum(run.stop == "target" for run in runs)
        median = np.median([run.epochs for run in runs])
        print(f"XOR in {low} and 1: {solved} of 100 seeds reach Em; median {median:.0f} epochs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=[*GROUPS, "xor"])
    parser.add_argument("--seeds", type=int, default=1, help="each gives other folds and weights")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")  # of rare classes, and of scikit-learn's epoch limit
    for group in arguments.groups:
        xor() if group == "xor" else compare(group, arguments.seeds)


if __name__ == "__main__":
    main()
