"""The working is the engine's own, and each line of it is true as written."""

import json
import re

import numpy as np
import pytest

import oracle
from backprop_lab import cli
from backprop_lab.engine.checkpoint import RULES
from backprop_lab.engine.network import ACTIVATIONS
from backprop_lab.formats.working import in_latex
from backprop_lab.formulas import as_text
from backprop_lab.lab.training import Training
from backprop_lab.lab.walk import Walk
from backprop_lab.notation import Notation, notation
from backprop_lab.samples.table import from_arrays
from backprop_lab.studies.working import Working, passes
from backprop_lab.studies.working.practice import judge
from backprop_lab.studies.working.step import Phase, Step, Style
from lab.cases import lab_of, trained, typed

EXACT = Style(13, 100)


@pytest.fixture(autouse=True)
def usual_notation():
    yield
    notation.adopt(Notation())


def evaluated(numbers):
    """By Python's own arithmetic."""
    text = numbers.replace("·10^{", "e{").replace("−", "-").replace("·", "*")
    text = re.sub(r"e\{(-?\d+)\}", r"e\1", text).replace("e^{", "np.exp{").replace("^", "**")
    text = re.sub(r"(tanh|sign|ln) (\([^)]*\)|[\d.]+)", r"np.\1(\2)", text).replace(
        "np.ln", "np.log"
    )
    text = text.replace("}{", ")/(").replace("\\frac", "").replace("\\sqrt", "np.sqrt")
    return eval(text.replace("{", "(").replace("}", ")"))


def random_run(seed):
    random = np.random.default_rng(seed)

    def pick(*choices):
        return choices[random.integers(len(choices))]

    rule, (inputs, outputs, count) = RULES[seed % len(RULES)], random.integers(1, 7, 3)
    softmax = rule not in ("adaptive", "lm") and pick(True, False)
    targets = random.random((count + 4, outputs))
    if softmax:
        lit = np.arange(count + 4)[:, None] % 3 == np.arange(pick(1, 3))  # two classes, or three
        targets = lit * 1.0
    samples = from_arrays(random.uniform(-1, 1, (count + 4, inputs)), targets)
    settings = {
        "rule": rule,
        "max_step": pick(0.3, 5),
        "decay": pick(0, 0.1),
        "decay_kind": pick("l1", "l2"),
        "max_epochs": pick(0, 2, 3),
        "hidden": random.integers(1, 11, random.integers(3)).tolist(),
        "activation": [pick(*ACTIVATIONS[:5]) for _ in range(2)],
        "output_activation": "softmax" if softmax else pick(*ACTIVATIONS[:5]),
        "update": "sample" if rule == "adaptive" else pick("sample", "batch", 2, 3),
        "measure": pick("sum", "mse", "rms"),
        "momentum": pick(0, 0.7),
        "steepness": pick(1, 1.5),
        "shuffle": pick(True, False),
        "freeze_biases": pick(True, False),
        "validation": pick(0, 0.25),
    }
    notation.adopt(Notation(pick(*"Tb"), pick(*"γδ"), pick(*"αη"), pick(True, False)))
    return trained(lab_of(samples, step=0.05, em=0, seed=seed, **settings)).run


@pytest.mark.parametrize("seed", range(100))
def test_stepping_equals_training_and_every_line_adds_up(seed):
    run = random_run(seed)
    training, walk = Training(run, stop_rules=False), Walk(run)
    while not training.reached(run.epoch + 1):
        training.advance(run.epoch + 1)
    network = run.state.network
    for place in range(walk.count):
        working = Working(walk.situation(place), EXACT)
        assert np.array_equal(working.network_at(0).parameters(), network.parameters())
        for index, step in enumerate(working):
            if step.value is not None:
                assert evaluated(step.numbers) == pytest.approx(step.value, abs=1e-9), step
            if working.place(index).phase is Phase.UPDATE and not working.place(index).stage:
                network = step.lit[0].set_in(network, step.value)
            assert np.array_equal(working.network_at(index).parameters(), network.parameters())
    after = training.snapshot()
    assert np.array_equal(network.parameters(), after.state.network.parameters())
    assert working.step(len(working) - 2).value == after.error
    again = walk.situation(0).turn.network
    assert np.array_equal(again.parameters(), run.state.network.parameters())


@pytest.fixture
def exercise():
    run = lab_of(typed("1,0.5,1 / 0,1,0"), hidden=2, step=2, start_range=1).run
    working = Working(Walk(run).situation(0), Style())
    return run.state.network, {as_text(step.symbol): step for step in working}


def test_practice_takes_honest_rounding_only(exercise):
    step = exercise[1]["y₁⁽¹⁾"]
    for text in f"{step.value:.3f}", f"{step.value:.6f}".replace(".", ","), f"{step.value:.9f}"[:6]:
        assert judge(step, text, 4).is_right
    assert judge(step, f"{step.value:.1f}", 4).text == "Right so far. Give more digits."
    assert not judge(step, f"{step.value + 0.003:.4f}", 4).is_right


def test_practice_refuses_a_small_update_made_the_wrong_way():
    step = Step("", "w ← w − α·g", "−5.8129 − 0.5·0.0009", "w", -5.81334)
    for text, is_right in (
        ("-5.8133", True),
        ("-5.813", True),
        ("-5.8124", False),
        ("-5.812", False),
    ):
        assert judge(step, text, 4).is_right == is_right, text


def test_a_small_factor_shows_the_figures_of_its_product():
    assert [as_text(Style().number(each)) for each in (0.0010483, 0.0010483 * 0.6)] == [
        "0.00105",
        "6.29·10⁻⁴",
    ]


def test_practice_names_the_slip(exercise):
    (network, steps), x = exercise, np.array([1, 0.5])
    (hidden, output), (_, h, y) = network.layers, oracle.forward(network, x)
    delta, w = ((y - 1) * y * (1 - y)).item(), output.weights[0, 0]
    for symbol, answer, slip in (
        ("S₁⁽¹⁾", x @ hidden.weights[:, 0] - hidden.biases[0], passes.SIGN),
        ("γ₁⁽²⁾", 1 - y.item(), passes.REVERSED),
        ("∂E/∂w₁₁⁽²⁾", (y.item() - 1) * h[0], passes.NO_SLOPE),
        ("γ₁⁽¹⁾", delta * (w - 2 * delta * h[0]), passes.UPDATED),
        ("T₁⁽²⁾", -output.biases[0] - 2 * delta, passes.SIGN),
        ("w₁₁⁽²⁾", w + 2 * delta * h[0], passes.REVERSED),
    ):
        assert judge(steps[symbol], f"{answer:.4f}", 4).text == slip, symbol


def test_long_sums_fold_and_names_stay_text_in_latex():
    samples = typed("50%_{" + ",3" * 20 + ",1 / b" + ",5" * 20 + ",0")
    working = Working(Walk(lab_of(samples).run).situation(0), Style())
    assert working.step(1).numbers.count("·") == 4
    latex = "".join(in_latex([working.step(0), working.step(1)], Style()))
    assert r"x1 = 50\%\_\{" in latex
    assert r"S_{j} = \sum _{i} w_{ij}\cdot x_{i} - T_{j}" in latex


@pytest.mark.parametrize("update", ["sample", "batch"])
def test_explain(tmp_path, capsys, update):
    (tmp_path / "a.csv").write_text("x1,x2,y\n0,1,1\n1,0.5,0\n1,1,1\n")
    lab = lab_of(typed("0,1,1 / 1,0.5,0 / 1,1,1"), update=update)
    assert (
        cli.main(
            ["explain", str(tmp_path / "a.csv"), "--sample", "2", "--update", update, "--json"]
        )
        == 0
    )
    printed, network = json.loads(capsys.readouterr().out), lab.run.state.network
    x, t = np.array([[0, 1], [1, 0.5], [1, 1]]), np.array([[1.0], [0], [1]])
    rows = [1] if update == "sample" else [0, 1, 2]
    after = oracle.train(network, lab.run.plan(), x[rows], t[rows], 1)[-1]
    assert printed["layers"][0]["weights"] == pytest.approx(after.layers[0].weights)
    assert printed["layers"][0]["outputs"] == pytest.approx(oracle.forward(network, x[1])[1])
    assert printed["error_after"] == pytest.approx(oracle.error(after, x[1], t[1]))
    assert cli.main(["explain", str(tmp_path / "a.csv"), "--sample", "4"]) == 2
    assert "no sample 4" in capsys.readouterr().err
