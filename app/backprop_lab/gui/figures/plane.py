"""Samples on the plane of two inputs, over the regions that the network gives each class."""

import numpy as np
import pyqtgraph as pg

from ...engine.network import Array
from ...samples.encoding import Encoding
from ...samples.table import Column, Rows, SampleSet
from ...studies.maps import UNIT, Regions, Sweep, labels_of, plain_inputs, span_of
from ...text import counted, rounded, shortened, tr
from ..theme import look, px
from ..widgets.legend import Key
from ..widgets.marks import Points, Segments
from ..widgets.plot import Plot
from .paint import Backdrop, class_colour, class_key, signed, tinted

MOST_POINTS = 1500
_MOST_BORDER = 1500  # pieces; more of them would be a scribble, and slow


def some_rows(count: int) -> Rows:
    """All rows, or a fixed random choice of as many as can be told apart."""
    if count <= MOST_POINTS:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, MOST_POINTS, replace=False))


def point_size(count: int) -> int:
    return px(14 if count <= 16 else 8 if count <= 400 else 6)


def _holds(span: tuple[float, float], column: Column) -> bool:
    return span[0] <= column.span[0] and column.span[1] <= span[1]


class Plane(Plot):
    keeps_range = False  # as samples come and go

    def __init__(self) -> None:
        super().__init__(grid=False)
        self.classes: tuple[str, ...] = ()
        self.axes: tuple[int, ...] = ()
        self._columns: list[Column] = []
        self._rows, self._labels = some_rows(0), np.zeros(0)
        self._regions: Regions | None = None
        self._keys: list[Key] = []
        self._name = ""
        self._backdrop = self.add(Backdrop())
        self._border = self.add(Segments())
        self._points = self.add(Points(look.colours.muted, look.colours.card))
        self._rings = self.add(Points(edge=look.colours.text))
        self._followed = self.add(Points(edge=look.colours.forward, size=28))
        self._has_rings, self._is_undecided, self._undrawn = False, False, 0

    def show_samples(
        self, samples: SampleSet, encoding: Encoding | None, axes: tuple[int, ...]
    ) -> None:
        inputs = plain_inputs(samples)
        if axes != self.axes or encoding is None:
            self.show_regions(None)
        self.axes, self._columns = axes, [inputs[axis] for axis in axes]
        self.classes, self._labels = labels_of(samples, encoding)
        x, y = self._columns
        rows = some_rows(len(samples))
        self._undrawn = int(np.isnan(x.values + y.values)[~np.isnan(self._labels)].sum())
        self._rows = rows = rows[~np.isnan(x.values[rows] + y.values[rows] + self._labels[rows])]
        labels, size = self._labels[rows], point_size(len(rows))
        self._points.clear()
        self._keys = []
        if self.classes:
            self._keys = [class_key(*each) for each in enumerate(self.classes)]
            for place in np.unique(labels).astype(int):
                key, own = self._keys[place], rows[labels == place]
                sized = size * (0.9 if key.mark == "s" else 1 if key.mark == "o" else 1.25)
                style = {"symbol": key.mark, "brush": pg.mkBrush(key.colour), "size": sized}
                # A single value would become that of every point added so far.
                lists = {name: [value] * len(own) for name, value in style.items()}
                self._points.addPoints(x.values[own], y.values[own], **lists)
        elif samples.targets and len(rows):
            low, high = samples.targets[0].span
            ramp = signed(np.linspace(-1, 1, 21)[None])
            brushes = [pg.mkBrush(ramp.pixelColor(step, 0)) for step in range(21)]
            shades = [brushes[round(20 * (label - low) / (high - low or 1))] for label in labels]
            # The middle shade is the background's own, so the points need an outline.
            edge = pg.mkPen(look.colours.muted if len(rows) <= 50 else look.colours.faint)
            self._points.addPoints(
                x.values[rows], y.values[rows], brush=shades, size=size, pen=[edge] * len(rows)
            )
            name = shortened(samples.targets[0].name, 16)
            ends = enumerate(sorted({low, high}))
            self._keys = [Key(f"{name} = {rounded(end)}", class_colour(i), "o") for i, end in ends]
        self.x_axis.set_title(x.name)
        self.y_axis.set_title(y.name)
        is_same_set, self._name = samples.name == self._name and len(samples), samples.name
        if not (self.keeps_range and is_same_set and all(map(_holds, self.whole, (x, y)))):
            spans = span_of(x), span_of(y)
            is_square = UNIT in spans and all(_holds(UNIT, each) for each in (x, y))
            self.fit(*((UNIT, UNIT) if is_square else spans))
        self.ring(None)

    def sweep(self, steps: int) -> Sweep:
        """Over what is visible."""
        x, y = self.box.viewRange()
        return Sweep(self.axes, ((x[0], x[1]), (y[0], y[1])), steps)

    def show_regions(self, regions: Regions | None) -> None:
        self._regions = regions
        self._backdrop.hide()
        self._border.hide()
        self._is_undecided = False
        if regions and regions.sweep.axes == self.axes:
            colours = [class_colour(place) for place in range(int(regions.winners.max()) + 1)]
            # The root keeps an unsure network's boundary visible.
            strengths = 0.42 * regions.margins ** (0.6 if self.classes else 1)
            image = tinted(regions.winners, strengths, colours)
            self._backdrop.show_image(image, *regions.sweep.spans)
            # Where the answer is the same everywhere, a border would trace only rounding.
            self._is_undecided = bool(self.classes and regions.margins.max() <= 0.01)
            if self.classes and not self._is_undecided and len(regions.border) <= _MOST_BORDER:
                self._border.show_lines(regions.border)
                self._border.show()
        self._show_keys()

    def ring(self, wrong: Rows | None) -> None:
        """Mark the samples that the network gets wrong."""
        rows = self._rows[np.isin(self._rows, [] if wrong is None else wrong)]
        # A crowd of wide rings would be a smear, so there they are paler, close and behind.
        size, is_crowd = point_size(len(self._rows)), len(rows) > 30
        size = size + px(4) if is_crowd else round(size * 1.5) + px(3)
        self._rings.setZValue(self._points.zValue() + (-0.5 if is_crowd else 0.5))
        self._rings.setOpacity(0.7 if is_crowd else 1)
        self._rings.setData(*(column.values[rows] for column in self._columns), size=size)
        self._has_rings = wrong is not None
        self._show_keys()

    def _show_keys(self) -> None:
        rings = [Key(tr("wrong"), look.colours.text, "ring")] * self._has_rings
        rings += [Key(tr("chosen"), look.colours.forward, "ring")] * len(self._followed.data)
        rings += [Key(tr("undecided everywhere"), "", "")] * self._is_undecided
        if self._undrawn:
            rings.append(Key(tr("not drawn: {count}").format(count=counted(self._undrawn)), "", ""))
        self.legend.show_keys(rings + self._keys if len(self._keys) > 6 else self._keys + rings)

    def follow(self, row: int | None) -> None:
        rows = [row] if row is not None and 0 <= row < len(self._labels) else []
        self._followed.setData(*(np.nan_to_num(column.values[rows]) for column in self._columns))
        self._show_keys()

    def distances(self, x: float, y: float, rows: Rows | slice = slice(None)) -> Array:
        """From a point to each sample, in pixels."""
        across, up = self.box.viewPixelSize()
        xs, ys = (column.values[rows] for column in self._columns)
        return np.asarray(np.hypot((xs - x) / across, (ys - y) / up))

    def sample_at(self, x: float, y: float) -> int | None:
        distances = self.distances(x, y, self._rows) if self._columns else np.zeros(0)
        return int(self._rows[distances.argmin()]) if (distances < px(9)).any() else None

    def _named(self, value: float) -> str:
        return shortened(self.classes[int(value)]) if self.classes else rounded(value)

    def describe(self, x: float, y: float) -> str:
        row, regions, lines = self.sample_at(x, y), self._regions, []
        if row is not None:
            x, y = (column.values[row] for column in self._columns)
            sample = tr("Sample {number}").format(number=row + 1)
            lines.append(f"{sample}: {self._named(self._labels[row])}")
        for column, value in zip(self._columns, (x, y), strict=False):
            lines.append(f"{shortened(column.name)} = {rounded(value)}")
        if regions and row is None:
            i, j = (np.abs(regions.sweep.values(k) - v).argmin() for k, v in enumerate((x, y)))
            answer = regions.answers[j, i]  # that of the map's nearest point
            text = self._named(answer) if self.classes else f"≈ {rounded(float(f'{answer:.3g}'))}"
            lines.append(f"{tr('Answer')}: {text}")
        return "\n".join(lines)

    def data(self) -> list[Column]:
        labels = self.classes or None
        if not self._regions:
            return [*self._columns, Column(tr("Target"), self._labels, labels=labels)]
        grids = np.meshgrid(*map(self._regions.sweep.values, (0, 1)))
        places = [
            Column(c.name, grid.ravel()) for c, grid in zip(self._columns, grids, strict=True)
        ]
        return [*places, Column(tr("Answer"), self._regions.answers.ravel(), labels=labels)]
