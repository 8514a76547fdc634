"""CATLASS's tunables, the kernel that they select, and the same block in the Matmul template's terms."""

from functools import lru_cache

import numpy as np

from autotune.core.arrays import Floats, Numbers, ceil_div, remainder
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.lines import LINE_BYTES
from autotune.kernels.job import Job

SIDE_FIELDS = ("l1M", "l1N")  # of the L0 tile too
DEPTH_FIELDS = ("l1K", "l0K")
TILE_FIELDS = (*SIDE_FIELDS, *DEPTH_FIELDS)
SWIZZLE_FIELDS = ("swizzleOffset", "swizzleDirection")
POLICY_FIELDS = ("preload", "shuffleK")
FIELD_GROUPS = {"tile": TILE_FIELDS, "swizzle": SWIZZLE_FIELDS, "policy": POLICY_FIELDS}

STAGES = 2  # in L1, L0A and L0B; L0C has one
LONG_PITCH = 65536  # elements; from here on each row is a copy of its own
USUAL_OFFSET = 3


def size_unit(p: Problem) -> int:
    """Of every size of a tile, in elements."""
    return max(16, p.dtype.c0)


def has_unit_flag(job: Job) -> bool:
    """On, as in the examples, but for int8: a comment in dispatch_policy.hpp advises against that."""
    return job.problem.dtype != "int8" or job.options.unit_flag


def padded_operands(p: Problem) -> tuple[bool, bool]:
    """Whether example 06 has vector cores rewrite A, and B, as NZ before the cubes start."""
    a, b = (
        tensor.format == "nd" and (pitch * p.dtype.bytes % LINE_BYTES > 0 or pitch >= LONG_PITCH)
        for tensor, (_, pitch) in ((p.a, p.a_shape), (p.b, p.b_shape))
    )
    return a, b


def padded_under(p: Problem, preload: float) -> tuple[bool, bool]:
    """Only the Preload policy's kernel pads."""
    return padded_operands(p) if preload else (False, False)


@lru_cache(maxsize=256)
def as_read(p: Problem, preload: float) -> Problem:
    """The problem as the cubes see it."""
    a, b = padded_under(p, preload)
    return p.changed(a_format="nz" if a else p.a.format, b_format="nz" if b else p.b.format)


def policy_and_kernel(p: Problem, tiling: Tiling) -> tuple[str, str]:
    """Their names in CATLASS."""
    if not tiling.preload:
        return ("MmadAtlasA2PingpongBias", "MatmulBias") if p.bias else ("MmadAtlasA2Pingpong", "BasicMatmul")
    is_example_21 = p.b_format == "nz" and not any(padded_operands(p))
    return "MmadAtlasA2Preload", "BasicMatmulPreload" if is_example_21 else "OptimizedMatmul"


def examples_tiling(p: Problem) -> dict[str, int]:
    """Example 06's; with a bias, which it cannot add, example 20's. Its depths are kept in bytes."""
    preload = int(not p.bias)
    m, n = (256, 128) if preload and p.trans_a and p.trans_b else (128, 256)
    tile = {"l1M": m, "l1N": n, "l1K": 512 // p.dtype.bytes, "l0K": 128 // p.dtype.bytes}
    swizzle = {"swizzleOffset": USUAL_OFFSET, "swizzleDirection": int(p.m <= p.n)}
    return {**tile, **swizzle, "preload": preload, "shuffleK": preload}


def deepest_l0(job: Job, m: Numbers, n: Numbers) -> Floats:
    """The l0K at which two stages fill L0A or L0B."""
    elements: Floats = np.minimum(job.chip.l0a_bytes / m, job.chip.l0b_bytes / n)
    return elements / (STAGES * job.problem.dtype.bytes)


def panel_pieces(p: Problem, t: Tilings) -> tuple[Floats, Floats, Floats]:
    """A block's whole panels, the multiplies in each, and those in the short panel that may end K."""
    return np.floor(p.k / t.l1K), ceil_div(t.l1K, t.l0K), ceil_div(remainder(p.k, t.l1K), t.l0K)


def block_multiplies(p: Problem, t: Tilings) -> Floats:
    panels, pieces, last_pieces = panel_pieces(p, t)
    return panels * pieces + last_pieces


def as_template(job: Job, t: Tilings, depth: Floats) -> Tilings:
    """The MDL tiling with these blocks and panels, whose base block is `depth` deep. Its steps may be fractions."""
    p, steps = job.problem, t.l1K / depth
    cores = np.minimum(ceil_div(p.m, t.l1M) * ceil_div(p.n, t.l1N), job.cores)
    pieces = Tilings(usedCoreNum=cores, singleCoreM=t.l1M, singleCoreN=t.l1N, singleCoreK=p.k)
    blocks = pieces.replace(baseM=t.l1M, baseN=t.l1N, baseK=depth, dbL0A=STAGES, dbL0B=STAGES, dbL0C=1, iterateOrder=0)
    return blocks.replace(stepM=1, stepN=1, stepKa=steps, stepKb=steps, depthA1=STAGES * steps, depthB1=STAGES * steps)
