"""The built-in sample sets, each with settings that work."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..samples.logic import encoder, truth_table
from ..samples.table import SampleSet
from ..text import later, tr
from .setup import Setup


@dataclass(frozen=True)
class Example:
    title: str
    make: Callable[[], SampleSet]
    preset: Mapping[str, Any]

    def setup(self) -> Setup:
        return Setup.of(replace(self.make(), name=tr(self.title)), preset=self.preset)


EXAMPLES = {
    "xor": Example(later("XOR"), lambda: truth_table("parity", 2), {"hidden": 3}),
    "and": Example(later("AND"), lambda: truth_table("and", 2), {"hidden": 0}),
    "or": Example(later("OR"), lambda: truth_table("or", 2), {"hidden": 0}),
    "parity": Example(later("3-bit parity"), lambda: truth_table("parity", 3), {"hidden": 6}),
    "encoder": Example(later("8-3-8 encoder"), lambda: encoder(8), {"hidden": 3, "em": 0.05}),
}
