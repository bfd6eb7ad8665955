"""Lessons that put the network to work."""

from dataclasses import replace
from functools import partial

import numpy as np

from ...samples.generators import GENERATORS
from ...samples.parts import with_parts
from ...samples.table import Part, SampleSet
from ...text import later, tr
from ..experiments.forecast import forecast
from ..experiments.noise import noise
from ..scene import Scene
from .staging import by_rule, live, pinned, staged, still, trained


def _with_noisy_copies(clean: SampleSet, flipped: int) -> SampleSet:
    """Each pattern with so many pixels flipped, to test on, and then the clean ones."""
    count, bits = len(clean), len(clean.inputs)
    flips = np.random.default_rng(1).random((bits, count)).argsort(axis=0) < flipped
    pixels = [
        replace(column, values=np.append(np.abs(column.values - own), column.values))
        for column, own in zip(clean.inputs, flips, strict=True)
    ]
    doubled = clean.take(np.tile(np.arange(count), 2))
    parts = np.repeat(np.array([Part.TEST, Part.TRAINING], np.int8), count)
    return with_parts(replace(doubled, columns=(*pixels, *doubled.targets)), parts)


def letters() -> list[Scene]:
    setup = pinned("letters", hidden=24, em=0.1)
    run = trained(setup)
    noisy = trained(pinned(_with_noisy_copies(setup.samples, 20), hidden=24, em=0.1))
    return [
        still(
            staged(setup),
            later(
                "Each letter is a grid of 8 × 13 pixels, and each pixel is one input. There is an "
                "output neuron for every letter. The one that answers most strongly **names the "
                "letter**."
            ),
            page="samples",
            form=(),
        ),
        live(
            staged(setup),
            later(
                "The network sees just **one clean picture** of each letter. Soon it reads all 26 "
                "correctly."
            ),
            pace=47,
            cards=("computes", "error"),
        ),
        still(
            staged(noisy),
            later(
                "Now flip twenty pixels of each letter at random. The network has learned only the "
                "clean letters below, yet it reads most of the noisy ones. It **generalises**."
            ),
            page="samples",
            form=(),
        ),
        still(
            replace(staged(run), experiments=(noise(run, sampled=200),)),
            later(
                "How much noise can it bear? With a few pixels flipped, it is almost always right. "
                "With half of them flipped, no letter is left, and it can **only guess**."
            ),
            page="experiments",
            experiment="noise",
            form=(),
        ),
    ]


def forecasting() -> list[Scene]:
    base = pinned("forecast", hidden=0, output_activation="linear", step=0.05, em=1e-4)
    adaptive = by_rule(base, "adaptive")
    run = trained(adaptive)
    legible = tuple(replace(each, values=each.values.round(2)) for each in base.samples.columns)
    return [
        still(
            staged(
                pinned(replace(base.samples, columns=legible), hidden=0, output_activation="linear")
            ),
            later(
                "To forecast a series, slide a **window** along it. Six values in a row are the "
                "inputs, and the value after them is the target. Each row is the one above, moved "
                "on by one."
            ),
            page="samples",
            form=(),
        ),
        live(
            staged(base, name=tr("Fixed step")),
            later(
                "One linear neuron learns to predict the next value. With a **fixed step**, which "
                "we had to guess, it takes thousands of epochs."
            ),
            pace=58,
            cards=("computes", "error"),
            form=("rule", "step"),
        ),
        live(
            staged(adaptive, trained(base, tr("Fixed step")), name=tr("Adaptive step")),
            later(
                "The **adaptive step** is worked out anew for each sample, to remove as much of "
                "its error as possible. There is nothing to guess, and Em is reached several times "
                "sooner."
            ),
            pace=50,
            cards=("computes", "error"),
            extras=frozenset({"steps"}),  # puts that view away: for one linear neuron it is flat
            log_epoch=True,
            form=("rule",),
        ),
        still(
            replace(staged(run), experiments=(forecast(run, 12),)),
            later(
                "One step ahead, from true values, the forecast is almost exact. To see further, "
                "the network must feed on its own answers. Then small errors **pile up**."
            ),
            page="experiments",
            experiment="forecast",
            form=(),
        ),
    ]


def spirals() -> list[Scene]:
    plain = pinned(
        GENERATORS["spirals"].make(count=200),
        hidden=(16, 8),
        activation="tanh",
        start_range=1,
        seed=2,
        update="batch",
        step=0.01,
        em=0.5,
        max_epochs=5000,
    )
    rprop, adam = by_rule(plain, "rprop"), by_rule(plain, "adam")
    first = trained(plain, tr("Backpropagation"))
    racing = partial(live, pace=48, cards=("computes", "error"), form=("rule", "step"))
    return [
        still(
            staged(plain),
            later(
                "Two spirals wind round each other, so the border between them must wind too. "
                "Three learning rules will race on this task, from **the same first weights**."
            ),
            cards=("network", "computes"),
            form=(),
        ),
        racing(
            staged(plain, name=first.name),
            later(
                "Plain **backpropagation** has one step for all the weights. Where the surface is "
                "flat, the gradient is small and so are the moves. It gets there, but slowly."
            ),
        ),
        racing(
            staged(rprop, first, name=tr("Rprop")),
            later(
                "**Rprop** uses only the sign of the gradient. Each weight has its own step, which "
                "grows while the sign holds and shrinks when it flips. It needs several times "
                "fewer epochs."
            ),
        ),
        racing(
            staged(adam, first, trained(rprop, tr("Rprop")), name=tr("Adam")),
            later(
                "**Adam** joins momentum with a step scaled for each weight. It too beats the "
                "plain rule by far. Which of the two is faster depends on the task and the "
                "settings."
            ),
        ),
    ]
