"""However a run is paused, or saved and taken up again, it gives the same bits."""

import pytest

from backprop_lab.engine.checkpoint import Checkpoint, Plan
from backprop_lab.engine.trainer import Trainer
from engine_cases import XOR, bits, network_of, samples_for, trained

EPOCHS, VALIDATION = 4, 7
PLANS = {
    "sample": Plan(0.1),
    "sample, shuffled": Plan(0.1, shuffle=True, min_gradient=1e-9),
    "sample, momentum": Plan(0.1, 0.8, shuffle=True),
    "groups": Plan(0.05, group=5, frozen_biases=True),
    "large groups": Plan(0.02, 0.8, group=50, shuffle=True, patience=50),
    "batch": Plan(0.01, 0.8, group=None),
    "decay": Plan(0.1, 0.5, 7, decay=0.1),
    "adaptive": Plan(rule="adaptive", shuffle=True),
    "rprop": Plan(0.1, group=None, rule="rprop"),
    "adam": Plan(0.01, group=5, shuffle=True, rule="adam"),
    "lm": Plan(group=None, rule="lm"),
}


@pytest.fixture(params=[[2, 2, 1], [5, 19, 9, 3]], ids=str)
def task(request):
    network = network_of(request.param)
    return network, samples_for(network, 60)


@pytest.fixture(params=PLANS)
def plan(request):
    return PLANS[request.param]


@pytest.mark.parametrize("budget", [1, 2, 7, 49, 113])
def test_pausing_at_any_sample(task, plan, budget):
    network, samples = task
    wanted = [
        bits(trained(network, plan, *samples, epoch, VALIDATION).checkpoint())
        for epoch in range(EPOCHS + 1)
    ]
    trainer = Trainer(Checkpoint(network), plan, *samples, VALIDATION)
    while trainer.epoch < EPOCHS:
        assert 0 < trainer.advance(budget, EPOCHS) <= budget
        if trainer.measured:  # in mid-epoch too, the checkpoint is the last complete epoch
            assert bits(trainer.checkpoint()) == wanted[trainer.epoch]
    assert bits(trainer.checkpoint()) == wanted[EPOCHS]


@pytest.mark.parametrize("budget", [0, 1, 59, 60, 61, 130, 173, 230])
def test_resuming_from_a_checkpoint(task, plan, budget):
    network, samples = task
    first = Trainer(Checkpoint(network), plan, *samples, VALIDATION)
    first.advance(budget)
    resumed = trained(first.checkpoint(), plan, *samples, EPOCHS, VALIDATION)
    straight = trained(network, plan, *samples, EPOCHS, VALIDATION)
    assert bits(resumed.checkpoint()) == bits(straight.checkpoint())


@pytest.mark.parametrize("epoch", [4095, 4096, 4097, 8192, 8194])
def test_resuming_where_epochs_share_a_bucket(epoch):
    network, plan = network_of([2, 3, 1]), Plan(0.5, 0.5, shuffle=True)
    resumed = trained(trained(network, plan, *XOR, epoch).checkpoint(), plan, *XOR, 9000)
    assert bits(resumed.checkpoint()) == bits(trained(network, plan, *XOR, 9000).checkpoint())
