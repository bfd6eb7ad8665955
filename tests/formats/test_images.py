import contextlib
import os
import random
import subprocess
import sys

import pytest
from PySide6.QtGui import QColor, QImage

import backprop_lab as bp
from backprop_lab.formats.tables import Options, read_samples
from backprop_lab.problems import OverLimit, Problem


def draw(path, width=3, height=2):
    """Black, with the first row's second pixel grey and its third transparent."""
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor("black"))
    image.setPixelColor(1, 0, QColor(51, 51, 51))
    image.setPixelColor(2, 0, QColor(0, 0, 0, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(str(path))


def test_pixels_are_brightness_in_row_order(tmp_path):
    draw(tmp_path / "a.png")
    samples = read_samples(tmp_path).samples
    assert samples.image == (2, 3)
    assert [column.values[0] for column in samples.inputs] == [0, 0.2, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        ("cat/1 cat/2 dog/1", "cat cat dog"),
        ("test/0/a train/0/b train/1/c", "0 0 1"),
        ("test/x_1 train/o_1 train/x_2", "x o x"),
        ("a_1 a_2 b_1 c_1", "a a b c"),
        ("cat1 cat2 dog1", "cat cat dog"),
        ("img_001_7 img_002_3 img_003_7", "7 3 7"),
        ("0_8x13 a_8x13 b_8x13", "0 a b"),
        ("digit0 digit1", "0 1"),
    ],
)
def test_classes_come_from_subfolders_or_names(tmp_path, names, labels):
    for name in names.split():
        draw(tmp_path / f"{name}.png")
    (tmp_path / "._hidden.png").write_text("left by another system")
    assert read_samples(tmp_path).samples.targets[0].texts() == labels.split()


def test_images_get_one_size(tmp_path):
    for name in "abc":
        draw(tmp_path / f"{name}.png", 400, 200)
    reading = read_samples(tmp_path)
    assert reading.found.size == (16, 32) and "resized to 32 × 16" in reading.warnings[-1]
    samples = read_samples(tmp_path, Options(size=(7, 5), head=2)).samples
    assert (len(samples), len(samples.inputs), samples.image) == (2, 35, (7, 5))
    with pytest.raises(OverLimit, match="columns"):
        read_samples(tmp_path, Options(size=(200, 400)))


def test_a_typed_size_has_the_width_first(tmp_path):
    draw(tmp_path / "a.png")
    assert bp.read(tmp_path, size="8x13").image == (13, 8)


def test_a_damaged_image_opens_or_is_named(tmp_path):
    path, chance = tmp_path / "a.png", random.Random(0)
    draw(path)
    whole = path.read_bytes()
    for _ in range(50):
        at = chance.randrange(len(whole))
        path.write_bytes(whole[:at] + chance.randbytes(1) + whole[at + 1 :])
        with contextlib.suppress(Problem):
            assert len(read_samples(tmp_path).samples.inputs) == 6
    path.write_bytes(whole[:30])
    with pytest.raises(Problem, match=r"a\.png: It is not an image"):
        read_samples(tmp_path)


def test_the_command_needs_no_display(tmp_path):
    draw(tmp_path / "a.jpg")
    bare = {k: v for k, v in os.environ.items() if not k.endswith(("DISPLAY", "QPA_PLATFORM"))}
    command = [sys.executable, "-m", "backprop_lab", "inspect", tmp_path, "--size", "8x13"]
    assert "1 sample, 104 →" in subprocess.check_output(command, env=bare, encoding="utf-8")
