"""From launch to a trained, saved and reopened network, through the window."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

import backprop_lab as bp
import oracle
from backprop_lab.engine.checkpoint import Stop
from user import cells

XOR = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([[0.0], [1], [1], [0]])


def weights(run):
    return run.state.network.parameters().tobytes()


def test_start_stop_continue_save_and_reopen(user, tmp_path):
    toolbar = user.window.workspace.toolbar
    toolbar.pace.setValue(70)
    user.press("F5")
    user.wait(lambda: user.document.lab.run.epoch > 3)
    assert toolbar.stop.isEnabled()
    user.press("Esc")
    user.settle()
    assert user.document.lab.run.stop is Stop.USER
    assert user.notice.startswith("Stopped after")

    toolbar.pace.setValue(100)
    run = user.train()
    assert user.notice == f"Reached Em after {run.epoch:,} epochs. All 4 samples are right."
    assert oracle.error(run.state.network, *XOR) == pytest.approx(run.error)
    unpaused = bp.train(bp.example("xor"))
    assert np.array_equal(unpaused.layers[0].weights, run.state.network.layers[0].weights)

    table = cells(user.page("results").table)
    user.expect(tmp_path / "my lab")
    user.press("Ctrl+S", "Ctrl+Q")
    assert not user.window.isVisible()
    user.launch()
    user.open(tmp_path / "my lab.bplab")
    assert cells(user.page("results").table) == table
    assert weights(user.document.lab.run) == weights(run)


def test_the_results_add_up_to_the_curve(user):
    run = user.train()
    page = user.page("results")
    titles = [heading.title for heading in page.content.headings]
    errors = page.content.copied(np.arange(4), titles.index("e"))
    assert sum(map(float, errors)) == pytest.approx(run.curve("sum")[1][-1], rel=1e-12)
    user.fill("x1", "0,9", then="")
    wanted = oracle.forward(run.state.network, np.array([[0.9, 0]]))[-1].item()
    assert page.trial.answer.text() == "class = 1"
    assert page.trial.bars.values[0][1] == pytest.approx(wanted)
    user.fill("x1", "one", then="")
    assert "“one” is not a number" in page.trial.reason.text()


def test_one_epoch_restart_and_new_weights(user):
    first = user.document.lab.run
    user.press("F6")
    user.settle()
    wanted = oracle.train(first.state.network, first.plan(), *XOR, 1)[-1].parameters()
    assert user.document.lab.run.state.network.parameters() == pytest.approx(wanted)
    user.click("Restart")
    assert weights(user.document.lab.run) == weights(first)
    assert [run.epoch for run in user.document.lab.earlier] == [1]
    user.click("New weights")
    assert weights(user.document.lab.run) != weights(first)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.document.lab.run.epoch == 1


def test_a_bad_value_is_marked_and_stops_start(user):
    user.fill("Step α", "fast", then="")
    user.press("F5")
    field = user.find("Step α")
    assert field.reason.isVisible()
    assert field.reason.text() == user.notice == "Step α must be a number, not “fast”."
    assert not user.document.is_training
    user.fill("Step α", "1,5", then="")
    assert user.train().settings.step == 1.5
    assert not field.reason.isVisible()
    user.fill("Step α", "")
    assert field.text() == "0.5"


def test_the_step_can_change_while_it_runs(user):
    user.window.workspace.toolbar.pace.setValue(70)
    user.press("F5")
    user.wait(lambda: user.document.lab.run.epoch > 3)
    user.fill("Step α", "2")
    assert user.document.is_training
    user.window.workspace.toolbar.pace.setValue(100)
    user.settle()
    run = user.document.lab.run
    ((epoch, what),) = run.changes()
    assert what == "α = 2"
    wanted = bp.train(bp.example("xor"), max_epochs=epoch).train(step=2, max_epochs=10**5)
    assert np.array_equal(wanted.layers[1].weights, run.state.network.layers[1].weights)


def test_the_topology_editor(user):
    user.click("Add a hidden layer")
    user.fill("Hidden layer 2", "5")
    user.click("One neuron more")
    user.choose("Activation", "tanh")
    network = user.document.lab.run.state.network
    assert network.sizes == (2, 4, 5, 1)
    assert [layer.activation for layer in network.layers] == ["tanh", "sigmoid", "sigmoid"]
    user.fill("Hidden layer 1", "5000")
    assert "at most 4096" in user.find("Hidden layer 1").reason.text()
    user.click("Remove this layer")
    network = user.document.lab.run.state.network
    assert (network.sizes, network.layers[0].activation) == ((2, 5, 1), "sigmoid")
    assert user.train().stop is Stop.TARGET


def test_unsaved_work_is_asked_about(user, tmp_path):
    user.train()
    user.expect("Cancel")
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    user.document.path = tmp_path / "no such folder" / "a.bplab"
    user.expect("Save")
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    assert "no such folder" in user.notice
    user.expect("Don’t save")
    user.press("Ctrl+Q")
    assert not user.window.isVisible()


def test_closing_in_the_middle_of_a_run(user):
    user.click("More")
    user.fill("Target Em", "0")
    user.fill("Epoch limit", "")
    user.press("F5")
    user.wait(lambda: user.document.lab.run.epoch > 200_000)
    user.expect("Don’t save")
    user.press("Ctrl+Q")
    assert not user.window.isVisible()  # and the fixture finds no thread left


def test_a_damaged_lab_leaves_the_open_one_as_it_was(user, tmp_path):
    lab = user.document.lab
    (tmp_path / "a.bplab").write_bytes(b"PK")
    user.open(tmp_path / "a.bplab")
    assert user.notice.startswith("a.bplab: It is damaged")
    assert user.document.lab is lab


def test_a_new_theme_keeps_the_run_going(user):
    user.window.workspace.toolbar.pace.setValue(60)
    user.press("F5")
    user.menu("Dark")
    user.press("Ctrl+=")
    QApplication.processEvents()
    assert user.window.grab().toImage().pixelColor(600, 400).lightness() < 60
    assert user.document.is_training
    user.press("Esc")
    user.settle()
    assert user.document.lab.run.stop is Stop.USER


def test_a_diagnosis_offers_its_cure_and_reset_forgets_typing(user):
    user.click("Remove this layer")
    user.train()
    assert "hidden layer" in user.notice
    user.window.workspace.notice.button.click()
    user.settle()
    assert user.notice.endswith("All 4 samples are right.")
    assert not user.document.setup.typed
    user.fill("Hidden layer 1", "7")
    user.click("Reset")
    assert user.document.lab.run.state.network.sizes == (2, 4, 1)


def test_a_kept_run_has_the_settings_and_samples_it_was_trained_with(user):
    first = user.train()
    user.fill("Step α", "100")
    user.page("samples")
    user.type("0.5\n")
    user.click("Restart")
    (kept,) = user.document.lab.earlier
    assert (kept.setup, kept.stop) == (first.setup, Stop.TARGET)
    user.press("Ctrl+Z")
    assert (user.find("Step α").text(), user.document.samples.columns[0].values[0]) == ("100", 0.5)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (user.find("Step α").text(), user.document.samples.columns[0].values[0]) == ("0.5", 0)
    assert user.document.lab.run.epoch == first.epoch


def test_tab_goes_down_the_form(user):
    user.click("Add a hidden layer")
    user.find("Hidden layer 1").setFocus()
    visited = []
    for _ in range(11):
        user.press("Tab")
        visited.append(QApplication.focusWidget().accessibleName())
    wanted = [
        "Activation",
        "Hidden layer 2",
        "Activation",
        "Output activation",
        "Step α",
        "Target Em",
    ]
    assert [name for name in visited if name in wanted] == wanted


def test_start_after_a_finished_run_and_another_step_trains_anew(user):
    first = user.train()
    user.fill("Step α", "2")
    second = user.train()
    (kept,) = user.document.lab.earlier
    assert (kept.epoch, kept.settings.step) == (first.epoch, 0.5)
    assert second.stop is Stop.TARGET and second.epoch != first.epoch
    assert [each.setup.settings.step for each in second.segments] == [2]
    user.fill("Target Em", "0.5")
    assert user.train().epoch == second.epoch


def test_a_branch_keeps_the_old_run_as_it_was_trained(user):
    user.train()
    user.fill("Step α", "2")
    user.document.rewind(100)
    user.settle()
    user.train()
    assert [run.settings.step for run in user.document.lab.trained_runs] == [0.5, 0.5]
