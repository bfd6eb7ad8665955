import errno
import io
import json
import os
import zipfile

import numpy as np
import pytest

from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.lab.lab import Lab
from backprop_lab.problems import Problem
from backprop_lab.samples.derived import derive
from backprop_lab.samples.edits import delete_rows, set_cells
from backprop_lab.samples.parts import with_parts
from backprop_lab.samples.table import blank
from lab.cases import RESTLESS, XOR, bits, changed, contents, lab_of, trained, typed, wavy


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "my.bplab"
    write_lab(trained(lab_of(typed(XOR), max_epochs=3, momentum=0.5)), path)
    return path


def reopened(lab, path):
    write_lab(lab, path)
    return read_lab(path)


def rewrite(path, edit):
    """`edit` changes the content of lab.json and the archive's other members in place."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    content = json.loads(members.pop("lab.json"))
    edit(content, members)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in (members | {"lab.json": json.dumps(content)}).items():
            archive.writestr(name, data)


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


@pytest.mark.parametrize("settings", [RESTLESS, {"patience": 4, "max_epochs": 500}])
def test_a_reopened_run_goes_on_to_the_same_bits(path, settings):
    lab = lab_of(wavy(), **settings)
    straight = trained(lab).run
    paused = reopened(trained(lab, max_epochs=straight.epoch - 2), path)
    run = trained(paused, max_epochs=settings["max_epochs"]).run
    assert (run.stop, bits(run)) == (straight.stop, bits(straight))
    assert (run.model.network.parameters() == straight.model.network.parameters()).all()


def several_runs():
    lab = trained(lab_of(typed("червоний,1,a / blue,?,b / green,3,c"), max_epochs=4))
    lab = lab.revised(lab.setup.with_samples(set_cells(lab.setup.samples, 1, 1, [["2"]])))
    lab = trained(lab, max_epochs=8)
    lab = trained(lab.revised(lab.setup.with_weights(lab.run.model)))
    return changed(lab, hidden=0)


LABS = {
    "blank": lambda: lab_of(blank(2, 1, 4)),
    "no rows": lambda: lab_of(delete_rows(typed(XOR), np.arange(4))),
    "untrained": lambda: lab_of(wavy()),
    "diverged": lambda: trained(lab_of(typed(XOR), output_activation="linear", step=10)),
    "stopped early": lambda: trained(lab_of(wavy(), patience=3)),
    "own parts": lambda: lab_of(with_parts(wavy(), np.array([0] + [2] * 79, np.int8))),
    "several runs": several_runs,
}


def described(lab: Lab):
    def setup(setup):
        given = setup.given and setup.given.network.parameters().tolist()
        return contents(setup.samples), setup.settings, setup.typed, given

    runs = [
        (
            (run.number, run.stop, repr(bits(run)), run.encoding),
            run.model.network.parameters().tolist(),
            [(segment.start.epoch, setup(segment.setup)) for segment in run.segments],
        )
        for run in (lab.run, *lab.earlier)
        if run
    ]
    return setup(lab.setup), runs, str(lab.problem)


@pytest.mark.parametrize("name", LABS)
def test_whatever_is_saved_opens(path, name):
    lab = LABS[name]()
    assert described(reopened(lab, path)) == described(lab)


def test_a_cut_or_changed_byte_is_reported_or_harmless(path):
    whole, wanted, refused = path.read_bytes(), described(read_lab(path)), 0
    random = np.random.default_rng(3)
    for place in random.integers(len(whole), size=150):
        flipped = bytes([whole[place] ^ 1 << random.integers(8)])
        for damaged in whole[:place], whole[:place] + flipped + whole[place + 1 :]:
            path.write_bytes(damaged)
            try:
                assert described(read_lab(path)) == wanted
            except Problem as problem:
                assert str(problem).startswith("my.bplab: It is damaged")
                refused += 1
    assert refused > 150


@pytest.mark.parametrize(
    "edit",
    [
        lambda lab, _: lab.update(format="another program"),
        lambda lab, _: lab["state"]["run"].update(segments=[]),
        lambda lab, _: lab["state"]["run"]["state"].update(epoch=0),
        lambda lab, _: lab["state"]["run"]["state"].update(moves=lab["state"]["run"]["history"]),
        lambda lab, _: lab["state"]["run"]["model"]["layers"].pop(),
        lambda lab, _: lab["state"]["run"]["segments"][0]["setup"]["settings"].update(step="-1"),
        lambda lab, _: lab["samples"][0]["columns"].pop(0),
        lambda _, members: members.pop("arrays/0.npy"),
        lambda _, members: members.update({"arrays/0.npy": npy(np.array([{}], object))}),
    ],
)
def test_content_that_does_not_fit_together_is_refused(path, edit):
    rewrite(path, edit)
    with pytest.raises(Problem, match="damaged, or it is not a lab"):
        read_lab(path)


def test_another_kind_of_zip_is_refused(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", "")
    with pytest.raises(Problem, match="not a lab"):
        read_lab(path)


def test_a_newer_lab_asks_for_an_update(path):
    rewrite(path, lambda lab, _: lab.update(version=lab["version"] + 1, run="in a new form"))
    with pytest.raises(Problem, match="newer Backprop Lab"):
        read_lab(path)


def test_a_failed_save_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(Problem, match=r"my\.bplab: No space left"):
        write_lab(lab_of(wavy()), path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("folder", ["absent", "my.bplab"])
def test_a_folder_that_cannot_be_written_is_named(path, folder):
    target = path.parent / folder / "new.bplab"
    with pytest.raises(Problem) as caught:
        write_lab(lab_of(wavy()), target)
    assert str(caught.value).startswith(f"{target}: ")


def test_a_derived_input_still_follows_after_reopening(path):
    samples = reopened(lab_of(derive(typed(XOR), "x1 + 2x2")), path).setup.samples
    assert set_cells(samples, 0, 1, [["4"]]).columns[2].texts() == ["8", "2", "1", "3"]


@pytest.mark.parametrize(
    "holder",
    [
        lambda content: content["samples"][0]["columns"][1],
        lambda content: content["state"]["run"]["model"]["encoding"]["inputs"][1],
    ],
)
def test_a_formula_over_an_unknown_column_is_damage(path, holder):
    rewrite(path, lambda content, _: holder(content).update(formula="2 x9"))
    with pytest.raises(Problem, match=r"damaged.*x9"):
        read_lab(path)
