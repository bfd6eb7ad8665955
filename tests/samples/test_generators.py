import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from backprop_lab.lab.setup import Setup
from backprop_lab.problems import Problem
from backprop_lab.samples.generators import GENERATORS
from backprop_lab.samples.series import sliding_window
from lab.cases import typed


def table(name, **values):
    return np.column_stack([column.values for column in GENERATORS[name].make(**values).columns])


@pytest.mark.parametrize(
    ("gate", "wanted"),
    [("nand", "11111110"), ("nor", "10000000"), ("parity", "01101001"), ("majority", "00010111")],
)
def test_truth_tables(gate, wanted):
    assert table("truth", gate=gate, bits="3")[:, -1].tolist() == list(map(int, wanted))


@pytest.mark.parametrize("name", ["circles", "moons", "blobs", "checkerboard", "spirals"])
def test_points_lie_in_the_square_and_follow_the_seed(name):
    clean, noisy = table(name, count=501, noise=0), table(name, count=501, noise="0,1")
    assert clean.shape == (501, 3)
    assert np.abs(clean[:, :2]).max() <= 1
    assert (noisy - clean)[:, :2].std() == pytest.approx(0.1, rel=0.1)
    assert (table(name) == table(name)).all()
    assert (table(name) != table(name, seed=2)).any()


def test_classes_lie_where_their_shape_puts_them():
    for x1, x2, label in table("circles", noise=0):
        assert math.hypot(x1, x2) == pytest.approx(0.35 if label else 0.85, abs=1e-3)
    for x1, x2, label in table("checkerboard", squares=2):
        assert label == (x1 * x2 < 0)
    assert len({tuple(row) for row in table("blobs", classes=5, noise=0)}) == 5


def test_functions_are_tabulated():
    rows = table("curve", formula="x²", low=0, high="0,4", count=5)
    assert rows[:, 0].tolist() == [0, 0.1, 0.2, 0.3, 0.4]
    assert_allclose(rows[:, 1], [0, 0.01, 0.04, 0.09, 0.16])
    for x1, x2, y in table("surface", formula="x1 - sin x2", count=20):
        assert y == pytest.approx(x1 - math.sin(x2))


def test_a_window_moves_on_by_one_and_holds_back_the_forecast():
    values = {"formula": "10x", "start": 1, "step": 0.1, "window": 2, "training": 2, "forecast": 1}
    assert_allclose(table("window", **values), [[10, 11, 12], [11, 12, 13], [12, 13, 14]])
    samples = Setup.of(GENERATORS["window"].make()).samples
    assert samples.series
    assert samples.parts.tolist() == [0] * 30 + [2] * 15


def test_a_window_over_a_column():
    series = typed("a,5 / b,? / c,7 / d,8")
    columns = {c.name: c.texts() for c in sliding_window(series, 1, 2).columns}
    assert columns == {"y(t−2)": ["5", ""], "y(t−1)": ["", "7"], "y(t)": ["7", "8"]}
    for index, size, words in (0, 2, "not words"), (1, 4, "shorter than the series"):
        with pytest.raises(Problem, match=words):
            sliding_window(series, index, size)


@pytest.mark.parametrize(
    ("name", "values", "words"),
    [
        ("moons", {"count": "many"}, "Samples must be a whole number"),
        ("curve", {"low": 3}, "must end above"),
        ("window", {"formula": "1/x", "start": -0.3}, "^“1/x” has no finite value at x = 0"),
        ("window", {"window": 1000, "training": 10**6}, "Too many cells"),
    ],
)
def test_wrong_parameters_are_named(name, values, words):
    with pytest.raises(Problem, match=words):
        GENERATORS[name].make(**values)
