"""Opening, saving, generating, painting and drawing samples, through the window."""

import numpy as np
import pytest
import xlsxwriter
from PySide6.QtWidgets import QApplication

import backprop_lab as bp
from backprop_lab.engine.checkpoint import Stop
from user import cells


def names(columns):
    return [each.name for each in columns]


def test_the_preview_changes_roles_and_kinds(user, tmp_path):
    (tmp_path / "a.csv").write_text(
        "Lab 1\nid;size;zone;price\n1;0,5;1;10,5\n2;1,5;2;20\n3;2;1;30\n"
    )

    def answer(dialog):
        assert cells(dialog.table)[0] == ["1", "0.5", "1", "10.5"]
        assert "“id” is ignored" in dialog.notes.text()
        dialog.table.clearSelection()
        dialog.table.selectColumn(1)
        user.find("Target", dialog).click()
        dialog.table.clearSelection()
        dialog.table.selectColumn(2)
        user.find("Category", dialog).click()
        user.find("Open", dialog).click()

    user.open(tmp_path / "a.csv", answer)
    assert names(user.document.samples.targets) == ["size", "price"]
    assert user.document.lab.run.encoding.inputs[0].categories == ("1", "2")


def test_two_readings_are_asked_about(user, tmp_path):
    (tmp_path / "a.txt").write_text("a\tb\n1,234\t0\n5,678\t1\n")

    def answer(dialog):
        assert "could be a decimal mark" in dialog.reason.text()
        assert not user.find("Open", dialog).isEnabled()
        user.choose("Decimal mark", "0,5", dialog)
        user.find("Open", dialog).click()

    user.open(tmp_path / "a.txt", answer)
    assert user.document.samples.inputs[0].values.tolist() == [1.234, 5.678]


def test_a_word_among_numbers_can_be_settled_in_the_preview(user, tmp_path):
    rows = "".join(f"{i},{'oops' if i == 7 else i / 2},{i % 2}\n" for i in range(3, 20))
    (tmp_path / "a.csv").write_text("a,b,c\n" + rows)

    def answer(dialog):
        assert "row 6, column 2 (b): “oops”" in dialog.reason.text()
        user.find("Ignored", dialog).click()
        user.find("Open", dialog).click()

    user.open(tmp_path / "a.csv", answer)
    assert names(user.document.samples.inputs) == ["a"]


def test_a_word_is_pointed_at_beside_empty_columns_and_without_a_header(user, tmp_path):
    rows = "".join(f",,{i * i},{'oops' if i == 7 else i / 2},{i % 2}\n" for i in range(3, 20))
    (tmp_path / "a.csv").write_text(rows)

    def answer(dialog):
        assert "row 5, column 4: “oops”" in dialog.reason.text()
        user.find("Ignored", dialog).click()
        user.find("Open", dialog).click()

    user.open(tmp_path / "a.csv", answer)
    assert [column.values[0] for column in user.document.samples.inputs] == [9]


def test_a_column_that_begins_below_the_preview_does_not_shift_the_roles(user, tmp_path):
    rows = "".join(f"{i * i if i > 50_000 else ''},{i % 9}.5,{i % 2}\n" for i in range(51_000))
    (tmp_path / "a.csv").write_text(rows)

    def answer(dialog):
        for place, button in (0, "Target"), (1, "Input"), (1, "Open"):
            dialog.table.clearSelection()
            dialog.table.selectColumn(place)
            user.find(button, dialog).click()
        assert "columns differ" in dialog.reason.text() and dialog.table.model().columnCount() == 3
        dialog.reject()

    user.open(tmp_path / "a.csv", answer)


def test_another_sheet_can_be_chosen_where_the_first_cannot_be_read(user, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        notes, data = book.add_worksheet("Notes"), book.add_worksheet("Data")
        notes.write("A1", 1)
        notes.write("XFD1048576", 2)
        for row in range(5):
            data.write_row(row, 0, [row * row, row % 2])

    def answer(dialog):
        assert dialog.reason.text().startswith("a.xlsx, sheet “Notes”: Too many cells")
        user.choose("Sheet", "Data", dialog)
        user.find("Open", dialog).click()

    user.open(tmp_path / "a.xlsx", answer)
    assert len(user.document.samples) == 5


def test_a_file_that_cannot_be_read_leaves_the_lab_as_it_was(user, tmp_path):
    lab = user.document.lab
    (tmp_path / "short.csv").write_text("0,1,1\n0,1\n1,0,1\n")

    def answer(dialog):
        assert dialog.reason.text().startswith("short.csv, row 2")
        dialog.reject()

    user.open(tmp_path / "short.csv", answer)
    assert user.document.lab is lab


def test_a_series_from_the_clipboard_becomes_windows(user):
    QApplication.clipboard().setText("level\n" + "\n".join(f"{k / 10}" for k in range(20)))
    user.expect("Open")
    user.press("Ctrl+Shift+V")
    user.expect("OK")
    user.click("Make windows…")
    samples = user.document.samples
    assert (len(samples), len(samples.inputs)) == (14, 6)
    assert samples.targets[0].values[0] == 0.6


@pytest.mark.parametrize("ending", ["csv", "xlsx", "arff"])
def test_saved_samples_open_the_same(user, tmp_path, ending):
    user.choose("Samples", "8-3-8 encoder", user.window.workspace.form)
    table = cells(user.page("samples").table)
    user.expect(tmp_path / f"a.{ending}")
    user.menu("Save samples as…")
    user.choose("Samples", "XOR", user.window.workspace.form)
    user.open(tmp_path / f"a.{ending}")
    assert cells(user.page("samples").table) == table
    assert len(user.document.samples.targets) == 8


def test_a_format_says_first_what_it_cannot_hold(user, tmp_path):
    user.choose("Samples", "Iris", user.window.workspace.form)
    for answer, is_written in ("Cancel", False), ("Save anyway", True):
        user.expect(tmp_path / "iris.pat")
        user.expect(answer)
        user.menu("Save samples as…")
        assert (tmp_path / "iris.pat").exists() == is_written
    assert len(bp.read(tmp_path / "iris.pat")) == 150


def test_the_gallery_and_a_generator(user):
    def pick(dialog):
        dialog.list.setCurrentRow(1)
        dialog.accept()

    def generate(dialog):
        dialog.list.setCurrentRow(8)
        dialog.fields["formula"].setText("x1 +")
        dialog.accept()
        assert dialog.reason.text()
        dialog.fields["formula"].setText("x1 - 2 x2")
        dialog.accept()

    user.expect(pick)
    user.press("Ctrl+Shift+E")
    assert user.document.samples.name == "AND"
    user.expect(generate)
    user.press("Ctrl+G")
    x1, x2, y = (each.values for each in user.document.samples.columns)
    assert y == pytest.approx(x1 - 2 * x2, abs=1e-3)


def test_painting_while_it_trains(user):
    user.menu("Paint points")
    painting = user.page("samples").painting
    for name, x in ("A (new)", -0.6), ("B (new)", 0.6):
        user.choose("Class", name)
        user.drag(painting.plane, *[(x, y) for y in np.linspace(-0.8, 0.8, 9)])
    xs, _, labels = user.document.samples.columns
    assert [label == "B" for label in labels.texts()] == (xs.values > 0).tolist()
    assert len(xs.values) == 18

    user.window.workspace.toolbar.pace.setValue(0)
    user.press("F5")
    user.drag(painting.plane, (0.1, 0.1))
    assert user.document.is_training
    assert user.document.samples.columns[0].values[-1] == pytest.approx(0.1, abs=0.01)
    user.click("Eraser")
    user.drag(painting.plane, (0.1, 0.1))
    assert len(user.document.samples) == 18
    user.window.workspace.toolbar.pace.setValue(100)
    user.settle()
    assert user.notice.endswith("All 18 samples are right.")


def test_drawing_patterns(user):
    user.expect("OK")
    user.menu("Draw patterns…")
    patterns = user.page("samples").patterns
    for name, keys in ("dot", ["Space"]), ("dash", ["Right", "Space", "Right", "Space"]):
        patterns.grid.setFocus()
        user.press(*keys)
        user.fill("Label", name)
    samples = user.document.samples
    assert (samples.image, samples.targets[0].texts()) == ((7, 5), ["dot", "dash"])
    assert [c.values.tolist() for c in samples.inputs[:4]] == [[1, 0], [0, 1], [0, 1], [0, 0]]
    patterns.list.setCurrentIndex(patterns.list.model().index(0))
    user.fill("Label", "point", then="")
    user.click("Replace")
    assert user.document.samples.targets[0].texts() == ["point", "dash"]
    assert user.train().stop is Stop.TARGET
