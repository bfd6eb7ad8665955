"""Crashes and unexpected errors lose nothing."""

import gc
import os
import subprocess
import sys
import threading

from PySide6.QtWidgets import QMessageBox

import backprop_lab as bp
from backprop_lab.lab import worker

CRASH = """
import os, sys
from PySide6.QtCore import QSettings
from backprop_lab.gui.application import QApplication, application
from backprop_lab.gui.window import Window
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
application()
window = Window()
window.document.change_settings(step=0.123)
window.recovery.write()
while not window.recovery.path.exists():
    QApplication.processEvents()
os._exit(9)
"""


def test_a_crashed_windows_work_is_offered_back_and_a_live_ones_is_not(user, tmp_path):
    user.fill("Step α", "0.7")
    alive = user.window.recovery
    alive.write()
    user.wait(alive.path.exists)
    crash = subprocess.run(
        [sys.executable, "-c", CRASH, tmp_path / "ini"], env=os.environ, timeout=120
    )
    assert crash.returncode == 9

    user.launch()
    user.expect("Cancel")
    assert not user.window.recovery.offer()
    user.expect("Restore")
    assert user.window.recovery.offer()
    assert user.find("Step α").text() == "0.123"
    user.expect("Don’t save")
    user.press("Ctrl+Q")
    assert list(alive.path.parent.glob("*.bplab")) == [alive.path]


def test_an_error_in_the_worker_is_shown_and_the_work_can_be_saved(user, tmp_path, monkeypatch):
    def fail(*_):
        raise ZeroDivisionError("out of the blue")

    def read(box):
        assert isinstance(box, QMessageBox)
        assert "ZeroDivisionError: out of the blue" in box.detailedText()
        box.accept()
        seen.append(box)

    seen = []
    user.press("F6")
    user.settle()
    monkeypatch.setattr(worker.Training, "advance", fail)
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: user.window.report(error))
    user.expect(read)
    user.press("F5")
    user.wait(lambda: seen)
    assert user.window.workspace.toolbar.start.isEnabled()
    user.expect(tmp_path / "rescued")
    user.press("Ctrl+S")
    assert bp.load(tmp_path / "rescued.bplab").epochs == 1


def test_garbage_is_collected_on_the_windows_thread_alone(user):
    def note(*_):
        threads.add(threading.current_thread())

    threads = set()
    gc.callbacks.append(note)
    try:
        other = threading.Thread(target=lambda: [[] for _ in range(100_000)])
        other.start()
        other.join()
        user.wait(lambda: threads)
    finally:
        gc.callbacks.remove(note)
    assert threads == {threading.main_thread()}


def test_work_stays_unsaved_when_the_lab_meant_to_replace_it_does_not_open(user, tmp_path):
    user.fill("Step α", "0.7")
    (path := tmp_path / "cut.bplab").write_bytes(b"PK")
    user.open(path, "Don’t save")
    assert "damaged" in user.notice
    user.expect("Cancel")
    assert not user.window.close()


def test_two_lost_labs_are_both_offered(user, tmp_path):
    for step in "0.123", "0.456":
        command = [sys.executable, "-c", CRASH.replace("0.123", step), tmp_path / "ini"]
        subprocess.run(command, env=os.environ, timeout=120)
    user.expect("Restore")
    user.window.recovery.offer()
    assert user.find("Step α").text() == "0.456"
    user.expect("Don’t save")
    user.expect("Restore")
    user.click("Restore it…")
    assert user.find("Step α").text() == "0.123"
