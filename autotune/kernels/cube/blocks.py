"""The first steps by which candidates of the template grow: the base block, and its copies in L0."""

from collections.abc import Sequence

import numpy as np

from autotune.core.arrays import (
    Floats,
    Mask,
    Numbers,
    ceil_div,
    power_of_two_below,
    round_up,
)
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Builder, cross
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import A_FIELDS, B_FIELDS, BLOCK_FIELDS, L0_FIELDS

SAMPLE_BASE_K = 32  # no type pads it, so a block's bytes scale from it
USUAL_BLOCKS = np.array(
    [(128, 256), (256, 128), (128, 128), (64, 512), (512, 64), (32, 1024), (64, 64), (32, 32)], float
)
LARGE_BLOCKS = np.array([(256, 256), (128, 512), (512, 128)], float)  # usual too, where L0C holds them
# For a space that sets one of these to `auto`.
AUTO_VALUES = {
    **dict.fromkeys(("baseM", "baseN", "baseK"), np.arange(16.0, 513, 16)),
    **dict.fromkeys(("stepM", "stepN", "stepKa", "stepKb"), 2.0 ** np.arange(6)),
    "iterateOrder": np.arange(2.0),
}


class BlockBuilder(Builder):
    uses_second_accumulator = False
    copies_blocks = False  # and not panels, so that a deep block may be worth the loss of ping-pong in L0

    def listed(self, field: str) -> Floats:
        values = self.space.values(field)
        return AUTO_VALUES[field] if values is None else values

    def up_to(self, field: str, extent: Floats) -> tuple[Floats, Mask]:
        """A field's choices and which of them to keep, stopping at the first that spans `extent`."""
        values, extent = self.listed(field), extent[:, None]
        if not self.space.has_whole(field):
            return values, np.append(-1, values[:-1]) < extent
        return np.hstack([np.tile(values, (len(extent), 1)), extent]), np.append(values, 0) < extent

    def nearest(self, field: str, wanted: Numbers, extent: Floats) -> Floats:
        """The largest choice up to `wanted`, but no larger than it takes to span `extent`."""
        values = self.listed(field)
        if not len(values):
            return extent
        below = values[np.maximum(np.searchsorted(values, wanted, "right") - 1, 0)]
        if self.space.has_whole(field):
            return np.where(wanted >= extent, extent, below)
        return np.minimum(below, values[np.minimum(np.searchsorted(values, extent), len(values) - 1)])

    def with_accumulators(self, t: Tilings) -> Tilings:
        fits_twice = 2 * buffers.accumulator_bytes(t) <= self.job.chip.l0c_bytes
        accumulators = 1 + (fits_twice & self.uses_second_accumulator)
        return self.prune(self.choices(t, "dbL0C", accumulators[:, None]), BLOCK_FIELDS)

    def usual_blocks(self, t: Tilings, m: Floats, n: Floats, more: Sequence[tuple[int, int]] = ()) -> Tilings:
        """Each row with the commonest base blocks for an m x n piece, and `more`."""
        fits = LARGE_BLOCKS.prod(axis=1) * ACCUMULATOR_BYTES <= self.job.chip.l0c_bytes
        heights, widths = np.vstack([USUAL_BLOCKS, LARGE_BLOCKS[fits], *more]).T
        t = cross(t, baseM=self.nearest("baseM", heights, m[:, None]), baseN=self.nearest("baseN", widths, n[:, None]))
        return self.with_accumulators(t.distinct())

    def _sides(self, field: str, extent: Floats) -> tuple[Floats, Mask]:
        """Beyond the first that spans `extent`, a side may still rank better by being plain, or all of M or N."""
        values, keep = self.up_to(field, extent)
        size, before = self.job.problem.m if field == "baseM" else self.job.problem.n, np.append(0, values[:-1])
        is_plain = (power_of_two_below(values) == values) | ((before < size) & (values >= size))
        plain_before = np.maximum.accumulate(np.append(0, (values * is_plain)[:-1]))
        return values, keep | (is_plain & (plain_before < extent[:, None]))

    def all_blocks(self, t: Tilings, m: Floats, n: Floats) -> Tilings:
        """Each row with every base block for an m x n piece, up to the first that overruns L0C."""
        values, keep = self._sides("baseM", m)
        t = cross(t, keep, baseM=values)
        values, keep = self._sides("baseN", np.repeat(n, keep.sum(axis=1)))
        before_bytes = np.append(0, values[:-1]) * t.baseM[:, None] * ACCUMULATOR_BYTES
        return self.with_accumulators(cross(t, keep & (before_bytes <= self.job.chip.l0c_bytes), baseN=values))

    def fitted_blocks(self, t: Tilings) -> Tilings:
        """Each row with blocks like its own that cut its piece evenly."""
        for names in (A_FIELDS, B_FIELDS):
            piece, base = t.columns[names.piece][:, None], t.columns[names.base][:, None]
            counts = np.maximum(ceil_div(piece, base) - [0, 1], 1)
            wanted = np.hstack([base, round_up(piece / counts, FRACTAL_ROWS)])
            t = cross(t, True, **{names.base: self.nearest(names.base, wanted, piece)})
        return self.with_accumulators(t.distinct())

    def base_depths(self, t: Tilings, span: float) -> Tilings:
        """Each row with baseK from the largest that L0 holds down to `span` times less, or to a power of two."""
        p, chip = self.job.problem, self.job.chip
        k = np.minimum(t.singleCoreK, p.k)
        values, keep = self.up_to("baseK", k)
        _, k_unit = buffers.load_padding(p, along_k=not p.trans_a and p.trans_b)
        if (aligned := values % k_unit == 0).any() and not self.is_thorough:
            values = values[aligned]
            keep = np.append(-1, values[:-1]) < k[:, None]
        sample = Tilings(baseM=t.baseM, baseN=t.baseN, baseK=SAMPLE_BASE_K)
        a_room = chip.l0a_bytes / (self.l0_buffers("dbL0A") * buffers.a_block_bytes(p, sample) / SAMPLE_BASE_K)
        b_room = chip.l0b_bytes / (self.l0_buffers("dbL0B") * buffers.b_block_bytes(p, sample) / SAMPLE_BASE_K)
        # The smallest value stays even if it does not fit, so that a rule can say why.
        keep = keep & (values <= np.maximum(np.minimum(a_room, b_room), values[0])[:, None])
        largest = (values * keep).max(axis=1, initial=0)
        span *= 2 if self.copies_blocks else 1  # down to the same depth as with ping-pong
        is_wanted = (values * span >= largest[:, None]) | (values == power_of_two_below(largest)[:, None])
        t = cross(t, keep & is_wanted, baseK=values)
        t = self.choices(t, "dbL0A", 1 + (2 * buffers.a_block_bytes(p, t) <= chip.l0a_bytes)[:, None])
        t = self.choices(t, "dbL0B", 1 + (2 * buffers.b_block_bytes(p, t) <= chip.l0b_bytes)[:, None])
        return self.prune(t, L0_FIELDS)

    def l0_buffers(self, field: str) -> float:
        """For how many blocks a baseK must leave room."""
        listed, tries_single = self.space.values(field), self.is_thorough or self.copies_blocks
        if listed is None:
            return 1 if tries_single else 2
        return max(float(listed[0 if tries_single else -1]), 1)
