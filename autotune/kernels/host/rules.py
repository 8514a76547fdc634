"""What the host kernel can run."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Mask, Numbers, ceil_div, remainder
from autotune.core.errors import InputError
from autotune.core.problem import LAYOUT_CHOICES, Problem
from autotune.core.tiling import Tilings
from autotune.kernels.cube import fields
from autotune.kernels.host.cpu import Cpu, cpu_of
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, require, rule

FIELD_GROUPS = {**fields.FIELD_GROUPS, "mode": ("packA", "packB", "vectorLanes")}
OUTPUT_TYPES = {
    "fp32": ("fp32", "fp16", "bf16"),
    "fp16": ("fp16", "fp32", "bf16"),
    "bf16": ("bf16", "fp32", "fp16"),
    "int8": ("int32",),
}


def check_problem(p: Problem) -> None:
    if p.dtype not in OUTPUT_TYPES:
        raise InputError(f"the host cannot multiply {p.dtype}; use {' or '.join(OUTPUT_TYPES)}")
    if p.out_dtype not in (outputs := OUTPUT_TYPES[p.dtype]):
        raise InputError(f"the host cannot write {p.out_dtype} from {p.dtype}; use {' or '.join(outputs)}")
    for field in LAYOUT_CHOICES:
        if (value := getattr(p, field)) not in ("nd", "gm"):
            raise InputError(f"--{field.replace('_', '-')} {value} is for Ascend chips; the host takes plain arrays")


class VectorAxes(NamedTuple):
    along_m: Mask
    along_n: Mask
    along_k: Mask


def vector_axes(cpu: Cpu, t: Tilings) -> VectorAxes:
    """Vectors run along K if the base block is deeper than 1, else along N if whole vectors fit, else along M."""
    along_k, fits_n = t.baseK > 1, remainder(t.baseN, cpu.lanes) == 0
    return VectorAxes(along_m=~along_k & ~fits_n, along_n=~along_k & fits_n, along_k=along_k)


def lines_along_k(p: Problem) -> tuple[bool, bool]:
    """Whether A, and B, is contiguous along K."""
    return not p.trans_a or p.m == 1, p.trans_b or p.n == 1


def must_pack(cpu: Cpu, p: Problem, t: Tilings) -> dict[str, Mask]:
    """Vectors are loaded only along a contiguous axis, and a single word only if it is stored as one."""
    axes, product = vector_axes(cpu, t), cpu.product(p.dtype)
    depths = p.k, np.minimum(t.singleCoreK, p.k), np.minimum(t.baseK * t.stepKa, np.minimum(t.singleCoreK, p.k))
    has_whole_words = sum(remainder(depth, product.elements) for depth in depths) == 0

    def needs_packing(size: int, along_k: bool, has_vectors: Mask) -> Mask:
        has_words = along_k or product.elements == 1
        for_vectors = product.elements == 1 and (not along_k or size == 1)
        for_broadcasts = has_whole_words & (has_words and product.takes_as_stored(p.dtype))
        return ~np.where(axes.along_k, along_k, np.where(has_vectors, for_vectors, for_broadcasts))

    a_along_k, b_along_k = lines_along_k(p)
    return {"packA": needs_packing(p.m, a_along_k, axes.along_m), "packB": needs_packing(p.n, b_along_k, axes.along_n)}


def tile_vectors(cpu: Cpu, t: Tilings, m: Floats, n: Floats) -> tuple[Floats, Floats]:
    """The accumulators of an m x n tile, whole or at an edge, as rows times vectors in a row."""
    axes = vector_axes(cpu, t)
    width = np.where(axes.along_m, m, n)
    return np.where(axes.along_m, n, m), np.where(axes.along_k, width, ceil_div(width, cpu.lanes))


def registers_needed(rows: Numbers, vectors: Numbers) -> Numbers:
    """The sums, one value of A, and a row of B unless it is used only once."""
    return rows * vectors + 1 + vectors * (rows > 1)


def piece_counts(p: Problem, t: Tilings) -> tuple[Floats, Floats, Floats]:
    """Along M, N and K."""
    return ceil_div(p.m, t.singleCoreM), ceil_div(p.n, t.singleCoreN), ceil_div(p.k, t.singleCoreK)


def derived_fields(cpu: Cpu, t: Tilings) -> dict[str, Numbers]:
    """Fields that follow from the others: panels are equally deep, and nothing is double-buffered."""
    depths = {"stepKb": t.stepKa, "depthA1": t.stepM * t.stepKa, "depthB1": t.stepN * t.stepKa}
    return {**depths, "dbL0A": 1, "dbL0B": 1, "dbL0C": 1, "vectorLanes": cpu.lanes}


@rule(" ".join(field for group in FIELD_GROUPS.values() for field in group))
def can_run(job: Job, t: Tilings) -> list[Limit]:
    cpu, p = cpu_of(job), job.problem
    axes, lanes = vector_axes(cpu, t), cpu.lanes
    registers = registers_needed(*tile_vectors(cpu, t, t.baseM, t.baseN))
    k_parts = ceil_div(p.k, t.singleCoreK)
    one_vector_deep = f"baseK is {{baseK}} and must be 1, or one vector of {lanes}"
    few_columns = "baseN is {used}; with vectors along K it is at most {allowed}"
    whole_vectors = f"baseM {{baseM}} or baseN {{baseN}} must be whole vectors of {lanes}"
    few_parts = "singleCoreK cuts K into {used} parts, each with its own copy of C; usedCoreNum allows {allowed}"
    found = [
        Limit("CORES", t.usedCoreNum, cpu.cores, "usedCoreNum is {used}; this process may use {allowed}"),
        require("VECTOR", t.baseK == lanes, one_vector_deep, when=axes.along_k),
        Limit("VECTOR", t.baseN, lanes, few_columns, when=axes.along_k),
        require("VECTOR", remainder(t.baseM, lanes) == 0, whole_vectors, when=axes.along_m),
        Limit("REGISTERS", registers, cpu.registers, "the tile needs {used} vector registers of {allowed}"),
        Limit("SPLIT-K", k_parts, t.usedCoreNum, few_parts),
    ]
    for axis, size, piece, base in (("M", p.m, t.singleCoreM, t.baseM), ("N", p.n, t.singleCoreN, t.baseN)):
        says = f"singleCore{axis} is {{singleCore{axis}}} and must be a multiple of base{axis}, or span all {size}"
        found.append(require("PIECE", (remainder(piece, base) == 0) | (piece >= size), says))
    for name, needed in must_pack(cpu, p, t).items():
        says = f"{name} must be 1: these tiles cannot read it as it is stored"
        found.append(require("IN-PLACE", t.columns[name] == 1, says, when=needed))
    for name, value in derived_fields(cpu, t).items():
        rule_id = "LANES" if name == "vectorLanes" else "DERIVED"
        over_if_unequal = value + (t.columns[name] != value)
        found.append(Limit(rule_id, over_if_unequal, value, f"{name} is {{{name}}} and must be {{allowed}} here"))
    return found


RULES = (can_run,)
