"""The trainer: a network, its samples and a plan, advanced a slice at a time."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial

import numpy as np

from . import epochs, sharing
from .board import Companion
from .checkpoint import BATCH_RULES, RULES, Checkpoint, Kept, Plan, Stop, memory_shape
from .compiler import callable_kernel
from .halves import Halves, is_halved
from .history import EMPTY, LAST_EPOCH, UNMEASURED, History, bucket_of
from .marquardt import Marquardt
from .network import Array
from .workspace import BLOCK, Workspace, address, aligned

_NEVER = 2**62
_advance = callable_kernel(epochs.advance)


class Trainer:
    """Goes on from a checkpoint. The last `validation` samples are measured but not learned.

    The first work it does is to measure the checkpoint's own epoch again. Given several `cores`,
    it shares large work with a second thread, which changes no result.
    """

    def __init__(
        self,
        start: Checkpoint,
        plan: Plan,
        inputs: Array,
        targets: Array,
        validation: int = 0,
        cores: int = 1,
    ) -> None:
        sizes, samples = start.network.sizes, len(inputs)
        training = samples - validation
        # The compiled loop trusts these shapes with raw addresses.
        if (inputs.shape, targets.shape) != ((samples, sizes[0]), (samples, sizes[-1])):
            raise ValueError(f"samples {inputs.shape} → {targets.shape} do not fit network {sizes}")
        if not 0 < training <= samples:
            raise ValueError("there are no training samples")
        if plan.group is not None and plan.group < 1:
            raise ValueError("an update needs at least one sample")
        if (plan.rule in BATCH_RULES and plan.group) or (
            plan.rule == "adaptive" and plan.group != 1
        ):
            raise ValueError(f"{plan.rule} cannot update after {plan.group} samples")
        if not 0 <= start.epoch <= LAST_EPOCH:
            raise ValueError(f"epoch {start.epoch} is out of range")

        self._start, self._plan = start, plan
        self._space = space = Workspace(start.network, plan.frozen_biases)
        # Where each parameter lies: for a small network, far quicker than unpacking.
        self._places = len(space.notes) + space.unpack(np.arange(float(space.size))).astype(np.intp)
        rows, notes = memory_shape(plan.rule, sizes) if plan.remembers else (0, 0)
        self._remembered = np.concatenate(
            [*(self._places + space.size * (1 + row) for row in range(rows)), np.arange(notes)]
        )
        saved, batch = len(space.notes) + space.size * (1 + rows), plan.is_batch(training)
        self._arrays = arrays = {
            "inputs": aligned(samples, sizes[0] + 1),
            "targets": aligned(samples, sizes[-1]),
            "order": aligned(training),
            "picked_inputs": aligned(BLOCK, sizes[0] + 1),
            "picked_targets": aligned(BLOCK, sizes[-1]),
            "squares": aligned(sizes[-1]),
            "notes": space.notes,
            "weights": space.weights,
            "gradient": space.gradient,
            "settled": aligned(saved),
            "lowest": aligned(space.size),
            "best": aligned(space.size),
            # Not cleared: a bucket is written before it is read, and most are never reached.
            "history": np.empty((bucket_of(LAST_EPOCH) + 1, 4)),
            "validation_history": np.empty((bucket_of(LAST_EPOCH) + 1, 4)),
        }
        arrays["inputs"][:, 0], arrays["inputs"][:, 1:] = 1.0, inputs
        arrays["targets"][:] = targets
        for name, past in (
            ("history", start.history),
            ("validation_history", start.validation_history),
        ):
            arrays[name][: bucket_of(start.epoch) + 1] = UNMEASURED
            arrays[name][: len(past.buckets)] = past.buckets
        if start.moves is not None and plan.remembers:
            space.memory[self._remembered] = start.moves
        self._marquardt: Marquardt | None = None
        self._pieces: Iterator[bool] | None = None  # what is left of its update
        if plan.rule == "lm":
            learned = arrays["inputs"][:training], arrays["targets"][:training]
            self._marquardt = Marquardt(start.network, plan, space, *learned)

        self._jobs = np.zeros(1, epochs.JOB)
        self._job = self._jobs[0]
        fields: dict[str, float | None] = {
            "training": training,
            "samples": samples,
            "group": training if batch else plan.group,
            "batch": batch,
            "shuffle": plan.shuffle and not batch,
            "seed": plan.seed % 2**63,
            "step": plan.step,
            "momentum": plan.momentum,
            "rule": RULES.index(plan.rule),
            "max_step": plan.max_step,
            "decay": plan.decay,
            "l1": plan.l1,
            "target": -1.0 if plan.target is None else plan.target,
            "min_gradient": -1.0 if plan.min_gradient is None else plan.min_gradient,
            "max_epochs": min(LAST_EPOCH, _NEVER if plan.max_epochs is None else plan.max_epochs),
            "patience": min(plan.patience, _NEVER) if plan.patience and validation else _NEVER,
            "layers": address(space.layers),
            "depth": len(space.layers),
            "size": space.size,
            "saved": saved,
            "phase": epochs.MEASURE,
            "stale": True,
            "epoch": start.epoch,
            "closing": start.epoch,
            "waiting_since": start.waiting_since,
            "error": math.nan,
        }
        for name, kept in ("lowest", start.lowest), ("best", start.best):
            fields[f"{name}_error"] = kept.error if kept else math.inf
            if kept:
                fields[f"{name}_epoch"] = kept.epoch
                space.pack(kept.parameters, arrays[name])
        for name, value in (fields | {name: address(a) for name, a in arrays.items()}).items():
            self._job[name] = value

        self._halves: Halves | None = None
        self._loop: Callable[[], None] = partial(_advance, address(self._jobs))
        self._company: AbstractContextManager[None] = nullcontext()
        if batch and not self._marquardt and is_halved(space, training):
            self._halves = halves = Halves(start.network, space, self._jobs, cores > 1)
            self._loop = halves.advance
            if cores > 1:
                self._company = Companion(halves.board, halves.accompany)
        elif (
            cores > 1
            and space.board is not None
            and space.has_large_products(min(plan.group or training, training))
        ):
            self._company = Companion(space.board, sharing.accompany)

    @property
    def epoch(self) -> int:
        """The last epoch that is complete."""
        return int(self._job["epoch"])

    @property
    def measured(self) -> bool:
        """Whether the starting checkpoint has been measured yet."""
        return not math.isnan(self._job["error"]) or self.stop is Stop.DIVERGED

    @property
    def stop(self) -> Stop | None:
        """The stop rule that ended the last `advance`, if one did."""
        return epochs.STOPS[int(self._job["stop"])]

    def advance(self, samples: int = _NEVER, last_epoch: int = LAST_EPOCH) -> int:
        """Work on at most `samples` samples, without the GIL. Returns how many it took."""
        if self.stop is Stop.DIVERGED or (self.measured and self.epoch == LAST_EPOCH):
            return 0  # there are no weights to go on from, or no room in the history
        samples, last_epoch = min(samples, _NEVER), min(last_epoch, LAST_EPOCH)
        if self._marquardt and samples:
            with np.errstate(all="ignore"):
                return samples - self._alternate(self._marquardt, samples, last_epoch)
        with self._company:
            return samples - self._work(samples, last_epoch)

    def _work(self, budget: int, last_epoch: int) -> int:
        """Returns what is left of the budget."""
        job = self._job
        job["budget"], job["last_epoch"], job["stop"] = budget, last_epoch, epochs.STOPS.index(None)
        self._loop()
        return int(job["budget"])

    def _alternate(self, marquardt: Marquardt, budget: int, last_epoch: int) -> int:
        """Like `epochs.advance`, with each update made outside the compiled loop."""
        job = self._job
        piece = 1000 + len(self._places) ** 2 // 8  # takes about as long as so many samples
        job["stop"] = epochs.STOPS.index(None)
        while budget > 0:
            if job["phase"] == epochs.LEARN:
                self._pieces = self._pieces or marquardt.update()
                if next(self._pieces, False):
                    budget = max(0, budget - piece)
                    continue
                self._pieces = None
            budget = self._work(budget, 0)
            if job["phase"] == epochs.LEARN:  # an epoch has closed
                can_stop = self._plan.target is not None and self.epoch > self._start.epoch
                if can_stop and marquardt.is_stuck and not self.stop:
                    job["stop"] = epochs.STOPS.index(Stop.GRADIENT)
                if self.stop or self.epoch >= last_epoch:
                    break
        return budget

    def total_gradient(self) -> Array:
        """∂E/∂w of the last complete epoch in batch mode, ordered as `Network.parameters()`."""
        gradient = self._space.gradient
        return self._space.unpack(gradient + self._halves.gathered() if self._halves else gradient)

    def moving(self) -> tuple[Array, Array | None]:
        """Like `settled`, but as they are now, within an epoch."""
        return self._read(self._space.memory)

    def _read(self, memory: Array) -> tuple[Array, Array | None]:
        return memory[self._places], memory[self._remembered] if self._plan.remembers else None

    def last_row(self, name: str) -> list[Array]:
        """Each layer's sums, outputs, errors or deltas, after one sample on its own."""
        pairs = zip(self._space.arrays, self._start.network.sizes[1:], strict=True)
        return [arrays[name][0, :size].copy() for arrays, size in pairs]

    def sample_at(self, place: int) -> int:
        """The row that this epoch takes at a place in its order."""
        return int(self._arrays["order"][place]) if self._job["shuffle"] else place

    @property
    def last_error(self) -> float:
        """E as last measured, even if it is not finite."""
        return float(self._job["measured"])

    def settled(self) -> tuple[Array, Array | None]:
        """The parameters and the rule's memory after the last complete epoch."""
        return self._read(self._arrays["settled"])

    def checkpoint(self) -> Checkpoint:
        """The state after the last complete epoch. After divergence, the lowest E's weights."""
        if math.isnan(self._job["error"]):
            return self._start
        lowest, diverged = self._kept("lowest"), self.stop is Stop.DIVERGED
        parameters, moves = self.settled()
        state = Checkpoint(
            self._start.network.with_parameters(parameters),
            self.epoch,
            float(self._job["error"]),
            moves,
            lowest,
            self._kept("best"),
            int(self._job["waiting_since"]),
            self._history("history", self.epoch - diverged),
            self._history("validation_history", self.epoch - diverged)
            if self._job["samples"] > self._job["training"]
            else EMPTY,
        )
        if diverged and lowest:
            network = state.network.with_parameters(lowest.parameters)
            return replace(state, network=network, error=lowest.error, moves=None)
        return state

    def _kept(self, name: str) -> Kept | None:
        epoch, error = int(self._job[f"{name}_epoch"]), float(self._job[f"{name}_error"])
        if math.isinf(error):
            return None
        return Kept(epoch, error, self._space.unpack(self._arrays[name]))

    def _history(self, name: str, epoch: int) -> History:
        return History(self._arrays[name][: bucket_of(epoch) + 1].copy())
