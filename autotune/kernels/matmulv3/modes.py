"""MatMulV3's modes, and the problem as its cubes see it."""

from functools import lru_cache

import numpy as np

from autotune.core.arrays import Floats, Mask, ceil_div, round_up
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.kernels.cube import fields
from autotune.kernels.job import Job
from autotune.kernels.matmulv3 import heuristic
from autotune.kernels.matmulv3.heuristic.prepass import Prepass, by_shape

L2_FIELDS = ("l2MTileCnt", "l2NTileCnt", "l2MTileBlock", "l2NTileBlock", "l2IterateOrder")
FIELD_GROUPS = {**fields.FIELD_GROUPS, "L2": L2_FIELDS, "mode": ("tilingEnable",)}
V3_FIELDS = (*fields.CUBE_FIELDS, *L2_FIELDS, "tilingEnable")

# The values of tilingEnable.
BASE_MODES, SINGLE_CORE_SPLIT, MULTI_CORE_SPLIT = (0, 1), 2, 3
N_OUTERMOST, OWN_COPIES = 5, 6  # variants of mode 2, which only the operator's own heuristic can choose
SINGLE_CORE_MODES = SINGLE_CORE_SPLIT, N_OUTERMOST, OWN_COPIES
NAMES = {
    **dict.fromkeys(BASE_MODES, "base kernel"),
    SINGLE_CORE_SPLIT: "single-core split-K",
    MULTI_CORE_SPLIT: "deterministic split-K",
    N_OUTERMOST: "single-core split-K, N outermost",
    OWN_COPIES: "single-core split-K with its own copies",
}
L2_ORDERS = DIAGONAL, ROW_RUNS, COLUMN_RUNS = 0, 1, 2  # the base kernel's values of l2IterateOrder

SLAB = 384  # the side of a mode 3 slab that stays in L1
SUM_BATCH = 12288  # values that a vector core sums at a time
SPLIT_BASE = 128  # baseM and baseN of split-K
SPLIT_BASE_K_BYTES = 256
WORKSPACE_ROW_UNIT = 64  # values; rows of fp32 sums are padded to it


def is_base(t: Tilings) -> Mask:
    base: Mask = (t.tilingEnable == 0) | (t.tilingEnable == 1)
    return base


def is_single_core_split(t: Tilings) -> Mask:
    mode = t.tilingEnable
    splits: Mask = (mode == SINGLE_CORE_SPLIT) | (mode == N_OUTERMOST) | (mode == OWN_COPIES)
    return splits


def is_untried_pattern(t: Tilings) -> Mask:
    """Two of mode 2's patterns were never run on a card."""
    untried: Mask = (t.tilingEnable == SINGLE_CORE_SPLIT) & (t.stepM == 1) & (t.stepKa < 4)
    return untried


def converted(job: Job) -> Prepass:
    """Whether vector cores rewrite A, and B, as NZ before the cubes start."""
    if job.is_untuned and isinstance(own := heuristic.default_prepass(job), Prepass):
        return own
    return by_shape(job.problem, job.chip.cube_cores)


@lru_cache(maxsize=256)
def _with_nz(p: Problem, a: bool, b: bool) -> Problem:
    return p.changed(a_format="nz" if a else p.a.format, b_format="nz" if b else p.b.format)


def after_prepass(job: Job) -> Job:
    """The job as the cubes see it."""
    a, b = converted(job)
    return job.with_problem(_with_nz(job.problem, a, b)) if a or b else job


def block_grid(problem: Problem, t: Tilings) -> tuple[Floats, Floats]:
    """Blocks, regions or slabs along M and N."""
    return ceil_div(problem.m, t.singleCoreM), ceil_div(problem.n, t.singleCoreN)


def l2_tile(problem: Problem, t: Tilings) -> tuple[Floats, Floats]:
    """Blocks along M and N of an L2 tile that is not the last."""
    rows, columns = block_grid(problem, t)
    derived = (t.l2MTileBlock == 0) | (t.l2NTileBlock == 0)
    return (
        np.where(derived, ceil_div(rows, np.maximum(t.l2MTileCnt, 1)), t.l2MTileBlock),
        np.where(derived, ceil_div(columns, np.maximum(t.l2NTileCnt, 1)), t.l2NTileBlock),
    )


def call_sides(t: Tilings) -> tuple[Floats, Floats]:
    """The M and N of a call that no edge clips. Mode 2 cuts a region into strips, or else along N."""
    by_strips = is_single_core_split(t) & (t.l2IterateOrder == 0)
    by_columns = is_single_core_split(t) & (t.l2IterateOrder != 0)
    return np.where(by_strips, t.stepM * t.baseM, t.singleCoreM), np.where(by_columns, t.stepN * t.baseN, t.singleCoreN)


def cube_output(problem: Problem, t: Tilings) -> tuple[Floats, Floats]:
    """Pitch and element bytes of what the cubes write: C itself, or fp32 sums in the workspace."""
    base, padded_n = is_base(t), round_up(problem.n, WORKSPACE_ROW_UNIT)
    whole_pitch = problem.n if problem.out_dtype == "fp32" else padded_n
    slab_pitch = np.where(t.singleCoreN > problem.n, padded_n, t.singleCoreN)
    split_pitch = np.where(is_single_core_split(t), whole_pitch, slab_pitch)
    return np.where(base, problem.n, split_pitch), np.where(base, problem.out_dtype.bytes, ACCUMULATOR_BYTES)
