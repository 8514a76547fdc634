"""The second decision: the base block."""

from collections.abc import Iterator

from autotune.core.arrays import parts_of
from autotune.core.problem import Problem
from autotune.kernels.ascendc.gettiling.sizes import L0_FRACTALS, L0C_FRACTALS, Fractals, k_unit_of_a, k_unit_of_b
from autotune.kernels.default import divisors, padded

NARROW_WIDTH = 11  # fractals, at most
BIAS_TABLE_WIDTH = 16  # fractals


def base_block(problem: Problem, share: Fractals) -> Fractals:
    """The comparison is not transitive, so the order of this scan matters."""
    blocks = list(_blocks_that_fit(problem, share))
    best, *others = [block for block in blocks if _outlasts_its_loads(block)] or blocks
    for block in others:
        if _is_better(share, block, best):
            best = block
    return best


def load_instructions(block: Fractals) -> int:
    """To bring one block of each operand to L0."""
    return (block.k if block.n > 1 else 1) + (block.m if block.k > 1 else 1)


def _blocks_that_fit(problem: Problem, share: Fractals) -> Iterator[Fractals]:
    """By falling N, then M, then K."""
    m_unit = 2 if problem.dtype == "int8" and problem.trans_a else 1
    a_unit, b_unit = k_unit_of_a(problem), k_unit_of_b(problem)
    needs_even_k = problem.dtype == "fp32" and problem.b.format == "nz" and not problem.trans_b
    for n in sorted(_widths(problem, share.n), reverse=True):
        for m in sorted(_largest_sides(share.m, min(L0_FRACTALS, L0C_FRACTALS // n)), reverse=True):
            depths = _largest_sides(share.k, L0_FRACTALS // max(m, n))
            if needs_even_k:
                depths = {max(k, 2) for k in depths if k == 1 or k % 2 == 0}
            for k in sorted(depths, reverse=True):
                if padded(m, m_unit) * padded(k, a_unit) <= L0_FRACTALS and n * padded(k, b_unit) <= L0_FRACTALS:
                    yield Fractals(m, n, k)


def _widths(problem: Problem, share_n: int) -> set[int]:
    unit = 2 if problem.dtype == "int8" else 1
    length = padded(share_n, unit)
    widths = set()
    for number in (length, _power_of_two_within(length)):
        factors = divisors(number, BIAS_TABLE_WIDTH if problem.bias else L0_FRACTALS)
        narrow = [factor for factor in factors if factor <= NARROW_WIDTH]
        wide = factors[len(narrow) :]
        chosen = [narrow[-1], wide[0]] if wide else narrow[-2:]
        widths.update([padded(width, unit) for width in chosen])
    least = 8 if problem.dtype == "fp32" else 16
    return {width for width in widths if width >= least or share_n < least}


def _largest_sides(length: int, limit: int) -> set[int]:
    """The two largest divisors, and the two largest powers of two."""
    power = _power_of_two_within(min(length, limit))
    return {*divisors(length, limit)[-2:], power, max(power // 2, 1)}


def _power_of_two_within(number: int) -> int:
    return 1 << (number.bit_length() - 1)


def _outlasts_its_loads(block: Fractals) -> bool:
    """In cycles for each fractal of K: the multiply's, against those of loading A and B to L0."""
    return block.m * block.n > 2 * block.m + 4 * block.n


def _is_better(share: Fractals, block: Fractals, best: Fractals) -> bool:
    loads, best_loads = _l0_loads(share, block), _l0_loads(share, best)
    if loads != best_loads:
        return loads < best_loads
    area, best_area = block.m * block.n, best.m * best.n
    volume, best_volume = area * block.k, best_area * best.k
    if volume == best_volume:
        return load_instructions(block) < load_instructions(best)
    return volume > best_volume and volume * area >= best_volume * best_area


def _l0_loads(share: Fractals, block: Fractals) -> int:
    """Fractals for each fractal of K."""
    if min(share.m, share.n) * share.k <= 2 * L0_FRACTALS:
        return share.m + share.n
    a_loads, b_loads = share.m * parts_of(share.n, block.n), share.n * parts_of(share.m, block.m)
    if block.k >= share.k:
        return min(share.n + a_loads, share.m + b_loads)
    return a_loads + b_loads
