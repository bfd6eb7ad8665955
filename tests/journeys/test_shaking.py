"""Random user actions. Nothing may raise, hang, leak a thread or show another network's numbers.

SHAKE_ACTIONS and SHAKE_SEED choose a longer or another run.
"""

import os
import random

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from backprop_lab.formats.languages import LANGUAGES
from backprop_lab.gui.lecture.bars import Strip
from backprop_lab.gui.theme import THEMES
from backprop_lab.gui.workspace import PAGES
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.experiments.design import Design
from backprop_lab.lab.worker import Task
from backprop_lab.problems import Problem
from backprop_lab.samples import edits
from backprop_lab.samples.table import Role
from backprop_lab.studies.spots import Spot

SETTINGS = {
    "step": [0.01, 0.5, 3, 1e4],
    "momentum": [0, 0.9],
    "em": [0, 0.01, 100],
    "hidden": ["0", "1", "3", "9,2", "40"],
    "activation": ["sigmoid", "relu", "tanh"],
    "output_activation": ["sigmoid", "linear", "bipolar", "softmax"],
    "rule": ["gradient", "gradient", "adaptive", "rprop", "adam", "lm"],
    "update": ["sample", "batch", 3],
    "decay": [0, 0.01],
    "measure": ["sum", "rms"],
    "shuffle": [True, False],
    "start": ["uniform", "zero"],
    "scale": ["auto", "none"],
    "validation": [0, 0.3],
    "max_epochs": [3, 500, 10**5],
}
KEYS = "Tab", "Tab", "Shift+Tab", "Left", "Down", "PgDown", "PgUp", "+"


class Shaker:
    """Each action has a weight: how often it is chosen."""

    def __init__(self, user, seed, folder):
        self.user, self.random, self.file = user, random.Random(seed), folder / "shaken.bplab"
        self.pick = self.random.choice
        user.window.files.ask = lambda *_, **__: 1  # never save
        self.actions = {
            self.start: 40, self.stop: 20, self.one_epoch: 15, self.restart: 10, self.rewind: 40,
            self.setting: 60, self.edit_samples: 40, self.type_weight: 10, self.undo: 30,
            self.redo: 15, self.page: 30, self.view: 25, self.step_on: 30, self.example: 12,
            self.pace: 10, self.runs: 10, self.save: 4, self.open: 3, self.sweep: 2, self.rest: 20,
            self.keys: 20, self.lesson: 1, self.present: 0.5, self.look: 0.6, self.close: 0.15,
        }  # fmt: skip

    @property
    def window(self):
        return self.user.window

    @property
    def document(self):
        return self.user.document

    def start(self):
        self.window.menus.commands.start.trigger()

    def stop(self):
        self.window.menus.commands.stop.trigger()

    def one_epoch(self):
        self.window.menus.commands.one_epoch.trigger()

    def restart(self):
        self.window.menus.commands.restart.trigger()

    def rewind(self):
        run = self.document.lab.run
        self.document.rewind(self.random.randrange(run.epoch + 2 if run else 1))

    def setting(self):
        name = self.pick(list(SETTINGS))
        self.document.change_settings(**{name: self.pick(SETTINGS[name])})

    def edit_samples(self):
        samples = self.document.samples
        row, column = (
            self.random.randrange(len(samples) + 1),
            self.random.randrange(len(samples.columns)),
        )
        change = self.pick(
            [
                *[
                    lambda: edits.set_cells(
                        samples, row, column, [[self.pick(["0", "1", "0.3", "", "7", "a"])]]
                    )
                ]
                * 4,
                lambda: edits.delete_rows(
                    samples, np.arange(len(samples))[row : row + self.pick([1, 1, 999])]
                ),
                lambda: edits.insert_rows(samples, row),
                lambda: edits.duplicate_rows(samples, np.arange(len(samples))[:2]),
                lambda: edits.add_column(samples, self.pick([Role.INPUT, Role.TARGET])),
                lambda: edits.delete_columns(samples, [column]),
                lambda: edits.set_role(samples, [column], self.pick(list(Role))),
            ]
        )
        self.document.change_samples("Edit", change())

    def type_weight(self):
        if model := self.document.model:
            self.document.set_weights(Spot(1, 0, 0).set_in(model.network, self.pick([0, -3, 1e6])))

    def undo(self):
        self.document.undo_stack.undo()

    def redo(self):
        self.document.undo_stack.redo()

    def page(self):
        self.window.show_page(self.pick(list(PAGES)))

    def view(self):
        views = {
            "extras": [frozenset(), frozenset({"surface"}), frozenset({"gradient", "weights"})],
            "sample": [None, 0, 5],
            "hinton": [False, True],
            "samples": ["table", "plane", "pixels"],
            "computes": ["plane", "outputs", "targets", "curve"],
            "surface": [(-1, 0), (0, 1), (5, 2)],
        }
        name = self.pick(list(views))
        self.document.set_view(name, self.pick(views[name]))

    def step_on(self):
        if self.document.views["page"] == "steps":
            stride = self.pick(["step", "phase", "sample", "epoch"])
            self.window.show_page("steps").walk.move(stride, self.pick([1, 1, -1]))

    def example(self):
        self.window.sources.open_example(
            self.pick([key for key in EXAMPLES if key != "handwritten"])
        )

    def pace(self):
        self.window.workspace.toolbar.pace.setValue(self.pick([0, 60, 100]))

    def runs(self):
        lab = self.document.lab
        if lab.trained_runs:
            change = self.pick([lab.returned_to, lab.without_run])
            self.document.rearrange("Runs", change(self.pick(lab.trained_runs).number))

    def save(self):
        self.document.path = self.file
        assert self.window.files.save()

    def open(self):
        if self.file.exists():
            try:
                self.window.files.open_path(self.file)
            except Problem as problem:
                pytest.fail(f"what Save wrote does not open: {problem}")

    def sweep(self):
        if self.document.lab.run and not self.window.sweeping.sweeper:
            self.window.sweeping.start(Design(self.document.setup, (("max_epochs", (2, 5)),), 2))

    def rest(self):
        self.user.qtbot.wait(self.pick([5, 25]))

    def keys(self):
        self.window.activateWindow()
        for key in self.random.choices(KEYS, k=3):
            self.user.press(key)

    def lesson(self):
        self.window.lecture.open(self.pick(["line", "update", "step"]))

    def present(self):
        self.window.present()

    def look(self):
        choices = {"theme": THEMES, "language": LANGUAGES, "offset": "Tb"}
        name = self.pick(list(choices))
        self.window.prefer(**{name: self.pick(list(choices[name]))})

    def close(self):
        assert self.window.close()
        self.user.launch()
        self.window.files.ask = lambda *_, **__: 1

    def act(self):
        (action,) = self.random.choices(list(self.actions), list(self.actions.values()))
        try:
            action()
        except Problem as problem:
            self.window.report(problem)
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return action.__name__

    def check_at_rest(self):
        """What is on screen belongs to the run that is named."""
        document = self.document
        document.stop()
        self.user.settle()
        if not (run := document.shown):
            return
        weights = run.model.network.parameters()
        assert run.epoch == document.wanted_epoch
        assert document.scored.run is run
        assert self.window.workspace.toolbar.epoch.text().replace("\u00a0", ",") == f"{run.epoch:,}"
        sizes, workspace = " → ".join(map(str, run.state.network.sizes)), self.window.workspace
        if self.window.is_presenting:
            assert workspace.findChild(Strip)._task.text().endswith(f"·  {sizes}")
        if workspace.form.isVisible() or not self.window.is_presenting:
            assert workspace.form.topology.sizes.text() == sizes
        page = self.window.workspace.show_page(name := document.views["page"])
        if name == "train" and page.network.isVisible():  # a scene may leave it out
            assert np.array_equal(page.network.diagram.model.network.parameters(), weights)
        elif (
            name == "steps"
            and document.worker.task is not Task.MEASURE
            and not page.walk.is_closing
        ):
            turn = page.walk.working.turn
            assert (turn.epoch, turn.network.sizes) == (run.epoch + 1, run.state.network.sizes)
        elif name == "results":
            assert page.content.rows <= len(run.setup.samples)
            assert page.scores._shown[0] is document.scored.results


def test_shaking_the_window(user, tmp_path):
    shaker, done = Shaker(user, int(os.environ.get("SHAKE_SEED", 1)), tmp_path), []
    try:
        for number in range(int(os.environ.get("SHAKE_ACTIONS", 600))):
            done.append(shaker.act())
            user.check()
            if number % 60 == 59:
                shaker.check_at_rest()
    finally:
        print(len(done), "actions, ending in", *done[-12:])
        user.window.prefer(language="en", offset="T")
