"""Lessons on what hidden layers make possible, and what goes wrong with too much of them."""

from functools import partial

from ...samples.generators import GENERATORS
from ...text import later, tr
from ..scene import Scene
from .staging import live, pinned, staged, still, trained


def encoder() -> list[Scene]:
    setup = pinned("encoder", hidden=3, step=1, em=0.05, seed=3, max_epochs=5000)
    run = trained(setup, tr("Three neurons"))
    return [
        still(
            staged(setup),
            later(
                "There are eight patterns, each with a single 1. The network only has to copy its "
                "input to its output. But everything must pass through **three hidden neurons**."
            ),
            cards=("network",),
            sample=3,
        ),
        live(
            staged(setup),
            later(
                "Nobody tells the hidden neurons what to do. Only the outputs have targets. Yet "
                "all eight patterns **get through**. A neuron's bars are its outputs for the eight."
            ),
            pace=52,
            cards=("network", "computes"),
        ),
        still(
            staged(run),
            later(
                "Follow the fourth pattern. The hidden neurons answer roughly **0, 1, 1**, and the "
                "output layer reads the pattern back from that."
            ),
            cards=("network",),
            sample=3,
        ),
        still(
            staged(run),
            later(
                "The sixth pattern becomes **1, 1, 1**. Round the hidden outputs, and each of the "
                "eight has three bits of its own. The network has invented a binary code."
            ),
            cards=("network",),
            sample=5,
        ),
        live(
            staged(setup.with_settings(hidden=1), run, name=tr("One neuron")),
            later(
                "With one hidden neuron, the passage is **too narrow**. The error stays high, and "
                "several patterns are mixed up."
            ),
            pace=58,
        ),
    ]


def overfitting() -> list[Scene]:
    samples = GENERATORS["curve"].make(
        formula="sin 2x", low=-2, high=2, count=36, noise=0.3, seed=2
    )
    setup = pinned(
        samples,
        hidden=20,
        activation="tanh",
        output_activation="linear",
        start_range=2,
        seed=4,
        rule="rprop",
        step=0.01,
        validation=0.6,
        em=0,
        max_epochs=5000,
    )
    fitting = partial(live, cards=("computes", "error"), log_epoch=True)
    return [
        still(
            staged(setup),
            later(
                "These points are a smooth wave plus noise, and the curve is the untrained "
                "network. It will learn from only some of them. The rest are held back for "
                "**validation**, to show how it does on new points."
            ),
            cards=("computes",),
            form=("validation",),
        ),
        fitting(
            staged(setup),
            later(
                "At first both errors fall. Then the curve starts to chase the noise: the training "
                "error goes on falling, but the validation error climbs. This is **overfitting**."
            ),
            pace=54,
            form=("max_epochs",),
        ),
        fitting(
            staged(setup.with_settings(patience=200)),
            later(
                "**Early stopping** ends training once the validation error has stopped falling, "
                "and keeps the best weights. The curve fits the training points less well, and new "
                "points much better."
            ),
            pace=45,
            form=("patience",),
        ),
        fitting(
            staged(setup.with_settings(decay=0.02)),
            later(
                "**Weight decay** is another cure. It pulls the weights towards zero, and small "
                "weights cannot make sharp bends. Even after long training, the validation error "
                "stays low."
            ),
            pace=57,
            form=("decay",),
        ),
    ]


def vanishing() -> list[Scene]:
    shallow = pinned(
        "moons", hidden=8, start="glorot", step=0.05, shuffle=True, em=0.5, max_epochs=2000
    )
    deep = shallow.with_settings(hidden=(8,) * 6, max_epochs=600)
    rectified, stuck = deep.with_settings(activation="relu"), trained(deep, tr("Deep sigmoid"))
    gradients = partial(still, extras=frozenset({"gradient"}), cards=(), form=())
    return [
        live(
            staged(shallow, name=tr("One layer")),
            later(
                "One hidden layer of sigmoid neurons learns to part the two moons. Would **more "
                "layers** do it faster?"
            ),
            pace=54,
        ),
        live(
            staged(deep, trained(shallow, tr("One layer")), name=stuck.name),
            later(
                "Here are six sigmoid layers, with the same step. The error **hardly moves**, and "
                "the answers are no better than guesses."
            ),
            pace=52,
        ),
        gradients(
            staged(trained(deep.with_settings(max_epochs=20))),
            later(
                "The sigmoid's slope is at most ¼, and the error is multiplied by it in every "
                "layer on the way back. The first layer's gradient is mostly over a hundred times "
                "smaller than the last one's. It has **vanished**."
            ),
        ),
        live(
            staged(rectified, stuck, name="ReLU", first=2),
            later(
                "Now the same six layers, with **ReLU**. Its slope is 1 wherever the neuron is "
                "active. The moons are learned in a few dozen epochs at most."
            ),
            pace=22,
        ),
        gradients(
            staged(trained(rectified)),
            later(
                "With ReLU, the gradients of all the layers are of **similar size**, so all the "
                "layers learn. This is one reason why deep networks use it."
            ),
        ),
    ]
