"""The key by which MatMulV3 looks a problem up in a knowledge bank, and all the problems that share it."""

import struct
from collections.abc import Mapping
from itertools import product

from autotune.core.problem import MAX_SIZE, Problem
from autotune.kernels.matmulv3.aclnn import looked_up_as

_TYPE_CODES = {"fp32": 0, "fp16": 1, "bf16": 1}
_FORMAT_CODES = {"nd": 2, "nz": 29}
_PACKED = struct.Struct("<11q4f6i7?6Q")
_HASH_SEED, _GOLDEN_RATIO = 271828, 0x9E3779B9


def _units(problem: Problem) -> dict[str, int]:
    """What each size is rounded up to."""
    return {"m": 16, "k": problem.dtype.c0, "n": 16}


def info_dict(problem: Problem) -> dict[str, int | float]:
    """The key's fields, in the order in which they are packed."""
    p, units = looked_up_as(problem), _units(problem)
    padding = {axis: -getattr(p, axis) % unit for axis, unit in units.items()}
    return {
        **{axis: getattr(p, axis) + extra for axis, extra in padding.items()},
        **{f"batch_{operand}{level}": 1 for operand, level in product("ab", "1234")},
        "l1_fused_num": 0.0,
        "aub_double_num": 1.0,
        "bub_double_num": 1.0,
        "fused_double_operand_num": 0.0,
        "a_dtype": _TYPE_CODES[p.dtype],
        "b_dtype": _TYPE_CODES[p.dtype],
        "out_dtype": _TYPE_CODES[p.out_dtype],
        "a_format": _FORMAT_CODES[p.a_format],
        "b_format": _FORMAT_CODES[p.b_format],
        "out_format": _FORMAT_CODES[p.c_format],
        "trans_a_flag": p.trans_a,
        "trans_b_flag": p.trans_b,
        "bias_flag": p.bias,
        "reserved_bool": False,
        **{f"{axis}_align_flag": extra == 0 for axis, extra in padding.items()},
        **{f"reserved_params{number}": 0 for number in range(1, 7)},
    }


KEY_TYPES = {name: type(value) for name, value in info_dict(Problem.of(1, 1, 1)).items()}


def packed_key(info: Mapping[str, int | float]) -> bytes:
    """What the runtime compares. Raises struct.error or OverflowError for a value that does not fit its field."""
    return _PACKED.pack(*(info[name] for name in KEY_TYPES))


def key_id(key: bytes) -> int:
    """The runtime's hash. In place of the three bytes left over at the end, it reads the first three."""
    state = _HASH_SEED
    for word in (*struct.unpack_from(f"<{len(key) // 4}I", key), int.from_bytes(key[:3], "little")):
        state ^= (word + _GOLDEN_RATIO + (state << 6) + (state >> 2)) % 2**32
    state ^= len(key)
    return state ^ state >> 16


def served_sizes(problem: Problem) -> list[range]:
    """Every M, K and N with the problem's key: an aligned size is alone, and the others of a unit are together.

    fp16 and bf16 share the key too, but no rule tells them apart.
    """
    sizes = []
    for axis, unit in _units(problem).items():
        size = getattr(problem, axis)
        below = size - size % unit
        sizes.append(range(below + 1, min(below + unit, MAX_SIZE + 1)) if size % unit else range(size, size + 1))
    return sizes


def largest_served(problem: Problem) -> tuple[int, int, int]:
    """The largest M, K and N with the problem's key."""
    m, k, n = served_sizes(problem)
    return m[-1], k[-1], n[-1]
