"""The counting consumer of the schedule."""

import numpy as np

from autotune.backend.jit import compiled
from autotune.backend.nest import Fold, Nest
from autotune.backend.schedule import COPY, LOAD, ZERO, A, blocks, new_call, tile_at, tile_steps
from autotune.core.arrays import Array

# Columns of a tile; those from COPIES on are there for A and then for B.
ROW, ROWS, COLUMN, COLUMNS, MULTIPLIES, MACS, COPIES, COPIED, LOADED, COPY_START = range(10)
PER_OPERAND = 4
# Columns of a copy.
TILE, OPERAND, START, LENGTH, K_START, DEPTH, WEIGHT = range(7)


@compiled()
def tally(nest: Nest, m: int, n: int, k: Fold, most_tiles: int, lists_copies: bool) -> tuple[Array, Array]:
    """The counts of each of a call's first tiles, in elements, and its copies."""
    tile_count = min(blocks(m, nest.a.base) * blocks(n, nest.b.base), most_tiles)
    tiles = np.zeros((tile_count, COPIES + 2 * PER_OPERAND), np.int64)
    copies = np.empty((lists_copies * tile_count * 2 * blocks(k.length, nest.base_k), WEIGHT + 1), np.int64)
    held, steps = new_call(nest, k.length)
    copy_count = 0
    for index in range(tile_count):
        i, j = tile_at(nest, m, n, index)
        tile = tiles[index]
        tile[ROW], tile[ROWS] = i * nest.a.base, min(nest.a.base, m - i * nest.a.base)
        tile[COLUMN], tile[COLUMNS] = j * nest.b.base, min(nest.b.base, n - j * nest.b.base)
        for step in steps[: tile_steps(nest, m, n, k.length, i, j, ZERO, held, steps)]:
            action, operand, start, length, k_start, depth = step[0], step[1], step[2], step[3], step[4], step[5]
            side, own = nest.a if operand == A else nest.b, operand * PER_OPERAND
            weight = k.weight if k.start <= k_start < k.end else 1
            if action == COPY:
                # A panel that holds all of K holds what was folded away, too.
                depth += k.removed * (depth == k.length)
                tile[COPIES + own] += weight
                tile[COPIED + own] += weight * length * depth
                tile[COPY_START + own] = start
                if lists_copies:
                    for column, value in enumerate((index, operand, start, length, k_start, depth, weight)):
                        copies[copy_count, column] = value
                    copy_count += 1
            elif action == LOAD:
                padded = blocks(length, side.side_unit) * side.side_unit * blocks(depth, side.k_unit) * side.k_unit
                tile[LOADED + own] += weight * padded
            else:
                tile[MULTIPLIES] += weight
                tile[MACS] += (
                    weight * blocks(tile[ROWS], 16) * blocks(tile[COLUMNS], 16) * 256 * blocks(depth, nest.c0) * nest.c0
                )
    return tiles, copies[:copy_count]
