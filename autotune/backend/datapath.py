"""The consumer of the schedule that moves real data: GM -> L1 -> L0 -> L0C -> GM.

A buffer has one cell for each element that the chip's buffer holds, and a cell has the accumulator's type.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from autotune.backend.jit import call, compiled, entry
from autotune.backend.layouts import Cells
from autotune.backend.nest import Nest, Side
from autotune.backend.schedule import (
    COPY,
    LOAD,
    MULTIPLY,
    A,
    Call,
    Step,
    blocks,
    padded,
    step_at,
    tile_at,
    tile_steps,
)
from autotune.core.arrays import Ints
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS, STRIP_BYTES

BUFFER_NAMES = ("", "L1", "L0A", "L0B", "L0C", "the bias table", "GM")
FINE, L1, L0A, L0B, L0C, BIAS_TABLE, GM = range(len(BUFFER_NAMES))
# Of the panel in an L1 slot: where it starts in the call's box, and its padded height.
_ROW, _COLUMN, _HEIGHT = range(3)


class Core(NamedTuple):
    l1: Cells
    l0a: Cells
    l0b: Cells
    l0c: Cells
    bias_table: Cells
    cube: int  # the address of `multiply_add`


class Stored(NamedTuple):
    """A flat matrix in GM, and the row and column at which a call's box starts."""

    cells: Cells
    pitch: int  # ND: the row length; NZ: the padded height
    row: int
    column: int


class _Box(NamedTuple):
    """Part of an operand, in the rows and columns in which it is stored."""

    row: int
    rows: int
    column: int
    columns: int


@compiled
def _stored_box(side: Side, step: Step) -> _Box:
    if side.along_k:
        return _Box(row=step.start, rows=step.length, column=step.k_start, columns=step.depth)
    return _Box(row=step.k_start, rows=step.depth, column=step.start, columns=step.length)


@compiled
def _copy(source: Stored, side: Side, c0: int, box: _Box, panel: Ints, slot: Cells) -> int:
    """GM to L1: rows of ND or NZ become strips of c0 columns. The last strip is filled with zeros."""
    height = padded(box.rows, FRACTAL_ROWS if side.along_k else max(FRACTAL_ROWS, c0))
    panel[_ROW], panel[_COLUMN], panel[_HEIGHT] = box.row, box.column, height
    if padded(box.columns, c0) * height > len(slot):
        return L1
    for strip in range(blocks(box.columns, c0)):
        column, width = source.column + box.column + strip * c0, min(c0, box.columns - strip * c0)
        for r in range(box.rows):
            row = source.row + box.row + r
            at = column * source.pitch + row * c0 if side.nz else row * source.pitch + column
            if at + width > len(source.cells):
                return GM
            cells, to = source.cells[at : at + width], slot[(strip * height + r) * c0 :]
            for cell in range(width):
                to[cell] = cells[cell]
            for cell in range(width, c0):
                to[cell] = 0
    return FINE


@compiled
def _load(slot: Cells, c0: int, box: _Box, panel: Ints, l0: Cells, row_stride: int, column_stride: int) -> int:
    """L1 to L0: part of a panel's strips becomes a plain block."""
    row, column, height = box.row - panel[_ROW], box.column - panel[_COLUMN], panel[_HEIGHT]
    last_strip, last_cell = divmod(column + box.columns - 1, c0)
    if row < 0 or column < 0 or (last_strip * height + row + box.rows - 1) * c0 + last_cell >= len(slot):
        return L1
    done = 0
    while done < box.columns:
        strip, within = divmod(column + done, c0)
        width = min(c0 - within, box.columns - done)
        for r in range(box.rows):
            cells, to = slot[(strip * height + row + r) * c0 + within :], l0[r * row_stride + done * column_stride :]
            for cell in range(width):
                to[np.uint64(cell * column_stride)] = cells[cell]  # unsigned, so Numba does not test for wrapping
        done += width
    return FINE


@compiled
def _feed(nest: Nest, step: Step, source: Stored, panel: Ints, l1: Cells, l0: Cells, tile_width: int) -> int:
    """One copy or load. L0A holds a block as [M, K], and L0B as [K, N]."""
    side = nest.a if step.operand == A else nest.b
    box = _stored_box(side, step)
    slot = l1[min(side.l1_start + step.slot * side.slot_size, len(l1)) :]
    if step.action == COPY:
        return _copy(source, side, nest.c0, box, panel, slot)
    side_stride, k_stride = (step.depth, 1) if step.operand == A else (1, tile_width)
    row_stride, column_stride = (side_stride, k_stride) if side.along_k else (k_stride, side_stride)
    return _load(slot, nest.c0, box, panel, l0, row_stride, column_stride)


@compiled
def _start_tile(nest: Nest, core: Core, bias: Cells, accumulator: Cells, rows: int, columns: int) -> int:
    """The bias goes through L1 to its table, and every row of the accumulator starts from that, or from zero."""
    if len(bias) > len(core.bias_table):
        return BIAS_TABLE
    bias_cells = len(bias) * ACCUMULATOR_BYTES * nest.c0 // STRIP_BYTES
    if len(bias) and nest.l1_end + bias_cells > len(core.l1):
        return L1
    for column in range(len(bias)):
        core.l1[nest.l1_end + column] = bias[column]
        core.bias_table[column] = core.l1[nest.l1_end + column]
    for row in range(rows):
        for column in range(columns):
            accumulator[row * columns + column] = core.bias_table[column] if column < len(bias) else 0
    return FINE


def new_panels(nest: Nest) -> Ints:
    """By operand and slot. Beside the pinned slots, two take turns."""
    return np.zeros((2, max(nest.a.pinned, nest.b.pinned) + 2, _HEIGHT + 1), np.int64)


@entry()
def run_call(
    nest: Nest,
    core: Core,
    state: Call,
    panels: Ints,
    a: Stored,
    b: Stored,
    bias: Cells,
    c: Stored,
    stores: NDArray[np.uint8],
    box: tuple[int, int, int],
    first_q: int,
    adds: bool,
    c_strip: int,
) -> int:
    """Multiplies one box into `c`, counting each store in `stores`. Returns the buffer that overran, or FINE.

    `c_strip` is the width of C's fractals, or 0 for ND.
    """
    m, n, k = box
    halves, multiplies = 2 if nest.ping_pong else 1, 0
    a_size, b_size, c_size = len(core.l0a) // halves, len(core.l0b) // halves, len(core.l0c) // nest.accumulators
    for index in range(blocks(m, nest.a.base) * blocks(n, nest.b.base)):
        i, j = tile_at(nest, m, n, index)
        top, left = i * nest.a.base, j * nest.b.base
        rows, columns = min(nest.a.base, m - top), min(nest.b.base, n - left)
        height, width = padded(rows, FRACTAL_ROWS), padded(columns, FRACTAL_ROWS)
        if height * width > c_size:
            return L0C
        accumulator = core.l0c[index % nest.accumulators * c_size :]
        fault = _start_tile(nest, core, bias[left : left + columns], accumulator, height, width)
        for turn in range(tile_steps(nest, m, n, k, i, j, first_q, state)):
            step, half = step_at(state.steps, turn), multiplies % halves
            is_a, l0a, l0b = step.operand == A, core.l0a[half * a_size :], core.l0b[half * b_size :]
            if step.action == LOAD and (height * step.depth > a_size if is_a else width * step.depth > b_size):
                return L0A if is_a else L0B
            if fault:
                return fault
            if step.action == MULTIPLY:
                addresses = l0a.ctypes.data, l0b.ctypes.data, accumulator.ctypes.data
                call(core.cube, (*addresses, height, width, step.depth))
                multiplies += 1
            else:
                source, l0 = (a, l0a) if is_a else (b, l0b)
                fault = _feed(nest, step, source, panels[step.operand, step.slot], core.l1, l0, width)
        for r in range(rows):
            for column in range(columns):
                y, x = c.row + top + r, c.column + left + column
                at = (x // c_strip * c.pitch + y) * c_strip + x % c_strip if c_strip else y * c.pitch + x
                c.cells[at] = accumulator[r * width + column] + (c.cells[at] if adds else 0)
                stores[at] += not adds
    return FINE
