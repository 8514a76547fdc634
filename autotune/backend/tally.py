"""The counting consumer of the schedule."""

from typing import NamedTuple

import numpy as np

from autotune.backend.jit import compiled
from autotune.backend.nest import Fold, Nest
from autotune.backend.schedule import COPY, LOAD, ZERO, A, blocks, new_call, padded, step_at, tile_at, tile_steps
from autotune.core.arrays import Ints
from autotune.core.dtype import FRACTAL_ROWS

# Columns of the table of tiles. Those of the second line are A's, and B's follows each.
ROW, ROWS, COLUMN, COLUMNS, MULTIPLIES, PADDED_MACS = range(6)
COPIES, COPIED, LOADED, COPY_START, _TILE_COLUMNS = range(6, 15, 2)


class Copies(NamedTuple):
    """The columns of the table of copies."""

    tile: Ints
    operand: Ints
    start: Ints  # along M or N
    length: Ints
    k_start: Ints
    depth: Ints
    weight: Ints  # how many copies of the unfolded K it stands for


_COPY_COLUMNS = len(Copies._fields)


@compiled()
def tally(nest: Nest, m: int, n: int, k: Fold, most_tiles: int, lists_copies: bool) -> tuple[Ints, Ints]:
    """A table with the counts of each of a call's first tiles, in elements, and a table of their copies."""
    tile_count = min(blocks(m, nest.a.base) * blocks(n, nest.b.base), most_tiles)
    most_copies = tile_count * 2 * blocks(k.length, nest.base_k) if lists_copies else 0
    tiles, copies = np.zeros((tile_count, _TILE_COLUMNS), np.int64), np.empty((most_copies, _COPY_COLUMNS), np.int64)
    held, steps = new_call(nest, k.length)
    copy_count = 0
    for index in range(tile_count):
        i, j = tile_at(nest, m, n, index)
        tile = tiles[index]
        tile[ROW], tile[ROWS] = i * nest.a.base, min(nest.a.base, m - i * nest.a.base)
        tile[COLUMN], tile[COLUMNS] = j * nest.b.base, min(nest.b.base, n - j * nest.b.base)
        padded_outputs = padded(tile[ROWS], FRACTAL_ROWS) * padded(tile[COLUMNS], FRACTAL_ROWS)
        for at in range(tile_steps(nest, m, n, k.length, i, j, ZERO, held, steps)):
            step = step_at(steps, at)
            weight = k.weight if k.start <= step.k_start < k.end else 1
            if step.action == COPY:
                # A panel that holds all of K holds what was folded away, too.
                depth = step.depth + k.removed if step.depth == k.length else step.depth
                tile[COPIES + step.operand] += weight
                tile[COPIED + step.operand] += weight * step.length * depth
                tile[COPY_START + step.operand] = step.start
                if lists_copies:
                    copy = index, step.operand, step.start, step.length, step.k_start, depth, weight
                    for column in range(_COPY_COLUMNS):
                        copies[copy_count, column] = copy[column]
                    copy_count += 1
            elif step.action == LOAD:
                side = nest.a if step.operand == A else nest.b
                loaded = padded(step.length, side.side_unit) * padded(step.depth, side.k_unit)
                tile[LOADED + step.operand] += weight * loaded
            else:
                tile[MULTIPLIES] += weight
                tile[PADDED_MACS] += weight * padded_outputs * padded(step.depth, nest.c0)
    return tiles, copies[:copy_count]
