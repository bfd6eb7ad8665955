"""Backprop Lab: train neural networks by backpropagation, and see how it works.

>>> import backprop_lab as bp
>>> run = bp.train([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], hidden=3, step=0.5, em=0.01)
>>> run.predict([[1, 0], [1, 1]])
array([1., 0.])
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import Predictor, Problem, Trained, example, load, read, train, write

__all__ = ["Predictor", "Problem", "Trained", "example", "load", "read", "train", "write"]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
