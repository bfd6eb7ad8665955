"""Which samples are in use, and the quick ways to others."""

from typing import TYPE_CHECKING

from ...lab.examples import EXAMPLES, shown_name
from ...samples.summary import describe
from ...text import shortened, tr
from ..view import View
from ..widgets.basic import button, column, label, row
from ..widgets.chooser import Chooser

if TYPE_CHECKING:
    from ..window import Window

_OWN, _GALLERY, _NEW = "own", "gallery", "new"


class Source(View):
    def __init__(self, window: "Window") -> None:
        super().__init__(window.document)
        self._sources = window.sources
        self.chooser = Chooser(tr("Samples"))
        self.chooser.setToolTip(tr("The samples to learn from: an example, or a set of your own."))
        self.chooser.chosen.connect(self._choose)
        self.summary = label(role="small", wrap=True)
        line = row(self.chooser, button(tr("Open…"), window.files.open))
        line.setStretch(0, 1)
        self.setLayout(column(label(tr("Samples"), "heading"), line, self.summary, gap=7))

    def _choose(self, key: str) -> None:
        if key == _NEW:
            self._sources.new_table()
        elif key == _GALLERY:
            self._sources.choose_example()
        elif key != _OWN:
            self._sources.open_example(key)
        self._show()

    def refresh(self) -> None:
        if self.is_new("samples", self.document.samples, self.document.setup):
            self._show()

    def _show(self) -> None:
        samples = self.document.samples
        examples = {key: tr(example.title) for key, example in EXAMPLES.items()}
        key = next((key for key, title in examples.items() if title == shown_name(samples)), _OWN)
        own = {_OWN: shortened(shown_name(samples))} if key == _OWN else {}
        self.chooser.offer(
            own | examples | {_GALLERY: tr("Gallery of examples…"), _NEW: tr("New sample set…")}
        )
        self.chooser.show_value(key)
        model, sizes = self.document.model, (len(samples.inputs), len(samples.targets))
        lines = describe(samples, in_words=bool(model and model.codes.sizes != sizes))
        self.summary.setText("\n".join(lines))
