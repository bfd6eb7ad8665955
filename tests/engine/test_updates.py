import numpy as np
import pytest
from numpy.testing import assert_allclose

import oracle
from backprop_lab.engine.checkpoint import Checkpoint, Plan
from backprop_lab.engine.network import Layer, Network
from engine_cases import network_of, samples_for, trained

NETWORKS = [
    network_of([2, 2, 1]),
    network_of([5, 3], "linear"),
    network_of([7, 19, 9, 3], ["relu", "tanh", "bipolar"], 1.5),
]


def shuffled_order(count, seed, epoch):
    """The order of an epoch's samples, read from how far each one moves a weight of its own."""
    neuron = Network((Layer(np.zeros((count, 1)), np.zeros(1), "linear"),))
    plan = Plan(step=0.001, shuffle=True, seed=seed)
    trainer = trained(
        Checkpoint(neuron, epoch), plan, np.eye(count), np.ones((count, 1)), epoch + 1
    )
    weights = trainer.checkpoint().network.layers[0].weights[:, 0]
    # The bias takes up the error bit by bit, so the kth sample's weight is α·(1 − α)ᵏ. That holds
    # only if every sample is taken exactly once.
    order = np.argsort(-weights)
    assert_allclose(weights[order], 0.001 * 0.999 ** np.arange(count), rtol=1e-10)
    return order


@pytest.mark.parametrize("network", NETWORKS, ids=lambda network: str(network.sizes))
@pytest.mark.parametrize("group", [1, 4, 50, 1000, None])
@pytest.mark.parametrize("momentum", [0.0, 0.7])
@pytest.mark.parametrize(("frozen", "shuffle"), [(False, False), (True, False), (False, True)])
def test_training_matches_the_oracle(network, group, momentum, frozen, shuffle):
    plan = Plan(0.01, momentum, group, shuffle, seed=3, frozen_biases=frozen)
    inputs, targets = samples_for(network, 118)
    learned, held = (inputs[:109], targets[:109]), (inputs[109:], targets[109:])
    order = (lambda epoch: shuffled_order(109, 3, epoch)) if shuffle else None
    wanted = oracle.train(network, plan, *learned, 3, order)

    state = trained(network, plan, inputs, targets, 3, validation=9).checkpoint()
    assert_allclose(state.network.parameters(), wanted[-1].parameters(), rtol=0, atol=1e-12)
    for history, part in (state.history, learned), (state.validation_history, held):
        epochs, errors = history.points()
        assert epochs.tolist() == [0, 1, 2, 3]
        assert_allclose(errors, [oracle.error(each, *part) for each in wanted], rtol=1e-12)


def test_shuffling_depends_on_seed_and_epoch_alone():
    orders = {tuple(shuffled_order(30, seed, epoch)) for seed in range(5) for epoch in range(10)}
    assert len(orders) == 50
    assert tuple(shuffled_order(30, 2, 7)) in orders


def test_shuffling_favours_no_order():
    orders = [shuffled_order(3, 1, epoch) for epoch in range(600)]
    counts = np.unique(orders, axis=0, return_counts=True)[1]
    assert len(counts) == 6
    assert ((counts - 100) ** 2 / 100).sum() < 20.5  # χ², 5 degrees of freedom, p = 0.001


def test_any_seed_that_draws_weights_also_shuffles():
    assert sorted(shuffled_order(9, 2**70 + 5, 0)) == list(range(9))


def test_training_changes_nothing_it_was_given():
    network = network_of([3, 4, 2])
    inputs, targets = samples_for(network, 9)
    before = [array.copy() for array in (network.parameters(), inputs, targets)]
    trained(network, Plan(momentum=0.5, shuffle=True), inputs, targets, 3)
    assert all(map(np.array_equal, before, (network.parameters(), inputs, targets)))
