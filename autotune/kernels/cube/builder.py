"""The last step by which candidates of the template grow: the panels of A and B that L1 holds."""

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
from autotune.kernels.builder import cross
from autotune.kernels.cube import buffers
from autotune.kernels.cube.blocks import BlockBuilder
from autotune.kernels.cube.fields import A_FIELDS, B_FIELDS, L1_FIELDS, OperandFields
from autotune.kernels.cube.rules import k_blocks
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule

STREAMED_PANEL_BYTES = 2**17  # a longer one only delays the first multiply
# Columns that a candidate carries while `plain_l1` plans it.
_BLOCK_BYTES = {A_FIELDS: "a_block_bytes", B_FIELDS: "b_block_bytes"}


class CubeBuilder(BlockBuilder):
    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        super().__init__(job, space, rules)
        self.l1_room_bytes = job.chip.l1_bytes

    def plain_l1(self, t: Tilings, span: float = 1) -> Tilings:
        """Each row with up to three sound plans for L1: both operands streamed, or all of K of one of them held."""
        p, t = self.job.problem, self.base_depths(t, span)
        a_bytes, b_bytes, room_bytes = buffers.a_block_bytes(p, t), buffers.b_block_bytes(p, t), self._room_bytes(t)
        t = t.replace(a_block_bytes=a_bytes, b_block_bytes=b_bytes, room_bytes=room_bytes)
        streamed = self._plain_panels(t, A_FIELDS, power_of_two_below(room_bytes / (2 * (a_bytes + b_bytes))))
        plans = [
            self._plain_panels(streamed, B_FIELDS, streamed.stepKa),
            *self._holding(t, A_FIELDS, B_FIELDS, along_k=not p.trans_a),
            *self._holding(t, B_FIELDS, A_FIELDS, along_k=p.trans_b),
        ]
        return self.prune(Tilings.join(plans).without([*_BLOCK_BYTES.values(), "room_bytes"]), L1_FIELDS)

    def all_l1(self, t: Tilings, further: float = 1) -> Tilings:
        """Each row with every plan for L1, and baseK over the space's span or `further` times that."""
        p, pins = self.job.problem, self.space.pins
        t = self.base_depths(t, further * self.space.effort.base_k_span)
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

    def _holding(self, t: Tilings, held: OperandFields, other: OperandFields, along_k: bool) -> list[Tilings]:
        """The plan that keeps strips of all of K of one operand, if any row gains by it."""
        p, blocks = self.job.problem, k_blocks(self.job, t)
        strip_bytes, other_bytes = t.columns[_BLOCK_BYTES[held]] * blocks, t.columns[_BLOCK_BYTES[other]]
        # Leave the other operand two panels of all of K if there is room, or else two blocks.
        strips = np.floor((t.room_bytes - 2 * other_bytes * blocks) / strip_bytes)
        strips = np.where(strips >= 1, strips, np.floor((t.room_bytes - 2 * other_bytes) / strip_bytes))
        # Holding an operand pays if several tiles use it, or if each cut of its rows would split a sector.
        splits_sectors = along_k and p.k * p.dtype.bytes % self.job.chip.design.sector_bytes > 0
        useful = (strips >= 1) & (splits_sectors | (t.columns[other.piece] > t.columns[other.base]))
        if not useful.any():
            return []
        t = self._plain_panels(t[useful], held, blocks[useful], strips[useful], panels=1)

        blocks, other_bytes = k_blocks(self.job, t), t.columns[_BLOCK_BYTES[other]]
        left_bytes = t.room_bytes - t.columns[held.depth] * t.columns[_BLOCK_BYTES[held]]
        fitting_blocks = left_bytes / 2 / other_bytes
        step_k = power_of_two_below(np.minimum(fitting_blocks, STREAMED_PANEL_BYTES / other_bytes))
        return [self._plain_panels(t, other, np.where(fitting_blocks >= blocks, blocks, step_k))]

    def _all_panels(self, t: Tilings, names: OperandFields, block_bytes: Floats, other_bytes: Floats) -> Tilings:
        """Each row with every panel of one operand that leaves `other_bytes` of L1 for the other."""
        t = t.replace(room_blocks=np.floor((self._room_bytes(t) - other_bytes) / block_bytes))
        values, keep = self.up_to(names.step_k, k_blocks(self.job, t))
        t = cross(t, _or_first(keep & (values <= t.room_blocks[:, None]), keep), **{names.step_k: values})

        holds_k = t.columns[names.step_k] >= k_blocks(self.job, t)
        values, keep = self.up_to(names.step, ceil_div(t.columns[names.piece], t.columns[names.base]))
        fits = holds_k[:, None] & (values * t.columns[names.step_k][:, None] <= t.room_blocks[:, None])
        t = cross(t, _or_first(keep & fits, keep), **{names.step: values})

        panel = t.columns[names.step] * t.columns[names.step_k]
        twice = 2 * panel <= t.room_blocks
        once = ~twice | (t.columns[names.step_k] >= k_blocks(self.job, t))
        t = self.choices(t, names.depth, panel[:, None] * [1, 2], np.column_stack([once, twice]))
        return t.without(["room_blocks"])


def _or_first(keep: Mask, choices: Mask) -> Mask:
    """`keep`, with a row's first choice where it has none, so that a rule can say why."""
    stranded = np.flatnonzero(~keep.any(axis=1))
    keep[stranded, choices[stranded].argmax(axis=1)] = True
    return keep
