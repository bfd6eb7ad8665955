"""Inputs that have broken other tools, from the file to the answers, with default settings."""

import itertools

import pytest

import backprop_lab as bp


@pytest.fixture
def trained(tmp_path):
    def trained(rows, **settings):
        (tmp_path / "set.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
        return bp.train(tmp_path / "set.csv", **settings)

    return trained


def test_a_constant_column(trained):
    assert trained([[5, 0, 0], [5, 1, 1]]).predict([[5, 0], [5, 1]]).tolist() == [0, 1]


def test_a_raw_year_does_not_drown_day_and_month(trained):
    days = list(itertools.product([1, 15, 28], [1, 6, 12], [2019, 2020]))
    answers = trained([(*day, day[0] + 30 * day[1]) for day in days]).predict(days)
    assert answers.tolist() == pytest.approx([day + 30 * month for day, month, _ in days], abs=30)


def test_xor_in_plus_and_minus_one(trained):
    inputs = list(itertools.product([-1, 1], repeat=2))
    assert trained([(a, b, -a * b) for a, b in inputs]).predict(inputs).tolist() == [-1, 1, 1, -1]


def test_every_row_of_six_bit_parity_trains(trained):
    rows = [(*bits, sum(bits) % 2) for bits in itertools.product([0, 1], repeat=6)]
    assert trained(rows, max_epochs=1).summary()["training"]["samples"] == 64
