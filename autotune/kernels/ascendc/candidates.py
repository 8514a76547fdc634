"""Candidates for the Matmul API: a split across cores, a base block, a plan for L1 and an order."""

import math
from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from autotune.core.arrays import (
    Floats,
    ceil_div,
    power_of_two_below,
    round_up,
)
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.errors import InputError
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.ascendc import bound, cuts, mixed
from autotune.kernels.ascendc.rules import grid
from autotune.kernels.builder import Neighbourhood, Tree, cross
from autotune.kernels.cube.builder import CubeBuilder, block_number
from autotune.kernels.cube.fields import BLOCK_FIELDS, INNER_FIELDS, SPLIT_FIELDS, Template
from autotune.kernels.cube.kernel import CHUNK_ROWS
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule

SEED_SPLITS_PER_KEPT, BOUNDED_SPLITS_PER_KEPT = 12, 4
USUAL_PANELS = 2  # in L1, of an operand that is streamed
SMALL_BLOCKS = ((16, 16), (32, 64), (64, 32))  # with which L1 may hold all of a long K
GRID_RADIX = 1024  # more than the pieces along any axis
SHALLOW_SPAN = 4  # times the space's span of baseK: a small baseK allows panel lengths that a large one does not


def _smallest_first(t: Tilings) -> Tilings:
    work = round_up(t.singleCoreM, FRACTAL_ROWS) * round_up(t.singleCoreN, FRACTAL_ROWS) * t.singleCoreK
    return t[np.argsort(work, kind="stable")]


class AscendCBuilder(CubeBuilder):
    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...], template: Template) -> None:
        super().__init__(job, space, rules)
        self._template, self.copies_blocks = template, template is Template.NORM
        # The unit flag works on one accumulator, and Norm has it on.
        self.uses_second_accumulator = template is Template.MDL and not job.options.unit_flag
        if job.options.mix or "L1-RSV" not in space.allow:
            self.l1_room_bytes -= job.chip.l1_reserved_bytes

    def seeds(self) -> Tilings:
        t = _smallest_first(self._splits)[: self.space.effort.splits * SEED_SPLITS_PER_KEPT]
        if self.job.options.veccalc_bytes_per_element:
            return self._with_orders(self.plain_l1(self._blocks_within_ub(t)))
        return self._with_orders(self.plain_l1(self.usual_blocks(t, t.singleCoreM, t.singleCoreN)))

    def last_resort(self) -> Tilings:
        return self._every_l1(self._other_blocks(_smallest_first(self._splits)[:1]))

    def promising_tree(self) -> Tree:
        """Every block for the cuts that promise most with a usual block."""
        effort, t = self.space.effort, self._splits
        if len(t) > (most := effort.splits * BOUNDED_SPLITS_PER_KEPT):
            samples = self.usual_blocks(t, t.singleCoreM, t.singleCoreN, SMALL_BLOCKS)
            samples = samples[self.least_us(samples).argsort(kind="stable")]
            t = samples[samples.first_of_each(SPLIT_FIELDS)[:most]].in_order(SPLIT_FIELDS) if len(samples) else t[:most]
        span = effort.base_k_span if effort.passes > 1 else 1
        return self._tree(t, lambda t: self._with_orders(self.plain_l1(t, span)))

    def whole_tree(self) -> Tree:
        return self._tree(self._splits, *self.all_l1_steps(), self._with_orders)

    def least_us(self, t: Tilings) -> Floats:
        buffers = min(map(self.l0_buffers, ("dbL0A", "dbL0B"))), 1 if self.is_thorough else USUAL_PANELS
        chunks = (t[first : first + CHUNK_ROWS] for first in range(0, len(t), CHUNK_ROWS))
        return np.concatenate(
            [np.zeros(0), *(bound.least_us(self._template, self.job, chunk, *buffers) for chunk in chunks)]
        )

    def _tree(self, splits: Tilings, *steps: Callable[[Tilings], Tilings]) -> Tree:
        t = self._other_blocks(splits)
        least_us = self.least_us(t)
        order = least_us.astype(np.float32).argsort(kind="stable")
        return Tree(t[order], steps, least_us[order])

    def neighbourhoods(self) -> list[Neighbourhood]:
        splits, blocks = self.space.effort.splits, self.space.effort.blocks
        return [
            Neighbourhood((*BLOCK_FIELDS, *INNER_FIELDS), self._every_block, splits, family=self._grid_number),
            Neighbourhood(INNER_FIELDS, self._every_l1, blocks, family=block_number),
            Neighbourhood(SPLIT_FIELDS, self._every_split, math.ceil(blocks / 2)),
        ]

    def refinements(self) -> list[Neighbourhood]:
        blocks = self.space.effort.blocks
        # All of K may fit L1 only with a baseK that pads it less than the largest does.
        every_block_and_depth = partial(self._every_block, span=self.space.effort.base_k_span)
        return [
            Neighbourhood((*BLOCK_FIELDS, *INNER_FIELDS), every_block_and_depth, math.ceil(blocks / 8)),
            Neighbourhood(BLOCK_FIELDS, self._other_blocks, blocks),
            Neighbourhood(SPLIT_FIELDS, self._splits_with_fitted_blocks, math.ceil(blocks / 2)),
            Neighbourhood(INNER_FIELDS, partial(self._every_l1, further=SHALLOW_SPAN), math.ceil(blocks / 4)),
            self.other_panels(),
        ]

    def conflict_remedies(self) -> dict[str, Neighbourhood]:
        return {"another split": self.neighbourhoods()[-1]}

    def _blocks_within_ub(self, t: Tilings) -> Tilings:
        """The usual blocks may all overrun the UB, so each row also gets them cut down to a wide and a tall one."""
        room = np.maximum(mixed.tile_room(self.job, t), FRACTAL_ROWS**2)  # elements
        short_side = power_of_two_below(np.sqrt(room))
        m, n = (np.minimum(round_up(piece, FRACTAL_ROWS), short_side) for piece in (t.singleCoreM, t.singleCoreN))
        widest, tallest = (np.floor(room / side / FRACTAL_ROWS) * FRACTAL_ROWS for side in (m, n))
        extents = (
            (t.singleCoreM, t.singleCoreN),
            (m, np.minimum(t.singleCoreN, widest)),
            (np.minimum(t.singleCoreM, tallest), n),
        )
        return Tilings.join([self.usual_blocks(t, *extent) for extent in extents]).distinct()

    def _piece_lengths(self, axis: str) -> Floats:
        listed = self.space.values(f"singleCore{axis}")
        return cuts.piece_lengths(self.job, axis) if listed is None else listed

    def _k_lengths(self) -> Floats:
        p, listed = self.job.problem, self.space.values("singleCoreK")
        whole = np.array([p.k], float)
        if self.job.options.split_k:
            # The rules would only caution against a 16-bit C, and keep it where nothing else is legal.
            is_exact = p.out_dtype.bytes == ACCUMULATOR_BYTES or "SPLITK" in self.space.allow
            return self._piece_lengths("K") if is_exact or listed is not None else whole
        if listed is not None and listed[-1] < p.k:
            raise InputError(
                f"singleCoreK {listed[-1]:.0f} splits K of {p.k}; add --split-k if the kernel adds atomically"
            )
        return whole if listed is None else listed[listed >= p.k]

    @cached_property
    def _splits(self) -> Tilings:
        p, t = self.job.problem, Tilings(usedCoreNum=1)
        for field, size, lengths in (
            ("singleCoreK", p.k, self._k_lengths()),
            ("singleCoreM", p.m, self._piece_lengths("M")),
            ("singleCoreN", p.n, self._piece_lengths("N")),
        ):
            pieces = t.usedCoreNum[:, None] * ceil_div(size, np.maximum(lengths, 1))
            # The fewest pieces stay even if the chip has too few cores, so that a rule can say so.
            t = cross(t, pieces <= max(self.job.cores, pieces.min()), usedCoreNum=pieces, **{field: lengths})
        return self.prune(self.choices(t, "usedCoreNum", t.usedCoreNum[:, None]), SPLIT_FIELDS)

    def _with_orders(self, t: Tilings) -> Tilings:
        t = self.prune(self.choices(t, "iterateOrder", np.array([0, 1])), ["iterateOrder"])
        if self.copies_blocks:  # only the outer operand's blocks outlast a group
            return t
        # The orders are one and the same where the piece has a single row or column of tiles and no groups.
        one_way = ((t.singleCoreM <= t.baseM) | (t.singleCoreN <= t.baseN)) & (t.stepM * t.stepN == 1)
        return t[~one_way | (t.iterateOrder == t.iterateOrder.min(initial=1))]

    def _other_blocks(self, t: Tilings) -> Tilings:
        return self.all_blocks(t, t.singleCoreM, t.singleCoreN)

    def _every_block(self, t: Tilings, span: float = 1) -> Tilings:
        return self._with_orders(self.plain_l1(self._other_blocks(t), span))

    def _every_l1(self, t: Tilings, further: float = 1) -> Tilings:
        return self._with_orders(self.all_l1(t, further))

    def _every_split(self, t: Tilings) -> Tilings:
        return self.prune(cross(t, True, **self._splits.columns), SPLIT_FIELDS)

    def _splits_with_fitted_blocks(self, t: Tilings) -> Tilings:
        splits = _smallest_first(self._splits)[: 2 * self.space.effort.splits * SEED_SPLITS_PER_KEPT]
        return self.fitted_blocks(self.prune(cross(t, True, **splits.columns), SPLIT_FIELDS))

    def _grid_number(self, t: Tilings) -> Floats:
        along_m, along_n, along_k = grid(self.job.problem, t)
        return (along_m * GRID_RADIX + along_n) * GRID_RADIX + along_k
