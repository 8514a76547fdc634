"""Rules of the Matmul templates, whichever kernel drives them."""

from functools import partial

import numpy as np

from autotune.core.arrays import Array, ceil_div, remainder
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.parts import CAUTION
from autotune.core.tiling import Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import Template
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule, multiple, require, rule

MAX_BASE = 4095
MAX_COPY_ROWS = 16384


def k_blocks(job: Job, t: Tilings) -> Array:
    return ceil_div(np.minimum(t.singleCoreK, job.problem.k), t.baseK)


@rule("usedCoreNum")
def cores(job: Job, t: Tilings) -> list[Limit]:
    kind = "vector" if job.options.mix else "cube"
    return [Limit("CORES", t.usedCoreNum, job.cores, f"usedCoreNum is {{used}}; the chip has {{allowed}} {kind} cores")]


@rule("baseM baseN")
def block_sides(job: Job, t: Tilings) -> list[Limit]:
    p, table_bytes = job.problem, job.chip.bias_table_bytes
    nz_strips = " for an NZ input, whose blocks start on a strip"
    return [
        multiple("ALIGN-MN", "baseM", t.baseM, 16),
        multiple("ALIGN-MN", "baseN", t.baseN, 16),
        Limit("INSTR", t.baseM, MAX_BASE, "baseM is {used}; a multiply takes at most {allowed}"),
        Limit("INSTR", t.baseN, MAX_BASE, "baseN is {used}; a multiply takes at most {allowed}"),
        Limit(
            "BT",
            t.baseN * ACCUMULATOR_BYTES,
            table_bytes,
            "the bias table needs {used:,} bytes of {allowed:,}",
            when=p.bias,
        ),
        multiple("NZ", "baseM", t.baseM, p.dtype.c0, nz_strips, when=p.a_format == "nz" and p.trans_a),
        multiple("NZ", "baseN", t.baseN, p.dtype.c0, nz_strips, when=p.b_format == "nz" and not p.trans_b),
    ]


def accumulator_limit(job: Job, t: Tilings, accumulators: Array) -> Limit:
    used_bytes = buffers.accumulator_bytes(t) * accumulators
    return Limit("L0C", used_bytes, job.chip.l0c_bytes, "L0C needs {used:,} bytes of {allowed:,}")


@rule("baseK")
def block_depth(job: Job, t: Tilings) -> list[Limit]:
    p = job.problem
    transposing = p.dtype == "fp32" and (p.trans_a or not p.trans_b)
    return [
        multiple("ALIGN-K0", "baseK", t.baseK, p.dtype.c0, f" for {p.dtype}"),
        multiple("ALIGN-K16", "baseK", t.baseK, 16, " by the vendor's manual", CAUTION, when=transposing),
        multiple("NZ", "baseK", t.baseK, 16, " for fp32 NZ", when=transposing and "nz" in (p.a_format, p.b_format)),
        Limit("INSTR", t.baseK, MAX_BASE, "baseK is {used}; a multiply takes at most {allowed}"),
    ]


@rule("baseM baseN baseK dbL0A dbL0B")
def l0_capacity(job: Job, t: Tilings) -> list[Limit]:
    p, limits = job.problem, []
    for name, base, block_bytes, copies, capacity_bytes in (
        ("L0A", t.baseM, buffers.a_block_bytes(p, t), t.dbL0A, job.chip.l0a_bytes),
        ("L0B", t.baseN, buffers.b_block_bytes(p, t), t.dbL0B, job.chip.l0b_bytes),
    ):
        used_bytes, needs = base * t.baseK * p.dtype.bytes * copies, name + " needs {used:,} bytes of {allowed:,}"
        limits += [
            Limit(name, used_bytes, capacity_bytes, needs),
            Limit(
                "L0-PAD",
                block_bytes * copies,
                capacity_bytes,
                "padded, " + needs,
                CAUTION,
                used_bytes <= capacity_bytes,
            ),
        ]
    return limits


@rule("baseM baseN baseK depthA1 depthB1")
def l1_capacity(job: Job, t: Tilings) -> list[Limit]:
    return [Limit("L1", buffers.l1_bytes(job.problem, t), job.chip.l1_bytes, "L1 needs {used:,} bytes of {allowed:,}")]


@rule("singleCoreM singleCoreN singleCoreK")
def nz_pieces(job: Job, t: Tilings) -> list[Limit]:
    p, limits = job.problem, []
    for operand, axis, size, piece, along_k, layout in (
        ("A", "M", p.m, t.singleCoreM, not p.trans_a, p.a_format),
        ("B", "N", p.n, t.singleCoreN, p.trans_b, p.b_format),
    ):
        if layout == "nz":
            side_unit, k_unit = buffers.load_padding(p, along_k)
            sizes = [(axis, size, side_unit), (f"singleCore{axis}", piece, side_unit)]
            sizes += [("K", p.k, k_unit), ("singleCoreK", t.singleCoreK, k_unit)]
            limits += [multiple("NZ", name, value, unit, f" when {operand} is NZ") for name, value, unit in sizes]
    return limits


@rule("baseM baseN stepM stepN")
def int8_steps(job: Job, t: Tilings) -> list[Limit]:
    if job.problem.dtype != "int8":
        return []
    return [
        multiple("I8-STEP", "baseN", t.baseN, 32, " for int8 with stepN above 1", CAUTION, t.stepN > 1),
        multiple(
            "I8-STEP",
            "baseM",
            t.baseM,
            32,
            " for int8 with stepM above 1",
            CAUTION,
            (t.stepM > 1) & job.problem.trans_a,
        ),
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
    blocks, longer, shorter = k_blocks(job, t), np.maximum(t.stepKa, t.stepKb), np.minimum(t.stepKa, t.stepKb)
    partial = "step{0} is {{step{0}}}, which needs all of K in L1: stepK{1} is {{allowed}} of {{used}} blocks"
    nesting = (
        "of stepKa {stepKa} and stepKb {stepKb}, the larger must be a multiple of the smaller or span all {used} "
        "blocks of K; the kernel would read past a panel"
    )
    return [
        Limit("MDL-STEPM", blocks, t.stepKa, partial.format("M", "a"), when=t.stepM > 1),
        Limit("MDL-STEPN", blocks, t.stepKb, partial.format("N", "b"), when=t.stepN > 1),
        Limit("MDL-KNEST", blocks, longer, nesting, when=remainder(longer, shorter) > 0),
    ]


def copy_rows(template: Template, job: Job, t: Tilings) -> tuple[Array, Array]:
    """Rows of the largest copy of A and of B."""
    p, panels = job.problem, template is Template.MDL
    a_rows = (t.baseK, t.stepKa, t.singleCoreK) if p.trans_a else (t.baseM, t.stepM, t.singleCoreM)
    b_rows = (t.baseN, t.stepN, t.singleCoreN) if p.trans_b else (t.baseK, t.stepKb, t.singleCoreK)
    return tuple(np.minimum(base * (step if panels else 1), piece) for base, step, piece in (a_rows, b_rows))


COPY_FIELDS = "singleCoreM singleCoreN singleCoreK baseM baseN baseK stepM stepN stepKa stepKb"


def _copy_size(template: Template, job: Job, t: Tilings) -> list[Limit]:
    rows = np.maximum(*copy_rows(template, job, t))
    return [Limit("INSTR", rows, MAX_COPY_ROWS, "a copy to L1 has {used} rows; the most is {allowed}")]


def template_rules(template: Template) -> tuple[Rule, ...]:
    depths = rule("stepM stepN stepKa stepKb depthA1 depthB1")(partial(_depths, template))
    copy_size = rule(COPY_FIELDS)(partial(_copy_size, template))
    return cores, block_sides, block_depth, l0_capacity, l1_capacity, nz_pieces, int8_steps, depths, copy_size
