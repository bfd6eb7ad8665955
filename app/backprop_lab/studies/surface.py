"""The error surface: E over a plane cut through the space of all weights."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from ..engine.network import Array, Network

# Work is counted in multiplications, not seconds, so that a surface is the same every time.
_WORK = 5_000_000_000
_NEURON = 40  # an activation, in multiplications
_PLACING = 24  # setting the weights for a point, in samples
_STEPS = (61, 51, 41, 31, 21)
_ENOUGH, _FEWEST = 256, 8  # samples: a finer grid is worth more than any beyond the first


@dataclass(frozen=True, eq=False)
class Slice:
    """A plane, in the order of `Network.parameters()`. Its directions are orthonormal."""

    origin: Array
    across: Array
    up: Array
    share: float = 1.0  # of the path's squared movement that lies in the plane

    def place(self, parameters: Array) -> tuple[Any, Any]:
        """x and y of the nearest point of the plane: numbers, or arrays for a matrix of rows."""
        away = parameters - self.origin
        # Not by BLAS, which would wake its threads for every frame.
        return np.einsum("...i,i", away, self.across), np.einsum("...i,i", away, self.up)

    def signed(self, across: float, up: float) -> "Slice":
        """The same plane with its axes turned round where the sign is −1, as for a threshold."""
        return Slice(self.origin, self.across * across, self.up * up, self.share)

    def parameters(self, x: float, y: float) -> Array:
        return self.origin + x * self.across + y * self.up


@dataclass(frozen=True, eq=False)
class Surface:
    errors: Array  # E: a row for each y and a column for each x, from end to end of their spans
    samples: int  # how many were measured; E is scaled up to all


def two_weights(path: Array, at: Array, i: int, j: int) -> Slice:
    """The plane whose x and y are parameters i and j themselves, with the rest as in `at`."""
    if i == j:
        raise ValueError("a plane needs two different parameters")
    origin, (across, up) = at.copy(), np.zeros((2, len(at)))
    origin[[i, j]], across[i], up[j] = 0.0, 1.0, 1.0
    return Slice(origin, across, up, _share(_movement(path, at), across, up))


def best_plane(path: Array) -> Slice:
    """The plane through the last of marks × parameters that lies closest to them all."""
    moved = _movement(path, path[-1])
    if len(moved) < moved.shape[1]:  # the smaller of the two products has the same eigenvalues
        leading = np.linalg.eigh(moved @ moved.T)[1].T[::-1][:2] @ moved
    else:
        leading = np.linalg.eigh(moved.T @ moved)[1].T[::-1][:2]
    directions: list[Array] = []
    # The first two axes stand in where the path is a point or a line.
    for candidate in (*leading, *np.eye(2, moved.shape[1])):
        rest = candidate - sum((candidate @ each) * each for each in directions)
        length = np.linalg.norm(rest)
        if len(directions) < 2 and length > 1e-6:
            # An eigenvector's sign is arbitrary: keep the start to the left and below.
            directions.append(rest / (-length if moved[0] @ rest > 1e-9 * length else length))
    across, up = directions
    return Slice(path[-1].copy(), across, up, _share(moved, across, up))


def _movement(path: Array, origin: Array) -> Array:
    """Scaled to at most 1, since the squares of a diverging run's weights overflow."""
    moved = path - origin
    moved /= max(moved.max(), -moved.min()) or 1.0
    return moved


def _share(moved: Array, across: Array, up: Array) -> float:
    whole = np.vdot(moved, moved)
    within = np.square(moved @ across).sum() + np.square(moved @ up).sum()
    return min(1.0, float(within / whole)) if whole else 1.0


def surface(
    network: Network,
    inputs: Array,
    targets: Array,
    plane: Slice,
    x_span: tuple[float, float],
    y_span: tuple[float, float],
    draft: bool = False,
) -> Surface:
    """E over a grid, on as many steps and samples as a moment allows. A draft takes a fifth."""
    from ..engine.grid import errors_at  # loads numba
    from ..engine.vectors import padded

    count = len(inputs)
    work = sum((below + _NEURON) * padded(neurons) for below, neurons in pairwise(network.sizes))
    allowed, grids = (_WORK // 5, _STEPS[-2:]) if draft else (_WORK, _STEPS)
    for steps in grids:
        used = min(count, max(_FEWEST, allowed // (work * steps**2) - _PLACING))
        if used >= min(count, _ENOUGH):
            break
    rows = np.sort(np.random.default_rng(0).choice(count, used, replace=False))
    xs, ys = np.meshgrid(np.linspace(*x_span, steps), np.linspace(*y_span, steps))
    points = np.column_stack([xs.ravel(), ys.ravel()])
    vectors = plane.origin, plane.across, plane.up
    errors = errors_at(network, inputs[rows], targets[rows], vectors, points)
    with np.errstate(over="ignore"):
        return Surface(errors.reshape(steps, steps) * (count / max(1, used)), used)
