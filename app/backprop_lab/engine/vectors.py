"""A vector of float64 as wide as the processor's registers, for compiled code.

Vectors take `+`, `-`, `*` and `/`, and a plain number stands for that number in every lane.
Memory is reached by an address in bytes and an index in numbers.
"""

import inspect
import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils, codegen, config
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Vector: TypeAlias = Any


def _processor_features() -> list[str]:
    chosen = vars(config)["CPU_FEATURES"]
    return str(codegen.get_host_cpu_features() if chosen is None else chosen).split(",")


_FEATURES = _processor_features()
LANES = 8 if "+avx512f" in _FEATURES else 4 if "+avx" in _FEATURES else 2
REGISTERS = 32 if "+avx512f" in _FEATURES or "+neon" in _FEATURES else 16

_DOUBLE, _INT32, _INT64 = ir.DoubleType(), ir.IntType(32), ir.IntType(64)
_DOUBLES = ir.VectorType(_DOUBLE, LANES)
_INTEGERS = ir.VectorType(_INT64, LANES)


class _VectorType(types.Type):
    pass


VECTOR = _VectorType("Vector")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _DOUBLES)


def padded(count: int) -> int:
    """Round a count up to whole vectors."""
    return -(-count // LANES) * LANES


def instruction(result: Any, *parameters: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turn a function that emits LLVM code into one that compiled code can call.

    The plain function stays available as `.emit`, for building larger instructions.
    """

    def decorate(emit: Callable[..., Any]) -> Any:
        def typer(_: Any, *given: Any) -> Any:
            def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
                arguments = [
                    _widen(context, builder, value, kind)
                    if wanted is VECTOR
                    else context.cast(builder, value, kind, wanted)
                    for value, kind, wanted in zip(values, given, parameters, strict=True)
                ]
                return emit(builder, *arguments)

            return result(*given), generate

        typer.__name__ = emit.__name__
        vars(typer)["__signature__"] = inspect.signature(emit)
        function = intrinsic(typer)
        function.emit = emit
        return function

    return decorate


def _shuffle(builder: Any, a: Any, b: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(_INT32, LANES), lanes))


def _repeat(builder: Any, value: Any) -> Any:
    empty = ir.Constant(ir.VectorType(value.type, LANES), ir.Undefined)
    return _shuffle(builder, builder.insert_element(empty, value, _INT32(0)), empty, [0] * LANES)


def _widen(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if kind is VECTOR:
        return value
    return _repeat(builder, context.cast(builder, value, kind, types.float64))


def _pointer(builder: Any, address: Any, index: Any, kind: Any) -> Any:
    number = builder.gep(builder.inttoptr(address, _DOUBLE.as_pointer()), [index])
    return builder.bitcast(number, kind.as_pointer())


@instruction(VECTOR, VECTOR)
def vector(builder: Any, value: Any) -> Any:
    """A number in every lane."""
    return value


@instruction(VECTOR, types.int64, types.int64)
def load(builder: Any, address: Any, index: Any) -> Any:
    return builder.load(_pointer(builder, address, index, _DOUBLES), align=8)


@instruction(types.void, types.int64, types.int64, VECTOR)
def store(builder: Any, address: Any, index: Any, value: Any) -> None:
    builder.store(value, _pointer(builder, address, index, _DOUBLES), align=8)


@instruction(types.float64, types.int64, types.int64)
def load_number(builder: Any, address: Any, index: Any) -> Any:
    return builder.load(_pointer(builder, address, index, _DOUBLE))


@instruction(types.void, types.int64, types.int64, types.float64)
def store_number(builder: Any, address: Any, index: Any, value: Any) -> None:
    builder.store(value, _pointer(builder, address, index, _DOUBLE))


@instruction(VECTOR, types.int64, types.int64)
def broadcast(builder: Any, address: Any, index: Any) -> Any:
    """One number from memory, in every lane."""
    return _repeat(builder, load_number.emit(builder, address, index))


@instruction(VECTOR, VECTOR, VECTOR, VECTOR)
def fma(builder: Any, a: Any, b: Any, c: Any) -> Any:
    """a·b + c, rounded once where the processor can."""
    kind = ir.FunctionType(_DOUBLES, [_DOUBLES] * 3)
    name = f"llvm.fmuladd.v{LANES}f64"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [a, b, c])


@instruction(VECTOR, VECTOR)
def square_root(builder: Any, value: Any) -> Any:
    kind, name = ir.FunctionType(_DOUBLES, [_DOUBLES]), f"llvm.sqrt.v{LANES}f64"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [value])


@instruction(VECTOR, VECTOR, VECTOR, VECTOR, VECTOR)
def if_less(builder: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    """Lane by lane: `then` where a < b, `otherwise` elsewhere and for NaN."""
    return builder.select(builder.fcmp_ordered("<", a, b), then, otherwise)


@instruction(VECTOR, VECTOR, types.int64)
def first_lanes(builder: Any, value: Any, count: Any) -> Any:
    """The first `count` lanes, with zero in the others."""
    lanes = ir.Constant(_INTEGERS, list(range(LANES)))
    kept = builder.icmp_signed("<", lanes, _repeat(builder, count))
    return builder.select(kept, value, ir.Constant(_DOUBLES, None))


@instruction(types.float64, VECTOR)
def sum_lanes(builder: Any, value: Any) -> Any:
    half = LANES // 2
    while half:
        upper = _shuffle(builder, value, value, [lane ^ half for lane in range(LANES)])
        value, half = builder.fadd(value, upper), half // 2
    return builder.extract_element(value, _INT32(0))


@instruction(VECTOR, VECTOR)
def as_exponent(builder: Any, value: Any) -> Any:
    """Move each lane's lowest bits into its exponent field."""
    shift = ir.Constant(_INTEGERS, [52] * LANES)
    return builder.bitcast(builder.shl(builder.bitcast(value, _INTEGERS), shift), _DOUBLES)


@instruction(types.void, *[types.int64] * 4)
def transpose_square(builder: Any, out: Any, out_width: Any, source: Any, width: Any) -> None:
    """Transpose LANES × LANES numbers from one matrix into another."""
    rows = [load.emit(builder, source, builder.mul(width, _INT64(i))) for i in range(LANES)]
    half = LANES // 2
    weave = [lane // 2 + LANES * (lane % 2) for lane in range(LANES)]
    for _ in range(LANES.bit_length() - 1):
        rows = [
            _shuffle(builder, rows[i], rows[i + half], [lane + offset for lane in weave])
            for i in range(half)
            for offset in (0, half)
        ]
    for i, row in enumerate(rows):
        store.emit(builder, out, builder.mul(out_width, _INT64(i)), row)


def _define(operation: Any, name: str) -> None:
    def result_type(_: Any) -> Any:
        return lambda a, b: VECTOR if VECTOR in (a, b) else None

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(values, signature.args, strict=True)
        return getattr(builder, name)(*(_widen(context, builder, *pair) for pair in pairs))

    type_callable(operation)(result_type)
    for operands in (VECTOR, VECTOR), (VECTOR, types.Float), (types.Float, VECTOR):
        lower_builtin(operation, *operands)(generate)


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")


def records(dtype: Any) -> Any:
    """An instruction that gives the record at an index, in an array of them at an address."""
    kind = from_dtype(dtype)

    @instruction(kind, types.int64, types.int64)
    def record(builder: Any, address: Any, index: Any) -> Any:
        place = builder.add(address, builder.mul(index, _INT64(kind.size)))
        return builder.inttoptr(place, ir.ArrayType(ir.IntType(8), kind.size).as_pointer())

    return record
