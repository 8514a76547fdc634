"""What the host kernel can run."""

import numpy as np

from autotune.core.arrays import Array, ceil_div, remainder
from autotune.core.errors import InputError
from autotune.core.problem import LAYOUT_CHOICES, Problem
from autotune.core.tiling import Tilings
from autotune.kernels.cube import fields
from autotune.kernels.host.cpu import Cpu, cpu_of
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, require, rule

FIELD_GROUPS = {**fields.FIELD_GROUPS, "mode": ("packA", "packB", "vectorLanes")}
HOST_FIELDS = tuple(field for group in FIELD_GROUPS.values() for field in group)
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
    for field in LAYOUT_CHOICES:
        if (value := getattr(p, field)) not in ("nd", "gm"):
            raise InputError(f"--{field.replace('_', '-')} {value} is for Ascend chips; the host takes plain arrays")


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


@rule(" ".join(HOST_FIELDS))
def can_run(job: Job, t: Tilings) -> list[Limit]:
    cpu, p = cpu_of(job), job.problem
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


RULES = (can_run,)
