"""Raw and atomic memory access for the compiled loops."""

from typing import Any

from llvmlite import ir

from autotune.backend.emitter import I32, I64, Emitter, Value
from autotune.backend.jit import Intrinsic, intrinsic


def reader(record: Any) -> Intrinsic:
    """Takes an address, and gives the named tuple of class `record` whose 64-bit fields lie there."""
    return Intrinsic(lambda emit, address: emit.load(address, ir.ArrayType(I64, len(record._fields))), record)


@intrinsic()
def write(emit: Emitter, address: Value, record: Value) -> None:
    emit.store(record, address)


data_of = Intrinsic(Emitter.data_of, int)


def _atomic(operation: str) -> Intrinsic:
    """Applies `operation` to the word at an address, and returns what was there before."""

    def apply(emit: Emitter, address: Value, value: Value) -> Value:
        return emit.builder.atomic_rmw(operation, emit.builder.inttoptr(address, I64.as_pointer()), value, "seq_cst")

    return Intrinsic(apply, int)


fetch_add, exchange = _atomic("add"), _atomic("xchg")


@intrinsic(int)
def peek(emit: Emitter, address: Value) -> Value:
    """Reads a word that other threads write."""
    return emit.builder.load_atomic(emit.builder.inttoptr(address, I64.as_pointer()), "seq_cst", 8)


@intrinsic()
def yield_core(emit: Emitter) -> None:
    emit.call("sched_yield", I32)
