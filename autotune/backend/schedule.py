"""The Matmul template's loop nest, as a stream of steps. One consumer moves real data by them, another counts them."""

from typing import NamedTuple, cast

import numpy as np

from autotune.backend.jit import compiled
from autotune.backend.nest import Nest, Side
from autotune.core.arrays import Ints

COPY, LOAD, MULTIPLY = range(3)  # GM to L1; L1 to L0; L0A times L0B, added to L0C
A, B = range(2)
ZERO = cast(int, np.int64(0))  # for a literal 0, Numba would compile each callee once more


class Step(NamedTuple):
    """One action on part of a call's box, in elements. A multiply has only its range of K."""

    action: int
    operand: int
    start: int  # along M for A, along N for B
    length: int
    k_start: int
    depth: int
    slot: int  # in L1


_STEP_FIELDS = len(Step._fields)
_STEPS_PER_K_BLOCK = 5  # at most: two copies, two loads and a multiply
# What L1 holds of an operand: the group and panel last copied, that copy's number, and its slot.
_GROUP, _PANEL, _COPIES, _SLOT = range(4)


@compiled
def blocks(length: int, unit: int) -> int:
    return (length + unit - 1) // unit


@compiled
def padded(length: int, unit: int) -> int:
    return (length + unit - 1) // unit * unit


@compiled
def _k_blocks(nest: Nest, k: int) -> int:
    panels, rest = divmod(k, nest.a.step_k * nest.base_k - nest.short_by)
    return panels * nest.a.step_k + blocks(rest, nest.base_k)


@compiled
def _k_start(nest: Nest, q: int) -> int:
    """Where K block q starts. No block reaches across two panels."""
    return q * nest.base_k - q // nest.a.step_k * nest.short_by


class Call(NamedTuple):
    """The state of one call."""

    held: Ints  # what L1 holds of each operand
    steps: Ints  # of one tile


def new_call(nest: Nest, k: int) -> Call:
    steps = np.empty((_STEPS_PER_K_BLOCK * _k_blocks(nest, k), _STEP_FIELDS), np.int64)
    return Call(np.full((2, _SLOT + 1), -1, np.int64), steps)


@compiled
def tile_at(nest: Nest, m: int, n: int, index: int) -> tuple[int, int]:
    """The block row and column of a call's index-th tile: groups of the outer side, then the other, then the group."""
    if nest.a.outer:
        outer, outer_length, inner_blocks = nest.a, m, blocks(n, nest.b.base)
    else:
        outer, outer_length, inner_blocks = nest.b, n, blocks(m, nest.a.base)
    group, rest = divmod(index, inner_blocks * outer.step)
    inner, within = divmod(rest, min(outer.step, blocks(outer_length, outer.base) - group * outer.step))
    return (group * outer.step + within, inner) if nest.a.outer else (inner, group * outer.step + within)


@compiled
def _put(steps: Ints, at: int, step: Step) -> int:
    for field in range(_STEP_FIELDS):
        steps[at, field] = step[field]
    return at + 1


@compiled
def step_at(steps: Ints, at: int) -> Step:
    row = steps[at]
    return Step(row[0], row[1], row[2], row[3], row[4], row[5], row[6])


@compiled
def _needs_panel(nest: Nest, side: Side, held: Ints, block: int, q: int) -> bool:
    """With panels: whether L1 lacks the panel of K block q. If so, gives it the next slot.

    K advances by the shorter of the two steps, and panels change only between such advances.
    """
    advance = min(nest.a.step_k, nest.b.step_k)
    group, panel = block // side.step, (q - q % advance) // side.step_k
    if held[_GROUP] == group and held[_PANEL] == panel:
        return False
    held[_GROUP], held[_PANEL] = group, panel
    held[_COPIES] += 1
    held[_SLOT] = held[_COPIES] % side.slots
    return True


@compiled
def _block_is_pinned(side: Side, other: Side, held: Ints, k_blocks: int, block: int, other_block: int, q: int) -> bool:
    """Without panels: whether L1 still holds the block from an earlier tile. Chooses its slot either way."""
    position = block % side.step * k_blocks + q if side.outer else q
    if position < side.pinned:
        held[_SLOT] = position
        return other_block > 0 if side.outer else other_block % other.step > 0
    held[_COPIES] += 1
    held[_SLOT] = side.pinned + held[_COPIES] % side.slots
    return False


@compiled
def tile_steps(nest: Nest, m: int, n: int, k: int, i: int, j: int, first_q: int, state: Call) -> int:
    """Writes the steps of tile (i, j), whose K loop starts at block `first_q`, and returns how many there are."""
    (held, steps), k_blocks, at = state, _k_blocks(nest, k), ZERO
    for operand in range(2):
        if (nest.a.step_k if operand == A else nest.b.step_k) < k_blocks:
            held[operand, _PANEL] = -1  # a streamed panel does not outlive its tile
    for turn in range(k_blocks):
        q = (first_q + turn) % k_blocks
        k0 = _k_start(nest, q)
        depth = min(_k_start(nest, q + 1), k) - k0
        for operand in range(2):
            side, other = (nest.a, nest.b) if operand == A else (nest.b, nest.a)
            length, block, other_block = (m, i, j) if operand == A else (n, j, i)
            start, width, own = block * side.base, min(side.base, length - block * side.base), held[operand]
            if not nest.panels:
                if not _block_is_pinned(side, other, own, k_blocks, block, other_block, q):
                    at = _put(steps, at, Step(COPY, operand, start, width, k0, depth, own[_SLOT]))
            elif _needs_panel(nest, side, own, block, q):
                full_width, full_depth = side.step * side.base, side.step_k * nest.base_k - nest.short_by
                panel_start, panel_k0 = own[_GROUP] * full_width, own[_PANEL] * full_depth
                panel_width, panel_depth = min(full_width, length - panel_start), min(full_depth, k - panel_k0)
                at = _put(steps, at, Step(COPY, operand, panel_start, panel_width, panel_k0, panel_depth, own[_SLOT]))
            at = _put(steps, at, Step(LOAD, operand, start, width, k0, depth, own[_SLOT]))
        at = _put(steps, at, Step(MULTIPLY, 0, 0, 0, k0, depth, 0))
    return at
