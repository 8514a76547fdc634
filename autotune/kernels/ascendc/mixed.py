"""Mixed cube and vector kernels. Two vector cores take turns on a cube, and UB operands pass through GM."""

import numpy as np

from autotune.core.arrays import (
    Floats,
    Numbers,
    ceil_div,
    round_up,
)
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.parts import CAUTION
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.cost.counts import VectorWork
from autotune.kernels.cube import dequant
from autotune.kernels.cube.rules import NEEDS_BYTES
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, multiple, rule

UB_UNIT_BYTES = 32
_UB_NEEDS = "the UB" + NEEDS_BYTES


def staged_bytes(problem: Problem, t: Tilings) -> Numbers:
    """The pieces of A and B that come from VECOUT."""
    p = problem
    sides = [side for side, tensor in ((t.singleCoreM, p.a), (t.singleCoreN, p.b)) if tensor.position == "vecout"]
    return sum(round_up(side * t.singleCoreK * p.dtype.bytes, UB_UNIT_BYTES) for side in sides)


def _fetched_element_bytes(problem: Problem) -> int:
    element_bytes = ACCUMULATOR_BYTES if dequant.needs_vectors(problem) else problem.out_dtype.bytes
    return element_bytes if problem.c.position == "vecin" else 0


def _tile_element_bytes(job: Job) -> int:
    """What the UB holds for each of a base block's baseM x baseN elements."""
    return _fetched_element_bytes(job.problem) + (job.options.veccalc_bytes_per_element or 0)


def ub_bytes(job: Job, t: Tilings) -> Floats:
    tile_bytes = t.baseM * t.baseN * _tile_element_bytes(job)
    return staged_bytes(job.problem, t) + tile_bytes + job.options.veccalc_bytes


def tile_room(job: Job, t: Tilings) -> Floats:
    """The most elements that a base block may have beside each row's piece, for a job whose UB holds some."""
    free_bytes = job.chip.ub_bytes - job.options.veccalc_bytes - staged_bytes(job.problem, t)
    return np.full(len(t), free_bytes / _tile_element_bytes(job))


@rule("singleCoreM singleCoreN singleCoreK")
def ub_pieces(job: Job, t: Tilings) -> list[Limit]:
    if not job.options.mix:
        return []
    staged = staged_bytes(job.problem, t)
    ring = "{used:,} bytes go from VECOUT through a ring that takes {allowed:,}"
    return [
        Limit("MIX-UB", staged + job.options.veccalc_bytes, job.chip.ub_bytes, _UB_NEEDS),
        Limit("MIX-RING", staged, job.chip.staging_bytes - 1, ring),
    ]


@rule("singleCoreM singleCoreN singleCoreK baseM baseN")
def ub_tile(job: Job, t: Tilings) -> list[Limit]:
    held = ["a tile of C"] if job.problem.c.position == "vecin" else []
    if element_bytes := job.options.veccalc_bytes_per_element:
        held.append(f"--veccalc-bytes-per-element {element_bytes} for a block of {{baseM}} x {{baseN}}")
    if not held:
        return []
    return [Limit("MIX-UB", ub_bytes(job, t), job.chip.ub_bytes, f"with {' and '.join(held)}, {_UB_NEEDS}")]


@rule("singleCoreM singleCoreN singleCoreK")
def ub_rows(job: Job, t: Tilings) -> list[Limit]:
    p, limits = job.problem, []
    axes = {"M": (p.m, t.singleCoreM), "N": (p.n, t.singleCoreN), "K": (p.k, t.singleCoreK)}
    for name, position, axis in (
        ("A", p.a.position, "M" if p.trans_a else "K"),
        ("B", p.b.position, "K" if p.trans_b else "N"),
    ):
        if position == "vecout":
            why = f", for rows of {name} in the UB to be whole 32-byte units"
            size, piece = axes[axis]
            limits += [
                multiple("MIX-ROW", axis, size, p.dtype.c0, why, CAUTION),
                multiple("MIX-ROW", f"singleCore{axis}", piece, p.dtype.c0, why, CAUTION),
            ]
    return limits


RULES = (ub_pieces, ub_tile, ub_rows)


def vector_work(job: Job, t: Tilings, turns: Numbers) -> VectorWork:
    """A synchronous client holds the cube while it fetches each tile, so none of this overlaps."""
    if not job.options.mix:
        return VectorWork()
    p = job.problem
    m, n = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n)
    fetched_tiles = ceil_div(m, t.baseM) * ceil_div(n, t.baseN) if p.c.position == "vecin" else np.zeros(len(t))
    stagings = (p.a.position == "vecout") + (p.b.position == "vecout")
    return VectorWork(
        launched=1,
        # Both clients stage their operands at the same time.
        exposed_loads=stagings + turns * fetched_tiles,
        exposed_bytes=staged_bytes(p, t) + turns * m * n * _fetched_element_bytes(p),
        messages=turns * np.maximum(2 * fetched_tiles, 1),
    )
