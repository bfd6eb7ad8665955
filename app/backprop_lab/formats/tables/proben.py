"""PROBEN1's benchmark files: seven `key=value` lines that fix the three parts, then the samples."""

import re

import numpy as np

from ...problems import Problem
from ...samples.parts import with_parts
from ...text import listed, tr
from .options import Options, Progress, Reading
from .patterns import read_patterns

_KEYS = (
    *("bool_in", "real_in", "bool_out", "real_out"),
    *("training_examples", "validation_examples", "test_examples"),
)
_LINE = rf"({'|'.join(_KEYS)})[ \t]*=[ \t]*(\d{{1,18}})"
START = re.compile(rf"(?:(?:\s|#.*)*+{_LINE})++", re.IGNORECASE | re.ASCII)


def read(text: str, options: Options, progress: Progress) -> Reading:
    header = START.match(text)
    assert header
    sizes = {key: int(value) for key, value in re.findall(_LINE, header[0].lower())}
    if absent := [key for key in _KEYS if key not in sizes]:
        raise Problem(tr("Its header lacks {names}.").format(names=listed(absent)))
    bool_in, real_in, bool_out, real_out, *parts = (sizes[key] for key in _KEYS)
    shape = sum(parts), bool_in + real_in, bool_out + real_out
    samples = read_patterns(text, header.end(), shape, options, progress)
    each = np.repeat(np.arange(3, dtype=np.int8), parts)[: len(samples)]
    return Reading(with_parts(samples, each), has_roles=True, format="proben")
