"""Sample files: the one way in and the one way out."""

from .options import Options, Progress, Reading
from .reading import ENDINGS, read_samples, read_text
from .writing import WRITTEN, losses, write_samples

__all__ = [
    "ENDINGS",
    "WRITTEN",
    "Options",
    "Progress",
    "Reading",
    "losses",
    "read_samples",
    "read_text",
    "write_samples",
]
