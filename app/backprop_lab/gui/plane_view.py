"""The plane of two inputs, kept up with the document. The Train and Samples pages share it."""

from functools import partial

from ..engine.network import count_parameters
from ..studies.maps import number_axes, regions, telling_axes
from .background import Background
from .document import Document
from .figures.plane import Plane
from .view import View
from .widgets.basic import column


class PlaneView(View):
    rest = 0.04

    def __init__(self, document: Document, plane: Plane) -> None:
        super().__init__(document)
        self.plane = plane
        self.axes: tuple[int, ...] = (0, 1)
        self.usable: list[int] = []
        self._mapping = Background(self, plane.show_regions)
        self.setLayout(column(plane))
        plane.box.sigRangeChanged.connect(self._map)

    def refresh(self) -> None:
        document, run = self.document, self.document.shown
        samples, encoding = document.samples, run.encoding if run else None
        if self.is_new("axes", samples, document.views.get("axes")):
            self.usable, chosen = number_axes(samples), document.views.get("axes")
            if len(self.usable) > 1:
                is_valid = chosen and len(self.usable) > 2 and set(chosen) <= set(self.usable)
                self.axes = tuple(chosen or ()) if is_valid else telling_axes(samples)
        if len(self.usable) < 2:
            return
        if self.is_new("samples", samples, encoding, self.axes):
            self.plane.show_samples(samples, encoding, self.axes)
        if self.is_new("sample", document.views.get("sample"), samples, self.axes):
            self.plane.follow(document.views.get("sample"))
        if self.is_new("scored", document.scored, encoding, self.axes) and (
            document.scored or not run
        ):
            self.plane.ring(document.scored.results.wrong if document.scored else None)
            self._map()

    def _map(self) -> None:
        scored = self.document.scored
        if scored and self.isVisible() and len(self.usable) > 1 and self.plane.axes == self.axes:
            model = scored.run.model
            # As fine as a few milliseconds allow.
            steps = int(min(110, max(24, (3e7 / count_parameters(model.network.sizes)) ** 0.5)))
            work = partial(regions, model, scored.results.samples, self.plane.sweep(steps))
            self._mapping.request(work, self.document.is_training)
