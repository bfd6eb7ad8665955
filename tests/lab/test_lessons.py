"""Each scene is run, and what its caption claims is checked."""

from functools import cache

import numpy as np
import pytest

from backprop_lab.engine.checkpoint import Stop
from backprop_lab.lab.experiments.forecast import is_windowed
from backprop_lab.lab.lessons import LESSONS
from backprop_lab.lab.run import Run
from backprop_lab.lab.training import encoded, train
from backprop_lab.lab.walk import Walk
from backprop_lab.lab.worker import epochs_per_second
from backprop_lab.samples.table import Part
from backprop_lab.settings import SETTINGS
from backprop_lab.studies.gradients import layer_gradients
from backprop_lab.studies.responses import signals
from backprop_lab.studies.results import results
from backprop_lab.studies.working import Working
from backprop_lab.studies.working.step import Phase, Style


@cache
def scenes(key):
    return LESSONS[key].scenes()


@cache
def runs(key):
    """As each scene leaves its run."""
    return [train(each.lab.run) if each.trains else each.lab.run for each in scenes(key)]


def found(run):
    return results(run.model, run.setup.samples)


def errors(run, part=Part.TRAINING):
    return run.curve("sum", part)[1]


def is_learned(run):
    return run.stop is Stop.TARGET and found(run).right.all()


def path(run):
    return np.array([mark.parameters for mark in run.path()])


@pytest.mark.parametrize("key", LESSONS)
def test_a_lesson_fits_the_hall(key):
    assert 3 <= len(scenes(key)) <= 6
    for scene, run in zip(scenes(key), runs(key), strict=True):
        assert len(scene.caption) < 260
        assert set(scene.lab.setup.preset) == set(SETTINGS)  # nothing is left to suggestions
        if scene.trains:
            paced = sum(1 / epochs_per_second(scene.views.pace, n) for n in range(run.epoch))
            assert 3 <= paced <= 10, scene.caption


def test_one_neuron_draws_a_line():
    untrained, both, shown, either = runs("line")
    assert not found(untrained).right.all()
    assert is_learned(both) and is_learned(either)
    bias, *weights = shown.state.network.parameters()
    assert max(weights) < -bias < sum(weights)
    bias, *others = either.state.network.parameters()
    assert 0 < -bias < min(others)
    assert others == pytest.approx(weights, rel=0.2)


def test_xor_needs_a_hidden_layer():
    _, alone, layered, linear = runs("xor")
    assert is_learned(layered)
    for run in alone, linear:
        assert found(run).outputs == pytest.approx(0.5, abs=0.02)


def test_one_update_by_hand():
    *walked, last = scenes("update")
    situation = Walk(last.lab.run).situation(walked[0].views.walk[0])
    working, turn = Working(situation, Style()), situation.turn
    spans = [range(each.views.walk[1], each.views.until + 1) for each in walked]
    assert [{working.place(index).phase for index in span} for span in spans] == [
        {Phase.SAMPLE, Phase.FORWARD},
        {Phase.OUTPUT},
        {Phase.HIDDEN},
        {Phase.GRADIENT},
        {Phase.UPDATE},
    ]
    assert 0 in [working.step(index).value for index in spans[3]]
    inputs = turn.sample_pass.outputs[0][None]
    assert turn.network.outputs(inputs) < turn.updated.outputs(inputs) < turn.sample_pass.targets
    assert is_learned(runs("update")[-1]) and 200 < runs("update")[-1].epoch < 1000


def test_the_step_size():
    first, small, right, large, huge = runs("step")
    assert len(first.state.network.parameters()) == 2
    assert (np.diff(errors(small)) < 0).all() and small.error > 100 * small.settings.em
    assert right.stop is Stop.TARGET and 24 <= right.epoch <= 60
    moves = np.diff(path(large)[:15, 1])
    assert (moves[1:] * moves[:-1] < 0).all()
    assert errors(large)[right.epoch] > 10 * right.error and large.error < errors(large)[0]
    assert (np.diff(errors(huge)) > 0).all()


def test_per_sample_batch_and_momentum():
    batch, each, rolling, swinging = runs("momentum")
    assert batch.stop is each.stop is rolling.stop is Stop.TARGET
    assert (np.diff(errors(batch)) < 0).all()
    diverged = scenes("momentum")[1].lab.earlier[-1]
    assert diverged.settings.step == each.settings.step == 10 * batch.settings.step
    assert diverged.error > 1000 * errors(diverged)[0]
    assert 4 * each.epoch < batch.epoch and 3 * rolling.epoch < batch.epoch
    assert (np.diff(errors(swinging)) > 0).sum() > 20


def test_why_weights_start_random():
    zero, lucky, unlucky, spare = runs("start")
    twins = zero.state.network.layers[0].weights.T
    assert twins[0] == pytest.approx(twins[1]) and not found(zero).right.all()
    assert is_learned(lucky) and is_learned(spare)
    deviations = np.sort(np.abs(found(unlucky).outputs - found(unlucky).targets).ravel())
    assert deviations == pytest.approx([0, 0, 0.5, 0.5], abs=0.06)
    starts = [train(Run.begin(spare.setup.with_settings(seed=seed))) for seed in range(20)]
    assert sum(map(is_learned, starts)) >= 18


def test_the_encoder_invents_a_code():
    _, learned, shown, _, narrow = runs("encoder")
    assert is_learned(learned)
    codes = signals(shown.state.network, np.eye(8))[1]
    followed = [each.views.sample for each in scenes("encoder")[2:4]]
    assert codes[followed] == pytest.approx(np.array([[0, 1, 1], [1, 1, 1]]), abs=0.15)
    assert len(np.unique(codes.round(), axis=0)) == 8
    assert narrow.error > 1 and found(narrow).right.sum() <= 5


def test_overfitting_and_early_stopping():
    _, long, early, decayed = runs("overfitting")
    taught, held = (
        [found(run).scores[part].error for run in (long, early, decayed)]
        for part in (Part.TRAINING, Part.VALIDATION)
    )
    curve = errors(long, Part.VALIDATION)
    assert min(curve[0], curve[-1]) > 3 * curve.min()
    assert early.stop is Stop.VALIDATION and early.answers_with_best
    assert taught[1] > 2 * taught[0]
    assert max(held[1:]) < held[0] / 3 and decayed.epoch == long.epoch


def gradients(run):
    """Epochs × layers, along the run."""
    samples, network = encoded(run.setup.samples, run.encoding), run.state.network
    return np.array([layer_gradients(network.with_parameters(p), *samples) for p in path(run)])


def test_vanishing_gradients():
    shallow, deep, vanished, rectified, even = runs("vanishing")
    assert shallow.stop is rectified.stop is Stop.TARGET and rectified.epoch < 50
    assert deep.error > 0.95 * errors(deep)[0] and found(deep).right.mean() < 0.6
    sizes = gradients(vanished)
    assert np.median(sizes[:, -1] / sizes[:, 0]) > 120
    sizes = gradients(even)
    assert np.median(sizes.max(axis=1) / sizes.min(axis=1)) < 10


def test_reading_noisy_letters():
    first, learned, noisy, _ = runs("letters")
    assert first.setup.samples.image == (13, 8)
    assert is_learned(learned) and len(found(learned).right) == 26
    pixels = np.column_stack([column.values for column in noisy.setup.samples.inputs])
    assert ((pixels[:26] != pixels[26:]).sum(axis=1) == 20).all()
    assert found(noisy).scores[Part.TEST].accuracy > 0.65
    rates = scenes("letters")[3].lab.experiments[0].rates.mean(axis=0)
    assert rates[5] > 0.98 and rates[104 // 2] < 2 / 26


def test_forecasting():
    first, fixed, adaptive, _ = runs("forecast")
    assert is_windowed(first.setup.samples) and len(first.setup.samples.inputs) == 6
    assert fixed.stop is adaptive.stop is Stop.TARGET
    assert fixed.epoch > max(3000, 5 * adaptive.epoch)
    (forecast,) = scenes("forecast")[3].lab.experiments
    reference, *ahead = forecast.values[:, forecast.start :]
    one_step, recursive = np.abs(ahead - reference).max(axis=1)
    assert one_step < 0.02 and recursive > 5 * one_step


def test_two_spirals():
    _, plain, rprop, adam = runs("spirals")
    for run in plain, rprop, adam:
        assert run.stop is Stop.TARGET and found(run).right.mean() > 0.98
        assert (path(run)[0] == path(plain)[0]).all()
    assert plain.epoch > max(3 * rprop.epoch, 2 * adam.epoch)
