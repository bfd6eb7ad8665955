import numpy as np
import pytest

from backprop_lab.engine.checkpoint import Stop
from backprop_lab.lab.diagnosis import diagnose
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.lab import Lab
from backprop_lab.lab.training import Training
from backprop_lab.samples.table import Part, from_arrays
from backprop_lab.studies.results import results
from lab.cases import XOR, lab_of, trained, typed, wavy

CLASH = "0.1,0.2 / 0.7,0.5 / 0.7,0.55"
RAW = "1000,2000,0 / 1000,3000,1 / 2000,2000,1 / 2000,3000,0"


def found(run):
    return diagnose(run, results(run.model, run.setup.samples))


def kinds(run):
    return [each.kind for each in found(run)]


def cured(lab, **settings):
    cure = found(lab.run)[0].cure
    return trained(lab.revised(cure.apply(lab.setup), cure.restart), **settings)


def along_the_way(run):
    """The run at epoch 0, at ever wider intervals, and at its end."""
    yield run
    training, epoch = Training(run), 1
    while not training.stop:
        while not (training.reached(epoch) or training.stop):
            training.advance(epoch)
        yield training.snapshot()
        epoch += 1 + epoch // 4


def noisy(count=120):
    random = np.random.default_rng(1)
    inputs = random.normal(size=(count, 6))
    return from_arrays(inputs, (inputs[:, :1] + random.normal(size=(count, 1)) > 0) * 1.0)


@pytest.mark.parametrize(
    ("kind", "text", "settings"),
    [
        ("diverged", XOR, {"output_activation": "linear", "step": 10}),
        ("diverged", XOR, {"output_activation": "linear", "step": 10, "max_epochs": 5}),
        ("oscillating", XOR, {"activation": "tanh", "step": 6, "shuffle": True}),
        ("slow", XOR, {"step": 0.001, "max_epochs": 20000}),
        ("saturated", XOR, {"start_range": 100}),
        ("saturated", XOR, {"step": 500}),
        ("dead", XOR, {"activation": "relu", "step": 30}),
        ("symmetric", XOR, {"start": "zero"}),
        (
            "unreachable_targets",
            "0,2.5 / 0.5,4.5 / 1,7",
            {"output_activation": "sigmoid", "scale": "none"},
        ),
        ("contradictory_samples", "0.7,0.5 / 0.7,0.55", {"em": 0.0001}),
        ("unscaled_inputs", RAW, {"scale": "none"}),
        ("too_small", XOR, {"hidden": 0}),
        ("too_small", XOR, {"hidden": 1}),
        ("too_small", XOR, {"activation": "linear"}),
        ("plateau", XOR, {"decay": 0.1}),
    ],
)
def test_each_fault_is_named_and_its_cure_reaches_em(kind, text, settings):
    lab = trained(lab_of(typed(text), **settings))
    assert kinds(lab.run) == [kind]
    run = cured(lab, max_epochs=200_000).run
    assert (run.stop, kinds(run)) == (Stop.TARGET, [])


def test_a_local_minimum_is_left_by_new_weights():
    labs = (trained(lab_of(typed(XOR), hidden=2, seed=seed)) for seed in range(1, 40))
    lab = next(lab for lab in labs if lab.run.stop is Stop.EPOCHS)
    assert kinds(lab.run) == ["plateau"]
    assert cured(lab).run.stop is Stop.TARGET


def test_a_huge_step_is_blamed_even_where_the_curve_is_flat():
    lab = trained(lab_of(EXAMPLES["iris"].make(), step=50))
    assert "step" in found(lab.run)[0].message
    assert cured(lab).run.error < lab.run.error / 10


def test_overfitting_is_cured_by_stopping_early():
    lab = trained(lab_of(noisy(), em=0.001, max_epochs=2000))
    assert kinds(lab.run) == ["overfitting"]
    before, after = (
        results(run.model, run.setup.samples).scores[Part.VALIDATION].error
        for run in (lab.run, cured(lab).run)
    )
    assert after < 0.8 * before


def test_a_contradiction_names_its_rows_and_the_lowest_error():
    (diagnosis,) = found(lab_of(typed(CLASH), em=0.0001).run)
    assert "Rows 2, 3 " in diagnosis.message
    assert "0.000625" in diagnosis.message
    assert not found(lab_of(typed(CLASH), em=0.001).run)


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [
        ({"start": "zero"}, ["symmetric"]),
        ({"start_range": 100}, ["saturated"]),
        ({"hidden": 0}, []),
        ({"step": 1e-6}, []),
        ({"step": 500}, []),
    ],
)
def test_before_training_only_what_is_certain_is_told(settings, wanted):
    assert kinds(lab_of(typed(XOR), **settings).run) == wanted


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_never_diagnosed(name):
    runs = along_the_way(Lab.of(EXAMPLES[name].setup()).run)
    assert not [(run.epoch, kinds(run)) for run in runs if found(run)]


@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize("samples", [typed(XOR), noisy(), wavy()], ids=["xor", "noisy", "wavy"])
def test_a_run_on_suggested_settings_is_never_diagnosed(samples, seed):
    runs = along_the_way(lab_of(samples, seed=seed).run)
    assert not [(run.epoch, kinds(run)) for run in runs if found(run)]


def test_a_change_late_in_a_long_run_is_judged_on_its_few_epochs():
    lab = trained(lab_of(typed(XOR), hidden=0, em=0, max_epochs=100_001))
    for more in range(1, 4):  # the curve keeps two epochs in every thirty-two here
        lab = trained(lab, step=1e-300 * more, max_epochs=100_001 + more)
        assert "diverged" not in kinds(lab.run)
