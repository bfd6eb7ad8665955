from dataclasses import replace

import numpy as np
import pytest

from backprop_lab.engine.checkpoint import Stop
from backprop_lab.engine.identity import Engine, this_engine
from backprop_lab.engine.trainer import Trainer
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.lab import trail
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.lab import Lab
from backprop_lab.lab.rewind import can_replay, rewound
from backprop_lab.lab.training import Training, train
from backprop_lab.problems import Cancelled, Problem
from backprop_lab.samples.edits import rename_column, set_cells
from lab.cases import RESTLESS, XOR, bits, changed, lab_of, trained, typed, wavy


def until(lab, epoch, keep_trail=True):
    training = Training(lab.run, stop_rules=False, keep_trail=keep_trail)
    while not (training.reached(epoch) or training.stop):
        training.advance(epoch)
    return lab.with_run(training.snapshot())


def edited(lab, edit, *arguments):
    return lab.revised(lab.setup.with_samples(edit(lab.setup.samples, *arguments)))


def halved(lab):
    network = lab.run.state.network
    return lab.with_run(lab.run.with_weights(network.with_parameters(network.parameters() / 2)))


def reopened(lab, folder):
    write_lab(lab, folder / "a.bplab")
    return read_lab(folder / "a.bplab")


CHANGES = {
    70: lambda lab: changed(lab, step=0.02, momentum=0),
    131: lambda lab: edited(edited(lab, set_cells, 3, 2, [["7"]]), rename_column, 0, "size"),
    200: lambda lab: changed(halved(lab), momentum=0.5),
    263: lambda lab: changed(lab, update="batch", step=0.01),
}


def eventful(epoch, keep_trail=True):
    lab = lab_of(wavy(), **RESTLESS)
    for when, change in CHANGES.items():
        if when <= epoch:
            lab = change(until(lab, when, keep_trail))
    return until(lab, epoch, keep_trail)


@pytest.mark.parametrize("budget", [trail.BUDGET, 20_000, 0])
@pytest.mark.parametrize("saved", [False, True])
def test_a_rewound_run_is_a_fresh_run_stopped_there(budget, saved, monkeypatch, tmp_path):
    monkeypatch.setattr(trail, "BUDGET", budget)
    lab = eventful(300)
    run = (reopened(lab, tmp_path) if saved else lab).run
    stored = [a for mark in run.trail for a in (mark.parameters, mark.moves) if a is not None]
    assert budget / 1000 <= sum(array.nbytes for array in stored) <= budget
    for epoch in 0, 1, 37, 67, 70, 71, 130, 131, 133, 199, 200, 201, 262, 263, 299, 300:
        past, fresh = rewound(run, epoch), eventful(epoch, keep_trail=False).run
        assert bits(past) == bits(fresh) and not fresh.trail
        assert np.array_equal(past.state.moves, fresh.state.moves)
        assert (past.settings, past.encoding) == (fresh.settings, fresh.encoding)
        assert past.changes() == fresh.changes()
        assert past.segments[0] is run.segments[0] and past.path()[-1].epoch == epoch
        assert all(kept.epoch <= epoch for kept in (past.state.lowest, past.state.best) if kept)
    assert "typed weights" in dict(run.changes())[200]


def test_the_curve_is_cut_exactly_where_epochs_share_a_bucket():
    lab = lab_of(typed(XOR))
    run = until(changed(until(lab, 20_001), max_epochs=7), 50_000).run
    for epoch in 20_002, 33_333:
        assert bits(rewound(run, epoch)) == bits(until(lab, epoch).run)


def test_rewinding_before_and_after_a_divergence():
    lab = lab_of(typed(XOR), output_activation="linear", step=10)
    diverged = trained(lab)
    assert diverged.run.stop is Stop.DIVERGED
    end, calmer = diverged.run.epoch, changed(diverged, step=0.1)
    run = until(calmer, end + 200).run
    assert bits(rewound(run, end - 1)) == bits(until(lab, end - 1).run)
    for epoch in end, end + 1, end + 131:
        assert bits(rewound(run, epoch)) == bits(until(calmer, epoch).run)


@pytest.mark.parametrize("budget", [trail.BUDGET, 3000, 300])
def test_marks_do_not_depend_on_pauses(budget, monkeypatch):
    monkeypatch.setattr(trail, "BUDGET", budget)
    paused = lab = lab_of(typed(XOR), hidden=2)
    for epoch in range(7, 701, 7):
        paused = until(paused, epoch)
    epochs = [mark.epoch for mark in until(lab, 700).run.trail]
    assert [mark.epoch for mark in paused.run.trail] == epochs
    assert epochs[-1] >= 512 and len(epochs) * 9 * 8 <= budget
    assert paused.run.path()[:-1] == paused.run.path()[:-1]  # marks are equal only to themselves


def test_a_rewind_can_be_cancelled():
    with pytest.raises(Cancelled):
        rewound(until(lab_of(typed(XOR)), 200).run, 131, lambda: False)


def test_what_another_processor_trained_snaps_to_stored_weights(tmp_path):
    lab = reopened(until(lab_of(typed(XOR)), 1000), tmp_path)
    (segment,) = lab.run.segments
    assert segment.engine == this_engine() and can_replay(lab.run, 901)
    foreign = replace(lab.run, segments=(replace(segment, engine=Engine("abacus", "0")),))
    run = reopened(until(lab.with_run(foreign), 1100), tmp_path).run
    assert [each.engine.name for each in run.segments] == ["abacus", this_engine().name]
    assert (can_replay(run, 901), can_replay(run, 1001)) == (False, True)
    assert [rewound(run, epoch).epoch for epoch in (901, 909, 999, 1001)] == [896, 912, 1000, 1001]
    assert bits(rewound(run, 901)) == bits(rewound(lab.run, 896))


def test_the_fingerprint_follows_the_bits(monkeypatch):
    usual, settled = this_engine(), Trainer.settled
    monkeypatch.setattr(Trainer, "settled", lambda self: (np.nextafter(settled(self)[0], 9), None))
    assert this_engine.__wrapped__().fingerprint != usual.fingerprint


def test_marks_out_of_order_are_refused(tmp_path):
    lab = until(lab_of(typed(XOR)), 5)
    with pytest.raises(Problem, match="damaged"):
        reopened(lab.with_run(replace(lab.run, trail=lab.run.trail[::-1])), tmp_path)


def test_runs_are_branched_named_hidden_saved_and_deleted(tmp_path):
    whole = until(lab_of(wavy(), **RESTLESS), 200)
    lab = until(whole.branched(rewound(whole.run, 131)), 200)
    assert lab.earlier == (whole.run,) and bits(lab.run) == bits(whole.run)
    lab = reopened(lab.with_run(replace(whole.run, name="Slow", hidden=True)), tmp_path)
    facts = [(run.title(None), run.hidden, run.origin) for run in lab.trained_runs]
    assert facts == [("Slow", True, None), ("Run 2", False, (1, 131))]
    assert lab.without_run(1).trained_runs == (lab.run,)
    afresh = lab.without_run(2)
    assert (afresh.run.epoch, afresh.earlier, afresh.setup) == (0, lab.earlier, lab.setup)


@pytest.mark.parametrize("settings", [{}, {"scale": "minmax", "activation": "relu"}])
def test_starting_from_weights_keeps_the_settings_and_the_encoding(settings, tmp_path):
    lab = edited(until(lab_of(wavy(), **settings), 5), set_cells, 3, 0, [["70"]])
    other = reopened(Lab.of(lab.setup.starting_from(lab.run.model)), tmp_path)
    assert other.setup.settings == other.setup.without().settings == lab.setup.settings
    assert other.run.encoding == lab.run.encoding
    assert np.array_equal(other.run.state.network.parameters(), lab.run.state.network.parameters())


def test_going_on_from_a_rewound_epoch_stops_early_where_the_run_did():
    setup = EXAMPLES["iris"].setup().with_settings(rule="rprop", em=0, patience=40)
    whole = train(Lab.of(setup).ready_run())
    assert (whole.stop, whole.epoch) == (Stop.VALIDATION, whole.state.best.epoch + 40)
    assert train(rewound(whole, whole.epoch - 15)).epoch == whole.epoch
