"""Times the real window: launch, frames, STOP, rewinding and the table. It needs a display.

python benchmarks/window.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import backprop_lab.gui  # noqa: F401 (before NumPy, as when the window is launched)

# isort: split
import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication

from backprop_lab.gui.application import open_window
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.lab import Lab
from backprop_lab.lab.setup import Setup
from backprop_lab.lab.training import train
from backprop_lab.lab.worker import FULL_PACE
from backprop_lab.samples.table import from_arrays

LAUNCH = """
import os, time
from backprop_lab.gui.application import QApplication, open_window
from PySide6.QtCore import QSettings
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, os.environ["SETTINGS"])
window = open_window()
print(time.time(), flush=True)
while not window.document.worker.is_ready:
    QApplication.processEvents()
    time.sleep(0.005)
print(time.time(), flush=True)
"""
ENDLESS = {"em": 0, "max_epochs": None, "patience": None}


def launch(**environment):
    began = time.time()
    command, env = [sys.executable, "-c", LAUNCH], os.environ | environment
    printed = subprocess.run(command, env=env, capture_output=True, check=True).stdout
    return [float(moment) - began for moment in printed.split()]


def wait(condition):
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()


def random_images():
    random = np.random.default_rng(0)
    pixels, classes = random.random((5000, 784)), np.eye(10)[random.integers(10, size=5000)]
    return Setup.of(from_arrays(pixels, classes, "Noise", image=(28, 28)), {"hidden": 128})


def frames(window, seconds):
    """The gaps between the moments at which the window was free to draw, in seconds."""
    moments, timer = [time.perf_counter()], QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: moments.append(time.perf_counter()))
    loop = QEventLoop()
    QTimer.singleShot(seconds * 1000, loop.quit)
    timer.start()
    loop.exec()
    return np.diff(moments)


def rewinds(window, count=7):
    """Seconds from asking for an epoch to its being on screen."""
    document, seconds = window.document, []
    for epoch in np.random.default_rng(1).integers(document.lab.run.epoch, size=count).tolist():
        began = time.perf_counter()
        document.rewind(epoch)
        wait(lambda epoch=epoch: document.scored and document.scored.run.epoch == epoch)
        QApplication.processEvents()
        seconds.append(time.perf_counter() - began)
        wait(lambda: document.is_settled)
    return seconds


def table_rows(window):
    values = np.random.default_rng(0).random((1_000_000, 11)).round(4)
    window.document.load(Lab.of(Setup.of(from_arrays(values[:, :10], values[:, 10:]))), None)
    table = window.show_page("samples").table
    QApplication.clipboard().setText("0.5\t0.25\t1\n" * 1000)
    steps = {
        "Scroll to the end": table.scrollToBottom,
        "Select all": table.selectAll,
        "Sort": lambda: table.sort(False),
        "Paste 1,000 × 3 cells": lambda: (table.go_to(500_000, 0), table.paste()),
        "Undo": window.document.undo_stack.undo,
    }
    print("\n| In a table of 1,000,000 × 11 | ms |\n|---|---|")
    for name, step in steps.items():
        wait(lambda: window.document.is_settled)
        began = time.perf_counter()
        step()
        QApplication.processEvents()
        print(f"| {name} | {1000 * (time.perf_counter() - began):.0f} |")


def training_row(window, name, setup, page):
    document, lab = window.document, Lab.of(setup.with_settings(**ENDLESS))
    document.load(lab, None)
    window.show_page(page)
    wait(lambda: document.is_settled)
    began = time.perf_counter()
    document.start()
    gaps = frames(window, 4)
    pressed = time.perf_counter()
    document.stop()
    wait(lambda: not document.is_training)
    stopped = time.perf_counter()
    wait(lambda: document.is_settled)
    deadline = time.perf_counter() + pressed - began
    alone = train(lab.run, lambda _: time.perf_counter() < deadline)
    figures = np.percentile(gaps, 99), gaps.max(), stopped - pressed
    jumps = rewinds(window)
    figures = *figures, np.median(jumps), max(jumps)
    cells = [name, page, *(f"{1000 * figure:.0f}" for figure in figures)]
    print("|", " | ".join(cells), f"| {document.lab.run.epoch / alone.epoch:.2f} |", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        first = launch(NUMBA_CACHE_DIR=folder, SETTINGS=folder)
        later = [launch(NUMBA_CACHE_DIR=folder, SETTINGS=folder) for _ in range(5)]
        usable, ready = map(statistics.median, zip(*later, strict=True))
        print(f"Window {usable:.2f} s; engine {ready:.2f} s; first launch ever {first[1]:.1f} s\n")
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        window = open_window()
        window.document.worker.pace = FULL_PACE
        print("| Task | Page | 99% of frames, ms | Longest, ms | STOP, ms |", end="")
        print(" Rewind, median ms | Rewind, longest ms | Against no window |")
        print("|---" * 8 + "|")
        window.document.views["extras"] = frozenset({"surface", "gradient", "weights"})
        examples = (EXAMPLES[key] for key in ("xor", "spirals", "iris", "handwritten"))
        tasks = {example.title: example.setup() for example in examples}
        tasks["784-128-10"] = random_images()
        tasks["784-128-10, Rprop"] = random_images().with_settings(rule="rprop")
        for name, setup in tasks.items():
            for page in "train", "results":
                training_row(window, name, setup, page)
        table_rows(window)
        window.document.close()


if __name__ == "__main__":
    main()
