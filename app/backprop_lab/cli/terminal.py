"""Talking to a terminal: progress, warnings and JSON."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from ..text import tr


class Status:
    """One line of progress that rewrites itself, shown only on a terminal and for long work."""

    def __init__(self) -> None:
        self._due, self._width = time.monotonic() + 0.3, 0

    def __enter__(self) -> "Status":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            self._write("")

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due and sys.stderr.isatty()

    def show(self, text: str) -> None:
        if self.is_due:
            self._write(text)
            self._due = time.monotonic() + 0.2

    def reading(self, share: float) -> None:
        self.show(f"{tr('Reading')} {share:.0%}")

    def _write(self, text: str) -> None:
        print(f"\r{text:{self._width or 1}}\r", end="", file=sys.stderr, flush=True)
        self._width = len(text)


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def print_json(content: Any) -> None:
    print(msgspec.json.encode(content).decode())


def print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


@contextmanager
def on_interrupt(stop: Callable[[], object]) -> Iterator[None]:
    """Meanwhile Ctrl+C asks the work to stop, so that what is done can be kept."""
    usual = signal.signal(signal.SIGINT, lambda *_: stop())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
