import numpy as np
import pytest
from numpy.testing import assert_allclose

import backprop_lab as bp
from backprop_lab.problems import Problem
from backprop_lab.samples import edits
from backprop_lab.samples.derived import derive
from backprop_lab.samples.scaling import fit_encoding
from backprop_lab.samples.table import Column, Kind, Role, SampleSet
from lab.cases import typed


@pytest.fixture
def samples():
    return derive(typed("1,2,0 / 3,4,1 / ?,5,1"), "x₁/x2")


@pytest.mark.parametrize(
    ("edit", "wanted"),
    [
        (lambda s: edits.set_cells(s, 2, 0, [["10"], ["7"]]), ["0.5", "0.75", "2", ""]),
        (lambda s: edits.set_cells(s, 2, 0, [["1", "4", "0.25", "0"]]), ["0.5", "0.75", "0.25"]),
        (lambda s: edits.fill_cells(s, np.array([0]), range(4), ""), ["", "0.75", ""]),
        (lambda s: edits.fill_down(s, np.arange(3), {0}), ["0.5", "0.25", "0.2"]),
        (lambda s: edits.append_rows(s, np.array([[6, 2]]), "1"), ["0.5", "0.75", "", "3"]),
    ],
)
def test_a_derived_column_follows_its_sources(samples, edit, wanted):
    assert edit(samples).columns[2].texts() == wanted


@pytest.mark.parametrize(("name", "formula"), [("arm span", "arm span/x2"), ("7", '"7"/"x2"')])
def test_a_formula_follows_a_new_name(samples, name, formula):
    column = edits.set_cells(edits.rename_column(samples, 0, name), 0, 0, [["8"]]).columns[2]
    assert (column.name, column.formula, column.values[0]) == (formula, formula, 4)


def test_a_pasted_header_may_swap_the_names_of_sources(samples):
    column = edits.paste(samples, 0, 0, [["x2", "x1"], ["8", "2"]]).columns[2]
    assert (column.formula, column.values[0]) == ("x2/x1", 4)


def test_without_its_source_a_column_is_plain_numbers(samples):
    for changed in (
        edits.delete_columns(samples, {0}),
        edits.set_role(samples, {0}, Role.IGNORED),
        edits.set_kind(samples, {1}, Kind.CATEGORY),
    ):
        column = changed.columns[-2]
        assert (column.formula, column.texts()) == ("", ["0.5", "0.75", ""])


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda s: edits.set_cells(s, 0, 2, [["1"]]), "column 3.*from a formula"),
        (lambda s: edits.set_cells(s, 0, 0, [["1", "2", "3"]]), "column 3.*from a formula"),
        (lambda s: edits.fill_down(s, np.arange(2), {2}), "from a formula"),
        (lambda s: edits.set_cells(s, 1, 1, [["0"]]), "row 2: .*at x1 = 3, x2 = 0"),
        (lambda s: derive(s, "x₁/x2"), "already a column"),
        (lambda s: derive(s, "2pi"), "at least one input"),
        (lambda s: derive(s, "2y"), "“y” is not"),
    ],
)
def test_what_would_break_a_formula_is_refused(samples, edit, words):
    with pytest.raises(Problem, match=words):
        edit(samples)


def test_an_encoding_needs_only_the_plain_inputs():
    samples = edits.move_column(derive(typed("a,1,0 / b,9,1 / c,25,1"), "√x2"), 2, 0)
    encoding = fit_encoding(samples, "none", "sigmoid")
    assert [code.name for code in encoding.plain_inputs] == ["x1", "x2"]
    assert_allclose(encoding.typed_inputs(["b", "16"]), [[4, 0, 1, 0, 16]])
    encoded = encoding.encode_values(np.array([[1, 16], [2, -1]]))
    assert_allclose(encoded, [[4, 0, 1, 0, 16], [3, 0, 0, 1, -1]])  # 3 is the mean root


@pytest.mark.parametrize("file", ["my.bplab", "my.json"])
def test_a_saved_network_works_out_its_derived_inputs(tmp_path, file):
    samples = derive(typed("-1,-1,0 / -1,1,1 / 1,-1,1 / 1,1,0"), "x1 x2")
    bp.train(samples, hidden=0).save(tmp_path / file)
    network = bp.load(tmp_path / file)
    for rows in (
        [[1, -1], [1, 1]],
        [[1, -1, 0], [1, 1, 0]],
        [[1, -1, 99, 0], [1, 1, -99, 0]],
        SampleSet.of([Column("x2", np.array([-1.0, 1])), Column("x1", np.ones(2))]),
    ):
        assert network.predict(rows).tolist() == [1, 0]
    assert bp.train(samples, weights=tmp_path / file).epochs == 0
