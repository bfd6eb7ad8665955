"""E over a plane of weights, as a contour map with the run's path on it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QImage

from ...engine.network import Array
from ...samples.table import Column
from ...studies.surface import Slice
from ...text import rounded, tr
from ..theme import look
from ..widgets.legend import Key
from ..widgets.marks import Line, Points
from ..widgets.plot import Plot, Span
from .paint import Backdrop, tinted

_LEVELS, _PIXELS = 14, 360


@dataclass(frozen=True, eq=False)
class Landscape:
    slice: Slice
    spans: tuple[Span, Span]
    errors: Array
    image: QImage
    titles: tuple[str, str]
    notes: list[str]


def contours(errors: Array) -> QImage:
    """Bands at even steps of log E, deeper where it is lower, with a line between each two."""
    heights = np.log10(np.clip(np.nan_to_num(errors, nan=np.inf), 1e-30, 1e30))
    steps = np.linspace(0, len(errors) - 1, _PIXELS)
    stretch = np.maximum(0, 1 - np.abs(steps[:, None] - np.arange(len(errors))))
    heights = np.einsum("ik,jk->ij", np.einsum("ij,jk->ik", stretch, heights), stretch)
    low = max(heights.min(), heights.max() - 6)
    depth = max(heights.max() - low, 1e-9)  # on a flat surface, rounding would draw the lines
    levels = np.maximum(heights - low, 0) / depth * (_LEVELS - 0.02) + 0.01
    distances = np.abs(levels - levels.round()) / (np.hypot(*np.gradient(levels)) + 1e-9)
    lines = np.clip(1.1 - distances, 0, 1) * (levels.round() % _LEVELS > 0)
    strengths = 0.62 * (1 - np.floor(levels) / (_LEVELS - 1)) + 0.2 * lines
    return tinted(np.zeros(levels.shape), strengths, [look.colours.parts[1]])


class SurfaceMap(Plot):
    def __init__(self) -> None:
        super().__init__(grid=False)
        self.landscape: Landscape | None = None
        self._backdrop = self.add(Backdrop())
        self._path = self.add(Line(look.colours.text, 1.6))
        self._start = self.add(Points(edge=look.colours.text, size=9))
        self.point = self.add(Points(look.colours.bad, look.colours.card, 11))
        self.show_landscape(None)

    def show_landscape(self, landscape: Landscape | None) -> None:
        self.landscape = landscape
        for item in self._backdrop, self._path, self._start, self.point:
            item.setVisible(landscape is not None)
        self.legend.show_keys([Key(tr("Working…"), "", "")])
        if landscape:
            self._backdrop.show_image(landscape.image, *landscape.spans)
            for axis, title in zip((self.x_axis, self.y_axis), landscape.titles, strict=True):
                axis.set_title(title)
            self.fit(*landscape.spans)
            path, *notes = landscape.notes
            keys = [Key(path, look.colours.text), Key(tr("low E"), look.colours.parts[1], "s")]
            self.legend.show_keys(keys + [Key(note, "", "") for note in notes])

    def show_path(self, x: Array, y: Array, now: tuple[float, float]) -> None:
        self._path.setData(np.clip(x, -1e9, 1e9), np.clip(y, -1e9, 1e9), antialias=True)
        self._start.setData(x[:1], y[:1])
        self.point.setData([now[0]], [now[1]])

    def _grid(self, landscape: Landscape) -> list[Array]:
        return [np.linspace(*span, len(landscape.errors)) for span in landscape.spans]

    def describe(self, x: float, y: float) -> str:
        if not (landscape := self.landscape):
            return ""
        xs, ys = self._grid(landscape)
        error = np.interp(y, ys, [np.interp(x, xs, row) for row in landscape.errors])
        places = [
            f"{name} = {rounded(v)}" for name, v in zip(landscape.titles, (x, y), strict=True)
        ]
        return "\n".join([f"E ≈ {rounded(error, 3)}", *places, tr("Click to start from here")])

    def data(self) -> list[Column]:
        if not (landscape := self.landscape):
            return [Column("E", np.zeros(0))]
        places = map(
            Column, landscape.titles, (g.ravel() for g in np.meshgrid(*self._grid(landscape)))
        )
        return [*places, Column("E", landscape.errors.ravel())]
