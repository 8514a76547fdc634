"""Which operands the vector cores rewrite as NZ before the cubes start."""

from functools import lru_cache
from typing import NamedTuple

from autotune.core.problem import Problem
from autotune.kernels.matmulv3.heuristic.shapes import (
    CHEAP_ROW_BYTES,
    LONGEST_ROW,
    is_16_bit,
    is_aligned,
    layout,
    row_lengths,
)


class Prepass(NamedTuple):
    converts_a: bool
    converts_b: bool


@lru_cache(maxsize=256)
def by_shape(problem: Problem, cores: int) -> Prepass:
    """Before a mode is chosen."""
    if problem.dtype == "int8":  # QuantBatchMatmulV3 runs the base kernel too, and converts nothing
        return Prepass(converts_a=False, converts_b=False)
    needs_a = _has_awkward_rows(problem, *problem.a_shape)
    needs_b = _has_awkward_rows(problem, *problem.b_shape) or _b_would_conflict(problem, cores)
    return Prepass(needs_a and problem.a.format == "nd", needs_b and problem.b.format == "nd")


def in_multi_core_split(problem: Problem, planned: Prepass) -> Prepass:
    a_is_spared, b_is_spared = (row * problem.dtype.bytes >= 384 and row <= LONGEST_ROW for row in row_lengths(problem))
    return Prepass(planned.converts_a and not a_is_spared, planned.converts_b and not b_is_spared)


def in_fixpipe_mode(problem: Problem, planned: Prepass) -> Prepass:
    return Prepass(converts_a=planned.converts_a and problem.out_dtype == "fp32", converts_b=False)


def _has_awkward_rows(problem: Problem, rows: int, length: int) -> bool:
    row_bytes = length * problem.dtype.bytes
    if row_bytes in CHEAP_ROW_BYTES:
        return False
    is_ragged = not is_aligned(problem, length)
    is_excused = row_bytes < 512 if problem.hf32 else problem.dtype == "fp32" and length < LONGEST_ROW
    if (is_ragged or length > LONGEST_ROW) and not is_excused:
        return True
    is_short = row_bytes <= 192 or (row_bytes <= 384 and length % 2 == 0) or (row_bytes <= 512 and length % 4 == 0)
    return rows > 8192 and length > 1 and is_ragged and is_short


def _b_would_conflict(p: Problem, cores: int) -> bool:
    """The cores would read the same memory banks at once."""
    if not is_16_bit(p):
        return False
    if not p.trans_b:
        return p.n % 16384 == 0 and p.k >= 6656 and (p.m > 4096 or (p.m == 4096 and cores == 24))
    return layout(p) == "NT" and p.k == 16384 and 4096 <= p.m <= 4480 and p.n >= 7168 and cores == 24
