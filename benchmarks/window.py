"""Times the real window: launch, frames while training, and STOP. It needs a display.

python benchmarks/window.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer

from backprop_lab.gui.application import open_window
from backprop_lab.lab.examples import EXAMPLES
from backprop_lab.lab.lab import Lab
from backprop_lab.lab.setup import Setup
from backprop_lab.lab.training import train
from backprop_lab.lab.worker import FULL_PACE
from backprop_lab.samples.table import from_arrays

LAUNCH = """
import time
from backprop_lab.gui.application import QApplication, open_window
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


def training_row(window, name, setup, page):
    document, lab = window.document, Lab.of(setup.with_settings(**ENDLESS))
    document.load(lab, None)
    window.show_page(page)
    wait(lambda: document.is_settled)
    began = time.perf_counter()
    document.start()
    gaps = frames(window, 6)
    pressed = time.perf_counter()
    document.stop()
    wait(lambda: not document.is_training)
    stopped = time.perf_counter()
    wait(lambda: document.is_settled)
    deadline = time.perf_counter() + pressed - began
    alone = train(lab.run, lambda _: time.perf_counter() < deadline)
    figures = np.percentile(gaps, 99), gaps.max(), stopped - pressed
    cells = [name, page, *(f"{1000 * figure:.0f}" for figure in figures)]
    print("|", " | ".join(cells), f"| {document.lab.run.epoch / alone.epoch:.2f} |", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        first = launch(NUMBA_CACHE_DIR=folder)
        later = [launch(NUMBA_CACHE_DIR=folder) for _ in range(5)]
        usable, ready = map(statistics.median, zip(*later, strict=True))
        print(f"Window {usable:.2f} s; engine {ready:.2f} s; first launch ever {first[1]:.1f} s\n")
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        window = open_window()
        window.document.worker.pace = FULL_PACE
        print("| Task | Page | 99% of frames, ms | Longest, ms | STOP, ms | Against no window |")
        print("|---|---|---|---|---|---|")
        tasks = {"XOR": EXAMPLES["xor"].setup(), "784-128-10": random_images()}
        for name, setup in tasks.items():
            for page in "train", "results":
                training_row(window, name, setup, page)
        window.document.close()


if __name__ == "__main__":
    main()
