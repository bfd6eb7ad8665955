"""Times reading and writing sample files: python benchmarks/loading.py [--samples N]

The target for CSV is twice the time of numpy.loadtxt, and five times the array's memory.
"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from backprop_lab.formats.tables import WRITTEN, Options, read_samples, write_samples
from backprop_lab.samples.table import from_arrays


def peak() -> float:
    """This process's greatest memory so far, in MB. Only Linux tells it apart from its parent's."""
    if sys.platform != "linux":
        return float("nan")
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def _measured(work: Callable[[], object]) -> tuple[float, float]:
    before, start = peak(), time.perf_counter()
    work()
    return time.perf_counter() - start, peak() - before


def measure(name: str, work: Callable[[], object]) -> tuple[float, float]:
    """Seconds and added MB, in a fresh process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        seconds, memory = pool.submit(_measured, work).result()
    print(f"{name:40}{seconds:8.2f} s{memory:8.0f} MB", flush=True)
    return seconds, memory


def main(count: int, folder: Path) -> None:
    from PySide6.QtGui import QImage

    table = np.random.default_rng(0).normal(size=(count, 11))
    path = folder / "plain.csv"
    np.savetxt(path, table, "%.6f", ",")
    peer, _ = measure(f"numpy.loadtxt, {count:,} × 11", partial(np.loadtxt, path, delimiter=","))
    seconds, memory = measure("Read the same CSV", partial(read_samples, path))
    print(
        f"{seconds / peer:.1f}× the time, {memory * 2**20 / table.nbytes:.1f}× the array's memory"
    )
    measure("Preview it", partial(read_samples, path, Options(head=200)))

    table = table[: count // 10]
    samples = from_arrays(table[:, :10], table[:, 10:])
    for ending, name in WRITTEN.items():
        path = folder / f"set.{ending}"
        measure(f"Write {name}, {len(table):,} × 11", partial(write_samples, samples, path))
        measure(f"Read {name}", partial(read_samples, path))

    header = "bool_in=0\nreal_in=10\nbool_out=0\nreal_out=1\n"
    header += f"training_examples={len(table)}\nvalidation_examples=0\ntest_examples=0"
    np.savetxt(folder / "set.dt", table, "%.6f", header=header, comments="")
    measure("Read PROBEN1", partial(read_samples, folder / "set.dt"))

    (folder / "images").mkdir()
    image = QImage(28, 28, QImage.Format.Format_Grayscale8)
    for number in range(count // 100):
        image.fill(number % 256)
        image.save(str(folder / "images" / f"{number % 10}_{number}.png"))
    measure(f"Read {count // 100:,} images of 28 × 28", partial(read_samples, folder / "images"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1_000_000)
    with tempfile.TemporaryDirectory() as scratch:
        main(parser.parse_args().samples, Path(scratch))
