"""Hard conditions, each in a process of its own: a kill, a full disk, an odd install."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import backprop_lab as bp
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.formats.lab_writer import write_lab
from backprop_lab.locations import resource
from lab.cases import XOR, lab_of, typed

posix_only = pytest.mark.skipif(os.name != "posix", reason="it sets limits that only POSIX has")
SAVING = """
import sys, numpy as np
from backprop_lab.formats import lab_writer
from backprop_lab.lab.lab import Lab, Setup
from backprop_lab.samples.table import from_arrays
lab = Lab.of(Setup.of(from_arrays(*np.random.default_rng(0).random((2, 200_000, 2)))))
"""


def python(code, *arguments, **options):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200, **options)


@pytest.fixture
def saved(tmp_path):
    write_lab(lab_of(typed(XOR)), path := tmp_path / "a.bplab")
    before = path.read_bytes()
    yield path
    assert path.read_bytes() == before


def test_a_kill_in_the_middle_of_a_save(saved):
    dying = "import os; save = np.save; np.save = lambda *a, **k: (save(*a, **k), os._exit(9))\n"
    assert python(SAVING + dying + "lab_writer.write_lab(lab, sys.argv[1])", saved).returncode == 9


@posix_only
def test_a_full_disk(saved):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6))\n"
    result = python(SAVING + full + "lab_writer.write_lab(lab, sys.argv[1])", saved)
    assert "Problem: " + str(saved) in result.stderr
    assert list(saved.parent.iterdir()) == [saved]


@posix_only
def test_a_read_only_folder(saved):
    saved.parent.chmod(0o555)
    # Root may write anywhere, so it steps down first.
    nobody = "import os, zipfile; os.chdir(sys.argv[1]); os.geteuid() or os.seteuid(65534)\n"
    result = python(SAVING + nobody + "lab_writer.write_lab(lab, 'a.bplab')", saved.parent)
    saved.parent.chmod(0o755)
    assert "Problem: a.bplab: Permission denied" in result.stderr


def test_a_lab_that_unpacks_to_gigabytes_is_refused(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.bplab", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("lab.json", "{}")
        archive.getinfo("lab.json").file_size = 2**31
    with pytest.raises(bp.Problem, match="unpacks to more"):
        read_lab(path)


@posix_only
@pytest.mark.parametrize(
    ("words", "limit"),
    [
        (["train", "--hidden", ",".join(["2"] * 16)], "15 hidden layers"),
        (["train", "--hidden", "4097"], "4,096 neurons"),
        (["train", "--hidden", ",".join(["4096"] * 15)], "20,000,000"),
        (["sweep", "--seeds", "1000000000"], "100,000"),
        (["sweep", "--vary", "step=1..1e15"], "100,000"),
    ],
)
def test_past_a_limit_it_refuses_within_2_gb(words, limit):
    capped = "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))\n"
    code = capped + "from backprop_lab.cli import main; sys.exit(main())"
    result = python(code, words[0], resource("examples", "iris.csv"), *words[1:])
    assert (result.returncode, limit in result.stderr) == (2, True), result.stderr


def test_it_runs_with_no_cache_from_a_path_with_spaces_and_cyrillic(tmp_path):
    home = tmp_path / "мої програми"
    shutil.copytree(
        Path(bp.__file__).parent,
        home / "backprop_lab",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    shutil.copytree(resource(), home / "backprop_lab" / "resources", dirs_exist_ok=True)
    # With this locator alone and no folder named for it, numba has nowhere to write.
    nowhere = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator", "NUMBA_CACHE_DIR": ""}
    env = os.environ | nowhere | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}
    code = "import backprop_lab as bp; print(bp.__file__, bp.train(bp.example('iris')).stop)"
    result = python(code, cwd=home, env=env)
    assert result.stdout.endswith(f"{home / 'backprop_lab' / '__init__.py'} target\n"), (
        result.stderr
    )
    assert not list(home.rglob("__pycache__"))
