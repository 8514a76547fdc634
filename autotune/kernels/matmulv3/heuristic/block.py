"""The base block."""

from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Problem
from autotune.kernels.default import padded
from autotune.kernels.matmulv3.heuristic.shapes import is_aligned, layout, row_lengths

SHORT_SIDE, LONG_SIDE = 128, 256  # of a full-size block
FULL_AREA = SHORT_SIDE * LONG_SIDE  # fills L0C
L0_HALF_BYTES = 32768


class Block(NamedTuple):
    m: int
    n: int
    k: int


def full_size_k(problem: Problem) -> int:
    """The depth at which a full-size block's long side fills half of L0."""
    return L0_HALF_BYTES // LONG_SIDE // problem.dtype.bytes


def first_block(p: Problem, cores: int) -> Block:
    """The block for which the K steps are chosen."""
    full = _full_size_block(p, cores)
    blocks = (padded(p.m, SHORT_SIDE) // full.m) * (padded(p.n, LONG_SIDE) // full.n)
    if min(p.m, p.n) >= LONG_SIDE and blocks >= cores:
        return full
    return _trimmed(p, _small_block(p, cores, full))


def balanced(p: Problem, cores: int, block: Block) -> Block:
    """On 24 cores, a full-size block is lowered to even out the rounds."""
    if cores != 24 or p.trans_a or block.m * block.n != FULL_AREA or block.k != full_size_k(p):
        return block
    rows, columns = parts_of(p.m, block.m), parts_of(p.n, block.n)
    if rows * columns < 4 * cores:
        rows = padded(rows * columns, cores) // columns
    elif not 128 < p.m <= 672:
        return block
    return block._replace(m=padded(parts_of(p.m, rows), FRACTAL_ROWS))


def _full_size_block(p: Problem, cores: int) -> Block:
    if p.trans_a == p.trans_b:
        is_tall = p.trans_a
    elif p.b.format == "nz":
        is_tall = False
    elif min(p.m, p.n) < SHORT_SIDE * cores:
        is_tall = p.m > p.n
    else:
        tall_loads = p.n * parts_of(p.m, LONG_SIDE) + p.m * parts_of(p.n, SHORT_SIDE)
        wide_loads = p.n * parts_of(p.m, SHORT_SIDE) + p.m * parts_of(p.n, LONG_SIDE)
        is_tall = tall_loads < wide_loads
    k = full_size_k(p)
    return Block(LONG_SIDE, SHORT_SIDE, k) if is_tall else Block(SHORT_SIDE, LONG_SIDE, k)


def _small_block(p: Problem, cores: int, full: Block) -> Block:
    """For a problem that full-size blocks would not spread over the cores. It depends on whose rows are aligned."""
    k = full.k
    wide, square = Block(SHORT_SIDE, LONG_SIDE, k), Block(SHORT_SIDE, SHORT_SIDE, 2 * k)
    a_is_aligned, b_is_aligned = (is_aligned(p, row) for row in row_lengths(p))
    match layout(p), a_is_aligned, b_is_aligned:
        case "NN", True, _:
            limits = wide, square, Block(64, 512, k // 2)
            best = _cheapest(p, cores, [_with_m_shared(p, cores, limit, limit.m) for limit in limits])
            return best if b_is_aligned else _refitted(p, cores, best._replace(k=k), wide)
        case "NN", False, True:
            return _with_m_shared(p, cores, wide, SHORT_SIDE)
        case "NT", True, True:
            limits = Block(64, 64, 4 * k), square, wide
            return _cheapest(p, cores, [_refitted(p, cores, limit, limit) for limit in limits])
        case "TN", True, True:
            return full
        case ("TN", True, False) | ("TT", True, _):
            return _with_n_shared(p, cores, full, LONG_SIDE)
        case "TN", False, True:
            return _with_m_shared(p, cores, full, SHORT_SIDE)
        case "TT", False, False:
            return _refitted(p, cores, _with_n_shared(p, cores, full, LONG_SIDE), wide)
        case _:
            return _spread_block(p, cores)


def _shared_side(length: int, cores: int, other_parts: int, limit: int) -> int:
    """An axis is shared among the cores that the parts of the other axis leave to it."""
    parts = max(1, cores // other_parts)
    return min(limit, padded(max(1, length // parts), FRACTAL_ROWS))


def _with_m_shared(p: Problem, cores: int, block: Block, limit: int) -> Block:
    return block._replace(m=_shared_side(p.m, cores, parts_of(p.n, block.n), limit))


def _with_n_shared(p: Problem, cores: int, block: Block, limit: int) -> Block:
    return block._replace(n=_shared_side(p.n, cores, parts_of(p.m, block.m), limit))


def _refitted(p: Problem, cores: int, block: Block, limit: Block) -> Block:
    """Shares the axis that has more blocks of the size `limit`, and clips both sides to the problem."""
    rows, columns = parts_of(p.m, limit.m), parts_of(p.n, limit.n)
    m, n = block.m, block.n
    if rows < columns:
        n = _shared_side(p.n, cores, rows, limit.n)
    else:
        m = _shared_side(p.m, cores, columns, limit.m)
    return Block(min(m, padded(p.m, FRACTAL_ROWS)), min(n, padded(p.n, FRACTAL_ROWS)), block.k)


def _cheapest(p: Problem, cores: int, blocks: list[Block]) -> Block:
    def busiest_core_loads(block: Block) -> int:
        rounds = parts_of(parts_of(p.m, block.m) * parts_of(p.n, block.n), cores)
        return (block.m + block.n) * rounds

    return min(blocks, key=busiest_core_loads)


def _spread_block(p: Problem, cores: int) -> Block:
    """Spreads N over the cores."""
    if p.m >= SHORT_SIDE:
        columns = max(1, cores // parts_of(p.m, SHORT_SIDE))
        return Block(SHORT_SIDE, min(LONG_SIDE, padded(parts_of(p.n, columns), FRACTAL_ROWS)), full_size_k(p))
    m = padded(p.m, FRACTAL_ROWS)
    least_n = 1024 if p.m < 64 else SHORT_SIDE
    most_n = LONG_SIDE if p.bias else FULL_AREA // m // FRACTAL_ROWS * FRACTAL_ROWS
    n = min(most_n, max(least_n, padded(p.n // cores, FRACTAL_ROWS)))
    if n > LONG_SIDE and parts_of(p.n, n) % cores < parts_of(p.n, LONG_SIDE) % cores:
        n = LONG_SIDE
    k = L0_HALF_BYTES // (p.dtype.bytes * max(m, n)) // FRACTAL_ROWS * FRACTAL_ROWS
    return Block(m, n, k) if k else Block(SHORT_SIDE, LONG_SIDE, full_size_k(p))


def _trimmed(p: Problem, block: Block) -> Block:
    if SHORT_SIDE < p.m < LONG_SIDE and block.n > SHORT_SIDE:
        return block._replace(n=SHORT_SIDE)
    if block.m > SHORT_SIDE and (SHORT_SIDE < p.n < LONG_SIDE or block.n == LONG_SIDE):
        return block._replace(m=SHORT_SIDE)
    if block.m > SHORT_SIDE and block.n > SHORT_SIDE:
        return block._replace(n=SHORT_SIDE)
    return block
