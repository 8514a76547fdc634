"""Which core takes which block, and how it loops over K. Core c takes tasks c, c + P, c + 2P and so on."""

import numpy as np

from autotune.backend.plan import MAX_CALLS, Calls, Plan, cut
from autotune.core.arrays import Ints, parts_of
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.catlass import config
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.nest import nest_and_sources
from autotune.kernels.job import Job


def swizzled(task: Ints, rows: int, columns: int, offset: int, direction: int) -> tuple[Ints, Ints]:
    """The row and column of each task's block.

    Direction 0 takes bands of `offset` rows, each column by column, and every other one from its far end.
    Direction 1 is the mirror image.
    """
    if direction:
        column, row = swizzled(task, columns, rows, offset, 0)
        return row, column
    band, in_band = np.divmod(task, offset * columns)
    column, row = np.divmod(in_band, np.minimum(offset, rows - band * offset))
    return band * offset + row, np.where(band % 2, columns - 1 - column, column)


def plan(job: Job, tiling: Tiling) -> Plan:
    p, cores, t = config.as_read(job.problem, tiling.preload), job.cores, Tilings.of(tiling)
    rows, columns = parts_of(p.m, tiling.l1M), parts_of(p.n, tiling.l1N)
    task = np.arange(min(rows * columns, MAX_CALLS // cores * cores))
    row, column = swizzled(task, rows, columns, tiling.swizzleOffset, tiling.swizzleDirection)
    m0, n0, (round_, core) = row * tiling.l1M, column * tiling.l1N, np.divmod(task, cores)
    m, n = np.minimum(tiling.l1M, p.m - m0), np.minimum(tiling.l1N, p.n - n0)
    calls = Calls.of(core=core, round=round_, m0=m0, m=m, n0=n0, n=n, k0=0, k=p.k, part=0, adds=0, target=task)

    # The template's nest for whole panels gives the slots in L1. Each panel is then cut into multiplies.
    built = job.with_problem(p).with_options(k_stagger=bool(tiling.shuffleK))
    panels = config.as_template(job, t, t.l1K).row(0)
    nest, sources = nest_and_sources(Template.MDL, built, panels, config.has_unit_flag(job))
    pieces = parts_of(tiling.l1K, tiling.l0K)
    a, b = (side._replace(step_k=pieces) for side in (nest.a, nest.b))
    nest = nest._replace(a=a, b=b, base_k=tiling.l0K, short_by=pieces * tiling.l0K - tiling.l1K)
    cuts = cut(p.m, tiling.l1M), cut(p.n, tiling.l1N), cut(p.k)
    return Plan(p, job.chip, nest, sources, calls, parts_of(rows * columns, cores), cuts, p.n, p.out_dtype.bytes)
