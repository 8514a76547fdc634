"""Bytes that a tiling takes in each on-core buffer, as the kernel allocates them."""

from autotune.core.arrays import Floats, round_up
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings

SCALE_BYTES = 8  # for each column of a quantised C


def load_padding(problem: Problem, along_k: bool) -> tuple[int, int]:
    """The units along M or N, and along K, to which a block is padded. Transposing takes whole square fractals."""
    square = max(FRACTAL_ROWS, problem.dtype.c0)
    return (FRACTAL_ROWS, problem.dtype.c0) if along_k else (square, square)


def _block_bytes(problem: Problem, base: Floats, base_k: Floats, along_k: bool) -> Floats:
    if along_k or problem.dtype.bytes == 2:
        return base * base_k * problem.dtype.bytes
    side_unit, k_unit = load_padding(problem, along_k)
    return round_up(base, side_unit) * round_up(base_k, k_unit) * problem.dtype.bytes


def a_block_bytes(problem: Problem, t: Tilings) -> Floats:
    return _block_bytes(problem, t.baseM, t.baseK, along_k=not problem.trans_a)


def b_block_bytes(problem: Problem, t: Tilings) -> Floats:
    return _block_bytes(problem, t.baseN, t.baseK, along_k=problem.trans_b)


def is_quantised(problem: Problem) -> bool:
    """Whether the fixpipe scales C."""
    is_converted = problem.out_dtype.bytes == 1 or (problem.dtype, problem.out_dtype) == ("int8", "fp16")
    return is_converted and problem.scale != "token"


def l1_extra_bytes(problem: Problem, t: Tilings) -> Floats:
    """The bias, and the scales of a quantised C."""
    return t.baseN * (ACCUMULATOR_BYTES * problem.bias + SCALE_BYTES * is_quantised(problem))


def l1_bytes(problem: Problem, t: Tilings) -> Floats:
    return t.depthA1 * a_block_bytes(problem, t) + t.depthB1 * b_block_bytes(problem, t) + l1_extra_bytes(problem, t)


def accumulator_bytes(t: Tilings) -> Floats:
    return t.baseM * t.baseN * ACCUMULATOR_BYTES
