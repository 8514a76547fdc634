"""The one generator of vector micro-kernels: a tile of C kept in registers while K streams past.

Addresses are 64-bit integers and strides are in bytes, so a kernel reads packed panels and arrays in place alike.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from llvmlite import ir

from autotune.backend import STEPS_PER_FETCH
from autotune.backend.emitter import FLOAT, I32, I64, Emitter, Generated, Value
from autotune.core.dtype import ACCUMULATOR_BYTES

LINE_BYTES = 64
_C_FETCH_DEPTH = 32  # a shallower tile is over before a prefetch of its C could help


class Tile(NamedTuple):
    """What a kernel is compiled for."""

    rows: int
    cols: int  # whole vectors, unless along_k
    lanes: int
    integer: bool = False  # int32, not float32
    along_k: bool = False  # vectors run along K (dot products), not along a row of C
    ragged: bool = False  # only `last_lanes` of a row's last vector exist
    transposed: bool = False  # c and seed hold the tile's columns as their rows


class Operands(NamedTuple):
    """What a kernel is called with: c = seed + a @ b."""

    depth: Value
    a: Value
    a_row_stride: Value
    a_k_stride: Value
    b: Value
    b_col_stride: Value
    b_k_stride: Value
    c: Value
    c_row_stride: Value
    seed: Value  # c itself, a bias with stride 0, or address 0 for none
    seed_row_stride: Value
    last_lanes: Value = None
    ahead: Value = None  # memory to fetch meanwhile, for later tiles
    ahead_stride: Value = None  # from one fetch to the next


def emit_tile(emit: Emitter, tile: Tile, at: Operands) -> None:
    """Writes the code for one tile. Whichever axis the vectors run along must be contiguous."""
    builder = emit.builder
    vector = ir.VectorType(I32 if tile.integer else FLOAT, tile.lanes)
    across = tile.cols if tile.along_k else tile.cols // tile.lanes
    sums = [[emit.variable(vector(None)) for _ in range(across)] for _ in range(tile.rows)]
    masks = [None] * (across - 1) + [emit.first_lanes(at.last_lanes, tile.lanes) if tile.ragged else None]
    if tile.along_k:
        _sum_along_k(emit, tile, at, sums)
        folded = [[emit.variable(_fold(emit, [builder.load(total) for total in row]))] for row in sums]
        _store_rows(emit, at, folded, [None])
    elif tile.transposed:
        _sum_along_rows(emit, tile, at, sums, masks)
        _store_transposed(emit, tile, at, sums)
    else:
        with builder.if_then(builder.icmp_signed(">=", at.depth, I64(_C_FETCH_DEPTH))):
            width = tile.cols * ACCUMULATOR_BYTES
            for row, byte in product(range(tile.rows), [*range(0, width, LINE_BYTES), width - 1]):
                emit.prefetch(emit.offset(emit.offset(at.c, row, at.c_row_stride), byte))
        _sum_along_rows(emit, tile, at, sums, masks)
        _store_rows(emit, at, sums, masks)


def _store_rows(emit: Emitter, at: Operands, sums: list[list[Value]], masks: list[Value]) -> None:
    """The seed is added last, so that the wait for it overlaps the multiplies."""
    builder, vector = emit.builder, sums[0][0].type.pointee

    def places(start: Value, row_stride: Value) -> Iterator[tuple[Value, Value, Value]]:
        for row, (j, mask) in product(range(len(sums)), enumerate(masks)):
            row_start = emit.offset(start, row, row_stride)
            yield sums[row][j], emit.offset(row_start, j * vector.count, ACCUMULATOR_BYTES), mask

    with builder.if_then(builder.icmp_signed("!=", at.seed, I64(0))):
        for total, address, mask in places(at.seed, at.seed_row_stride):
            builder.store(emit.add(builder.load(total), emit.load(address, vector, mask)), total)
    for total, address, mask in places(at.c, at.c_row_stride):
        emit.store(builder.load(total), address, mask)


def _store_transposed(emit: Emitter, tile: Tile, at: Operands, sums: list[list[Value]]) -> None:
    """Element by element through the stack, which is slow, but happens once in a long K."""
    builder, element = emit.builder, sums[0][0].type.pointee.element
    spilled = builder.ptrtoint(emit.room(element, tile.rows * tile.cols), I64)
    for index, total in enumerate(total for row in sums for total in row):
        emit.store(builder.load(total), emit.offset(spilled, index * tile.lanes, ACCUMULATOR_BYTES))
    cols = emit.offset(at.last_lanes, tile.cols - tile.lanes) if tile.ragged else I64(tile.cols)
    with emit.loop(I64(0), cols) as col:
        column = ir.VectorType(element, tile.rows)(None)
        for row in range(tile.rows):
            address = emit.offset(spilled, emit.offset(col, row * tile.cols), ACCUMULATOR_BYTES)
            column = builder.insert_element(column, emit.load(address, element), I32(row))
        total = emit.variable(column)
        with builder.if_then(builder.icmp_signed("!=", at.seed, I64(0))):
            seed = emit.load(emit.offset(at.seed, col, at.seed_row_stride), column.type)
            builder.store(emit.add(column, seed), total)
        emit.store(builder.load(total), emit.offset(at.c, col, at.c_row_stride))


def _accumulate(emit: Emitter, sums: list[list[Value]], left: Callable[[int], Value], rights: list[Value]) -> None:
    for row, totals in enumerate(sums):
        value = left(row)
        for right, total in zip(rights, totals, strict=True):
            emit.builder.store(emit.multiply_add(value, right, emit.builder.load(total)), total)


def _sum_along_rows(emit: Emitter, tile: Tile, at: Operands, sums: list[list[Value]], masks: list[Value]) -> None:
    """Each step multiplies a row of B by one broadcast element of each row of A."""
    vector = sums[0][0].type.pointee
    rows = [0, *(emit.opaque(emit.offset(I64(0), row, at.a_row_stride)) for row in range(1, tile.rows))]
    a_cursor, b_cursor = emit.variable(at.a), emit.variable(at.b)
    ahead_cursor = None if at.ahead is None else emit.variable(at.ahead)

    def step() -> None:
        a, b = emit.builder.load(a_cursor), emit.builder.load(b_cursor)
        rights = [emit.load(emit.offset(b, j, tile.lanes * ACCUMULATOR_BYTES), vector, m) for j, m in enumerate(masks)]
        _accumulate(
            emit, sums, lambda row: emit.splat(emit.load(emit.offset(a, rows[row]), vector.element), tile.lanes), rights
        )
        emit.advance(a_cursor, at.a_k_stride)
        emit.advance(b_cursor, at.b_k_stride)

    whole = emit.builder.and_(at.depth, I64(-STEPS_PER_FETCH))
    with emit.loop(I64(0), whole, STEPS_PER_FETCH):
        for _ in range(STEPS_PER_FETCH):
            step()
        if ahead_cursor is not None:
            for byte in range(0, tile.cols * ACCUMULATOR_BYTES, LINE_BYTES):
                emit.prefetch(emit.offset(emit.builder.load(ahead_cursor), byte))
            emit.advance(ahead_cursor, at.ahead_stride)
    with emit.loop(whole, at.depth):
        step()


def _sum_along_k(emit: Emitter, tile: Tile, at: Operands, sums: list[list[Value]]) -> None:
    """Each step multiplies a vector of each row of A by a vector of each column of B."""
    vector = sums[0][0].type.pointee

    def step(k: Value, mask: Value = None) -> None:
        a, b = (emit.offset(start, k, ACCUMULATOR_BYTES) for start in (at.a, at.b))
        rights = [emit.load(emit.offset(b, col, at.b_col_stride), vector, mask) for col in range(tile.cols)]
        _accumulate(emit, sums, lambda row: emit.load(emit.offset(a, row, at.a_row_stride), vector, mask), rights)

    line = LINE_BYTES // ACCUMULATOR_BYTES
    whole = emit.builder.and_(at.depth, I64(-line))
    with emit.loop(I64(0), whole, line) as k:
        for extra in range(0, line, tile.lanes):
            step(emit.offset(k, extra))
    with emit.loop(whole, at.depth, tile.lanes) as k:
        step(k, emit.first_lanes(emit.builder.sub(at.depth, k), tile.lanes))


def _fold(emit: Emitter, vectors: list[Value]) -> Value:
    """One vector whose lane i is the sum of the lanes of vectors[i]."""
    count, lanes = len(vectors), vectors[0].type.count
    for _ in range(lanes.bit_length() - 1):
        if len(vectors) % 2:
            vectors = [*vectors, vectors[-1]]
        pairs = zip(vectors[::2], vectors[1::2], strict=True)
        vectors = [emit.add(*(emit.shuffle(x, y, range(odd, 2 * lanes, 2)) for odd in (0, 1))) for x, y in pairs]
    return emit.shuffle(vectors[0], vectors[0], range(count))


FLAT_TILE = Tile(rows=4, cols=16, lanes=16)


@Generated
def multiply_add(
    emit: Emitter, tile: Tile, a: Value, b: Value, c: Value, rows: Value, cols: Value, depth: Value
) -> None:
    """c[rows x cols] += a[rows x depth] @ b[depth x cols], all flat and row-major, in whole tiles."""
    element = I64(ACCUMULATOR_BYTES)
    a_row, c_row = emit.builder.mul(depth, element), emit.builder.mul(cols, element)
    with emit.loop(I64(0), cols, tile.cols) as col, emit.loop(I64(0), rows, tile.rows) as row:
        a_at, b_at = emit.offset(a, row, a_row), emit.offset(b, col, element)
        c_at = emit.offset(emit.offset(c, row, c_row), col, element)
        emit_tile(emit, tile, Operands(depth, a_at, a_row, element, b_at, element, c_row, c_at, c_row, c_at, c_row))
