"""Telling whether this engine, on this processor, gives the same bits as another did."""

import hashlib
from dataclasses import dataclass
from functools import cache

import numpy as np

from .checkpoint import Checkpoint, Plan
from .network import ACTIVATIONS, Layer, Network


@dataclass(frozen=True)
class Engine:
    name: str
    fingerprint: str  # of the weights after a tiny fixed training


@cache
def this_engine() -> Engine:
    import llvmlite.binding
    import numba

    from .trainer import Trainer

    # Fractions, since random numbers and sines may differ where training does not.
    numbers = (np.arange(60.0 * 19) * 37 % 101 / 101 - 0.5).reshape(60, 19)
    network = Network(tuple(Layer(numbers[:19], numbers[19], name) for name in ACTIVATIONS))
    digest = hashlib.sha256()
    for plan in Plan(0.01, shuffle=True), Plan(0.01, 0.5, 7), Plan(0.001, group=None):
        samples = numbers if plan.group else np.tile(numbers, (4, 1))  # enough to be halved
        trainer = Trainer(Checkpoint(network), plan, samples, samples[::-1])
        trainer.advance(last_epoch=2)
        digest.update(trainer.settled()[0].tobytes())
    name = f"numba {vars(numba)['__version__']}, {llvmlite.binding.get_host_cpu_name()}"
    return Engine(name, digest.hexdigest()[:16])
