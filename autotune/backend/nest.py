"""A tiling in the form that the compiled schedule takes, and the folding that bounds a walk."""

import math
from typing import NamedTuple, TypeVar

from autotune.core.arrays import Ints, parts_of

Index = TypeVar("Index", int, Ints)


class Side(NamedTuple):
    """A or B. Sizes are in elements."""

    along_k: bool  # its rows run along K
    nz: bool
    outer: bool  # the outermost loop goes over this side's groups
    base: int  # a block's length along M or N
    step: int  # blocks in a group, along M or N
    step_k: int  # blocks in a panel, along K
    pinned: int  # without panels: slots that keep their block
    slots: int  # slots that take turns
    slot_size: int
    l1_start: int
    side_unit: int  # a load is padded to multiples of this along M or N
    k_unit: int  # and of this along K


class Nest(NamedTuple):
    """The loops of one call. Sizes are in elements."""

    a: Side
    b: Side
    base_k: int
    piece_k: int  # of a call that no edge clips
    panels: bool  # copies to L1 are panels, not single blocks
    staggered: bool  # each core starts K at a panel of its own
    ping_pong: bool  # L0A and L0B are used in halves
    accumulators: int  # tiles that L0C holds
    c0: int
    l1_end: int  # of A's and B's slots, where the bias goes
    short_by: int = 0  # what the last block of each panel lacks of base_k; if any, A and B have the same step_k


def first_k_block(nest: Nest, core: Index) -> Index:
    """Where a cube core starts each tile's K loop."""
    if not nest.staggered:
        return core * 0
    panel_blocks = max(nest.a.step_k, nest.b.step_k)
    return core % parts_of(nest.piece_k, panel_blocks * nest.base_k - nest.short_by) * panel_blocks


def first_k(nest: Nest, core: Index) -> Index:
    """The same in elements."""
    block = first_k_block(nest, core)
    return block * nest.base_k - block // nest.a.step_k * nest.short_by


class Fold(NamedTuple):
    """An axis with whole periods of the schedule taken out of its middle."""

    length: int  # what is left
    start: int = 0  # of the periods that stand in for those taken out
    end: int = 0
    weight: int = 1  # how many periods each of them stands for
    removed: int = 0


def _fold(length: int, period: int, head: int, kept: int) -> Fold:
    """Leaves `head` periods, then `kept` that stand for the middle, then the rest."""
    times = max(parts_of(length, period) - head - kept - 1, 0) // kept
    removed = times * kept * period
    return Fold(length - removed, head * period, (head + kept) * period, 1 + times, removed)


def fold_side(side: Side, length: int, kept: int, head: int = 1) -> Fold:
    """Only the first and the last group of blocks differ from the rest."""
    return _fold(length, side.base * side.step, head, kept)


def fold_k(nest: Nest, length: int, kept: int) -> Fold:
    """Only the first panels, or the pinned blocks, and the last differ from the rest."""
    if not nest.panels:
        return _fold(length, nest.base_k, max(nest.a.pinned, nest.b.pinned) + 1, kept)
    panel_depths = (side.step_k * nest.base_k - nest.short_by for side in (nest.a, nest.b))
    streamed = [depth for depth in panel_depths if depth < length]
    return _fold(length, math.lcm(*streamed or [nest.base_k]), 1, kept)
