"""Unsaved work is written aside every few seconds, and offered back after a crash.

Each window has a file of its own and holds a lock beside it. A file whose lock can be taken has
lost its window.
"""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QSettings, QTimer

from ..formats.lab_reader import read_lab
from ..formats.lab_writer import write_lab
from ..lab.lab import Lab
from ..problems import Problem
from ..text import tr
from .background import Background
from .dialogs import patiently

if TYPE_CHECKING:
    from .window import Window

_EVERY = 5000  # milliseconds


def _origin(path: Path) -> str:
    """The setting that holds the file which this unsaved work belongs to."""
    return f"unsaved/{path.stem}"


def _lock(path: Path) -> QLockFile | None:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # only the death of its process frees it
    return lock if lock.tryLock(0) else None


class Recovery(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        settings = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Backprop Lab")
        self._folder = Path(settings.fileName()).with_suffix("") / "unsaved"
        self.path = self._folder / f"{secrets.token_hex(8)}.bplab"
        self._lock: QLockFile | None = None
        self._written: Lab | None = None
        self._is_closed = False
        self._writing = Background(self, self._tell, slow=True)
        self._timer = QTimer(self, interval=_EVERY)
        self._timer.timeout.connect(self.write)
        self._timer.start()

    def write(self) -> None:
        lab = self._document.lab
        if self._writing.is_busy:
            return
        if not self._document.is_modified:
            self._forget()
        elif lab is not self._written:
            self._written = lab
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or _lock(self.path)
            QSettings().setValue(_origin(self.path), str(self._document.path or ""))
            self._writing.request(lambda: self._attempt(lab), gently=True)

    def _attempt(self, lab: Lab) -> Problem | None:
        try:
            write_lab(lab, self.path, deflate=False)  # which would take a core from training
        except Problem as problem:
            return problem
        if self._is_closed:  # while this was being written
            self._forget()
        return None

    def _tell(self, problem: Problem | None) -> None:
        if problem:
            self._timer.stop()
            note = tr("Unsaved work cannot be kept safe from a crash: {cause}")
            self._document.say(note.format(cause=problem), "warning")

    def _forget(self) -> None:
        self._written = None
        with suppress(OSError):
            self.path.unlink(missing_ok=True)

    def close(self) -> None:
        self._is_closed = True
        self._timer.stop()
        self._forget()
        QSettings().remove(_origin(self.path))
        if self._lock:
            self._lock.unlock()

    def offer(self) -> bool:
        """Ask about each lost window's work, newest first. Returns whether one was restored."""
        # The locks are held while the user thinks, so that no other window offers the same.
        lost = {path: lock for path in self._folder.glob("*.bplab") if (lock := _lock(path))}
        try:
            is_restored = any(map(self._ask, sorted(lost, key=lambda path: -path.stat().st_mtime)))
        finally:
            for lock in lost.values():
                lock.unlock()
        if is_restored and any(path.exists() for path in lost):
            text = tr("Another window's unsaved work is waiting too.")
            self._document.say(text, "warning", (tr("Restore it…"), self._offer_next))
        return is_restored

    def _offer_next(self) -> None:
        if self._window.files.may_discard():
            self.offer()

    def _ask(self, path: Path) -> bool:
        when = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
        question = tr("Backprop Lab did not close properly. Restore the unsaved work of {time}?")
        origin = Path(name) if (name := str(QSettings().value(_origin(path), ""))) else None
        question = question.format(time=when) + (f"\n{origin}" if origin else "")
        answer = self._window.files.ask(question, tr("&Restore"), tr("&Discard"))
        if answer == 0:
            document = self._document
            document.load(patiently(self._window, tr("Reading…"), lambda _: read_lab(path)), origin)
            document.is_modified = document.has_unsaved_samples = True
            document.changed.emit()
            self._lock = self._lock or _lock(self.path)
            path.replace(self.path)
        if answer is not None:
            path.unlink(missing_ok=True)
            QSettings().remove(_origin(path))
        return answer == 0
