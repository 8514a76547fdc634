"""The consumer of the schedule that moves real data: GM -> L1 -> L0 -> L0C -> GM.

A buffer has one cell for each element that the chip's buffer holds, and a cell has the accumulator's type.
"""

from typing import NamedTuple

import numpy as np

from autotune.backend.jit import compiled
from autotune.backend.microkernel import multiply_add
from autotune.backend.nest import Nest, Side
from autotune.backend.schedule import COPY, LOAD, A, blocks, new_call, tile_at, tile_steps
from autotune.core.arrays import Array

BUFFER_NAMES = ("", "L1", "L0A", "L0B", "L0C", "the bias table", "GM")
FINE, L1, L0A, L0B, L0C, BIAS_TABLE, GM = range(len(BUFFER_NAMES))
_ROW, _COLUMN, _HEIGHT = range(3)


class Core(NamedTuple):
    l1: Array
    l0a: Array
    l0b: Array
    l0c: Array
    bias_table: Array


class Stored(NamedTuple):
    """A flat matrix in GM, and the row and column at which a call's box starts."""

    cells: Array
    pitch: int  # ND: the row length; NZ: the padded height
    row: int
    column: int


@compiled()
def _copy_in(
    source: Stored, nz: bool, c0: int, row: int, rows: int, column: int, columns: int, height: int, target: Array
) -> bool:
    """Rows of ND or NZ become strips of `height` rows; the last strip is filled with zeros."""
    for strip in range(blocks(columns, c0)):
        first, width = source.column + column + strip * c0, min(c0, columns - strip * c0)
        for r in range(rows):
            at = (
                first * source.pitch + (source.row + row + r) * c0
                if nz
                else (source.row + row + r) * source.pitch + first
            )
            if at + width > len(source.cells):
                return False
            cells, to = source.cells[at : at + width], target[(strip * height + r) * c0 :]
            for cell in range(width):
                to[cell] = cells[cell]
            for cell in range(width, c0):
                to[cell] = 0
    return True


@compiled()
def _load(
    l1: Array,
    c0: int,
    height: int,
    row: int,
    rows: int,
    column: int,
    columns: int,
    target: Array,
    row_step: int,
    column_step: int,
) -> bool:
    """Part of a panel's strips becomes a plain block."""
    last = column + columns - 1
    if row < 0 or column < 0 or (last // c0 * height + row + rows - 1) * c0 + last % c0 >= len(l1):
        return False
    done = 0
    while done < columns:
        strip, within = divmod(column + done, c0)
        width = min(c0 - within, columns - done)
        for r in range(rows):
            cells, to = l1[(strip * height + row + r) * c0 + within :], target[r * row_step + done * column_step :]
            for cell in range(width):
                to[np.uint64(cell * column_step)] = cells[cell]
        done += width
    return True


@compiled()
def _feed(
    nest: Nest, side: Side, step: Array, source: Stored, panel: Array, l1: Array, l0: Array, side_step: int, k_step: int
) -> int:
    """One copy or load. `panel` records where the slot's content starts in the call's box, and its height."""
    row, rows, column, columns = (
        (step[2], step[3], step[4], step[5]) if side.along_k else (step[4], step[5], step[2], step[3])
    )
    slot = l1[min(side.l1_start + step[6] * side.slot_size, len(l1)) :]
    if step[0] == COPY:
        unit = max(16, 1 if side.along_k else nest.c0)
        panel[_ROW], panel[_COLUMN], panel[_HEIGHT] = row, column, blocks(rows, unit) * unit
        if blocks(columns, nest.c0) * nest.c0 * panel[_HEIGHT] > len(slot):
            return L1
        return FINE if _copy_in(source, side.nz, nest.c0, row, rows, column, columns, panel[_HEIGHT], slot) else GM
    row_step, column_step = (side_step, k_step) if side.along_k else (k_step, side_step)
    row, column = row - panel[_ROW], column - panel[_COLUMN]
    return FINE if _load(slot, nest.c0, panel[_HEIGHT], row, rows, column, columns, l0, row_step, column_step) else L1


@compiled()
def _start_tile(nest: Nest, core: Core, bias: Array, accumulator: Array, rows: int, columns: int) -> int:
    """The bias goes through L1 to its table, and every row of the accumulator starts from that, or from zero."""
    if len(bias) > len(core.bias_table):
        return BIAS_TABLE
    if len(bias) and nest.l1_end + len(bias) * nest.c0 // 8 > len(core.l1):
        return L1
    for column in range(len(bias)):
        core.l1[nest.l1_end + column] = bias[column]
        core.bias_table[column] = core.l1[nest.l1_end + column]
    for row in range(rows):
        for column in range(columns):
            accumulator[row * columns + column] = core.bias_table[column] if column < len(bias) else 0
    return FINE


@compiled()
def run_call(
    nest: Nest,
    core: Core,
    a: Stored,
    b: Stored,
    bias: Array,
    c: Stored,
    stores: Array,
    box: tuple[int, int, int],
    first_q: int,
    adds: bool,
    c_strip: int,
) -> int:
    """Multiplies one box into `c`, counting each store in `stores`. Returns the buffer that overran, or FINE.

    `c_strip` is the width of C's fractals, or 0 for ND.
    """
    m, n, k = box
    held, steps = new_call(nest, k)
    panels = np.zeros((2, max(nest.a.pinned, nest.b.pinned) + 2, 3), np.int64)
    halves, multiplies = 1 + nest.ping_pong, 0
    a_size, b_size, c_size = len(core.l0a) // halves, len(core.l0b) // halves, len(core.l0c) // nest.accumulators
    for index in range(blocks(m, nest.a.base) * blocks(n, nest.b.base)):
        i, j = tile_at(nest, m, n, index)
        top, left = i * nest.a.base, j * nest.b.base
        rows, columns = min(nest.a.base, m - top), min(nest.b.base, n - left)
        height, width = blocks(rows, 16) * 16, blocks(columns, 16) * 16
        if height * width > c_size:
            return L0C
        accumulator = core.l0c[index % nest.accumulators * c_size :]
        fault = _start_tile(nest, core, bias[left : left + columns], accumulator, height, width)
        for step in steps[: tile_steps(nest, m, n, k, i, j, first_q, held, steps)]:
            operand, depth, half = step[1], step[5], multiplies % halves
            l0a, l0b = core.l0a[half * a_size :], core.l0b[half * b_size :]
            if step[0] == LOAD and (height * depth > a_size if operand == A else width * depth > b_size):
                fault = L0A + operand
            if fault:
                return fault
            if step[0] == COPY or step[0] == LOAD:
                side, source, l0, side_step, k_step = (
                    (nest.a, a, l0a, depth, 1) if operand == A else (nest.b, b, l0b, 1, width)
                )
                fault = _feed(nest, side, step, source, panels[operand, step[6]], core.l1, l0, side_step, k_step)
            else:
                multiply_add(l0a, l0b, accumulator, height, width, depth)
                multiplies += 1
        for r in range(rows):
            for column in range(columns):
                y, x = c.row + top + r, c.column + left + column
                at = (x // c_strip * c.pitch + y) * c_strip + x % c_strip if c_strip else y * c.pitch + x
                c.cells[at] = accumulator[r * width + column] + (c.cells[at] if adds else 0)
                stores[at] += not adds
    return FINE
