"""The two families of split-K modes: when each is chosen, and its fields."""

from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.chip import Chip
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Problem
from autotune.kernels.default import divisors, padded
from autotune.kernels.matmulv3.heuristic.block import Block
from autotune.kernels.matmulv3.heuristic.prepass import Prepass
from autotune.kernels.matmulv3.heuristic.shapes import (
    LINE_BYTES,
    LONG_K,
    LONGEST_ROW,
    is_16_bit,
    is_aligned,
    is_all_nd,
    is_tiny,
    layout,
    row_lengths,
)

SINGLE_CORE, SINGLE_CORE_N_OUTER, SINGLE_CORE_OWN_COPIES = 2, 5, 6
MULTI_CORE, MULTI_CORE_NZ_OUTPUT = 3, 2003
MULTI_CORE_MODES = (MULTI_CORE, MULTI_CORE_NZ_OUTPUT)

BLOCK_SIDE = 128
SLAB = 3 * BLOCK_SIDE  # the side of the largest panel that stays in L1
WANTED_REGION_N = 3072
NARROW_REGION_N = 1024


class Pattern(NamedTuple):
    """A use of L1. It is named for the operand that stays there, and for that panel's side in blocks."""

    m_step: int
    n_step: int
    k_step: int
    a_depth: int
    b_depth: int
    iterate_order: int


A3 = Pattern(m_step=3, n_step=1, k_step=3, a_depth=9, b_depth=6, iterate_order=1)
A2 = Pattern(m_step=2, n_step=1, k_step=4, a_depth=8, b_depth=8, iterate_order=1)
A1 = Pattern(m_step=1, n_step=1, k_step=4, a_depth=8, b_depth=8, iterate_order=1)
B3 = Pattern(m_step=1, n_step=3, k_step=3, a_depth=6, b_depth=9, iterate_order=0)


class Regions(NamedTuple):
    """The sides of the piece of C that is worked on at a time, and the cores in use."""

    m: int
    n: int
    cores: int


def _fields(p: Problem, pattern: Pattern, regions: Regions, mode: int, l2_order: int = 0) -> dict[str, int]:
    base_k = LINE_BYTES // p.dtype.bytes
    return {
        "usedCoreNum": regions.cores,
        "singleCoreM": regions.m,
        "singleCoreN": regions.n,
        "singleCoreK": base_k * pattern.k_step,
        "baseM": BLOCK_SIDE,
        "baseN": BLOCK_SIDE,
        "baseK": base_k,
        "stepM": pattern.m_step,
        "stepN": pattern.n_step,
        "stepKa": pattern.k_step,
        "stepKb": pattern.k_step,
        "depthA1": pattern.a_depth,
        "depthB1": pattern.b_depth,
        "iterateOrder": pattern.iterate_order,
        "dbL0C": 2,
        "l2IterateOrder": l2_order,
        "tilingEnable": mode,
    }


# Single-core split-K: each element of C belongs to one core.


def single_core_fields(
    p: Problem, chip: Chip, block: Block, prepass: Prepass, l2_failed: bool
) -> dict[str, int] | None:
    cores = chip.cube_cores
    is_wide, is_tall = _is_one_long_slab(p, chip, p.m, p.n), _is_one_long_slab(p, chip, p.n, p.m)
    is_thin = p.dtype == "fp32" and layout(p) == "NT" and p.n <= 64 and p.m >= 1920 and LONG_K <= p.k < LONGEST_ROW
    is_special = is_wide or is_tall or is_thin
    if not is_special and not _considers_single_core(p, cores, prepass, l2_failed):
        return None
    pattern = _first_pattern(p, cores)
    regions = _regions(p, cores, block, strips=parts_of(p.m, BLOCK_SIDE * pattern.m_step))
    if not is_special and _are_poor(p, cores, regions):
        return None

    is_one_slab_high = 2 * BLOCK_SIDE < regions.m <= SLAB and (is_16_bit(p) or is_aligned(p, p.n))
    if is_tall or is_wide or is_one_slab_high:
        pattern = B3 if is_tall else A3
        regions = regions._replace(cores=cores)
    if (is_tall or is_thin) and not any(prepass):
        mode = SINGLE_CORE_N_OUTER
    elif not is_wide and _can_use_own_copies(p, prepass):
        mode = SINGLE_CORE_OWN_COPIES
    else:
        mode = SINGLE_CORE
    return _fields(p, pattern, regions, mode, l2_order=int(is_tall))


def _is_one_long_slab(p: Problem, chip: Chip, short_side: int, long_side: int) -> bool:
    has_shape = p.k == 1536 and short_side == SLAB and long_side >= 49152 and long_side % BLOCK_SIDE == 0
    return has_shape and p.a.format == "nd" and 80 * p.m * p.n <= 13 * chip.l2_bytes


def _considers_single_core(p: Problem, cores: int, prepass: Prepass, l2_failed: bool) -> bool:
    if p.k >= LONG_K:
        return True
    fills_the_cores = p.m * p.k >= 5 * SLAB * SLAB and p.m * p.n >= SLAB * NARROW_REGION_N * cores
    if l2_failed and min(p.m, p.k) >= SLAB and p.n >= NARROW_REGION_N and fills_the_cores:
        return True
    if layout(p) == "TN":
        has_conflicting_side = p.m % 8192 == 0 or p.n % 8192 == 0
        return has_conflicting_side and min(p.m, p.n) >= 6144 and p.k >= 11000 and is_aligned(p, p.n)
    has_conflicting_k = p.k % 16384 == 0 and 1280 <= p.m <= 8192 and 1280 <= p.n <= 8192
    is_linear_layer = layout(p) == "NT" and is_16_bit(p) and is_all_nd(p)
    return has_conflicting_k and is_linear_layer and cores == 24 and not prepass.converts_b


def _first_pattern(p: Problem, cores: int) -> Pattern:
    if p.bias:
        return A3
    if min(p.m, p.n) < SLAB:
        return A1
    return A2 if parts_of(p.m, SLAB) * parts_of(p.n, WANTED_REGION_N) < cores else A3


def _regions(p: Problem, cores: int, block: Block, strips: int) -> Regions:
    column_counts = divisors(cores, cores)
    wanted = parts_of(p.n, WANTED_REGION_N)
    nearest_multiple = (wanted + (cores - 1) // 2) // cores * cores  # a tie goes down
    columns = next((count for count in column_counts if count >= wanted), nearest_multiple)
    if strips * columns >= cores:
        regions = _grid(p, cores, columns)
        if p.n < NARROW_REGION_N or regions.cores == cores:
            return regions
    elif p.n < NARROW_REGION_N:
        return Regions(block.m, block.n, cores)
    else:
        columns = cores // strips

    grids = []
    for count in column_counts:
        if count >= columns:
            grids.append(_grid(p, cores, count))
            if grids[-1].n < NARROW_REGION_N:
                break
    best = max(grids, key=lambda grid: grid.cores)
    return best._replace(n=min(best.n, p.n))


def _grid(p: Problem, cores: int, columns: int) -> Regions:
    line = LINE_BYTES // p.dtype.bytes
    rows = max(1, cores // columns)
    m = min(p.m, padded(parts_of(p.m, rows), line if p.trans_a else p.dtype.c0))
    n = padded(parts_of(p.n, columns), line)
    return Regions(m, n, min(cores, parts_of(p.m, m) * parts_of(p.n, n)))


def _are_poor(p: Problem, cores: int, regions: Regions) -> bool:
    """Too narrow, or too large for C to fill one on each core."""
    filled_percent = 100 * p.m * p.n // (regions.m * regions.n * cores)
    if is_aligned(p, p.n) and 896 <= p.n <= 2048:
        return regions.n <= 640 or filled_percent < 85
    return regions.n < 512 or filled_percent < 70


def _can_use_own_copies(p: Problem, prepass: Prepass) -> bool:
    if not is_16_bit(p) or p.bias or p.n % BLOCK_SIDE:
        return False
    (a_rows, a_row_length), (b_rows, _) = p.a_shape, p.b_shape
    if any(prepass):
        return max(a_rows, b_rows) <= LONGEST_ROW
    return p.b.format == "nd" and a_row_length <= LONGEST_ROW


# Deterministic split-K: every core works on every element of C.


def multi_core_fields(p: Problem, chip: Chip) -> dict[str, int] | None:
    if not _chooses_multi_core(p, chip.cube_cores):
        return None
    if is_tiny(p):
        useful_cores = 8 + (p.k - 6144) // 1024 + parts_of(p.m, FRACTAL_ROWS) + parts_of(p.n, FRACTAL_ROWS)
    else:
        useful_cores = parts_of(p.k * p.dtype.bytes, A3.k_step * LINE_BYTES)  # one for each chunk of K
    cores = min(chip.cube_cores, useful_cores)
    mode = MULTI_CORE_NZ_OUTPUT if min(p.m, p.n) > BLOCK_SIDE and p.n % FRACTAL_ROWS else MULTI_CORE
    if _keeps_b(p):
        return _fields(p, B3, Regions(_slab_length(chip, p.m, p.n), SLAB, cores), mode)
    return _fields(p, A3, Regions(SLAB, _slab_length(chip, p.n, p.m), cores), mode)


def _chooses_multi_core(p: Problem, cores: int) -> bool:
    rows, columns = parts_of(p.m, BLOCK_SIDE), parts_of(p.n, BLOCK_SIDE)
    blocks = rows * columns
    if is_tiny(p):
        return True
    if layout(p) != "NT" and p.k >= SLAB * cores and 2 * blocks < cores:
        return True
    if layout(p) == "TN" and 1000 <= p.k <= 4608 and max(p.m, p.n) <= 256:
        return True
    fills_the_cores = min(rows, columns) >= 4 and 5 * blocks > 4 * padded(blocks, cores)
    loads_well = is_16_bit(p) or all(is_aligned(p, row) for row in row_lengths(p))
    suits_base_kernel = fills_the_cores and loads_well and not is_aligned(p, p.n)
    return p.k >= LONG_K and not suits_base_kernel


def _keeps_b(p: Problem) -> bool:
    if p.m <= p.n or p.m < BLOCK_SIDE or p.n % p.dtype.c0 or (p.n == 16 and p.m >= 2048):
        return False
    return is_aligned(p, p.m) or (p.n * p.dtype.bytes > LINE_BYTES and not is_aligned(p, p.n))


def _slab_length(chip: Chip, length: int, kept_length: int) -> int:
    """Along the streamed operand: so that a chunk of each operand and the fp32 sums fit a core's part of 70% of L2."""
    kept = min(kept_length, SLAB)
    chunk_bytes = A3.k_step * LINE_BYTES  # of one row
    room_bytes = 7 * chip.l2_bytes // 10 // chip.cube_cores - chunk_bytes * kept
    longest = room_bytes // (chunk_bytes + 4 * kept)
    if length <= longest:
        return length
    slabs = parts_of(length, padded(longest, BLOCK_SIDE))
    return padded(parts_of(length, slabs), BLOCK_SIDE)
