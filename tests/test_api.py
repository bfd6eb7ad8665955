import doctest
import re
from pathlib import Path

import numpy as np
import pytest

import backprop_lab as bp
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.lab import Lab
from backprop_lab.lab.training import Training
from backprop_lab.settings import SETTINGS
from lab.cases import trained

DOCS = Path(__file__).parents[1] / "docs"
X, Y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


def test_the_manuals_examples_print_what_they_say(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (DOCS / "python.md").read_text(encoding="utf-8")
    code = "".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    exec(code, {})
    promised = re.findall(r"^print\(.*\)  # (.*)", code, re.MULTILINE)
    assert promised and capsys.readouterr().out.splitlines() == promised


def test_the_packages_own_example():
    assert doctest.testmod(bp) == (0, 3)


def test_the_manual_lists_every_setting():
    page = (DOCS / "command-line.md").read_text(encoding="utf-8")
    assert [name for name in SETTINGS if f"`--{name.replace('_', '-')}" not in page] == []


@pytest.mark.parametrize("name", ["xor", "encoder"])
def test_an_example_trains_as_in_the_window(name):
    run, wanted = bp.train(bp.example(name)), trained(Lab.of(EXAMPLES[name].setup())).run
    assert (run.stop, run.epochs, run.error) == ("target", wanted.epoch, wanted.error)
    assert len(run.layers[0].biases) == 3


def test_going_on_leaves_the_first_run_as_it_was(tmp_path):
    first = bp.train(X, Y, momentum=0.5, max_epochs=10)
    first.save(tmp_path / "xor.bplab")
    straight = bp.train(X, Y, momentum=0.5, max_epochs=30)
    for start in first, bp.load(tmp_path / "xor.bplab"):
        assert np.array_equal(start.train(max_epochs=30).curve, straight.curve)
    assert first.curve[0].tolist() == list(range(11))


def test_saved_weights_predict_and_start_a_run(tmp_path):
    run = bp.train(X, Y)
    run.save(tmp_path / "xor.json")
    loaded = bp.load(tmp_path / "xor.json")
    assert type(loaded) is bp.Predictor and np.array_equal(loaded.outputs(X), run.outputs(X))
    again = bp.train(X, Y, weights=tmp_path / "xor.json")
    assert (again.epochs, again.error) == (0, run.error)


def test_one_input_takes_a_number_or_a_flat_list():
    x = np.arange(1.0, 101)
    run = bp.train(x, x**2)
    assert run.predict([9.5, 50]) == pytest.approx([90.25, 2500], abs=50)
    assert run.predict(9.5) == run.predict([[9.5]])


def test_an_interrupt_returns_the_run_so_far(monkeypatch):
    advance = Training.advance

    def interrupted(training):
        advance(training, 7)
        raise KeyboardInterrupt

    monkeypatch.setattr(Training, "advance", interrupted)
    run = bp.train(X, Y)
    assert (run.stop, run.epochs) == ("user", 7)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: bp.train(X), "need their targets"),
        (lambda: bp.train([], []), "no samples"),
        (lambda: bp.train(X, [0, 1]), "4 rows of inputs and 2 of targets"),
        (lambda: bp.train([[0, 0], [1]], [0, 1]), "row 2: It has 1 value,"),
        (lambda: bp.train([[0, [0]], [1, 1]], [0, 1]), "one number or one word"),
        (lambda: bp.train([[0], [np.inf]], [0, 1]), "row 2, column 1"),
        (lambda: bp.train(X, Y, rate=1), "no setting “rate”"),
        (lambda: bp.train(X, Y).predict(3), "takes 2 inputs"),
        (lambda: bp.train(X, Y).save("xor.txt"), "must end in"),
        (lambda: bp.read("any.csv", separator=";"), "one of semicolon"),
        (lambda: bp.example("nand"), "The examples are xor"),
    ],
)
def test_bad_input_is_a_problem(call, words):
    with pytest.raises(bp.Problem, match=words):
        call()
