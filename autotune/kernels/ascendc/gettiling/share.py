"""The first decision: the piece of C that one core computes."""

from math import isqrt
from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.problem import Problem
from autotune.kernels.ascendc.gettiling.sizes import (
    FRACTAL_BYTES,
    L0_FRACTALS,
    L0C_FRACTALS,
    Fractals,
    in_fractals,
    wrapped_int32,
)
from autotune.kernels.default import USABLE_L1_BYTES, divisors, padded

L1_FRACTALS = USABLE_L1_BYTES // FRACTAL_BYTES
NOMINAL_SIDE = 16  # fractals, of the blocks by which grids are judged
LONG_ROW = 16  # fractals
TINY_OPERAND = 128  # fractals
TINY_SHARE_SIDE = 32  # fractals
_DIVISOR_COUNTS = {number: len(divisors(number, number)) for number in range(1, 129)}


class Grid(NamedTuple):
    """A cut of C over the cores, with the measures by which it is judged."""

    m_parts: int
    n_parts: int
    cores: int
    multiplies: int
    traffic: int
    shortens_rows: bool  # of an operand whose stored rows run along M or N
    has_long_rows: bool  # not the opposite: rows may be short before any cut


def core_share(problem: Problem, cores: int) -> Fractals:
    """It may exceed the problem along M or N."""
    whole = in_fractals(problem)
    if whole.m * whole.n <= cores and max(whole.m, whole.n) * whole.k <= TINY_OPERAND:
        return Fractals(min(whole.m, TINY_SHARE_SIDE), min(whole.n, TINY_SHARE_SIDE), whole.k)
    grid = _best_grid(problem, whole, cores)
    m, n = _smooth_side(whole.m, grid.m_parts), _smooth_side(whole.n, grid.n_parts)
    if parts_of(whole.m, m) * parts_of(whole.n, n) <= cores:
        return Fractals(m, n, whole.k)
    return Fractals(parts_of(whole.m, grid.m_parts), parts_of(whole.n, grid.n_parts), whole.k)


def _best_grid(problem: Problem, whole: Fractals, cores: int) -> Grid:
    """The comparison is not transitive, so the order of this scan matters."""
    m_counts, n_counts = _part_counts(whole.m, whole.n, cores), _part_counts(whole.n, whole.m, cores)
    best, *others = (_grid(problem, whole, m, n) for n in n_counts for m in m_counts if m * n <= cores)
    rows_run_along_k = not problem.trans_a and problem.trans_b
    for grid in others:
        if rows_run_along_k:
            wins = _scores_better(grid, best)
        elif best.has_long_rows:
            wins = not grid.shortens_rows and _scores_better(grid, best)
        else:
            wins = not grid.shortens_rows or _scores_better(grid, best)
        if wins:
            best = grid
    return best


def _scores_better(grid: Grid, best: Grid) -> bool:
    return (
        grid.multiplies < best.multiplies
        or (grid.multiplies == best.multiplies and grid.cores > best.cores)
        or (grid.cores == best.cores and grid.traffic < best.traffic)
    )


def _round_length(length: int) -> int:
    if length < 16:
        return length
    if length == 16 or length > 1024:
        return 2048
    return 1 << (length - 1).bit_length()


def _part_counts(length: int, other_length: int, cores: int) -> list[int]:
    """Into how many parts an axis may be cut, in rising order."""
    counts = {_parts_for_squares(length, other_length, cores), cores // _parts_for_squares(other_length, length, cores)}
    for number in (length, _round_length(length), cores):
        counts.update(divisors(number, min(cores, length)))
    return sorted(counts - {0})


def _parts_for_squares(length: int, other_length: int, cores: int) -> int:
    """The square root of cores x length / other_length, rounded up."""
    return isqrt(parts_of(length * cores, other_length) - 1) + 1


def _grid(problem: Problem, whole: Fractals, m_parts: int, n_parts: int) -> Grid:
    share = Fractals(parts_of(whole.m, m_parts), parts_of(whole.n, n_parts), whole.k)
    short_a = problem.trans_a and share.m < LONG_ROW
    short_b = not problem.trans_b and share.n < LONG_ROW
    cores = m_parts * n_parts
    return Grid(
        m_parts,
        n_parts,
        cores,
        multiplies=_multiplies(share),
        traffic=_traffic(whole, share, m_parts, n_parts),
        shortens_rows=(short_a and whole.m >= LONG_ROW) or (short_b and whole.n >= LONG_ROW),
        has_long_rows=cores > 1 and not short_a and not short_b,
    )


def _multiplies(share: Fractals) -> int:
    """Of one core, with a nominal block."""
    block_m = min(share.m, L0_FRACTALS, L0C_FRACTALS // min(share.n, NOMINAL_SIDE))
    block_n = min(share.n, L0_FRACTALS, L0C_FRACTALS // block_m)
    block_k = min(share.k, L0_FRACTALS // max(block_m, block_n))
    return parts_of(share.m, block_m) * parts_of(share.n, block_n) * parts_of(share.k, block_k)


def _traffic(whole: Fractals, share: Fractals, m_parts: int, n_parts: int) -> int:
    """Fractals that all cores load for each fractal of K, with another nominal block."""
    m, n, k = whole
    block_n = min(share.n, NOMINAL_SIDE)
    block_m = min(share.m, NOMINAL_SIDE, L0C_FRACTALS // block_n)
    if k * min(share.m + share.n, share.m + 2 * block_n, share.n + 2 * block_m) <= L1_FRACTALS:
        return m * n_parts + n * m_parts

    block_k = min(k, L0_FRACTALS // max(block_m, block_n))
    a_strip_fits = 2 * (block_m * k + block_n * block_k) <= L1_FRACTALS
    b_strip_fits = 2 * (block_n * k + block_m * block_k) <= L1_FRACTALS
    if not a_strip_fits and not b_strip_fits:
        return m * parts_of(n, block_n) + n * parts_of(m, block_m)

    strip_m, strip_n = block_m, block_n
    both_strips_fit = 2 * k * (block_m + block_n) <= L1_FRACTALS
    if both_strips_fit:
        both_sides = L1_FRACTALS // 2 // k + 1
        strip_m, strip_n = padded(both_sides - block_n, block_m), padded(both_sides - block_m, block_n)
    keeping_a = m * n_parts + n * parts_of(m, strip_m)
    keeping_b = n * m_parts + m * parts_of(n, strip_n)
    if both_strips_fit:
        return min(keeping_a, keeping_b)
    if not a_strip_fits and share.m * k + 2 * block_n * block_k > L1_FRACTALS:
        return keeping_b
    all_b_reads_bytes = wrapped_int32(FRACTAL_BYTES * (n * parts_of(m, block_m) * k + 2 * block_m * block_k))
    if b_strip_fits or all_b_reads_bytes <= USABLE_L1_BYTES:
        return min(keeping_a, keeping_b)
    return keeping_a


def _smooth_side(length: int, parts: int) -> int:
    """The first smooth side on the way to that of the round length. Every multiple of 12 is smooth, so it is near."""
    start, end = parts_of(length, parts), parts_of(_round_length(length), parts)
    return next((side for side in range(start, end, 1 if end > start else -1) if _is_smooth(side)), end)


def _is_smooth(side: int) -> bool:
    """Whether it leaves a good choice of blocks that divide it."""
    if side <= 8:
        return True
    factors = divisors(side, 128)
    most_in_small = max(_DIVISOR_COUNTS[factor] for factor in factors if factor <= 64)
    most_in_large = max((_DIVISOR_COUNTS[factor] for factor in factors if factor > 64), default=0)
    return most_in_small >= 3 and (side <= 128 or most_in_small + most_in_large >= 5)
