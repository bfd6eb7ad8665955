from decimal import Decimal, localcontext

import numpy as np
import pytest

from backprop_lab.engine.network import ACTIVATIONS, RANGES, Layer, Network

EPSILON = np.finfo(float).eps
SIZES = np.concatenate([np.geomspace(1e-20, 140, 300), np.linspace(0.01, 6, 300)])
SUMS = np.concatenate([-SIZES, [0.0], SIZES])


def activate(activation, sums, steepness=1.0):
    neuron = Layer(np.ones((1, 1)), np.zeros(1), activation, steepness)
    return Network((neuron,)).outputs(np.array(sums, float)[:, None])[:, 0]


def exactly(formula, values):
    with localcontext(prec=60):
        return np.array([float(formula(Decimal(value))) for value in values])


@pytest.mark.parametrize("c", [0.3, 1.0, 2.0])
def test_sigmoid_is_good_to_rounding(c):
    exact = exactly(lambda s: 1 / (1 + (-s).exp()), c * SUMS)
    # Far into the lower tail, one rounding of S is already worth |S| roundings of y.
    allowed = (3 + np.maximum(-c * SUMS, 0)) * EPSILON * exact
    assert np.all(abs(activate("sigmoid", SUMS, c) - exact) <= allowed)


@pytest.mark.parametrize("c", [0.3, 1.0, 2.0])
def test_bipolar_is_good_to_rounding(c):
    exact = exactly(lambda s: 2 / (1 + (-s).exp()) - 1, c * SUMS)
    assert np.all(abs(activate("bipolar", SUMS, c) - exact) <= 4 * EPSILON * abs(exact))


def test_tanh_is_good_to_rounding():
    exact = exactly(lambda s: 1 - 2 / ((2 * s).exp() + 1), SUMS)
    assert np.all(abs(activate("tanh", SUMS) - exact) <= 4 * EPSILON * abs(exact))


def test_relu_and_linear_are_exact():
    assert np.array_equal(activate("relu", SUMS), np.maximum(SUMS, 0))
    assert np.array_equal(activate("linear", SUMS), SUMS)


@pytest.mark.parametrize("activation", RANGES)
def test_saturates_at_the_ends_of_its_range(activation):
    low, high = RANGES[activation]
    huge = np.array([400, 1e4, 1e300, np.inf])
    assert np.all(abs(activate(activation, -huge) - low) < 1e-100)
    assert np.all(activate(activation, huge) == high)
    outputs = activate(activation, np.linspace(-60, 60, 200_001))
    assert low <= outputs.min() and outputs.max() <= high


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_nan_is_not_hidden(activation):
    assert np.isnan(activate(activation, [np.nan])).all()
