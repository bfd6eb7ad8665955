"""Pattern files of the Stuttgart Neural Network Simulator."""

import re
import time
from typing import BinaryIO

from ...problems import Problem
from ...samples.table import SampleSet
from ...text import tr
from .options import Options, Progress, Reading
from .patterns import as_numbers, losses, pattern_texts, read_patterns

__all__ = ["START", "losses", "read", "write"]

START = re.compile(r"(?:\s|#.*)*+SNNS\s+pattern\s+definition", re.IGNORECASE)
_HEADER = re.compile(r"(?:\s|[#A-Za-z].*)*+")  # up to the first line of numbers
_SIZE = re.compile(r"^\s*no\. *of +([a-z ]+):\s*(\d{1,18})", re.MULTILINE)


def read(text: str, options: Options, progress: Progress) -> Reading:
    top = _HEADER.match(text)
    header = top[0].lower() if top else ""
    sizes = {" ".join(name.split()): int(size) for name, size in _SIZE.findall(header)}
    if any(size for name, size in sizes.items() if name.startswith("variable")):
        raise Problem(tr("Its patterns are of variable size, and a network needs one size."))
    for name in "patterns", "input units":
        if name not in sizes:
            raise Problem(tr("Its header lacks {names}.").format(names=f"No. of {name}"))
    shape = sizes["patterns"], sizes["input units"], sizes.get("output units", 0)
    if not (shape[2] or options.predicting or options.targets):
        raise Problem(tr("Its patterns have no targets, and backpropagation needs them."))
    classed = bool(sizes.get("classes"))
    samples = read_patterns(text, len(top[0]) if top else 0, shape, options, progress, classed)
    warnings = [tr("The class word after each pattern is ignored.")] * classed
    if re.search(r"^\s*remap", header, re.MULTILINE):
        warnings.append(tr("The remap function is not applied: the targets are as written."))
    return Reading(samples, warnings=warnings, has_roles=True, format="snns")


def write(samples: SampleSet, file: BinaryIO, progress: Progress) -> None:
    inputs, outputs = as_numbers(samples)
    file.write(
        f"SNNS pattern definition file V3.2\ngenerated at {time.asctime()}\n\n\n"
        f"No. of patterns : {len(inputs[0].values)}\n"
        f"No. of input units : {len(inputs)}\nNo. of output units : {len(outputs)}\n\n".encode()
    )
    for n, (left, right) in enumerate(pattern_texts(inputs, outputs, progress), 1):
        file.write(f"# Input pattern {n}:\n{left}\n# Output pattern {n}:\n{right}\n".encode())
