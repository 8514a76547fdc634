"""What aclnnMatmul makes of a problem before MatMulV3 looks it up in a bank (ops-nn 9.1.0, matmul_util.cpp)."""

from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Problem
from autotune.kernels.matmulv3.heuristic.shapes import LONG_K, LONGEST_ROW

SHORT_ROW = 128  # elements; a shorter row must be whole fractals
SMALL_MATRIX = 65535  # elements
NZ_COLUMNS = 256  # MatMulV3 takes two NZ operands only if N is a multiple of this


def _with_plain_vectors(p: Problem) -> Problem:
    """One row of A, or one column of B, lies the same way in both layouts. aclnn takes it to run along K."""
    trans_a = p.trans_a and not (p.m == 1 and p.a_format == "nd")
    trans_b = p.trans_b or (p.n == 1 and p.b_format == "nd")
    return p if (trans_a, trans_b) == (p.trans_a, p.trans_b) else p.changed(trans_a=trans_a, trans_b=trans_b)


def casts_to_nz(problem: Problem) -> bool:
    """Whether both operands are rewritten as NZ, by kernels of their own, because a stored row is awkward."""
    p = _with_plain_vectors(problem)
    widths = p.a_shape[1], p.b_shape[1]
    is_awkward = any(width > LONGEST_ROW or (width < SHORT_ROW and width % FRACTAL_ROWS) for width in widths)
    is_small = max(p.m, p.n) * p.k <= SMALL_MATRIX
    # Inferred: where the operator splits K, aclnn leaves the operands as they are.
    has_long_k = p.k >= max(LONG_K, 2 * p.m, 2 * p.n)
    return p.dtype.bytes == p.out_dtype.bytes == 2 and is_awkward and not (is_small or p.k == 1 or has_long_k)


def looked_up_as(problem: Problem) -> Problem:
    """The problem that the bank is asked for."""
    p = _with_plain_vectors(problem)
    return p.changed(a_format="nz", b_format="nz") if casts_to_nz(p) else p


def bypass(p: Problem) -> str:
    """Why the problem never reaches MatMulV3; empty if it may."""
    if p.k == 1 and not p.bias:
        return "with K = 1 and no bias, aclnn multiplies element by element"
    if casts_to_nz(p) and p.b_format == "nd" and p.n % NZ_COLUMNS:
        return (
            f"a stored row is over {LONGEST_ROW:,} elements, or short and unaligned, so aclnn makes both operands "
            f"NZ; and as N is no multiple of {NZ_COLUMNS}, it then runs MatMulV2"
        )
    if p.a_format == "nz" and looked_up_as(p).b_format == "nd":
        return "aclnn never gives MatMulV3 an NZ A with an ND B"
    return ""
