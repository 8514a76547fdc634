"""Turns a legal tiling and the strides of real arrays into what the loop nest reads."""

from typing import NamedTuple

import numpy as np

from autotune.backend.microkernel import LINE_BYTES, Tile
from autotune.backend.products import Product
from autotune.backend.words import converts_halves
from autotune.core.arrays import Ints, parts_of
from autotune.core.dtype import ACCUMULATOR_BYTES, DType
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.host.cpu import Cpu
from autotune.kernels.host.generated import narrow_rows, tile_run
from autotune.kernels.host.loops import Kernels, Plan, Side
from autotune.kernels.host.packing import Packing, copy_lines, transpose_lines
from autotune.kernels.host.rules import lines_along_k, vector_axes
from autotune.kernels.host.threads import TASK_BYTES


class Program(NamedTuple):
    words: Ints  # the Plan, both Sides and the Kernels
    threads: int
    k_parts: int
    narrows: bool  # it rounds the sums into `out` by itself
    needs_sums: bool  # room for all of them, at full width
    workspace_bytes: int


def _padded_bytes(elements: int) -> int:
    """An odd number of cache lines, so that rows or strips this far apart fall in different cache sets."""
    return (parts_of(elements * ACCUMULATOR_BYTES, LINE_BYTES) | 1) * LINE_BYTES


def _in_place(
    p: Problem, product: Product, t: Tiling, is_a: bool, strides: tuple[int, ...], c_strides: tuple[int, int]
) -> Side:
    size, piece = (p.m, t.singleCoreM) if is_a else (p.n, t.singleCoreN)
    base, steps = (t.baseM, t.stepM) if is_a else (t.baseN, t.stepN)
    stride, k_stride = strides if is_a else strides[::-1]
    a_along_k, b_along_k = lines_along_k(p)
    return Side(
        size=size, piece=piece, panel=min(base * steps, piece, size), base=base, stride=stride, k_stride=k_stride,
        c_stride=c_strides[0 if is_a else 1],
        bias_stride=0 if is_a else ACCUMULATOR_BYTES,
        lines_along_k=a_along_k if is_a else b_along_k,
        element_bytes=p.dtype.bytes,
        pack=0, pack_row_stride=0, pack_strip_stride=0, scratch_offset=0,
        tile_stride=stride, tile_k_stride=k_stride * product.elements, tile_next=base * stride,
    )  # fmt: skip


def _packed(side: Side, cpu: Cpu, dtype: DType, depth: int, as_rows: bool, offset: int) -> tuple[Side, int]:
    """The side with its panel packed at `offset` of the scratch, and where the panel ends.

    A panel is rows along K, or strips of one base block's width.
    """
    product = cpu.product(dtype)
    depth = parts_of(depth, product.elements)
    if as_rows:
        width, row, strip = LINE_BYTES // ACCUMULATOR_BYTES, _padded_bytes(depth), LINE_BYTES
        side = side._replace(tile_stride=row, tile_k_stride=ACCUMULATOR_BYTES, tile_next=side.base * row)
    else:
        width, row, strip = side.base, side.base * ACCUMULATOR_BYTES, _padded_bytes(depth * side.base)
        side = side._replace(tile_stride=ACCUMULATOR_BYTES, tile_k_stride=row, tile_next=strip)
    pack = (copy_lines if as_rows == side.lines_along_k else transpose_lines)(
        Packing(dtype, product, bool(side.lines_along_k), width, cpu.lanes)
    )
    side = side._replace(pack=pack, pack_row_stride=row, pack_strip_stride=strip, scratch_offset=offset)
    return side, offset + parts_of(side.panel, side.base) * side.tile_next


def build(
    cpu: Cpu,
    p: Problem,
    t: Tiling,
    a_strides: tuple[int, ...],
    b_strides: tuple[int, ...],
    c_row_stride: int,
    out_row_stride: int,
) -> Program:
    """Compiles whichever kernels are not yet on disk. The tiling must have passed the rules.

    `out_row_stride` is that of a 16-bit result whose rows are contiguous; else 0.
    """
    axes, product = vector_axes(cpu, Tilings.of(t)), cpu.product(p.dtype)
    along_m, along_k = bool(axes.along_m[0]), bool(axes.along_k[0])
    depth = min(t.baseK * t.stepKa, t.singleCoreK, p.k)
    k_parts = parts_of(p.k, t.singleCoreK)
    narrows = bool(out_row_stride) and k_parts == 1 and (p.out_dtype is DType.bf16 or converts_halves())
    # With all of K in one panel, a tile's sums are whole when it ends.
    c_type = p.out_dtype if narrows and depth == p.k else None
    c_strides = (out_row_stride, c_type.bytes) if c_type else (c_row_stride, ACCUMULATOR_BYTES)
    a, b = _in_place(p, product, t, True, a_strides, c_strides), _in_place(p, product, t, False, b_strides, c_strides)
    # With vectors along M the kernel computes C's transpose, so its rows are B's.
    rows, cols = (b, a) if along_m else (a, b)
    packs_rows, packs_cols = (t.packB, t.packA) if along_m else (t.packA, t.packB)
    scratch_bytes = 0
    if packs_cols:
        cols, scratch_bytes = _packed(cols, cpu, p.dtype, depth, along_k, scratch_bytes)
    if packs_rows:
        as_rows = along_k or bool(rows.lines_along_k) or product is Product.DPBUSD
        rows, scratch_bytes = _packed(rows, cpu, p.dtype, depth, as_rows, scratch_bytes)

    a_type, b_type = [None if packs or p.dtype is DType.fp32 else p.dtype for packs in (packs_rows, packs_cols)]

    def kernel(height: int, width: int) -> int:
        if not (0 < height <= rows.size and 0 < width <= cols.size):
            return 0
        spare = 0 if along_k else -width % cpu.lanes
        return tile_run(
            Tile(height, width + spare, cpu.lanes, product, along_k, spare > 0, along_m, a_type, b_type, c_type)
        )

    holds_rows = bool(t.iterateOrder) != along_m
    held, swept = (rows, cols) if holds_rows else (cols, rows)
    sizes = [(i, j) for i in (held.base, held.size % held.base) for j in (swept.base, swept.size % swept.base)]
    kernels = Kernels(*(kernel(i, j) if holds_rows else kernel(j, i) for i, j in sizes))
    plan = Plan(
        k=p.k,
        k_piece=t.singleCoreK,
        k_panel=depth,
        holds_a=t.iterateOrder,
        holds_rows=holds_rows,
        last_lanes=cols.size % cpu.lanes,
        c_row_stride=c_strides[0],
        partial_bytes=p.m * c_row_stride,
        scratch_bytes=scratch_bytes,
        word_elements=product.elements,
        narrow=narrow_rows((p.out_dtype, cpu.lanes)) if narrows and not c_type else 0,
        out_row_stride=out_row_stride,
    )
    words = np.array([*plan, *held, *swept, *kernels], np.int64)
    return Program(words, t.usedCoreNum, k_parts, narrows, not c_type, TASK_BYTES + t.usedCoreNum * scratch_bytes)
