"""The ways to other samples: typed, painted, drawn, generated, an example or a file."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QApplication

from ...formats.models import read_model
from ...formats.tables import read_samples, read_text
from ...kinds import Number
from ...lab.examples import EXAMPLES, shown_name
from ...lab.lab import Lab
from ...lab.setup import Setup
from ...problems import Problem
from ...samples.pixels import empty_patterns, empty_plane
from ...samples.series import sliding_window
from ...samples.table import MOST_COLUMNS, MOST_SAMPLES, SampleSet, blank
from ...studies.model import samples_for
from ...text import shortened, tr
from ..dialogs import patiently
from ..widgets.prompt import Prompt, run_dialog
from .gallery import Gallery
from .generate import Generate
from .preview import Preview, Read

if TYPE_CHECKING:
    from ..window import Window

# Strokes come a class at a time and may wind about, so shuffle, and leave room.
_FOR_PAINTING = {"hidden": 12, "activation": "tanh", "shuffle": True, "step": 0.1, "scale": "none"}


class Sources:
    def __init__(self, window: "Window") -> None:
        self._window, self._document = window, window.document

    def _may_turn(self) -> bool:
        document, lecture = self._document, self._window.lecture
        is_safe = not document.has_unsaved_samples or lecture.holds(document.samples)
        return (lecture.is_own and is_safe) or self._window.files.may_replace()

    def _turn_to(
        self, samples: SampleSet, preset: Mapping[str, Any] | None = None, mode: str = ""
    ) -> bool:
        """`mode` is the view of the Samples page to go on in."""
        if not self._may_turn():
            return False
        # Parts are the new set's own business; the rest of what was typed stays.
        typed = {} if self._window.lecture.title else self._document.setup.typed  # not a lesson's
        kept = {name: value for name, value in typed.items() if name not in ("validation", "test")}
        waiting = None if self._document.lab.run else self._document.setup.given

        def make(_: object) -> Lab:
            setup = Setup.of(samples, kept, preset)
            lab = Lab.of(setup.with_weights(waiting)) if waiting else None
            return lab if lab and lab.run else Lab.of(setup)

        self._take(patiently(self._window, tr("Reading…"), make), mode)
        return True

    def _take(self, lab: Lab, mode: str = "") -> None:
        self._document.views["samples"] = mode
        name, lecture = shown_name(lab.setup.samples), self._window.lecture
        if lecture.is_own:
            self._document.visit(name, lecture.within(lab))
            self._document.is_modified = True
            self._document.say(tr("The lesson is still here. Ctrl+L adds this as a scene."))
        else:
            before = self._document.lab
            is_left = self._document.is_modified and before.run and before.run.epoch
            was_in_lesson = bool(lecture.title)
            self._document.replace(name, lab)
            if was_in_lesson:
                lecture.offer_return()
            elif is_left and lab.run:
                text = tr("Ready. Ctrl+Z brings back the run on “{name}”.")
                self._document.say(text.format(name=shortened(shown_name(before.setup.samples))))
        if mode:
            self._window.show_page("samples")

    def new_table(self) -> None:
        def make(inputs: int, outputs: int, count: int) -> None:
            self._turn_to(blank(inputs, outputs, count), mode="table")

        columns = Number(1, MOST_COLUMNS, whole=True)
        fields = {
            tr("Inputs"): ("2", columns),
            tr("Outputs"): ("1", columns),
            tr("Samples"): ("4", Number(1, MOST_SAMPLES, whole=True)),
        }
        help = tr("Rows and columns can be added later.")
        run_dialog(Prompt(self._window, tr("New sample set"), fields, make, help))

    def new_plane(self) -> None:
        self._turn_to(empty_plane(tr("My points")), _FOR_PAINTING, "plane")

    def new_patterns(self) -> None:
        def make(width: int, height: int) -> None:
            self._turn_to(empty_patterns(tr("My patterns"), height, width), mode="pixels")

        side = Number(1, 64, whole=True)
        fields = {tr("Width"): ("5", side), tr("Height"): ("7", side)}
        run_dialog(Prompt(self._window, tr("New set of patterns"), fields, make))

    def generate(self) -> None:
        dialog = Generate(self._window, self._document.views.setdefault("generators", {}))
        if run_dialog(dialog) and dialog.samples:
            example = EXAMPLES.get(dialog.key)
            is_plane = len(dialog.samples.inputs) == 2 and not dialog.samples.textbook
            if self._turn_to(dialog.samples, example.preset if example else None) and is_plane:
                self._document.set_view("samples", "plane" * (dialog.key != "surface"))

    def choose_example(self) -> None:
        dialog = Gallery(self._window)
        if run_dialog(dialog):
            self.open_example(dialog.key)

    def open_example(self, key: str) -> None:
        if self._may_turn():
            self._take(Lab.of(EXAMPLES[key].setup()))

    def open_path(self, path: Path, asking: bool = True) -> bool:
        """Without `asking`, the preview comes up only if the file cannot be read without it."""
        return self._import(path.name, partial(read_samples, path), asking)

    def open_network(self, path: Path) -> bool:
        """It takes the open samples if it fits them, and otherwise waits for others."""
        title = tr("Open {name}").format(name=path.name)
        model = patiently(self._window, title, lambda _: read_model(path))
        setup = self._document.setup.with_weights(model)
        if Lab.of(setup).run:
            self._document.revise(title, setup)
        elif self._may_turn():
            self._take(Lab.of(Setup.of(replace(samples_for(model), name=path.stem), given=model)))
        else:
            return False
        return True

    def paste(self) -> None:
        text = QApplication.clipboard().text()
        if not text.strip():
            raise Problem(tr("The clipboard holds no text. Copy a table first."))
        self._import(tr("the clipboard"), lambda options, _: read_text(text, options), True)

    def _import(self, name: str, read: Read, asking: bool) -> bool:
        dialog = Preview(self._window, name, read)
        try:
            is_read = (dialog.is_plain or not asking) and dialog.read_all()
            if not ((is_read or dialog.exec()) and dialog.reading):
                return False
        finally:
            dialog.deleteLater()
        samples, warnings = dialog.reading.samples, dialog.reading.warnings
        if not self._turn_to(replace(samples, name=samples.name or tr("My samples"))):
            return False
        if warnings and self._document.lab.run:
            self._document.say(" ".join(warnings[:4]))
        return True

    def slide(self, index: int) -> None:
        samples = self._document.samples

        def make(size: int) -> None:
            self._turn_to(sliding_window(samples, index, size))

        fields = {tr("Window"): ("6", Number(1, 1000, whole=True))}
        help = tr(
            "Each sample has so many values of “{name}” as inputs, and the next as its target."
        )
        help = help.format(name=samples.columns[index].name)
        run_dialog(Prompt(self._window, tr("Sliding window"), fields, make, help))
