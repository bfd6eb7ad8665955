"""The figures that several diagnoses share, each worked out when first asked for."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from ...engine.checkpoint import Stop
from ...engine.network import Array, count_parameters
from ...samples.encoding import Encoding
from ...samples.table import Part, Rows, SampleSet
from ...settings import Settings
from ...studies.measures import as_sum, in_measure
from ...studies.responses import signals
from ...studies.results import Results
from ...studies.suggestions import suggest
from ...text import counted, rounded, tr
from ..run import Run

_MOST_ROWS, _MOST_CELLS, _MOST_PRODUCTS = 20_000, 2_000_000, 20_000_000


@dataclass(frozen=True, eq=False)
class Sample:
    """Training rows in random order, as the network sees them: all, unless there are many."""

    rows: Rows
    inputs: Array
    targets: Array
    is_whole: bool


@lru_cache(1)
def _sample(samples: SampleSet, encoding: Encoding) -> Sample:
    every = samples.rows(Part.TRAINING)
    count = min(len(every), _MOST_ROWS, _MOST_CELLS // sum(encoding.sizes))
    rows = np.random.default_rng(0).choice(every, count, replace=False)
    inputs, targets = encoding.encode_inputs(samples, rows), encoding.encode_targets(samples, rows)
    return Sample(rows, inputs, targets, count == len(every))


class Case:
    def __init__(self, run: Run, results: Results) -> None:
        self.run, self.results, self.settings = run, results, run.settings
        self.network = run.model.network
        self.sample = _sample(run.setup.samples, run.encoding)
        self.em = as_sum(run.settings.em, run.settings.measure, run.terms())
        self.is_over = run.stop not in (None, Stop.USER)
        # What earlier settings did is no evidence against these.
        since = run.segments[-1].start.epoch
        self.age = run.epoch - since
        epochs, errors = run.curve("sum")
        if len(epochs) and epochs[-1] < run.epoch:  # a long run's curve has only some epochs
            epochs, errors = np.append(epochs, run.epoch), np.append(errors, run.state.error)
        self.errors = errors[epochs >= since]
        self.late = errors[epochs >= since + self.age // 2]

    def suggested(self, name: str, **changes: Any) -> Any:
        """What this setting would be, left open beside the others."""
        others = {key: value for key, value in vars(self.settings).items() if key != name}
        suggestion: Settings = suggest(self.run.setup.samples, others | changes)
        return getattr(suggestion, name)

    def shown(self, error: float) -> str:
        return rounded(in_measure(error, self.settings.measure, self.run.terms()))

    @cached_property
    def signals(self) -> list[Array]:
        """Each layer's outputs, for a few hundred rows."""
        count = np.clip(_MOST_PRODUCTS // count_parameters(self.network.sizes), 32, 500)
        return signals(self.network, self.sample.inputs[:count])[1:]

    @cached_property
    def misses(self) -> Array:
        """(y − t)² for the sample."""
        outputs = self.results.outputs[np.searchsorted(self.results.rows, self.sample.rows)]
        return np.asarray(np.square(outputs - self.sample.targets))

    @cached_property
    def unlearned(self) -> float:
        """The squared error, as a share of what always answering the mean would leave."""
        return float(self.misses.mean() / max(self.sample.targets.var(axis=0).mean(), 1e-12))

    @cached_property
    def _has_own_em(self) -> bool:
        return "em" in {*self.run.setup.typed, *self.run.setup.preset}

    @cached_property
    def aims_at_em(self) -> bool:
        """Measured data is noisy, and nobody expects it to reach an Em that they did not choose."""
        samples = self.run.setup.samples
        is_whole = samples.counts[Part.TRAINING] == sum(samples.counts)
        is_plain = "decay" in self.run.setup.typed or not self.settings.decay
        return self._has_own_em or samples.textbook or (is_whole and is_plain)

    @cached_property
    def is_poor(self) -> bool:
        if self._has_own_em and self.em:
            return True
        if not self.aims_at_em:
            return self.unlearned > 0.85
        accuracy = self.results.scores[Part.TRAINING].accuracy
        return self.unlearned > 0.1 or (accuracy is not None and accuracy < 1)

    @cached_property
    def fall(self) -> float:
        """The share by which the lowest E fell in the second half of the epochs."""
        early = self.errors[: len(self.errors) - len(self.late) + 1]
        return float(1 - self.late.min() / early.min()) if self.age else 0.0

    def has_had(self, epochs: int) -> bool:
        """Whether it has trained that long, or has ended after a fair try."""
        tried = self.age * self.run.setup.samples.counts[Part.TRAINING] >= 2 * epochs
        return self.age >= epochs or (self.is_over and tried) or self.run.stop is Stop.GRADIENT

    def is_stuck(self, epochs: int) -> bool:
        return self.has_had(epochs) and self.fall < 0.02 and self.is_poor

    @cached_property
    def boldness(self) -> float:
        """Its step with momentum, over the suggested one; 1 where the rule finds its own."""
        if self.settings.rule not in ("gradient", "adam"):
            return 1.0
        momentum = self.settings.momentum if self.settings.rule == "gradient" else 0.0
        return float(self.settings.step / (1 - momentum) / self.suggested("step", momentum=0.0))

    def progress(self) -> str:
        first, last = self.late[[0, -1]] if len(self.late) else [self.run.state.error] * 2
        epochs = counted((self.age + 1) // 2)
        if self.fall < 0.02 and last < 0.9 * first:  # the two ends would look like a fall
            text = tr("E has swung for {epochs} epochs, and got no lower than {lowest}.")
            return text.format(epochs=epochs, lowest=self.shown(self.errors.min()))
        text = (
            tr("E stayed at {last} for the last {epochs} epochs.")
            if self.shown(first) == self.shown(last)
            else tr("E went from {first} to {last} in the last {epochs} epochs.")
        )
        return text.format(first=self.shown(first), last=self.shown(last), epochs=epochs)
