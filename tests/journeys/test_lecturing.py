"""Giving a lecture, and preparing one."""

from string import ascii_uppercase

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from backprop_lab.engine.checkpoint import Stop
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.languages import LANGUAGES, use_language
from backprop_lab.gui.manual import Manual
from backprop_lab.lab.experiments.design import Design
from backprop_lab.lab.lessons import LESSONS
from backprop_lab.text import tr


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    monkeypatch.setattr("backprop_lab.lab.worker.FULL_PACE", 0)
    yield
    use_language("en")


def open_lesson(user, key):
    user.window.menus.list_lessons()
    user.menu(f"{list(LESSONS).index(key) + 1}. {tr(LESSONS[key].title)}")
    user.settle()


def turn(user, key="PgDown"):
    user.press(key)
    user.settle()


def caption(user):
    shown = QTextDocument()
    shown.setHtml(user.window.workspace.caption.text.text())
    return shown.toPlainText()


def add_scene(user, text, *buttons):
    def write(editor):
        QTest.keyClicks(editor.caption, text)
        for name in *buttons, "OK":
            user.find(name, editor).click()

    user.expect(write)
    user.press("Ctrl+L")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_plays_with_page_down_alone(user, language):
    user.window.prefer(language=language)
    user.press("F11")
    lecture = user.window.lecture
    for key in LESSONS:
        open_lesson(user, key)
        for place, scene in enumerate(lecture.scenes):
            assert lecture.place == place
            assert caption(user) == tr(scene.caption).replace("*", "").replace("\xa0", " ")
            assert not scene.trains or user.document.lab.run.stop not in (None, Stop.USER)
            for _ in range((scene.views.until or 0) - scene.views.walk[1] + 1):
                turn(user)
        assert user.notice == tr("That was the last scene.")


def test_page_up_goes_back_a_step_and_then_a_scene(user):
    open_lesson(user, "update")
    for _ in range(8):
        turn(user)
    turn(user, "PgUp")
    assert caption(user).startswith("The output error.")
    turn(user, "PgUp")
    assert caption(user).startswith("Forward.")


def test_a_lesson_can_be_saved_and_passed_on(user, tmp_path):
    open_lesson(user, "forecast")
    user.expect(tmp_path / "forecast.bplab")
    user.press("Ctrl+S")
    views = [scene.views for scene in user.window.lecture.scenes]
    user.launch()
    user.open(tmp_path / "forecast.bplab")
    for _ in views:
        turn(user)
    assert [scene.views for scene in user.window.lecture.scenes] == views
    assert user.page("experiments").shown.start == 36


def test_a_teacher_makes_a_lesson_and_plays_it_from_the_file(user, tmp_path):
    user.fill("Step α", "2")
    epochs = user.train().epoch
    user.page("train").error.card.toggle_size()
    add_scene(user, "Watch it **learn**.", "Run on entering")
    user.page("samples")
    add_scene(user, "The task.", "Earlier")
    user.expect(tmp_path / "mine.bplab")
    user.press("Ctrl+S")

    user.launch()
    user.open(tmp_path / "mine.bplab")
    user.press("F11")
    assert "PageDown goes to its first scene" in caption(user)
    turn(user)
    assert (caption(user), user.document.views["page"]) == ("The task.", "samples")
    user.press("PgDown")
    assert caption(user) == "Watch it learn."
    user.settle()
    run, page = user.document.lab.run, user.page("train")
    assert run is not user.window.lecture.scenes[1].lab.run  # it was trained again
    assert (run.settings.step, run.epoch) == (2, epochs)
    assert page.error.isVisible() and not page.network.isVisible()
    assert not user.document.is_modified


def test_a_lessons_scenes_may_have_different_samples(user, tmp_path):
    add_scene(user, "First")
    user.choose("Samples", "Circles")
    add_scene(user, "Second")
    user.expect(path := tmp_path / "mine.bplab")
    user.press("Ctrl+S")
    user.choose("Samples", "Iris")
    add_scene(user, "Third")
    user.press("Ctrl+S")
    names = [scene.lab.setup.samples.name for scene in read_lab(path).scenes]
    assert names == ["XOR", "Circles", "Iris"]


def test_undoing_a_scene_brings_back_its_caption_and_a_sweep_outlasts_both(user):
    open_lesson(user, "line")
    first = caption(user)
    user.window.sweeping.start(Design(user.document.setup, (), 2))
    user.settle()
    turn(user)
    assert caption(user) != first and len(user.document.lab.experiments) == 1
    user.press("Ctrl+Z")
    assert caption(user) == first and len(user.document.lab.experiments) == 1


def test_markup_in_a_caption_stays_text(user):
    text = '<img src="picture.png"> <a href="page.html">E</a> &lt; 2*3*4'
    add_scene(user, f"{text} **so**")
    assert caption(user) == f"{text} so"
    assert "<b>so</b>" in user.window.workspace.caption.text.text()


def test_f11_folds_the_form_and_keeps_stop_in_sight(user):
    user.press("F11")
    workspace = user.window.workspace
    assert user.window.isFullScreen() and not workspace.form.isVisible()
    assert workspace.toolbar.stop.isVisible()
    user.fill("Step α", "2")
    turn(user)
    assert user.document.lab.run.stop is Stop.TARGET and user.document.setup.settings.step == 2
    user.press("F11")
    assert not user.window.isFullScreen() and user.window.workspace.form.isVisible()


def test_a_click_on_its_title_makes_a_view_fill_the_page(user):
    page = user.page("train")
    card = page.computes.card
    for is_enlarged in True, False:
        QTest.mouseClick(card, Qt.MouseButton.LeftButton, pos=card.title.geometry().center())
        user.wait(lambda: (card.size() == page.size()) == is_enlarged, 5)  # noqa: B023
        assert page.error.isVisible() != is_enlarged


def test_f1_opens_the_manual_at_the_current_page(user):
    def heading():
        user.press("F1")
        QApplication.processEvents()
        return user.window.findChild(Manual).browser.toPlainText().partition("\n")[0]

    user.page("results")
    assert heading() == "Results"
    user.page("steps")
    assert heading() == "Step by step"
    open_lesson(user, "line")
    assert heading() == "Lessons and presenting"


def test_a_saved_lesson_keeps_one_sweep_with_its_plan_in_any_language(user, tmp_path):
    user.window.sweeping.start(Design(user.document.setup, (("momentum", (0.0, 0.5)),), 2))
    user.settle()
    user.page("experiments")
    add_scene(user, "Sweep")
    user.expect(path := tmp_path / "mine.bplab")
    user.press("Ctrl+S")
    user.launch()
    planner = user.page("experiments").planner
    user.open(path)
    assert [axis.values.text() for axis in planner.axes] == ["0, 0.5"]
    turn(user)
    (sweep,) = user.document.lab.experiments
    user.window.prefer(language="uk")
    user.settle()
    assert caption(user) == "Sweep"
    assert sweep.figures[1].name == tr("Epochs to Em") != "Epochs to Em"


def test_escape_asks_before_it_drops_a_typed_caption(user):
    def write(editor):
        QTest.keyClicks(editor.caption, "Worth keeping")
        user.expect("Keep")
        escape = QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier(0))
        QApplication.postEvent(editor, escape)  # pressed here, its question could not be answered

    user.expect(write)
    user.press("Ctrl+L")
    assert [scene.caption for scene in user.document.lab.scenes] == ["Worth keeping"]


def test_a_lessons_settings_stay_with_the_lesson(user):
    open_lesson(user, "xor")
    assert user.document.setup.settings.hidden == ()
    user.menu("Paint points")
    assert user.document.setup.settings.hidden


def test_a_lesson_follows_a_change_of_language_at_the_same_scene(user):
    user.window.prefer(language="uk")
    open_lesson(user, "spirals")
    turn(user)
    user.window.prefer(language="en")
    user.settle()
    assert (user.document.samples.name, user.window.lecture.place) == ("Two spirals", 1)


def test_page_down_asks_before_it_leaves_samples_that_are_in_no_scene(user):
    add_scene(user, "First")
    user.menu("Paint points")
    user.drag(user.page("samples").painting.plane, (0, 0), (0.5, 0.5))
    painted = user.document.samples
    for answer, is_kept in ("Cancel", True), ("Leave them", False):
        user.expect(answer)
        turn(user)
        assert (user.document.samples is painted) == is_kept


def test_the_focus_stays_in_its_field_when_the_theme_changes(user):
    user.click("More")
    user.press("Tab")
    user.find("Step α").setFocus()
    user.window.prefer(theme="dark")
    user.wait(lambda: user.window.focusWidget() not in (None, user.window.workspace), 5)
    assert user.window.focusWidget() is user.find("Step α")


def test_the_worked_update_keeps_step_with_its_captions_in_any_notation(user):
    open_lesson(user, "update")
    user.window.prefer(error="δ", with_slope=True)
    seen = []
    while user.window.lecture.place < 5:
        user.settle()
        walk = user.page("steps").walk
        seen.append((user.window.lecture.place, walk.working.place(walk.index).phase.name))
        turn(user)
    phases = ["SAMPLE", "FORWARD", "OUTPUT", "HIDDEN", "GRADIENT", "UPDATE"]
    assert list(dict.fromkeys(seen)) == list(zip([0, 0, 1, 2, 3, 4], phases, strict=True))


def test_a_teachers_caption_keeps_its_letters_in_any_notation(user):
    text = "Our textbook calls the step α and the error γ, whatever this program has been set to."
    user.expect(lambda editor: (editor.caption.setPlainText(text), editor.accept()))
    user.press("Ctrl+L")
    user.window.prefer(error="δ", step="η")
    assert caption(user) == text


def test_a_lessons_own_captions_follow_the_language_after_saving(user, tmp_path):
    open_lesson(user, "line")
    english = caption(user)
    user.expect(path := tmp_path / "line.bplab")
    user.press("Ctrl+S")
    user.open(path)
    turn(user)
    user.window.prefer(language="sk")
    assert caption(user) != english and "neurón" in caption(user).lower()


def test_an_examples_name_follows_the_language(user):
    user.window.prefer(language="uk")
    user.window.sources.open_example("spirals")
    assert not user.window.windowTitle().startswith("Two spirals")
    user.window.prefer(language="en")
    assert user.find("Samples", user.window.workspace.form).currentText() == "Two spirals"
    assert user.window.windowTitle().startswith("Two spirals")


def test_a_lesson_asks_before_it_replaces_a_trained_example(user):
    run = user.train()
    user.expect("Cancel")
    open_lesson(user, "line")
    assert user.document.lab.run is run
    user.choose("Samples", "Moons")
    assert "Ctrl+Z brings back the run on “XOR”" in user.notice


def test_thumbnails_name_the_letters_that_are_misread(user):
    user.window.lecture.open("letters", 2)
    user.settle()
    model, run = user.page("samples").patterns.list.model(), user.document.lab.run
    samples = run.setup.samples
    pixels = run.encoding.encode_inputs(samples, np.arange(len(samples)))
    answers = [ascii_uppercase[k] for k in run.model.network.outputs(pixels).argmax(axis=1)]
    pairs = list(zip(ascii_uppercase * 2, answers, strict=True))
    assert any(letter != answer for letter, answer in pairs)
    assert [model.index(row).data() for row in range(52)] == [
        letter if letter == answer else f"{letter}→{answer}" for letter, answer in pairs
    ]


def test_a_lessons_curves_change_language_after_going_off_script(user):
    user.window.prefer(language="sk")
    user.window.lecture.open("step", 2)
    user.settle()
    user.document.change_settings(step=0.05)
    user.window.prefer(language="en")
    user.settle()
    assert user.document.setup.settings.step == 0.05
    assert user.document.lab.earlier[0].name == "Too small"
    turn(user)
    assert [run.name for run in user.document.lab.earlier] == ["Too small", "Good step"]


def test_a_diagnosis_waits_until_the_lecturer_goes_off_script(user):
    user.press("F11")
    user.window.lecture.open("step", 4)
    user.settle()
    assert not user.window.workspace.notice.button.isVisible()
    user.fill("Step α", "0.5")
    user.press("F7")
    user.train()
    user.wait(user.window.workspace.notice.button.isVisible, 5)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_menu_item_has_a_key_or_a_letter_of_its_own(user, language):
    user.window.prefer(language=language)
    for title in user.window.menus.actions():
        menu = title.menu()
        menu.aboutToShow.emit()
        texts = [each.text() for each in menu.actions() if each.text() and not each.shortcut()]
        letters = [text.partition("&")[2][:1].lower() for text in texts]
        assert all(letters) and len(set(letters)) == len(letters)


def test_another_step_is_tried_on_the_same_update(user):
    user.window.lecture.open("update", 4)
    user.settle()
    walk = user.page("steps").walk
    place = walk.working.turn.place, walk.index
    user.fill("Step α", "5")
    user.settle()
    assert (walk.working.turn.place, walk.index) == place
    assert "− 5·" in walk.working.step(walk.index).numbers


def test_page_up_undoes_page_down_across_scenes(user):
    open_lesson(user, "update")
    seen = []
    for key in ["PgDown"] * 9 + ["PgUp"] * 9 + ["PgUp"]:
        seen.append((user.window.lecture.place, user.page("steps").walk.index))
        turn(user, key)
    assert seen == seen[::-1] and seen[9][0] > 0


def test_the_scene_chosen_in_the_editor_is_the_one_on_show(user):
    add_scene(user, "First")
    user.page("samples")
    add_scene(user, "Second")
    user.expect(lambda editor: (editor.list.setCurrentRow(0), editor.accept()))
    user.menu("Edit scenes…")
    assert (caption(user), user.document.views["page"]) == ("First", "train")


def test_presented_text_can_be_made_smaller_and_larger_again(user):
    def size():
        user.settle()
        return user.window.workspace.toolbar.start.font().pixelSize()

    user.press("F11")
    usual = size()
    user.press("Ctrl+-")
    assert size() < usual
    user.press("Ctrl+=")
    assert size() == usual


def test_what_is_missing_is_said_in_the_present_language(user):
    user.window.prefer(language="sk")
    user.window.sources.new_plane()
    user.window.prefer(language="en")
    assert str(user.document.lab.problem) == "No training sample has its target yet."


def test_a_lesson_put_aside_gives_the_views_back_and_keeps_its_place(user):
    user.window.lecture.open("step", 3)
    user.settle()
    user.click("Put the lesson aside")
    user.press("F11")
    assert user.page("train").network.isVisible()
    user.expect("OK")
    user.menu("Edit scenes…")
    assert (user.window.lecture.place, user.window.lecture.title) == (3, "The step size")
    assert not user.document.has_unsaved_parts


def test_returning_to_a_lesson_stages_its_scene_again(user):
    user.window.lecture.open("step", 2)
    user.settle()
    user.click("Put the lesson aside")
    user.fill("Step α", "0.01")
    user.page("results")
    user.window.prefer(language="sk")
    user.menu("Vrátiť sa k lekcii")
    document = user.document
    assert (document.views["page"], document.setup.settings.step) == ("train", 0.06)
    assert user.window.lecture.place == 2 and document.lab.run.name != "Good step"


def test_paging_leaves_a_worked_scene_once_the_run_has_moved_on(user):
    user.window.lecture.open("update", 1)
    user.settle()
    user.train()
    user.press("PgDown")
    user.settle()
    assert (user.window.lecture.place, user.document.lab.run.epoch) == (2, 0)


def test_an_example_in_the_middle_of_a_lesson_leaves_a_way_back(user):
    user.window.lecture.open("xor", 2)
    user.window.sources.open_example("iris")
    user.train()
    user.find("Activation").setFocus()
    user.press("PgDown")
    assert user.document.setup.settings.activation == ("sigmoid",)
    user.menu("Return to the lesson")
    assert (user.window.lecture.title, user.window.lecture.place) == ("XOR needs a hidden layer", 2)
