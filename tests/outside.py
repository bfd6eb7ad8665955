"""Results from other programs. They live beside the checkout, and not everyone has them."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
needs_shared = pytest.mark.skipif(
    not (SHARED / "reference").is_dir(), reason="the reference results are not beside the checkout"
)
