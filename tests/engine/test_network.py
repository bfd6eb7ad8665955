import numpy as np
import pytest

from backprop_lab.engine.network import count_parameters, draw_network
from engine_cases import network_of, samples_for


@pytest.mark.parametrize(
    ("start", "reach"), [("uniform", 0.5), ("glorot", 0.06**0.5), ("he", 0.1**0.5), ("zero", 0)]
)
def test_first_weights_fill_their_range(start, reach):
    weights = draw_network([60, 40], ["sigmoid"], [1.0], start).layers[0].weights
    assert -reach <= weights.min() <= -0.99 * reach
    assert 0.99 * reach <= weights.max() <= reach


def test_the_seed_decides_the_first_weights():
    one, again, other = (network_of([3, 4, 2], seed=seed).parameters() for seed in (1, 1, 2))
    assert len(one) == count_parameters([3, 4, 2]) == 26
    assert np.array_equal(one, again)
    assert not np.any(one == other)


def test_an_output_does_not_depend_on_the_other_rows_or_their_layout():
    network = network_of([5, 11, 3])
    inputs, _ = samples_for(network, 100)
    together = network.outputs(inputs)
    inputs.flags.writeable = False
    assert np.array_equal(together, [network.outputs(row[None])[0] for row in inputs])
    assert np.array_equal(together, network.outputs(np.asfortranarray(inputs)))
    assert network.outputs(inputs[:0]).shape == (0, 3)


def test_inputs_of_the_wrong_width_are_refused():
    with pytest.raises(ValueError, match="do not fit"):
        network_of([5, 3]).outputs(np.zeros((2, 4)))
