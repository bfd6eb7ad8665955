"""Playing a lesson, and making one: scenes are entered, added and changed here."""

from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any

from ...lab.lab import Lab
from ...lab.scene import CARDS, Scene, Views
from ...samples.table import SampleSet
from ...settings import SETTINGS
from ...text import tr
from ..dialogs import patiently
from ..document.undoing import together
from ..widgets.prompt import run_dialog
from .editor import SceneEditor

if TYPE_CHECKING:
    from ...engine.tracing import Turn
    from ..window import Window

_IN_THE_STRIP = [name for name in SETTINGS if name not in ("hidden", "activation")]


def _run_names(scenes: tuple[Scene, ...]) -> list[str]:
    return [run.name for scene in scenes for run in (*scene.lab.earlier, scene.lab.run) if run]


class Lecture:
    def __init__(self, window: "Window") -> None:
        self._window, self._document = window, window.document
        self._opened: tuple[str, tuple[Scene, ...]] = "", ()
        self._is_to_reword = False  # once the lesson is back
        self._last: tuple[str, int] | None = None  # the key and place of the program's own

    @property
    def title(self) -> str:
        """Of one of the program's own lessons, while it is in hand."""
        title, scenes = self._opened
        return title if scenes is self.scenes else ""

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return () if self._document.views.get("lesson_aside") else self._document.lab.scenes

    @property
    def is_own(self) -> bool:
        """Whether the user's own lesson is in hand, so that other samples are for another scene."""
        return bool(self.scenes) and not self.title

    def within(self, lab: Lab) -> Lab:
        """With the lesson's scenes, and the experiments that the user has made on the way."""
        staged = [each for scene in self.scenes for each in scene.lab.experiments]
        own = [each for each in self._document.lab.experiments if each not in staged]
        return replace(lab, scenes=self.scenes, experiments=(*own, *lab.experiments))

    def holds(self, samples: SampleSet) -> bool:
        return any(scene.lab.setup.samples is samples for scene in self.scenes)

    def put_aside(self) -> None:
        """The scenes stay in the lab."""
        for name in "cards", "form", "until":
            self._document.views.pop(name, None)
        self._document.set_view("lesson_aside", True)
        self._window.build_workspace()
        self.offer_return()

    def offer_return(self) -> None:
        action = tr("Return to the lesson"), self.resume
        self._document.say(tr("The lesson is put aside."), action=action)

    @property
    def is_aside(self) -> bool:
        return bool(self._document.lab.scenes) and not self.scenes

    @property
    def can_resume(self) -> bool:
        """One of the program's own lessons can also be returned to from other samples."""
        return self.is_aside or bool(self._last and not self._document.lab.scenes)

    def resume(self) -> None:
        if self._last and not self.is_aside:
            self.open(*self._last, is_return=True)
            return
        self._document.set_view("lesson_aside", False)
        if self._is_to_reword:
            self.reword()
        self.go_on(0)

    @property
    def place(self) -> int | None:
        """Of the scene in hand."""
        place: int | None = self._document.views.get("scene")
        return place if place is not None and place < len(self.scenes) else None

    @property
    def is_on_stage(self) -> bool:
        """Whether a scene is being presented."""
        return self._window.is_presenting and self.place is not None

    @property
    def is_explaining(self) -> bool:
        """Whether a caption speaks of what is on show, so that a diagnosis would talk over it."""
        if self.place is None:
            return False
        scene = self.scenes[self.place]
        return scene.lab.setup is self._document.setup and (self.is_on_stage or scene.is_built_in)

    def speaks_of(self, turn: "Turn") -> bool:
        """Whether the scene is about this turn. After Start, say, the run has left it behind."""
        if self.place is None or (scene := self.scenes[self.place]).trains or not scene.lab.run:
            return True
        return (turn.epoch, turn.place) == (scene.lab.run.epoch + 1, scene.views.walk[0])

    def open(self, key: str, place: int = 0, is_return: bool = False) -> None:
        from ...lab.lessons import LESSONS  # on first use, to keep the launch quick

        files = self._window.files  # what was tried in the last lesson is not worth a question
        if files.may_replace() if self.title or is_return else files.may_discard():
            title = tr(LESSONS[key].title)
            scenes = tuple(patiently(self._window, title, lambda _: LESSONS[key].scenes()))
            self._opened, self._last = (LESSONS[key].title, scenes), (key, place)
            with together(self._document.undo_stack, title):
                self._document.replace(title, replace(scenes[0].lab, scenes=scenes))
                self.enter(place)

    def reword(self) -> None:
        """The program's own lesson is made for a language and a notation, so it is made anew."""
        from ...lab.lessons import LESSONS

        self._is_to_reword = self.is_aside
        if not self.title or (place := self.place) is None:
            return
        key = next(key for key, each in LESSONS.items() if each.title == self.title)
        if not self._document.is_modified:
            self.open(key, place)
            return
        document, old, title = self._document, self.scenes, self.title
        new = tuple(patiently(self._window, tr(title), lambda _: LESSONS[key].scenes()))
        names = dict(zip(_run_names(old), _run_names(new), strict=True))
        for run in (*document.lab.earlier, *filter(None, [document.lab.run])):
            document.relabel(replace(run, name=names.get(run.name, run.name)))
        experiments, is_as_staged = self.within(new[place].lab).experiments, self.is_explaining
        self._opened = title, new
        document.set_parts(tr(title), scenes=new, experiments=experiments)
        if is_as_staged:
            self.enter(place)

    def enter(self, place: int, at_end: bool = False) -> None:
        document, scene = self._document, self.scenes[place]
        lab, views = self.within(scene.lab), scene.views
        if scene.trains and lab.run and lab.run.stop:  # it was saved after its run
            lab = lab.without_run(lab.run.number)
        self._last = (self._last[0], place) if self._last and self.title else None
        document.visit(tr("Scene {number}").format(number=place + 1), lab)
        for name, value in vars(views).items():
            document.views.pop(name, None)
            document.views |= {name: value} if value is not None else {}
        turn, step = views.walk
        step = views.until or step if at_end else step
        document.views |= {"scene": place, "step": (lab.run, turn, step)}
        if views.pace is not None:
            document.worker.pace = views.pace
        self._window.build_workspace()
        if scene.trains:
            was_modified = document.is_modified
            document.start()
            document.is_modified = was_modified

    def go_on(self, by: int) -> None:
        place = 0 if self.place is None else self.place + by
        document = self._document
        is_made = document.has_unsaved_samples and len(document.samples)
        is_left = is_made and not self.holds(document.samples)
        if 0 <= place < len(self.scenes):
            if is_left and self.place is None and not self._may_leave():
                return
            self.enter(place, at_end=by < 0)
            if is_left:
                document.say(tr("Your changed samples were left behind. Ctrl+Z brings them back."))
        elif by > 0:
            self._document.say(tr("That was the last scene."))

    def _may_leave(self) -> bool:
        question = tr("These samples are not saved, and are in no scene. Leave them?")
        return self._window.files.ask(question, tr("&Leave them"), is_risky=True) == 0

    def _present(self) -> tuple[Lab, Views]:
        document, known = self._document, {each.name for each in fields(Views)}
        shown: dict[str, Any] = {
            name: value for name, value in document.views.items() if name in known
        }
        typed = [name for name in _IN_THE_STRIP if name in document.setup.typed]
        shown |= {
            "form": tuple(dict.fromkeys(["step", *typed, "em"]))[:3],
            "pace": document.worker.pace,
        }
        shown |= {"walk": tuple(document.views.get("step", (None, 0, 0))[1:]), "until": None}
        if shown["page"] == "steps":
            walk = self._window.workspace.show_page("steps").walk
            if walk.working and walk.index:  # from a sample's first step, it goes to the last
                shown["until"] = walk.working.span(walk.index, "phase")[1] - 1
        if shown["page"] == "train":  # one of its views may be enlarged
            page = self._window.workspace.show_page("train")
            shown["cards"] = tuple(name for name in CARDS if getattr(page, name).isVisible())
            hidden = {name for name, view in page.extras.items() if not view.isVisible()}
            shown["extras"] = shown.get("extras", frozenset()) - (hidden - {"steps"})
        lab = replace(document.lab, scenes=())
        if document.shown and document.is_rewound:
            lab = replace(lab, setup=document.setup, run=document.shown)
        return lab, Views(**shown)

    def edit(self, adding: bool = False) -> None:
        self._document.halt()
        lab, views = self._present()
        scenes = self._document.lab.scenes
        held = self._document.views.get("scene")  # also of a lesson that is put aside
        held = held if held is not None and held < len(scenes) else None
        place = len(scenes) - 1 if adding and scenes and held is None else held
        editor = SceneEditor(self._window, scenes, place, Scene(lab, "", views))
        if adding or not scenes:
            editor.add()
        if not run_dialog(editor):
            return
        on_show = [lab] + ([] if held is None else [scenes[held].lab])
        is_in_lesson = held is not None or any(each.lab is lab for each in editor.scenes)
        chosen = editor.place if is_in_lesson else None
        self._document.views |= {"scene": chosen, "lesson_aside": False}
        if tuple(editor.scenes) != scenes:
            self._document.set_parts(tr("Edit scenes"), scenes=tuple(editor.scenes))
        self._document.changed.emit()
        if chosen is not None and editor.scenes[chosen].lab not in on_show:
            self.enter(chosen)
