"""Public files as people saved them."""

import contextlib

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import backprop_lab as bp
from backprop_lab.formats.tables import Options, read_samples
from outside import SHARED, needs_shared

pytestmark = needs_shared
FILES = SHARED / "files"


def matrix(columns):
    return np.column_stack([column.values for column in columns])


@pytest.mark.parametrize(
    ("name", "options", "shape", "classes", "missing"),
    [
        ("iris.data", {}, (150, 4, 1), 3, 0),
        ("winequality-red.csv", {}, (1599, 11, 1), 6, 0),
        ("winequality-red.csv", {"task": "regress"}, (1599, 11, 1), 0, 0),
        ("seeds_dataset.txt", {}, (210, 7, 1), 3, 0),
        ("breast-cancer-wisconsin.data", {"ignore": 1}, (699, 9, 1), 2, 16),
        ("auto-mpg.data", {"targets": 1}, (398, 7, 1), 0, 6),
        ("ru_ENB2012_data.csv", {}, (768, 8, 2), 0, 0),
        ("ru_ENB2012_data.xlsx", {}, (768, 8, 2), 0, 0),
        ("Ирисы copy.csv", {}, (150, 4, 1), 3, 0),
        ("ru_onecol_Книга1.csv", {}, (939, 0, 1), 0, 0),
        ("ru_neuron_lab.xls", {}, (14, 4, 1), 2, 0),
        ("ua_dates.xlsx", {}, (60, 0, 1), 0, 0),
        ("neuroph_lenses_data.txt", {"targets": "10,11,12"}, (24, 9, 3), 2, 0),
        ("neuroph_animals_data.txt", {}, (101, 26, 1), 2, 0),
        ("fann_xor.data", {}, (4, 2, 1), 2, 0),
        ("fann_two-spiral.train", {}, (193, 2, 1), 2, 0),
        ("fann_scaling.data", {}, (1000, 3, 1), 0, 0),
        ("cancer1.dt", {}, (699, 9, 2), 2, 0),
        ("diabetes1.dt", {}, (768, 8, 2), 2, 0),
        ("snns_encoder.pat", {}, (8, 8, 8), 2, 0),
        ("snns_letters_with_classes.pat", {}, (26, 35, 26), 2, 0),
        ("weather.numeric.arff", {}, (14, 4, 1), 2, 0),
        ("labor.arff", {}, (57, 16, 1), 2, 326),
        ("InstancesTest.arff", {}, (21, 5, 1), 0, 7),
        ("digits_png", {}, (6, 784, 1), 5, 0),
    ],
)
def test_each_gives_its_samples(name, options, shape, classes, missing):
    samples = bp.read(FILES / name, **options)
    target = samples.targets[0]
    assert (len(samples), len(samples.inputs), len(samples.targets)) == shape
    assert (len(target.categories) if target.kind == "category" else 0) == classes
    assert sum(column.missing for column in samples.inputs) == missing
    assert samples.series == (not samples.inputs)


def test_a_workbook_agrees_with_its_rounded_csv():
    text, book = (bp.read(FILES / f"ru_ENB2012_data.{ending}") for ending in ("csv", "xlsx"))
    assert [column.name for column in book.targets] == ["Y1", "Y2"]
    assert_allclose(matrix(text.columns), matrix(book.columns), rtol=0, atol=0.005 + 1e-12)


def test_details():
    (series,) = bp.read(FILES / "ru_onecol_Книга1.csv").columns
    assert series.name == "a" and 0.1181 in series.values
    assert "23 names" in read_samples(FILES / "neuroph_animals_data.txt").warnings[0]
    assert bp.read(FILES / "cancer1.dt").counts == (350, 175, 174)
    assert bp.read(FILES / "diabetes1.dt").counts == (384, 192, 192)
    assert sum(bp.read(FILES / "InstancesTest.arff").counts) == 20
    assert bp.read(FILES / "digits_png").targets[0].texts() == list("234566")
    letters = bp.read(FILES / "snns_letters_with_classes.pat")
    assert_array_equal(matrix(letters.targets), np.eye(26))


@pytest.mark.parametrize(
    ("name", "words"), [("snns_som_cube", "no targets"), ("snns_bdg_variable", "variable size")]
)
def test_patterns_for_other_networks_are_refused(name, words):
    with pytest.raises(bp.Problem, match=words):
        bp.read(FILES / f"{name}.pat")


def test_javaanprs_alphabet_has_javaanprs_pixels():
    folder = SHARED / "reference" / "javaanpr"
    reading = read_samples(folder / "alphabet_8x13")
    assert reading.samples.image == (13, 8) and reading.found == Options(size=(13, 8))
    assert "".join(reading.samples.targets[0].texts()) == "0123456789abcdefghijklmnopqrstuvwxyz"
    wanted = np.loadtxt(folder / "pixels.csv", delimiter=",", skiprows=1)
    assert_array_equal(matrix(reading.samples.inputs), wanted)


@pytest.mark.parametrize("seed", range(6))
def test_a_damaged_xls_file_opens_or_is_a_problem(tmp_path, seed):
    content = np.fromfile(FILES / "ru_neuron_lab.xls", np.uint8)
    content[np.random.default_rng(seed).integers(8, len(content), 40)] = 255
    content.tofile(tmp_path / "set.xls")
    with contextlib.suppress(bp.Problem):
        assert len(bp.read(tmp_path / "set.xls"))
