"""Which samples are in use, and the quick ways to others."""

from ...lab.examples import EXAMPLES
from ...samples.table import SampleSet
from ...text import counted, shortened, tr
from ..document import Document, View
from ..files import Files
from ..widgets.basic import Chooser, button, column, label, row

_OWN, _NEW = "own", "new"


def describe(samples: SampleSet) -> str:
    count = tr("{n} sample(s)", "", len(samples))
    lines = [f"{count}, {len(samples.inputs)} → {len(samples.targets)}"]
    if any(samples.counts[1:]):
        parts = tr("{} training, {} validation, {} test")
        lines.append(parts.format(*map(counted, samples.counts)))
    if missing := sum(each.missing for each in samples.inputs):
        lines.append(tr("{n} missing input(s)", "", missing))
    if unusable := len(samples) - sum(samples.counts):
        lines.append(tr("{n} without a target, left out", "", unusable))
    return "\n".join(lines)


class Source(View):
    def __init__(self, document: Document, files: Files) -> None:
        super().__init__(document)
        self._files = files
        self.chooser = Chooser(tr("Samples"))
        self.chooser.setToolTip(tr("The samples to learn from: an example, or a set of your own."))
        self.chooser.chosen.connect(self._choose)
        self.summary = label(role="small", wrap=True)
        line = row(self.chooser, button(tr("Open…"), files.open))
        line.setStretch(0, 1)
        self.setLayout(column(label(tr("Samples"), "heading"), line, self.summary, gap=7))

    def _choose(self, key: str) -> None:
        if key == _NEW:
            self._files.new_samples()
        elif key != _OWN:
            self._files.open_example(key)
        self._show()

    def refresh(self) -> None:
        if self.is_new("samples", self.document.samples):
            self._show()

    def _show(self) -> None:
        samples = self.document.samples
        examples = {key: tr(example.title) for key, example in EXAMPLES.items()}
        key = next((key for key, title in examples.items() if title == samples.name), _OWN)
        own = {_OWN: shortened(samples.name)} if key == _OWN else {}
        self.chooser.offer(own | examples | {_NEW: tr("New sample set…")})
        self.chooser.show_value(key)
        self.summary.setText(describe(samples))
