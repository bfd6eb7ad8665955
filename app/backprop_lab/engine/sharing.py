"""Large products, cut into pieces that fit the caches and that a second thread may help with.

The product is posted on a board, and whoever is free takes the next piece. No result spans two
pieces, so the bits are the same whoever takes them, and nothing waits for a companion to come.
"""

import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import ir
from numba import types

from .compiler import entry_point, external, inlined, kernel
from .network import Array
from .strips import BLOCK_WIDTH, block_strip, next_strip
from .vectors import LANES, instruction, load, store

_LARGE, _FEWEST = 500_000, 16  # multiply-adds; rows and terms, below which copying does not pay
_STRIP = BLOCK_WIDTH * LANES
_BAND = 48  # rows of a tall product's piece
_PANEL = 128 * _STRIP  # numbers of the right operand at a time: they stay in the nearest cache

# Places on the board. Each side, 0 for the owner and 1 for the companion, has a count and a panel.
_UNTAKEN, _DISMISSED, _PIECES, _TASK, _DONE, _PANELS = 0, 1, 8, 9, 24, 40
BOARD = _PANELS + 2 * _PANEL

# A thread that only waits must let others run, or a busy machine would train at half speed.
if sys.platform == "win32":
    _YIELD = ctypes.windll.kernel32.SwitchToThread
else:
    _YIELD = ctypes.CDLL(None).sched_yield
_give_way = external("give_way", ctypes.cast(_YIELD, ctypes.c_void_p).value)
_PATIENCE = 200_000  # looks at the board; longer than a piece takes


def is_large(rows: int, depth: int, width: int) -> bool:
    return rows >= _FEWEST and depth >= _FEWEST and rows * depth * width >= _LARGE


def _place(builder: Any, board: Any, index: Any) -> Any:
    return builder.gep(builder.inttoptr(board, ir.IntType(64).as_pointer()), [index])


@instruction(types.int64, types.int64, types.int64)
def _read(builder: Any, board: Any, index: Any) -> Any:
    return builder.load_atomic(_place(builder, board, index), "acquire", 8)


@instruction(types.void, types.int64, types.int64, types.int64)
def _write(builder: Any, board: Any, index: Any, value: Any) -> None:
    builder.store_atomic(value, _place(builder, board, index), "release", 8)


@instruction(types.int64, types.int64, types.int64)
def _count_down(builder: Any, board: Any, index: Any) -> Any:
    """Returns the number as it was."""
    return builder.atomic_rmw("sub", _place(builder, board, index), index.type(1), "acq_rel")


@inlined
def _work(board: int, piece: int, panel: int) -> None:
    """A band of a tall product's rows, or a strip of a wide one's columns."""
    out, left, across = _read(board, _TASK), _read(board, _TASK + 1), _read(board, _TASK + 2)
    along, right, rows = _read(board, _TASK + 3), _read(board, _TASK + 4), _read(board, _TASK + 5)
    depth, width, add = _read(board, _TASK + 6), _read(board, _TASK + 7), _read(board, _TASK + 8)
    column, end = 0, width
    if rows > width:
        top = piece * _BAND
        out, left, rows = out + 8 * top * width, left + 8 * top * across, min(_BAND, rows - top)
    else:
        column, end = piece * _STRIP, min(width, (piece + 1) * _STRIP)
    while column < end:
        vectors = next_strip((end - column) // LANES, BLOCK_WIDTH)
        for first in range(0, depth, _PANEL // _STRIP):
            # Rows that lie a power of two apart would evict each other, so they are copied close.
            count = min(_PANEL // _STRIP, depth - first)
            for k in range(count):
                for j in range(0, BLOCK_WIDTH * LANES, LANES):
                    if j < vectors * LANES:
                        store(panel, k * _STRIP + j, load(right, (first + k) * width + column + j))
            to, of, more = out + 8 * column, left + 8 * first * along, add | (first > 0)
            block_strip(to, of, across, along, panel, _STRIP, rows, count, width, more, vectors)
        column += vectors * LANES


@kernel
def _take_pieces(board: int, side: int) -> None:
    while _read(board, _UNTAKEN) > 0 and _count_down(board, _UNTAKEN) > 0:
        # From opposite ends, so that each core mostly meets the same weights as last time.
        done = _read(board, _DONE + 8 * side)
        piece = _read(board, _PIECES) - 1 - done if side else done
        _work(board, piece, board + 8 * (_PANELS + side * _PANEL))
        _write(board, _DONE + 8 * side, done + 1)


@kernel
def share(
    board: int,
    out: int,
    left: int,
    across: int,
    along: int,
    right: int,
    rows: int,
    depth: int,
    width: int,
    add: int,
) -> None:
    """Post a product, as `multiply` describes it, and work until it is whole."""
    pieces = -(-rows // _BAND) if rows > width else -(-width // _STRIP)
    task = out, left, across, along, right, rows, depth, width, add
    for i in range(len(task)):
        _write(board, _TASK + i, task[i])
    _write(board, _PIECES, pieces)
    _write(board, _DONE, 0)
    _write(board, _DONE + 8, 0)
    _write(board, _UNTAKEN, pieces)
    _take_pieces(board, 0)
    looks = 0
    while _read(board, _DONE) + _read(board, _DONE + 8) < pieces:
        looks += 1
        if looks > _PATIENCE:
            _give_way()


@entry_point
def _accompany(board: int) -> None:
    while not _read(board, _DISMISSED):
        _take_pieces(board, 1)
        _give_way()


@contextmanager
def companion(board: Array) -> Iterator[None]:
    """Keep a second thread at the board meanwhile."""
    board[_DISMISSED] = 0
    thread = threading.Thread(target=lambda: _accompany(board.ctypes.data), name="companion")
    try:
        thread.start()
        yield
    finally:
        board[_DISMISSED] = 1
    thread.join()
