import json
import math

import pytest

from backprop_lab.formats.weights import read_weights, write_weights
from backprop_lab.problems import Problem
from lab.cases import lab_of, trained, typed, wavy

LAYER = {"weights": [[1.0], [-2.0]], "biases": [0.5]}
CODES = {"inputs": [{"name": "a"}, {"name": "b"}], "targets": [{"name": "y"}]}


def read(folder, content):
    path = folder / "w.json"
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return read_weights(path)


def test_written_weights_answer_with_the_same_bits(tmp_path):
    model = trained(lab_of(wavy(), max_epochs=3, steepness=2, hidden=(3, 2))).run.model
    write_weights(model, tmp_path / "w.json")
    answers = read_weights(tmp_path / "w.json").answers(wavy())
    assert answers[0].texts() == model.answers(wavy())[0].texts()


def test_steepness_and_encoding_are_honoured_and_unknown_keys_ignored(tmp_path):
    encoding = {
        "inputs": [{"name": "x1", "offset": 10, "factor": 0.5}, {"name": "x2"}],
        "targets": [{"name": "y", "offset": 100, "factor": 0.1}],
    }
    content = {"layers": [LAYER | {"steepness": 2}], "encoding": encoding, "author": "me"}
    (answer,) = read(tmp_path, content).answers(typed("14,1,0"))
    assert answer.values[0] == pytest.approx(100 + 10 / (1 + math.exp(-2 * (2 - 2 + 0.5))))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("1,2,3", "not a weights file"),
        ({"layers": [LAYER | {"biases": [math.nan]}]}, "not a weights file"),
        ({"layers": []}, "no neurons"),
        ({"layers": [LAYER | {"biases": [0, 0]}]}, "Layer 1 has 2 biases"),
        ({"layers": [LAYER, LAYER]}, "Layer 2 has 2 rows of weights for 1 neuron"),
        ({"layers": [LAYER | {"activation": "sine"}]}, "unknown activation “sine”"),
        ({"layers": [LAYER], "encoding": CODES | {"inputs": []}}, "does not fit"),
        ({"layers": [LAYER], "encoding": CODES | {"layout": ["input", "target"]}}, "does not fit"),
    ],
)
def test_a_wrong_file_is_named_with_the_cause(tmp_path, content, words):
    with pytest.raises(Problem, match=rf"w\.json: .*{words}"):
        read(tmp_path, content)
