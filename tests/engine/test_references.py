"""Numbers that other programs and people worked out."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

import oracle
from backprop_lab.engine.checkpoint import Plan
from backprop_lab.engine.network import Layer, Network
from engine_cases import trained
from outside import SHARED, needs_shared

CASES = sorted((SHARED / "reference").glob("*.json"))


def read_network(layers):
    return Network(
        tuple(
            Layer(np.array(each["weights"]), np.array(each["biases"]), each["activation"])
            for each in layers
        )
    )


@needs_shared
def test_there_is_a_case_for_each_kind_of_update():
    assert {path.name.split("-")[0] for path in CASES} >= {"sample", "minibatch", "batch"}


@needs_shared
@pytest.mark.parametrize("path", CASES, ids=[path.stem for path in CASES])
def test_matches_other_programs(path):
    case = json.loads(path.read_text(encoding="utf-8"))
    group = {"sample": 1, "batch": None}.get(case["update"], case["update"])
    plan = Plan(step=case["step"], momentum=case["momentum"], group=group)
    samples = np.array(case["inputs"], float), np.array(case["targets"], float)
    assert case["after"]
    for after in case["after"]:
        state = trained(read_network(case["layers"]), plan, *samples, after["epochs"]).checkpoint()
        wanted = read_network(after["layers"])
        assert_allclose(state.network.parameters(), wanted.parameters(), rtol=0, atol=1e-9)
        # JavaANPR records no E, so there it is worked out from JavaANPR's weights.
        error = after.get("error", oracle.error(wanted, *samples))
        assert_allclose(state.error, error, rtol=0, atol=1e-9)


@pytest.mark.parametrize("group", [1, None])
@pytest.mark.parametrize(("frozen", "error_after"), [(False, 0.280471447), (True, 0.291027774)])
def test_matt_mazurs_worked_example(frozen, error_after, group):
    hidden = Layer(np.array([[0.15, 0.25], [0.20, 0.30]]), np.full(2, 0.35))
    output = Layer(np.array([[0.40, 0.50], [0.45, 0.55]]), np.full(2, 0.60))
    network, x, t = Network((hidden, output)), np.array([[0.05, 0.10]]), np.array([[0.01, 0.99]])

    def check(value, printed):
        assert_allclose(value, printed, rtol=0, atol=1e-9)

    check(Network((hidden,)).outputs(x), [[0.593269992, 0.596884378]])
    check(network.outputs(x), [[0.751365070, 0.772928465]])
    state = trained(network, Plan(group=group, frozen_biases=frozen), x, t, 1).checkpoint()
    check(state.history.points()[1], [0.298371109, error_after])
    first, second = state.network.layers
    check(first.weights, [[0.149780716, 0.249751144], [0.199561432, 0.299502287]])
    check(second.weights, [[0.358916480, 0.511301270], [0.408666186, 0.561370121]])
    assert ([*first.biases, *second.biases] == [0.35, 0.35, 0.60, 0.60]) == frozen
