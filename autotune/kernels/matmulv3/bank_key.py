"""The key by which MatMulV3 looks a problem up in a knowledge bank, and all the problems that share it."""

from autotune.core.problem import MAX_SIZE, Problem
from autotune.kernels.banks.key import Info, key_fields, key_units
from autotune.kernels.matmulv3.aclnn import looked_up_as

_TYPE_CODES = {"fp32": 0, "fp16": 1, "bf16": 1}


def info_dict(problem: Problem) -> Info:
    return key_fields(looked_up_as(problem), _TYPE_CODES[problem.dtype], _TYPE_CODES[problem.out_dtype])


def served_sizes(problem: Problem) -> list[range]:
    """Every M, K and N with the problem's key: an aligned size is alone, and the others of a unit are together.

    fp16 and bf16 share the key too, but no rule tells them apart.
    """
    sizes = []
    for axis, unit in key_units(problem).items():
        size = getattr(problem, axis)
        below = size - size % unit
        sizes.append(range(below + 1, min(below + unit, MAX_SIZE + 1)) if size % unit else range(size, size + 1))
    return sizes


def largest_served(problem: Problem) -> tuple[int, int, int]:
    """The largest M, K and N with the problem's key."""
    m, k, n = served_sizes(problem)
    return m[-1], k[-1], n[-1]
