"""The time by l1M and l1N, for the report."""

from itertools import product

from autotune.core.parts import ERROR
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.catlass.config import SIDE_FIELDS
from autotune.kernels.cube.block_map import shown_sides
from autotune.kernels.job import Job
from autotune.kernels.limits import limits_of
from autotune.kernels.pictures import BlockMap
from autotune.kernels.spaces import load_space


def block_map(job: Job, legal: Tiling, given: Tiling, kept: str) -> BlockMap:
    kernel, own = job.kernel, Tilings.of(legal)
    t = Tilings.join([own, kernel.builder(job, load_space(), kernel.rules).neighbourhoods()[0].around(own)])
    t = t.replace(time_us=kernel.estimate_us(job, t))
    t = t[t.time_us.argsort()[::-1]]  # the fastest of each block comes last, and stays
    times_us = {(int(m), int(n)): float(time_us) for m, n, time_us in zip(t.l1M, t.l1N, t.time_us, strict=True)}

    ours, theirs = (legal.l1M, legal.l1N), (given.l1M, given.l1N)
    marked = [block for block in (ours, theirs) if min(block) > 0]
    rows, columns = (shown_sides({each[axis] for each in times_us}, {each[axis] for each in marked}) for axis in (0, 1))
    blocks = list(product(rows, columns))
    grid = Tilings(l1M=[m for m, _ in blocks], l1N=[n for _, n in blocks])
    limits = limits_of((rule for rule in kernel.rules if rule.reads <= set(SIDE_FIELDS)), job, grid)
    errors = (limit for limit in reversed(limits) if limit.level == ERROR)
    illegal = {blocks[row]: limit.id for limit in errors for row in limit.broken(grid).nonzero()[0]}
    shown_us = {block: times_us[block] for block in blocks if block in times_us}
    return BlockMap(SIDE_FIELDS, shown_us, illegal, ours, theirs, kept)
