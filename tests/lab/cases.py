"""Sample sets and labs for the tests of everything between the engine and the window."""

from dataclasses import replace

import numpy as np

from backprop_lab.lab.lab import Lab
from backprop_lab.lab.setup import Setup
from backprop_lab.lab.training import train
from backprop_lab.samples.edits import set_cells
from backprop_lab.samples.table import blank, from_arrays

XOR = "0,0,0 / 0,1,1 / 1,0,1 / 1,1,0"
# Every part of the state that has to survive a pause matters under these.
RESTLESS = {"momentum": 0.8, "shuffle": True, "update": 3, "step": 0.01, "em": 0, "max_epochs": 40}


def typed(text, targets=1):
    """A set typed into an empty table; `/` separates rows."""
    rows = [row.strip().split(",") for row in text.split("/")]
    return set_cells(blank(len(rows[0]) - targets, targets, len(rows)), 0, 0, rows)


def wavy(count=80):
    inputs = np.random.default_rng(7).normal(10, 3, (count, 2))
    return from_arrays(inputs, 100 * np.sin(inputs[:, :1] / 3) + inputs[:, 1:])


def lab_of(samples, **settings):
    return Lab.of(Setup.of(samples, settings))


def changed(lab, **settings):
    return lab.revised(lab.setup.with_settings(**settings))


def trained(lab, **settings):
    lab = changed(lab, **settings) if settings else lab
    return replace(lab, run=train(lab.ready_run()))


def bits(run):
    """All that training has produced, in a form that compares exactly."""
    state = run.state
    arrays = state.network.parameters(), state.history.buckets, state.validation_history.buckets
    return state.epoch, state.error, [array.tobytes() for array in arrays]


def contents(samples):
    columns = [(c.name, c.role, c.kind, c.texts()) for c in samples.columns]
    return columns, samples.parts.tolist()
