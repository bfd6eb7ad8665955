import itertools

import numpy as np
import pytest

from backprop_lab.problems import Problem
from backprop_lab.samples import edits
from backprop_lab.samples.difference import Difference
from backprop_lab.samples.table import Kind, Role
from lab.cases import contents, typed

TABLE = "1,a,0 / 2,b,1 / ?,a,1"
EDITS = [
    (lambda s: edits.set_cells(s, 0, 0, [["0,5"]]), "0.5,a,0 / 2,b,1 / ,a,1"),
    (lambda s: edits.set_cells(s, 2, 1, [["c", "0"], ["d", "1"]]), "1,a,0 / 2,b,1 / ,c,0 / ,d,1"),
    (lambda s: edits.fill_cells(s, np.array([0, 1]), {1, 2}, ""), "1,, / 2,, / ,a,1"),
    (lambda s: edits.insert_rows(s, 1), "1,a,0 / ,, / 2,b,1 / ,a,1"),
    (lambda s: edits.delete_rows(s, np.array([0, 2])), "2,b,1"),
    (lambda s: edits.delete_rows(s, np.arange(3)), ""),
    (lambda s: edits.add_column(s, Role.INPUT), "1,a,,0 / 2,b,,1 / ,a,,1"),
    (lambda s: edits.add_column(s, Role.TARGET), "1,a,0, / 2,b,1, / ,a,1,"),
    (lambda s: edits.delete_columns(s, {0}), "a,0 / b,1 / a,1"),
    (
        lambda s: edits.set_cells(edits.set_kind(s, {0}, Kind.CATEGORY), 2, 0, [["many"]]),
        "1,a,0 / 2,b,1 / many,a,1",
    ),
]


def shown(samples):
    return " / ".join(map(",".join, zip(*(c.texts() for c in samples.columns), strict=True)))


@pytest.mark.parametrize(("edit", "wanted"), EDITS)
def test_an_edit_makes_a_new_set(edit, wanted):
    samples = typed(TABLE)
    assert shown(edit(samples)) == wanted
    assert shown(samples) == TABLE.replace("?", "")


def test_a_difference_leads_from_any_version_to_any_other():
    first = typed(TABLE)
    versions = [first, *(edit(first) for edit, _ in EDITS)]
    versions += [edits.rename_column(first, 0, "size"), edits.set_role(first, {0}, Role.IGNORED)]
    for have, wanted in itertools.product(versions, repeat=2):
        assert contents(Difference(have, wanted).apply(have)) == contents(wanted)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda s: edits.set_cells(s, 1, 0, [["3"], ["x"]]), r"row 3, column 1 \(x1\): “x” is not"),
        (lambda s: edits.set_cells(s, 0, 2, [["1", "2"]]), "2 columns wide.*room for 1"),
        (lambda s: edits.set_kind(s, {1}, Kind.NUMBER), "row 1, column 2.*“a” is not a number"),
        (lambda s: edits.rename_column(s, 0, "y"), "a name of its own"),
        (lambda s: edits.delete_columns(s, {0, 1, 2}), "at least one column"),
        (lambda s: edits.insert_rows(s, 0, 10**9), "Too many samples"),
    ],
)
def test_a_wrong_edit_names_place_and_cause(edit, words):
    with pytest.raises(Problem, match=words):
        edit(typed(TABLE))
