"""Random samples with five classes, in every format, and a 13-19-5 network trained on them."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

import backprop_lab as bp
from backprop_lab.engine.network import ACTIVATIONS
from backprop_lab.formats.tables import WRITTEN
from backprop_lab.samples.series import sliding_window
from backprop_lab.samples.table import SampleSet, from_arrays

Features = Iterator[tuple[str, Callable[[], object]]]

PLAIN = {"hidden": 19, "max_epochs": 20, "em": 0, "activation": "sigmoid", "step": 0.01}
_CHANGES = [
    *(("rule", rule) for rule in ("gradient", "adaptive", "rprop", "adam", "lm")),
    *(("activation", name) for name in ACTIVATIONS if name != "sigmoid"),
    ("output_activation", "softmax"),
    ("update", 32),
    ("update", "batch"),
    ("momentum", 0.9),
    ("decay", 0.01),
]
VARIANTS = {f"20 epochs, {name} {value}": PLAIN | {name: value} for name, value in _CHANGES}


class Task:
    def __init__(self, count: int, folder: Path) -> None:
        random = np.random.default_rng(count)
        self.count, self.folder = count, folder
        self.inputs = random.normal(size=(count, 13)).round(4)
        classes = (self.inputs @ random.normal(size=(13, 5))).argmax(axis=1)
        self.samples = from_arrays(self.inputs, classes[:, None] * 1.0)
        self.files = {ending: folder / f"samples.{ending}" for ending in WRITTEN}
        for path in self.files.values():
            bp.write(self.samples, path)
        self.lab = folder / "trained.bplab"
        self.trained = bp.train(self.samples, **PLAIN | {"max_epochs": 200})
        self.trained.save(self.lab)
        wave = np.sin(np.arange(count + 13.0) / 9)[:, None]
        self.series = self._lab("series", sliding_window(from_arrays(wave, wave), 0, 13))
        self.bits = self._lab("bits", from_arrays((self.inputs > 0) * 1.0, classes[:, None] * 1.0))

    def _lab(self, name: str, samples: SampleSet) -> Path:
        bp.train(samples, **PLAIN).save(path := self.folder / f"{name}.bplab")
        return path

    def out(self, ending: str) -> Path:
        path = self.folder / f"out.{ending}"
        path.unlink(missing_ok=True)
        return path
