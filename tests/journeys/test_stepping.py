"""The Step by step page."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import backprop_lab as bp
from journeys.test_typing_samples import new_set
from user import cells


def step_on(user, key="PgDown", times=1):
    for _ in range(times):
        user.press(key)
        user.settle()


def test_mazurs_example_typed_in(user):
    def type_weights(dialog):
        QApplication.clipboard().setText("0.15\t0.25\n0.20\t0.30\n0.35\t0.35\n0.40\t0.50\n")
        user.menu("Paste", dialog.table)
        dialog.table.go_to(4, 0)
        for text in "0.45", "0,55", "0.6", "0.6":
            QTest.keyClicks(dialog.table, text[0])
            QTest.keyClicks(dialog.table.focusWidget(), text[1:])
            QTest.keyClick(dialog.table.focusWidget(), Qt.Key.Key_Tab)
        dialog.accept()

    new_set(user, 2, 2, 1)
    user.type("0.05\t0.10\t0.01\t0.99\n")
    user.fill("Hidden layer 1", "2")
    user.menu("Bias: S = Σw·y + b")
    page = user.page("steps")
    user.expect(type_weights)
    user.click("Weights…")
    user.choose("Digits", "9 digits")
    user.settle()
    printed = {
        "y₁⁽¹⁾": 0.593269992, "y₂⁽¹⁾": 0.596884378, "y₁⁽²⁾": 0.751365070, "y₂⁽²⁾": 0.772928465,
        "w₁₁⁽¹⁾": 0.149780716, "w₁₂⁽¹⁾": 0.249751144, "w₂₁⁽¹⁾": 0.199561432, "w₂₂⁽¹⁾": 0.299502287,
        "w₁₁⁽²⁾": 0.358916480, "w₁₂⁽²⁾": 0.511301270, "w₂₁⁽²⁾": 0.408666186, "w₂₂⁽²⁾": 0.561370121,
        "e": 0.298371109, "E": 0.280471447,
    }  # fmt: skip
    assert {name: float(value) for name, value in cells(page.ledger) if name in printed} == printed
    user.click("More")
    user.click("Freeze biases")
    user.settle()
    assert dict(cells(page.ledger))["E"] == "0.291027774"


def test_paging_through_an_epoch_trains_it_and_back_rewinds(user):
    page = user.page("steps")
    step_on(user, times=2)
    assert page.board.general.text == "yⱼ = F(Sⱼ) = 1/(1 + e^(−Sⱼ))"
    user.choose("Stride", "by phase")
    step_on(user, times=5 + 3 * 6 + 1)
    assert page.board.title.text() == "The epoch's error"
    run, wanted = user.document.lab.run, bp.train(bp.example("xor"), max_epochs=1)
    assert np.array_equal(run.state.network.layers[0].weights, wanted.layers[0].weights)
    assert page.board.result.text == f"E = {wanted.error:.4f}"
    step_on(user, times=2)
    assert page.board.where.text() == "epoch 2, sample 1 of 4"
    step_on(user, "PgUp", 3)
    assert (page.board.where.text(), user.document.shown.epoch) == ("epoch 1, sample 4 of 4", 0)
    user.choose("Stride", "by epoch")
    step_on(user, times=3)
    assert (page.board.where.text(), user.document.lab.earlier) == ("epoch 4, sample 1 of 4", ())


def test_notation_switches_everywhere(user):
    user.page("steps").walk.go_to(10)
    for text in "Step η", "Error δ", "An error includes its own F′":
        user.menu(text)
    page = user.page("steps")
    assert user.find("Step η").text() == "0.5"
    step_on(user)
    assert page.board.general.text == "δⱼ = (yⱼ − tⱼ)·F′(Sⱼ)"
    user.menu("This step as LaTeX", page)
    assert r"\delta _{j} = (y_{j} - t_{j})\cdot F'(S_{j})" in QApplication.clipboard().text()


def test_practice_and_jumping(user):
    page = user.page("steps")
    user.click("Practice")
    middle = page.diagram.arranged().tiles[1][1].center().toPoint()
    QTest.mouseClick(page.diagram, Qt.MouseButton.LeftButton, pos=middle)
    assert page.board.result.text == "S₂⁽¹⁾ ="
    assert dict(cells(page.ledger))["S₂⁽¹⁾"] == ""
    bias = user.document.lab.run.state.network.layers[0].biases[1]
    user.fill("Your answer", f"{-bias:.4f}")
    assert page.board.verdict.text().startswith("The threshold has the wrong sign")
    user.fill("Your answer", f"{bias:.3f}")
    assert page.board.verdict.text() == "Right."
    assert float(dict(cells(page.ledger))["S₂⁽¹⁾"].replace("−", "-")) == pytest.approx(
        bias, abs=1e-4
    )
    user.type("\n")
    assert page.board.result.text == "y₂⁽¹⁾ ="


def test_the_keyboard_finds_the_answer_field_the_flowchart_and_the_form(user):
    page = user.page("steps")
    user.find("Practice").setFocus()
    user.press("Return")
    user.wait(page.practice.isChecked, 5)
    user.press("PgDown", "Ctrl+1", "Ctrl+3")
    assert page.board.answer.hasFocus()
    user.find("Practice").click()
    user.find("Weights…").setFocus()
    user.press("Tab", "Right", "Right")
    assert page.flowchart.hasFocus() and page.flowchart.phase.name == "OUTPUT"
    user.press("F4")
    assert user.window.workspace.form.isAncestorOf(user.window.focusWidget())


def test_looking_at_the_weights_shows_the_pages_own_and_changes_nothing(user):
    user.window.sources.open_example("curve")
    user.document.change_settings(em=0, patience=5)
    run, seen = user.train(), []
    assert run.answers_with_best
    user.page("steps")
    user.expect(lambda dialog: (seen.append(dialog.weights.network), dialog.accept()))
    user.click("Weights…")
    assert (seen[0].parameters() == run.state.network.parameters()).all()
    assert user.document.lab.run is run
