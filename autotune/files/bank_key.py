"""The key by which MatMulV3 looks a problem up in a knowledge bank, and all the problems that share it."""

import struct
from collections.abc import Iterator, Mapping
from itertools import product

import msgspec

from autotune.files.exports import broken_rules
from autotune.job import Job
from autotune.kernels import findings
from autotune.kernels.matmulv3.modes import is_base
from autotune.problem import MAX_SIZE, Problem
from autotune.tiling import Tiling, Tilings

_TYPE_CODES = {"fp32": 0, "fp16": 1, "bf16": 1}
_FORMAT_CODES = {"nd": 2, "nz": 29}
_PACKED = struct.Struct("<11q4f6i7?6Q")
_HASH_SEED, _GOLDEN_RATIO = 271828, 0x9E3779B9


def _units(problem: Problem) -> dict[str, int]:
    """What each size is rounded up to."""
    return {"m": 16, "k": problem.c0, "n": 16}


def info_dict(problem: Problem) -> dict[str, int | float]:
    """The key's fields, in the order in which they are packed."""
    p, units = problem, _units(problem)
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


KEY_TYPES = {name: type(value) for name, value in info_dict(Problem(1, 1, 1)).items()}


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


def _telling_problems(problem: Problem) -> Iterator[Problem]:
    """Each size of each axis, with the other two as given, and at their largest.

    That is as good as all combinations, which may be 3,375: a rule that reads a second size asks either whether the
    tiling's piece equals it, or whether it exceeds something.
    """
    sizes = served_sizes(problem)
    anchors = (problem.m, problem.k, problem.n), tuple(each[-1] for each in sizes)
    lines = (
        (*anchor[:axis], size, *anchor[axis + 1 :]) for anchor in anchors for axis in range(3) for size in sizes[axis]
    )
    for m, k, n in dict.fromkeys(lines):
        yield msgspec.structs.replace(problem, m=m, k=k, n=n)


def _is_base(tiling: Tiling) -> bool:
    return bool(is_base(Tilings.of(tiling))[0])


def _hf32_fault(p: Problem, tiling: Tiling) -> str:
    """The key omits HF32, under which the pre-pass also makes wide, unaligned fp32 operands NZ."""
    for axis, size, piece, width in (
        ("M", p.m, tiling.singleCoreM, p.m if p.trans_a else p.k),
        ("N", p.n, tiling.singleCoreN, p.k if p.trans_b else p.n),
    ):
        row_bytes = width * p.element_bytes
        if p.dtype == "fp32" and row_bytes >= 512 and row_bytes % 256 and _is_base(tiling):
            if piece < size and piece % 16:
                return f"NZ: under HF32, singleCore{axis} is {piece} and must be a multiple of 16"
            if tiling.baseK % 16 and (p.trans_a or not p.trans_b):
                return f"NZ: under HF32, baseK is {tiling.baseK} and must be a multiple of 16"
    return ""


def fault_under_key(job: Job, tiling: Tiling) -> str:
    """Why the tiling is wrong for some problem that its key serves; empty if it is right for them all."""
    unit = job.problem.c0
    if _is_base(tiling) and job.problem.k % unit:
        return (
            f"K of {job.problem.k} shares its key with {unit - 2} other lengths, and the base kernel would sum "
            f"{tiling.singleCoreK} terms for all (V3-K); pad K to a multiple of {unit}, or search split-K tilings "
            "with --fix tilingEnable=3"
        )
    for p in _telling_problems(job.problem):
        if fault := broken_rules(findings(msgspec.structs.replace(job, problem=p), tiling)) or _hf32_fault(p, tiling):
            return f"its key also serves {p.shapes}, where it breaks {fault}"
    return ""
