"""Generated functions that compiled loops call by address, and raw memory access for those loops.

Calling by address lets one compiled loop nest serve every tile shape and element type, and a new shape costs only
the compilation of its own few instructions.
"""

from collections.abc import Callable, Sequence
from functools import cache
from inspect import signature as signature_of
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from autotune.backend.jit import compiled
from autotune.backend.microkernel import I32, I64, Emitter, Value

# Numba has no type hints.
_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
intrinsic: _Decorator = extending.intrinsic
_intrinsic_of_literals: _Decorator = extending.intrinsic(prefer_literal=True)

_GENERATORS: dict[str, tuple[Callable[..., None], tuple[Any, ...]]] = {}
_KEPT_ALIVE: list[object] = []  # machine code is freed with its dispatcher
_ARRAY_DATA_OFFSET = object.__basicsize__  # fixed by NumPy's C ABI: the data pointer follows the object header


def compiled_by_address(generate: Callable[..., None]) -> Callable[[Any], int]:
    """Turns `generate(emit, variant, *integers)` into a function from a variant to the address of its machine code."""

    @cache
    def address_of(variant: tuple[Any, ...]) -> int:
        name = "_".join(map(str, (generate.__name__, *variant)))
        _GENERATORS[name] = generate, variant

        def locate() -> int:
            return int(_define(name))

        locate.__qualname__ = name  # by which the cache tells the variants apart
        _KEPT_ALIVE.append(dispatcher := compiled()(locate))
        return dispatcher()

    return address_of


@_intrinsic_of_literals
def _define(typing: Any, name: Any) -> Any:
    generate, variant = _GENERATORS[name.literal_value]
    arity = len(signature_of(generate).parameters) - 2  # all but `emit` and the variant

    def define(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> Value:
        function = ir.Function(builder.module, ir.FunctionType(ir.VoidType(), [I64] * arity), name.literal_value)
        function.linkage = "internal"
        body = ir.IRBuilder(function.append_basic_block())
        generate(Emitter(body), variant, *function.args)
        body.ret_void()
        return builder.ptrtoint(function, I64)

    return types.int64(name), define


@intrinsic
def call(typing: Any, address: Any, integers: Any) -> Any:
    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> None:
        kind = ir.FunctionType(ir.VoidType(), [I64] * len(integers))
        builder.call(builder.inttoptr(args[0], kind.as_pointer()), cgutils.unpack_tuple(builder, args[1]))

    return types.void(types.int64, types.UniTuple(types.int64, len(integers))), generate


@intrinsic
def read(typing: Any, address: Any, record: Any) -> Any:
    """The named tuple of class `record` whose 64-bit fields lie at `address`."""
    kind = types.NamedUniTuple(types.int64, len(record.instance_class._fields), record.instance_class)

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> Value:
        return Emitter(builder).load(args[0], context.get_value_type(kind))

    return kind(types.int64, record), generate


@intrinsic
def write(typing: Any, address: Any, record: Any) -> Any:
    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> None:
        Emitter(builder).store(args[1], args[0])

    return types.void(types.int64, record), generate


@intrinsic
def data_of(typing: Any, array_id: Any) -> Any:
    """The data address of the live NumPy array with this `id`. Far quicker than `ctypes.data`, for any dtype."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> Value:
        emit = Emitter(builder)
        return emit.load(emit.offset(args[0], _ARRAY_DATA_OFFSET), I64)

    return types.int64(types.int64), generate


def _atomic(operation: str) -> Any:
    """An intrinsic that applies `operation` to the word at an address, and returns what was there before."""

    def define(typing: Any, address: Any, value: Any) -> Any:
        def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> Value:
            return builder.atomic_rmw(operation, builder.inttoptr(args[0], I64.as_pointer()), args[1], "seq_cst")

        return types.int64(types.int64, types.int64), generate

    return intrinsic(define)


fetch_add, exchange = _atomic("add"), _atomic("xchg")


@intrinsic
def peek(typing: Any, address: Any) -> Any:
    """Reads a word that other threads write."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> Value:
        return builder.load_atomic(builder.inttoptr(args[0], I64.as_pointer()), "seq_cst", 8)

    return types.int64(types.int64), generate


@intrinsic
def yield_core(typing: Any) -> Any:
    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> None:
        Emitter(builder).call("sched_yield", I32)

    return types.void(), generate
