import numpy as np
import pytest

from backprop_lab.engine.checkpoint import Checkpoint, Plan
from backprop_lab.engine.history import EMPTY, LAST_EPOCH, bucket_of
from backprop_lab.engine.trainer import Trainer
from engine_cases import XOR, network_of, samples_for, trained


def test_the_history_keeps_every_early_epoch_and_every_spike():
    # A large step on shuffled noise makes the error jump about for ever.
    network, plan, last = network_of([2, 1], "linear"), Plan(0.4, shuffle=True), 17_001
    samples = samples_for(network, 6)
    trainer, every = Trainer(Checkpoint(network), plan, *samples), []
    for epoch in range(last + 1):
        trainer.advance(last_epoch=epoch)
        every.append(float(trainer._job["error"]))  # a checkpoint for each would take seconds
    epochs, errors = trained(network, plan, *samples, last).checkpoint().history.points()

    assert epochs[:4096].tolist() == list(range(4096))
    assert np.all(np.diff(epochs) > 0)
    assert errors.tolist() == [every[int(epoch)] for epoch in epochs]
    assert len(epochs) < 13_000
    for start, end, span in (4096, 8192, 2), (8192, 16_384, 4), (16_384, last + 1, 8):
        for first in range(start, end, span):
            kept = errors[slice(*np.searchsorted(epochs, [first, first + span]))]
            true = every[first : first + span]
            assert (kept.min(), kept.max()) == (min(true), max(true))


def test_the_history_is_bounded():
    history = trained(network_of([2, 2, 1]), Plan(), *XOR, 300_000).checkpoint().history
    assert len(history.buckets) == bucket_of(300_000) + 1 < 17_000
    assert bucket_of(LAST_EPOCH) < 70_000


def test_buckets_follow_each_other_without_a_gap():
    assert {bucket_of(2**power) - bucket_of(2**power - 1) for power in range(45)} == {1}


def test_an_empty_history_has_no_points():
    assert [len(part) for part in EMPTY.points()] == [0, 0]


@pytest.mark.parametrize("epoch", [10, 8193])
def test_a_curve_that_begins_late_has_no_points_before_it(epoch):
    state = trained(network_of([2, 2, 1]), Plan(), *XOR, epoch).checkpoint()
    state = trained(state, Plan(), *XOR, epoch + 5, validation=1).checkpoint()
    epochs, errors = state.validation_history.points()
    assert epochs[0] == epoch
    assert errors.min() > 0


def test_training_ends_at_the_last_epoch_that_the_history_holds():
    trainer = trained(Checkpoint(network_of([2, 1]), LAST_EPOCH - 1), Plan(), *XOR, 2**60)
    trainer.advance()
    assert (trainer.epoch, trainer.stop) == (LAST_EPOCH, "epochs")
