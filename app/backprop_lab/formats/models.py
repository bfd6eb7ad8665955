"""A trained network from any file that holds one."""

from pathlib import Path

from ..problems import about
from ..studies.model import Model
from .files import AnyPath
from .javaanpr import read_javaanpr
from .lab_reader import is_lab, read_lab
from .weights import read_weights


def read_model(path: AnyPath) -> Model:
    if Path(path).suffix.lower() == ".xml":
        return read_javaanpr(path)
    with about(path):
        return read_lab(path).ready_run().model if is_lab(path) else read_weights(path)
