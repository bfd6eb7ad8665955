"""How outputs meet targets: along the one input, over time, against each other, or as residuals."""

import numpy as np

from ...engine.network import Array
from ...samples.parts import PART_NAMES
from ...samples.table import Column, Part, Rows
from ...studies.results import Results, Target
from ...text import rounded, tr
from ..theme import look, px
from ..widgets.legend import Key
from ..widgets.marks import Line, Points
from ..widgets.plot import Plot, padded
from .paint import numbered
from .plane import point_size, some_rows

_MARKS = "o", "t1", "s"  # of the parts, whose colours a projector may wash out


class Fit(Plot):
    """Samples as points in the colours of their parts, and one line among them."""

    def __init__(self) -> None:
        super().__init__()
        self._line = self.add(Line())
        self._points = [
            self.add(Points(colour, look.colours.card)) for colour in look.colours.parts
        ]
        self._rows: Rows = some_rows(0)
        self._columns = [Column("x", np.zeros(0)), Column("y", np.zeros(0))]
        self._keys: list[Key] = []

    def scatter(self, results: Results, x: Column, y: Column, places: Rows | None = None) -> None:
        """`x` and `y` have a value for each of the results' rows, of which `places` are shown."""
        places = np.arange(len(results.rows)) if places is None else places
        places = places[some_rows(len(places))]
        places = places[np.isfinite(x.values[places] + y.values[places])]
        self._rows = results.rows[places]
        self._columns = [Column(each.name, each.values[places]) for each in (x, y)]
        parts, self._keys = results.samples.parts[self._rows], []
        for part, points in zip(Part, self._points, strict=True):
            own = parts == part
            size = min(point_size(len(places)), px(9)) * (1.25 if part is Part.VALIDATION else 1)
            points.setData(
                *(each.values[own] for each in self._columns), size=size, symbol=_MARKS[part]
            )
            self._keys += [
                Key(tr(PART_NAMES[part]), look.colours.parts[part], _MARKS[part])
            ] * bool(own.any())
        self.x_axis.set_title(x.name)
        self.y_axis.set_title(y.name)
        self.x_axis.is_whole = False

    def trace(self, x: Array, y: Array, name: str, is_guide: bool = False) -> None:
        colour = look.colours.faint if is_guide else look.colours.text
        self._line.set_style(colour, 1 if is_guide else 2)
        self._line.show_points(x, y)
        low, high = self.whole[1]
        if len(y) and (y.max() < low or y.min() > high):
            name = tr("{name}, off the plot").format(name=name)
        self.legend.show_keys([*self._keys, Key(name, colour)])

    def against_targets(self, results: Results, target: Target) -> None:
        wanted = Column(f"{tr('Target')}: {target.name}", target.wanted)
        self.scatter(results, wanted, Column(tr("Output"), target.answers))
        span = padded(*wanted.span, 0.1)
        self.fit(span, span)
        self.trace(np.array(span), np.array(span), tr("exact"), is_guide=True)

    def over_time(self, results: Results, target: Target) -> None:
        times, wanted = (
            Column(tr("Sample"), numbered(results.rows)),
            Column(target.name, target.wanted),
        )
        self.scatter(results, times, wanted)
        self.x_axis.is_whole = True
        self.fit(padded(*times.span, 0.03), padded(*wanted.span, 0.15))
        self.trace(times.values, target.answers, tr("Output"))

    def residuals(self, results: Results, target: Target, places: Rows) -> None:
        wanted = Column(f"{tr('Target')}: {target.name}", target.wanted)
        self.scatter(
            results, wanted, Column(tr("Deviation"), target.answers - target.wanted), places
        )
        reach = float(np.abs(self._columns[1].values).max(initial=1e-12))
        reach = 2 ** (np.ceil(2 * np.log2(min(1.1 * reach, 1e100))) / 2)  # by steps, to hold still
        span = padded(*wanted.span)
        self.fit(span, (-reach, reach))
        self.trace(np.array(span), np.zeros(2), tr("exact"), is_guide=True)

    def _nearest(self, x: float, y: float) -> int | None:
        (across, up), (xs, ys) = self.box.viewPixelSize(), self._columns
        distances = np.hypot((xs.values - x) / across, (ys.values - y) / up)
        return int(distances.argmin()) if (distances < px(9)).any() else None

    def sample_at(self, x: float, y: float) -> int | None:
        place = self._nearest(x, y)
        return None if place is None else int(self._rows[place])

    def describe(self, x: float, y: float) -> str:
        lines = []
        if (place := self._nearest(x, y)) is not None:
            lines.append(tr("Sample {number}").format(number=self._rows[place] + 1))
            x, y = (each.values[place] for each in self._columns)
        pairs = zip(self._columns, (x, y), strict=True)
        return "\n".join([*lines, *(f"{each.name} = {rounded(value)}" for each, value in pairs)])

    def data(self) -> list[Column]:
        (xs, ys), (x, y) = self._columns, self._line.getData()
        line = np.interp(xs.values, x, y) if x is not None and len(x) else xs.values * np.nan
        name = self.legend.keys[-1].text if self.legend.keys else ""
        return [Column(tr("Sample"), numbered(self._rows)), xs, ys, Column(name, line)]
