"""The tiling that `MultiCoreMatmulTiling::GetTiling` of asc-devkit 9.1.0 returns, for either template.

The tiler decides a core's share of C, then the base block, then the use of L1, and never goes back. What looks like a
slip in these modules is the vendor's behaviour, and is kept on purpose.
"""

from autotune.core.tiling import Tiling
from autotune.kernels.ascendc.gettiling.block import base_block
from autotune.kernels.ascendc.gettiling.fields import fields_of, share_l1_bytes
from autotune.kernels.ascendc.gettiling.l1 import l1_plan
from autotune.kernels.ascendc.gettiling.share import core_share
from autotune.kernels.cube.dequant import needs_vectors
from autotune.kernels.default import USABLE_L1_BYTES, UnknownDefault, has_standard_buffers
from autotune.kernels.job import Job

KNOWN_CORE_COUNTS = range(2, 33)


def default_tiling(job: Job) -> Tiling | UnknownDefault:
    """With SetDim(the chip's cube cores), the whole shape, all of the buffers and no other hint."""
    if needs_vectors(job.problem):  # the Matmul itself writes int32
        job = job.with_problem(job.problem.changed(scale="none", out_dtype="int32"))
    if case := _uncovered_case(job):
        return UnknownDefault(f"GetTiling's choice for {case} is not modelled")
    problem = job.problem
    share = core_share(problem, job.chip.cube_cores)
    block = base_block(problem, share)
    fields = fields_of(problem, share, block, l1_plan(problem, share, block))
    if share_l1_bytes(problem, fields) > USABLE_L1_BYTES:
        return UnknownDefault("GetTiling fails on this problem, as its own choice overflows L1")
    return job.kernel.tiling(fields)


def _uncovered_case(job: Job) -> str:
    p, chip = job.problem, job.chip
    cases = {
        chip.design.title: not chip.design.has_known_tilers,
        "an operand or an output in UB": {p.a.position, p.b.position, p.c.position} != {"gm"},
        "a mixed kernel": job.options.mix,
        "split-K": job.options.split_k,
        "an NZ A": p.a.format == "nz",
        "an NZ C": p.c.format == "nz",
        "an fp32 NZ B with K below 16": p.b.format == "nz" and p.dtype == "fp32" and p.k < 16,
        "quantised output": p.out_dtype == "int8" or (p.dtype == "int8" and p.out_dtype != "int32"),
        "a chip with fewer than 2 or more than 32 cube cores": chip.cube_cores not in KNOWN_CORE_COUNTS,
        "a chip with other buffers than Atlas A2's": not has_standard_buffers(chip),
    }
    return next((case for case, applies in cases.items() if applies), "")
