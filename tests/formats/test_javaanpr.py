import numpy as np
import pytest
from numpy.testing import assert_allclose

from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.formats.models import read_model
from backprop_lab.formats.weights import write_weights
from backprop_lab.lab.lab import Lab
from backprop_lab.lab.setup import Setup
from backprop_lab.problems import Problem
from backprop_lab.samples.edits import set_cells
from backprop_lab.samples.table import Column, Role, SampleSet, text_column
from backprop_lab.studies.model import samples_for
from backprop_lab.studies.results import results
from outside import SHARED, needs_shared

TINY = """<!DOCTYPE neuralNetwork SYSTEM "absent.dtd"><neuralNetwork><structure>
<layer numberOfNeurons="1"><neuron threshold="0.5"><input weight="-2"/></neuron></layer>
<layer numberOfNeurons="1"><neuron threshold="-1"><input weight="3"/></neuron></layer>
</structure></neuralNetwork>"""


def read(text, folder):
    (folder / "network.XML").write_text(text)
    return read_model(folder / "network.XML")


def test_layer_zero_transforms_the_inputs_in_every_kind_of_file(tmp_path):
    model = read(TINY, tmp_path)
    empty = Lab.of(Setup.of(samples_for(model)).with_weights(model))
    assert (len(empty.setup.samples), empty.run) == (0, None)
    rows = set_cells(empty.setup.samples, 0, 0, [["0.7", "1"]])
    write_lab(empty.revised(empty.setup.with_samples(rows)), tmp_path / "a.bplab")
    write_weights(model, tmp_path / "a.json")
    expected = 1 / (1 + np.exp(1 - 3 / (1 + np.exp(2 * 0.7 - 0.5))))
    for each in model, read_model(tmp_path / "a.bplab"), read_model(tmp_path / "a.json"):
        assert_allclose(each.outputs(rows), [[expected]], rtol=1e-13)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("</neuralNetwork>", "", "no element found"),
        ('SYSTEM "absent.dtd"', '[<!ENTITY a "aa"><!ENTITY b "&a;&a;">]', "entities"),
        ("<!DOC", '<?xml version="1.0" encoding="none"?><!DOC', "encoding"),
        ('"3"', '"NaN"', "not a number"),
        ('threshold="-1"', "", "not a number"),
        ('<input weight="-2"/>', "", "layer 0"),
        ('<input weight="3"/>', '<input weight="3"/>' * 2, "does not fit"),
        ('Neurons="1"', 'Neurons="2"', "number of neurons"),
        ("structure", "other", "no layers"),
    ],
)
def test_damage_is_refused(old, new, why, tmp_path):
    with pytest.raises(Problem, match=why):
        read(TINY.replace(old, new), tmp_path)


@needs_shared
def test_javaanprs_own_network_reads_its_letters():
    folder = SHARED / "reference" / "javaanpr"
    model = read_model(folder / "network_avgres_813_map.xml")
    pixels, outputs = (
        np.loadtxt(folder / name, delimiter=",", skiprows=1)
        for name in ("pixels.csv", "outputs.csv")
    )
    columns = [Column(f"p{number}", values) for number, values in enumerate(pixels.T)]
    assert_allclose(model.outputs(SampleSet.of(columns)), outputs, rtol=0, atol=1e-9)

    letters = text_column("letter", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", Role.TARGET)
    bits = [Column(f"is {n}", values, Role.TARGET) for n, values in enumerate(np.eye(36))]
    for targets in [letters], bits:
        samples = SampleSet.of(columns + targets, shares=(0.0, 0.0))
        taken = Lab.of(Setup.of(samples).with_weights(model)).ready_run().model
        assert_allclose(taken.outputs(samples), outputs, rtol=0, atol=1e-9)
        assert results(taken, samples).scores[0].right == 35
