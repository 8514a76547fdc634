"""Candidates for a user's own kernel with the operator's schedule."""

import numpy as np

from autotune.core.arrays import ceil_div, round_up
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.cube.block_first import BlockFirstBuilder
from autotune.kernels.cube.fields import SPLIT_FIELDS
from autotune.kernels.groupedmatmul import config, settings
from autotune.kernels.groupedmatmul.config import VECTORS
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule

USUAL_WIDTHS = np.array([1.0, 4])  # of a task, in blocks
WIDTHS = np.array([1.0, 2, 3, 4, 6, 8])


class GroupedBuilder(BlockFirstBuilder):
    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        p = job.problem
        super().__init__(job, space, rules, {"stepM": 1, "stepN": 1, "iterateOrder": 0})
        self.tallest_piece = max(map(max, p.routings))
        self.uses_second_accumulator = config.is_mixed(p) and p.b_format == "nd"  # the others have the unit flag
        self.l1_room_bytes -= job.chip.l1_reserved_bytes

    def seeds(self) -> Tilings:
        """With those that the operator can be made to run, so that the best for one's own kernel is no worse."""
        own = super().seeds()
        if self.asked or not (theirs := [tiling for _, tiling in settings.outcomes(self.job)]):
            return own
        return Tilings.join([own, self.prune(Tilings.of(*theirs), self.job.kernel.fields)])

    def with_pieces(self, t: Tilings, every: bool) -> Tilings:
        """Tasks of a few blocks, or that cut N into a few even parts. No core is launched that can have no task."""
        p, cores, base_n = self.job.problem, self.job.cores, t.baseN[:, None]
        even = round_up(p.n / np.arange(1.0, cores + 1), base_n)
        widths = np.hstack([base_n * WIDTHS, even]) if every else base_n * USUAL_WIDTHS
        t = self.choices(t, "singleCoreN", np.minimum(widths, round_up(p.n, base_n))).distinct()
        t = self.choices(t, "singleCoreM", t.baseM[:, None])
        most_strips = min(p.m, p.group_count) + np.floor(max(p.m - p.group_count, 0) / t.baseM)  # under any routing
        most_tasks = most_strips * ceil_div(p.n, np.maximum(t.singleCoreN, 1))
        t = self.choices(t, "usedCoreNum", np.minimum(most_tasks, cores)[:, None])
        t = self.choices(t, VECTORS, np.array([1, 2] if config.is_mixed(p) else [1]))
        return self.prune(t, (*SPLIT_FIELDS, VECTORS))
