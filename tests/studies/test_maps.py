"""What a network computes over a plane."""

import numpy as np

from backprop_lab.studies.maps import Regions, Sweep


def test_the_border_follows_a_circle_all_the_way_round():
    sweep = Sweep((0, 1), ((-1, 1), (-2, 1)), 60)
    leaning = np.hypot(*np.meshgrid(sweep.values(0), sweep.values(1))) - 0.7
    ends = Regions(sweep, (leaning > 0) * 1.0, np.abs(leaning), leaning).border
    assert np.allclose(np.hypot(ends[:, ::2], ends[:, 1::2]), 0.7, atol=1e-3)
    length = np.hypot(*(ends[:, :2] - ends[:, 2:]).T).sum()
    assert abs(length - 2 * np.pi * 0.7) < 0.01


def test_one_winner_has_no_border():
    flat = np.zeros((5, 5))
    assert not len(Regions(Sweep((0, 1), ((0, 1), (0, 1)), 5), flat, flat, flat).border)
