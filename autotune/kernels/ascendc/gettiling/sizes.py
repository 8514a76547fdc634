"""The tiler's units. It counts in fractals: 16 elements along M or N, and C0 along K."""

from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.problem import Problem

FRACTAL_BYTES = 512  # of A or B
L0_FRACTALS = 64  # in one of the two halves of L0A or L0B
L0C_FRACTALS = 128


class Fractals(NamedTuple):
    """The sides of a problem, of a core's share of it, or of a base block."""

    m: int
    n: int
    k: int


def in_fractals(problem: Problem) -> Fractals:
    return Fractals(
        m=parts_of(problem.m, FRACTAL_ROWS),
        n=parts_of(problem.n, FRACTAL_ROWS),
        k=parts_of(problem.k, problem.dtype.c0),
    )


def k_unit_of_a(problem: Problem) -> int:
    """The fractals to which a block of A is padded along K."""
    return 2 if problem.dtype == "fp32" and problem.trans_a else 1


def k_unit_of_b(problem: Problem) -> int:
    return 2 if problem.dtype == "fp32" and (problem.trans_a or not problem.trans_b) else 1


def bias_element_bytes(problem: Problem) -> int:
    return ACCUMULATOR_BYTES if problem.bias else 0


def wrapped_int32(value: int) -> int:
    """Where the vendor's arithmetic overflows."""
    return (value + 2**31) % 2**32 - 2**31
