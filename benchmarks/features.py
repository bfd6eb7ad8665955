"""Times each feature through Python, the command line and the window. Takes about four minutes.

python benchmarks/features.py [words that a feature's name must hold]

The large task has ten times the samples, so a ratio well over ten shows work that grows too fast.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from interfaces import command_line, python
from interfaces.task import Task
from interfaces.window import Desk

SIZES = 3_000, 30_000


def best_time(work: Callable[[], object]) -> float:
    """After a first call, which compiles and imports."""
    times: list[float] = []
    while len(times) < 2 or (sum(times) < 0.3 and len(times) < 5):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times[1:])


def main(wanted: str) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(folder))
        interfaces = {
            "Python": python.features,
            "Command": command_line.features,
            "Window": desk.features,
        }
        cells: dict[str, dict[str, list[float]]] = {}
        pauses: dict[str, float] = {}
        for count in SIZES:
            task = Task(count, Path(folder))
            for interface, features in interfaces.items():
                for name, work in features(task):
                    if wanted in name:
                        cells.setdefault(name, {}).setdefault(interface, []).append(best_time(work))
                        if interface == "Window":
                            pauses[name] = desk.longest_pause(work)
        desk.close()
        print("| Feature |", " | ".join(interfaces), "| Window's longest pause |")
        print("|---" + "|---:" * 4 + "|")
        for name, times in cells.items():
            pairs = (" / ".join(f"{1000 * t:,.0f}" for t in times.get(i, ())) for i in interfaces)
            pause = f"{1000 * pauses[name]:.0f}" if name in pauses else ""
            print("|", " | ".join((name, *pairs, pause)), "|")
        seconds = best_time(command_line.thousand_runs(Path(folder)))
        print(f"\n1,000 XOR runs to Em: {seconds:.2f} s")


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
