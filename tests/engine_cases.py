"""Seeded networks and samples for the engine's tests."""

import numpy as np

from backprop_lab.engine.checkpoint import Checkpoint
from backprop_lab.engine.network import draw_network
from backprop_lab.engine.trainer import Trainer

XOR = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([[0.0], [1], [1], [0]])


def network_of(sizes, activation="sigmoid", steepness=1.0, seed=1):
    layers = len(sizes) - 1
    activations = [activation] * layers if isinstance(activation, str) else activation
    return draw_network(sizes, activations, [steepness] * layers, seed=seed)


def samples_for(network, count, seed=0):
    random, sizes = np.random.default_rng(seed), network.sizes
    return random.uniform(-1, 1, (count, sizes[0])), random.uniform(0, 1, (count, sizes[-1]))


def trained(start, plan, inputs, targets, epochs, validation=0):
    """A trainer that has run from a network or a checkpoint to epoch `epochs`, or to a stop."""
    start = start if isinstance(start, Checkpoint) else Checkpoint(start)
    trainer = Trainer(start, plan, inputs, targets, validation)
    trainer.advance(last_epoch=epochs)
    return trainer


def bits(state):
    """Everything in a checkpoint, in a form that is equal only if every bit is."""
    return {
        "weights": state.network.parameters().tobytes(),
        "progress": (state.epoch, state.error, state.waiting_since),
        "moves": None if state.moves is None else state.moves.tobytes(),
        "kept": [
            k and (k.epoch, k.error, k.parameters.tobytes()) for k in (state.lowest, state.best)
        ],
        "history": state.history.buckets.tobytes(),
        "validation history": state.validation_history.buckets.tobytes(),
    }
