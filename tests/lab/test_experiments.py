"""Sweeps, forecasts and noise, each against runs made one at a time."""

import itertools
import json

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

import backprop_lab as bp
import oracle
from backprop_lab import cli
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.experiments.design import Design, parse_axis
from backprop_lab.lab.experiments.forecast import forecast
from backprop_lab.lab.experiments.noise import noise
from backprop_lab.lab.experiments.sweeper import Sweeper
from backprop_lab.lab.lab import Lab
from backprop_lab.problems import Problem
from backprop_lab.samples.table import Part
from lab.cases import XOR, lab_of, trained, typed


def swept(design, cores=None):
    sweeper = Sweeper(design, cores=cores)
    assert sweeper.is_over(60)
    return sweeper.snapshot()


def example(key, **settings):
    return trained(Lab.of(EXAMPLES[key].setup()), **settings)


@pytest.mark.parametrize(
    ("name", "text", "values"),
    [
        ("step", "0.1,0.5", (0.1, 0.5)),
        ("step", "0,1; 0,5", (0.1, 0.5)),
        ("step", "0,1, 0,5", (0.1, 0.5)),
        ("step", "0.1 .. 0.3:0.1, 1", (0.1, 0.2, 0.3, 1)),
        ("hidden", "0,2..3,8-4", ((), (2,), (3,), (8, 4))),
        ("update", "sample, batch, 8", ("sample", "batch", 8)),
    ],
)
def test_values(name, text, values):
    assert parse_axis(name, text) == (name, values)


@pytest.mark.parametrize("text", ["", "a..b", "0.1..0.5", "5..1", "1..1e9", "fast"])
def test_bad_values(text):
    with pytest.raises(Problem):
        parse_axis("step", text)


def test_a_sweep_is_its_runs_whatever_the_cores_and_failures_count():
    setup = lab_of(typed(XOR), hidden=2, max_epochs=2000).setup
    design = Design(setup, (("step", (0.4, 2.0)),), seeds=7)
    sweep = swept(design, 3)
    assert np.array_equal(sweep.outcomes, swept(design, 1).outcomes, equal_nan=True)
    reached, epochs = (each.values for each in sweep.figures[:2])
    for cell, step in enumerate((0.4, 2.0)):
        runs = [
            bp.train(typed(XOR), hidden=2, max_epochs=2000, step=step, seed=s) for s in range(1, 8)
        ]
        needed = [run.epochs if run.stop == "target" else np.inf for run in runs]
        assert reached[cell] == pytest.approx(100 * np.isfinite(needed).mean())
        assert np.nan_to_num(epochs[cell], nan=np.inf) == np.median(needed)
    assert np.isnan(epochs[0])
    assert sweep.ranking.tolist() == [1, 0]


def test_folds_are_stratified_and_each_has_its_own_encoding():
    design, tested = Design(EXAMPLES["iris"].setup(), folds=5), []
    for fold in range(5):
        setup = design.setup_of(0, fold)
        samples, rows = setup.samples, setup.samples.rows(Part.TEST)
        assert np.bincount(rows // 50).tolist() == [10, 10, 10]
        mean = samples.inputs[0].values[samples.rows(Part.TRAINING)].mean()
        assert setup.first_network()[1].inputs[0].offset == pytest.approx(mean)
        tested += rows.tolist()
    assert sorted(tested) == list(range(150))


def test_cells_rank_by_validation_and_not_by_test():
    sweep = swept(Design(EXAMPLES["iris"].setup(), (("max_epochs", (1, 2, 3, 50)),), seeds=2))
    validation, test = sweep.outcomes[..., 4], sweep.outcomes[..., 5]
    validation[:], test[:] = [[70], [90], [80], [60]], [[99], [10], [20], [30]]
    assert sweep.ranking.tolist() == [1, 2, 0, 3]


def test_a_forecast_against_the_oracle():
    run = example("forecast", max_epochs=300, scale="none").run
    found, series = (
        forecast(run, 20),
        [0.4 * np.cos(0.3 * k) + 0.3 * np.sin(0.5 * k) for k in range(51)],
    )

    def after(values):
        return oracle.forward(run.state.network, np.array(values[-6:]))[-1].item()

    own = series[:36]
    for _ in range(20):
        own.append(after(own))
    assert found.values[2, 36:] == pytest.approx(own[36:], abs=1e-4)
    assert found.values[1, 6:51] == pytest.approx(
        [after(series[:k]) for k in range(6, 51)], abs=1e-4
    )
    with pytest.raises(Problem, match="sliding window"):
        forecast(example("xor").run, 5)


def test_noise_against_trying_every_variant():
    run = trained(lab_of(typed("1,1,1,0,0,0,0,a / 0,0,0,1,1,1,0,b / 1,0,0,0,0,1,1,c"))).run
    found, variants = noise(run), np.array(list(itertools.product((0.0, 1), repeat=7)))
    answers = oracle.forward(run.state.network, variants)[-1].argmax(axis=1)
    for pattern, bits in enumerate(run.encoding.encode_inputs(run.setup.samples)):
        distances = (variants != bits).sum(axis=1)
        assert found.rates[pattern] == pytest.approx(
            [(answers[distances == k] == pattern).mean() for k in range(8)]
        )
        nearest = distances[answers != pattern].min()
        assert found.distances[pattern] == nearest - 1
        assert (found.pictures[0, pattern] != found.pictures[1, pattern]).sum() == nearest
    assert found.notes == ["Every variant was tried, up to 7 flipped bits."]


def test_experiments_are_saved_in_the_lab(tmp_path):
    lab = example("digits")
    sweep = swept(Design(lab.setup, (parse_axis("hidden", "4,6-5"),), seeds=2))
    kept = sweep, noise(lab.run), forecast(example("forecast").run, 15)
    write_lab(Lab(lab.setup, lab.run, experiments=kept), tmp_path / "a.bplab")

    def told(each):
        return each.title, each.notes, [[c.texts() for c in table] for _, table in each.tables()]

    assert list(map(told, read_lab(tmp_path / "a.bplab").experiments)) == list(map(told, kept))
    assert "at random" in kept[1].notes[0]


def test_the_command(tmp_path, capsys):
    bp.write(typed(XOR), source := tmp_path / "xor.csv")
    words = ["sweep", str(source), "--vary", "step=0.5,1", "--vary", "max-epochs=5", "--seeds", "2"]
    assert cli.main([*words, "--json", "--save", str(tmp_path / "a.xlsx")]) == 0
    cell = json.loads(capsys.readouterr().out)["cells"][1]
    assert cell["settings"] == {"step": 1, "max_epochs": 5}
    assert cell["runs"][1]["error"] == bp.train(source, step=1, max_epochs=5, seed=2).error
    assert (
        len(
            CalamineWorkbook.from_path(tmp_path / "a.xlsx")
            .get_sheet_by_index(1, load_merged_cells=False)
            .to_python()
        )
        == 5
    )
    assert cli.main([*words, "--seeds", "100000"]) == 2
    assert "the limit is 100,000" in capsys.readouterr().err


def test_the_table_says_which_settings_diverged():
    setup = example("xor").setup.with_settings(output_activation="linear", max_epochs=50)
    table = swept(Design(setup, (parse_axis("step", "0.1,100"),), seeds=3)).cell_table()
    assert (table[1].name, table[1].texts()) == ("Diverged, %", ["0", "100"])


def test_a_run_that_stopped_early_has_one_epochs_error_and_score():
    setup = EXAMPLES["curve"].setup().with_settings(em=0, patience=5, scale="none", measure="rms")
    figures = {each.name: each.values[0] for each in swept(Design(setup, (), seeds=1)).figures}
    assert figures["Median E"] == pytest.approx(figures["Training RMSE"])


def test_a_sweep_names_only_the_settings_that_all_its_runs_share():
    setup = lab_of(typed(XOR), hidden=2, max_epochs=10).setup
    notes = " ".join(swept(Design(setup, (("rule", ("gradient", "adam")),))).notes)
    assert "Hidden neurons: 2" in notes and "Step α: as suggested" in notes
    assert "Activation: sigmoid" in notes and "Em = 0.01" in notes
