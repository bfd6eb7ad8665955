"""The one matrix product behind the forward pass, the hidden errors and the gradient.

Every result is a single chain of multiply-adds in index order, whatever tile it falls in. That is
why the bits do not depend on how many samples are taken at a time, or on where a run pauses.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from .compiler import compiled, inlined
from .vectors import LANES, REGISTERS, broadcast, fma, instruction, load, store

_INT = ir.IntType(64)
_ZERO = ir.Constant(ir.VectorType(ir.DoubleType(), LANES), None)


def _strip(vectors: int, tall: tuple[int, ...] = (8, 4, 2)) -> Any:
    """Code for a strip of the result, `vectors` wide, in the tallest tiles the registers hold."""
    heights = [*[rows for rows in tall if (rows + 1) * vectors < REGISTERS][:2], 1]

    @instruction(types.void, *[types.int64] * 8, types.boolean)
    def strip(
        code: Any,
        out: Any,
        left: Any,
        across: Any,
        along: Any,
        right: Any,
        rows: Any,
        depth: Any,
        width: Any,
        add: Any,
    ) -> None:
        def tile(top: Any, height: int) -> None:
            cells = [(r, v) for r in range(height) for v in range(vectors)]
            sums = {cell: cgutils.alloca_once_value(code, _ZERO) for cell in cells}

            def index(row: Any, stride: Any, offset: Any) -> Any:
                return code.add(code.mul(row, stride), offset)

            def place(r: int, v: int) -> Any:
                return index(code.add(top, _INT(r)), width, _INT(v * LANES))

            with code.if_then(add):
                for cell in cells:
                    code.store(load.emit(code, out, place(*cell)), sums[cell])
            with cgutils.for_range(code, depth) as loop:
                k = loop.index
                b = [
                    load.emit(code, right, index(k, width, _INT(v * LANES))) for v in range(vectors)
                ]
                for r in range(height):
                    at = index(code.add(top, _INT(r)), across, code.mul(k, along))
                    a = broadcast.emit(code, left, at)
                    for v in range(vectors):
                        code.store(fma.emit(code, a, b[v], code.load(sums[r, v])), sums[r, v])
            for cell in cells:
                store.emit(code, out, place(*cell), code.load(sums[cell]))

        done = _INT(0)
        for height in heights:
            end = code.and_(rows, _INT(-height))
            with cgutils.for_range_slice(code, done, end, _INT(height)) as (top, _):
                tile(top, height)
            done = end

    return strip


_row_by_row = _strip(1, tall=())
_strip1, _strip2, _strip3, _strip4 = (_strip(vectors) for vectors in (1, 2, 3, 4))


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
) -> None:
    """out = left · right, or out += left · right with `add`.

    out is rows × width and right is depth × width, both dense, with width in whole vectors.
    left[r, k] is at index r·across + k·along, so it may be read transposed.
    """
    if width == LANES and (rows == 1 or depth == 1):  # less work than a call
        _row_by_row(out, left, across, along, right, rows, depth, width, add)
    else:
        _by_strips(out, left, across, along, right, rows, depth, width, add)


@compiled
def _by_strips(
    out: int,
    left: int,
    across: int,
    along: int,
    right: int,
    rows: int,
    depth: int,
    width: int,
    add: bool,
) -> None:
    remaining = width // LANES
    while remaining > 0:
        if remaining == 1:
            _strip1(out, left, across, along, right, rows, depth, width, add)
            return
        if remaining == 2:
            _strip2(out, left, across, along, right, rows, depth, width, add)
            return
        if remaining == 3 or remaining == 5:  # 3 + 2 keeps more registers busy than 4 + 1
            _strip3(out, left, across, along, right, rows, depth, width, add)
            taken = 3
        else:
            _strip4(out, left, across, along, right, rows, depth, width, add)
            taken = 4
        remaining -= taken
        out += 8 * LANES * taken
        right += 8 * LANES * taken
