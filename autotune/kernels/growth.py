"""Candidates grow a group of fields at a time, and each rule prunes them as soon as it can judge them."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from autotune.arrays import Array, ceil_div, power_of_two_below, round_up
from autotune.cost.lines import LINE_BYTES
from autotune.errors import InputError
from autotune.job import Job
from autotune.kernels import buffers
from autotune.kernels.limits import CAUTION, ERROR, Limit, Rule, limits_of
from autotune.kernels.rules import k_blocks, range_limits
from autotune.problem import ACCUMULATOR_BYTES
from autotune.result import Finding
from autotune.space import Space
from autotune.tiling import Tilings

BLOCK_FIELDS = ("baseM", "baseN", "dbL0C")
L0_FIELDS = ("baseK", "dbL0A", "dbL0B")
PANEL_FIELDS = {"M": ("stepM", "stepKa", "depthA1"), "N": ("stepN", "stepKb", "depthB1")}
L1_FIELDS = (*PANEL_FIELDS["M"], *PANEL_FIELDS["N"])
MAX_CANDIDATES = 4_000_000  # at once; about 1 GB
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


def cross(t: Tilings, keep: Array = True, **choices: Array) -> Tilings:
    """Each row with each of its choices. Choices and `keep` broadcast to (rows, choices)."""
    shape = np.broadcast_shapes((len(t), 1), np.shape(keep), *(np.shape(values) for values in choices.values()))
    if np.count_nonzero(keep := np.broadcast_to(keep, shape)) > MAX_CANDIDATES:
        raise InputError(
            f"the space makes over {MAX_CANDIDATES:,} candidates at once; list fewer values for {' and '.join(choices)}"
        )
    rows, columns = np.nonzero(keep)
    chosen = {name: np.broadcast_to(values, shape)[rows, columns] for name, values in choices.items()}
    return Tilings(**{name: column[rows] for name, column in t.columns.items() if name not in chosen}, **chosen)


class Grower:
    """Grows the candidates of one search, and counts what each rule rejects."""

    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        self.job, self.space, self.rules = job, space, rules
        self.rejected: Counter[str] = Counter()
        self.dead_end: Finding | None = None  # the last limit that left no candidate, at its nearest miss

    def _is_refused(self, limit: Limit) -> bool:
        return limit.level == ERROR or limit.id not in self.space.allow

    def _prune(self, t: Tilings, limits: list[Limit]) -> Tilings:
        alive, left = np.ones(len(t), bool), len(t)
        for limit in sorted(filter(self._is_refused, limits), key=lambda limit: limit.level == CAUTION):
            broken = limit.broken(t) & alive
            count = int(np.count_nonzero(broken))
            if not count or (count == left and limit.level == CAUTION):
                continue  # a caution that nothing avoids is reported, not refused
            if count == left:
                excess = np.where(alive, np.subtract(limit.used, limit.allowed, dtype=float), np.inf)
                self.dead_end = limit.finding(t, int(excess.argmin()))
            self.rejected[limit.id] += count
            alive &= ~broken
            left -= count
        return t if left == len(t) else t[alive]

    def sieve(self, t: Tilings, new_fields: Iterable[str]) -> Tilings:
        """`t` less the rows that break a rule which `new_fields` made decidable."""
        new = set(new_fields)
        t = self._prune(t, range_limits(t, new & self.space.fields.keys()))
        due = (rule for rule in self.rules if rule.reads & new and rule.reads <= t.columns.keys())
        return self._prune(t, limits_of(due, self.job, t))

    def cautions(self, t: Tilings) -> Array:
        """How many cautions each whole tiling carries that the space does not allow."""
        limits = (limit for limit in limits_of(self.rules, self.job, t) if limit.level == CAUTION)
        return sum((limit.broken(t) for limit in limits if self._is_refused(limit)), np.zeros(len(t)))

    def listed(self, field: str) -> Array:
        values = self.space.values(field)
        return AUTO_VALUES[field] if values is None else values

    def listed_or(self, t: Tilings, field: str, derived: Array, keep: Array = True) -> Tilings:
        """Each row with each value that the space lists, or else with its derived ones, shaped (rows, choices)."""
        values = self.space.values(field)
        return cross(t, keep, **{field: derived}) if values is None else cross(t, **{field: values})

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
        # The unit flag works on one accumulator, and Norm and MatMulV3's base kernel have it on.
        of_use = self.job.kernel == "mdl" and not self.job.options.unit_flag
        return self.sieve(self.listed_or(t, "dbL0C", 1 + (fits_twice & of_use)[:, None]), BLOCK_FIELDS)

    def usual_blocks(self, t: Tilings, m: Array, n: Array) -> Tilings:
        """Each row with the commonest base blocks for an m x n piece."""
        base_m = self.nearest("baseM", USUAL_BLOCKS[:, 0], m[:, None])
        t = cross(t, baseM=base_m, baseN=self.nearest("baseN", USUAL_BLOCKS[:, 1], n[:, None]))
        return self.with_accumulators(t[t.first_of_each()])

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
        return self.with_accumulators(t[t.first_of_each()])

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
        t = self.listed_or(t, "dbL0A", 1 + (2 * buffers.a_block_bytes(p, t) <= chip.l0a_bytes)[:, None])
        t = self.listed_or(t, "dbL0B", 1 + (2 * buffers.b_block_bytes(p, t) <= chip.l0b_bytes)[:, None])
        return self.sieve(t, L0_FIELDS)

    def _l1_room_bytes(self, t: Tilings) -> Array:
        chip = self.job.chip
        reserved = self.job.kernel != "matmulv3" and (self.job.options.mix or "L1-RSV" not in self.space.allow)
        return chip.l1_bytes - chip.l1_reserved_bytes * reserved - buffers.l1_extra_bytes(self.job.problem, t)

    def _plain_panels(self, t: Tilings, side: str, step_k: Array, step: Array = 1, panels: Array = 2) -> Tilings:
        step_field, step_k_field, depth_field = PANEL_FIELDS[side]
        step = self.nearest(step_field, step, ceil_div(t.columns["singleCore" + side], t.columns["base" + side]))
        step_k = self.nearest(step_k_field, step_k, k_blocks(self.job, t))
        t = t.replace(**{step_field: step, step_k_field: step_k})
        return self.listed_or(t, depth_field, (panels * step * step_k)[:, None])

    def plain_l1(self, t: Tilings, span: float = 1) -> Tilings:
        """Each row with up to three sound plans for L1: both operands streamed, or all of K of one of them held."""
        p, t = self.job.problem, self.base_depths(t, span)
        t = t.replace(
            M_bytes=buffers.a_block_bytes(p, t), N_bytes=buffers.b_block_bytes(p, t), room_bytes=self._l1_room_bytes(t)
        )
        streamed = self._plain_panels(t, "M", power_of_two_below(t.room_bytes / (2 * (t.M_bytes + t.N_bytes))))
        plans = [self._plain_panels(streamed, "N", streamed.stepKa)]
        for held, other in ("MN", "NM"):
            strip_bytes, other_bytes = t.columns[held + "_bytes"] * k_blocks(self.job, t), t.columns[other + "_bytes"]
            # Leave the other operand two panels of all of K if there is room, or else two blocks.
            strips = np.floor((t.room_bytes - 2 * other_bytes * k_blocks(self.job, t)) / strip_bytes)
            strips = np.where(strips >= 1, strips, np.floor((t.room_bytes - 2 * other_bytes) / strip_bytes))
            # Holding an operand pays if several tiles use it, or if each cut of its rows would split a line.
            splits_lines = (not p.trans_a if held == "M" else p.trans_b) and p.k * p.element_bytes % LINE_BYTES > 0
            useful = (strips >= 1) & (splits_lines | (t.columns["singleCore" + other] > t.columns["base" + other]))
            if useful.any():
                plan = self._plain_panels(t[useful], held, k_blocks(self.job, t)[useful], strips[useful], panels=1)
                left_bytes = plan.room_bytes - plan.columns[PANEL_FIELDS[held][2]] * plan.columns[held + "_bytes"]
                fitting, blocks = left_bytes / 2 / plan.columns[other + "_bytes"], k_blocks(self.job, plan)
                step_k = power_of_two_below(np.minimum(fitting, STREAMED_PANEL_BYTES / plan.columns[other + "_bytes"]))
                plans.append(self._plain_panels(plan, other, np.where(fitting >= blocks, blocks, step_k)))
        return self.sieve(Tilings.join(plans).without(["M_bytes", "N_bytes", "room_bytes"]), L1_FIELDS)

    def _panels(self, t: Tilings, side: str, block_bytes: Array, other_bytes: Array) -> Tilings:
        """Each row with every panel of one operand that leaves `other_bytes` of L1 for the other."""
        step, step_k, depth = PANEL_FIELDS[side]
        t = t.replace(room_blocks=np.floor((self._l1_room_bytes(t) - other_bytes) / block_bytes))
        values, keep = self.up_to(step_k, k_blocks(self.job, t))
        t = cross(t, _or_first(keep & (values <= t.room_blocks[:, None]), keep), **{step_k: values})
        holds_k = t.columns[step_k] >= k_blocks(self.job, t)
        values, keep = self.up_to(step, ceil_div(t.columns["singleCore" + side], t.columns["base" + side]))
        fits = holds_k[:, None] & (values * t.columns[step_k][:, None] <= t.room_blocks[:, None])
        t = cross(t, _or_first(keep & fits, keep), **{step: values})
        panel = t.columns[step] * t.columns[step_k]
        twice = 2 * panel <= t.room_blocks
        once = ~twice | (t.columns[step_k] >= k_blocks(self.job, t))
        t = self.listed_or(t, depth, panel[:, None] * [1, 2], np.column_stack([once, twice]))
        return t.without(["room_blocks"])

    def all_l1(self, t: Tilings, further: float = 1) -> Tilings:
        """Each row with every plan for L1, and baseK over the space's span or `further` times that."""
        p, t = self.job.problem, self.base_depths(t, further * self.space.effort.base_k_span)
        step, step_k, depth = (self.space.pins.get(field, 1) for field in PANEL_FIELDS["N"])
        t = self._panels(t, "M", buffers.a_block_bytes(p, t), max(step * step_k, depth) * buffers.b_block_bytes(p, t))
        t = self._panels(t, "N", buffers.b_block_bytes(p, t), t.depthA1 * buffers.a_block_bytes(p, t))
        return self.sieve(t, L1_FIELDS)

    def admitted(self, t: Tilings) -> Tilings:
        """The rows whose every field the space lists."""
        keep = np.ones(len(t), bool)
        for field, column in t.columns.items():
            if (values := self.space.values(field)) is not None:
                keep &= np.isin(column, values)
        return t[keep]


def _or_first(keep: Array, choices: Array) -> Array:
    """`keep`, with a row's first choice where it has none, so that a rule can say why."""
    stranded = np.flatnonzero(~keep.any(axis=1))
    keep[stranded, choices[stranded].argmax(axis=1)] = True
    return keep
