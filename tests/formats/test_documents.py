import os
import re
import subprocess
import sys
from dataclasses import replace

import docx
import numpy as np
import pytest
from pypdf import PdfReader

import backprop_lab
from backprop_lab.cli import main
from backprop_lab.engine.network import Network
from backprop_lab.formats.documents import write_paper
from backprop_lab.formats.documents.content import Heading, Math, Paper, Paragraph, Table, plain
from backprop_lab.formats.documents.tables import of_columns, of_weights
from backprop_lab.formats.documents.worksheet import Exercise
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.lab.experiments.forecast import forecast
from backprop_lab.notation import Notation, notation
from backprop_lab.samples.table import Column
from backprop_lab.settings import SETTINGS

AWKWARD = "<b>a_{1}</b> &amp; Иван"


@pytest.fixture(autouse=True)
def usual_notation(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    notation.adopt(Notation())


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def tables(path):
    return [[[c.text for c in row.cells] for row in t.rows] for t in docx.Document(path).tables]


def as_numbers(rows):
    return np.array([[float(cell.replace("−", "-")) for cell in row[1:]] for row in rows[1:]])


def saved(example, **settings):
    trained = backprop_lab.train(backprop_lab.example(example), **settings)
    trained.save("lab.bplab")
    return trained


def test_text_stays_text_and_formulas_are_typeset():
    table = Table("", [AWKWARD], [[Math("w_{12}^{(2)}")]])
    paper = Paper(AWKWARD, [Heading(AWKWARD + "\x00"), Paragraph(AWKWARD), table])
    write_paper(paper, "a.docx")
    write_paper(paper, "a.pdf")
    word = docx.Document("a.docx")
    assert [each.text.strip() for each in word.paragraphs[:2]] == [AWKWARD] * 2
    runs = word.tables[0].cell(1, 0).paragraphs[0].runs
    assert [run.text for run in runs if run.font.subscript] == ["12"]
    assert [run.text for run in runs if run.font.superscript] == ["(2)"]
    assert pages("a.pdf")[0].replace(" ", "").count(AWKWARD.replace(" ", "")) == 3


def test_a_fraction_on_one_line_keeps_its_meaning():
    assert plain(Math(r"\frac{2}{1 + e^{−S}} − \sqrt{\frac{a}{b}}")) == "2/(1 + e−S) − √(a/b)"


def test_a_pdf_table_goes_on_under_its_headings():
    rows = [[f"row{k}x"] for k in range(130)]
    write_paper(Paper("", [Table("", ["Head"], rows)]), "a.pdf")
    found = pages("a.pdf")
    assert len(found) > 2 and all("Head" in page for page in found)
    assert re.findall(r"row\d+x", " ".join(found)) == [row[0] for row in rows]


def test_large_tables_are_cut_with_a_note():
    pieces = list(of_columns("", [Column(f"c{k}", np.arange(1000.0)) for k in range(40)]))
    assert [piece.headings[0] for piece in pieces] == ["c0"] * 4
    assert {len(piece.rows) for piece in pieces} == {60}
    assert "60 of 1,000 rows" in pieces[-1].note and "33 of 40 columns" in pieces[-1].note


def test_a_cut_table_of_weights_counts_neurons():
    trained = backprop_lab.train(backprop_lab.example("xor"), hidden=40, max_epochs=1)
    *_, last = of_weights(Network(trained.layers), 1, "")
    assert last.headings[-1] == Math("j = 32") and "32 of 40 columns" in last.note


@pytest.mark.parametrize(("options", "letter", "sign"), [([], "T", -1), (["--bias"], "b", 1)])
def test_the_report_holds_the_networks_numbers(options, letter, sign):
    trained = saved("forecast")
    assert main(["report", "lab.bplab", "a.docx", "--sections", "answers,weights", *options]) == 0
    training, test, hidden, _ = tables("a.docx")
    assert test[0] == ["Sample", "Reference", "Obtained", "Deviation"] and len(test) == 16
    samples = backprop_lab.example("forecast")
    wanted, obtained = samples.targets[0].values, trained.predict(samples)
    shown = np.vstack([as_numbers(training), as_numbers(test)])
    np.testing.assert_allclose(shown.T, [wanted, obtained, obtained - wanted], atol=1e-4)
    layer = trained.layers[0]
    assert hidden[1][0] == f"{letter}j(1)"
    np.testing.assert_allclose(as_numbers(hidden), [sign * layer.biases, *layer.weights], atol=1e-4)


@pytest.mark.parametrize(
    ("example", "settings"),
    [
        *(("xor", {"rule": rule}) for rule in SETTINGS["rule"].kind.labels),
        ("iris", {"output_activation": "softmax"}),
        ("curve", {"step": 1e6}),
        ("letters", {}),
        ("surface", {"max_epochs": 0}),
    ],
)
def test_every_kind_of_run_has_a_report(example, settings):
    saved(example, **{"max_epochs": 5, **settings})
    assert main(["report", "lab.bplab", "a.pdf"]) == 0
    text = " ".join(pages("a.pdf"))
    assert "Weighted sum" in text and "Figure 1." in text and "Conclusions" in text
    is_trained = settings.get("max_epochs") != 0
    assert ("Final weights" in text, "has not been trained" in text) == (is_trained, not is_trained)
    assert "Figure 2." in text or not is_trained


def test_an_experiment_brings_its_figures_and_tables():
    saved("forecast")
    lab = read_lab("lab.bplab")
    experiment = forecast(lab.run, 15)
    write_lab(replace(lab, experiments=(experiment,)), "lab.bplab")
    assert main(["report", "lab.bplab", "a.docx", "--sections", "experiments"]) == 0
    word = docx.Document("a.docx")
    assert {experiment.title, *experiment.notes} <= {each.text for each in word.paragraphs}
    assert len(word.inline_shapes) == 2
    assert sorted(len(rows) - 1 for rows in tables("a.docx")) == [15, 30]


def test_the_commands_need_no_display():
    saved("xor")
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    for words in ["report", "lab.bplab", "a.pdf"], ["worksheet", "b.pdf", "--seeds", "4-5"]:
        command = [sys.executable, "-m", "backprop_lab", *words]
        subprocess.run(command, env=bare, check=True, timeout=120)
    assert "All 4 samples are right" in " ".join(pages("a.pdf"))
    titles = [re.search(r"(hand:|Solution of) variant \d", page)[0] for page in pages("b.pdf")]
    assert titles == [f"{kind} variant {k}" for kind in ("hand:", "Solution of") for k in (4, 5)]


def test_a_worksheets_solution_follows_from_its_problem():
    options = ["--seeds", "7", "--network", "2-1", "--output-activation", "linear", "--step", "0.1"]
    assert main(["worksheet", "a.docx", *options]) == 0
    given, weights, *_, updates = tables("a.docx")
    x1, x2, t = map(float, re.findall(r"0\.\d+", given[0][1] + given[1][1]))
    threshold, w1, w2 = as_numbers(weights)[:, 0]
    move = 0.1 * (w1 * x1 + w2 * x2 - threshold - t)
    shown = [float(row[1].split(" = ")[-1].replace("−", "-")) for row in updates]
    assert shown == pytest.approx([w1 - move * x1, w2 - move * x2, threshold + move], abs=1e-4)


def test_each_seed_has_a_variant_of_its_own():
    first, again, other = (Exercise().variant(k).turn.network.parameters() for k in (1, 1, 2))
    assert first.tolist() == again.tolist() == first.round(1).tolist() != other.tolist()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("worksheet a.txt", ".docx or .pdf"),
        ("worksheet a.pdf --seeds 9-3", "such as 1-30"),
        ("worksheet a.pdf --network 2-50-1", "from 1 to 6"),
        ("report lab.bplab a.pdf --sections plots", "no section “plots”"),
    ],
)
def test_bad_options_are_refused(words, cause, capsys):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_report_gives_the_rule_that_trained_the_network():
    saved("xor", step=2)
    lab = read_lab("lab.bplab")
    write_lab(lab.revised(lab.setup.with_settings(rule="adam")), "lab.bplab")
    assert main(["report", "lab.bplab", "a.docx"]) == 0
    cells = {cell for table in tables("a.docx") for row in table for cell in row}
    assert "gradient" in cells and not [each for each in cells if "Adam" in each or "β" in each]


@pytest.mark.parametrize("rule", ["adam", "rprop"])
def test_a_report_names_each_formula_once(rule):
    saved("xor", rule=rule, max_epochs=20)
    assert main(["report", "lab.bplab", "a.docx"]) == 0
    (rows,) = (table for table in tables("a.docx") if table[0][0].startswith("Weighted sum"))
    assert len({title for title, _ in rows}) == len(rows)
    formulas = " ".join(formula for _, formula in rows)
    assert all(each in formulas for each in {"adam": "βε", "rprop": ("1.2·Δ", "0.5·Δ")}[rule])


def test_a_reports_scaling_and_weights_give_its_answers():
    x = np.array([[2.0], [4], [6], [9]])
    trained = backprop_lab.train(x, [45.5, 62, 80, 95], hidden=0, output_activation="linear")
    trained.save("lab.bplab")
    assert main(["report", "lab.bplab", "a.docx", "--sections", "network,weights"]) == 0
    coding, weights = tables("a.docx")
    (a, b), (c, d) = (map(float, re.findall(r"[\d.]+", text)) for _, text in coding[1:])
    threshold, weight = as_numbers(weights)[:, 0]
    by_hand = ((x - a) * b * weight - threshold) / d + c
    assert by_hand.ravel() == pytest.approx(np.ravel(trained.predict(x)), abs=0.02)


def test_small_numbers_keep_their_figures_beside_large_ones():
    (table,) = of_columns("", [Column("a", np.ones(2)), Column("E", np.array([0.0095818, 47.3]))])
    assert [row[1] for row in table.rows] == ["0.00958", "47.30000"]
