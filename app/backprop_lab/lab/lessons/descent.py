"""Lessons on going downhill: how far, how often, and from where."""

from functools import partial
from typing import Any

from ...samples.generators import GENERATORS
from ...text import later, tr
from ..scene import Scene
from ..setup import Setup
from .staging import live, pinned, staged, still, trained

_on_the_surface = partial(live, extras=frozenset({"surface"}), cards=("error",))


def _straight_line(count: int, noise: float, **settings: Any) -> Setup:
    """One weight and one threshold, so that the map shows the whole error surface."""
    samples = GENERATORS["curve"].make(formula="2x - 1", low=0, high=2, count=count, noise=noise)
    return pinned(samples, hidden=0, output_activation="linear", scale="none", **settings)


def step() -> list[Scene]:
    base = _straight_line(9, 0, update="batch", em=0.001, max_epochs=100)
    small, right, large, huge = (base.with_settings(step=a) for a in (0.003, 0.06, 0.097, 0.11))
    crawl, descent = trained(small, tr("Too small")), trained(right, tr("Good step"))
    return [
        still(
            staged(descent, first=2),
            later(
                "One linear neuron is to fit a straight line. It has just a weight and a "
                "threshold, so we can draw E for every pair of them. Training is a walk downhill "
                "on this **error surface**."
            ),
            extras=frozenset({"surface"}),
            cards=("computes",),
        ),
        _on_the_surface(
            staged(small, name=crawl.name),
            later(
                "**Too small a step.** Every move goes downhill, but the moves are tiny. The "
                "epochs run out long before the bottom of the valley."
            ),
            pace=40,
        ),
        _on_the_surface(
            staged(right, crawl, name=descent.name),
            later(
                "**A good step.** From the same start, the path drops into the valley and follows "
                "it to the bottom. A few dozen epochs are enough."
            ),
            pace=33,
        ),
        _on_the_surface(
            staged(large, crawl, descent, name=tr("Too large")),
            later(
                "**Too large a step.** Each move overshoots the valley and lands on the other "
                "side. The path zigzags, and the error falls more slowly than before."
            ),
            pace=35,
        ),
        _on_the_surface(
            staged(huge.with_settings(max_epochs=10), crawl, descent, name=tr("Larger still")),
            later(
                "A little larger still, and each move lands higher than the last. The error grows "
                "without limit: training **diverges**. When you see this, make the step smaller."
            ),
            pace=15,
        ),
    ]


def momentum() -> list[Scene]:
    base = _straight_line(20, 0.3, step=0.01, shuffle=True, em=0.3, max_epochs=500)
    batch, each = base.with_settings(update="batch"), base.with_settings(update="sample", step=0.1)
    plain = trained(batch, tr("Batch"))
    diverged = trained(batch.with_settings(step=0.1, max_epochs=5), tr("Batch, large step"))
    return [
        _on_the_surface(
            staged(batch, name=plain.name),
            later(
                "**Batch** training adds up the gradients of all the samples, and moves once an "
                "epoch. The path is smooth, but it crawls along the floor of the valley."
            ),
            pace=39,
            form=("update", "step"),
        ),
        _on_the_surface(
            staged(each, plain, diverged, name=tr("Per-sample")),
            later(
                "**Per-sample** training moves after every sample. Here it can take a step ten "
                "times larger, at which batch training diverges. It arrives in far fewer epochs."
            ),
            pace=10,
            form=("update", "step"),
        ),
        _on_the_surface(
            staged(
                batch.with_settings(momentum=0.7), plain, name=f"{tr('With momentum')}, μ = 0.7"
            ),
            later(
                "Back to batch, now with **momentum**: each move repeats a part of the last one. "
                "Like a rolling ball, it gathers speed along the valley and arrives several times "
                "sooner."
            ),
            pace=25,
            form=("momentum", "step"),
        ),
        _on_the_surface(
            staged(
                batch.with_settings(momentum=0.98), plain, name=f"{tr('With momentum')}, μ = 0.98"
            ),
            later(
                "With **too much momentum** the ball can hardly stop. It swings past the minimum "
                "again and again, and the error rises and falls in waves."
            ),
            pace=40,
            form=("momentum", "step"),
        ),
    ]


def start() -> list[Scene]:
    base = pinned("xor", hidden=2, step=1, start_range=1, seed=2, max_epochs=5000)
    zero, unlucky = base.with_settings(start="zero"), base.with_settings(seed=3)
    return [
        live(
            staged(zero, name=tr("All zero")),
            later(
                "Start with every weight at zero. The two hidden neurons get the same error and "
                "make the same moves, so they stay **twins**. Two copies of one line cannot solve "
                "XOR."
            ),
            pace=57,
            form=("start",),
        ),
        live(
            staged(base, trained(zero, tr("All zero")), name=tr("Random weights")),
            later(
                "Small random weights **break the symmetry**. The neurons differ from the start, "
                "each finds a job of its own, and XOR is learned."
            ),
            pace=50,
            form=("start", "seed"),
        ),
        live(
            staged(unlucky, trained(base, tr("Lucky start")), name=tr("Unlucky start"), first=2),
            later(
                "Other random weights, and nothing else is changed. Two samples are learned, and "
                "the other two stay near 0.5, each a toss-up. No small move helps much: this "
                "is a **local minimum**."
            ),
            pace=57,
            form=("seed",),
        ),
        live(
            staged(
                unlucky.with_settings(hidden=4),
                trained(unlucky, tr("Unlucky start")),
                name=tr("Spare neurons"),
                first=3,
            ),
            later(
                "One cure is to start again from other weights. Another is to add **spare "
                "neurons**. With more ways downhill, the network is seldom trapped."
            ),
            pace=50,
            form=("seed",),
        ),
    ]
