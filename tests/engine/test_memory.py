"""The compiled code works on raw addresses, so nothing but these checks guards its bounds."""

import numpy as np
import pytest

from backprop_lab.engine import marquardt, trainer, workspace
from backprop_lab.engine.checkpoint import Checkpoint, Kept, Plan
from backprop_lab.engine.history import LAST_EPOCH
from backprop_lab.engine.network import Layer, Network
from backprop_lab.engine.trainer import Trainer
from backprop_lab.engine.vectors import LANES
from backprop_lab.engine.workspace import address, aligned
from engine_cases import XOR, bits, network_of, samples_for, trained

NETWORK = network_of([2, 2, 1])


def test_aligned_leaves_a_whole_vector_after_the_last_number():
    for array in [aligned(size) for size in range(1, 100)]:
        assert address(array) % 64 == 0
        assert address(array) + array.nbytes + 8 * LANES <= address(array.base) + array.base.nbytes


@pytest.mark.parametrize("sizes", [[1, 1], [2, 3, 1], [8, 8, 8], [7, 17, 9, 33], [16, 1, 41, 5]])
@pytest.mark.parametrize(
    "plan",
    [
        Plan(shuffle=True),
        Plan(0.1, 0.5, 50, True),
        Plan(group=None),
        Plan(rule="adaptive"),
        Plan(rule="adam", decay=0.1),
        Plan(group=None, rule="lm"),
    ],
)
def test_nothing_beyond_that_vector_is_written_or_used(monkeypatch, sizes, plan):
    network = network_of(sizes)
    samples = samples_for(network, 101)
    wanted = bits(trained(network, plan, *samples, 2, validation=3).checkpoint())
    fences = []

    def fenced(*shape):
        size, fence = int(np.prod(shape)), 4096
        memory = np.full(fence + size + LANES + fence, np.nan)
        memory[fence:-fence] = 0
        fences.extend([memory[:fence], memory[-fence:]])
        return memory[fence : fence + size].reshape(shape)

    for module in marquardt, trainer, workspace:
        monkeypatch.setattr(module, "aligned", fenced)
    assert bits(trained(network, plan, *samples, 2, validation=3).checkpoint()) == wanted
    assert np.isnan(np.concatenate(fences)).all()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"inputs": np.zeros((4, 3))}, "do not fit"),
        ({"targets": np.zeros((3, 1))}, "do not fit"),
        ({"validation": 4}, "no training samples"),
        ({"validation": -1}, "no training samples"),
        ({"plan": Plan(group=0)}, "at least one sample"),
        ({"plan": Plan(group=2, rule="adaptive")}, "cannot update"),
        ({"start": Checkpoint(NETWORK, epoch=-1)}, "out of range"),
        ({"start": Checkpoint(NETWORK, epoch=2 * LAST_EPOCH)}, "out of range"),
        ({"start": Checkpoint(NETWORK, lowest=Kept(0, 1.0, np.zeros(12)))}, "do not fit"),
    ],
)
def test_a_task_that_does_not_fit_is_refused(changes, cause):
    task = {"start": Checkpoint(NETWORK), "plan": Plan(), "inputs": XOR[0], "targets": XOR[1]}
    with pytest.raises(ValueError, match=cause):
        Trainer(**task | changes)


@pytest.mark.parametrize(("shape", "biases"), [((3, 1), 1), ((1, 2), 1), ((2, 0), 0)])
def test_layers_that_do_not_join_are_refused(shape, biases):
    network = Network((NETWORK.layers[0], Layer(np.zeros(shape), np.zeros(biases))))
    with pytest.raises(ValueError, match="layer 2"):
        network.outputs(XOR[0])
