"""What the host kernel can run."""

from collections.abc import Mapping

import msgspec
import numpy as np

from autotune.arrays import Array, ceil_div, remainder
from autotune.errors import InputError
from autotune.host.cpu import Cpu
from autotune.kernels.limits import Limit, require
from autotune.kernels.rules import range_limits
from autotune.problem import MAX_SIZE, Problem
from autotune.result import Finding
from autotune.tiling import CUBE_FIELDS, Tiling, Tilings

HOST_FIELDS = (*CUBE_FIELDS, "packA", "packB", "vectorLanes")
OUTPUT_TYPES = {
    "fp32": ("fp32", "fp16", "bf16"),
    "fp16": ("fp16", "fp32", "bf16"),
    "bf16": ("bf16", "fp32", "fp16"),
    "int8": ("int32",),
}


def check_problem(p: Problem) -> None:
    if p.out_dtype not in OUTPUT_TYPES[p.dtype]:
        raise InputError(
            f"the host cannot write {p.out_dtype} from {p.dtype}; use {' or '.join(OUTPUT_TYPES[p.dtype])}"
        )
    for field in Problem.__struct_fields__:
        if field.endswith(("_format", "_position")) and (value := getattr(p, field)) not in ("nd", "gm"):
            raise InputError(f"--{field.replace('_', '-')} {value} is for Ascend chips; the host takes plain arrays")


def check_fields(fields: Mapping[str, object]) -> None:
    if foreign := [field for field in fields if field not in HOST_FIELDS]:
        raise InputError(f"{foreign[0]} is a field of the matmulv3 kernel; the host's tilings do not have it")


def vector_axes(cpu: Cpu, t: Tilings) -> tuple[Array, Array, Array]:
    """Whether vectors run along M, N or K. K if the base block is deeper than 1, else N if whole vectors fit."""
    along_k, fits_n = t.baseK > 1, remainder(t.baseN, cpu.lanes) == 0
    return ~along_k & ~fits_n, ~along_k & fits_n, along_k


def lines_along_k(p: Problem) -> tuple[bool, bool]:
    """Whether A, and B, is contiguous along K."""
    return not p.trans_a or p.m == 1, p.trans_b or p.n == 1


def must_pack(cpu: Cpu, p: Problem, t: Tilings) -> tuple[Array, Array]:
    """For A and B: kernels read in place only fp32, and load vectors only along a contiguous axis."""
    along_m, along_n, along_k = vector_axes(cpu, t)
    a, b = (
        (along_own & (size > 1) if contiguous_k else along_k) | (p.dtype != "fp32")
        for along_own, size, contiguous_k in zip((along_m, along_n), (p.m, p.n), lines_along_k(p), strict=True)
    )
    return a, b


def tile_vectors(cpu: Cpu, t: Tilings, m: Array, n: Array) -> tuple[Array, Array]:
    """The accumulators of an m x n tile, whole or at an edge, as rows times vectors in a row."""
    along_m, _, along_k = vector_axes(cpu, t)
    width = np.where(along_m, m, n)
    return np.where(along_m, n, m), np.where(along_k, width, ceil_div(width, cpu.lanes))


def registers_needed(rows: Array, vectors: Array) -> Array:
    """The sums, one value of A, and a row of B unless it is used only once."""
    return rows * vectors + 1 + vectors * (rows > 1)


def piece_counts(p: Problem, t: Tilings) -> tuple[Array, Array, Array]:
    return ceil_div(p.m, t.singleCoreM), ceil_div(p.n, t.singleCoreN), ceil_div(p.k, t.singleCoreK)


def derived_fields(cpu: Cpu, t: Tilings) -> dict[str, Array]:
    """Fields that follow from the others: panels are equally deep, and nothing is double-buffered."""
    depths = {"stepKb": t.stepKa, "depthA1": t.stepM * t.stepKa, "depthB1": t.stepN * t.stepKa}
    return {**depths, "dbL0A": 1, "dbL0B": 1, "dbL0C": 1, "vectorLanes": cpu.lanes}


def field_limits(t: Tilings) -> list[Limit]:
    """These come first: the other rules divide by the fields."""
    flags = [
        require("ENUM", np.isin(t.columns[name], (0, 1)), f"{name} is {{{name}}} and must be 0 or 1")
        for name in ("packA", "packB")
    ]
    return range_limits(t) + flags


def limits(cpu: Cpu, p: Problem, t: Tilings) -> list[Limit]:
    along_m, _, along_k = vector_axes(cpu, t)
    rows, vectors = tile_vectors(cpu, t, t.baseM, t.baseN)
    lanes = cpu.lanes
    found = [
        Limit("CORES", t.usedCoreNum, cpu.cores, "usedCoreNum is {used}; this process may use {allowed}"),
        require(
            "VECTOR", t.baseK == lanes, f"baseK is {{baseK}} and must be 1, or one vector of {lanes}", when=along_k
        ),
        Limit("VECTOR", t.baseN, lanes, "baseN is {used}; with vectors along K it is at most {allowed}", when=along_k),
        require(
            "VECTOR",
            remainder(t.baseM, lanes) == 0,
            f"baseM {{baseM}} or baseN {{baseN}} must be whole vectors of {lanes}",
            when=along_m,
        ),
        Limit(
            "REGISTERS",
            registers_needed(rows, vectors),
            cpu.registers,
            "the tile needs {used} vector registers of {allowed}",
        ),
        Limit(
            "SPLIT-K",
            piece_counts(p, t)[2],
            t.usedCoreNum,
            "singleCoreK cuts K into {used} parts, each with its own copy of C; usedCoreNum allows {allowed}",
        ),
    ]
    for axis, size, piece, base in (("M", p.m, t.singleCoreM, t.baseM), ("N", p.n, t.singleCoreN, t.baseN)):
        says = f"singleCore{axis} is {{singleCore{axis}}} and must be a multiple of base{axis}, or span all {size}"
        found.append(require("PIECE", (remainder(piece, base) == 0) | (piece >= size), says))
    for name, needed in zip(("packA", "packB"), must_pack(cpu, p, t), strict=True):
        says = f"{name} must be 1: only fp32 is read in place, and only where its vectors are contiguous"
        found.append(require("IN-PLACE", t.columns[name] == 1, says, when=needed))
    for name, value in derived_fields(cpu, t).items():
        given, says = t.columns[name], f"{name} is {{{name}}} and must be {{allowed}} here"
        found.append(
            Limit(
                "LANES" if name == "vectorLanes" else "DERIVED", np.where(given == value, value, value + 1), value, says
            )
        )
    return found


def check_kind(tiling: Tiling) -> None:
    """Raises unless the tiling has the host's fields, and whole numbers in them."""
    fields = {field: value for field, value in msgspec.structs.asdict(tiling).items() if value is not None}
    if missing := [field for field in HOST_FIELDS if field not in fields]:
        raise InputError(f"the tiling was made for another chip: it has no {missing[0]}. Tune with the chip host")
    check_fields(fields)
    for field, value in fields.items():
        if not isinstance(value, int) or abs(value) > MAX_SIZE:
            raise InputError(f"{field} is {value!r} and must be an int of at most 32 bits")


def findings(cpu: Cpu, p: Problem, tiling: Tiling) -> list[Finding]:
    """Every rule that the tiling breaks."""
    check_kind(tiling)
    t = Tilings.of(tiling)

    def broken(among: list[Limit]) -> list[Finding]:
        return [limit.finding(t, 0) for limit in among if limit.broken(t)[0]]

    return broken(field_limits(t)) or broken(limits(cpu, p, t))
