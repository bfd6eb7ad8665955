import itertools

import numpy as np
import pytest

import backprop_lab as bp
from backprop_lab.lab.setup import Setup
from backprop_lab.samples.table import from_arrays
from backprop_lab.settings import Settings
from lab.cases import XOR, changed, lab_of, trained, typed, wavy


def measured(count=200, inputs=5, classes=True):
    random = np.random.default_rng(3)
    rows = random.normal(50, 10, (count, inputs))
    targets = rows[:, :1] - rows[:, 1:2] + random.normal(0, 2, (count, 1))
    return from_arrays(rows, (targets > 0) * 1.0 if classes else targets)


def suggested(samples, **chosen):
    return Setup.of(samples, chosen).settings


@pytest.mark.parametrize("low", [0, -1])
def test_xor_is_solved_for_95_of_100_seeds(low):
    inputs = list(itertools.product([low, 1], repeat=2))
    stops = [bp.train(inputs, [low, 1, 1, low], seed=seed).stop for seed in range(100)]
    assert stops.count("target") >= 95


def test_squares_are_answered_in_the_users_units():
    x = np.arange(1.0, 101)
    assert bp.train(x, x**2).predict(9.5) == pytest.approx([90.25], abs=5)


def test_small_sets_and_given_weights_train_plainly():
    setup = Setup.of(measured())
    given = setup.with_weights(lab_of(measured()).run.model)
    assert setup.settings.shuffle and setup.settings.decay
    for settings in suggested(measured(49)), given.settings:
        assert (settings.shuffle, settings.momentum, settings.decay) == (False, 0, 0)


@pytest.mark.parametrize("samples", [typed(XOR), wavy(), measured()])
def test_a_typed_value_is_never_overwritten(samples):
    for name, value in vars(Settings(decay=0.007, patience=7, max_epochs=None)).items():
        assert getattr(suggested(samples, **{name: value}), name) == value


def test_a_typed_em_is_trained_for():
    iris = bp.example("iris")
    run = trained(lab_of(iris, em=0.001, max_epochs=2000)).run
    assert (run.stop, run.settings.decay, run.answers_with_best) == ("epochs", 0, False)


@pytest.mark.parametrize("change", [{"step": 0.01}, {"em": 0.1}, {"rule": "rprop"}])
def test_what_may_change_within_a_run_does_not_restart_it(change):
    assert changed(trained(lab_of(measured(), max_epochs=3)), **change).run.epoch == 3


@pytest.mark.parametrize(
    ("rule", "step", "update"),
    [("gradient", 0.5, "sample"), ("adam", 0.01, "sample"), ("rprop", 0.1, "batch")],
)
def test_each_rule_has_its_own_step(rule, step, update):
    settings = suggested(typed(XOR), rule=rule)
    assert (settings.step, settings.update) == (step, update)


@pytest.mark.parametrize("classes", [True, False])
@pytest.mark.parametrize(
    "chosen",
    [
        {},
        {"update": "batch"},
        {"update": 20},
        {"hidden": 0},
        {"momentum": 0.9},
        {"hidden": "8,4"},
        {"activation": "tanh"},
        *({"rule": rule} for rule in ("rprop", "adam", "lm")),
    ],
    ids=str,
)
def test_the_rest_suits_what_was_chosen(chosen, classes):
    facts = bp.train(measured(classes=classes), **chosen).summary()
    assert facts["epochs"] <= 3000
    assert facts["test"]["accuracy"] > 0.8 if classes else facts["test"]["rmse"] < 4
    assert facts["diagnoses"] == []


def test_many_inputs_or_a_wild_value_do_not_diverge():
    wild = measured(3000, classes=False)
    wild.inputs[4].values[:3] = 1e6
    for samples in wild, measured(300, 600, classes=False):
        facts = bp.train(samples, max_epochs=20).summary()
        assert facts["training"]["rmse"] < samples.targets[0].values.std() / 2


def test_marquardt_gets_a_network_that_it_can_solve():
    assert lab_of(measured(inputs=200), rule="lm").problem is None
