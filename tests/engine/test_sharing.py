"""Large products give the same bits whole, in pieces, and shared between two threads."""

import threading

import numpy as np
import pytest

from backprop_lab.engine import sharing, trainer, workspace
from backprop_lab.engine.checkpoint import Checkpoint, Plan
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


@pytest.mark.parametrize(
    ("sizes", "group", "cores", "wanted"),
    [
        ([300, 128, 10], None, 2, True),
        ([300, 128, 10], None, 1, False),
        ([300, 128, 10], 1, 2, False),
        ([64, 32, 10], None, 2, False),
    ],
)
def test_a_companion_comes_only_for_large_work_and_leaves(monkeypatch, sizes, group, cores, wanted):
    calls = []
    monkeypatch.setattr(trainer, "companion", lambda b: calls.append(b) or sharing.companion(b))
    finished(sizes, Plan(0.001, group=group), cores)
    assert bool(calls) == wanted
    assert "companion" not in [thread.name for thread in threading.enumerate()]
