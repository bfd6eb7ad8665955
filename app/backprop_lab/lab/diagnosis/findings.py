"""What a diagnosis says, and the change of settings that cures it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..setup import Setup


@dataclass(frozen=True)
class Cure:
    label: str  # for a button
    values: Mapping[str, Any]  # the settings that it types
    restart: bool = False  # the weights so far are no use
    released: tuple[str, ...] = ()  # the settings that it gives back to the suggestions

    def apply(self, setup: Setup) -> Setup:
        return setup.without(*self.released).with_settings(**self.values)


@dataclass(frozen=True)
class Diagnosis:
    kind: str
    message: str  # one plain sentence
    evidence: str  # the figures behind it
    cure: Cure | None = None
