"""Making a sample set in the table."""

from PySide6.QtWidgets import QApplication

import backprop_lab as bp
from user import cells


def new_set(user, *sizes):
    def answer(dialog):
        for field, size in zip(dialog.fields, sizes, strict=True):
            field.setText(str(size))
        dialog.accept()

    user.expect(answer)
    user.press("Ctrl+N")
    return user.page("samples").table


def test_type_train_and_save(user, tmp_path):
    table = new_set(user, 2, 1, 3)
    user.type("0\t0\t1\t0\t1\t1\n1\t0,0\t1\n1\t1\t0\n")
    assert cells(table) == [[*"001"], [*"011"], [*"101"], [*"110"], ["", "", ""]]
    user.train()
    assert user.notice.endswith("All 4 samples are right.")
    user.expect(tmp_path / "nand")
    user.menu("Save samples as…")
    assert bp.read(tmp_path / "nand.csv").targets[0].values.tolist() == [1, 1, 1, 0]


def test_a_word_among_numbers_is_refused_in_place(user):
    table = user.page("samples").table
    before = cells(table)
    table.go_to(1, 1)
    user.type("l\n")
    assert user.notice.startswith("Row 2, column 2 (x2): “l” is not a number.")
    assert cells(table) == before
    user.press("Backspace")  # the cell is still open
    user.type("7\t9\n")
    assert cells(table)[1] == ["0", "7", "9"]


def test_a_new_input_leaves_every_value_under_its_column(user):
    page = user.page("samples")
    user.menu("Input", page)
    user.type("5\n")
    assert cells(page.table)[:2] == [["0", "0", "5", "0"], ["0", "1", "", "1"]]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert cells(page.table)[:2] == [[*"000"], [*"011"]]
    user.press("Ctrl+Y")
    assert [each.name for each in user.document.samples.inputs] == ["x1", "x2", "x3"]


def test_paste_copy_and_delete(user):
    table = new_set(user, 1, 1, 1)
    QApplication.clipboard().setText("speed\tangle\r\n0,5\t1\r\n1,5\t2\r\n2,5\t3\r\n")
    user.press("Ctrl+V")
    assert [heading.title for heading in table.content.headings] == ["speed", "angle"]
    table.go_to(1, 0)
    user.press("Ctrl+Del", "Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().startswith("0.5\t1\n2.5\t3\n")
    user.press("Del")
    assert cells(table) == [["", ""]] * 3
    user.press("Ctrl+Z", "Ctrl+Z")
    assert cells(table)[:3] == [["0.5", "1"], ["1.5", "2"], ["2.5", "3"]]


def test_typed_samples_are_not_dropped_for_an_example(user):
    new_set(user, 1, 1, 1)
    user.type("7\t")
    user.expect("Cancel")
    user.choose("Samples", "AND", user.window.workspace.form)
    assert user.document.samples.columns[0].values[0] == 7
    assert user.window.workspace.form.source.chooser.currentText() == "My samples"


def test_sort_move_fill_and_parts(user):
    page = user.page("samples")
    page.table.go_to(0, 2)
    user.menu("Sort falling", page)
    assert cells(page.table)[:4] == [[*"011"], [*"101"], [*"000"], [*"110"]]
    user.press("Alt+Left", "Alt+Down")
    assert cells(page.table)[:2] == [[*"110"], [*"011"]]
    user.press("Shift+Down", "Ctrl+D")
    user.menu("Validation", page)
    assert cells(page.table)[2] == [*"010", "Validation"]
    assert user.document.setup.settings.validation == 0.5


def test_an_input_from_a_formula_lets_one_neuron_learn_xor(user):
    def answer(dialog):
        dialog.fields[0].setText("x1*x3")
        dialog.accept()
        assert "x3" in dialog.reason.text()
        dialog.fields[0].setText("x1*x2")
        dialog.accept()

    user.expect(answer)
    user.menu("Input from a formula…", user.page("samples"))
    user.click("Remove this layer")
    assert user.train().state.network.sizes == (3, 1)
    assert user.notice.endswith("All 4 samples are right.")
    trial = user.page("results").trial
    user.fill("x1", "1", then="\t1")
    assert (len(trial.fields), trial.answer.text()) == (2, "class = 0")
