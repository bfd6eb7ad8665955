import threading
import time
from dataclasses import replace

import pytest

from backprop_lab.engine.checkpoint import Stop
from backprop_lab.lab.worker import FULL_PACE, SLOWEST, Task, Worker
from lab.cases import RESTLESS, XOR, bits, lab_of, trained, typed, wavy


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def snapshots(worker):
    while worker.task:
        if run := worker.poll():
            yield run
        time.sleep(0.001)


def finished(worker, run, task):
    worker.start(run, task)
    return list(snapshots(worker))[-1]


def test_a_paced_run_gives_the_same_bits(worker):
    lab = lab_of(wavy(), **RESTLESS)
    worker.pace = 95
    worker.start(lab.run, Task.TRAIN)
    seen = list(snapshots(worker))
    assert [run.epoch for run in seen] == sorted(run.epoch for run in seen)
    assert seen[-1].stop is Stop.EPOCHS
    assert bits(seen[-1]) == bits(trained(lab).run)


@pytest.mark.parametrize("pace", [SLOWEST, FULL_PACE])
def test_a_stopped_run_goes_on_to_the_same_bits(worker, pace):
    lab = lab_of(wavy(500), **RESTLESS | {"max_epochs": None})
    worker.pace, run = pace, lab.run
    for _ in range(3):
        worker.start(run, Task.TRAIN)
        first = run.epoch
        for run in snapshots(worker):
            if run.epoch > first:
                worker.stop()
        assert run.stop is Stop.USER
    assert bits(run) == bits(trained(lab, max_epochs=run.epoch).run)


def test_full_pace_needs_no_ticking_clock(worker, monkeypatch):
    monkeypatch.setattr(time, "perf_counter", lambda: 0.0)
    worker.pace = FULL_PACE
    assert finished(worker, lab_of(typed(XOR)).run, Task.TRAIN).stop is Stop.TARGET


def test_measuring_moves_nothing_and_single_epochs_pass_the_limit(worker):
    lab = lab_of(wavy(), **RESTLESS | {"max_epochs": 1})
    run = finished(worker, lab.run, Task.MEASURE)
    assert bits(run) == bits(trained(lab, max_epochs=0).run)
    for _ in range(3):
        run = finished(worker, run, Task.ONE_EPOCH)
    assert bits(run) == bits(trained(lab, max_epochs=3).run)


def test_a_new_job_abandons_the_last_and_closing_ends_the_thread(worker):
    threads, endless = set(threading.enumerate()), lab_of(wavy(), em=0, max_epochs=None).run
    worker.start(endless, Task.TRAIN)
    assert finished(worker, lab_of(typed(XOR)).run, Task.ONE_EPOCH).state.network.sizes == (2, 4, 1)
    worker.start(endless, Task.TRAIN)
    worker.close()
    assert worker.poll() is None and set(threading.enumerate()) <= threads


def test_a_failure_on_the_thread_reaches_the_caller(worker):
    misfit = replace(lab_of(typed(XOR)).run, state=lab_of(typed("0,1 / 1,0")).run.state)
    with pytest.raises(ValueError, match="do not fit"):
        finished(worker, misfit, Task.TRAIN)
    assert worker.task is None
