"""How strongly each layer is being pushed, which shows a gradient that vanishes."""

import numpy as np

from ..engine.checkpoint import Checkpoint, Plan
from ..engine.network import Array, Network


def layer_gradients(network: Network, inputs: Array, targets: Array) -> Array:
    """The Euclidean length of ∂E/∂w over each layer's weights and biases."""
    from ..engine.trainer import Trainer  # loads numba

    trainer = Trainer(Checkpoint(network), Plan(group=None), inputs, targets)
    trainer.advance(last_epoch=0)  # in batch mode, measuring E yields the total gradient
    layers = network.with_parameters(trainer.total_gradient()).layers
    with np.errstate(over="ignore"):
        return np.sqrt([np.square(k.weights).sum() + np.square(k.biases).sum() for k in layers])
