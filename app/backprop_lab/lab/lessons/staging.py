"""What the lessons are put together with."""

from dataclasses import replace
from typing import Any

from ...samples.table import SampleSet
from ...settings import Settings
from ..examples import EXAMPLES
from ..lab import Lab
from ..run import Run
from ..scene import Scene, Views
from ..setup import Setup
from ..training import train


def pinned(samples: SampleSet | str, **settings: Any) -> Setup:
    """Samples, or an example's. Nothing is left to the suggestions, since captions rely on it."""
    if isinstance(samples, str):
        samples = replace(EXAMPLES[samples].make(), name=EXAMPLES[samples].title)
    validation, test = samples.shares or (0.0, 0.0)
    shares = {"validation": validation, "test": test}
    return Setup.of(samples, preset=vars(Settings()) | shares | settings)


def by_rule(setup: Setup, rule: str) -> Setup:
    """With the step still pinned."""
    return Setup.of(setup.samples, {"rule": rule}, setup.preset)


def trained(setup: Setup, name: str = "") -> Run:
    return replace(train(Run.begin(setup)), name=name)


def staged(subject: Setup | Run, *earlier: Run, name: str = "", first: int = 1) -> Lab:
    """A run, or one about to begin, with others to compare it with. Numbers give the colours."""
    run = subject if isinstance(subject, Run) else replace(Run.begin(subject), name=name)
    *others, run = (replace(each, number=n) for n, each in enumerate((*earlier, run), first))
    return Lab(run.setup, run, tuple(others))


def still(lab: Lab, caption: str, **views: Any) -> Scene:
    return Scene(lab, caption, Views(**views), is_built_in=True)


def live(lab: Lab, caption: str, pace: int, **views: Any) -> Scene:
    """Five seconds hold about 50 epochs at pace 35, 650 at 50, and 13,000 at 60."""
    return Scene(lab, caption, Views(pace=pace, **views), trains=True, is_built_in=True)
