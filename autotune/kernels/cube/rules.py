"""Rules of the Matmul templates, whichever kernel drives them."""

from functools import partial

import numpy as np

from autotune.core.arrays import (
    Floats,
    Numbers,
    ceil_div,
    remainder,
)
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.parts import CAUTION
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.template import MAX_PITCH
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule, multiple, require, rule

MAX_BASE = 4095  # elements along any side of one multiply
MAX_COPY_ROWS = 16384
NEEDS_BYTES = " needs {used:,} bytes of {allowed:,}"  # follows a buffer's name


def k_blocks(job: Job, t: Tilings) -> Floats:
    return ceil_div(np.minimum(t.singleCoreK, job.problem.k), t.baseK)


def row_limits(id: str, p: Problem) -> list[Limit]:
    """For an operator that refuses rows longer than a copy can step over."""
    says = "a stored row of {} has {{used:,}} elements; the operator takes {{allowed:,}}"
    return [Limit(id, row, MAX_PITCH, says.format(name)) for name, (_, row) in (("A", p.a_shape), ("B", p.b_shape))]


@rule("usedCoreNum")
def cores(job: Job, t: Tilings) -> list[Limit]:
    kind = "vector" if job.options.mix else "cube"
    return [Limit("CORES", t.usedCoreNum, job.cores, f"usedCoreNum is {{used}}; the chip has {{allowed}} {kind} cores")]


@rule("baseM baseN")
def block_sides(job: Job, t: Tilings) -> list[Limit]:
    p, bias_bytes = job.problem, t.baseN * ACCUMULATOR_BYTES
    nz_strips = " for an NZ input, whose blocks start on a strip"
    return [
        multiple("ALIGN-MN", "baseM", t.baseM, FRACTAL_ROWS),
        multiple("ALIGN-MN", "baseN", t.baseN, FRACTAL_ROWS),
        Limit("INSTR", t.baseM, MAX_BASE, "baseM is {used}; a multiply takes at most {allowed}"),
        Limit("INSTR", t.baseN, MAX_BASE, "baseN is {used}; a multiply takes at most {allowed}"),
        Limit("BT", bias_bytes, job.chip.bias_table_bytes, "the bias table" + NEEDS_BYTES, when=p.bias),
        multiple("NZ", "baseM", t.baseM, p.dtype.c0, nz_strips, when=p.a.format == "nz" and p.trans_a),
        multiple("NZ", "baseN", t.baseN, p.dtype.c0, nz_strips, when=p.b.format == "nz" and not p.trans_b),
    ]


def accumulator_limit(job: Job, t: Tilings, accumulators: Numbers) -> Limit:
    used_bytes = buffers.accumulator_bytes(t) * accumulators
    return Limit("L0C", used_bytes, job.chip.l0c_bytes, "L0C" + NEEDS_BYTES)


@rule("baseK")
def block_depth(job: Job, t: Tilings) -> list[Limit]:
    p = job.problem
    transposing = p.dtype == "fp32" and (p.trans_a or not p.trans_b)
    return [
        multiple("ALIGN-K0", "baseK", t.baseK, p.dtype.c0, f" for {p.dtype}"),
        multiple("ALIGN-K16", "baseK", t.baseK, 16, " by the vendor's manual", CAUTION, when=transposing),
        multiple("NZ", "baseK", t.baseK, 16, " for fp32 NZ", when=transposing and "nz" in (p.a.format, p.b.format)),
        Limit("INSTR", t.baseK, MAX_BASE, "baseK is {used}; a multiply takes at most {allowed}"),
    ]


@rule("baseM baseN baseK dbL0A dbL0B")
def l0_capacity(job: Job, t: Tilings) -> list[Limit]:
    p, limits = job.problem, []
    for name, base, block_bytes, copies, capacity_bytes in (
        ("L0A", t.baseM, buffers.a_block_bytes(p, t), t.dbL0A, job.chip.l0a_bytes),
        ("L0B", t.baseN, buffers.b_block_bytes(p, t), t.dbL0B, job.chip.l0b_bytes),
    ):
        used_bytes = base * t.baseK * p.dtype.bytes * copies
        fits_unpadded = used_bytes <= capacity_bytes
        says = name + NEEDS_BYTES
        limits += [
            Limit(name, used_bytes, capacity_bytes, says),
            Limit("L0-PAD", block_bytes * copies, capacity_bytes, "padded, " + says, CAUTION, when=fits_unpadded),
        ]
    return limits


@rule("baseM baseN baseK depthA1 depthB1")
def l1_capacity(job: Job, t: Tilings) -> list[Limit]:
    return [Limit("L1", buffers.l1_bytes(job.problem, t), job.chip.l1_bytes, "L1" + NEEDS_BYTES)]


@rule("singleCoreM singleCoreN singleCoreK")
def nz_pieces(job: Job, t: Tilings) -> list[Limit]:
    p, limits = job.problem, []
    for operand, axis, size, piece, along_k, layout in (
        ("A", "M", p.m, t.singleCoreM, not p.trans_a, p.a.format),
        ("B", "N", p.n, t.singleCoreN, p.trans_b, p.b.format),
    ):
        if layout == "nz":
            side_unit, k_unit = buffers.load_padding(p, along_k)
            why = f" when {operand} is NZ"
            limits += [
                multiple("NZ", axis, size, side_unit, why),
                multiple("NZ", f"singleCore{axis}", piece, side_unit, why),
                multiple("NZ", "K", p.k, k_unit, why),
                multiple("NZ", "singleCoreK", t.singleCoreK, k_unit, why),
            ]
    return limits


@rule("baseM baseN stepM stepN")
def int8_steps(job: Job, t: Tilings) -> list[Limit]:
    p = job.problem
    if p.dtype.bytes != 1:
        return []
    why = f" for {p.dtype} with {{}} above 1"
    return [
        multiple("I8-STEP", "baseN", t.baseN, p.dtype.c0, why.format("stepN"), CAUTION, t.stepN > 1),
        multiple("I8-STEP", "baseM", t.baseM, p.dtype.c0, why.format("stepM"), CAUTION, (t.stepM > 1) & p.trans_a),
    ]


def _depths(template: Template, job: Job, t: Tilings) -> list[Limit]:
    limits = []
    for name, steps, depth, panel in (
        ("depthA1", "stepM x stepKa", t.depthA1, t.stepM * t.stepKa),
        ("depthB1", "stepN x stepKb", t.depthB1, t.stepN * t.stepKb),
    ):
        too_small = template is Template.MDL and depth < panel
        short = f"{name} is {{allowed}}, less than one panel of {steps} = {{used}} blocks"
        odd = f"{name} is {{{name}}} and should be once or twice {steps}"
        limits += [
            Limit("DEPTH", panel, depth, short, when=too_small),
            require("DEPTH", (depth == panel) | (depth == 2 * panel) | too_small, odd, CAUTION),
        ]
    return limits


@rule("stepM stepN depthA1 depthB1")
def norm_depths(job: Job, t: Tilings) -> list[Limit]:
    return [
        Limit("NORM-DEPTH", t.stepM, t.depthA1, "stepM is {used}, more than depthA1 of {allowed}"),
        Limit("NORM-DEPTH", t.stepN, t.depthB1, "stepN is {used}, more than depthB1 of {allowed}"),
    ]


@rule("singleCoreK baseK stepM stepN stepKa stepKb")
def mdl_steps(job: Job, t: Tilings) -> list[Limit]:
    blocks = k_blocks(job, t)
    longer, shorter = np.maximum(t.stepKa, t.stepKb), np.minimum(t.stepKa, t.stepKb)
    needs_all_k = "step{0} is {{step{0}}}, which needs all of K in L1: stepK{1} is {{allowed}} of {{used}} blocks"
    nesting = (
        "of stepKa {stepKa} and stepKb {stepKb}, the larger must be a multiple of the smaller or span all {used} "
        "blocks of K; the kernel would read past a panel"
    )
    return [
        Limit("MDL-STEPM", blocks, t.stepKa, needs_all_k.format("M", "a"), when=t.stepM > 1),
        Limit("MDL-STEPN", blocks, t.stepKb, needs_all_k.format("N", "b"), when=t.stepN > 1),
        Limit("MDL-KNEST", blocks, longer, nesting, when=remainder(longer, shorter) > 0),
    ]


def copy_rows(template: Template, job: Job, t: Tilings) -> tuple[Floats, Floats]:
    """Rows of the largest copy of A and of B."""

    def rows(base: Floats, step: Floats, piece: Floats) -> Floats:
        return np.minimum(base * step if template is Template.MDL else base, piece)

    p = job.problem
    a_rows = rows(t.baseK, t.stepKa, t.singleCoreK) if p.trans_a else rows(t.baseM, t.stepM, t.singleCoreM)
    b_rows = rows(t.baseN, t.stepN, t.singleCoreN) if p.trans_b else rows(t.baseK, t.stepKb, t.singleCoreK)
    return a_rows, b_rows


COPY_FIELDS = "singleCoreM singleCoreN singleCoreK baseM baseN baseK stepM stepN stepKa stepKb"


def _copy_size(template: Template, job: Job, t: Tilings) -> list[Limit]:
    rows = np.maximum(*copy_rows(template, job, t))
    return [Limit("INSTR", rows, MAX_COPY_ROWS, "a copy to L1 has {used} rows; the most is {allowed}")]


def template_rules(template: Template) -> tuple[Rule, ...]:
    depths = rule("stepM stepN stepKa stepKb depthA1 depthB1")(partial(_depths, template))
    copy_size = rule(COPY_FIELDS)(partial(_copy_size, template))
    return cores, block_sides, block_depth, l0_capacity, l1_capacity, nz_pieces, int8_steps, depths, copy_size
