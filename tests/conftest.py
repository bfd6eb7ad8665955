import gc
import os
import threading

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("TEST_PLATFORM", "offscreen")


@pytest.fixture(scope="session")
def qapp():
    """The program's own application, which keeps garbage collection off other threads."""
    from backprop_lab.gui.application import application

    return application()


@pytest.fixture(autouse=True)
def _young_garbage():
    """The application collects on a timer, and most tests run no event loop."""
    yield
    gc.collect(0)


@pytest.fixture
def user(qtbot, tmp_path, monkeypatch):
    """Someone at a fresh window, with settings of their own."""
    from PySide6.QtCore import QSettings

    from user import User

    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "ini"))
    monkeypatch.chdir(tmp_path)
    person = User(qtbot, monkeypatch)
    yield person
    person.leave()
    assert not [each for each in threading.enumerate() if each.name.startswith("training")]
