"""The one generator of vector micro-kernels: a tile of C kept in registers while K streams past.

Addresses are 64-bit integers and strides are in bytes, so a kernel reads packed panels and arrays in place alike.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from llvmlite import ir

from autotune.backend import STEPS_PER_FETCH, words
from autotune.backend.emitter import I32, I64, Emitter, Generated, Value
from autotune.backend.products import Product
from autotune.core.dtype import ACCUMULATOR_BYTES, DType

LINE_BYTES = 64
_C_FETCH_DEPTH = 32  # a shallower tile is over before a prefetch of its C could help


class Tile(NamedTuple):
    """What a kernel is compiled for."""

    rows: int
    cols: int  # whole vectors, unless along_k
    lanes: int
    product: Product = Product.FMA
    along_k: bool = False  # vectors run along K (dot products), not along a row of C
    ragged: bool = False  # only `last_lanes` of a row's last vector exist
    transposed: bool = False  # c and seed hold the tile's columns as their rows
    # The type of a, and of b, where that is read as it is stored and must be made into words.
    a_type: DType | None = None
    b_type: DType | None = None
    c_type: DType | None = None  # a 16-bit one, to which the sums are rounded as they are stored

    @property
    def c_bytes(self) -> int:
        return self.c_type.bytes if self.c_type else ACCUMULATOR_BYTES


class Operands(NamedTuple):
    """What a kernel is called with: c = seed + a @ b."""

    depth: Value  # in elements; strides along K are from word to word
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
    has_new_a: Value = None  # false if this code last ran with the same a


def emit_tile(emit: Emitter, tile: Tile, at: Operands) -> None:
    """Writes the code for one tile. Whichever axis the vectors run along must be contiguous."""
    builder = emit.builder
    vector = words.sum_type(tile.product, tile.lanes)
    across = tile.cols if tile.along_k else tile.cols // tile.lanes
    starts = _offsets_undone(emit, tile, at) if tile.product is Product.DPBUSD else [vector(None)] * tile.rows
    sums = [[emit.variable(start) for _ in range(across)] for start in starts]
    masks = [None] * (across - 1) + [emit.first_lanes(at.last_lanes, tile.lanes) if tile.ragged else None]
    if tile.along_k:
        _sum_along_k(emit, tile, at, sums)
        folded = [[emit.variable(_fold(emit, [builder.load(total) for total in row]))] for row in sums]
        _store_rows(emit, tile, at, folded, [None])
    elif tile.transposed:
        _sum_along_rows(emit, tile, at, sums)
        _store_transposed(emit, tile, at, sums)
    else:
        with builder.if_then(builder.icmp_signed(">=", at.depth, I64(_C_FETCH_DEPTH))):
            width = tile.cols * tile.c_bytes
            for row, byte in product(range(tile.rows), [*range(0, width, LINE_BYTES), width - 1]):
                emit.prefetch(emit.offset(emit.offset(at.c, row, at.c_row_stride), byte))
        _sum_along_rows(emit, tile, at, sums)
        _store_rows(emit, tile, at, sums, masks)


def _finished(emit: Emitter, tile: Tile, total: Value) -> Value:
    sums = emit.builder.load(total)
    return words.narrowed(emit, sums, tile.c_type) if tile.c_type else sums


def _store_rows(emit: Emitter, tile: Tile, at: Operands, sums: list[list[Value]], masks: list[Value]) -> None:
    """The seed is added last, so that the wait for it overlaps the multiplies."""
    builder, vector = emit.builder, sums[0][0].type.pointee

    def places(start: Value, row_stride: Value, element_bytes: int) -> Iterator[tuple[Value, Value, Value]]:
        for row, (j, mask) in product(range(len(sums)), enumerate(masks)):
            row_start = emit.offset(start, row, row_stride)
            yield sums[row][j], emit.offset(row_start, j * vector.count, element_bytes), mask

    with builder.if_then(builder.icmp_signed("!=", at.seed, I64(0))):
        for total, address, mask in places(at.seed, at.seed_row_stride, ACCUMULATOR_BYTES):
            builder.store(emit.add(builder.load(total), emit.load(address, vector, mask)), total)
    for total, address, mask in places(at.c, at.c_row_stride, tile.c_bytes):
        emit.store(_finished(emit, tile, total), address, mask)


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
        emit.store(_finished(emit, tile, total), emit.offset(at.c, col, at.c_row_stride))


def _load(
    emit: Emitter, tile: Tile, dtype: DType | None, start: Value, word: Value | int, valid: Value = None
) -> Value:
    """A vector of words from that one on. `valid` counts elements."""
    product = tile.product
    if dtype:
        address = emit.offset(start, word, product.elements * dtype.bytes)
        return words.load_words(emit, product, dtype, address, tile.lanes, valid)
    mask = None if valid is None else emit.first_lanes(emit.parts(valid, product.elements), tile.lanes)
    return emit.load(emit.offset(start, word, ACCUMULATOR_BYTES), ir.VectorType(I32, tile.lanes), mask)


def _row_of_a(emit: Emitter, tile: Tile, at: Operands, word: Value, valid: Value, row: int) -> Value:
    return _load(emit, tile, tile.a_type, emit.offset(at.a, row, at.a_row_stride), word, valid)


def _accumulate(
    emit: Emitter, tile: Tile, sums: list[list[Value]], left: Callable[[int], Value], rights: list[Value]
) -> None:
    builder = emit.builder
    if tile.product is Product.DPBUSD:
        rights = [builder.xor(right, right.type(words.UNSIGNED_OFFSETS)) for right in rights]
    for row, totals in enumerate(sums):
        value = left(row)
        for right, total in zip(rights, totals, strict=True):
            builder.store(words.multiply_add(emit, tile.product, value, right, builder.load(total)), total)


def _along_k(emit: Emitter, tile: Tile, depth: Value, step: Callable[[Value, Value], None]) -> None:
    """Calls `step` for each vector along K, with its first word; and at the end, with the elements that are left."""
    builder, elements, line = emit.builder, tile.product.elements, LINE_BYTES // ACCUMULATOR_BYTES
    whole_lines = builder.and_(builder.sdiv(depth, I64(elements)), I64(-line))
    with emit.loop(I64(0), whole_lines, line) as word:
        for extra in range(0, line, tile.lanes):
            step(emit.offset(word, extra), None)
    with emit.loop(whole_lines, emit.parts(depth, elements), tile.lanes) as word:
        step(word, emit.offset(depth, word, -elements))


def _offsets_undone(emit: Emitter, tile: Tile, at: Operands) -> list[Value]:
    """What each row's sums start from, since 128 is added to all of b. The rows of a must run along K."""
    builder, vector = emit.builder, ir.VectorType(I32, tile.lanes)
    kept = [emit.room(vector if tile.along_k else I32) for _ in range(tile.rows)]
    with builder.if_then(at.has_new_a):
        excess = [[emit.variable(vector(None))] for _ in range(tile.rows)]

        def step(word: Value, valid: Value) -> None:
            _accumulate(emit, tile, excess, partial(_row_of_a, emit, tile, at, word, valid), [vector(None)])

        _along_k(emit, tile, at.depth, step)
        for (total,), place in zip(excess, kept, strict=True):
            undone = builder.neg(builder.load(total))
            builder.store(
                undone if tile.along_k else emit.call(f"llvm.vector.reduce.add.v{tile.lanes}i32", I32, undone), place
            )
    return [builder.load(place) if tile.along_k else emit.splat(builder.load(place), tile.lanes) for place in kept]


def _sum_along_rows(emit: Emitter, tile: Tile, at: Operands, sums: list[list[Value]]) -> None:
    """Each step multiplies a row of B's words by one broadcast word of each row of A."""
    builder, steps = emit.builder, emit.parts(at.depth, tile.product.elements)
    rows = [0, *(emit.opaque(emit.offset(I64(0), row, at.a_row_stride)) for row in range(1, tile.rows))]
    a_cursor, b_cursor = emit.variable(at.a), emit.variable(at.b)
    ahead_cursor = None if at.ahead is None else emit.variable(at.ahead)
    last_valid = builder.mul(at.last_lanes, I64(tile.product.elements)) if tile.ragged else None
    valid = [None] * (len(sums[0]) - 1) + [last_valid]

    def step() -> None:
        a, b = builder.load(a_cursor), builder.load(b_cursor)
        rights = [_load(emit, tile, tile.b_type, b, j * tile.lanes, own) for j, own in enumerate(valid)]
        _accumulate(
            emit, tile, sums, lambda row: emit.splat(emit.load(emit.offset(a, rows[row]), I32), tile.lanes), rights
        )
        emit.advance(a_cursor, at.a_k_stride)
        emit.advance(b_cursor, at.b_k_stride)

    whole = builder.and_(steps, I64(-STEPS_PER_FETCH))
    with emit.loop(I64(0), whole, STEPS_PER_FETCH):
        for _ in range(STEPS_PER_FETCH):
            step()
        if ahead_cursor is not None:
            for byte in range(0, tile.cols * ACCUMULATOR_BYTES, LINE_BYTES):
                emit.prefetch(emit.offset(builder.load(ahead_cursor), byte))
            emit.advance(ahead_cursor, at.ahead_stride)
    with emit.loop(whole, steps):
        step()


def _sum_along_k(emit: Emitter, tile: Tile, at: Operands, sums: list[list[Value]]) -> None:
    """Each step multiplies a vector of each row of A by a vector of each column of B."""

    def step(word: Value, valid: Value) -> None:
        left = partial(_row_of_a, emit, tile, at, word, valid)
        columns = (emit.offset(at.b, col, at.b_col_stride) for col in range(tile.cols))
        _accumulate(emit, tile, sums, left, [_load(emit, tile, tile.b_type, start, word, valid) for start in columns])

    _along_k(emit, tile, at.depth, step)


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
