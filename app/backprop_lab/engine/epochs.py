"""The compiled training loop. It can return after any sample and go on from there.

An epoch has up to three phases: learn from the samples, measure E with the weights at rest, and
measure the validation error. In batch mode measuring also yields the total gradient, so learning
is the update alone and the samples are read once per epoch.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros

from .checkpoint import Stop
from .compiler import compiled, inlined, kernel
from .history import EXACT_BITS, HIGH, HIGH_EPOCH, LOW, LOW_EPOCH, UNMEASURED
from .rules import GRADIENT, LM, apply_rule
from .steps import forward, gradient, hidden_error, mirror, output_error, update
from .vectors import LANES, fma, load, load_number, records, store, store_number, sum_lanes, vector
from .workspace import BLOCK, LAYER

LEARN, MEASURE, VALIDATE = range(3)
STOPS = (None, Stop.TARGET, Stop.GRADIENT, Stop.VALIDATION, Stop.EPOCHS, Stop.DIVERGED)
_GOING, _TARGET, _GRADIENT, _VALIDATION, _EPOCHS, _DIVERGED = range(6)

Job: TypeAlias = Any
_TASK = "training samples group batch shuffle seed max_epochs patience size saved rule l1 depth"
_PROGRESS = (
    "budget last_epoch "
    "phase cursor group_start stale epoch closing stop lowest_epoch best_epoch waiting_since"
)
_NUMBERS = "step momentum max_step decay target min_gradient measured error lowest_error best_error"
_ADDRESSES = (
    "layers inputs targets order picked_inputs picked_targets squares "
    "notes weights gradient settled lowest best history validation_history"
)
JOB = np.dtype(
    [(name, "i8") for name in f"{_TASK} {_PROGRESS} {_ADDRESSES}".split()]
    + [(name, "f8") for name in _NUMBERS.split()],
    align=True,
)
job_at, _layer = records(JOB), records(LAYER)


@compiled
def _copy(out: int, source: int, count: int) -> None:
    """Copy `count` numbers, rounded up to whole vectors."""
    for i in range(0, count, LANES):
        store(out, i, load(source, i))


@compiled
def _shuffle(job: Job) -> None:
    """Fisher–Yates on SplitMix64. The order depends on the seed and the epoch alone."""
    order = job.order
    state = np.uint64(job.seed) * np.uint64(0xD1342543DE82EF95) + np.uint64(job.epoch << 22)
    for i in range(job.training):
        z = (state + np.uint64(i)) * np.uint64(0x9E3779B97F4A7C15)
        z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        j = ((z >> np.uint64(24)) * np.uint64(i + 1)) >> np.uint64(40)
        store_number(order, i, load_number(order, j))
        store_number(order, j, i)


@inlined
def _take(job: Job, rows: int, fan_in: int, outputs: int) -> tuple[int, int]:
    """The addresses of the next samples' inputs and targets."""
    if job.shuffle and job.phase == LEARN:
        for row in range(rows):
            sample = int(load_number(job.order, job.cursor + row))
            _copy(job.picked_inputs + 8 * row * fan_in, job.inputs + 8 * sample * fan_in, fan_in)
            _copy(
                job.picked_targets + 8 * row * outputs, job.targets + 8 * sample * outputs, outputs
            )
        return job.picked_inputs, job.picked_targets
    return job.inputs + 8 * job.cursor * fan_in, job.targets + 8 * job.cursor * outputs


@inlined
def _collect_error(squares: int, outputs: int) -> float:
    """E = ½Σγ² of the samples since the last call."""
    total = 0.0
    for j in range(outputs):
        total += load_number(squares, j)
    for j in range(0, outputs, LANES):
        store(squares, j, 0.0)
    return total / 2


@inlined
def _record(history: int, epoch: int, error: float) -> None:
    shift = max(0, 64 - leading_zeros(epoch) - EXACT_BITS)
    bucket = history + 32 * ((shift << (EXACT_BITS - 1)) + (epoch >> shift))
    opens = epoch >> shift << shift == epoch or load_number(bucket, LOW_EPOCH) == UNMEASURED
    if opens or error < load_number(bucket, LOW):
        store_number(bucket, LOW_EPOCH, epoch)
        store_number(bucket, LOW, error)
    if opens or error > load_number(bucket, HIGH):
        store_number(bucket, HIGH_EPOCH, epoch)
        store_number(bucket, HIGH, error)


@inlined
def _squared_length(values: int, count: int) -> float:
    total = vector(0.0)
    for i in range(0, count, LANES):
        total = fma(load(values, i), load(values, i), total)
    return sum_lanes(total)  # type: ignore[no-any-return]


@inlined
def _settle(job: Job) -> bool:
    """Keep the state as this epoch leaves it. Returns whether every weight is finite."""
    state, settled, poison = job.notes, job.settled, vector(0.0)
    for i in range(0, job.saved, LANES):
        value = load(state, i)
        store(settled, i, value)
        poison = poison + value * 0.0
    return sum_lanes(poison) == 0.0  # type: ignore[no-any-return]


@inlined
def _close_epoch(job: Job, validation_error: float) -> int:
    """Record the epoch and return why training should stop, if it should."""
    epoch, error = job.epoch, job.measured
    if not (_settle(job) and math.isfinite(error)):
        return _DIVERGED
    job.error = error
    _record(job.history, epoch, error)
    if error < job.lowest_error:
        job.lowest_epoch, job.lowest_error = epoch, error
        _copy(job.lowest, job.weights, job.size)
    if job.samples > job.training:
        _record(job.validation_history, epoch, validation_error)
        if validation_error < job.best_error:
            job.best_epoch, job.best_error, job.waiting_since = epoch, validation_error, epoch
            _copy(job.best, job.weights, job.size)
    if error <= job.target:
        return _TARGET
    if job.min_gradient >= 0 and _squared_length(job.gradient, job.size) <= job.min_gradient**2:
        return _GRADIENT
    if epoch - job.waiting_since >= job.patience:
        job.waiting_since = epoch  # so that going on is given the same patience again
        return _VALIDATION
    return _EPOCHS if epoch >= job.max_epochs else _GOING


@kernel
def advance(address: int) -> None:
    """Work until the job's `budget` of samples is used, its `last_epoch` closes or it must stop."""
    job = job_at(address, 0)
    layers, top = job.layers, job.depth - 1
    budget, last_epoch = job.budget, job.last_epoch
    first, last = _layer(layers, 0), _layer(layers, top)
    usual = job.rule == GRADIENT and job.decay == 0
    plain = usual and job.group == 1 and job.momentum == 0 and not job.batch
    measures_gradient = job.batch or job.min_gradient >= 0
    job.stop = _GOING
    while budget > 0:
        learning = job.phase == LEARN
        # With one sample and no momentum Δw = (−α·δ)·y, which step 4 can add straight to the
        # weights. That halves the memory traffic.
        at_once = learning and plain
        end = job.samples if job.phase == VALIDATE else job.training
        if learning:
            end = min(end, job.group_start + job.group)
            if job.shuffle and job.cursor == 0:
                _shuffle(job)

        if not (learning and job.batch):
            rows = min(end - job.cursor, BLOCK, budget)
            first.inputs, targets = _take(job, rows, first.fan_in, last.neurons)
            for k in range(top + 1):
                forward(_layer(layers, k), rows)
            output_error(last, rows, targets, job.squares, -job.step if at_once else 1.0)
            if learning or (measures_gradient and job.phase == MEASURE):
                for k in range(top, 0, -1):
                    if job.stale:
                        mirror(_layer(layers, k), _layer(layers, k - 1))
                    hidden_error(_layer(layers, k - 1), rows, _layer(layers, k))
                job.stale = False
                add = at_once or job.cursor > job.group_start
                for k in range(top + 1):
                    layer = _layer(layers, k)
                    gradient(layer, rows, layer.weights if at_once else layer.gradient, add)
            job.cursor += rows
            budget -= rows
            if job.cursor < end:
                continue

        gathered = end - job.group_start
        job.group_start = job.cursor = end
        if learning:
            if not at_once:
                for k in range(top + 1):
                    if usual:
                        update(_layer(layers, k), job.step, job.momentum)
                    elif job.rule != LM:  # whose move the trainer has made already
                        apply_rule(_layer(layers, k), k, job, gathered)
            job.stale = True
            if end == job.training:
                for j in range(0, last.neurons, LANES):
                    store(job.squares, j, 0.0)  # errors met while the weights moved are not E
                job.phase, job.cursor, job.group_start = MEASURE, 0, 0
                job.closing = job.epoch + 1
            continue
        error = _collect_error(job.squares, last.neurons)
        if job.phase == MEASURE:
            job.measured = error
            if job.samples > job.training:
                job.phase = VALIDATE
                continue
        job.phase, job.cursor, job.group_start, job.epoch = LEARN, 0, 0, job.closing
        job.stop = _close_epoch(job, error)
        if job.stop != _GOING or job.epoch >= last_epoch:
            break
    job.budget = budget
