"""Strips of a matrix product, worked in tiles that fit the processor's registers."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from .compiler import inlined, kernel
from .vectors import LANES, REGISTERS, broadcast, fma, instruction, load, store

_INT = ir.IntType(64)
_ZERO = ir.Constant(ir.VectorType(ir.DoubleType(), LANES), None)


def _strips(widest: int, heights: Callable[[int], tuple[int, ...]]) -> Any:
    """Code for a strip of the result of any width up to `widest` vectors, in tiles of registers."""

    @instruction(types.void, *[types.int64] * 9, types.boolean, types.int64)
    def strip(
        code: Any,
        out: Any,
        left: Any,
        across: Any,
        along: Any,
        right: Any,
        pitch: Any,
        rows: Any,
        depth: Any,
        width: Any,
        add: Any,
        wanted: Any,
    ) -> None:
        def tile(top: Any, height: int, vectors: int) -> None:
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
                    load.emit(code, right, index(k, pitch, _INT(v * LANES))) for v in range(vectors)
                ]
                for r in range(height):
                    at = index(code.add(top, _INT(r)), across, code.mul(k, along))
                    a = broadcast.emit(code, left, at)
                    for v in range(vectors):
                        code.store(fma.emit(code, a, b[v], code.load(sums[r, v])), sums[r, v])
            for cell in cells:
                store.emit(code, out, place(*cell), code.load(sums[cell]))

        after = code.append_basic_block()
        switch = code.switch(wanted, after)
        for vectors in range(1, widest + 1):
            code.position_at_end(code.append_basic_block())
            switch.add_case(_INT(vectors), code.block)
            done = _INT(0)
            for height in heights(vectors):
                end = code.sub(rows, code.urem(code.sub(rows, done), _INT(height)))
                with cgutils.for_range_slice(code, done, end, _INT(height)) as (top, _):
                    tile(top, height, vectors)
                done = end
            code.branch(after)
        code.position_at_end(after)

    return strip


def _tallest(vectors: int) -> tuple[int, ...]:
    tallest = next(rows for rows in (8, 6, 4) if (rows + 1) * vectors < REGISTERS)
    return tallest, tallest // 2, 1


# A block of samples reuses each weight for several rows. One sample cannot, so it takes as many
# neurons at once as keep the processor's adders busy.
BLOCK_WIDTH, ROW_WIDTH = 4 if REGISTERS == 32 else 3, 9
_tiles = _strips(BLOCK_WIDTH, _tallest)
NARROW = max(8, LANES)  # neurons, whose strip is less work than a call
_rows, narrow_strip = (_strips(most, lambda _: (1,)) for most in (ROW_WIDTH, NARROW // LANES))


@kernel
def block_strip(
    out: int,
    left: int,
    across: int,
    along: int,
    right: int,
    pitch: int,
    rows: int,
    depth: int,
    width: int,
    add: int,
    vectors: int,
) -> None:
    _tiles(out, left, across, along, right, pitch, rows, depth, width, add, vectors)


@kernel
def row_strip(
    out: int, left: int, along: int, right: int, depth: int, width: int, add: int, vectors: int
) -> None:
    _rows(out, left, 0, along, right, width, 1, depth, width, add, vectors)


@kernel
def outer_strip(
    out: int, left: int, across: int, right: int, rows: int, width: int, add: int, vectors: int
) -> None:
    # Bottom up: the forward pass has left the last rows in the cache, and next wants the first.
    out, left = out + 8 * (rows - 1) * width, left + 8 * (rows - 1) * across
    _rows(out, left, -across, 0, right, 0, rows, 1, -width, add, vectors)


@inlined
def next_strip(remaining: int, widest: int) -> int:
    """In vectors. Two middling strips keep more registers busy than a full one and a sliver."""
    return remaining if remaining <= widest else min(widest, (remaining + 1) >> 1)
