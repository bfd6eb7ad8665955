"""What a reader of samples is told, and what it tells."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from ...problems import Problem
from ...samples.table import SampleSet
from ...text import tr

Progress: TypeAlias = Callable[[float], None]  # takes the share done, and may raise Cancelled

MOST_BYTES = 2**30
SEPARATORS = {"semicolon": ";", "tab": "\t", "comma": ",", "bar": "|", "space": " ", "none": ""}
CHOICES = {
    "separator": tuple(SEPARATORS),
    "decimal": ("point", "comma"),
    "task": ("classify", "regress"),
}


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


@dataclass
class Reading:
    samples: SampleSet
    found: Options = field(default_factory=Options)  # the choices that the reader made
    warnings: list[str] = field(default_factory=list)
    has_roles: bool = False  # the file itself says which columns are targets
    # Columns of numbers with a word among them, by index. They are a problem only if they are used.
    strays: dict[int, Problem] = field(default_factory=dict)
    rows_above: int = 0  # the titles and header, before the first sample
    format: str = "text"  # or "workbook", "arff", "fann", "proben", "snns", "images"
    sheets: tuple[str, ...] = ()
