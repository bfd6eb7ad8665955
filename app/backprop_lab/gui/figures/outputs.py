"""Every output neuron for every sample, as a picture. Learning shows as the targets filling in."""

import numpy as np

from ...samples.table import Column
from ...studies.results import Results
from ...text import counted, rounded, shortened, tr
from ..theme import look, px
from ..widgets.legend import Key
from ..widgets.marks import Points
from ..widgets.plot import Plot
from .paint import Backdrop, numbered, signed

_MOST_SAMPLES = 120


class Outputs(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Samples, by class"), tr("Output neuron"), grid=False)
        self.x_axis.is_whole = self.y_axis.is_whole = True
        self.box.invertY()
        self._backdrop = self.add(Backdrop(smooth=False))
        self._targets = self.add(Points(look.colours.text))
        self._results: Results | None = None
        self._places = np.zeros(0, np.intp)
        output, target = Key(tr("output"), look.colours.positive, "s"), tr("target")
        self.legend.show_keys([output, Key(target, look.colours.text, "o")])

    def show_results(self, results: Results) -> None:
        if not self._results or results.targets is not self._results.targets:
            count = len(results.rows)
            places = np.linspace(0, count - 1, min(count, _MOST_SAMPLES)).astype(np.intp)
            self._places = np.argsort(results.asked[0].wanted, kind="stable")[places]
            some = tr("{shown} of {count} samples, by class").format(
                shown=len(places), count=counted(count)
            )
            self.x_axis.set_title(some if len(places) < count else tr("Samples, by class"))
            targets, classes = results.targets[self._places], results.asked[0].classes
            self.y_axis.set_names(classes if len(classes) == targets.shape[1] else ())
            x, y = np.nonzero(targets > (targets.min() + targets.max()) / 2)
            self._targets.setData(x + 1, y + 1, size=px(4 if len(places) <= 40 else 2))
        self._results, shown = results, results.outputs[self._places].T
        spans = (0.5, shown.shape[1] + 0.5), (0.5, shown.shape[0] + 0.5)
        self._backdrop.show_image(signed(0.85 * shown[::-1]), *spans)
        self.fit(*spans)

    def sample_at(self, x: float, y: float) -> int | None:
        is_in = self._results and 1 <= round(x) <= len(self._places)
        return (
            int(self._results.rows[self._places[round(x) - 1]]) if self._results and is_in else None
        )

    def _names(self) -> list[str]:
        codes = self._results.encoding.targets if self._results else ()
        return [name for code in codes for name in code.neuron_names]

    def describe(self, x: float, y: float) -> str:
        row, neuron, results = self.sample_at(x, y), round(y) - 1, self._results
        if row is None or not results or not 0 <= neuron < results.outputs.shape[1]:
            return ""
        y, t = (
            each[self._places[round(x) - 1], neuron] for each in (results.outputs, results.targets)
        )
        sample = tr("Sample {number}").format(number=row + 1)
        return f"{sample}\n{shortened(self._names()[neuron])}\ny = {rounded(y)}, t = {rounded(t)}"

    def data(self) -> list[Column]:
        results = self._results
        if not results:
            return [Column(tr("Sample"), np.zeros(0))]
        return [
            Column(tr("Sample"), numbered(results.rows)),
            *map(Column, self._names(), results.outputs.T),
        ]
