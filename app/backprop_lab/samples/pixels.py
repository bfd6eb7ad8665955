"""The samples of a set that has an image shape, as pictures."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..engine.network import Array
from ..text import tr
from .table import Column, Kind, Role, SampleSet, check_size


@dataclass(frozen=True)
class Pixels:
    """A picture is height × width numbers from 0, the paper, to 1, the ink."""

    samples: SampleSet
    shape: tuple[int, int]
    paper: float
    ink: float

    def picture(self, row: int) -> Array:
        values = np.array([column.values[row] for column in self.samples.inputs])
        shades: Array = np.nan_to_num((values - self.paper) / (self.ink - self.paper))
        return shades.reshape(self.shape)

    def values(self, picture: Array) -> Array:
        return self.paper + picture.ravel() * (self.ink - self.paper)


@lru_cache(2)
def pixels_of(samples: SampleSet) -> Pixels | None:
    if not samples.image:
        return None
    some = np.nan_to_num([column.values[:200] for column in samples.inputs])
    low, high = float(some.min(initial=0)), float(some.max(initial=1))
    is_scan = len(np.unique(some)) > 2 and some.mean() > (low + high) / 2  # on white paper
    return Pixels(samples, samples.image, *((high, low) if is_scan else (low, high)))


def _to_label(names: list[str], title: str, **facts: object) -> SampleSet:
    columns = [Column(name, np.zeros(0)) for name in names]
    columns.append(Column(tr("class"), np.zeros(0), Role.TARGET, (), Kind.CATEGORY))
    return SampleSet.of(columns, title, shares=(0.0, 0.0), **facts)


def empty_plane(title: str) -> SampleSet:
    return _to_label(["x1", "x2"], title)


def empty_patterns(title: str, height: int, width: int) -> SampleSet:
    check_size(1, height * width + 1)
    return _to_label([f"x{i + 1}" for i in range(height * width)], title, image=(height, width))
