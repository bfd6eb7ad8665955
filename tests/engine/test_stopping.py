from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

import oracle
from backprop_lab.engine.checkpoint import Checkpoint, Plan, Stop
from backprop_lab.engine.trainer import Trainer
from engine_cases import XOR, bits, network_of, samples_for, trained

LONG = 100_000


def test_stops_at_the_first_epoch_that_reaches_the_target():
    trainer = trained(network_of([2, 4, 1]), Plan(target=0.01), *XOR, LONG)
    state = trainer.checkpoint()
    errors = state.history.points()[1]
    assert trainer.stop is Stop.TARGET
    assert errors[-1] == state.error <= 0.01 < errors[:-1].min()
    assert np.array_equal(state.network.outputs(XOR[0]).round(), XOR[1])


@pytest.mark.parametrize(
    ("plan", "stop"),
    [
        (Plan(target=10.0, max_epochs=0), Stop.TARGET),
        (Plan(min_gradient=10.0), Stop.GRADIENT),
        (Plan(max_epochs=0), Stop.EPOCHS),
    ],
)
def test_a_rule_that_holds_at_the_start_moves_no_weight(plan, stop):
    network = network_of([2, 4, 1])
    trainer = trained(network, plan, *XOR, LONG)
    assert (trainer.stop, trainer.epoch) == (stop, 0)
    assert np.array_equal(trainer.checkpoint().network.parameters(), network.parameters())


def test_the_epoch_limit_counts_from_the_very_start():
    first = trained(network_of([2, 4, 1]), Plan(max_epochs=10), *XOR, LONG)
    second = trained(first.checkpoint(), Plan(max_epochs=25), *XOR, LONG)
    assert [(each.stop, each.epoch) for each in (first, second)] == [
        (Stop.EPOCHS, 10),
        (Stop.EPOCHS, 25),
    ]


def test_limits_too_large_to_reach_are_no_limits():
    plan = Plan(max_epochs=10**30, patience=10**30)
    trainer = Trainer(Checkpoint(network_of([2, 1])), plan, *XOR, validation=1)
    trainer.advance(10**30, last_epoch=5)
    assert (trainer.stop, trainer.epoch) == (None, 5)


@pytest.mark.parametrize("frozen", [False, True])
@pytest.mark.parametrize("group", [1, 2, None])
def test_stops_when_the_total_gradient_is_short(group, frozen):
    network = network_of([3, 5, 2])
    samples = samples_for(network, 5)
    plan = Plan(0.1, group=group, frozen_biases=frozen, min_gradient=0.05)
    trainer = trained(network, plan, *samples, LONG)
    networks = oracle.train(network, plan, *samples, trainer.epoch)
    lengths = [np.linalg.norm(oracle.gradient(each, *samples, frozen)) for each in networks]
    assert trainer.stop is Stop.GRADIENT
    assert lengths[-1] <= 0.05 < min(lengths[:-1])


def test_early_stopping_keeps_the_best_epoch_apart():
    network, plan = network_of([4, 12, 1]), Plan(0.5, patience=20)
    inputs, targets = samples_for(network, 30)
    targets = (inputs[:, :1] + 2 * targets > 1).astype(float)  # a rule under heavy noise
    trainer = trained(network, plan, inputs, targets, LONG, validation=15)
    state = trainer.checkpoint()
    networks = oracle.train(network, plan, inputs[:15], targets[:15], state.epoch)
    errors = [oracle.error(each, inputs[15:], targets[15:]) for each in networks]

    assert trainer.stop is Stop.VALIDATION
    assert 0 < state.best.epoch == np.argmin(errors) == state.epoch - 20
    assert_allclose(state.best.error, min(errors), rtol=1e-12)
    assert_allclose(state.best.parameters, networks[-21].parameters(), rtol=0, atol=1e-11)
    assert_allclose(state.network.parameters(), networks[-1].parameters(), rtol=0, atol=1e-11)

    # Going on is given the same patience again, by the same trainer or by a new one.
    resumed = trained(state, plan, inputs, targets, LONG, validation=15)
    trainer.advance()
    assert (resumed.stop, resumed.epoch) == (Stop.VALIDATION, state.epoch + 20)
    assert bits(resumed.checkpoint()) == bits(trainer.checkpoint())


def test_patience_means_nothing_without_validation_samples():
    trainer = trained(network_of([2, 2, 1]), Plan(patience=1, max_epochs=9), *XOR, LONG)
    assert (trainer.stop, trainer.checkpoint().best) == (Stop.EPOCHS, None)


@pytest.fixture(params=[Plan(3.0), Plan(0.4, 0.5, group=None)], ids=["sample", "batch"])
def diverged(request):
    network = network_of([3, 2], "linear")
    samples = samples_for(network, 12)
    calm = trained(network, replace(request.param, step=0.01), *samples, 5).checkpoint()
    return trained(calm, request.param, *samples, LONG), samples


def test_divergence_answers_with_the_lowest_error(diverged):
    trainer, samples = diverged
    state = trainer.checkpoint()
    epochs, errors = state.history.points()
    assert trainer.stop is Stop.DIVERGED
    assert epochs.tolist() == list(range(state.epoch))
    assert np.isfinite(errors).all()
    assert 0 < state.lowest.epoch == errors.argmin()
    assert state.error == errors.min()
    assert_allclose(oracle.error(state.network, *samples), state.error, rtol=1e-12)
    assert state.moves is None


def test_going_on_after_divergence_with_a_smaller_step(diverged):
    trainer, samples = diverged
    state, plan = trainer.checkpoint(), Plan(0.01, 0.5)
    after = trained(state, plan, *samples, state.epoch + 10).checkpoint()
    epochs, errors = after.history.points()
    wanted = oracle.train(state.network, plan, *samples, 10)[-1]
    assert epochs.tolist() == list(range(state.epoch + 11))
    assert errors[state.epoch] == state.error > after.error
    assert_allclose(after.network.parameters(), wanted.parameters(), rtol=0, atol=1e-12)


def test_a_diverged_trainer_stays_as_it_is(diverged):
    trainer, _ = diverged
    before = bits(trainer.checkpoint())
    assert trainer.advance(3) == 0
    assert trainer.stop is Stop.DIVERGED
    assert bits(trainer.checkpoint()) == before


# An infinite weight saturates a sigmoid, so E alone would not show it.
@pytest.mark.parametrize(
    ("activation", "weight"), [("linear", 1e200), ("relu", np.nan), ("sigmoid", np.inf)]
)
def test_divergence_at_the_start(activation, weight):
    network = network_of([1, 1], activation).with_parameters(np.array([0.0, weight]))
    start = Checkpoint(network)
    trainer = trained(start, Plan(), np.ones((2, 1)), np.zeros((2, 1)), LONG)
    assert (trainer.stop, trainer.epoch, trainer.measured) == (Stop.DIVERGED, 0, True)
    assert trainer.checkpoint() is start
