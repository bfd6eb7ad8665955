"""Levenberg–Marquardt: the Jacobian by the engine's steps, and the linear algebra by NumPy."""

import contextlib
from collections.abc import Generator, Iterator
from typing import Any

import numpy as np

from .activations import slope
from .checkpoint import FIRST_DAMPING, LEAST_DAMPING, MOST_DAMPING, Plan
from .compiler import entry_point
from .network import Array, Network
from .steps import forward, gradient, hidden_error, mirror
from .vectors import LANES, first_lanes, load, store
from .workspace import Workspace, address, aligned

# Pieces are of a fixed size, so that the bits do not depend on where a run pauses.
_JACOBIAN_ROWS, _TRIAL_ROWS = 256, 8192


@entry_point
def _differentiate(layers: Any, inputs: int, jacobian: int, size: int, samples: int) -> None:
    """A row of ∂y/∂w for each sample and output: the gradient when γ is 1 there and 0 elsewhere."""
    top = len(layers) - 1
    first, last = layers[0], layers[top]
    for k in range(top, 0, -1):
        mirror(layers[k], layers[k - 1])
    for sample in range(samples):
        first.inputs = inputs + 8 * sample * first.fan_in
        for k in range(top + 1):
            forward(layers[k], 1)
        for output in range(last.neurons):
            for j in range(0, last.width, LANES):
                s = slope(last.activation, last.steepness, load(last.outputs, j))
                store(last.deltas, j, first_lanes(s, output + 1 - j) - first_lanes(s, output - j))
            for k in range(top, 0, -1):
                hidden_error(layers[k - 1], 1, layers[k])
            for k in range(top + 1):
                gradient(layers[k], 1, jacobian + layers[k].weights - first.weights, False)
            jacobian += 8 * size


class Marquardt:
    """Updates the weights in a workspace. `inputs` begin with the constant 1."""

    def __init__(
        self, network: Network, plan: Plan, space: Workspace, inputs: Array, targets: Array
    ) -> None:
        self._network, self._plan, self._space = network, plan, space
        self._inputs, self._targets = inputs, targets
        self._places = space.unpack(np.arange(float(space.size))).astype(np.intp)
        is_weight = network.with_parameters(np.ones(len(self._places)))
        for layer in is_weight.layers:
            layer.biases[:] = 0
        self._decays = plan.decay * is_weight.parameters()
        self._free = np.flatnonzero(is_weight.parameters() + (not plan.frozen_biases))
        self._rows = min(len(inputs), max(1, _JACOBIAN_ROWS // targets.shape[1]))
        self._jacobian = aligned(self._rows * targets.shape[1], space.size)

    @property
    def is_stuck(self) -> bool:
        """Whether the last update found no move that lowers the error."""
        return bool(self._space.notes[0] > MOST_DAMPING)

    def update(self) -> Iterator[bool]:
        """Solve (JᵀJ + μI)·Δw = −∇E, raising μ until E falls. Yields after each piece of work."""
        space, free = self._space, self._free
        now, columns = space.weights[self._places], self._places[free]
        curvature = np.diag(self._decays[free] * (not self._plan.l1))
        total = space.gradient[columns]
        total += (self._decays * (np.sign(now) if self._plan.l1 else now))[free]
        for start in range(0, len(self._inputs), self._rows):
            inputs = self._inputs[start : start + self._rows]
            _differentiate(
                space.layers, address(inputs), address(self._jacobian), space.size, len(inputs)
            )
            jacobian = self._jacobian[: len(inputs) * self._targets.shape[1], columns]
            curvature += jacobian.T @ jacobian
            yield True
        cost = yield from self._cost(now)
        damping = max(space.notes[0] / 10, LEAST_DAMPING) if space.notes[0] else FIRST_DAMPING
        while damping <= MOST_DAMPING:
            trial, system = now.copy(), curvature.copy()
            system.flat[:: len(free) + 1] += damping
            with contextlib.suppress(np.linalg.LinAlgError):  # singular: more damping cures it
                trial[free] -= np.linalg.solve(system, total)
            if (yield from self._cost(trial)) < cost:
                space.weights[self._places] = trial
                break
            damping *= 10
        space.notes[0] = damping

    def _cost(self, parameters: Array) -> Generator[bool, None, float]:
        """E, plus the penalty whose gradient is the decay."""
        network = self._network.with_parameters(parameters)
        cost = self._decays @ (np.abs(parameters) if self._plan.l1 else parameters**2 / 2)
        for start in range(0, len(self._inputs), _TRIAL_ROWS):
            rows = slice(start, start + _TRIAL_ROWS)
            cost += (
                np.square(network.outputs(self._inputs[rows, 1:]) - self._targets[rows]).sum() / 2
            )
            yield True
        return float(cost)
