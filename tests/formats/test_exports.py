import json
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest

import backprop_lab
from backprop_lab.api import Predictor
from backprop_lab.cli import main
from backprop_lab.engine.network import OUTPUT_ACTIVATIONS, draw_network
from backprop_lab.formats.exports import export
from backprop_lab.problems import Problem
from backprop_lab.samples.encoding import Code, Encoding
from backprop_lab.samples.formula import _FUNCTIONS, _PAIRED
from backprop_lab.studies.model import Model

NAMES = ('*/ "q" \\', "''' \"\"\" $x {0}", "??/ %s é1 класс")
INPUTS = (
    Code("a", 1, 0.5, 0.3),
    Code("line\nbreak */", categories=NAMES, low=-1, fill=0.1),
    Code("b", -2, 0.25, -0.2, squash=(1.5, -0.5)),
    Code(NAMES[1], categories=("1", "2.5"), fill=0.5),
)
TARGETS = {
    "number": (Code(NAMES[0], 40, 0.02),),
    "classes": (Code("kind", categories=NAMES),),
    "paired": (Code("kind", categories=NAMES[:2], paired=True),),
    "mixed": (
        Code("yes", categories=NAMES[:2], low=-0.2, high=0.2),
        Code("digit", categories=("3", "5", "7")),
        Code("size", -1, 3),
    ),
    "one-hot": tuple(Code(name, categories=("0", "1")) for name in NAMES),
}


def model_of(targets, activation="tanh", output="linear", inputs=INPUTS):
    encoding = Encoding(inputs, TARGETS[targets], one_hot=targets == "one-hot")
    sizes = (encoding.sizes[0], 6, encoding.sizes[1])
    network = draw_network(sizes, [activation, output], [1.7, 0.6], start_range=1.5)
    network.layers[-1].biases[:] *= 0.1  # so that no class always wins
    return Model(network, encoding)


def some_rows():
    random = np.random.default_rng(0)
    rows = [
        [random.uniform(0.1, 0.9), NAMES[k % 3], random.uniform(-9, 9), (1, 2.5)[k % 2]]
        for k in range(60)
    ]
    for k in range(8):
        rows[k][k % 4] = None
    return rows


def as_places(rows, codes):
    def place(cell, code):
        text = str(cell).removesuffix(".0")
        return np.nan if cell is None else code.categories.index(text) if code.categories else cell

    return np.array([list(map(place, row, codes)) for row in rows], float)


def by_python(model, rows, folder):
    export(model, folder / "net.py")
    module = runpy.run_path(str(folder / "net.py"))
    answers = module["predict"](rows)
    assert answers.ndim == min(2, len(model.codes.targets))
    return module["outputs"](rows), as_places(answers.reshape(len(rows), -1), model.codes.targets)


def compiled(model, folder, body):
    compiler = shutil.which("cc") or pytest.skip("there is no C compiler")
    export(model, folder / "net.c")
    (folder / "main.c").write_text(
        f'#include <stdio.h>\n#include "net.c"\nint main(void) {{{body}}}\n'
    )
    flags = ["-std=c99", "-O2", "-Wall", "-Wextra", "-Werror", "-pedantic"]
    subprocess.run([compiler, *flags, "main.c", "-o", "net", "-lm"], cwd=folder, check=True)
    return folder / "net"


def by_c(model, rows, folder):
    body = """double x[N_INPUTS], y[N_OUTPUTS], a[N_TARGETS];
        while (fread(x, sizeof x, 1, stdin)) {
            network_outputs(x, y); predict(x, a);
            fwrite(y, sizeof y, 1, stdout); fwrite(a, sizeof a, 1, stdout);
        }"""
    given = as_places(rows, model.codes.plain_inputs).tobytes()
    printed = subprocess.check_output([compiled(model, folder, body)], input=given)
    return np.hsplit(np.frombuffer(printed).reshape(len(rows), -1), [model.network.sizes[-1]])


def by_onnx(model, rows, folder):
    onnx, runtime = pytest.importorskip("onnx"), pytest.importorskip("onnxruntime")
    export(model, folder / "net.onnx")
    onnx.checker.check_model(folder / "net.onnx", full_check=True)
    loaded = runtime.InferenceSession(folder / "net.onnx", providers=["CPUExecutionProvider"])
    columns = json.loads(loaded.get_modelmeta().custom_metadata_map["inputs"])
    codes = [Code(each["name"], categories=tuple(each["categories"])) for each in columns]
    return loaded.run(["outputs", "answers"], {"inputs": as_places(rows, codes)})


def check(run, model, folder, tolerance=1e-10):
    rows, predictor = some_rows(), Predictor(model)
    outputs, answers = run(model, rows, folder)
    wanted = as_places(predictor.predict(rows).reshape(len(rows), -1), model.codes.targets)
    assert len(np.unique(wanted, axis=0)) > 1
    np.testing.assert_allclose(outputs, predictor.outputs(rows), atol=tolerance, rtol=0)
    np.testing.assert_allclose(answers, wanted, atol=100 * tolerance, rtol=0)


every_language = pytest.mark.parametrize("run", [by_python, by_c, by_onnx])


@every_language
@pytest.mark.parametrize("targets", TARGETS)
def test_answers_match_predict(run, targets, tmp_path):
    check(run, model_of(targets), tmp_path)


@every_language
@pytest.mark.parametrize("activation", OUTPUT_ACTIVATIONS)
def test_every_activation(run, activation, tmp_path):
    hidden = "tanh" if activation == "softmax" else activation
    check(run, model_of("mixed", hidden, activation), tmp_path)


@every_language
def test_every_function_of_a_derived_input(run, tmp_path):
    formulas = [f"{name}(a; -0.3)" if name in _PAIRED else f"{name}(a)" for name in _FUNCTIONS]
    formulas = [each for each in formulas if "pow" not in each]
    formulas += ["-a^2/3 + |b|·a - 1", "round(b) + mod(b; 2)", "b^0", "sign(b)", "2pi"]
    derived = [Code(f"d{k}", 0.1, 0.1, 0.7, formula=each) for k, each in enumerate(formulas)]
    check(run, model_of("number", inputs=(INPUTS[0], *derived, *INPUTS[1:])), tmp_path, 1e-6)


@every_language
def test_a_formula_without_a_value_is_missing(run, tmp_path):
    model = model_of("number", inputs=(*INPUTS, Code("d", fill=0.7, formula="1/floor(a) + ln b")))
    rows = some_rows()
    encoded = model.codes.encode_values(as_places(rows, INPUTS))
    np.testing.assert_allclose(run(model, rows, tmp_path)[0], model.network.outputs(encoded))


def test_c_keeps_the_names(tmp_path):
    body = """for (int k = 0; k < 3; k++) {
            printf("%s|%d|", class_name(0, k), input_category(1, class_name(0, k)));
        }
        printf("%d|%s", input_category(0, "x"), input_names[1]);"""
    printed = subprocess.check_output([compiled(model_of("classes"), tmp_path, body)]).decode()
    places = "".join(f"{name}|{k}|" for k, name in enumerate(NAMES))
    assert printed.replace("\r", "") == f"{places}-1|{INPUTS[1].name}"


def test_python_refuses_wrong_rows(tmp_path):
    export(model_of("number"), tmp_path / "net.py")
    predict = runpy.run_path(str(tmp_path / "net.py"))["predict"]
    with pytest.raises(ValueError, match="'violet' is not one of"):
        predict([[1, "violet", 2, 1]])
    with pytest.raises(ValueError, match="must have 4 values"):
        predict([[1, 2], [3, 4]])


def test_the_command_and_save_write_the_same(tmp_path, capsys):
    trained, lab = backprop_lab.train(backprop_lab.example("xor")), tmp_path / "xor.bplab"
    trained.save(lab)
    for ending in "py", "c", "json":
        trained.save(tmp_path / f"a.{ending}")
        assert main(["export", str(lab), str(tmp_path / f"b.{ending}")]) == 0
        assert (tmp_path / f"a.{ending}").read_bytes() == (tmp_path / f"b.{ending}").read_bytes()
    predict = runpy.run_path(str(tmp_path / "b.py"))["predict"]
    assert predict([[0, 0], [0, 1], [1, 0], [1, 1]]).tolist() == [0, 1, 1, 0]
    assert main(["export", str(lab), str(tmp_path / "b.java")]) == 2
    assert ".py, .c, .onnx or .json" in capsys.readouterr().err


def test_onnx_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    monkeypatch.delitem(sys.modules, "backprop_lab.formats.exports.onnx_graph", raising=False)
    with pytest.raises(Problem, match="pip install onnx"):
        export(model_of("number"), tmp_path / "net.onnx")
    assert not list(tmp_path.iterdir())
