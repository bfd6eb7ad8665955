"""Four lab assignments, each from its samples to a report."""

import docx
import numpy as np
import pytest

from backprop_lab.lab.experiments.forecast import forecast
from backprop_lab.locations import resource
from backprop_lab.samples.table import Part
from journeys.test_reporting import pictures, report
from user import cells


def vary(user, *axes, over="seeds", count=3):
    page = user.page("experiments")
    user.click("Sweep")
    planner = page.planner
    while len(planner.axes) < len(axes):
        user.click("Vary another")
    for row, (setting, values) in zip(planner.axes, axes, strict=True):
        user.choose("Setting to vary", setting, row)
        row.values.setText(values)
    user.choose("Repeat over", over)
    user.fill("Repeats", str(count), then="")
    user.click("Run the sweep")
    user.settle()
    return page.findings["sweep"]


def open_best_run(user, findings):
    """It must be the very run that the table lists."""
    listed = dict(
        zip([h.title for h in findings.runs.content.headings], cells(findings.runs)[0], strict=True)
    )
    findings.runs.clicked.emit(findings.runs.content.index(0, 0))
    user.settle()
    run = user.document.lab.run
    assert user.document.views["page"] == "train"
    assert (run.epoch, user.document.scored.results.scores[Part.TRAINING].error) == (
        int(listed["Epochs"].replace(",", "")),
        pytest.approx(float(listed["E"]), rel=1e-4),
    )
    return run


def tables(path):
    return [
        [[cell.text for cell in row.cells] for row in table.rows]
        for table in docx.Document(path).tables
    ]


def test_forecasting(user, tmp_path):
    def generate(dialog):
        dialog.list.setCurrentRow(9)
        dialog.fields["formula"].setText("0,1 cos 0,9x + 0,3 sin 0,7x")
        dialog.accept()

    user.expect(generate)
    user.press("Ctrl+G")
    user.fill("Hidden layer 1", "2")
    user.choose("Output activation", "linear")
    user.fill("Target Em", "1e-4")
    run = open_best_run(user, vary(user, ("Step α", "0.02, 0.1, 0.2")))
    assert (run.state.network.sizes, run.setup.samples.counts) == ((6, 2, 1), (30, 0, 15))
    for rule in "gradient", "adaptive":
        if rule == "adaptive":
            user.click("More")
            user.choose("Learning rule", "adaptive step")
            user.click("Restart")
            user.train()
            assert user.page("train").extras["steps"].plot.traces.values.shape[1] == 2
        user.page("experiments")
        user.click("Forecast")
        user.click("Make the forecast")
    report(user, path := tmp_path / "forecast.docx")
    forecasts = [table for table in tables(path) if "Recursive" in table[0]]
    assert [len(table) for table in forecasts] == [16, 16]
    x = 0.1 * np.arange(36, 51)
    for table in forecasts:
        numbers = np.array(
            [[float(cell.replace("−", "-")) for cell in row[:3]] for row in table[1:]]
        )
        assert numbers[:, 1] == pytest.approx(
            0.1 * np.cos(0.9 * x) + 0.3 * np.sin(0.7 * x), abs=1e-4
        )
        assert numbers[:, 2] == pytest.approx(numbers[:, 1], abs=0.1)


def test_noisy_patterns(user, tmp_path):
    user.choose("Samples", "5×7 digits", user.window.workspace.form)
    user.train()
    page = user.page("experiments")
    user.click("Noise")
    user.click("Flip bits")
    shown = cells(page.findings["noise"].table)
    assert [row[0] for row in shown] == list("0123456789")
    report(user, path := tmp_path / "noise.docx")
    (table,) = (table for table in tables(path) if "Largest Hamming distance" in table[0])
    assert table[1:] == shown


def test_a_grid(user, tmp_path):
    findings = vary(user, ("Step α", "0,2; 1"), ("Momentum μ", "0, 0.9"), count=5)
    rows = {(row[0], row[1]): float(row[3].replace(",", "")) for row in cells(findings.table)}
    assert rows["0.2", "0"] > 3 * rows["1", "0"] > 3 * rows["1", "0.9"]
    assert findings.heat.isVisible()
    user.expect(tmp_path / "grid.csv")
    user.click("Save tables…")
    assert len((tmp_path / "grid.csv").read_text("utf-8-sig").splitlines()) == 5
    open_best_run(user, findings)
    report(user, path := tmp_path / "grid.docx")
    assert any(
        table[0][1:3] == ["Step α", "Momentum μ"] and len(table) == 5 for table in tables(path)
    )
    assert len(pictures(path)) >= 5


def test_a_sweeps_runs_follow_the_arrow_keys_and_are_not_dropped_unasked(user):
    findings = vary(user, ("Step α", "0.2, 1, 3"), count=2)
    findings.table.setFocus()
    user.press("Space", "Up", "Up")
    assert [row[0] for row in cells(findings.table)] == ["0.2", "1", "3"]
    assert findings.runs.parentWidget().title.text() == "α = 0.2"
    user.expect("Cancel")
    user.window.sources.open_example("iris")
    assert len(user.document.lab.experiments) == 1


def test_model_choice(user, tmp_path):
    user.open(resource("examples", "iris.csv"), "Open")
    axes = (
        ("Hidden neurons", "3, 6-4"),
        ("Learning rule", "gradient, rprop"),
        ("Activation", "sigmoid, tanh"),
    )
    findings = vary(user, *axes, over="folds")
    assert len(cells(findings.table)) == 8
    open_best_run(user, findings)
    counts = user.page("results").scores.matrix.confusion.counts
    assert counts.sum() == 150 < 1.1 * counts.trace()
    assert any("onfusion" in line for line in report(user, tmp_path / "choice.docx"))


def test_stop_keeps_what_a_sweep_has_done(user):
    page = user.page("experiments")
    user.fill("Repeats", "10000", then="")
    user.click("Run the sweep")
    user.wait(lambda: user.window.sweeping.sweeper.done > 10)
    user.press("Esc")
    user.settle()
    assert 10 < page.shown.done < 50_000
    assert user.document.lab.experiments == (page.shown,)


def test_a_forecast_made_while_training_is_of_the_network_that_stays(user):
    user.window.sources.open_example("forecast")
    user.page("experiments")
    user.click("Forecast")
    user.document.change_settings(em=0, max_epochs=10**9)
    user.press("F5")
    user.wait(lambda: user.document.lab.run.epoch > 100)
    user.click("Make the forecast")
    user.settle()
    lab = user.document.lab
    assert np.array_equal(lab.experiments[0].values, forecast(lab.run, 15).values, equal_nan=True)
