"""The Matmul template's loop nest, as a stream of steps. One consumer moves real data by them, another counts them."""

import numpy as np

from autotune.backend.jit import compiled
from autotune.backend.nest import Nest, Side
from autotune.core.arrays import Array

# A step is a row of (action, operand, start along M or N, length there, start along K, length there, L1 slot).
COPY, LOAD, MULTIPLY = 0, 1, 2
A, B = 0, 1
STEP_COLUMNS = 7
_GROUP, _PANEL, _COPIES, _SLOT = range(4)
ZERO: Array = np.int64(0)  # for a literal 0, Numba would compile each callee once more


@compiled()
def blocks(length: int, unit: int) -> int:
    return (length + unit - 1) // unit


@compiled()
def new_call(nest: Nest, k: int) -> tuple[Array, Array]:
    """What L1 holds of each operand, which is nothing, and room for one tile's steps."""
    return np.full((2, 4), -1, np.int64), np.empty((5 * blocks(k, nest.base_k), STEP_COLUMNS), np.int64)


@compiled()
def tile_at(nest: Nest, m: int, n: int, index: int) -> tuple[int, int]:
    """The block row and column of a call's index-th tile: groups of the outer side, then the other, then the group."""
    outer, outer_length, inner_blocks = (
        (nest.a, m, blocks(n, nest.b.base)) if nest.a.outer else (nest.b, n, blocks(m, nest.a.base))
    )
    group, rest = divmod(index, inner_blocks * outer.step)
    inner, within = divmod(rest, min(outer.step, blocks(outer_length, outer.base) - group * outer.step))
    return (group * outer.step + within, inner) if nest.a.outer else (inner, group * outer.step + within)


@compiled()
def _put(steps: Array, at: int, step: tuple[int, ...]) -> int:
    for column in range(STEP_COLUMNS):
        steps[at, column] = step[column]
    return at + 1


@compiled()
def _panel_to_copy(
    nest: Nest, side: Side, held: Array, length: int, k: int, block: int, q: int
) -> tuple[int, int, int, int]:
    """With panels: the panel that block q needs, with length 0 if L1 holds it.

    K advances by the shorter of the two steps, and panels change only between such advances.
    """
    advance = min(nest.a.step_k, nest.b.step_k)
    group, panel = block // side.step, (q - q % advance) // side.step_k
    if held[_GROUP] == group and held[_PANEL] == panel:
        return 0, 0, 0, 0
    held[_GROUP], held[_PANEL] = group, panel
    held[_COPIES] += 1
    held[_SLOT] = held[_COPIES] % side.slots
    width, depth = side.step * side.base, side.step_k * nest.base_k
    return group * width, min(width, length - group * width), panel * depth, min(depth, k - panel * depth)


@compiled()
def _block_is_pinned(side: Side, other: Side, held: Array, k_blocks: int, block: int, other_block: int, q: int) -> bool:
    """Without panels: whether L1 still holds the block from an earlier tile. Chooses its slot either way."""
    position = block % side.step * k_blocks + q if side.outer else q
    if position < side.pinned:
        held[_SLOT] = position
        return other_block > 0 if side.outer else other_block % other.step > 0
    held[_COPIES] += 1
    held[_SLOT] = side.pinned + held[_COPIES] % side.slots
    return False


@compiled()
def tile_steps(nest: Nest, m: int, n: int, k: int, i: int, j: int, first_q: int, held: Array, steps: Array) -> int:
    """Writes the steps of tile (i, j), and returns how many there are."""
    k_blocks, at = blocks(k, nest.base_k), ZERO
    for operand in range(2):
        if (nest.a.step_k if operand == A else nest.b.step_k) < k_blocks:
            held[operand, _PANEL] = -1  # a streamed panel does not outlive its tile
    for turn in range(k_blocks):
        q = (first_q + turn) % k_blocks
        k0, depth = q * nest.base_k, min(nest.base_k, k - q * nest.base_k)
        for operand in range(2):
            side, other, length, block, other_block = (
                (nest.a, nest.b, m, i, j) if operand == A else (nest.b, nest.a, n, j, i)
            )
            start, width = block * side.base, min(side.base, length - block * side.base)
            if nest.panels:
                copy = _panel_to_copy(nest, side, held[operand], length, k, block, q)
            else:
                pinned = _block_is_pinned(side, other, held[operand], k_blocks, block, other_block, q)
                copy = (start, 0 if pinned else width, k0, depth)
            if copy[1]:
                at = _put(steps, at, (COPY, operand, copy[0], copy[1], copy[2], copy[3], held[operand, _SLOT]))
            at = _put(steps, at, (LOAD, operand, start, width, k0, depth, held[operand, _SLOT]))
        at = _put(steps, at, (MULTIPLY, 0, 0, 0, k0, depth, turn))
    return at
