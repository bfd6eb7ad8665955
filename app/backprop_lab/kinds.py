"""The kinds of value that a field or an option takes, and how each is read from text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from .engine.network import MOST_LAYERS, MOST_NEURONS
from .text import counted, exact, read_number, tr


class Kind(Protocol):
    def parse(self, text: str) -> Any:
        """The value, or a ValueError that says what is wanted instead."""


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    whole: bool = False
    optional: bool = False  # may be `none`
    above: bool = False  # `low` itself is not allowed
    below: bool = False

    def parse(self, text: str) -> float | None:
        if self.optional and text in ("", "none", tr("none")):
            return None
        if self.whole and re.fullmatch(r"\d{1,3}([,\s]\d{3})+", text):
            text = re.sub(r"[,\s]", "", text)
        value = read_number(text)
        if value is None or (self.whole and not value.is_integer()):
            raise ValueError(tr("a whole number") if self.whole else tr("a number"))
        if value < self.low or (self.above and value == self.low):
            wanted = tr("above {limit}") if self.above else tr("at least {limit}")
            raise ValueError(wanted.format(limit=exact(self.low)))
        if value > self.high or (self.below and value == self.high):
            wanted = tr("below {limit}") if self.below else tr("at most {limit}")
            raise ValueError(wanted.format(limit=exact(self.high)))
        return int(value) if self.whole else value


@dataclass(frozen=True)
class Choice:
    labels: Mapping[str, str]

    def parse(self, text: str) -> Any:
        if text not in self.labels:
            raise ValueError(tr("one of {choices}").format(choices=", ".join(self.labels)))
        return text


class PerLayer(Choice):
    def parse(self, text: str) -> tuple[str, ...]:
        return tuple(Choice.parse(self, part.strip()) for part in text.split(","))


class Update(Choice):
    def parse(self, text: str) -> str | int:
        if text.isdecimal() and 0 < int(text) < 10**9:
            return int(text)
        if text not in self.labels:
            raise ValueError(tr("sample, batch or a number of samples"))
        return text


class Flag:
    def parse(self, text: str) -> bool:
        if text not in ("true", "false"):
            raise ValueError(tr("true or false"))
        return text == "true"


class Sizes:
    def parse(self, text: str) -> tuple[int, ...]:
        if text in ("", "0"):
            return ()
        parts = [part.strip() for part in text.split(",")]
        if not all(part.isdecimal() and int(part) for part in parts):
            raise ValueError(tr("numbers of neurons such as 8,4, or 0 for no hidden layer"))
        if len(parts) >= MOST_LAYERS:
            raise ValueError(tr("at most {limit} hidden layers").format(limit=MOST_LAYERS - 1))
        if max(map(int, parts)) > MOST_NEURONS:
            limit = counted(MOST_NEURONS)
            raise ValueError(tr("at most {limit} neurons a layer").format(limit=limit))
        return tuple(map(int, parts))
