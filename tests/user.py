"""Drives the real window by keys, clicks and menus."""

import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget

from backprop_lab.gui.window import Window
from backprop_lab.lab.worker import FULL_PACE
from backprop_lab.problems import Cancelled, Problem


class User:
    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self._windows, self._answers = qtbot, [], []
        self._failures = []
        monkeypatch.setattr(sys, "excepthook", self._report)
        self._watch = QTimer(interval=5)
        self._watch.timeout.connect(self._answer)
        self._watch.start()
        self.launch()

    def launch(self):
        self.window = Window()
        self._windows.append(self.window)
        self.document = self.window.document
        self.window.resize(1024, 768)
        self.window.show()
        self.document.warm_up()
        self.window.workspace.toolbar.pace.setValue(FULL_PACE)
        self.settle()

    def leave(self):
        self._watch.stop()
        for window in self._windows:
            window.document.stop()
            window.document.is_modified = False
            window.close()
            window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()
        assert not self._answers, "a dialog was expected"

    def _report(self, _, error, __):
        if isinstance(error, Problem | Cancelled):
            self.window.report(error)
        else:
            self._failures.append(error)

    def check(self):
        if self._failures:
            raise self._failures.pop()

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or type(dialog).__name__ == "_Waiting":
            return
        try:
            assert self._answers, f"an unexpected dialog: {dialog.windowTitle()}"
            self._answers.pop(0)(dialog)
        except BaseException as error:
            self._failures.append(error)
            dialog.reject()

    def expect(self, answer):
        """What to do in the next dialog: call a function, choose a Path, or press a button."""

        def choose(dialog):
            assert isinstance(dialog, QFileDialog)
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.findChild(QWidget, "fileNameEdit").setText(str(answer))
            dialog.accept()

        def press(dialog):
            self.find(answer, dialog).click()

        self._answers.append(
            answer if callable(answer) else choose if isinstance(answer, Path) else press
        )

    def wait(self, condition, seconds=60):
        self.qtbot.waitUntil(lambda: bool(self._failures or condition()), timeout=seconds * 1000)
        self.check()

    def settle(self):
        self.wait(lambda: self.document.is_settled)

    def _activate(self):
        if QApplication.activeWindow() is not self.window:
            self.window.activateWindow()
            self.wait(self.window.isActiveWindow)

    def press(self, *keys):
        for key in keys:
            self._activate()
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(key))
            QApplication.processEvents()
        self.check()

    def type(self, text):
        """Tabs and line ends are the Tab and Enter keys."""
        self._activate()
        for letter in text:
            key = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}.get(letter, letter)
            QTest.keyClick(QApplication.focusWidget(), key)
            QApplication.processEvents()
        self.check()

    def find(self, name, within=None):
        """The visible control with this accessible name or text."""
        QApplication.processEvents()
        for widget in (within or self.window).findChildren(QWidget):
            text = widget.text().replace("&", "") if isinstance(widget, QAbstractButton) else ""
            if widget.isVisible() and name in (widget.accessibleName(), text):
                return widget
        raise LookupError(name)

    def click(self, name):
        self.find(name).click()
        self.check()

    def fill(self, name, text, then="\n"):
        self._activate()
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        self.press("Del")
        self.type(text + then)

    def choose(self, name, text, within=None):
        chooser = self.find(name, within)
        index = chooser.findText(text)
        assert index >= 0, text
        chooser.setCurrentIndex(index)
        chooser.activated.emit(index)
        self.check()

    def menu(self, text, within=None):
        actions = (within or self.window.menus).findChildren(QAction)
        next(action for action in actions if action.text().replace("&", "") == text).trigger()
        self.check()

    def open(self, path, *answers):
        for answer in Path(path), *answers:
            self.expect(answer)
        self.press("Ctrl+O")
        self.settle()

    def drag(self, plot, *points):
        """Press at the first point of a plot, and let go at the last."""
        canvas = plot.canvas
        places = [canvas.mapFromScene(plot.box.mapViewToScene(QPointF(*each))) for each in points]
        QTest.mousePress(canvas.viewport(), Qt.MouseButton.LeftButton, pos=places[0])
        for place in places[1:]:
            QTest.mouseMove(canvas.viewport(), place)
        QTest.mouseRelease(canvas.viewport(), Qt.MouseButton.LeftButton, pos=places[-1])
        self.check()

    def train(self):
        self.press("F5")
        self.settle()
        return self.document.lab.run

    def page(self, name):
        page = self.window.show_page(name)
        self.settle()
        return page

    @property
    def notice(self):
        return self.window.workspace.notice.text.text()


def cells(table):
    content = table.content
    return [[content.text(r, c) for c in range(len(content.headings))] for r in range(content.rows)]
