"""A tiling in the form that the compiled schedule takes, and the folding that bounds a walk."""

import math
from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Array


class Side(NamedTuple):
    """A or B. Sizes are in elements."""

    along_k: bool
    nz: bool
    outer: bool
    base: int
    step: int
    step_k: int
    pinned: int  # without panels: slots that keep their block
    slots: int  # slots that take turns
    slot_size: int
    l1_start: int
    side_unit: int  # padding of a load
    k_unit: int


class Nest(NamedTuple):
    a: Side
    b: Side
    base_k: int
    piece_k: int  # of a call that no edge clips
    panels: bool  # copies to L1 are panels, not single blocks
    staggered: bool
    ping_pong: bool
    accumulators: int
    c0: int
    l1_end: int  # of A's and B's slots, where the bias goes


def first_k_block(nest: Nest, core: Array) -> Array:
    """Where a cube core starts each tile's K loop."""
    panel = max(nest.a.step_k, nest.b.step_k)
    return core % -(-nest.piece_k // (panel * nest.base_k)) * panel * nest.staggered


class Fold(NamedTuple):
    """An axis with whole periods of the schedule taken out of its middle."""

    length: int  # what is left
    start: int  # of the periods that stand in for those taken out
    end: int
    weight: int  # how many periods each of them stands for
    removed: int

    def weights(self, offsets: Array) -> Array:
        return np.where((offsets >= self.start) & (offsets < self.end), self.weight, 1)

    def real(self, offsets: Array) -> Array:
        return offsets + self.removed * (offsets >= self.end)


def _fold(length: int, period: int, head: int, kept: int) -> Fold:
    times = max(-(-length // period) - head - kept - 1, 0) // kept
    removed = times * kept * period
    return Fold(length - removed, head * period, (head + kept) * period, 1 + times, removed)


def fold_side(side: Side, length: int, kept: int, head: int = 1) -> Fold:
    """Only the first and the last group of blocks differ from the rest."""
    return _fold(length, side.base * side.step, head, kept)


def fold_k(nest: Nest, length: int, kept: int) -> Fold:
    """Only the first panels, or the pinned blocks, and the last differ from the rest."""
    if not nest.panels:
        return _fold(length, nest.base_k, max(nest.a.pinned, nest.b.pinned) + 1, kept)
    streamed = [side.step_k for side in (nest.a, nest.b) if side.step_k * nest.base_k < length]
    return _fold(length, math.lcm(*streamed) * nest.base_k, 1, kept)
