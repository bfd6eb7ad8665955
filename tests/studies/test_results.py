import numpy as np
import pytest

from backprop_lab.engine.network import Layer, Network
from backprop_lab.samples.encoding import Code, Encoding
from backprop_lab.samples.table import Part
from backprop_lab.studies.model import Model
from backprop_lab.studies.results import results
from lab.cases import lab_of, trained, typed, wavy

IDENTITY = Network((Layer(np.ones((1, 1)), np.zeros(1), "linear"),))


def test_error_is_in_the_networks_units_and_rmse_in_the_users():
    model = Model(IDENTITY, Encoding((Code("x"),), (Code("y", factor=0.1),)))
    scored = results(model, typed("1,40 / 5,? / 2,10"))
    assert scored.rows.tolist() == [0, 2]
    assert scored.errors.tolist() == [4.5, 0.5]
    score = scored.scores[Part.TRAINING]
    assert (score.error, score.accuracy, score.rmse) == (5, None, pytest.approx(500**0.5))


def test_a_class_is_right_on_its_side_of_the_middle():
    model = Model(IDENTITY, Encoding((Code("x"),), (Code("y", categories=("no", "yes")),)))
    scored = results(model, typed("0.4,no / 0.6,yes / 0.6,no / 0.9,yes"))
    assert scored.right.tolist() == [True, True, False, True]
    assert scored.scores[Part.TRAINING].accuracy == 0.75


def test_the_samples_errors_add_up_to_the_curve():
    run = trained(lab_of(wavy(), max_epochs=5, patience=None)).run
    scores = results(run.model, run.setup.samples).scores
    for part in Part.TRAINING, Part.VALIDATION:
        assert scores[part].error == pytest.approx(run.curve("sum", part)[1][-1], rel=1e-12)
