"""One scene of a lesson: a lab as it stood, what was on show, and a few sentences about it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..text import tr

if TYPE_CHECKING:
    from .lab import Lab

CARDS = ("network", "computes", "error")


@dataclass(frozen=True)
class Views:
    """What the window shows. None leaves the choice to it."""

    page: str = "train"
    extras: frozenset[str] = frozenset()  # of surface, gradient, weights
    form: tuple[str, ...] = ("step", "em")  # the settings left in sight while presenting
    cards: tuple[str, ...] = CARDS  # and those of the Train page, besides the extras
    pace: int | None = None
    log_error: bool = True
    log_epoch: bool = False
    hinton: bool = False
    sample: int | None = None  # followed through the diagram
    computes: str | None = None  # the kind of picture
    axes: tuple[int, int] | None = None  # of the plane
    surface: tuple[int, int] | None = None  # two places in `Network.parameters()`
    samples: str | None = None  # table, plane or pixels
    experiment: str | None = None  # sweep, forecast or noise
    stride: str = "step"
    digits: int = 4
    practice: bool = False
    walk: tuple[int, int] = (0, 0)  # the turn in the epoch, and the step in the turn
    until: int | None = None  # the step after which the next scene comes; None for the turn's last


@dataclass(frozen=True, eq=False)
class Scene:
    lab: "Lab"  # with no scenes of its own
    caption: str  # **bold**, *italic* and nothing else
    views: Views = Views()
    trains: bool = False  # on entering
    is_built_in: bool = False  # its caption is the program's own, kept in English

    @property
    def shown_caption(self) -> str:
        return tr(self.caption) if self.is_built_in else self.caption
