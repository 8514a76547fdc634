"""The operator's rules. Its host checks only the lengths of rows; the others are inferred from its kernels."""

import numpy as np

from autotune.core.arrays import Floats
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.parts import CAUTION
from autotune.core.tiling import Tilings, assignments
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import CUBE_FIELDS, Template
from autotune.kernels.cube.rules import accumulator_limit, mdl_steps, row_limits, template_rules
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, multiple, renamed, require, rule
from autotune.kernels.quantmatmul import entries
from autotune.kernels.quantmatmul.variants import (
    as_looped,
    forced_block,
    has_block_pieces,
    is_basic,
    is_mixed,
    runs_basic,
    runs_decode,
)

OWN_CAUTIONS = ("Q-BLOCK", "Q-BANK", "Q-OVERRIDE")
_OWN_IDS = {"BT": "Q-BT", "L0A": "Q-L0", "L0B": "Q-L0", "L1": "Q-L1"}


@rule("singleCoreK")
def whole_k(job: Job, t: Tilings) -> list[Limit]:
    says = f"singleCoreK is {{singleCoreK}} and must be K, {job.problem.k}; the split-K kernel is not modelled"
    return [*row_limits("Q-INNER", job.problem), require("Q-KDIM", t.singleCoreK == job.problem.k, says)]


@rule("baseM baseN dbL0C")
def tile(job: Job, t: Tilings) -> list[Limit]:
    """The cube-only kernels have the unit flag on, and so one accumulator."""
    p = job.problem
    return [
        accumulator_limit(job, t, t.dbL0C if is_mixed(p) else 1)._replace(id="Q-L0C"),
        multiple("Q-N32", "baseN", t.baseN, p.dtype.c0, " for a plain B", when=not p.trans_b),
    ]


@rule("dbL0A dbL0B")
def ping_pong(job: Job, t: Tilings) -> list[Limit]:
    return [require("Q-L0", t.dbL0A + t.dbL0B == 4, "dbL0A and dbL0B must be 2, as the operator always has them")]


@rule("usedCoreNum singleCoreM singleCoreN baseM baseN")
def pieces(job: Job, t: Tilings) -> list[Limit]:
    count = entries.piece_count(job.problem, t)
    if is_basic(job):
        says = "this shape runs the basic family, whose singleCoreM and singleCoreN must equal baseM and baseN"
        as_grid = "; it is judged as a grid tiling, which runs only if the vendor lists the shape as an exception"
        return [
            require("Q-BLOCK", has_block_pieces(t), says, when=count > t.usedCoreNum),
            require("Q-BLOCK", has_block_pieces(t), says + as_grid, CAUTION, when=count <= t.usedCoreNum),
        ]
    says = "this shape runs the grid family, where {used} pieces on {allowed} cores leave part of C unwritten"
    return [Limit("Q-GRID", count, t.usedCoreNum, says)]


@rule("singleCoreM singleCoreN baseM baseN baseK depthA1 depthB1")
def l1_reserve(job: Job, t: Tilings) -> list[Limit]:
    chip, used_bytes = job.chip, buffers.l1_bytes(job.problem, t)
    takes_messages = is_mixed(job.problem) & ~runs_basic(job, t) & ~runs_decode(job.problem, t)
    applies = takes_messages & (used_bytes <= chip.l1_bytes)
    says = "L1 holds {used:,} bytes; the mixed grid kernel may use only {allowed:,}"
    return [Limit("Q-L1", used_bytes, chip.l1_bytes - chip.l1_reserved_bytes, says, when=applies)]


@rule(" ".join(sorted(mdl_steps.reads)) + " singleCoreM singleCoreN baseM baseN")
def steps(job: Job, t: Tilings) -> list[Limit]:
    return mdl_steps.limits(job, t if is_basic(job) else as_looped(job.problem, t.replace(iterateOrder=0)))


def shares_key_with_other_kernels(job: Job) -> bool:
    """The key holds neither scales per token nor which 16-bit type C has, so cube-only and mixed kernels share it."""
    return job.problem.out_dtype.bytes == 2 and not is_basic(job)


def l1_bytes_for_others(job: Job, t: Tilings) -> Floats:
    """What those kernels take beyond this one: the fixpipe's scales, or the room for messages."""
    scales_bytes = buffers.SCALE_BYTES * t.baseN
    return np.maximum(scales_bytes, job.chip.l1_reserved_bytes) - scales_bytes * buffers.is_quantised(job.problem)


@rule(" ".join(CUBE_FIELDS))
def bank_entry(job: Job, t: Tilings) -> list[Limit]:
    """A legal tiling of the grid family that breaks one of these cannot be installed."""
    if is_basic(job):
        return []
    p, chip, installed = job.problem, job.chip, entries.as_installed(job.problem, t)
    derived = "from an entry, the operator would make {0} {{allowed}}, not {{{0}}}"
    limits = [
        Limit("Q-BANK", np.where(own == t.columns[name], own, own + 1), own, derived.format(name), CAUTION)
        for name, own in installed.columns.items()
        if name in CUBE_FIELDS
    ]
    if shares_key_with_other_kernels(job):
        others = "its entry would also serve calls with other scales, where {} needs {{used:,}} bytes of {{allowed:,}}"
        l1_bytes = buffers.l1_bytes(p, t)
        l0c_bytes, fits_l1 = t.baseM * t.baseN * ACCUMULATOR_BYTES * t.dbL0C, l1_bytes <= chip.l1_bytes
        limits += [
            Limit(
                "Q-BANK", l1_bytes + l1_bytes_for_others(job, t), chip.l1_bytes, others.format("L1"), CAUTION, fits_l1
            ),
            Limit("Q-BANK", l0c_bytes, chip.l0c_bytes, others.format("L0C"), CAUTION, not is_mixed(p)),
        ]
        limits += [
            limit._replace(id="Q-BANK", level=CAUTION, says=f"its entry would also serve calls where {limit.says}")
            for limit in mdl_steps.limits(job, t)
            if is_mixed(p) and limit.id != "MDL-KNEST"
        ]
    if block := forced_block(job):
        has_it = np.all([t.columns[name] == side for name, side in block.items()], axis=0)
        says = f"for this shape, the host silently replaces an entry whose block is not {assignments(block)}"
        limits.append(require("Q-OVERRIDE", has_it, says, CAUTION))
    return limits


RULES = (
    whole_k,
    tile,
    ping_pong,
    pieces,
    *(renamed(each, _OWN_IDS) for each in template_rules(Template.MDL)),
    l1_reserve,
    steps,
    bank_entry,
)
