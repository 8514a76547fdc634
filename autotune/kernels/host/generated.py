"""The generated code of the host that multiplies runs of tiles, and that rounds C to a 16-bit type."""

from llvmlite import ir

from autotune.backend.emitter import FLOAT, I64, Emitter, Generated, Value
from autotune.backend.microkernel import Operands, Tile, emit_tile
from autotune.backend.words import narrowed
from autotune.core.dtype import ACCUMULATOR_BYTES, DType


@Generated
def tile_run(
    emit: Emitter, tile: Tile, count: Value, depth: Value, last_lanes: Value,
    a: Value, a_row_stride: Value, a_k_stride: Value, a_next: Value,
    b: Value, b_col_stride: Value, b_k_stride: Value, b_next: Value,
    c: Value, c_row_stride: Value, c_next: Value,
    seed: Value, seed_row_stride: Value, seed_next: Value,
    ahead: Value, ahead_stride: Value, ahead_next: Value,
) -> None:  # fmt: skip
    """`count` tiles in a line; each `_next` is the distance in bytes from one tile to the next."""
    builder = emit.builder
    with emit.loop(I64(0), count) as index:
        index = emit.opaque(index)
        operands = Operands(
            depth,
            *(emit.offset(a, index, a_next), a_row_stride, a_k_stride),
            *(emit.offset(b, index, b_next), b_col_stride, b_k_stride),
            *(emit.offset(c, index, c_next), c_row_stride),
            *(emit.offset(seed, index, seed_next), seed_row_stride),
            last_lanes,
            *(emit.offset(ahead, index, ahead_next), ahead_stride),
            has_new_a=builder.or_(builder.icmp_signed("==", index, I64(0)), builder.icmp_signed("!=", a_next, I64(0))),
        )
        emit_tile(emit, tile, operands)


@Generated
def narrow_rows(
    emit: Emitter, variant: tuple[DType, int], rows: Value, length: Value,
    source: Value, source_stride: Value, target: Value, target_stride: Value,
) -> None:  # fmt: skip
    """The variant is the type that is written, and the lanes."""
    builder, (dtype, lanes) = emit.builder, variant
    whole = builder.and_(length, I64(-lanes))

    def narrow(row: Value, at: Value, mask: Value = None) -> None:
        sums_at = emit.offset(emit.offset(source, row, source_stride), at, ACCUMULATOR_BYTES)
        values = narrowed(emit, emit.load(sums_at, ir.VectorType(FLOAT, lanes), mask), dtype)
        emit.store(values, emit.offset(emit.offset(target, row, target_stride), at, dtype.bytes), mask)

    with emit.loop(I64(0), rows) as row:
        with emit.loop(I64(0), whole, lanes) as at:
            narrow(row, at)
        with builder.if_then(builder.icmp_signed("<", whole, length)):
            narrow(row, whole, emit.first_lanes(builder.sub(length, whole), lanes))
