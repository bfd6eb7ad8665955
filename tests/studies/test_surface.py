import numpy as np
import pytest
from numpy.testing import assert_allclose

import oracle
from backprop_lab.studies.gradients import layer_gradients
from backprop_lab.studies.surface import best_plane, surface, two_weights
from engine_cases import network_of, samples_for


def walk(marks, size):
    return np.random.default_rng(3).normal(size=(marks, size)).cumsum(axis=0)


def test_the_gradient_of_each_layer():
    network = network_of((3, 11, 5, 2), ["tanh", "relu", "sigmoid"])
    samples = samples_for(network, 70)
    layers = np.split(oracle.gradient(network, *samples), [44, 104])
    assert_allclose(layer_gradients(network, *samples), list(map(np.linalg.norm, layers)))


def test_the_surface_over_two_weights():
    network = network_of((3, 11, 9), ["tanh", "sigmoid"])
    samples, at = samples_for(network, 70), network.parameters()
    plane = two_weights(at[None], at, 14, 50)
    assert plane.place(at) == (at[14], at[50])
    found = surface(network, *samples, plane, (-3, 3), (0, 6))
    assert (found.errors.shape, found.samples) == ((61, 61), 70)
    for row, column in (0, 0), (0, 60), (60, 0), (17, 41):
        at[[14, 50]] = column / 10 - 3, row / 10
        expected = oracle.error(network.with_parameters(at), *samples)
        assert found.errors[row, column] == pytest.approx(expected, rel=1e-12)


def test_a_large_surface_is_estimated_from_some_samples():
    network = network_of((100, 64, 10))
    samples, at = samples_for(network, 3000), network.parameters()
    found = surface(network, *samples, best_plane(at[None]), (0, 1), (0, 1))
    assert found.samples < 1000
    assert found.errors[0, 0] == pytest.approx(oracle.error(network, *samples), rel=0.05)


@pytest.mark.parametrize("shape", [(30, 200), (200, 9)])
def test_the_best_plane_holds_the_two_largest_singular_values(shape):
    path = walk(*shape)
    plane, squares = best_plane(path), np.linalg.svd(path - path[-1])[1] ** 2
    xs, ys = plane.place(path)
    assert_allclose([xs @ xs, ys @ ys], squares[:2])
    assert plane.share == pytest.approx(squares[:2].sum() / squares.sum())
    assert_allclose(plane.place(plane.parameters(2, -3)), (2, -3))
    shorter = best_plane(path[:-1])
    assert min(shorter.across @ plane.across, shorter.up @ plane.up) > 0.9


@pytest.mark.parametrize(
    "path", [walk(1, 2), walk(2, 5), np.ones((9, 3)), np.outer(range(3), [1e200, 0, 0, 0])]
)
def test_a_point_or_a_line_still_gives_a_plane(path):
    plane = best_plane(path)
    axes = np.array([plane.across, plane.up])
    assert_allclose(axes @ axes.T, np.eye(2), atol=1e-9)
    assert plane.share == pytest.approx(1)


def test_the_share_of_two_weights():
    path = np.array([[1.0, 2, 2], [0, 0, 0]]) + 5
    assert two_weights(path, path[-1], 0, 2).share == pytest.approx(5 / 9)
