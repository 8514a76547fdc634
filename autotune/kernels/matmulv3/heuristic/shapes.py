"""Properties of a problem that several of the heuristic's decisions test."""

from autotune.core.problem import Problem

LINE_BYTES = 256  # the heuristic's unit of alignment
LONGEST_ROW = 65535  # elements, that one copy instruction can stride over
LONG_K = 27392  # from which K is split
CHEAP_ROW_BYTES = (32, 64, 96, 128, 160, 192, 224, 256, 384)  # that the copy to L1 converts at full speed


def layout(problem: Problem) -> str:
    """A's letter, then B's: T if it is transposed, else N."""
    return ("T" if problem.trans_a else "N") + ("T" if problem.trans_b else "N")


def is_aligned(problem: Problem, length: int) -> bool:
    return length * problem.dtype.bytes % LINE_BYTES == 0


def row_lengths(problem: Problem) -> tuple[int, int]:
    """Elements in a stored row of A, and of B."""
    return problem.a_shape[1], problem.b_shape[1]


def is_16_bit(problem: Problem) -> bool:
    return problem.dtype.bytes == 2


def is_all_nd(problem: Problem) -> bool:
    return problem.a.format == problem.b.format == "nd"


def is_all_nz(problem: Problem) -> bool:
    return problem.a.format == problem.b.format == "nz"


def is_tiny(problem: Problem) -> bool:
    """A tiny fp32 C from a long K."""
    return problem.dtype == "fp32" and problem.m <= 64 and problem.n <= 64 and problem.k >= 6144
