"""The lessons that come with the program. Each is computed when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass

from ..scene import Scene


@dataclass(frozen=True)
class Lesson:
    title: str
    scenes: Callable[[], list[Scene]]


LESSONS: dict[str, Lesson] = {}
