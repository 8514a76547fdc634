"""Candidates for the operator. Those of the grid family are made as a bank entry would make them."""

import numpy as np

from autotune.core.arrays import Floats, ceil_div
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.builder import cross
from autotune.kernels.cube.block_first import BlockFirstBuilder
from autotune.kernels.cube.fields import A_FIELDS, B_FIELDS, L1_FIELDS, SPLIT_FIELDS
from autotune.kernels.default import padded
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule
from autotune.kernels.quantmatmul import entries
from autotune.kernels.quantmatmul.rules import l1_bytes_for_others, shares_key_with_other_kernels
from autotune.kernels.quantmatmul.variants import forced_block, is_mixed

_USUAL = {"stepM": 1, "stepN": 1, "dbL0A": 2, "dbL0B": 2, "iterateOrder": 0}


class _Builder(BlockFirstBuilder):
    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        super().__init__(job, space, rules, _USUAL | forced_block(job))
        self.uses_second_accumulator = is_mixed(job.problem)
        if not job.problem.trans_b:
            self.widest_piece = padded(job.problem.n, job.problem.dtype.c0)


class BasicBuilder(_Builder):
    def with_pieces(self, t: Tilings, every: bool) -> Tilings:
        t = self.choices(t, "singleCoreM", t.baseM[:, None])
        t = self.choices(t, "singleCoreN", t.baseN[:, None])
        blocks = entries.piece_count(self.job.problem, t.replace(singleCoreM=t.baseM, singleCoreN=t.baseN))
        return self.prune(self.choices(t, "usedCoreNum", np.minimum(blocks, self.job.cores)[:, None]), SPLIT_FIELDS)


class GridBuilder(_Builder):
    def with_pieces(self, t: Tilings, every: bool) -> Tilings:
        """The usual grids are those that no further row or column of pieces would fit."""
        p, listed = self.job.problem, self.space.values("usedCoreNum")
        cores = self.job.cores if listed is None else int(np.clip(listed[-1], 1, self.job.cores))
        down, across = np.mgrid[1 : cores + 1, 1 : cores + 1].reshape(2, -1)
        is_usual = (across == cores // down) & (down <= ceil_div(p.m, t.baseM)[:, None])
        t = cross(t, down * across <= cores if every else is_usual, down=down, across=across)
        t = t.replace(**entries.pieces(p, t, t.down, t.across)).without(["down", "across"]).distinct()
        for field in ("singleCoreM", "singleCoreN"):
            t = self.choices(t, field, t.columns[field][:, None])
        t = self.prune(t, ("singleCoreM", "singleCoreN"))
        t = self.choices(t, "usedCoreNum", entries.piece_count(p, t)[:, None])
        return self.prune(t, SPLIT_FIELDS).distinct()

    def finished(self, t: Tilings) -> Tilings:
        """With the panels and the order that an entry would give, but for what the user asked."""
        kept = [
            field for side in (A_FIELDS, B_FIELDS) if {side.step_k, side.depth} & self.asked.keys() for field in side
        ]
        t = t.replace(**entries.with_derived_fields(self.job.problem, t).without(kept).columns)
        t = self.choices(t, "iterateOrder", 0) if "iterateOrder" in self.asked else t
        return self.prune(t.distinct(), (*L1_FIELDS, "iterateOrder"))

    def _room_bytes(self, t: Tilings) -> Floats:
        for_others = l1_bytes_for_others(self.job, t) if shares_key_with_other_kernels(self.job) else 0
        return super()._room_bytes(t) - for_others
