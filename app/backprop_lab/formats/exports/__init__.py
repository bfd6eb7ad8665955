"""A network, with its encoding, as a file that works without this program."""

from pathlib import Path

import numpy as np

from ...problems import Problem
from ...studies.model import Model
from ...text import later, tr
from ..files import AnyPath, replacing
from ..weights import write_weights
from .c_source import as_c
from .python_source import as_python

EXPORTS = {
    "py": later("Python with NumPy"),
    "c": later("C source"),
    "onnx": later("ONNX model"),
    "json": later("Weights as JSON"),
}


def export(model: Model, path: AnyPath) -> None:
    """In the format that the ending names."""
    ending = Path(path).suffix[1:].lower()
    if ending not in EXPORTS:
        raise Problem(tr("The name must end in .py, .c, .onnx or .json."))
    if not np.isfinite(model.network.parameters()).all():
        raise Problem(tr("Some weights are not finite, so the network cannot be exported."))
    if ending == "json":
        write_weights(model, path)
        return
    content = {"py": as_python, "c": as_c, "onnx": _as_onnx}[ending](model)
    with replacing(path) as file:
        file.write(content)


def _as_onnx(model: Model) -> bytes:
    try:
        from .onnx_graph import as_onnx
    except ImportError:
        cause = tr("ONNX export needs the onnx package. Install it with: pip install onnx")
        raise Problem(cause) from None
    return as_onnx(model)
