"""Training a sweep's runs on every core. Each run is on its own, so the cores change no result."""

import itertools
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import lru_cache

import numpy as np

from ...problems import Problem
from ...studies.results import Results, results
from ..run import Run
from ..training import Training, encoded
from .design import Design
from .sweep import CURVE, CURVE_EPOCHS, Sweep, outcome

Keep = Callable[[int, int, Run, Results], None]  # is handed each run, with its cell and repeat


class Sweeper:
    def __init__(self, design: Design, keep: Keep | None = None, cores: int | None = None) -> None:
        self.design, self._keep = design, keep
        self.total, self.done = len(design.cells) * design.repeats, 0
        self._outcomes = np.full(
            (len(design.cells), design.repeats, CURVE + len(CURVE_EPOCHS)), np.nan
        )
        self._refusals: dict[int, str] = {}
        self._stopping, self._lock, self._began = (
            threading.Event(),
            threading.Lock(),
            time.monotonic(),
        )
        self._encode = lru_cache(1)(encoded)  # runs mostly share their samples
        self._numbers = itertools.count()
        cores = min(cores or os.cpu_count() or 1, self.total)
        threads = ThreadPoolExecutor(cores, "training")
        self._futures = [threads.submit(self._work) for _ in range(cores)]
        threads.shutdown(wait=False)

    @property
    def seconds_left(self) -> float | None:
        return (
            (time.monotonic() - self._began) * (self.total / self.done - 1) if self.done else None
        )

    def stop(self) -> None:
        self._stopping.set()

    def is_over(self, patience: float | None = 0) -> bool:
        """Waits so many seconds for it. Raises what a thread raised."""
        finished, going = wait(self._futures, patience)
        for future in finished:
            future.result()
        return not going

    def snapshot(self) -> Sweep:
        with self._lock:
            refusals = dict.fromkeys(reason for _, reason in sorted(self._refusals.items()))
            return Sweep(self.design, self._outcomes.copy(), tuple(refusals))

    def _work(self) -> None:
        try:
            while (number := next(self._numbers)) < self.total and not self._stopping.is_set():
                # Repeat by repeat, so that every cell fills in evenly.
                repeat, cell = divmod(number, len(self.design.cells))
                self._train(cell, repeat)
        except BaseException:
            self.stop()
            raise

    def _train(self, cell: int, repeat: int) -> None:
        try:
            first = Run.begin(self.design.setup_of(cell, repeat))
            training = Training(first, keep_trail=False, encode=self._encode, cores=1)
        except Problem as problem:
            with self._lock:
                self._refusals[cell] = str(problem)
                self.done += 1
            return
        while not training.stop:
            if self._stopping.is_set():
                return
            training.advance()
        run = training.snapshot()
        found = results(run.model, run.setup.samples)
        row = outcome(run, found)
        if self._keep:
            self._keep(cell, repeat, run, found)
        with self._lock:
            self._outcomes[cell, repeat] = row
            self.done += 1
