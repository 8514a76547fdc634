"""A tiling in the form that the compiled schedule takes, and the folding that bounds a walk."""

import math
from typing import NamedTuple

import numpy as np

from autotune.arrays import Array
from autotune.job import Job
from autotune.kernels import buffers, template
from autotune.tiling import Tiling, Tilings


class Side(NamedTuple):
    """A or B. Sizes are in elements."""

    along_k: bool
    nz: bool
    outer: bool
    base: int
    step: int
    step_k: int
    pinned: int  # Norm: slots that keep their block
    slots: int  # slots that take turns
    slot_size: int
    l1_start: int
    side_unit: int  # padding of a load
    k_unit: int


class Nest(NamedTuple):
    a: Side
    b: Side
    base_k: int
    panels: bool  # MDL copies panels, Norm single blocks
    staggered: bool
    ping_pong: bool
    accumulators: int
    c0: int
    l1_end: int  # of A's and B's slots, where the bias goes


def nest_of(job: Job, tiling: Tiling) -> Nest:
    p, t, panels = job.problem, Tilings.of(tiling), job.kernel != "norm"
    sides, l1_start = [], 0
    for operand, block_bytes in zip(
        template.operands(job, t), (buffers.a_block_bytes(p, t), buffers.b_block_bytes(p, t)), strict=True
    ):
        base, step, step_k, depth = (
            int(field[0]) for field in (operand.base, operand.step, operand.step_k, operand.depth)
        )
        block_size = int(block_bytes[0]) // p.element_bytes
        pinned = 0 if panels else int(template.norm_pinned_blocks(operand, t)[0])
        slots, slot_size = int(template.slots(job, operand)[0]), block_size * (step * step_k if panels else 1)
        layout = operand.along_k, operand.nz, bool(operand.is_outer[0])
        sides.append(
            Side(
                *layout,
                base,
                step,
                step_k,
                pinned,
                slots,
                slot_size,
                l1_start,
                *buffers.load_padding(p, operand.along_k),
            )
        )
        l1_start += depth * block_size
    unit_flag = job.options.unit_flag or not panels or tiling.tilingEnable in (0, 1)
    ping_pong, accumulators = tiling.dbL0A == tiling.dbL0B == 2, 1 if unit_flag else tiling.dbL0C
    return Nest(
        sides[0], sides[1], tiling.baseK, panels, job.options.k_stagger, ping_pong, accumulators, p.c0, l1_start
    )


def first_k_block(nest: Nest, tiling: Tiling, core: Array) -> Array:
    """Where a cube core starts each tile's K loop."""
    panel = max(nest.a.step_k, nest.b.step_k)
    return core % -(-tiling.singleCoreK // (panel * nest.base_k)) * panel * nest.staggered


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
    """Only the first panels, or Norm's pinned blocks, and the last differ from the rest."""
    if not nest.panels:
        return _fold(length, nest.base_k, max(nest.a.pinned, nest.b.pinned) + 1, kept)
    streamed = [side.step_k for side in (nest.a, nest.b) if side.step_k * nest.base_k < length]
    return _fold(length, math.lcm(*streamed) * nest.base_k, 1, kept)
