"""The steps by which candidates of the template grow: base blocks, their depth, and plans for L1."""

import numpy as np

from autotune.core.arrays import Array, ceil_div, power_of_two_below, round_up
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.cost.lines import LINE_BYTES
from autotune.kernels.builder import Builder, Neighbourhood, cross
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import BLOCK_FIELDS, L0_FIELDS, L1_FIELDS, PANEL_FIELDS
from autotune.kernels.cube.rules import k_blocks
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule

STREAMED_PANEL_BYTES = 2**17  # a longer one only delays the first multiply
USUAL_BLOCKS = np.array(
    [(128, 256), (256, 128), (128, 128), (64, 512), (512, 64), (32, 1024), (64, 64), (32, 32)], float
)
# For a space that sets one of these to `auto`.
AUTO_VALUES = {
    **dict.fromkeys(("baseM", "baseN", "baseK"), np.arange(16.0, 513, 16)),
    **dict.fromkeys(("stepM", "stepN", "stepKa", "stepKb"), 2.0 ** np.arange(6)),
    "iterateOrder": np.arange(2.0),
}


class CubeBuilder(Builder):
    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        super().__init__(job, space, rules)
        self.l1_room_bytes = job.chip.l1_bytes
        self.uses_second_accumulator = False

    def conflict_remedies(self) -> dict[str, Neighbourhood]:
        """Those that change which cores read one line at once."""
        return {}

    def listed(self, field: str) -> Array:
        values = self.space.values(field)
        return AUTO_VALUES[field] if values is None else values

    def up_to(self, field: str, extent: Array) -> tuple[Array, Array]:
        """A field's choices and which of them to keep, stopping at the first that spans `extent`."""
        values, extent = self.listed(field), extent[:, None]
        if not self.space.has_whole(field):
            return values, np.append(-1, values[:-1]) < extent
        return np.hstack([np.tile(values, (len(extent), 1)), extent]), np.append(values, 0) < extent

    def nearest(self, field: str, wanted: Array, extent: Array) -> Array:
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
        return self.prune(
            self.choices(t, "dbL0C", 1 + (fits_twice & self.uses_second_accumulator)[:, None]), BLOCK_FIELDS
        )

    def usual_blocks(self, t: Tilings, m: Array, n: Array) -> Tilings:
        """Each row with the commonest base blocks for an m x n piece."""
        base_m = self.nearest("baseM", USUAL_BLOCKS[:, 0], m[:, None])
        t = cross(t, baseM=base_m, baseN=self.nearest("baseN", USUAL_BLOCKS[:, 1], n[:, None]))
        return self.with_accumulators(t.distinct())

    def all_blocks(self, t: Tilings, m: Array, n: Array) -> Tilings:
        """Each row with every base block for an m x n piece, up to the first that overruns L0C."""
        values, keep = self.up_to("baseM", m)
        t = cross(t, keep, baseM=values)
        values, keep = self.up_to("baseN", np.repeat(n, keep.sum(axis=1)))
        before_bytes = np.append(0, values[:-1]) * t.baseM[:, None] * ACCUMULATOR_BYTES
        return self.with_accumulators(cross(t, keep & (before_bytes <= self.job.chip.l0c_bytes), baseN=values))

    def fitted_blocks(self, t: Tilings) -> Tilings:
        """Each row with blocks like its own that cut its piece evenly."""
        for side in "MN":
            piece, base = t.columns["singleCore" + side][:, None], t.columns["base" + side][:, None]
            counts = np.maximum(ceil_div(piece, base) - [0, 1], 1)
            wanted = np.hstack([base, round_up(piece / counts, 16)])
            t = cross(t, **{"base" + side: self.nearest("base" + side, wanted, piece)})
        return self.with_accumulators(t.distinct())

    def base_depths(self, t: Tilings, span: float) -> Tilings:
        """Each row with baseK from the largest that L0 holds down to `span` times less."""
        p, chip = self.job.problem, self.job.chip
        a_copies, b_copies = (
            2 if (given := self.space.values(db)) is None else max(given[-1], 1) for db in L0_FIELDS[1:]
        )
        values, keep = self.up_to("baseK", np.minimum(t.singleCoreK, p.k))
        if (aligned := values % buffers.load_padding(p, not p.trans_a and p.trans_b)[1] == 0).any():
            values = values[aligned]
            keep = np.append(-1, values[:-1]) < np.minimum(t.singleCoreK, p.k)[:, None]
        blocks = Tilings(baseM=t.baseM, baseN=t.baseN, baseK=32)
        a_room = chip.l0a_bytes / (a_copies * buffers.a_block_bytes(p, blocks) / 32)
        b_room = chip.l0b_bytes / (b_copies * buffers.b_block_bytes(p, blocks) / 32)
        # The smallest value stays even if it does not fit, so that a rule can say why.
        keep = keep & (values <= np.maximum(np.minimum(a_room, b_room), values[0])[:, None])
        t = cross(t, keep & (values * span >= (values * keep).max(axis=1, initial=0)[:, None]), baseK=values)
        t = self.choices(t, "dbL0A", 1 + (2 * buffers.a_block_bytes(p, t) <= chip.l0a_bytes)[:, None])
        t = self.choices(t, "dbL0B", 1 + (2 * buffers.b_block_bytes(p, t) <= chip.l0b_bytes)[:, None])
        return self.prune(t, L0_FIELDS)

    def _panel_room_bytes(self, t: Tilings) -> Array:
        return self.l1_room_bytes - buffers.l1_extra_bytes(self.job.problem, t)

    def _plain_panels(self, t: Tilings, side: str, step_k: Array, step: Array = 1, panels: Array = 2) -> Tilings:
        step_field, step_k_field, depth_field = PANEL_FIELDS[side]
        step = self.nearest(step_field, step, ceil_div(t.columns["singleCore" + side], t.columns["base" + side]))
        step_k = self.nearest(step_k_field, step_k, k_blocks(self.job, t))
        t = t.replace(**{step_field: step, step_k_field: step_k})
        return self.choices(t, depth_field, (panels * step * step_k)[:, None])

    def plain_l1(self, t: Tilings, span: float = 1) -> Tilings:
        """Each row with up to three sound plans for L1: both operands streamed, or all of K of one of them held."""
        p, t = self.job.problem, self.base_depths(t, span)
        t = t.replace(
            M_bytes=buffers.a_block_bytes(p, t),
            N_bytes=buffers.b_block_bytes(p, t),
            room_bytes=self._panel_room_bytes(t),
        )
        streamed = self._plain_panels(t, "M", power_of_two_below(t.room_bytes / (2 * (t.M_bytes + t.N_bytes))))
        plans = [self._plain_panels(streamed, "N", streamed.stepKa)]
        for held, other in ("MN", "NM"):
            strip_bytes, other_bytes = t.columns[held + "_bytes"] * k_blocks(self.job, t), t.columns[other + "_bytes"]
            # Leave the other operand two panels of all of K if there is room, or else two blocks.
            strips = np.floor((t.room_bytes - 2 * other_bytes * k_blocks(self.job, t)) / strip_bytes)
            strips = np.where(strips >= 1, strips, np.floor((t.room_bytes - 2 * other_bytes) / strip_bytes))
            # Holding an operand pays if several tiles use it, or if each cut of its rows would split a line.
            splits_lines = (not p.trans_a if held == "M" else p.trans_b) and p.k * p.dtype.bytes % LINE_BYTES > 0
            useful = (strips >= 1) & (splits_lines | (t.columns["singleCore" + other] > t.columns["base" + other]))
            if useful.any():
                plan = self._plain_panels(t[useful], held, k_blocks(self.job, t)[useful], strips[useful], panels=1)
                left_bytes = plan.room_bytes - plan.columns[PANEL_FIELDS[held][2]] * plan.columns[held + "_bytes"]
                fitting, blocks = left_bytes / 2 / plan.columns[other + "_bytes"], k_blocks(self.job, plan)
                step_k = power_of_two_below(np.minimum(fitting, STREAMED_PANEL_BYTES / plan.columns[other + "_bytes"]))
                plans.append(self._plain_panels(plan, other, np.where(fitting >= blocks, blocks, step_k)))
        return self.prune(Tilings.join(plans).without(["M_bytes", "N_bytes", "room_bytes"]), L1_FIELDS)

    def _panels(self, t: Tilings, side: str, block_bytes: Array, other_bytes: Array) -> Tilings:
        """Each row with every panel of one operand that leaves `other_bytes` of L1 for the other."""
        step, step_k, depth = PANEL_FIELDS[side]
        t = t.replace(room_blocks=np.floor((self._panel_room_bytes(t) - other_bytes) / block_bytes))
        values, keep = self.up_to(step_k, k_blocks(self.job, t))
        t = cross(t, _or_first(keep & (values <= t.room_blocks[:, None]), keep), **{step_k: values})
        holds_k = t.columns[step_k] >= k_blocks(self.job, t)
        values, keep = self.up_to(step, ceil_div(t.columns["singleCore" + side], t.columns["base" + side]))
        fits = holds_k[:, None] & (values * t.columns[step_k][:, None] <= t.room_blocks[:, None])
        t = cross(t, _or_first(keep & fits, keep), **{step: values})
        panel = t.columns[step] * t.columns[step_k]
        twice = 2 * panel <= t.room_blocks
        once = ~twice | (t.columns[step_k] >= k_blocks(self.job, t))
        t = self.choices(t, depth, panel[:, None] * [1, 2], np.column_stack([once, twice]))
        return t.without(["room_blocks"])

    def all_l1(self, t: Tilings, further: float = 1) -> Tilings:
        """Each row with every plan for L1, and baseK over the space's span or `further` times that."""
        p, t = self.job.problem, self.base_depths(t, further * self.space.effort.base_k_span)
        step, step_k, depth = (self.space.pins.get(field, 1) for field in PANEL_FIELDS["N"])
        t = self._panels(t, "M", buffers.a_block_bytes(p, t), max(step * step_k, depth) * buffers.b_block_bytes(p, t))
        t = self._panels(t, "N", buffers.b_block_bytes(p, t), t.depthA1 * buffers.a_block_bytes(p, t))
        return self.prune(t, L1_FIELDS)


def _or_first(keep: Array, choices: Array) -> Array:
    """`keep`, with a row's first choice where it has none, so that a rule can say why."""
    stranded = np.flatnonzero(~keep.any(axis=1))
    keep[stranded, choices[stranded].argmax(axis=1)] = True
    return keep
