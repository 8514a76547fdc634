"""MatMulV3's modes, and the pre-pass that the shape alone decides."""

from functools import lru_cache

import numpy as np

from autotune.core.arrays import Array, Mask, ceil_div, round_up
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.kernels.cube import fields
from autotune.kernels.job import Job

L2_FIELDS = ("l2MTileCnt", "l2NTileCnt", "l2MTileBlock", "l2NTileBlock", "l2IterateOrder")
FIELD_GROUPS = {**fields.FIELD_GROUPS, "L2": L2_FIELDS, "mode": ("tilingEnable",)}
V3_FIELDS = (*fields.CUBE_FIELDS, *L2_FIELDS, "tilingEnable")

# The values of tilingEnable.
BASE_MODES, SINGLE_CORE_SPLIT, MULTI_CORE_SPLIT = (0, 1), 2, 3
NAMES = {
    **dict.fromkeys(BASE_MODES, "base kernel"),
    SINGLE_CORE_SPLIT: "single-core split-K",
    MULTI_CORE_SPLIT: "deterministic split-K",
}

SLAB = 384  # the side of a mode 3 slab that stays in L1
SUM_BITE = 12288  # values that a vector core sums at a time
_CHEAP_ROW_BYTES = (32, 64, 96, 128, 160, 192, 224, 256, 384)


def is_base(t: Tilings) -> Array:
    return (t.tilingEnable == 0) | (t.tilingEnable == 1)


def is_untried_pattern(t: Tilings) -> Mask:
    """Two of mode 2's patterns were never run on a card."""
    return (t.tilingEnable == SINGLE_CORE_SPLIT) & (t.stepM == 1) & (t.stepKa < 4)


def _is_awkward(problem: Problem, rows: int, width: int) -> bool:
    row_bytes = width * problem.dtype.bytes
    if row_bytes in _CHEAP_ROW_BYTES:
        return False
    unaligned = row_bytes % 256 != 0
    narrow = row_bytes <= 192 or (row_bytes <= 384 and width % 2 == 0) or (row_bytes <= 512 and width % 4 == 0)
    excused = problem.dtype == "fp32" and width < 65535
    return ((unaligned or width > 65535) and not excused) or (rows > 8192 and width > 1 and unaligned and narrow)


def _b_would_conflict(p: Problem, cores: int) -> bool:
    if p.dtype.bytes != 2:
        return False
    if p.trans_b:
        return not p.trans_a and p.k == 16384 and 4096 <= p.m <= 4480 and p.n >= 7168 and cores == 24
    return p.n % 16384 == 0 and p.k >= 6656 and (p.m > 4096 or (p.m == 4096 and cores == 24))


@lru_cache(maxsize=256)
def _converted(p: Problem, cores: int) -> tuple[bool, bool]:
    a = _is_awkward(p, *((p.k, p.m) if p.trans_a else (p.m, p.k)))
    b = _is_awkward(p, *((p.n, p.k) if p.trans_b else (p.k, p.n))) or _b_would_conflict(p, cores)
    return a and p.a_format == "nd", b and p.b_format == "nd"


def converted(job: Job) -> tuple[bool, bool]:
    """Whether vector cores rewrite A, and B, as NZ before the cubes start."""
    return _converted(job.problem, job.chip.cube_cores)


@lru_cache(maxsize=256)
def _changed(problem: Problem, formats: tuple[str, ...]) -> Problem:
    return problem.changed(**dict.fromkeys(formats, "nz"))


def after_prepass(job: Job) -> Job:
    changes = {field: "nz" for field, done in zip(("a_format", "b_format"), converted(job), strict=True) if done}
    return job.with_problem(_changed(job.problem, tuple(changes))) if changes else job


def block_grid(problem: Problem, t: Tilings) -> tuple[Array, Array]:
    """Blocks, regions or slabs along M and N."""
    return ceil_div(problem.m, t.singleCoreM), ceil_div(problem.n, t.singleCoreN)


def l2_tile(problem: Problem, t: Tilings) -> tuple[Array, Array]:
    """Blocks along M and N of an L2 tile that is not the last."""
    rows, columns = block_grid(problem, t)
    derived = (t.l2MTileBlock == 0) | (t.l2NTileBlock == 0)
    return (
        np.where(derived, ceil_div(rows, np.maximum(t.l2MTileCnt, 1)), t.l2MTileBlock),
        np.where(derived, ceil_div(columns, np.maximum(t.l2NTileCnt, 1)), t.l2NTileBlock),
    )


def call_sides(t: Tilings) -> tuple[Array, Array]:
    """The M and N of a call that no edge clips. Mode 2 cuts a region into strips, or else along N."""
    by_strips = (t.tilingEnable == SINGLE_CORE_SPLIT) & (t.l2IterateOrder == 0)
    by_columns = (t.tilingEnable == SINGLE_CORE_SPLIT) & (t.l2IterateOrder != 0)
    return np.where(by_strips, t.stepM * t.baseM, t.singleCoreM), np.where(by_columns, t.stepN * t.baseN, t.singleCoreN)


def cube_output(problem: Problem, t: Tilings) -> tuple[Array, Array]:
    """Pitch and element bytes of what the cubes write: C itself, or fp32 sums in the workspace."""
    image_pitch = problem.n if problem.out_dtype.bytes == 4 else round_up(problem.n, 64)
    slab_pitch = np.where(t.singleCoreN > problem.n, round_up(problem.n, 64), t.singleCoreN)
    pitch = np.where(is_base(t), problem.n, np.where(t.tilingEnable == SINGLE_CORE_SPLIT, image_pitch, slab_pitch))
    return pitch, np.where(is_base(t), problem.out_dtype.bytes, 4)
