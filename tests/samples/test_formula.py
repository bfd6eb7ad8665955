import math
import random

import numpy as np
import pytest

from backprop_lab.problems import Problem
from backprop_lab.samples.formula import parse

X, A, B, P = 0.7, 1.5, -2.0, 4.0
NAMED = {"x": X, "x1": A, "x2": B, "petal length": P, "2020": 9.0, "cost": 3.0, "X": 5.0}


def value(text):
    named = {name: np.array([number]) for name, number in NAMED.items()}
    return parse(text, tuple(named)).finite_values(named).item()


@pytest.mark.parametrize(
    ("texts", "wanted"),
    [
        (["x1*x2", "x₁·x₂", "x1x2", "X1 × X2", "(x1)(x2)", "y = x1 x2"], A * B),
        (["x^2", "x²", "x**2", "pow(x, 2)", "х²"], X * X),
        (["0,5x", ".5 x", "1/2x", "5e-1x"], X / 2),
        (["sin 2x + 1", "SIN(2x)+1", "sin2x+1"], math.sin(2 * X) + 1),
        (["sin x cos x", "sinx * cosx"], math.sin(X) * math.cos(X)),
        (["sin²x", "sin^2 x", "sin(x)^2"], math.sin(X) ** 2),
        (["sin x^2"], math.sin(X**2)),
        (["-x^2", "−x²"], -(X**2)),
        (["x^-1", "x⁻¹"], 1 / X),
        (["2^3^2 - 8/4/2 - 1 - 2"], 508),
        (["2pi e", "2π·exp 1"], math.tau * math.e),
        (["√petal length", "|x2|", "||x2| - 4|", "max(0; 2)", "max(x2,2)", "mod(x2, 4)"], 2),
        (['"2020" - 2020'], -2011),
        (["cost X"], 15),
        (["ln x + lg 100 + log2(8)"], math.log(X) + 5),
        (["tg x ctg x1 + arcsin x"], math.tan(X) / math.tan(A) + math.asin(X)),
        (["round 2.5 + floor(-x) + ceil x + sign x2"], 2),
        (["+".join("x" * 250)], 250 * X),
    ],
)
def test_a_formula_means_what_it_does_on_paper(texts, wanted):
    assert [value(text) for text in texts] == pytest.approx([wanted] * len(texts))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ", "empty"),
        ("x" * 501, "at most 500"),
        ("1 + x12", "character 5: “x12” is not a function or a name.*x1, x2"),
        ("2 sine2", "character 3: “sine2”"),
        ("2*(x+1", "character 3: this bracket is never closed"),
        ("x+1)", r"character 4: “\)” cannot"),
        ("x +", "character 4: .*missing at the end"),
        ("x 2", "character 3: a sign such as"),
        ("x % 2", "character 3: “%”"),
        ("max(0,5)", "max takes two"),
        ("sin⁻¹x", "arcsin"),
        ("1e999", "too large"),
        ("(" * 499, "too deeply"),
        ("ln x2", "row 1: “ln x2” has no finite value at x2 = -2"),
        ("9^9^9^9", "no finite value"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, words):
    with pytest.raises(Problem, match=words):
        value(text)


def test_any_text_gives_a_finite_number_or_a_problem():
    pieces = [*'+-*/^()|,;."=√²⁻₁ 0129eπxİß٣\0\n', "x1", "sin", "max(", "ln", "petal length"]
    rng, read = random.Random(1), 0
    for _ in range(20_000):
        try:
            assert math.isfinite(value("".join(rng.choices(pieces, k=rng.randint(1, 8)))))
            read += 1
        except Problem:
            continue
    assert read > 500
