from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

import oracle
from backprop_lab.engine.checkpoint import Plan, Stop
from backprop_lab.lab.edits import Replacement, Revision
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.outcome import why_it_stopped
from backprop_lab.lab.setup import Setup, differences
from backprop_lab.lab.training import Training
from backprop_lab.samples.edits import add_column, rename_column, set_cells, set_role
from backprop_lab.samples.table import Part, Role
from backprop_lab.studies.results import results
from lab.cases import RESTLESS, XOR, bits, changed, contents, lab_of, trained, typed, wavy

X, T = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([[0.0], [1], [1], [0]])


def edited(lab, edit, *arguments):
    return lab.revised(lab.setup.with_samples(edit(lab.setup.samples, *arguments)))


def test_changes_in_the_middle_of_a_run_take_effect_from_there_on():
    lab = lab_of(typed(XOR), max_epochs=5)
    network = oracle.train(lab.run.state.network, Plan(0.5), X, T, 5)[-1]
    network = oracle.train(network, Plan(2, group=None), X, T, 3)[-1]
    targets = np.array([[0.0], [1], [1], [1]])
    network = oracle.train(network, Plan(2, group=None), X, targets, 4)[-1]

    lab = trained(trained(lab), step=2, update="batch", max_epochs=8)
    run = trained(edited(lab, set_cells, 3, 2, [["1"]]), max_epochs=12).run
    assert [segment.start.epoch for segment in run.segments] == [0, 5, 8]
    assert_allclose(run.state.network.parameters(), network.parameters(), atol=1e-12)
    assert run.error == pytest.approx(oracle.error(network, X, targets))


def test_an_edit_that_changes_no_number_changes_no_bit():
    lab = lab_of(wavy(), **RESTLESS)
    renamed = edited(trained(lab, max_epochs=15), rename_column, 0, "size")
    run = trained(renamed, max_epochs=40).run
    assert bits(run) == bits(trained(lab).run)
    assert run.encoding.inputs[0].name == "size"


@pytest.mark.parametrize(("measure", "power"), [("mse", 1), ("rms", 0.5)])
def test_em_is_compared_in_the_chosen_measure(measure, power):
    run = trained(lab_of(typed(XOR), measure=measure, em=0.1)).run
    *_, before, last = run.curve(measure)[1]
    assert (
        before > 0.1 >= last == pytest.approx((oracle.error(run.model.network, X, T) / 2) ** power)
    )


def test_early_stopping_answers_with_the_best_epoch_unless_em_was_typed():
    run = trained(lab_of(wavy(), patience=3)).run
    errors = run.curve("sum", Part.VALIDATION)[1]
    assert (run.stop, errors.argmin()) == (Stop.VALIDATION, run.epoch - 3)
    score = results(run.model, run.setup.samples).scores[Part.VALIDATION]
    assert score.error == pytest.approx(errors.min())
    assert lab_of(wavy()).run.settings.patience == 5000
    assert lab_of(wavy(), em=0.01).run.settings.patience is None


def test_a_diverged_run_blames_the_step_and_goes_on_with_a_smaller_one():
    lab = trained(lab_of(typed(XOR), output_activation="linear", step=10))
    assert "α = 10 is too large" in why_it_stopped(lab.run)
    assert oracle.error(lab.run.model.network, X, T) == pytest.approx(lab.run.curve("sum")[1].min())
    assert trained(lab, step=0.1).run.stop is Stop.TARGET


def test_undoing_a_revision_keeps_what_was_trained_since():
    before = trained(lab_of(typed(XOR), max_epochs=5))
    after = edited(before, set_cells, 4, 0, [["0.5", "0.5", "1"]])
    revision = Revision(before, after)
    after = replace(after, run=trained(after, max_epochs=9).run)
    undone = revision.swap(after)
    assert contents(undone.setup.samples) == contents(before.setup.samples)
    assert undone.run.state.network is after.run.state.network
    assert contents(revision.swap(undone).setup.samples) == contents(after.setup.samples)


def test_undo_and_redo_move_between_runs_of_different_shape():
    before = trained(lab_of(typed(XOR), max_epochs=5))
    after = changed(before, hidden=7)
    assert (after.run.epoch, after.earlier) == (0, (before.run,))
    revision = Revision(before, after)
    after = trained(after)
    undone = revision.swap(after)
    assert (undone.run, undone.earlier, undone.setup) == (before.run, (after.run,), before.setup)
    assert revision.swap(undone).run is after.run


def test_an_edit_that_leaves_nothing_to_train_loses_no_run():
    before = trained(lab_of(typed(XOR), max_epochs=5))
    after = edited(before, add_column, Role.INPUT)
    assert after.run is None and "no values yet" in str(after.problem)
    revision = Revision(before, after)
    undone = revision.swap(after)
    assert (undone.run, undone.problem) == (before.run, None)
    assert len(revision.swap(undone).setup.samples.inputs) == 3


def test_a_replacement_swaps_whole_labs_with_their_latest_training():
    before, after = lab_of(typed(XOR)), trained(lab_of(wavy(), max_epochs=2))
    replacement = Replacement(before)
    assert replacement.swap(after) is before
    assert replacement.swap(before) is after


@pytest.mark.parametrize("seed", range(10))
def test_any_order_of_edits_training_undo_and_redo_restores_each_setup(seed):
    steps = [
        lambda lab: changed(lab, step=random.uniform(0.1, 1)),
        lambda lab: changed(lab, hidden=random.integers(4)),
        lambda lab: changed(lab, validation=random.choice([0, 0.3])),
        lambda lab: lab.revised(lab.setup, restart=True),
        lambda lab: edited(lab, set_cells, random.integers(6), 0, [["0.5", "1", "1"]]),
        lambda lab: edited(lab, set_cells, 0, random.integers(3), [[random.choice(["", "2"])]]),
        lambda lab: edited(lab, set_role, {1}, list(Role)[random.integers(3)]),
    ]
    random, lab, done, undone = np.random.default_rng(seed), lab_of(typed(XOR)), [], []
    for action in random.choice(["edit", "train", "undo", "redo"], 120):
        here = contents(lab.setup.samples), lab.setup.settings
        source, other = (done, undone) if action == "undo" else (undone, done)
        if action == "edit":
            before, lab = lab, random.choice(steps)(lab)
            done, undone = [*done, (Revision(before, lab), here)], []
        elif action == "train" and lab.run:
            training = Training(lab.run, stop_rules=False)
            training.advance(lab.run.epoch + 2)
            lab = replace(lab, run=training.snapshot())
        elif action != "train" and source:
            revision, there = source.pop()
            lab = revision.swap(lab)
            assert (contents(lab.setup.samples), lab.setup.settings) == there
            other.append((revision, here))


def test_runs_are_told_apart_by_the_settings_that_they_use():
    plain = Setup.of(EXAMPLES["digits"].make(), {"step": 2})
    marquardt = plain.with_settings(rule="lm")
    assert differences(plain, marquardt) == ["Hidden neurons: 21", "Learning rule: L.–Marquardt"]
    assert differences(marquardt, plain) == [
        "Hidden neurons: 32",
        "α = 2",
        "Learning rule: gradient",
    ]


def test_naming_the_same_activation_for_each_layer_is_no_change():
    setup = lab_of(typed(XOR), hidden=(2, 2), activation="tanh").setup
    assert not differences(setup, setup.with_settings(activation="tanh,tanh"))
