"""The key by which an operator looks a problem up in its bank."""

import struct
from collections.abc import Mapping
from itertools import product

from autotune.core.problem import Problem

Info = dict[str, int | float]

_FORMAT_CODES = {"nd": 2, "nz": 29}
_PACKED = struct.Struct("<11q4f6i7?6Q")
_HASH_SEED, _GOLDEN_RATIO = 271828, 0x9E3779B9


def key_units(problem: Problem) -> dict[str, int]:
    """What each size is rounded up to."""
    return {"m": 16, "k": problem.dtype.c0, "n": 16}


def key_fields(p: Problem, input_code: int, output_code: int, reserved: bool = False) -> Info:
    """In the order in which they are packed. Each operator has its own codes for the types."""
    padding = {axis: -getattr(p, axis) % unit for axis, unit in key_units(p).items()}
    return {
        **{axis: getattr(p, axis) + extra for axis, extra in padding.items()},
        **{f"batch_{operand}{level}": 1 for operand, level in product("ab", "1234")},
        "l1_fused_num": 0.0,
        "aub_double_num": 1.0,
        "bub_double_num": 1.0,
        "fused_double_operand_num": 0.0,
        "a_dtype": input_code,
        "b_dtype": input_code,
        "out_dtype": output_code,
        "a_format": _FORMAT_CODES[p.a_format],
        "b_format": _FORMAT_CODES[p.b_format],
        "out_format": _FORMAT_CODES[p.c_format],
        "trans_a_flag": p.trans_a,
        "trans_b_flag": p.trans_b,
        "bias_flag": p.bias,
        "reserved_bool": reserved,
        **{f"{axis}_align_flag": extra == 0 for axis, extra in padding.items()},
        **{f"reserved_params{number}": 0 for number in range(1, 7)},
    }


KEY_TYPES = {name: type(value) for name, value in key_fields(Problem.of(1, 1, 1), 0, 0).items()}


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
