"""The one matrix product behind the forward pass, the hidden errors and the gradient.

Every result is a single chain of multiply-adds in index order, whatever tile it falls in. That is
why the bits do not depend on how many samples are taken at a time, or on where a run pauses.
"""

from .compiler import inlined
from .sharing import is_large, share
from .strips import (
    BLOCK_WIDTH,
    NARROW,
    ROW_WIDTH,
    block_strip,
    narrow_strip,
    next_strip,
    outer_strip,
    row_strip,
)
from .vectors import LANES

_is_large = inlined(is_large)


@inlined
def multiply(
    out: int,
    left: int,
    across: int,
    along: int,
    right: int,
    rows: int,
    depth: int,
    width: int,
    add: bool,
    board: int,
) -> None:
    """out = left · right, or out += left · right with `add`.

    out is rows × width and right is depth × width, both dense, with width in whole vectors.
    left[r, k] is at index r·across + k·along, so it may be read transposed.
    A large product is worked on the `board`, if there is one.
    """
    remaining = width // LANES
    thin = rows == 1 or depth == 1
    if thin and width <= NARROW:
        narrow_strip(out, left, across, along, right, width, rows, depth, width, add, remaining)
        return
    if not thin and board and _is_large(rows, depth, width):
        share(board, out, left, across, along, right, rows, depth, width, add)
        return
    while remaining > 0:
        taken = next_strip(remaining, ROW_WIDTH if thin else BLOCK_WIDTH)
        if depth == 1:
            outer_strip(out, left, across, right, rows, width, add, taken)
        elif rows == 1:
            row_strip(out, left, along, right, depth, width, add, taken)
        else:
            block_strip(out, left, across, along, right, width, rows, depth, width, add, taken)
        remaining -= taken
        out += 8 * LANES * taken
        right += 8 * LANES * taken
