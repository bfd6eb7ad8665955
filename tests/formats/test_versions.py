"""A lab saved in each format version opens whole, with the same predictions."""

from pathlib import Path

import numpy as np

import backprop_lab as bp
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_schema import VERSION

FOLDER = Path(__file__).parent / "versions"
ROWS = [[5.1, 3.5, 1.4, 0.2], [6.3, 3.3, 6.0, 2.5]]


def test_every_version_has_its_lab():
    assert {int(path.stem) for path in FOLDER.glob("*.bplab")} == set(range(1, VERSION + 1))


def test_version_1():
    lab, saved = read_lab(FOLDER / "1.bplab"), bp.load(FOLDER / "1.bplab")
    np.testing.assert_allclose(
        saved.outputs(ROWS),
        [
            [0.8592443792449532, 0.1761143781289442, 0.040522295409886444],
            [0.027298989310165563, 0.34775244721650794, 0.7253349322625697],
        ],
        rtol=1e-12,
    )
    assert (lab.run.epoch, lab.run.changes()[0][0], lab.earlier[0].epoch) == (12, 6, 5)
    assert (lab.experiments[0].done, lab.scenes[0].caption) == (4, "Look **here**.")
    assert saved.train(max_epochs=20).error < saved.error
