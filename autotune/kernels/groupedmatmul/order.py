"""Which core takes which task, and when. The tasks of all groups are one sequence, dealt to the cores in turn."""

from functools import lru_cache

import numpy as np

from autotune.backend.plan import MAX_CALLS, Calls, Cut, Plan, cut
from autotune.core.arrays import Ints, parts_of
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube import dequant
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.nest import nest_and_sources
from autotune.kernels.groupedmatmul import config
from autotune.kernels.groupedmatmul.config import MOST_ROWS_WITHOUT_WINDOWS, WINDOW
from autotune.kernels.job import Job


def _places(index: Ints, down: Ints, across: int) -> tuple[Ints, Ints]:
    """The row and column of each task of a group: row by row, or in windows along a wrapping diagonal."""
    band, in_band = np.divmod(index, WINDOW * across)
    height = np.minimum(WINDOW, down - band * WINDOW)
    window, in_window = np.divmod(in_band, height * WINDOW)
    width = np.minimum(WINDOW, across - window * WINDOW)
    row = band * WINDOW + in_window % height
    column = window * WINDOW + (in_window + in_window // np.lcm(height, width)) % width
    is_low = down <= MOST_ROWS_WITHOUT_WINDOWS
    return np.where(is_low, index // across, row), np.where(is_low, index % across, column)


@lru_cache(maxsize=16)
def _calls(p: Problem, task_m: int, task_n: int, cores: int) -> tuple[Calls, int, Cut]:
    """Of a problem with one routing: its first calls, the rounds of all, and the heights of its rows of tasks."""
    rows, across = np.array(p.routings[0]), parts_of(p.n, task_n)
    down = -(-rows // task_m)
    ends = np.cumsum(down * across)
    task = np.arange(min(ends[-1], MAX_CALLS // cores * cores))
    group = np.searchsorted(ends, task, "right")
    row, column = _places(task - (ends - down * across)[group], down[group], across)
    m0, n0 = (np.cumsum(rows) - rows)[group] + row * task_m, column * task_n
    m, n = np.minimum(task_m, rows[group] - row * task_m), np.minimum(task_n, p.n - n0)
    round_, core = np.divmod(task, cores)
    calls = Calls.of(core=core, round=round_, m0=m0, m=m, n0=n0, n=n, k0=0, k=p.k, part=0, adds=0, target=task)
    tails, counts = np.unique(rows % task_m, return_counts=True)
    heights = dict(zip(tails.tolist(), counts.tolist(), strict=True)) | {task_m: int((rows // task_m).sum())}
    return calls, parts_of(int(ends[-1]), cores), {height: n for height, n in heights.items() if height and n}


@lru_cache(maxsize=16)
def _routed(p: Problem) -> list[Problem]:
    return [p.changed(groups=routing) for routing in p.routings]


def plan(job: Job, tiling: Tiling) -> Plan:
    p, t = job.problem, Tilings.of(tiling)
    built = job.with_options(k_stagger=bool(config.staggers_k(p, t)[0]))
    nest, sources = nest_and_sources(Template.MDL, built, tiling, bool(config.has_unit_flag(p, t)[0]))
    plans = []
    for routed in _routed(p):
        calls, rounds, heights = _calls(routed, tiling.singleCoreM, tiling.singleCoreN, tiling.usedCoreNum)
        cuts = heights, cut(p.n, tiling.singleCoreN), cut(p.k)
        direct = Plan(routed, job.chip, nest, sources, calls, rounds, cuts, p.n, p.out_dtype.bytes)
        plans.append(dequant.plan_to_workspace(direct) if config.is_mixed(p) else direct)
    return plans[0]._replace(other_routings=tuple(plans[1:]))
