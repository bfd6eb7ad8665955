import numpy as np
import pytest

from backprop_lab.formats.tables import read_samples, write_samples
from backprop_lab.samples.edits import rename_column, set_kind, set_role
from backprop_lab.samples.logic import encoder
from backprop_lab.samples.parts import with_parts
from backprop_lab.samples.table import Kind, Role, blank
from lab.cases import XOR, contents, typed, wavy


def named(samples, *names):
    for index, name in enumerate(names):
        samples = rename_column(samples, index, name)
    return samples


SETS = {
    "full precision": wavy(),
    "many targets": encoder(8),
    "nothing typed yet": blank(2, 1, 3),
    "one row": typed("0.05,0.1,0.01,0.99", targets=2),
    "gaps": typed("1,a,0 / ?,b,1 / 3,?,? / ?,?,?"),
    "awkward words": typed('NA,=1+1 / так,"so" / a;b,-'),
    "awkward names": named(typed(XOR), "id", 'a, "b" [target]', "=сума"),
    "a target first": set_role(set_role(typed(XOR), {0}, Role.TARGET), {2}, Role.IGNORED),
    "no target": set_role(typed(XOR), {2}, Role.INPUT),
    "chosen kinds": set_kind(set_kind(typed(XOR), {0}, Kind.CATEGORY), {2}, Kind.NUMBER),
    "own parts": with_parts(typed(XOR), np.array([0, 2, 1, 0], np.int8)),
}


@pytest.mark.parametrize("name", SETS)
def test_a_saved_set_opens_with_its_values_roles_and_kinds(tmp_path, name):
    write_samples(SETS[name], tmp_path / "set.csv")
    assert contents(read_samples(tmp_path / "set.csv").samples) == contents(SETS[name])


def test_the_header_marks_the_targets(tmp_path):
    write_samples(named(typed("1,0.5,?", targets=2), "t", "speed", "angle"), tmp_path / "set.csv")
    assert (tmp_path / "set.csv").read_text() == "t,speed [target],angle [target]\n1,0.5,?\n"
