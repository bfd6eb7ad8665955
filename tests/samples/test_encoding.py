import numpy as np
import pytest
from numpy.testing import assert_allclose

from backprop_lab.problems import Problem
from backprop_lab.samples.parts import with_parts
from backprop_lab.samples.scaling import fit_encoding
from backprop_lab.samples.table import Kind
from lab.cases import typed

Z = 1.5**0.5  # the ends of three evenly spaced values, standardised


@pytest.mark.parametrize(
    ("scale", "values", "wanted"),
    [
        ("auto", "0 1 1", [0, 1, 1]),
        ("auto", "-0.5 0.05 1", [-0.5, 0.05, 1]),
        ("auto", "0.001 0.002 0.003", [-Z, 0, Z]),
        ("auto", "10 20 30", [-Z, 0, Z]),
        ("auto", "5 5 5", [0, 0, 0]),
        ("none", "10 ? 30", [10, 20, 30]),
        ("minmax", "10 15 30", [0, 0.25, 1]),
        ("standard", "0 0.5 1", [-Z, 0, Z]),
        ("auto", "no yes ?", [0, 1, 0.5]),
        ("auto", "red blue green ?", [0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0]),
    ],
)
def test_inputs(scale, values, wanted):
    samples = typed("/".join(f"{value},1" for value in values.split()))
    encoded = fit_encoding(samples, scale, "sigmoid").encode_inputs(samples)
    assert_allclose(encoded.ravel(), wanted, atol=1e-12)


@pytest.mark.parametrize(
    ("activation", "values", "wanted"),
    [
        ("sigmoid", "0.01 0.5 0.99", [0.01, 0.5, 0.99]),
        ("sigmoid", "100 200 300", [0.1, 0.5, 0.9]),
        ("tanh", "100 200 300", [-0.8, 0, 0.8]),
        ("linear", "100 200 300", [-Z, 0, Z]),
        ("sigmoid", "-1 1", [0, 1]),
        ("tanh", "0 1", [0, 1]),
        ("tanh", "2 4", [-1, 1]),
        ("sigmoid", "0.1 0.9", [0.1, 0.9]),
        ("sigmoid", "b c a", [0, 1, 0, 0, 0, 1, 1, 0, 0]),
    ],
)
def test_targets_and_back(activation, values, wanted):
    samples = typed("/".join(f"1,{value}" for value in values.split()))
    encoding = fit_encoding(samples, "auto", activation)
    encoded = encoding.encode_targets(samples)
    assert_allclose(encoded.ravel(), wanted, atol=1e-12)
    (answers,) = encoding.answers(encoded)
    if answers.labels:
        assert answers.texts() == values.split()
    else:
        assert_allclose(answers.values, [float(value) for value in values.split()])


@pytest.mark.parametrize(("repeats", "kind"), [(4, Kind.NUMBER), (5, Kind.CATEGORY)])
def test_whole_numbers_are_classes_once_they_repeat(repeats, kind):
    assert typed("/".join(["0,1", "0,2", "0,3"] * repeats)).targets[0].kind is kind


def test_the_largest_output_wins_among_one_hot_targets():
    encoding = fit_encoding(typed("1,1,0,0 / 2,0,1,0 / 3,0,0,1", targets=3), "auto", "sigmoid")
    assert encoding.decode(np.array([[0.1, 0.3, 0.2]])).tolist() == [[0, 1, 0]]


def test_only_the_training_part_sets_the_scale():
    samples = with_parts(typed("10,0 / 30,1 / 1000,1"), np.array([0, 0, 2], np.int8))
    encoding = fit_encoding(samples, "auto", "sigmoid")
    assert_allclose(encoding.encode_inputs(samples).ravel(), [-1, 1, 98])
    assert_allclose(encoding.typed_inputs(["25,0"]), [[0.5]])


def test_an_unseen_category_is_named():
    encoding = fit_encoding(typed("red,0 / blue,1"), "auto", "sigmoid")
    with pytest.raises(Problem, match="“pink” was never seen"):
        encoding.typed_inputs(["pink"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,? / 2,?", "No training sample"),
        ("1,?,0 / 2,?,1", r"column 2 \(x2\): It has no values"),
        ("1,0 / 1e200,1", "row 2, column 1.*too large"),
    ],
)
def test_a_set_that_cannot_be_trained_says_why(text, words):
    with pytest.raises(Problem, match=words):
        fit_encoding(typed(text), "auto", "sigmoid")
