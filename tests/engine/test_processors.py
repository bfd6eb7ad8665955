"""The engine's code depends on the processor, so its tests run again as if on other ones."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from numba.core.codegen import get_host_cpu_features

HERE = Path(__file__)
HOST = get_host_cpu_features().split(",")
RUN = """
import sys, pytest
from backprop_lab.engine.vectors import LANES
assert LANES == int(sys.argv[1]), LANES
sys.exit(pytest.main(sys.argv[2:]))
"""


@pytest.mark.parametrize(
    ("lanes", "features", "needs"),
    [
        pytest.param(2, "", [], id="generic"),
        pytest.param(4, "+avx,+avx2,+fma", ["+avx2", "+fma"], id="avx2"),
        # The engine sees AVX-512 and lays out eight lanes; LLVM obeys the later word and splits
        # them over narrower registers.
        pytest.param(8, "+avx512f,-avx512f", ["+avx2", "+fma"], id="eight lanes"),
    ],
)
def test_on_another_processor(lanes, features, needs):
    if not set(needs) <= set(HOST):
        pytest.skip("this processor cannot run that code")
    options = ["-q", "-x", "-p", "no:cacheprovider", "-p", "no:pytest-qt", "--noconftest"]
    result = subprocess.run(
        [sys.executable, "-c", RUN, str(lanes), *options, "--ignore", HERE, HERE.parent],
        env=os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features},
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert result.returncode == 0, result.stdout + result.stderr
