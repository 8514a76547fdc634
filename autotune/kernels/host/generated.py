"""The generated code of the host: runs of tiles, and the copies that pack panels for them."""

from typing import NamedTuple

from llvmlite import ir

from autotune.backend.emitter import FLOAT, I32, I64, Emitter, Generated, Value
from autotune.backend.microkernel import Operands, Tile, emit_tile
from autotune.core.dtype import ACCUMULATOR_BYTES, DType

_QUAD = 4  # shuffles are cheapest within 128 bits
_LINES_AT_ONCE = 8  # streams that a copy reads side by side
_HALF_SMALLEST_NORMAL, _HALF_INFINITY, _HALF_MAGNITUDE = 0x0400, 0x7C00, 0x7FFF  # bits of fp16
_HALF_SUBNORMAL_STEP = 2.0**-24
_FLOAT_INFINITY, _FLOAT_SIGN = 0xFF << 23, -(2**31)  # bits of fp32
_EXTRA_FRACTION_BITS, _EXTRA_EXPONENT_BIAS = 13, (127 - 15) << 23  # of fp32 over fp16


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
        )
        emit_tile(emit, tile, operands)


class Packing(NamedTuple):
    """What a copy is compiled for."""

    dtype: str
    width: int  # elements in a row of a packed strip
    lanes: int


def _load_widened(emit: Emitter, dtype: str, address: Value, count: int, mask: Value = None) -> Value:
    """`count` elements, as the bits of their float32 or int32 values."""
    builder, words, floats = emit.builder, ir.VectorType(I32, count), ir.VectorType(FLOAT, count)
    raw = emit.load(address, ir.VectorType(ir.IntType(8 * DType[dtype].bytes), count), mask)
    if dtype == "fp32":
        return raw
    bits = builder.sext(raw, words)
    if dtype == "int8":
        return bits
    if dtype == "bf16":
        return builder.shl(bits, words(16))
    # By hand, because LLVM turns a half into a library call on CPUs that have no instruction for it.
    magnitude = builder.and_(bits, words(_HALF_MAGNITUDE))
    normal = builder.add(builder.shl(magnitude, words(_EXTRA_FRACTION_BITS)), words(_EXTRA_EXPONENT_BIAS))
    subnormal = builder.bitcast(builder.fmul(builder.sitofp(magnitude, floats), floats(_HALF_SUBNORMAL_STEP)), words)
    finite = builder.select(builder.icmp_signed("<", magnitude, words(_HALF_SMALLEST_NORMAL)), subnormal, normal)
    is_finite = builder.icmp_signed("<", magnitude, words(_HALF_INFINITY))
    value = builder.select(is_finite, finite, builder.or_(normal, words(_FLOAT_INFINITY)))
    return builder.or_(value, builder.and_(bits, words(_FLOAT_SIGN)))


def _smaller(emit: Emitter, first: Value, second: Value) -> Value:
    return emit.call("llvm.smin.i64", I64, first, second)


@Generated
def copy_lines(
    emit: Emitter, packing: Packing, lines: Value, length: Value,
    source: Value, source_stride: Value, target: Value, target_stride: Value, strip_stride: Value,
) -> None:  # fmt: skip
    """Cuts contiguous lines into strips: element j of line i goes to strip j // width, row i, place j % width."""
    builder, (dtype, width, _) = emit.builder, packing
    strips, rest = builder.sdiv(length, I64(width)), builder.srem(length, I64(width))

    def copy(first: Value, last: Value, strip: Value, mask: Value = None) -> None:
        origin = emit.offset(source, strip, width * DType[dtype].bytes)
        destination = emit.offset(target, strip, strip_stride)
        with emit.loop(first, last) as line:
            values = _load_widened(emit, dtype, emit.offset(origin, line, source_stride), width, mask)
            emit.store(values, emit.offset(destination, line, target_stride))

    with emit.loop(I64(0), lines, _LINES_AT_ONCE) as first:
        last = _smaller(emit, emit.offset(first, _LINES_AT_ONCE), lines)
        with emit.loop(I64(0), strips) as strip:
            copy(first, last, strip)
        with builder.if_then(builder.icmp_signed(">", rest, I64(0))):
            copy(first, last, strips, emit.first_lanes(rest, width))


@Generated
def transpose_lines(
    emit: Emitter, packing: Packing, lines: Value, length: Value,
    source: Value, source_stride: Value, target: Value, target_stride: Value, strip_stride: Value,
) -> None:  # fmt: skip
    """Turns contiguous lines into columns: element j of line i goes to strip i // width, row j, place i % width.

    Places up to the end of the last vector repeat the last line.
    """
    builder, (dtype, width, lanes) = emit.builder, packing
    whole = builder.and_(length, I64(-_QUAD))

    def gather(starts: list[Value], at: Value, count: int) -> Value:
        parts = [_load_widened(emit, dtype, emit.offset(start, at, DType[dtype].bytes), count) for start in starts]
        while len(parts) > 1:
            parts = [emit.shuffle(x, y, range(2 * x.type.count)) for x, y in zip(parts[::2], parts[1::2], strict=True)]
        return parts[0]

    def mix(x: Value, y: Value, picks: tuple[int, ...]) -> Value:
        """The same shuffle in every quad; picks from 4 up are of y."""
        return emit.shuffle(x, y, [q + p % _QUAD + p // _QUAD * lanes for q in range(0, lanes, _QUAD) for p in picks])

    with emit.loop(I64(0), lines, lanes) as first:
        last = emit.offset(lines, -1)
        starts = [emit.offset(source, _smaller(emit, emit.offset(first, i), last), source_stride) for i in range(lanes)]
        strip = emit.offset(target, builder.sdiv(first, I64(width)), strip_stride)
        destination = emit.offset(strip, builder.srem(first, I64(width)), ACCUMULATOR_BYTES)
        with emit.loop(I64(0), whole, _QUAD) as at:
            w, x, y, z = (gather(starts[i::_QUAD], at, _QUAD) for i in range(_QUAD))
            halves = [(mix(w, x, picks), mix(y, z, picks)) for picks in ((0, 4, 1, 5), (2, 6, 3, 7))]
            columns = (mix(*half, picks) for half in halves for picks in ((0, 1, 4, 5), (2, 3, 6, 7)))
            for row, column in enumerate(columns):
                emit.store(column, emit.offset(destination, emit.offset(at, row), target_stride))
        with emit.loop(whole, length) as at:
            emit.store(gather(starts, at, 1), emit.offset(destination, at, target_stride))
