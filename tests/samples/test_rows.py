import numpy as np
import pytest

from backprop_lab.lab.setup import Setup
from backprop_lab.problems import Problem
from backprop_lab.samples import edits
from backprop_lab.samples.table import Column, Kind, Part, blank, text_column
from lab.cases import typed, wavy

TABLE = "2,b,0 / ?,C,1 / 1,?,2 / 2,a,3"


def shown(samples):
    return " / ".join(map(",".join, zip(*(c.texts() for c in samples.columns), strict=True)))


@pytest.mark.parametrize(
    ("index", "descending", "order"),
    [(0, False, "2031"), (0, True, "0321"), (1, False, "3012"), (1, True, "1032")],
)
def test_sorting_is_stable_with_missing_values_last(index, descending, order):
    samples = edits.sort_rows(edits.set_part(typed(TABLE), [3], Part.TEST), index, descending)
    assert "".join(samples.columns[2].texts()) == order
    assert samples.parts.argmax() == order.index("3")


def test_moving_duplicating_and_filling():
    samples = typed("1,a,0 / 2,b,1 / 3,c,0")
    assert shown(edits.move_column(samples, 0, 1)) == "a,1,0 / b,2,1 / c,3,0"
    doubled = edits.duplicate_rows(samples, np.array([1, 0]))
    assert shown(doubled) == "1,a,0 / 2,b,1 / 1,a,0 / 2,b,1 / 3,c,0"
    assert shown(edits.fill_down(samples, np.array([1, 2]), {0, 1})) == "1,a,0 / 2,b,1 / 2,b,0"


@pytest.mark.parametrize("settings", [{}, {"test": 0.25}])
def test_rows_stay_in_the_part_they_were_moved_to(settings):
    setup = Setup.of(wavy(), settings)
    moved = setup.with_samples(edits.set_part(setup.samples, np.arange(30), Part.TEST))
    parts = moved.with_settings(step=0.1).samples.parts.tolist()
    assert parts == [Part.TEST] * 30 + setup.samples.parts[30:].tolist()


@pytest.mark.parametrize(
    ("samples", "label", "wanted"),
    [
        (typed("5,0 / 6,1"), "2", "5,0 / 6,1 / 1,2"),
        (typed("5,0 / 6,1"), "red", "5,0 / 6,1 / 1,red"),
        (typed("z,no / a,yes"), "no", "z,no / a,yes / z,no"),
        (blank(1, 1, 0), "red", "1,red"),
        (typed("5,1,0 / 6,0,1", 2), "y2", "5,1,0 / 6,0,1 / 1,0,1"),
        (typed("5,1,0 / 6,0,1", 2), "new", "5,1,0,0 / 6,0,1,0 / 1,0,0,1"),
    ],
)
def test_appending_rows_of_a_class(samples, label, wanted):
    before, grown = shown(samples), edits.append_rows(samples, np.ones((1, 1)), label)
    assert (shown(samples), shown(grown)) == (before, wanted)
    assert grown.one_hot or grown.targets[0].kind is Kind.CATEGORY


def test_a_class_cannot_be_added_to_measurements():
    with pytest.raises(Problem, match="not classes"):
        edits.append_rows(wavy(), np.ones((1, 2)), "1")


def test_bars():
    assert Column("x", np.array([7, 1, 1, np.nan])).bars == (1, 0.5)
    assert Column("x", np.array([np.nan])).bars == ()
    assert text_column("x", "bbbba").bars == (0.25, 1)
    assert Column("x", np.append(np.arange(15.0), 240)).bars == (1, *[0] * 10, 1 / 15)
    assert Column("x", np.arange(200_000.0) % 2).bars == pytest.approx((1, 1), abs=0.05)
