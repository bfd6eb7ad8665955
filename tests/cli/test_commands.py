import json
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from backprop_lab import cli
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.lab.training import Training
from outside import SHARED, needs_shared

LINE = {"activation": "linear", "weights": [[2.0], [-1.0]], "biases": [0.5]}
FILES = {
    "xor.csv": "a,b,out\n0,0,no\n0,1,yes\n1,0,yes\n1,1,no\n",
    "squares.csv": "x,square\n" + "".join(f"{x},{x * x}\n" for x in range(1, 101)),
    "mixed.csv": "id,size,colour,y\n7,1,red,0.5\n8,?,blue,1.5\n9,4,red,2\n",
    "short.csv": "0,1,1\n0,1\n1,0,1\n",
    "word.csv": "a,b,y\n0,1,1\n1,oops,0\n1,0,1\n0,0,0\n",
    "huge.csv": "a,y\n1,0\n1e200,1\n",
    "empty.csv": "",
    "empty.bplab": "",
    "line.json": json.dumps({"layers": [LINE]}),
    "flat.json": json.dumps({"layers": [LINE | {"steepness": 0}]}),
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command among FILES, checks its exit code and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)

    def run(command, status=0):
        code = cli.main(command.split())
        out, err = capsys.readouterr()
        assert code == status, err
        if status == 2:
            assert not out and err.count("\n") == 1
            return err
        return json.loads(out) if "--json" in command else out

    return run


def test_inspect(run):
    facts = run("inspect mixed.csv --json")
    assert "“id” is ignored" in facts.pop("warnings")[0]
    assert facts == {
        "samples": 3,
        "inputs": [
            {"name": "size", "kind": "number", "missing": 1, "mean": 2.5},
            {"name": "colour", "kind": "category", "missing": 0, "categories": ["blue", "red"]},
        ],
        "targets": [{"name": "y", "kind": "number", "missing": 0, "mean": pytest.approx(4 / 3)}],
        "ignored": ["id"],
    }
    assert run("inspect mixed.csv --targets size,4").startswith("3 samples, 1 → 2\n")


def test_train_says_why_it_failed(run):
    assert "needs a hidden layer" in run("train xor.csv --hidden 0")
    (diagnosis,) = run("train xor.csv --hidden 0 --json")["diagnoses"]
    assert diagnosis["kind"] == "too_small"


def test_train_reports_classes_and_numbers(run):
    assert "Reached Em" in run("train xor.csv")
    xor = run("train xor.csv --json")
    assert {"epochs", "seconds", "layers", "encoding"} <= set(xor)
    assert (xor["stop"], xor["validation"], xor["test"]) == ("target", None, None)
    assert xor["training"] == {"samples": 4, "error": xor["error"], "accuracy": 1}
    squares = run("train squares.csv --json")
    assert [squares[part]["samples"] for part in ("training", "validation", "test")] == [70, 15, 15]
    assert 1 < squares["test"]["rmse"] < 100  # of values up to 10,000


@needs_shared
@pytest.mark.parametrize("path", sorted(SHARED.glob("reference/*.json")), ids=lambda p: p.stem)
def test_train_matches_other_programs(run, path):
    case = json.loads(path.read_text(encoding="utf-8"))
    Path("start.json").write_text(json.dumps(case))
    table = np.hstack([case["inputs"], case["targets"]])
    np.savetxt("case.csv", table, delimiter=",")
    options = " ".join(f"--{name} {case[name]}" for name in ("update", "step", "momentum"))
    options += f" --targets {len(case['inputs'][0]) + 1}-{table.shape[1]} --weights start.json"
    for after in case["after"]:
        result = run(f"train case.csv {options} --em 0 --max-epochs {after['epochs']} --json")
        if "error" in after:
            assert_allclose(result["error"], after["error"], rtol=0, atol=1e-9)
        for layer, wanted in zip(result["layers"], after["layers"], strict=True):
            for key in "weights", "biases":
                assert_allclose(layer[key], wanted[key], rtol=0, atol=1e-9)


def test_a_lab_continues_to_the_total_of_epochs(run):
    straight = run("train squares.csv --momentum 0.5 --max-epochs 30 --json")
    run("train squares.csv --momentum 0.5 --max-epochs 12 --save half.bplab")
    continued = run("train half.bplab --max-epochs 30 --json")
    assert continued | {"seconds": 0} == straight | {"seconds": 0}


def test_options_beside_weights_mean_the_same_for_a_lab(run):
    run("train xor.csv --save xor.bplab")
    options = "--weights line.json --output-activation tanh --scale standard --max-epochs 2 --json"
    assert run(f"train xor.bplab {options}")["layers"] == run(f"train xor.csv {options}")["layers"]


def test_divergence_exits_with_1(run):
    result = run("train xor.csv --output-activation linear --step 10 --json", status=1)
    assert result["stop"] == "diverged" and result["error"] < 10


@pytest.mark.parametrize("moment", ["__init__", "advance"])
def test_ctrl_c_stops_the_run_and_still_saves(run, monkeypatch, moment):
    method, handler = getattr(Training, moment), signal.getsignal(signal.SIGINT)

    def interrupted(*arguments, **options):
        method(*arguments, **options)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Training, moment, interrupted)
    result = run("train squares.csv --em 0 --max-epochs none --save out.bplab --json")
    assert result["stop"] == "user" and result["error"] > 0
    assert read_lab("out.bplab").run.epoch == result["epochs"]
    assert signal.getsignal(signal.SIGINT) is handler


def test_predict_gives_class_names_from_each_kind_of_model(run):
    Path("printed.json").write_text(json.dumps(run("train xor.csv --save xor.bplab --json")))
    run("train xor.bplab --save saved.json")
    models = "xor.bplab", "saved.json", "printed.json"
    assert {run(f"predict {model} xor.csv") for model in models} == {"out\nno\nyes\nyes\nno\n"}
    (raw,) = {run(f"predict {model} xor.csv --raw") for model in models}
    assert_allclose(np.array(raw.split()[1:], float), [0, 1, 1, 0], atol=0.15)


def test_predict_takes_values_as_they_are_for_bare_weights(run):
    Path("new.csv").write_text("10,3\n")
    assert run("predict line.json new.csv") == "y\n17.5\n"


def test_predict_matches_columns_by_name_and_scales_one_row_as_in_training(run):
    run("train mixed.csv --save mixed.bplab")
    Path("new.csv").write_text("colour,size\nred,4\n")
    answer = run("predict mixed.bplab new.csv").split()[1]
    assert answer == run("predict mixed.bplab mixed.csv").split()[3]
    assert float(answer) == pytest.approx(2, abs=0.2)
    Path("new.csv").write_text("colour,size\nred,4\npink,1\n")
    assert "new.csv, row 3, column 1 (colour): “pink”" in run("predict mixed.bplab new.csv", 2)
    Path("new.csv").write_text("colour,size\n\nred,4\n\n\npink,1\n")
    assert "new.csv, row 6, " in run("predict mixed.bplab new.csv", 2)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("train absent.csv", "absent.csv: "),
        ("train empty.csv", "empty.csv: There are no samples"),
        ("train empty.bplab", "empty.bplab: It is damaged"),
        ("train short.csv", "short.csv, row 2: It has 2 values"),
        ("train word.csv", "word.csv, row 3, column 2 (b): “oops”"),
        ("train huge.csv", "huge.csv, row 3, column 1 (a): This number is too large"),
        ("train xor.csv --step fast", "--step: Step α must be a number"),
        ("train xor.csv --validation 0.5 --test 0.5", "nothing to train on"),
        ("train xor.csv --targets 1,2,3", "xor.csv: No column is an input"),
        ("train xor.csv --colour red", "--colour"),
        ("train xor.csv --save out.txt", "endings: .bplab, .json"),
        ("train xor.csv --em 0 --max-epochs none --save absent/out.bplab", "out.bplab: "),
        ("train squares.csv --weights line.json", "for a 2-1 network, but 1-1"),
        ("inspect xor.csv --targets z", "no column “z”"),
        ("inspect . --size 8", "such as 8x13"),
        ("inspect .", "no images in it"),
        ("predict xor.csv xor.csv", "xor.csv: It is not a weights file"),
        ("predict flat.json xor.csv", "flat.json: Steepness"),
        ("predict line.json word.csv", "word.csv, row 3, column 2 (b): “oops”"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(run, command, words):
    assert words in run(command, status=2)


def test_without_a_display_the_window_says_so(run, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)
    assert "no display" in run("", status=2)


def test_the_commands_load_no_qt(run):
    script = """
import sys
from backprop_lab.cli import main
for command in "inspect xor.csv", "train xor.csv --save x.bplab", "predict x.bplab xor.csv":
    assert main(command.split()) == 0
assert not {"PySide6", "pyqtgraph"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
