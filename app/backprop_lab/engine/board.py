"""Where two threads meet: one posts pieces of work, and whoever is free takes the next.

Nothing waits for a companion to come, and no result depends on who took which piece.
"""

import ctypes
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from llvmlite import ir
from numba import types

from .compiler import external, inlined
from .network import Array
from .vectors import instruction

# Places on a board. Each side, 0 for the owner and 1 for the companion, counts what it has done.
_UNTAKEN, DISMISSED, PIECES, TASK, _DONE = 0, 1, 8, 9, 24
BOARD = 40

# A thread that only waits must let others run, or a busy machine would train at half speed.
if sys.platform == "win32":
    _YIELD = ctypes.windll.kernel32.SwitchToThread
else:
    _YIELD = ctypes.CDLL(None).sched_yield
give_way = external("give_way", ctypes.cast(_YIELD, ctypes.c_void_p).value)
_PATIENCE = 200_000  # looks at the board


def _place(builder: Any, board: Any, index: Any) -> Any:
    return builder.gep(builder.inttoptr(board, ir.IntType(64).as_pointer()), [index])


@instruction(types.int64, types.int64, types.int64)
def read(builder: Any, board: Any, index: Any) -> Any:
    return builder.load_atomic(_place(builder, board, index), "acquire", 8)


@instruction(types.void, types.int64, types.int64, types.int64)
def write(builder: Any, board: Any, index: Any, value: Any) -> None:
    builder.store_atomic(value, _place(builder, board, index), "release", 8)


@instruction(types.int64, types.int64, types.int64)
def _count_down(builder: Any, board: Any, index: Any) -> Any:
    """Returns the number as it was."""
    return builder.atomic_rmw("sub", _place(builder, board, index), index.type(1), "acq_rel")


@inlined
def post(board: int, pieces: int) -> None:
    write(board, PIECES, pieces)
    write(board, _DONE, 0)
    write(board, _DONE + 8, 0)
    write(board, _UNTAKEN, pieces)


@inlined
def claim(board: int) -> bool:
    return bool(read(board, _UNTAKEN) > 0 and _count_down(board, _UNTAKEN) > 0)


@inlined
def done_by(board: int, side: int) -> int:
    return read(board, _DONE + 8 * side)  # type: ignore[no-any-return]


@inlined
def hand_in(board: int, side: int) -> None:
    write(board, _DONE + 8 * side, done_by(board, side) + 1)


@inlined
def wait_for_all(board: int) -> None:
    looks = 0
    while done_by(board, 0) + done_by(board, 1) < read(board, PIECES):
        looks += 1
        if looks > _PATIENCE:
            give_way()


_THREAD = ThreadPoolExecutor(1, "companion")


class Companion:
    """Keeps a second thread at a board while it is entered. Nobody waits for it to come or go."""

    def __init__(self, board: Array, accompany: Callable[[int], None]) -> None:
        self._board, self._accompany = board, accompany
        self._visit: Future[None] | None = None

    def __enter__(self) -> None:
        self._board[DISMISSED] = 0
        # One that is running may be on its way out.
        if not self._visit or self._visit.running() or self._visit.done():
            try:
                self._visit = _THREAD.submit(self._stay)
            except KeyboardInterrupt:  # or it would stay for ever
                self.__exit__()
                raise

    def __exit__(self, *_: object) -> None:
        self._board[DISMISSED] = 1

    def _stay(self) -> None:
        self._accompany(self._board.ctypes.data)
