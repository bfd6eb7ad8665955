"""Large products, cut into pieces that fit the caches and that a second thread may help with.

No result spans two pieces, so the bits are the same whoever takes them.
"""

from .board import (
    BOARD,
    DISMISSED,
    PIECES,
    TASK,
    claim,
    done_by,
    give_way,
    hand_in,
    post,
    read,
    wait_for_all,
    write,
)
from .compiler import callable_kernel, inlined, kernel
from .strips import BLOCK_WIDTH, block_strip, next_strip
from .vectors import LANES, load, store

_LARGE, _FEWEST = 500_000, 16  # multiply-adds; rows and terms, below which copying does not pay
_STRIP = BLOCK_WIDTH * LANES
_BAND = 48  # rows of a tall product's piece
_PANEL = 128 * _STRIP  # numbers of the right operand at a time: they stay in the nearest cache
BOARD_AND_PANELS = BOARD + 2 * _PANEL  # each thread has a panel


def is_large(rows: int, depth: int, width: int) -> bool:
    return rows >= _FEWEST and depth >= _FEWEST and rows * depth * width >= _LARGE


@inlined
def _work(board: int, piece: int, panel: int) -> None:
    """A band of a tall product's rows, or a strip of a wide one's columns."""
    out, left, across = read(board, TASK), read(board, TASK + 1), read(board, TASK + 2)
    along, right, rows = read(board, TASK + 3), read(board, TASK + 4), read(board, TASK + 5)
    depth, width, add = read(board, TASK + 6), read(board, TASK + 7), read(board, TASK + 8)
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
    while claim(board):
        # From opposite ends, so that each core mostly meets the same weights as last time.
        done = done_by(board, side)
        piece = read(board, PIECES) - 1 - done if side else done
        _work(board, piece, board + 8 * (BOARD + side * _PANEL))
        hand_in(board, side)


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
        write(board, TASK + i, task[i])
    post(board, pieces)
    _take_pieces(board, 0)
    wait_for_all(board)


@kernel
def _accompany_products(board: int) -> None:
    while not read(board, DISMISSED):
        _take_pieces(board, 1)
        give_way()


accompany = callable_kernel(_accompany_products)
