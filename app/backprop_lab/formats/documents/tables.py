"""Numbers laid out as tables that fit a page."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ...engine.network import Array, Network
from ...notation import notation
from ...samples.table import Column
from ...studies.spots import OFFSET, Spot
from ...text import counted, rounded, shortened, tr
from .content import Math, Table, Text

MOST_ROWS, _ACROSS, _MOST_COLUMNS = 60, 8, 33


def number(value: float, digits: int = 5) -> str:
    return "–" if math.isnan(value) else rounded(value, digits).replace("-", "−")


def fitted(
    caption: str, headings: Sequence[Text], count: int, cell: Callable[[int, int], Text]
) -> Iterator[Table]:
    """A long table is cut, with a note. A wide one goes on below, with its first column again."""
    rows, columns, notes = min(count, MOST_ROWS), min(len(headings), _MOST_COLUMNS), []
    if rows < count:
        notes.append(tr("The first {} of {} rows are shown.").format(rows, counted(count)))
    if columns < len(headings):
        cut = tr("The first {} of {} columns are shown.")
        titles = int(not headings[0])  # a column of the rows' titles does not count
        notes.append(cut.format(columns - titles, counted(len(headings) - titles)))
    pieces = max(1, math.ceil((columns - 1) / _ACROSS)) if rows and columns else 0
    for piece in range(pieces):
        places = [0, *np.array_split(np.arange(1, columns), pieces)[piece].tolist()]
        yield Table(
            "" if piece else caption,
            [headings[place] for place in places],
            [[cell(row, place) for place in places] for row in range(rows)],
            " ".join(notes) if piece == pieces - 1 else "",
        )


def _writer(values: Array) -> Callable[[float], str]:
    """Numbers get the same decimals all the way down, so that they line up."""
    shown = values[np.isfinite(values)]
    sizes = np.abs(shown[shown != 0]) if shown.any() else np.ones(1)
    if sizes.max() >= 1e9 or np.median(sizes) < 1e-4:
        return lambda value: number(value, 4)
    largest, least = (math.floor(math.log10(f(sizes))) for f in (np.max, np.min))
    most = max(0, min(6, 7 - largest, max(4 - largest, 2 - least)))
    decimals = next((d for d in range(most) if np.allclose(shown.round(d), shown, 1e-12, 0)), most)
    return lambda value: "–" if math.isnan(value) else f"{value:z.{decimals}f}".replace("-", "−")


def of_columns(caption: str, columns: Sequence[Column]) -> Iterator[Table]:
    writers = [
        _writer(column.values[:MOST_ROWS])
        if column.labels is None and column.decimals is None
        else column.shown
        for column in columns[:_MOST_COLUMNS]
    ]
    return fitted(
        caption,
        [shortened(column.name) for column in columns],
        len(columns[0].values) if columns else 0,
        lambda row, place: shortened(writers[place](columns[place].values.item(row)), 80) or "–",
    )


def of_weights(network: Network, layer: int, caption: str) -> Iterator[Table]:
    """The thresholds, then a row for each neuron below; a column for each neuron of the layer."""
    own = network.layers[layer - 1]
    write = _writer(np.append(own.biases, own.weights[:MOST_ROWS]))

    def cell(row: int, place: int) -> Text:
        source = row - 1 if row else OFFSET
        if place:
            return write(Spot(layer, place - 1, source).value(network))
        name = f"w_{{{row}j}}" if row else f"{notation.offset}_{{j}}"
        return Math(f"{name}^{{({layer})}}")

    headings: list[Text] = ["", *(Math(f"j = {j + 1}") for j in range(network.sizes[layer]))]
    return fitted(caption, headings, network.sizes[layer - 1] + 1, cell)
