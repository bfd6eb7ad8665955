from dataclasses import replace

import numpy as np
import pytest

from backprop_lab.samples.logic import encoder, truth_table
from backprop_lab.samples.parts import split, suggested_shares
from backprop_lab.samples.table import Part
from lab.cases import typed, wavy


def test_sorted_classes_reach_every_part_in_proportion():
    samples = split(typed("/".join(f"1,{name}" for name in "a" * 40 + "b" * 20)), 0.1, 0.2)
    assert np.bincount(samples.parts[:40]).tolist() == [28, 4, 8]
    assert np.bincount(samples.parts[40:]).tolist() == [14, 2, 4]


def test_a_rare_class_stays_in_the_training_part():
    samples = split(typed("/".join(f"1,{name}" for name in "a" * 90 + "bb")), 0.45, 0.45)
    assert "b" in samples.targets[0].texts(samples.rows(Part.TRAINING))


def test_only_a_series_is_split_in_order():
    in_order = [0] * 14 + [1] * 2 + [2] * 4
    assert split(replace(wavy(20), series=True), 0.1, 0.2).parts.tolist() == in_order
    shuffled = split(wavy(20), 0.1, 0.2).parts.tolist()
    assert shuffled != sorted(shuffled) == in_order


def test_a_sample_without_a_target_is_in_no_part():
    assert typed("1,0 / 2,? / 3,1").rows(Part.TRAINING).tolist() == [0, 2]


@pytest.mark.parametrize(
    ("samples", "share"),
    [(wavy(49), 0), (wavy(50), 0.15), (truth_table("parity", 6), 0), (encoder(64), 0)],
)
def test_small_and_complete_sets_train_whole(samples, share):
    assert suggested_shares(samples) == (share, share)
