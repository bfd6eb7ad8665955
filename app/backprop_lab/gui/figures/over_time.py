"""Several quantities against the epoch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...engine.network import Array
from ...samples.table import Column
from ...text import counted, rounded, tr
from ..theme import look, pen, series_colour
from ..widgets.legend import Key
from ..widgets.marks import Line, Rules
from ..widgets.plot import Plot, epoch_span, padded


@dataclass(frozen=True, eq=False)
class Traces:
    epochs: Array
    values: Array  # epochs × traces
    names: Sequence[str]
    layers: Sequence[int]  # of each trace, from 1
    title: str


class OverTime(Plot):
    def __init__(self, is_log: bool) -> None:
        super().__init__(tr("Epoch"))
        self.x_axis.is_whole = True
        self.y_axis.set_log(is_log)
        self.traces = Traces(np.zeros(0), np.zeros((0, 0)), [], [], "")
        self._lines: list[Line] = []
        self.now = self.add(Rules(pen(look.colours.text, 1), upright=True))

    def _heights(self) -> Array:
        values = np.clip(np.nan_to_num(self.traces.values), -1e100, 1e100)
        return np.log10(np.maximum(values, 1e-30)) if self.y_axis.is_log else values

    def show_traces(self, traces: Traces) -> None:
        self.traces = traces
        self.y_axis.set_title(traces.title)
        layer, numbers = tr("Layer {number}"), sorted(set(traces.layers))
        named = numbers if len(numbers) <= 3 else numbers[:1]  # so that all of them fit
        self.legend.show_keys(
            [
                Key(layer.format(number=k) if k in named else str(k), series_colour(k - 1))
                for k in numbers
            ]
        )
        if traces.values.size:
            heights = self._heights()
            low, high = np.floor(heights.min()), np.ceil(heights.max())
            # Four decades at least, so that near and far apart look different.
            low = min(low, high - 4) if self.y_axis.is_log else low
            self.fit((0, epoch_span(traces.epochs[-1])), padded(low, high))
        self.redraw()

    def redraw(self) -> None:
        traces, heights = self.traces, self._heights().T
        while len(self._lines) < len(heights):
            self._lines.append(self.add(Line()))
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(heights))
            if place < len(heights):
                line.set_style(
                    series_colour(traces.layers[place] - 1), 2 if len(heights) <= 8 else 1
                )
                line.show_points(traces.epochs, heights[place])

    def describe(self, x: float, y: float) -> str:
        traces = self.traces
        if not traces.values.size:
            return ""
        row = np.abs(traces.epochs - x).argmin()
        place = np.abs(self._heights()[row] - y).argmin()
        epoch = f"{tr('Epoch')} {counted(int(traces.epochs[row]))}"
        return f"{epoch}\n{traces.names[place]}: {rounded(traces.values[row, place])}"

    def data(self) -> list[Column]:
        traces = self.traces
        return [Column(tr("Epoch"), traces.epochs), *map(Column, traces.names, traces.values.T)]
