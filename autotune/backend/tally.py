"""The counting consumer of the schedule."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from autotune.backend.jit import compiled, entry
from autotune.backend.nest import Fold, Nest
from autotune.backend.schedule import COPY, LOAD, ZERO, A, Call, blocks, new_call, padded, step_at, tile_at, tile_steps
from autotune.core.arrays import Floats, Ints
from autotune.core.dtype import FRACTAL_ROWS
from autotune.cost.lines import LINE_BYTES

C = 2  # as a matrix's index, after A and B
# Columns of the table of tiles, in elements. Each of the second line is A's, and B's follows it.
TILES, OUTPUTS, MULTIPLIES, PADDED_MACS = range(4)
COPIES, COPIED, LOADED, COPY_START, TILE_COLUMNS = range(4, 13, 2)


class Lines(NamedTuple):
    """How a matrix's rows fall on 512-byte lines, for calls that start at different places within one."""

    strides_bytes: tuple[int, int]  # within a call: along its side and K; for C, along M and N
    element_bytes: int
    row_costs: NDArray[np.float32]  # see `lines.mean_costs`
    starts_bytes: Ints
    sums: Floats  # lines and requests, by start


@compiled
def _weight(fold: Fold, offset: int) -> int:
    return fold.weight if fold.start <= offset < fold.end else 1


@compiled
def _unfolded(fold: Fold, offset: int) -> int:
    """Where an offset of the folded axis lies on the whole one."""
    return offset + fold.removed if offset >= fold.end else offset


@compiled
def _add_rows(lines: Lines, first: int, second: int, width: int, rows: float) -> None:
    """A transfer of so many rows, which starts so far along the matrix's two axes."""
    offset_bytes = first * lines.strides_bytes[0] + second * lines.strides_bytes[1]
    row_bytes = width * lines.element_bytes
    further_lines = max(row_bytes // LINE_BYTES - 1, 0)
    length, last_start = row_bytes - further_lines * LINE_BYTES, lines.row_costs.shape[1] - 1
    for index in range(len(lines.starts_bytes)):
        start = (lines.starts_bytes[index] + offset_bytes) & last_start
        for kind in range(2):
            lines.sums[kind, index] += rows * (lines.row_costs[kind, start, length] + further_lines)


@entry()
def _walk(
    nest: Nest, m: Fold, n: Fold, k: Fold, state: Call, lines: tuple[Lines, ...], tiles: Ints, sums: Floats
) -> None:
    for index in range(len(tiles)):
        i, j = tile_at(nest, m.length, n.length, index)
        top, left = i * nest.a.base, j * nest.b.base
        rows, columns = min(nest.a.base, m.length - top), min(nest.b.base, n.length - left)
        tile_weight = float(_weight(m, top)) * _weight(n, left)
        padded_outputs = padded(rows, FRACTAL_ROWS) * padded(columns, FRACTAL_ROWS)
        tiles[index, TILES], tiles[index, OUTPUTS] = 1, rows * columns
        _add_rows(lines[C], _unfolded(m, top), _unfolded(n, left), columns, rows * tile_weight)
        for at in range(tile_steps(nest, m.length, n.length, k.length, i, j, ZERO, state)):
            step = step_at(state.steps, at)
            weight = _weight(k, step.k_start)
            side, fold = (nest.a, m) if step.operand == A else (nest.b, n)
            if step.action == COPY:
                # A panel that holds all of K holds what was folded away, too.
                depth = step.depth + k.removed if step.depth == k.length else step.depth
                tiles[index, COPIES + step.operand] += weight
                tiles[index, COPIED + step.operand] += weight * step.length * depth
                tiles[index, COPY_START + step.operand] = step.start
                height, width = (step.length, depth) if side.along_k else (depth, step.length)
                start, k_start = _unfolded(fold, step.start), _unfolded(k, step.k_start)
                _add_rows(lines[step.operand], start, k_start, width, height * weight * tile_weight)
            elif step.action == LOAD:
                loaded = padded(step.length, side.side_unit) * padded(step.depth, side.k_unit)
                tiles[index, LOADED + step.operand] += weight * loaded
            else:
                tiles[index, MULTIPLIES] += weight
                tiles[index, PADDED_MACS] += weight * padded_outputs * padded(step.depth, nest.c0)
        for column in range(TILE_COLUMNS):
            sums[column] += tile_weight * tiles[index, column]


_NO_LINES = (Lines((0, 0), 0, np.zeros((2, 1, 1), np.float32), np.zeros(0, np.int64), np.zeros((2, 0))),) * 3


def tally(
    nest: Nest, m: Fold, n: Fold, k: Fold, lines: tuple[Lines, ...] = _NO_LINES, most_tiles: int = 2**62
) -> tuple[Ints, Floats]:
    """The counts of each of a call's first tiles, and their sums as if nothing were folded. Also adds to `lines`."""
    tile_count = min(blocks(m.length, nest.a.base) * blocks(n.length, nest.b.base), most_tiles)
    tiles, sums = np.zeros((tile_count, TILE_COLUMNS), np.int64), np.zeros(TILE_COLUMNS)
    _walk(nest, m, n, k, new_call(nest, k.length), lines, tiles, sums)
    return tiles, sums
