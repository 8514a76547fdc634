"""What the operator checks of a problem, and what its schedule needs of a tiling."""

from autotune.core.arrays import remainder
from autotune.core.dtype import STRIP_BYTES
from autotune.core.parts import CAUTION
from autotune.core.tiling import Tilings
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.rules import accumulator_limit, mdl_steps, row_limits, template_rules
from autotune.kernels.groupedmatmul import config
from autotune.kernels.groupedmatmul.config import OPERATOR, VECTORS
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, multiple, require, rule

MOST_GROUPS = 1024


@rule("singleCoreK")
def problem(job: Job, t: Tilings) -> list[Limit]:
    p = job.problem
    too_many = f"there are {{used:,}} groups; {OPERATOR} takes {{allowed:,}}, though a kernel of your own may take more"
    all_of_k = f"singleCoreK is {{singleCoreK}}, and a task has all of K, {p.k}"
    return [
        Limit("G-GROUPS", p.group_count, MOST_GROUPS, too_many, CAUTION),
        *row_limits("G-INNER", p),
        multiple(
            "G-NZ", "an NZ B's row, in bytes,", p.b_shape[1] * p.dtype.bytes, STRIP_BYTES, when=p.b_format == "nz"
        ),
        require("G-TASK", t.singleCoreK == p.k, all_of_k),
    ]


@rule("singleCoreM singleCoreN baseM baseN")
def task(job: Job, t: Tilings) -> list[Limit]:
    is_whole_blocks = (t.singleCoreN == job.problem.n) | (remainder(t.singleCoreN, t.baseN) == 0)
    return [
        Limit("G-TASK", t.singleCoreM, t.baseM, "singleCoreM is {used}; a task has at most baseM rows, {allowed}"),
        require(
            "G-TASK", is_whole_blocks, "singleCoreN is {singleCoreN} and must be N or a multiple of baseN, {baseN}"
        ),
    ]


@rule("stepM stepN")
def steps(job: Job, t: Tilings) -> list[Limit]:
    return [require("G-MDL", t.stepM * t.stepN == 1, "stepM and stepN must be 1 in this schedule")]


@rule("baseM baseN dbL0C")
def tile(job: Job, t: Tilings) -> list[Limit]:
    return [accumulator_limit(job, t, t.dbL0C)]


@rule(VECTORS)
def vector_cores(job: Job, t: Tilings) -> list[Limit]:
    most = job.chip.vector_cores // job.chip.cube_cores if config.is_mixed(job.problem) else 1
    says = f"{VECTORS} is {{used}}, and must be 1 unless int8 is scaled to 16 bits on a chip with two for each cube"
    return [Limit("G-RING", t.columns[VECTORS], max(most, 1), says)]


RULES = (problem, task, steps, tile, vector_cores, *template_rules(Template.MDL), mdl_steps)
