"""How the engine's functions become machine code."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

# No reference counting and no fast-math: the loops allocate nothing, and the order of every sum
# must stay as written for a resumed run to give the same bits.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """Compile a function that only other compiled functions call."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inlined(function: F) -> F:
    """Like `compiled`, for a function too small to be worth a call."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS))


def entry_point(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    # numba's cache watches only the function's own file, so the name carries all the others.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    function.__qualname__ += "_" + hashlib.sha256(sources).hexdigest()[:12]
    dispatcher = numba.njit(function, nogil=True, **_OPTIONS)
    with contextlib.suppress(RuntimeError):  # no writable folder: compile at each launch
        dispatcher.enable_caching()
    return cast(F, dispatcher)
