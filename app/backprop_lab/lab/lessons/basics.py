"""Lessons on what a neuron and a hidden layer do, and on one update."""

from functools import partial

from ...studies.working import Working
from ...studies.working.step import Phase, Style
from ...text import later, tr
from ..scene import Scene
from ..walk import Walk
from .staging import live, pinned, staged, still, trained

_PICTURES = ("network", "computes")


def line() -> list[Scene]:
    both, either = (pinned(gate, hidden=0, step=1) for gate in ("and", "or"))
    return [
        still(
            staged(both),
            later(
                "A neuron weighs its inputs, adds them up and compares the sum with a "
                "**threshold**. The points where the two are equal form a straight line. With "
                "random weights, the line is in the wrong place."
            ),
            cards=_PICTURES,
        ),
        live(
            staged(both),
            later(
                "AND is 1 only when both inputs are 1. Each wrong answer nudges the weights, and "
                "the line moves until it **cuts off that one corner**."
            ),
            pace=50,
        ),
        still(
            staged(trained(both)),
            later(
                "Look at the weights that it found. Either one alone is less than the threshold, "
                "but **the two together exceed it**. That is AND."
            ),
            cards=_PICTURES,
            sample=3,
        ),
        live(
            staged(either),
            later(
                "The same neuron learns OR. The weights come out much the same, but **the "
                "threshold is lower**, so one input is enough. The line has moved to the opposite "
                "corner."
            ),
            pace=47,
        ),
    ]


def xor() -> list[Scene]:
    base = pinned("xor", step=1, start_range=1, seed=2, update="batch", max_epochs=2000)
    alone, layered = base.with_settings(hidden=0), base.with_settings(hidden=2)
    return [
        still(
            staged(alone),
            later(
                "XOR is 1 when the inputs differ. The two classes lie on opposite diagonals. Try "
                "to part them with **one straight line**."
            ),
            cards=_PICTURES,
        ),
        live(
            staged(alone),
            later(
                "One neuron cannot do it either. It ends up answering **0.5 to everything**, and "
                "the error stops falling. More epochs will not help."
            ),
            pace=57,
            log_epoch=True,
        ),
        live(
            staged(layered, trained(alone, tr("One neuron")), name=tr("Hidden layer")),
            later(
                "Now add a **hidden layer** of two neurons. Each draws a line of its own, and the "
                "output neuron combines the two. All four answers come out right."
            ),
            pace=50,
        ),
        live(
            staged(
                layered.with_settings(activation="linear"),
                trained(layered, tr("Sigmoid neurons")),
                name=tr("Linear neurons"),
                first=2,
            ),
            later(
                "Make the hidden neurons linear, and XOR is out of reach again. A sum of weighted "
                "sums is just another weighted sum. A hidden layer needs a **non-linear "
                "activation**."
            ),
            pace=55,
        ),
    ]


def update() -> list[Scene]:
    setup = pinned("xor", hidden=2, step=1, start_range=1, seed=2)
    working = Working(Walk(staged(setup).ready_run()).situation(1), Style())
    output, hidden, gradient, change = (  # how many steps each takes depends on the notation
        working.first_of(phase) or 0
        for phase in (Phase.OUTPUT, Phase.HIDDEN, Phase.GRADIENT, Phase.UPDATE)
    )
    steps = partial(still, staged(setup), page="steps", digits=3, form=("step",))
    return [
        steps(
            later(
                "**Forward.** We show the network the second sample, as the first has only zeros. "
                "Each neuron works out its weighted sum S, and then its output y = F(S)."
            ),
            walk=(1, 0),
            until=output - 1,
        ),
        steps(
            later(
                "**The output error.** The answer is too low, so y − t is negative. We multiply it "
                "by the slope F′(S), to learn how the error depends on the sum."
            ),
            walk=(1, output),
            until=hidden - 1,
        ),
        steps(
            later(
                "**Backward.** Hidden neurons have no targets. Each takes a share of the output's "
                "error, through the weight that joins them."
            ),
            walk=(1, hidden),
            until=gradient - 1,
        ),
        steps(
            later(
                "**The gradient.** For each weight, multiply the error at its end by the signal at "
                "its start. Where that signal is 0, so is the gradient."
            ),
            walk=(1, gradient),
            until=change - 1,
        ),
        steps(
            later(
                "**The update.** Each weight takes a small step against its gradient. After that, "
                "this sample's error is a little smaller."
            ),
            walk=(1, change),
            until=change + 8,
        ),
        live(
            staged(setup),
            later(
                "That is all there is to backpropagation. Repeat it for every sample, some "
                "hundreds of times, and the network **learns XOR**."
            ),
            pace=50,
        ),
    ]
