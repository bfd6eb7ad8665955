import numpy as np
import pytest

from backprop_lab.engine.checkpoint import Stop
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.lab import Lab
from backprop_lab.samples.table import Part
from backprop_lab.studies.results import results
from lab.cases import trained


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_reaches_its_em_and_answers_well(name, seed):
    run = trained(Lab.of(EXAMPLES[name].setup()), seed=seed).run
    samples = run.setup.samples
    scores = results(run.model, samples).scores
    score = scores.get(Part.TEST, scores[Part.TRAINING])
    assert run.stop is Stop.TARGET
    if score.accuracy is None:
        assert score.rmse < 0.12 * samples.targets[0].values.std()
    else:
        assert score.accuracy >= (0.95 if Part.TEST in scores else 1)


def pictures(name):
    samples = EXAMPLES[name].setup().samples
    pixels = np.column_stack([column.values for column in samples.inputs])
    return samples, pixels.reshape(-1, *samples.image)


def test_letters_are_upright_and_train_whole():
    samples, images = pictures("letters")
    assert "".join(samples.targets[0].texts()) == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    assert samples.counts == (26, 0, 0)
    assert images[11].tolist() == [[1, 1, 0, 0, 0, 0, 0, 0]] * 11 + [[1] * 8] * 2
    assert pictures("digits")[1].shape == (10, 7, 5)


def test_public_sets_have_their_published_values():
    means = [column.values.mean() for column in EXAMPLES["iris"].make().inputs]
    assert means == pytest.approx([5.843, 3.057, 3.758, 1.199], abs=1e-3)
    _, images = pictures("handwritten")
    assert (images.shape, images.min(), images.max()) == ((1797, 8, 8), 0, 1)
    assert (images[0, 0] * 16).tolist() == [0, 0, 5, 13, 9, 1, 0, 0]
