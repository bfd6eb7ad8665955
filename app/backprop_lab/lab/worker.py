"""The thread that runs the epochs. It leaves snapshots of the run for the window to pick up."""

import math
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum

from ..engine.checkpoint import Stop
from ..engine.history import LAST_EPOCH
from ..studies.results import results
from .examples import EXAMPLES
from .run import Run
from .training import SLICE, Training

SLOWEST, USUAL_PACE, FULL_PACE = 0, 50, 100


def epochs_per_second(pace: int, epoch: int) -> float:
    """Slow at first, so that early epochs can be seen; then faster with every epoch done."""
    if pace >= FULL_PACE:
        return math.inf
    level = pace / USUAL_PACE
    return float(8**level + 0.85 * level**3 * epoch)


def _load_engine() -> None:
    run = Run.begin(EXAMPLES["xor"].setup())
    Training(run)
    results(run.model, run.setup.samples)


class Task(Enum):
    MEASURE = "measure"  # E of the weights as they stand
    ONE_EPOCH = "one epoch"
    TRAIN = "train"


class Job:
    def __init__(self, run: Run, task: Task) -> None:
        self.run, self.task = run, task
        self.stopping = threading.Event()
        self.snapshots: list[Run] = []  # at most one waits here, besides the last of all
        self.future: Future[None] = Future()


class Worker:
    """Does one job at a time; a new job abandons the one before."""

    def __init__(self) -> None:
        self.pace = USUAL_PACE
        self._thread = ThreadPoolExecutor(1, "training")
        self._job: Job | None = None
        self._loading: tuple[Future[None], float] | None = None
        # Where STOP left off, which may be within an epoch. Only the thread touches it.
        self._paused: tuple[Run, Training] | None = None

    def prepare(self) -> Future[None]:
        """Load the engine before any job needs it."""
        self._loading = self._loading or (self._thread.submit(_load_engine), time.monotonic())
        return self._loading[0]

    @property
    def is_ready(self) -> bool:
        return bool(self._loading and self._loading[0].done())

    @property
    def is_compiling(self) -> bool:
        """Whether loading takes longer than it does from the cache."""
        return bool(self._loading and time.monotonic() > self._loading[1] + 2) and not self.is_ready

    @property
    def task(self) -> Task | None:
        return self._job.task if self._job else None

    def start(self, run: Run, task: Task) -> None:
        self.abandon()
        self.prepare()
        self._job = job = Job(run, task)
        job.future = self._thread.submit(self._work, job)

    def stop(self) -> None:
        """End the job within a slice; `poll` then gives its last snapshot."""
        if self._job:
            self._job.stopping.set()

    def abandon(self) -> None:
        if self._job:
            self.stop()
            self._job.future.cancel()
            self._job = None

    def poll(self) -> Run | None:
        """The newest snapshot since the last call. Raises what the thread raised."""
        job, latest = self._job, None
        if job:
            if job.future.done():
                self._job = None
                job.future.result()
            while job.snapshots:
                latest = job.snapshots.pop(0)
        return latest

    def close(self) -> None:
        self.abandon()
        self._thread.shutdown(wait=self.is_ready)  # compiling cannot be interrupted

    def _work(self, job: Job) -> None:
        run, trains = job.run, job.task is Task.TRAIN
        paused, self._paused = self._paused, None
        training = paused[1] if trains and paused and paused[0] is run else Training(run, trains)
        last = LAST_EPOCH if trains else run.epoch + (job.task is Task.ONE_EPOCH)
        allowed, shown, clock = training.epoch + 1.0, -1, time.perf_counter()
        while not (training.stop or training.reached(last) or job.stopping.is_set()):
            now, rate = time.perf_counter(), epochs_per_second(self.pace, training.epoch)
            allowed += rate if math.isinf(rate) else (now - clock) * rate  # 0·∞ is NaN
            due, clock = int(min(allowed, last)), now
            if training.reached(due):
                job.stopping.wait(SLICE)
            else:
                training.advance(due)
                allowed = min(allowed, training.epoch + 1.0)  # no catching up later
            if training.epoch != shown and not job.snapshots and not training.stop:
                job.snapshots.append(training.snapshot())
                shown = training.epoch
        final = training.snapshot(Stop.USER if trains else None)
        job.snapshots.append(final)
        if trains and not training.stop:
            self._paused = final, training
