import numpy as np
import pytest
from numpy.testing import assert_allclose

import oracle
from backprop_lab.engine.checkpoint import Plan
from backprop_lab.engine.network import ACTIVATIONS
from engine_cases import network_of, samples_for, trained


def finite_differences(network, inputs, targets, h=1e-6):
    parameters = network.parameters()

    def error(index, shift):
        moved = parameters.copy()
        moved[index] += shift
        return oracle.error(network.with_parameters(moved), inputs, targets)

    return [(error(i, h) - error(i, -h)) / (2 * h) for i in range(len(parameters))]


@pytest.mark.parametrize("hidden_layers", [0, 1, 2, 3])
@pytest.mark.parametrize("steepness", [0.4, 1.0, 2.5])
@pytest.mark.parametrize("activation", [*ACTIVATIONS, "mixed"])
def test_gradient_matches_finite_differences(activation, steepness, hidden_layers):
    random = np.random.default_rng([*activation.encode(), int(steepness * 10), hidden_layers])
    sizes = random.integers(1, 14, hidden_layers + 2).tolist()
    if activation == "mixed":
        activation = random.choice(ACTIVATIONS, hidden_layers + 1).tolist()
    network = network_of(sizes, activation, steepness)
    samples = samples_for(network, 7)
    gradient = trained(network, Plan(group=None), *samples, 0).total_gradient()
    assert_allclose(gradient, finite_differences(network, *samples), rtol=1e-6, atol=1e-8)


# Up to 9 vectors of 8, and through every remainder of a tile's rows and of a block of samples.
@pytest.mark.parametrize("width", [*range(1, 19), 23, 24, 31, 32, 33, 40, 41, 48, 55, 64, 65, 72])
def test_every_width_matches_the_oracle(width):
    network = network_of([width + 2, width, width + 1, width], ["tanh", "sigmoid", "bipolar"])
    inputs, targets = samples_for(network, 88 + width)
    trainer = trained(network, Plan(group=None), inputs, targets, 0)
    assert_allclose(trainer.total_gradient(), oracle.gradient(network, inputs, targets), 0, 1e-12)
    assert_allclose(trainer.checkpoint().error, oracle.error(network, inputs, targets), 1e-13)
    assert_allclose(network.outputs(inputs), oracle.forward(network, inputs)[-1], 0, 1e-14)
