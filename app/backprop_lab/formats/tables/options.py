"""What a reader of samples is told, and what it tells."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from ...problems import OverLimit, Problem
from ...samples.table import Rows, SampleSet
from ...text import tr

Progress: TypeAlias = Callable[[float], None]  # takes the share done, and may raise Cancelled

MOST_BYTES = 2**30
SEPARATORS = {"semicolon": ";", "tab": "\t", "comma": ",", "bar": "|", "space": " ", "none": ""}
CHOICES = {
    "separator": tuple(SEPARATORS),
    "decimal": ("point", "comma"),
    "task": ("classify", "regress"),
}


def quietly(_: float) -> None:
    """Progress that nobody watches."""


def check_bytes(count: int) -> None:
    if count > MOST_BYTES:
        raise OverLimit(tr("bytes in a sample file"), MOST_BYTES)


def image_size(text: str) -> tuple[int, int]:
    """Height and width, from width x height as people write it."""
    match = re.fullmatch(r"\s*(\d{1,9}) ?[x×х] ?(\d{1,9})\s*", text.lower())
    if not match:
        cause = tr("A size is a width and a height, such as 8x13, not “{text}”.")
        raise Problem(cause.format(text=text))
    return int(match[2]), int(match[1])


@dataclass(frozen=True)
class Options:
    """None or empty leaves a choice to the reader. Columns are names, or numbers from 1."""

    separator: str | None = None  # a key of SEPARATORS
    decimal: str | None = None  # "point" or "comma"
    encoding: str | None = None
    header: bool | None = None
    sheet: str | None = None  # of a workbook: a name, or a number from 1
    size: tuple[int, int] | None = None  # height and width to bring images to
    head: int | None = None  # read only about so many first samples, for a preview
    targets: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()  # to keep, where the reader would ignore them
    ignore: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()
    task: str | None = None  # "classify" or "regress"
    predicting: tuple[str, ...] = ()  # a network's input names, when the rows are questions for it

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) and value not in choices:
                cause = tr("The {option} must be one of {choices}, not “{text}”.")
                raise Problem(cause.format(option=name, choices=", ".join(choices), text=value))
        if self.size and min(self.size) < 1:
            raise Problem(tr("An image must be at least one pixel wide and high."))


@dataclass
class Reading:
    samples: SampleSet
    found: Options = field(default_factory=Options)  # the choices that the reader made
    warnings: list[str] = field(default_factory=list)
    has_roles: bool = False  # the file itself says which columns are targets
    # Columns of numbers with a word among them, by index. They are a problem only if they are used.
    strays: dict[int, Problem] = field(default_factory=dict)
    lines: Rows | None = None  # each sample's row in the file, where it has one
    format: str = "text"  # or "workbook", "arff", "fann", "proben", "snns", "images"
    sheets: tuple[str, ...] = ()
    beside: set[int] = field(default_factory=set)  # columns that hold only jottings, by index

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Turn the sample's number in a problem raised within into its row in the file."""
        try:
            yield
        except Problem as problem:
            if problem.row and self.lines is not None and problem not in self.strays.values():
                problem.row = int(self.lines[problem.row - 1])
            problem.sheet, problem.sheets = self.found.sheet or "", self.sheets
            raise
