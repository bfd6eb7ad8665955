import ctypes.util
import random
import shutil
import subprocess
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import backprop_lab as bp
from backprop_lab.formats.tables import WRITTEN, losses, read_samples, write_samples
from backprop_lab.problems import Cancelled, Problem
from backprop_lab.samples.parts import split, suggested_shares, with_parts
from backprop_lab.samples.table import Column, Kind, Role, SampleSet, from_arrays, text_column
from lab.cases import XOR, contents, typed, wavy

WORDS = ["yes", "Yes", "так", "α", "=1+1", "-", "@a", "'=a", "'", '"', "a,b", "a;b", "a b", "a\tb"]
WORDS += ["?", "NA", "1", "1.0", "1,5", "%", "#", "{", "\\n", "<r>a</r>", "_x0041_", "x [target]"]
WORDS += ["total", "id", "part", "2024-01-02"]
UNFIT = [" a", "a\nb", "a\rb"]
NUMBERS = [0.0, -0.0, 1.0, 1.234, 0.1 + 0.2, 5e-324, 1.7976931348623157e308, 1e22, 2.0**53 + 2]
WEKA = Path("/usr/share/java/weka.jar")


def any_set(seed):
    """Plain numbers for every third seed, so that each format has sets that it keeps whole."""
    chance = random.Random(seed)
    count, width = chance.choice([1, 2, 5, 60]), chance.randint(1, 5)

    def numbers():
        pool = chance.choice([NUMBERS, [0.0, 1.0], [chance.gauss(0, 9) for _ in range(20)]])
        return np.array(chance.choices(pool, k=count))

    if seed % 3 == 0:
        sides = ([numbers() for _ in range(n)] for n in (width, chance.randint(1, 3)))
        return from_arrays(*map(np.column_stack, sides))
    words, columns = WORDS + UNFIT * (seed % 5 == 0), []
    for name in chance.sample(words, width):
        role = chance.choice([*Role, Role.INPUT, Role.TARGET])
        column = Column(name, numbers(), role, chosen=chance.choice([None, None, *Kind]))
        if chance.random() < 0.5:
            column = text_column(name, chance.choices(chance.sample(words, 3), k=count), role)
        share = chance.choice([0, 0, 0.3, 0.95])
        column.values[[chance.random() < share for _ in range(count)]] = np.nan
        columns.append(column)
    samples = SampleSet.of(columns, series=chance.random() < 0.2)
    if samples.inputs and chance.random() < 0.2:
        samples = replace(samples, image=(len(samples.inputs), 1))
    parts = np.array(chance.choices(range(3), k=count), np.int8)
    return with_parts(samples, parts) if chance.random() < 0.3 else samples


def everything(samples):
    if samples.shares is None:
        samples = split(samples, *suggested_shares(samples))
    return contents(samples), samples.image, samples.series


@pytest.mark.parametrize("ending", WRITTEN)
def test_a_set_reads_back_the_same_or_the_loss_is_announced(tmp_path, ending):
    path, kept, seeds = tmp_path / f"set.{ending}", 0, range(24 if ending == "xlsx" else 150)
    for seed in seeds:
        samples = any_set(seed)
        if ending in ("train", "pat") and not (
            samples.inputs and samples.targets and sum(samples.counts)
        ):
            with pytest.raises(Problem, match="inputs and targets"):
                write_samples(samples, path)
            continue
        write_samples(samples, path)
        if not losses(samples, ending):
            assert everything(read_samples(path).samples) == everything(samples), seed
            kept += 1
    assert kept >= len(seeds) / (3 if ending in ("train", "pat") else 1.3)


def test_fann_gets_numbers_for_words_and_gaps_with_a_warning(tmp_path):
    with pytest.warns(UserWarning) as caught:
        bp.write(typed("1,no,c / ?,yes,a / 4,no,b / 4,no,?"), tmp_path / "set.train")
    assert (tmp_path / "set.train").read_text() == "3 2 3\n1 0\n0 0 1\n2.5 1\n1 0 0\n4 0\n0 1 0\n"
    said = " ".join(str(warning.message) for warning in caught)
    assert "1 sample without" in said and "order: x2, y." in said and "category: x1." in said


@pytest.mark.parametrize("ending", WRITTEN)
def test_a_formula_is_announced_as_lost(ending):
    first, *rest = typed(XOR).columns
    (note,) = losses(SampleSet.of([replace(first, formula="x2^2"), *rest]), ending)
    assert "x1" in note and "formula" in note


def test_no_name_or_label_becomes_a_formula_or_a_link(tmp_path):
    samples = SampleSet.of([text_column("=A2", ["=1+1", "{=1}", "mailto:a"], Role.TARGET)])
    for ending in "csv", "xlsx":
        write_samples(samples, tmp_path / f"set.{ending}")
    assert (tmp_path / "set.csv").read_text().startswith("'=A2 [target]\n'=1+1\n")
    with zipfile.ZipFile(tmp_path / "set.xlsx") as archive:
        sheet = archive.read("xl/worksheets/sheet1.xml").decode()
    assert "<t>=1+1</t>" in sheet and "<f" not in sheet and "<hyperlink" not in sheet


@pytest.mark.parametrize("ending", WRITTEN)
def test_a_cancelled_save_leaves_the_old_file(tmp_path, ending):
    def cancel(_):
        raise Cancelled

    (path := tmp_path / f"set.{ending}").write_text("old")
    with pytest.raises(Cancelled):
        write_samples(wavy(), path, cancel)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_what_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(Problem, match=r"set\.doc: The name must end in one of \.csv, "):
        write_samples(wavy(), tmp_path / "set.doc")
    with pytest.raises(Problem, match="1,048,575"):
        write_samples(from_arrays(*np.zeros((2, 2**20, 1))), tmp_path / "set.xlsx")


@pytest.mark.skipif(not (WEKA.exists() and shutil.which("java")), reason="Weka is not installed")
def test_weka_loads_what_is_written(tmp_path):
    words = WORDS + UNFIT
    columns = [
        text_column("it's 100%", words),
        Column("n", np.resize([*NUMBERS, np.nan], len(words))),
    ]
    columns.append(Column("y", np.resize([2.0, 4.0], len(words)), Role.TARGET))
    samples = with_parts(SampleSet.of(columns), np.resize(np.int8([0, 1, 2]), len(words)))
    write_samples(samples, tmp_path / "set.arff")
    command = ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", WEKA]
    command += ["weka.filters.AllFilter", "-i", tmp_path / "set.arff"]
    (tmp_path / "copy.arff").write_bytes(subprocess.check_output(command))
    _, labels, numbers, target = read_samples(tmp_path / "copy.arff").samples.columns
    assert (labels.name, labels.texts(), numbers.missing) == ("it's 100%", words, 3)
    assert (target.texts(), target.chosen) == (columns[2].texts(), Kind.CATEGORY)


@pytest.mark.skipif(not ctypes.util.find_library("doublefann"), reason="FANN is not installed")
def test_fann_loads_what_is_written(tmp_path):
    samples, fann = wavy(), ctypes.CDLL(ctypes.util.find_library("doublefann"))
    write_samples(samples, tmp_path / "set.train")

    class Data(ctypes.Structure):
        rows = ctypes.POINTER(ctypes.POINTER(ctypes.c_double))
        _fields_ = (
            ("error", ctypes.c_int),
            ("log", ctypes.c_void_p * 2),
            ("shape", ctypes.c_uint * 3),
            ("inputs", rows),
            ("outputs", rows),
        )

    fann.fann_read_train_from_file.restype = ctypes.POINTER(Data)
    data = fann.fann_read_train_from_file(bytes(tmp_path / "set.train")).contents
    assert list(data.shape) == [80, 2, 1]
    loaded = [data.inputs[row][:2] + data.outputs[row][:1] for row in range(80)]
    assert loaded == np.column_stack([column.values for column in samples.columns]).tolist()
