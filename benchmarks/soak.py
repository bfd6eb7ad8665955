"""Trains XOR in the window at full pace, every view open, and prints its memory. Linux only.

python benchmarks/soak.py [MINUTES]
"""

import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings

from backprop_lab.gui.application import open_window
from backprop_lab.lab.worker import FULL_PACE
from window import ENDLESS, frames


def main(minutes: int) -> None:
    window = open_window()
    document = window.document
    document.worker.pace = FULL_PACE
    document.set_view("extras", frozenset({"surface", "gradient", "weights"}))
    document.change_settings(**ENDLESS)
    document.start()
    print("| Minute | Epoch | Memory, MB |\n|---:|---:|---:|")
    for minute in range(1, minutes + 1):
        frames(window, 60)
        memory = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
        print(f"| {minute} | {document.wanted_epoch:,} | {memory:.0f} |", flush=True)
    document.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        main(int(sys.argv[1]) if sys.argv[1:] else 20)
