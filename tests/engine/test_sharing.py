"""Large work gives the same bits whole, in pieces, and shared between two threads."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import oracle
from backprop_lab.engine import board, workspace
from backprop_lab.engine.checkpoint import Checkpoint, Plan
from backprop_lab.engine.network import draw_network
from backprop_lab.engine.tracing import Tracer
from backprop_lab.engine.trainer import Trainer
from engine_cases import bits, network_of, samples_for

EPOCHS = 3


def finished(sizes, plan, cores, budget=10**6):
    network = network_of(sizes)
    each = Trainer(Checkpoint(network), plan, *samples_for(network, 230), 7, cores)
    while each.epoch < EPOCHS:
        assert each.advance(budget, EPOCHS)
    assert np.isfinite(each.last_error)
    return bits(each.checkpoint())


@pytest.mark.parametrize(
    "sizes", [[300, 128, 10], [131, 77, 205, 3], [17, 410], [2100, 3]], ids=str
)
@pytest.mark.parametrize(
    "plan",
    [Plan(0.001, 0.5, None, frozen_biases=True), Plan(0.001, group=100, shuffle=True, rule="adam")],
    ids=["batch", "groups"],
)
def test_threads_and_pieces_change_no_bit(monkeypatch, sizes, plan):
    shared = [finished(sizes, plan, *way) for way in [(1,), (2,), (2, 71), (2, 5)]]
    monkeypatch.setattr(workspace, "is_large", lambda *_: False)  # no board, so no pieces
    assert shared == [finished(sizes, plan, 1)] * len(shared)


@pytest.mark.parametrize("output", ["sigmoid", "softmax"])
def test_the_halves_of_a_batch_add_up_to_its_gradient_and_error(output):
    network = draw_network([64, 32, 10], ["tanh", output], [1.0, 1.0])
    inputs = np.random.default_rng(0).normal(size=(401, 64))
    targets = np.eye(10)[np.arange(401) % 10]
    each = Trainer(Checkpoint(network), Plan(0.001, group=None), inputs, targets, cores=2)
    assert each._halves
    each.advance(last_epoch=2)
    network = each.checkpoint().network
    assert_allclose(each.total_gradient(), oracle.gradient(network, inputs, targets), 0, 1e-11)
    assert each.last_error == pytest.approx(oracle.error(network, inputs, targets), rel=1e-12)


def test_stepping_through_a_halved_batch_keeps_the_samples_order():
    network, plan = network_of([64, 32, 10]), Plan(0.001, group=None)
    inputs, targets = samples_for(network, 230)
    tracer = Tracer(Checkpoint(network), plan, inputs, targets)
    for place in 0, 1, 114, 115, 116, 228, 229:
        so_far = oracle.gradient(network, inputs[: place + 1], targets[: place + 1])
        turn = tracer.turn(place)
        assert_allclose(turn.totals[1], so_far, 0, 1e-11)
    whole = Trainer(Checkpoint(network), plan, inputs, targets, cores=2)
    whole.advance(last_epoch=1)
    assert np.array_equal(turn.updated.parameters(), whole.settled()[0])


@pytest.mark.parametrize(
    ("sizes", "group", "cores", "wanted"),
    [
        ([300, 128, 10], 100, 2, True),
        ([64, 32, 10], None, 2, True),
        ([300, 128, 10], None, 1, False),
        ([300, 128, 10], 1, 2, False),
        ([8, 8, 2], None, 2, False),
    ],
)
def test_a_companion_comes_only_for_large_work_and_leaves(monkeypatch, sizes, group, cores, wanted):
    visits, submit = [], board._THREAD.submit
    monkeypatch.setattr(board._THREAD, "submit", lambda stay: visits.append(submit(stay)))
    finished(sizes, Plan(0.001, group=group), cores)
    assert bool(visits) == wanted
    for visit in visits:
        visit.result(timeout=30)
