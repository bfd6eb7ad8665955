import runpy

import docx
from PySide6.QtGui import QImage

from backprop_lab.gui.theme import look


def pictures(path):
    word = docx.Document(path)
    names = word.element.xpath("//a:blip/@r:embed")
    return [QImage.fromData(word.part.related_parts[name].blob) for name in names]


def report(user, path, fill=lambda dialog: None):
    def answer(dialog):
        fill(dialog)
        user.find("Save…", dialog).click()

    user.expect(answer)
    user.expect(path)
    user.press("Ctrl+R")
    assert user.notice == f"Saved {path.name}."
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


def test_a_report_remembers_its_fields_and_sections(user, tmp_path):
    def fill(dialog):
        user.find("Author", dialog).setText("Ann <i>Lee</i>, Jr")
        user.find("Task", dialog).setPlainText("Learn XOR.\nCompare two seeds.")
        user.find("Formulas", dialog).click()

    first = user.train()
    user.document.change_settings(seed=2)
    user.train()
    lines = report(user, tmp_path / "a.docx", fill)
    assert {"Author: Ann <i>Lee</i>, Jr", "Compare two seeds.", "4. Training"} <= set(lines)
    assert not any("Formulas" in line for line in lines)
    runs = next(t for t in docx.Document("a.docx").tables if t.cell(0, 0).text == "Run")
    assert [runs.cell(1, k).text for k in (0, 2)] == ["Run 1 (Seed: 1)", f"{first.epoch:,}"]
    user.launch()
    again = report(user, tmp_path / "b.docx")
    assert again[:5] == lines[:5] and not any("Formulas" in line for line in again)


def test_figures_are_the_same_in_any_theme(user, tmp_path):
    user.train()
    report(user, tmp_path / "light.docx")
    user.window.prefer(theme="dark", text_size=150)
    before = vars(look).copy()
    report(user, tmp_path / "dark.docx")
    light, dark = pictures("light.docx"), pictures("dark.docx")
    assert len(dark) == 4 and dark == light
    assert all(each.width() > 1800 and each.pixelColor(1, 1).name() == "#ffffff" for each in dark)
    assert vars(look) == before


def test_worksheets(user, tmp_path):
    def answer(dialog):
        user.find("Seeds", dialog).setText("many")
        dialog.accept()
        assert "such as 1-30" in dialog.reason.text()
        user.find("Seeds", dialog).setText("2-4")
        dialog.accept()

    user.expect(answer)
    user.expect(tmp_path / "sheets.docx")
    user.menu("Worksheets…")
    assert len(pictures("sheets.docx")) == 3


def test_exporting_the_network(user, tmp_path):
    user.train()
    user.expect(tmp_path / "xor.py")
    user.menu("Export the network…")
    assert runpy.run_path("xor.py")["predict"]([[0, 1], [1, 1]]).tolist() == [1, 0]
