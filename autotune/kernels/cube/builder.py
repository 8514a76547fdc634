"""The last step by which candidates of the template grow: the panels of A and B that L1 holds."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from autotune.core.arrays import (
    Floats,
    Mask,
    Numbers,
    ceil_div,
    power_of_two_below,
)
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Neighbourhood, cross
from autotune.kernels.cube import buffers
from autotune.kernels.cube.blocks import BlockBuilder
from autotune.kernels.cube.fields import A_FIELDS, B_FIELDS, L1_FIELDS, OperandFields
from autotune.kernels.cube.rules import MAX_BASE, k_blocks
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule

STREAMED_PANEL_BYTES = 2**17  # a longer one only delays the first multiply
PANEL_STARTS_PER_BLOCK = 4  # for each of the effort's blocks
THIN_BLOCK = 8  # times smaller than the other operand's
FEWEST_PANELS = 4  # along K, with which copies and multiplies overlap well even in a single tile
# Columns that a candidate carries while `plain_l1` plans it.
_BLOCK_BYTES = {A_FIELDS: "a_block_bytes", B_FIELDS: "b_block_bytes"}


def block_number(t: Tilings) -> Floats:
    return t.baseM * (MAX_BASE + 1) + t.baseN


class CubeBuilder(BlockBuilder):
    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        super().__init__(job, space, rules)
        self.l1_room_bytes = job.chip.l1_bytes

    def plain_l1(self, t: Tilings, span: float = 1) -> Tilings:
        """Each row with a few sound plans for L1: both operands streamed, or one of them held, or both."""
        p, t = self.job.problem, self.base_depths(t, span)
        a_bytes, b_bytes, room_bytes = buffers.a_block_bytes(p, t), buffers.b_block_bytes(p, t), self._room_bytes(t)
        t = t.replace(a_block_bytes=a_bytes, b_block_bytes=b_bytes, room_bytes=room_bytes)
        longest, blocks = power_of_two_below(room_bytes / (2 * (a_bytes + b_bytes))), k_blocks(self.job, t)
        shorter = power_of_two_below(blocks / FEWEST_PANELS)
        has_few_panels = shorter < np.minimum(longest, blocks)
        plans = [
            streamed := self._streaming(t, longest),
            *self._lengthened(streamed, A_FIELDS, B_FIELDS),
            *self._lengthened(streamed, B_FIELDS, A_FIELDS),
            self._streaming(t[has_few_panels], shorter[has_few_panels]),
            *self._holding(t, A_FIELDS, B_FIELDS, along_k=not p.trans_a),
            *self._holding(t, B_FIELDS, A_FIELDS, along_k=p.trans_b),
        ]
        if self.copies_blocks:
            plans += self._pinning(t, A_FIELDS, B_FIELDS), self._pinning(t, B_FIELDS, A_FIELDS)
        t = Tilings.join(plans).without([*_BLOCK_BYTES.values(), "room_bytes"])
        return self.prune(t.distinct(), L1_FIELDS)

    def all_l1(self, t: Tilings, further: float = 1) -> Tilings:
        """Each row with every plan for L1, and baseK over the space's span or `further` times that."""
        return self._every_panel(self.base_depths(t, further * self.space.effort.base_k_span))

    def all_l1_steps(self) -> tuple[Callable[[Tilings], Tilings], ...]:
        """The same with every baseK, in steps that each make only so many rows of one."""
        return partial(self.base_depths, span=math.inf), self._every_panel

    def other_panels(self, finish: Callable[[Tilings], Tilings] = lambda t: t) -> Neighbourhood:
        """For the best candidate with each of many blocks. It makes few rows of each."""
        starts = PANEL_STARTS_PER_BLOCK * self.space.effort.blocks
        return Neighbourhood((), lambda t: finish(self._near_l1(t)), starts, family=block_number)

    def _near_l1(self, t: Tilings) -> Tilings:
        """Whole rows, with every other panel for A or else for B: also those that hardly ever win."""
        p, parts = self.job.problem, []
        a_bytes, b_bytes = buffers.a_block_bytes(p, t), buffers.b_block_bytes(p, t)
        for names, own_bytes, other_bytes in (
            (A_FIELDS, a_bytes, t.depthB1 * b_bytes),
            (B_FIELDS, b_bytes, t.depthA1 * a_bytes),
        ):
            parts.append(self._all_panels(t, names, own_bytes, other_bytes, is_thorough=True))
        return self.prune(Tilings.join(parts), L1_FIELDS)

    def _every_panel(self, t: Tilings) -> Tilings:
        p, pins = self.job.problem, self.space.pins
        least_b_blocks = max(pins.get("stepN", 1) * pins.get("stepKb", 1), pins.get("depthB1", 1))
        t = self._all_panels(t, A_FIELDS, buffers.a_block_bytes(p, t), least_b_blocks * buffers.b_block_bytes(p, t))
        t = self._all_panels(t, B_FIELDS, buffers.b_block_bytes(p, t), t.depthA1 * buffers.a_block_bytes(p, t))
        return self.prune(t, L1_FIELDS)

    def _room_bytes(self, t: Tilings) -> Floats:
        return self.l1_room_bytes - buffers.l1_extra_bytes(self.job.problem, t)

    def _plain_panels(
        self, t: Tilings, names: OperandFields, step_k: Floats, step: Numbers = 1, panels: int = 2
    ) -> Tilings:
        step = self.nearest(names.step, step, ceil_div(t.columns[names.piece], t.columns[names.base]))
        step_k = self.nearest(names.step_k, step_k, k_blocks(self.job, t))
        t = t.replace(**{names.step: step, names.step_k: step_k})
        return self.choices(t, names.depth, (panels * step * step_k)[:, None])

    def _streaming(self, t: Tilings, step_k: Floats) -> Tilings:
        t = self._plain_panels(t, A_FIELDS, step_k)
        return self._plain_panels(t, B_FIELDS, t.stepKa)

    def _lengthened(self, streamed: Tilings, thin: OperandFields, other: OperandFields) -> list[Tilings]:
        """Where one operand's blocks are far smaller, the plans that save copies by giving it all the room left."""
        thin_bytes, other_bytes = (streamed.columns[_BLOCK_BYTES[names]] for names in (thin, other))
        if not (is_thin := THIN_BLOCK * thin_bytes <= other_bytes).any():
            return []
        fitting = ((streamed.room_bytes - streamed.columns[other.depth] * other_bytes) / thin_bytes)[is_thin]
        t = streamed[is_thin]
        blocks, longest = k_blocks(self.job, t), power_of_two_below(fitting)
        in_one_panel = self._plain_panels(t, thin, np.where(fitting >= blocks, blocks, longest), panels=1)
        return [in_one_panel, self._plain_panels(t[fitting < blocks], thin, longest[fitting < blocks] / 2)]

    def _holding(self, t: Tilings, held: OperandFields, other: OperandFields, along_k: bool) -> list[Tilings]:
        """The plans that keep strips of all of K of one operand, for the rows that gain by it."""
        p, blocks = self.job.problem, k_blocks(self.job, t)
        strip_bytes, other_bytes = t.columns[_BLOCK_BYTES[held]] * blocks, t.columns[_BLOCK_BYTES[other]]
        # Strips that fit beside two panels of all of K for the other operand, one such panel, or two blocks.
        beside_two, beside_one, beside_blocks = (
            np.floor((t.room_bytes - other_bytes * taken) / strip_bytes) for taken in (2 * blocks, blocks, 2)
        )
        # Holding an operand pays if several tiles use it, or if each cut of its rows would split a sector.
        splits_sectors = along_k and p.k * p.dtype.bytes % self.job.chip.design.sector_bytes > 0
        pays = splits_sectors | (t.columns[other.piece] > t.columns[other.base])
        plans = []
        if (useful := pays & (np.maximum(beside_two, beside_blocks) >= 1)).any():
            strips = np.where(beside_two >= 1, beside_two, beside_blocks)
            plans.append(
                self._streaming_beside(
                    self._plain_panels(t[useful], held, blocks[useful], strips[useful], panels=1), held, other
                )
            )
        all_strips = ceil_div(t.columns[held.piece], t.columns[held.base])
        if (useful := pays & (np.minimum(beside_one, all_strips) > np.maximum(beside_two, 0))).any():
            t = self._plain_panels(t[useful], held, blocks[useful], beside_one[useful], panels=1)
            plans.append(self._plain_panels(t, other, k_blocks(self.job, t), panels=1))
        return plans

    def _streaming_beside(self, t: Tilings, held: OperandFields, other: OperandFields) -> Tilings:
        blocks, other_bytes = k_blocks(self.job, t), t.columns[_BLOCK_BYTES[other]]
        left_bytes = t.room_bytes - t.columns[held.depth] * t.columns[_BLOCK_BYTES[held]]
        fitting_blocks = left_bytes / 2 / other_bytes
        step_k = power_of_two_below(np.minimum(fitting_blocks, STREAMED_PANEL_BYTES / other_bytes))
        return self._plain_panels(t, other, np.where(fitting_blocks >= blocks, blocks, step_k))

    def _pinning(self, t: Tilings, pinned: OperandFields, other: OperandFields) -> Tilings:
        """The plan that gives one operand two blocks, and keeps as much of the other's strip as fits."""
        t = t[t.columns[other.piece] > t.columns[other.base]]
        left_bytes = t.room_bytes - 2 * t.columns[_BLOCK_BYTES[other]]
        t = self._plain_panels(t, pinned, left_bytes / 2 / t.columns[_BLOCK_BYTES[pinned]])
        return self._plain_panels(t, other, np.ones(len(t)))

    def _steps(self, field: str, extent: Floats) -> tuple[Floats, Mask]:
        """Where single blocks are copied, a step beyond the extent still allows a greater depth."""
        values, keep = self.up_to(field, extent)
        if self.is_thorough and self.copies_blocks:
            keep[:, : len(self.listed(field))] = True
        return values, keep

    def _all_panels(
        self, t: Tilings, names: OperandFields, block_bytes: Floats, other_bytes: Floats, is_thorough: bool = False
    ) -> Tilings:
        """Each row with every panel of one operand that leaves `other_bytes` of L1 for the other."""
        is_thorough |= self.is_thorough
        t = t.replace(room_blocks=np.floor((self._room_bytes(t) - other_bytes) / block_bytes))
        values, keep = self._steps(names.step_k, k_blocks(self.job, t))
        t = cross(t, _or_first(keep & (values <= t.room_blocks[:, None]), keep), **{names.step_k: values})

        holds_k = t.columns[names.step_k] >= k_blocks(self.job, t)
        values, keep = self._steps(names.step, ceil_div(t.columns[names.piece], t.columns[names.base]))
        may_group = holds_k | (is_thorough and self.copies_blocks)
        fits = may_group[:, None] & (values * t.columns[names.step_k][:, None] <= t.room_blocks[:, None])
        t = cross(t, _or_first(keep & fits, keep), **{names.step: values})

        panel = t.columns[names.step] * t.columns[names.step_k]
        twice = 2 * panel <= t.room_blocks
        once = ~twice | (t.columns[names.step_k] >= k_blocks(self.job, t)) | is_thorough
        t = self.choices(t, names.depth, panel[:, None] * [1, 2], np.column_stack([once, twice]))
        return t.without(["room_blocks"])


def _or_first(keep: Mask, choices: Mask) -> Mask:
    """`keep`, with a row's first choice where it has none, so that a rule can say why."""
    stranded = np.flatnonzero(~keep.any(axis=1))
    keep[stranded, choices[stranded].argmax(axis=1)] = True
    return keep
