"""The one generator of vector micro-kernels: a tile of C kept in registers while K streams past.

Addresses are 64-bit integers and strides are in bytes, so a kernel reads packed panels and arrays in place alike.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from autotune.backend import STEPS_PER_FETCH
from autotune.backend.jit import compiled
from autotune.backend.layouts import Cells
from autotune.core.dtype import ACCUMULATOR_BYTES

Value: TypeAlias = Any  # an LLVM value
I32, I64, FLOAT = ir.IntType(32), ir.IntType(64), ir.FloatType()
LINE_BYTES = 64
_C_FETCH_DEPTH = 32  # a shallower tile is over before a prefetch of its C could help


class Emitter:
    """Writes vector instructions of any width; LLVM fits them to the CPU's registers."""

    def __init__(self, builder: ir.IRBuilder) -> None:
        self.builder = builder

    def offset(self, address: Value, count: Value | int, stride: Value | int = 1) -> Value:
        count, stride = (I64(factor) if isinstance(factor, int) else factor for factor in (count, stride))
        return self.builder.add(address, self.builder.mul(count, stride))

    def call(self, name: str, returns: ir.Type, *args: Value) -> Value:
        signature = ir.FunctionType(returns, [arg.type for arg in args])
        return self.builder.call(cgutils.get_or_insert_function(self.builder.module, signature, name), args)

    def shuffle(self, first: Value, second: Value, picks: Sequence[int]) -> Value:
        return self.builder.shuffle_vector(first, second, ir.VectorType(I32, len(picks))(list(picks)))

    def splat(self, scalar: Value, lanes: int) -> Value:
        one = self.builder.insert_element(ir.VectorType(scalar.type, 1)(None), scalar, I32(0))
        return self.shuffle(one, one, [0] * lanes)

    def first_lanes(self, count: Value, lanes: int) -> Value:
        """The mask of the first `count` lanes."""
        indices = ir.VectorType(I32, lanes)(list(range(lanes)))
        return self.builder.icmp_signed("<", indices, self.splat(self.builder.trunc(count, I32), lanes))

    def load(self, address: Value, kind: ir.Type, mask: Value = None) -> Value:
        """Lanes outside `mask` are zero, and their memory is not touched."""
        pointer = self.builder.inttoptr(address, kind.as_pointer())
        if mask is None:
            return self.builder.load(pointer, align=1)
        return self.call(f"llvm.masked.load.{_suffix(kind)}.p0", kind, pointer, I32(1), mask, kind(None))

    def store(self, value: Value, address: Value, mask: Value = None) -> None:
        pointer = self.builder.inttoptr(address, value.type.as_pointer())
        if mask is None:
            self.builder.store(value, pointer, align=1)
        else:
            self.call(f"llvm.masked.store.{_suffix(value.type)}.p0", ir.VoidType(), value, pointer, I32(1), mask)

    def prefetch(self, address: Value) -> None:
        """A hint, which never faults, whatever the address."""
        pointer = self.builder.inttoptr(address, cgutils.voidptr_t)
        for_reading, into_every_cache, as_data = I32(0), I32(3), I32(1)
        self.call("llvm.prefetch.p0", ir.VoidType(), pointer, for_reading, into_every_cache, as_data)

    def add(self, first: Value, second: Value) -> Value:
        return (self.builder.fadd if first.type.element == FLOAT else self.builder.add)(first, second)

    def multiply_add(self, left: Value, right: Value, total: Value) -> Value:
        if total.type.element == FLOAT:
            return self.call(f"llvm.fmuladd.{_suffix(total.type)}", total.type, left, right, total)
        return self.add(self.builder.mul(left, right), total)

    def variable(self, initial: Value) -> Value:
        return cgutils.alloca_once_value(self.builder, initial)

    def opaque(self, value: Value) -> Value:
        """`value`, hidden from LLVM, which would precompute every address of an unrolled loop and spill them."""
        return self.builder.asm(ir.FunctionType(I64, [I64]), "", "=r,0", [value], side_effect=True)

    def advance(self, cursor: Value, stride: Value) -> None:
        self.builder.store(self.opaque(self.builder.add(self.builder.load(cursor), stride)), cursor)

    @contextmanager
    def loop(self, start: Value, stop: Value, step: int = 1) -> Iterator[Value]:
        """A loop that LLVM leaves as written: its own unrolling costs compile time and gains nothing here."""
        builder, module = self.builder, self.builder.module
        with cgutils.for_range_slice(builder, start, stop, I64(step)) as (index, _):
            yield index
            last = builder.block
        hint = module.add_metadata([ir.MetaDataString(module, "llvm.loop.unroll.disable")])
        identity = ir.MDValue(module, [], name=str(len(module.metadata)))
        identity.operands = (identity, hint)  # LLVM wants a loop's node to name itself first
        last.terminator.metadata["llvm.loop"] = identity


def _suffix(vector: ir.VectorType) -> str:
    return f"v{vector.count}{vector.element.intrinsic_name}"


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
    spilled = builder.ptrtoint(cgutils.alloca_once(builder, element, tile.rows * tile.cols), I64)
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


_FLAT_TILE = Tile(rows=4, cols=16, lanes=16)


@intrinsic  # type: ignore[untyped-decorator]  # Numba is untyped
def _add_flat_tile(typing: Any, c: Any, a_at: Any, b_at: Any, c_at: Any, cols: Any, depth: Any) -> Any:
    tile = _FLAT_TILE._replace(integer={types.float32: False, types.int32: True}[c.dtype])

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Sequence[Value]) -> None:
        _, a, b, c, cols, depth = args
        element = I64(ACCUMULATOR_BYTES)
        a_row, row = builder.mul(depth, element), builder.mul(cols, element)
        emit_tile(Emitter(builder), tile, Operands(depth, a, a_row, element, b, element, row, c, row, c, row))

    return types.void(c, *[types.int64] * 5), generate


@compiled()
def multiply_add(a: Cells, b: Cells, c: Cells, rows: int, cols: int, depth: int) -> None:
    """c[rows x cols] += a[rows x depth] @ b[depth x cols], all flat and row-major, all float32 or all int32.

    rows and cols are multiples of 16.
    """
    for col in range(0, cols, _FLAT_TILE.cols):
        for row in range(0, rows, _FLAT_TILE.rows):
            a_at, b_at, c_at = a[row * depth :].ctypes.data, b[col:].ctypes.data, c[row * cols + col :].ctypes.data
            _add_flat_tile(c, a_at, b_at, c_at, cols, depth)
