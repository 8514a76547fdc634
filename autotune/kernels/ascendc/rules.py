"""Rules of a kernel that gives each core one piece."""

from functools import partial

import numpy as np

from autotune.core.arrays import (
    Floats,
    ceil_div,
    remainder,
)
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.parts import CAUTION, ERROR
from autotune.core.problem import MAX_SIZE, Problem
from autotune.core.tiling import Tilings
from autotune.kernels.ascendc import cuts, mixed
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.rules import (
    COPY_FIELDS,
    accumulator_limit,
    copy_rows,
    k_blocks,
    mdl_steps,
    norm_depths,
    template_rules,
)
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule, multiple, require, rule


def grid(problem: Problem, t: Tilings) -> tuple[Floats, Floats, Floats]:
    """Pieces along M, N and K."""
    return ceil_div(problem.m, t.singleCoreM), ceil_div(problem.n, t.singleCoreN), ceil_div(problem.k, t.singleCoreK)


def piece_count(problem: Problem, t: Tilings) -> Floats:
    along_m, along_n, along_k = grid(problem, t)
    return along_m * along_n * along_k


@rule("usedCoreNum singleCoreM singleCoreN singleCoreK")
def cores_cover_grid(job: Job, t: Tilings) -> list[Limit]:
    pieces = piece_count(job.problem, t)
    spare = "{used} cores have {allowed} pieces; the spare ones must return early"
    return [
        Limit("GRID", pieces, t.usedCoreNum, "{used} pieces on {allowed} cores leave part of C unwritten"),
        Limit("GRID", t.usedCoreNum, pieces, spare, CAUTION),
    ]


@rule("singleCoreM singleCoreN singleCoreK")
def pieces(job: Job, t: Tilings) -> list[Limit]:
    p, split = job.problem, t.singleCoreK < job.problem.k
    rounded = "split-K would round a 16-bit C at every addition; write fp32"
    unequal = "with a staggered K the parts must be equal, or the last one, of {used}, may never end"
    is_quantised = p.is_scaled or p.lacks_scales
    padded_m, padded_n = cuts.longest_length(job, "M"), cuts.longest_length(job, "N")
    return [
        Limit("SINGLE", t.singleCoreM, padded_m, "singleCoreM is {used}; M rounds up to {allowed}", CAUTION),
        Limit("SINGLE", t.singleCoreN, padded_n, "singleCoreN is {used}; N rounds up to {allowed}", CAUTION),
        Limit("SINGLE-K", t.singleCoreK, p.k, "singleCoreK is {used}, more than K of {allowed}"),
        require("SPLITK", not p.bias, "split-K cannot add a bias", when=split),
        require("SPLITK", p.c.position == "gm", "split-K needs C in GM", when=split),
        require("SPLITK", not is_quantised, "split-K would quantise each part by itself", when=split),
        require("SPLITK", p.out_dtype.bytes == ACCUMULATOR_BYTES or is_quantised, rounded, CAUTION, split),
        Limit("SPLITK", remainder(p.k, t.singleCoreK), 0, unequal, when=job.options.k_stagger and split),
    ]


@rule("baseM baseN dbL0C")
def accumulators(job: Job, t: Tilings) -> list[Limit]:
    return [accumulator_limit(job, t, t.dbL0C)]


@rule("baseM baseN baseK depthA1 depthB1")
def l1_reserve(job: Job, t: Tilings) -> list[Limit]:
    chip, used_bytes = job.chip, buffers.l1_bytes(job.problem, t)
    says = "L1 holds {used:,} bytes; a mixed cube and vector kernel may use only {allowed:,}"
    level = ERROR if job.options.mix else CAUTION
    room_bytes = chip.l1_bytes - chip.l1_reserved_bytes
    return [Limit("L1-RSV", used_bytes, room_bytes, says, level, when=used_bytes <= chip.l1_bytes)]


def long_pitches(job: Job) -> dict[str, int]:
    """The ND operands in GM whose rows are longer than a copy instruction can step over."""
    problem, max_pitch = job.problem, job.chip.design.max_pitch
    stored = ("A", problem.a, problem.a_shape), ("B", problem.b, problem.b_shape)
    return {
        name: pitch
        for name, tensor, (_, pitch) in stored
        if max_pitch and pitch > max_pitch and tensor.format == "nd" and tensor.position == "gm"
    }


def _strides(template: Template, job: Job, t: Tilings) -> list[Limit]:
    limits = []
    for name, pitch in long_pitches(job).items():
        a_rows, b_rows = copy_rows(template, job, t)
        span = pitch * ((a_rows if name == "A" else b_rows) - 1)
        long_rows = f"rows of {name} have {{used:,}} elements; above {{allowed:,}} the kernel needs intrinsicsCheck"
        overflow = f"a copy of {name} spans {{used:,}} elements, which overflows the kernel's 32-bit offsets"
        limits += [
            Limit("STRIDE", pitch, job.chip.design.max_pitch or pitch, long_rows, CAUTION),
            Limit("STRIDE", span, MAX_SIZE, overflow, CAUTION),
        ]
    return limits


@rule("singleCoreK baseK stepKa stepKb")
def mdl_iterations(job: Job, t: Tilings) -> list[Limit]:
    last_k = job.problem.k - (ceil_div(job.problem.k, t.singleCoreK) - 1) * t.singleCoreK
    says = "the operands take {used} and {allowed} panels along K; a CPU-debug build asserts that one divides the other"
    limits = []
    for blocks in (k_blocks(job, t), ceil_div(last_k, t.baseK)):
        more, fewer = ceil_div(blocks, np.minimum(t.stepKa, t.stepKb)), ceil_div(blocks, np.maximum(t.stepKa, t.stepKb))
        limits.append(Limit("MDL-KITER", more, fewer, says, CAUTION, remainder(more, fewer) > 0))
    return limits


@rule("singleCoreM singleCoreN baseN")
def nz_output(job: Job, t: Tilings) -> list[Limit]:
    p = job.problem
    if p.c.format != "nz":
        return []
    width = max(FRACTAL_ROWS, p.out_dtype.c0)  # elements in a strip of C
    why = " when C is NZ"
    return [
        multiple("NZ-OUT", "M", p.m, FRACTAL_ROWS, why),
        multiple("NZ-OUT", "singleCoreM", t.singleCoreM, FRACTAL_ROWS, why),
        multiple("NZ-OUT", "N", p.n, width, why),
        multiple("NZ-OUT", "singleCoreN", t.singleCoreN, width, why),
        multiple("NZ-OUT", "baseN", t.baseN, width, why),
    ]


def rules_of(template: Template) -> tuple[Rule, ...]:
    strides = rule(COPY_FIELDS)(partial(_strides, template))
    own = cores_cover_grid, pieces, accumulators, l1_reserve, strides, nz_output
    of_template = (mdl_steps, mdl_iterations) if template is Template.MDL else (norm_depths,)
    return *template_rules(template), *cuts.RULES, *own, *mixed.RULES, *of_template
