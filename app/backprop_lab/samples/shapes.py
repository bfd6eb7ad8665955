"""Classes of points on a plane, within ±1. Each shape gives the points and their class numbers."""

from typing import TypeAlias

import numpy as np
from numpy.random import Generator as Random
from numpy.typing import NDArray

from ..engine.network import Array

Points: TypeAlias = tuple[Array, NDArray[np.intp]]


def _in_turn(count: int, classes: int) -> tuple[NDArray[np.intp], Array]:
    """Each point's class, and how far along that class it is, from 0 up to 1."""
    along, labels = np.divmod(np.arange(count), classes)
    return labels, along / (along[-1] + 1)


def _polar(radius: Array | float, angle: Array) -> Array:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def circles(count: int, _: Random) -> Points:
    labels, along = _in_turn(count, 2)
    return _polar(0.85 - 0.5 * labels, 2 * np.pi * along), labels


def moons(count: int, _: Random) -> Points:
    labels, along = _in_turn(count, 2)
    upper = _polar(0.6, np.pi * along) - (0.3, 0.15)
    return upper * (1 - 2 * labels[:, None]), labels


def blobs(count: int, _: Random, classes: int) -> Points:
    labels, _along = _in_turn(count, classes)
    return _polar(0.6, np.pi / 2 + 2 * np.pi * labels / classes), labels


def checkerboard(count: int, random: Random, squares: int) -> Points:
    points = random.uniform(-1, 1, (count, 2))
    return points, ((points + 1) / 2 * squares).astype(np.intp).sum(axis=1) % 2


def spirals(count: int, _: Random, turns: float) -> Points:
    labels, along = _in_turn(count, 2)
    return _polar(0.1 + 0.85 * along, 2 * np.pi * turns * along + np.pi * labels), labels
