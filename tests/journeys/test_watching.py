"""The diagram, rewinding, runs, the surface and the results, through the window."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QByteArray, QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

import backprop_lab as bp
import oracle
from backprop_lab.engine.checkpoint import Stop
from backprop_lab.gui.widgets.figure import Figure, as_png, as_svg, saved_box
from backprop_lab.studies.maps import regions
from backprop_lab.studies.spots import OFFSET, Spot
from outside import SHARED, needs_shared
from user import cells

XOR = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([[0.0], [1], [1], [0]])


def click(widget, point):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point.toPoint())


def test_rewind_branch_and_return(user):
    whole, page = user.train(), user.page("train")
    user.drag(page.error.curve, (2000, -1), (700, -1))
    user.settle()
    epoch = user.document.shown.epoch
    assert epoch == pytest.approx(700, abs=10)
    assert user.window.workspace.toolbar.epoch.text() == str(epoch)
    fresh = bp.train(bp.example("xor"), max_epochs=epoch)
    assert np.array_equal(
        page.network.diagram.model.network.layers[0].weights, fresh.layers[0].weights
    )

    user.fill("Step α", "3")
    branch = user.train()
    assert (branch.origin, user.document.lab.earlier) == ((1, epoch), (whole,))
    assert branch.epoch == fresh.train(step=3, max_epochs=10**5).epochs
    assert [key.text for key in page.error.curve.legend.keys][1] == "Run 1 (α = 0.5)"

    user.click("Runs")
    runs = QApplication.activePopupWidget()
    runs.list.item(1).setCheckState(Qt.CheckState.Unchecked)
    assert len(page.error.curve.legend.keys) == 2
    runs.list.setCurrentRow(0)
    user.find("Delete", runs).click()
    user.find("Return to it", runs).click()
    assert (user.document.lab.run.epoch, user.document.lab.earlier) == (whole.epoch, ())
    assert user.find("Step α").text() == "0.5"


def test_the_keyboard_rewinds_and_the_form_shows_the_past(user):
    user.press("F6")
    user.settle()
    user.fill("Step α", "2")
    user.train()
    user.page("train").error.curve.setFocus()
    user.press("Home")
    user.settle()
    assert (user.document.shown.epoch, user.find("Step α").text()) == (0, "0.5")
    user.press("Shift+Right")
    user.settle()
    assert (user.document.shown.epoch, user.find("Step α").text()) == (1, "2")
    user.click("Back to the end")
    assert user.document.shown is user.document.lab.run


@pytest.mark.parametrize("is_trained", [False, True])
def test_typing_a_threshold_on_the_diagram(user, is_trained):
    epoch = user.train().epoch if is_trained else 0
    diagram = user.page("train").network.diagram
    click(diagram, diagram.arranged().offset_box(1, 2).center())
    popup = QApplication.activePopupWidget()
    QTest.keyClicks(popup.focusWidget(), "1,25\r")
    user.settle()
    run = user.document.lab.run
    assert (run.epoch, run.state.network.layers[0].biases[2]) == (epoch, -1.25)
    assert run.error == pytest.approx(oracle.error(run.state.network, *XOR))
    user.press("Ctrl+Z")
    assert user.document.lab.run.state.network.layers[0].biases[2] != -1.25


def test_the_diagram_reads_out_a_samples_signals(user):
    network, page = user.train().state.network, user.page("train")
    user.drag(page.computes.plane.plane, (1, 0))
    diagram, layout = page.network.diagram, page.network.diagram.arranged()
    assert diagram.signals[1] == pytest.approx(oracle.forward(network, XOR[0][2])[1])
    left, right = layout.ends(2)
    spot = layout.spot_at(QPointF((left + right) / 2, layout.link_heights(2, 0.5)[2, 0]))
    assert diagram.describe(spot).startswith(f"w₃₁⁽²⁾ = {network.layers[1].weights[2, 0]:.6g}")
    page.network.hinton.click()
    layout = diagram.arranged()
    weights, offsets = layout.matrix(1)
    assert layout.spot_at(weights.bottomLeft() + QPointF(2, -2)) == Spot(1, 2, 0)
    assert layout.spot_at(offsets.center()) == Spot(1, 1, OFFSET)


def test_the_surface_is_e_and_a_click_starts_there(user):
    network, page = user.train().state.network, user.page("train")
    user.menu("Error surface", page.corner)
    user.choose("Weight across", "T₁⁽²⁾")
    user.choose("Weight up", "w₂₁⁽²⁾")
    user.settle()
    surface = page.extras["surface"].map
    x, y, errors = (each.values for each in surface.data())
    there = Spot(2, 0, 1).set_in(Spot(2, 0, OFFSET).set_in(network, x[100]), y[100])
    assert errors[100] == pytest.approx(oracle.error(there, *XOR))
    assert "projected" in surface.legend.keys[0].text
    user.drag(surface, (-1, 2))
    output = user.document.lab.run.state.network.layers[1]
    assert (output.biases[0], output.weights[1, 0]) == pytest.approx((1, 2), abs=0.1)
    assert user.document.lab.run.epoch == 0


def test_the_confusion_matrix_filters_the_table(user):
    user.choose("Samples", "Iris", user.window.workspace.form)
    user.press("F6")
    user.settle()
    page, run = user.page("results"), user.document.lab.run
    samples = run.setup.samples
    answers = oracle.forward(run.state.network, run.encoding.encode_inputs(samples))[-1].argmax(1)
    wanted = np.repeat([0, 1, 2], 50)
    matrix, cell = page.scores.matrix, (1, int(np.bincount(answers[50:100]).argmax()))
    click(matrix, matrix.cell(*cell).center())
    rows = [page.content.sample_at(row) for row in range(page.content.rows)]
    assert rows == np.flatnonzero((wanted == 1) & (answers == cell[1])).tolist()
    assert matrix.confusion.recall[1] == (answers[50:100] == 1).mean()
    user.click("Worst first")
    place = [heading.title for heading in page.content.headings].index("e")
    errors = [float(row[place]) for row in cells(page.table)]
    assert errors == sorted(errors, reverse=True) != sorted(errors)


def test_trying_by_clicking_and_predicting_a_file(user, tmp_path):
    user.train()
    trial = user.page("results").trial
    user.click("Click")
    user.settle()
    user.drag(trial.plane, (0, 1))
    assert trial.answer.text() == "class = 1"
    (tmp_path / "new.csv").write_text("x2,x1\n1,1\n1,0\n")
    user.expect(tmp_path / "new.csv")
    user.expect(tmp_path / "out.csv")
    user.click("Predict a file…")
    assert (tmp_path / "out.csv").read_text() == "x2,x1,y (answer)\n1,1,0\n1,0,1\n"
    (tmp_path / "new.csv").write_text("x2;x1\n0,95;1\n1;0,05\n")
    user.expect(tmp_path / "new.csv")
    user.expect(tmp_path / "out.csv")
    user.click("Predict a file…")
    assert (tmp_path / "out.csv").read_text() == "x2;x1;y (answer)\n0,95;1;0\n1;0,05;1\n"


@needs_shared
def test_javaanprs_network_reads_its_alphabet(user):
    folder = SHARED / "reference" / "javaanpr"
    user.open(folder / "network_avgres_813_map.xml")
    assert user.page("train").network.diagram.model.network.sizes == (104, 20, 36)
    user.expect("Open")
    user.window.files.open_path(folder / "alphabet_8x13")
    assert user.page("results").scores.summary.text() == "Accuracy: 97.2%"


def shades(image):
    image = image.scaled(60, 40, mode=Qt.TransformationMode.SmoothTransformation)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits()).reshape(40, 60, 4)[..., :3] * 1.0


@pytest.mark.parametrize("example", ["Iris", "Curve y = f(x)", "5×7 digits"])
def test_every_figure_saves_as_it_looks(user, example):
    user.choose("Samples", example, user.window.workspace.form)
    user.train()
    user.document.set_view("extras", frozenset({"surface", "gradient", "weights"}))
    count = 0
    for name in "train", "results":
        for figure in user.page(name).findChildren(Figure):
            if figure.isVisible():
                user.window.findChild(QScrollArea, "pages").ensureWidgetVisible(figure)
                seen = shades(
                    user.window.grab(
                        figure.rect().translated(figure.mapTo(user.window, figure.rect().topLeft()))
                    ).toImage()
                )
                box = saved_box(figure)
                drawn = QImage(box.size(), QImage.Format.Format_RGB32)
                with QPainter(drawn) as painter:
                    QSvgRenderer(QByteArray(as_svg(figure))).render(painter)
                for saved in drawn, QImage.fromData(as_png(figure)):
                    inner = saved.scaled(
                        box.size(), mode=Qt.TransformationMode.SmoothTransformation
                    ).copy(figure.rect().translated(-box.topLeft()))
                    assert np.abs(shades(inner) - seen).mean() < 0.15 * (255 - seen).mean()
                assert len({len(column.values) for column in figure.data()}) == 1
                count += 1
    assert count == 7


def tab_to(user, widget):
    for _ in range(60):
        if widget.hasFocus():
            return
        user.press("Tab")
    raise AssertionError("Tab does not reach it")


def test_the_diagram_and_the_plane_work_by_keyboard(user):
    user.train()
    page = user.page("train")
    diagram = page.network.diagram
    tab_to(user, diagram)
    user.press(*["Right"] * 8)
    assert diagram.readout.text().startswith("y\n")  # the output neuron
    user.press("Return")
    user.type("1.5\n")
    user.settle()
    assert user.document.model.network.layers[1].biases[0] == -1.5

    plane = page.computes.figure
    tab_to(user, plane)
    width = np.ptp(plane.box.viewRange()[0])
    user.press("+")
    assert np.ptp(plane.box.viewRange()[0]) == pytest.approx(0.8 * width)
    user.press("0")
    assert np.ptp(plane.box.viewRange()[0]) == pytest.approx(width)


def test_a_confusion_cell_is_picked_by_keyboard(user):
    user.window.sources.open_example("iris")
    user.train()
    page = user.page("results")
    tab_to(user, page.scores.matrix)
    user.press("Up", "Up", "Left", "Left", "Return")
    assert {tuple(line[:2]) for line in cells(page.table)} == {("setosa", "setosa")}


def test_space_starts_and_stops_in_turn(user):
    user.fill("Target Em", "0")
    toolbar = user.window.workspace.toolbar
    toolbar.pace.setValue(0)
    tab_to(user, toolbar.start)
    user.press("Space")
    assert user.document.is_training and toolbar.stop.hasFocus()
    user.press("Space")
    user.settle()
    assert toolbar.start.hasFocus() and user.document.setup.settings.seed == 1


def test_enter_accepts_a_dialog_after_a_round_of_tabs(user):
    def fill(dialog):
        dialog.activateWindow()
        user.wait(dialog.isActiveWindow)
        for key in ["3", *[Qt.Key.Key_Tab] * 5, Qt.Key.Key_Return]:
            QTest.keyClick(dialog.focusWidget(), key)

    user.expect(fill)
    user.press("Ctrl+N")
    assert len(user.document.samples.inputs) == 3


def test_tab_enters_a_page_just_turned_to(user):
    user.press("Ctrl+3", "Tab")
    assert QApplication.focusWidget().text() == "Back"


def test_at_a_slow_pace_the_picture_is_of_the_epoch_on_show(user):
    plane, document = user.page("train").computes.plane.plane, user.document
    document.worker.pace = 0
    user.press("F5")

    def is_current():
        if not (document.shown.epoch and (drawn := plane._regions)):
            return False
        wanted = regions(document.model, document.samples, drawn.sweep)
        return np.array_equal(drawn.margins, wanted.margins)

    user.wait(is_current, 20)
    assert document.is_training
    user.press("Esc")


def test_a_run_names_the_step_that_it_began_with(user):
    for _ in range(3):
        user.press("F6")
        user.settle()
    user.fill("Step α", "2")
    user.train()
    user.press("F7")
    user.train()
    legend = [key.text for key in user.page("train").error.curve.legend.keys]
    assert "Run 1 (α = 0.5 until epoch 3)" in legend


def test_each_weights_figure_stands_alone_and_picks_its_own_link(user):
    diagram = user.page("train").network.diagram
    layout = diagram.arranged()
    boxes = [*layout.labels(1), *layout.labels(2), *(layout.offset_box(1, j) for j in range(3))]
    assert len(boxes) == 12 and not any(a.intersects(b) for a, b in combinations(boxes, 2))
    picked = [layout.spot_at(box.center()) for box in layout.labels(1)]
    assert [(each.source, each.neuron) for each in picked] == list(np.ndindex(2, 3))


def test_the_weights_of_a_diverged_run_do_not_seem_to_recover(user):
    user.window.sources.open_example("forecast")
    user.fill("Step α", "50")
    user.menu("Weights over time", user.window)
    run = user.train()
    assert run.stop is Stop.DIVERGED
    traces = user.page("train").extras["weights"].plot.data()
    assert np.abs([column.values[-1] for column in traces]).max() > 1e6
    user.fill("Step α", "0.1")
    user.settle()
    assert "Diverged" in user.notice
