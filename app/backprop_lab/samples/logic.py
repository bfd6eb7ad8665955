"""Truth tables and encoders: sets that list every case of their task."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..engine.network import Array
from .table import SampleSet, check_size, from_arrays

# Each gate, from the number of inputs that are 1 and the number of inputs.
GATES: dict[str, Callable[[Array, int], Any]] = {
    "and": lambda ones, bits: ones == bits,
    "or": lambda ones, bits: ones > 0,
    "nand": lambda ones, bits: ones < bits,
    "nor": lambda ones, bits: ones == 0,
    "majority": lambda ones, bits: 2 * ones > bits,
    "parity": lambda ones, bits: ones % 2,
}


def truth_table(gate: str, bits: int) -> SampleSet:
    check_size(2**bits, bits + 1)
    inputs = (np.arange(2**bits)[:, None] >> np.arange(bits)[::-1] & 1).astype(np.float64)
    return from_arrays(inputs, GATES[gate](inputs.sum(axis=1), bits)[:, None])


def encoder(size: int) -> SampleSet:
    check_size(size, 2 * size)
    return from_arrays(np.eye(size), np.eye(size))
