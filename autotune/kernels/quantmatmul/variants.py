"""Which of the operator's kernels runs a problem, by the vendor's thresholds. Its lists of exceptions are closed.

The basic family deals single blocks to the cores. The grid family gives each core one piece, and has a decode kernel.
"""

from functools import lru_cache

import numpy as np

from autotune.core.arrays import Mask, ceil_div, parts_of
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube.dequant import needs_vectors
from autotune.kernels.default import padded
from autotune.kernels.job import Job

OPERATOR = "QuantBatchMatmulV3"
BASIC, GRID, DECODE = "basic", "grid", "decode"
KNOWN_CORE_COUNTS = (20, 24)  # from CANN 9.1, any other runs the basic family
TILE_ELEMENTS = 32768  # in L0C; and in one half of L0A or L0B
WIDEST_WITH_BIAS = 256


def is_mixed(p: Problem) -> bool:
    """Whether a vector core dequantises. Otherwise the fixpipe does."""
    return needs_vectors(p)


def streams_nz_weights(p: Problem) -> bool:
    return p.b_format == "nz" and not p.trans_b and p.m <= 64 and p.k % 128 == 0


def even_width(p: Problem, cores: int) -> int:
    """Of one block for each core."""
    return padded(parts_of(p.n, cores), 32)


def _streams_as_basic(p: Problem, cores: int) -> bool:
    if 64 <= even_width(p, cores) <= (WIDEST_WITH_BIAS if p.bias else 512):
        return True
    blocks, most_a_bytes = parts_of(p.n, 256), 96 * 1024
    if not (p.m <= 16 and blocks > cores and p.m * p.k < most_a_bytes):
        return False
    fills_last_round = blocks % cores == 0 or blocks % cores >= cores / 2
    return fills_last_round or (p.n >= 8 * p.k and parts_of(blocks, cores) * p.m * p.k <= most_a_bytes)


@lru_cache(maxsize=256)
def _is_basic(p: Problem, cores: int, l2_bytes: int) -> bool:
    """The first condition that holds decides."""
    short, long = sorted((p.m, p.n))
    if cores not in KNOWN_CORE_COUNTS:
        return True
    if short <= 512 and long <= 1024:
        return False
    if p.out_dtype.bytes == 2 and p.m <= 16 and 13000 <= p.k <= 18944 and p.n >= 1500:
        return True
    if is_mixed(p) and p.m <= 256:
        return False
    if streams_nz_weights(p) and _streams_as_basic(p, cores):
        return True
    if short <= 256 or (p.k < 1024 and p.footprint_bytes <= 0.8 * l2_bytes):
        return False
    held_bytes = padded(p.k, 32) * (128 if short < 512 else padded(short, 16))  # of the smaller operand, in L1
    side = 128 if not p.trans_b and p.m <= p.n else 64
    row = p.n if not p.trans_b and p.m > p.n else p.k
    is_reread_little = (parts_of(long, cores * side) - 1) * held_bytes <= 160 * 1024
    return held_bytes > 448 * 1024 or (is_reread_little and row % 128 == 0)


def is_basic(job: Job) -> bool:
    return _is_basic(job.problem, job.chip.cube_cores, job.chip.l2_bytes)


def has_block_pieces(t: Tilings) -> Mask:
    equal: Mask = (t.singleCoreM == t.baseM) & (t.singleCoreN == t.baseN)
    return equal


def runs_basic(job: Job, t: Tilings) -> Mask:
    """The vendor ships grid tilings for some shapes of the basic family, which its closed lists must except."""
    return has_block_pieces(t) & is_basic(job)


def runs_decode(p: Problem, t: Tilings) -> Mask:
    """Within the grid family, as of CANN 9.0."""
    takes_pieces = not p.bias and p.m <= 256 and p.k % 64 == p.n % 64 == 0
    fits_one_block: Mask = (p.m <= t.baseM) | (takes_pieces & (t.singleCoreM <= t.baseM))
    return fits_one_block & (p.scale == "token")


def as_looped(p: Problem, t: Tilings) -> Tilings:
    """The grid family's mixed kernels set their own steps and order.

    The decode kernel has N innermost. The other runs a wide and tall piece in strips along its longer side.
    """
    if not is_mixed(p):
        return t
    down, across = ceil_div(np.minimum(t.singleCoreM, p.m), t.baseM), ceil_div(np.minimum(t.singleCoreN, p.n), t.baseN)
    decodes = runs_decode(p, t)
    is_own = decodes | (np.minimum(down, across) > 1)
    steps = {step: np.where(is_own, 1, t.columns[step]) for step in ("stepM", "stepN")}
    return t.replace(**steps, iterateOrder=np.where(is_own, decodes | (across >= down), t.iterateOrder))


def variant_of(job: Job, tiling: Tiling) -> str:
    t = Tilings.of(tiling)
    return BASIC if runs_basic(job, t)[0] else DECODE if runs_decode(job.problem, t)[0] else GRID


def forced_block(job: Job) -> dict[str, int]:
    """From CANN 8.5, the host puts this block in place of a bank entry that has another. Empty where it does not."""
    p, cores = job.problem, job.chip.cube_cores
    is_dynamic = p.scale == "token" and p.out_dtype == "bf16" and not p.bias
    if not (cores == 24 and is_dynamic and p.m <= 256 and p.k >= 4096 and p.n >= 7168) or is_basic(job):
        return {}
    base_m = padded(p.m, 16)
    if p.m <= 96:
        base_n = min(512, TILE_ELEMENTS // base_m // 32 * 32)
        return {} if p.n > cores * base_n else {"baseM": base_m, "baseN": base_n, "baseK": 64}

    def merit(base_n: int) -> int:
        blocks = parts_of(p.n, base_n)
        rounds = parts_of(blocks, cores)
        return 7 * (base_m * base_n // (base_m + base_n)) + 10 * parts_of(blocks, rounds) - 100 * rounds

    widths = (width for width in (128, 192, 256) if base_m * width <= TILE_ELEMENTS)
    return {"baseM": base_m, "baseN": max(widths, key=merit), "baseK": 128}
