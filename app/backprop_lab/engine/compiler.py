"""How the engine's functions become machine code."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
from numba.core.ccallback import CFunc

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


def _cached(function: Any, build: Callable[[Any], Any]) -> Any:
    # numba's cache watches only the function's own file, so the name carries all the others.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    function.__qualname__ += "_" + hashlib.sha256(sources).hexdigest()[:12]
    result = build(function)
    with contextlib.suppress(RuntimeError):  # no writable folder: compile at each launch
        result.enable_caching()
    return result


def entry_point(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    return cast(F, _cached(function, numba.njit(nogil=True, **_OPTIONS)))


_KERNELS: dict[Any, Any] = {}  # their machine code lives as long as they do


def kernel(function: F) -> F:
    """Compile a function of whole numbers once, for compiled code to call by name.

    numba would otherwise optimise it again within each caller, which for large ones takes seconds.
    """
    parameters = (numba.int64,) * function.__code__.co_argcount
    options = {"_nrt": False, "error_model": "numpy"}
    code = _cached(function, lambda each: CFunc(each, (parameters, numba.void), {}, options))
    code.compile()
    name = function.__module__ + function.__name__
    _KERNELS[result := external(name, code.address, *parameters)] = code
    return cast(F, result)


def callable_kernel(function: F) -> F:
    """A kernel for Python to call. It releases the GIL."""
    return cast(F, _KERNELS[function].ctypes)


def external(name: str, address: Any, *parameters: Any) -> Any:
    """Let compiled code call machine code by name, since its address differs at each launch."""
    llvmlite.binding.add_symbol("backprop_lab" + name, address)
    return numba.types.ExternalFunction("backprop_lab" + name, numba.void(*parameters))
