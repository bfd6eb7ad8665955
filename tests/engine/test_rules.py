"""Each rule against plain NumPy, and through everything that a run goes through."""

from dataclasses import replace

import numpy as np
import pytest

import oracle
from backprop_lab.engine.checkpoint import RULES, Plan, Stop
from backprop_lab.engine.grid import errors_at
from backprop_lab.engine.network import ACTIVATIONS
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.formats.models import read_model
from backprop_lab.formats.weights import write_weights
from backprop_lab.lab.outcome import why_it_stopped
from backprop_lab.lab.rewind import rewound
from backprop_lab.studies.results import results
from engine_cases import XOR, network_of, samples_for, trained
from lab import cases
from lab.cases import changed, lab_of, typed, wavy

PLANS = {
    "gradient": Plan(0.05),
    "momentum": Plan(0.02, 0.5, 7),
    "adaptive": Plan(rule="adaptive", max_step=0.8),
    "rprop": Plan(0.1, group=None, rule="rprop"),
    "adam": Plan(0.01, group=7, rule="adam"),
    "batch adam": Plan(0.01, group=None, rule="adam"),
    "lm": Plan(group=None, rule="lm"),
}


def assert_matches(network, plan, inputs, targets, epochs=6):
    state = trained(network, plan, inputs, targets, epochs).checkpoint()
    wanted = oracle.train(network, plan, inputs, targets, epochs)
    assert state.network.parameters() == pytest.approx(wanted[-1].parameters(), abs=1e-7)
    errors = [oracle.error(each, inputs, targets) for each in wanted]
    assert state.history.points()[1] == pytest.approx(errors)


@pytest.mark.parametrize("name", PLANS)
@pytest.mark.parametrize(
    "more", [{}, {"decay": 0.1}, {"decay": 0.1, "l1": True}, {"frozen_biases": True}], ids=str
)
def test_a_rule_matches_numpy(name, more):
    network = network_of([4, 9, 3, 10], ["tanh", "sigmoid", "bipolar"], 1.5)
    assert_matches(network, replace(PLANS[name], **more), *samples_for(network, 53))


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("count", [1, 5])
def test_the_adaptive_step_under_each_activation(activation, count):
    network = network_of([3, 2, 2], activation, 1.5)
    assert_matches(network, Plan(rule="adaptive"), *samples_for(network, count), 2)


def test_rprop_keeps_its_moves_within_their_bounds():
    network, plan = network_of([1, 2], "linear"), PLANS["rprop"]
    state = trained(network, plan, np.ones((1, 1)), np.array([[1e9, 0.3]]), 90).checkpoint()
    assert state.moves[4:].tolist() == [50, 1e-6, 50, 1e-6]


@pytest.mark.parametrize("name", ["gradient", "momentum", "rprop", "adam"])
@pytest.mark.parametrize("classes", [2, 8, 19])
def test_softmax_matches_numpy(name, classes):
    network = network_of([4, 5, classes], ["tanh", "softmax"])
    inputs, targets = samples_for(network, 53)[0], np.eye(classes)[np.arange(53) % classes]
    assert_matches(network, PLANS[name], inputs, targets)
    plane = (network.parameters(),) * 3
    on_surface = errors_at(network, inputs, targets, plane, np.zeros((2, 2)))
    assert on_surface == pytest.approx(oracle.error(network, inputs, targets))


def test_softmax_takes_huge_sums():
    network = network_of([2, 3], "softmax")
    outputs = network.with_parameters(network.parameters() * 1e6).outputs(XOR[0])
    assert outputs.max(axis=1) == pytest.approx(1)
    assert outputs.min() > 0


def test_two_classes_take_two_neurons_and_e_is_the_cross_entropy(tmp_path):
    lab = lab_of(typed(cases.XOR), output_activation="softmax", measure="rms", step=0.5)
    run = cases.trained(lab).run
    write_weights(run.model, tmp_path / "w.json")
    found = results(read_model(tmp_path / "w.json"), run.setup.samples)
    assert found.targets.tolist() == [[1, 0], [0, 1], [0, 1], [1, 0]]
    assert found.right.all()
    assert found.errors.sum() == pytest.approx(run.error)
    assert run.error == pytest.approx(oracle.error(run.state.network, XOR[0], found.targets))


@pytest.mark.parametrize("rule", RULES)
def test_a_change_of_rule_starts_afresh_and_survives_saving_and_rewinding(tmp_path, rule):
    first = "rprop" if rule == "adam" else "adam"
    lab = cases.trained(lab_of(wavy(), rule=first, step=0.01, em=0, shuffle=False, max_epochs=3))
    before, lab = lab.run, changed(lab, rule=rule)
    assert lab.run.state.moves is None
    assert cases.bits(lab.run) == cases.bits(before)
    straight, paused = cases.trained(lab, max_epochs=70).run, cases.trained(lab, max_epochs=67)
    write_lab(paused, tmp_path / "a.bplab")
    resumed = cases.trained(read_lab(tmp_path / "a.bplab"), max_epochs=70).run
    assert straight.epoch == 70
    assert cases.bits(resumed) == cases.bits(straight)
    assert cases.bits(rewound(straight, 67)) == cases.bits(paused.run)
    assert cases.bits(rewound(resumed, 65)) == cases.bits(cases.trained(lab, max_epochs=65).run)
    epochs, steps = resumed.steps()
    assert epochs.tolist() == [*range(4, 65), 66, 68, 70] * (rule == "adaptive")
    assert np.array_equal(steps, straight.steps()[1])


def test_the_plotted_steps_are_each_epochs_means():
    lab = lab_of(
        typed(cases.XOR), rule="adaptive", max_step=100, max_epochs=2, decay=0, shuffle=False
    )
    network, steps = lab.run.state.network, []
    for x, t in [*zip(*XOR, strict=True)] * 2:
        steps.append(oracle.adaptive_steps(network, x, t, 100))
        network = oracle.train(network, lab.run.plan(), x[None], t[None], 1)[-1]
    wanted = np.reshape(steps, (2, 4, 2)).mean(axis=1)
    assert cases.trained(lab).run.steps()[1] == pytest.approx(wanted)


def test_marquardt_stops_where_no_step_helps():
    run = cases.trained(lab_of(typed(cases.XOR), rule="lm", hidden=0)).run
    assert (run.stop, run.error) == (Stop.GRADIENT, pytest.approx(0.5))
    assert "no step lowers" in why_it_stopped(run)


@pytest.mark.parametrize(
    ("settings", "change", "words"),
    [
        ({"update": 2}, {"rule": "adaptive"}, "each sample"),
        ({"rule": "adaptive"}, {"update": "batch"}, "each sample"),
        ({"output_activation": "softmax"}, {"rule": "adaptive"}, "cannot train softmax"),
        ({"output_activation": "softmax"}, {"rule": "lm"}, "cannot train softmax"),
        ({"hidden": 400}, {"rule": "lm"}, "has 1,601"),
    ],
)
def test_what_cannot_work_is_refused_even_in_mid_run(settings, change, words):
    lab = lab_of(typed(cases.XOR), max_epochs=2, **settings)
    for each in lab, cases.trained(lab):
        assert words in str(changed(each, **change).problem)


def test_softmax_needs_classes():
    assert "classes" in str(lab_of(wavy(), output_activation="softmax").problem)
    numbers = typed("0,0.2,0.7 / 1,0.4,0.1 / 2,0.5,0.3", targets=2)
    assert "classes" in str(lab_of(numbers, output_activation="softmax").problem)
