"""Closed forms for the busiest core. With several routings, each count is their mean."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from autotune.backend.plan import BY_ROWS
from autotune.core.arrays import Floats, Ints, ceil_div, remainder
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.cost.counts import Reuse, Setup, Traffic, VectorWork, Work
from autotune.kernels.cube import dequant, template
from autotune.kernels.cube.fields import Template
from autotune.kernels.groupedmatmul import config
from autotune.kernels.groupedmatmul.config import MOST_ROWS_WITHOUT_WINDOWS, VECTORS, WINDOW
from autotune.kernels.job import Job


class _Strips(NamedTuple):
    """The rows of tasks of all groups."""

    number: Floats
    rows: Floats  # of C
    padded_rows: Floats
    in_windows: Floats  # how many of them lie in groups that are walked in windows
    bands: Floats  # passes over a whole B: one for each strip, or in windows for each row of windows
    alone: Floats  # how many are their group's only one


class _Share(NamedTuple):
    """Of the busiest core."""

    tasks: Floats
    rows: Floats
    padded_rows: Floats


@lru_cache(maxsize=16)
def _rows_by_routing(p: Problem) -> Ints:
    return np.array(p.routings)


@lru_cache(maxsize=1024)
def _dealt(p: Problem, task_m: int, cores: int) -> Floats:
    """By the tasks in a strip modulo the cores: the fields of _Strips, and the _Share of those leftover tasks.

    Each strip gives every core the same number of tasks, and one more to a run of cores that starts where the last
    strip's ended. Strips whose numbers agree modulo the cores have the same run, so they are summed first.
    """
    rows, turn = _rows_by_routing(p), np.arange(cores)
    (whole, tail), down = np.divmod(rows, task_m), -(-rows // task_m)
    # From here on by [routing, strip's number modulo the cores], summed over the groups.
    behind = (turn - (np.cumsum(down, axis=1) - down)[..., None]) % cores
    wholes = ((whole[..., None] - behind + cores - 1) // cores).sum(axis=1)
    is_tail = behind == (whole % cores)[..., None]
    sizes = np.array([np.sign(tail), tail, -(-tail // FRACTAL_ROWS) * FRACTAL_ROWS], float)
    whole_sizes = np.array([1, task_m, -(-task_m // FRACTAL_ROWS) * FRACTAL_ROWS])
    by_turn = np.einsum("krg,rgt->krt", sizes, is_tail) + whole_sizes[:, None, None] * wholes
    busiest = [(by_turn @ ((turn - turn[:, None] * left) % cores < left)).max(axis=2).mean(axis=1) for left in turn]

    has_windows = down > MOST_ROWS_WITHOUT_WINDOWS
    more = np.array([down * has_windows, np.where(has_windows, -(-down // WINDOW), down), down == 1])
    totals = np.append(by_turn.sum(axis=2).mean(axis=1), more.sum(axis=2).mean(axis=1))
    return np.hstack([np.tile(totals, (cores, 1)), busiest])


def _shares(p: Problem, t: Tilings) -> tuple[_Strips, _Share]:
    """As if every group went row by row; in a group with windows, nearly all tasks are alike."""
    across = ceil_div(p.n, t.singleCoreN)
    kinds, kind = np.unique(t.singleCoreM * (t.usedCoreNum.max() + 1) + t.usedCoreNum, return_inverse=True)
    tables = [_dealt(p, *divmod(int(each), int(t.usedCoreNum.max()) + 1)) for each in kinds]
    starts = np.cumsum([0, *map(len, tables)])
    columns = np.vstack(tables)[starts[kind] + remainder(across, t.usedCoreNum).astype(np.int64)].T
    strips, leftover = columns[: len(_Strips._fields)], columns[len(_Strips._fields) :]
    return _Strips(*strips), _Share(*(np.floor(across / t.usedCoreNum) * strips[: len(leftover)] + leftover))


def setup(job: Job, t: Tilings) -> Setup:
    p, (strips, share), is_static = job.problem, _shares(job.problem, t), config.is_compiled_in(job.problem, t)
    a, b = (template.feed(job, t, operand) for operand in template.operands(Template.MDL, job, t))
    # The B of a group with one strip bypasses L2, so nothing of it is kept, not even the rest of a line.
    bypasses_l2 = 2 * strips.alone > p.b_columns / p.n
    own = Setup(
        cores=t.usedCoreNum,
        macs_per_cycle=job.macs_per_cycle,
        a=a,
        b=b._replace(cold=bypasses_l2 | b.cold, edge_share=np.where(bypasses_l2, 1, b.edge_share)),
        transposes_fp32=p.dtype == "fp32" and not p.trans_b,
        ping_pong=t.dbL0A + t.dbL0B == 4,
        unit_flag=config.has_unit_flag(p, t),
        accumulators=t.dbL0C,
        writes_c=True,
        runtime_tiling=~is_static,
        static_tiling=is_static,
        vector=VectorWork(),
        departures=template.departures(job, t),
    )
    if not config.is_mixed(p):
        return own
    tiles = dequant.tiles_of_piece(p, t, share.tasks)._replace(rows=share.rows / share.tasks)
    return dequant.setup_with_vectors(job, own, tiles, t.columns[VECTORS], np.floor(config.VECTOR_PIECE / t.baseN))


def _work(job: Job, t: Tilings, strips: _Strips, share: _Share) -> Work:
    """A task of one fractal's height, times the core's tasks, rows or padded rows, whichever each count grows with."""
    p, across = job.problem, ceil_div(job.problem.n, t.singleCoreN)
    widths = np.minimum(t.singleCoreN, p.n), p.n - (across - 1) * t.singleCoreN
    # Narrow last tasks lighten the busiest core only if every core gets some.
    reaches_all = np.gcd(across.astype(np.int64), t.usedCoreNum.astype(np.int64)) == 1
    narrow_share = np.floor(strips.number / t.usedCoreNum) * reaches_all / share.tasks
    height = np.full((2, len(t)), FRACTAL_ROWS, float)
    kinds = template.call_work(Template.MDL, job, t, height, np.array(widths), p.k, p.n, p.out_dtype.bytes)
    wide, narrow = np.array(kinds).swapaxes(0, 1)
    times = dict.fromkeys(BY_ROWS, share.rows / FRACTAL_ROWS)
    times |= dict.fromkeys(("padded_macs", "l0a_bytes"), share.padded_rows / FRACTAL_ROWS)
    mean = wide + narrow_share * (narrow - wide)
    return Work(*(count * times.get(name, share.tasks) for name, count in zip(Work._fields, mean, strict=True)))


def traffic(job: Job, t: Tilings) -> Traffic:
    p, (strips, share), across = job.problem, _shares(job.problem, t), ceil_div(job.problem.n, t.singleCoreN)
    work, busy, strip_bytes = _work(job, t, strips, share), p.b_columns / p.n, p.k * p.dtype.bytes
    cores, down = np.minimum(t.usedCoreNum, strips.number * across), strips.number / busy
    # Cores on one strip of A, and of B, in a round: row by row, or along a window's diagonal.
    windows = strips.in_windows / strips.number
    on_a = (1 - windows) * np.minimum(across, cores) + windows * np.clip(cores / WINDOW, 1, across)
    on_b = np.clip(cores / ((1 - windows) * across + windows * np.minimum(across, WINDOW)), 1, down)

    m, n = p.m / strips.number, np.minimum(t.singleCoreN, p.n)
    round_bytes = cores * ((m / on_a + n / on_b) * strip_bytes + m * n * p.out_dtype.bytes)
    band_bytes = p.n * strip_bytes + m * strips.number / strips.bands * (strip_bytes + p.n * p.out_dtype.bytes)
    far_passes = np.minimum(strips.bands / busy, down / on_b) - 1
    b_later = (down / on_b - 1 - far_passes, round_bytes), (far_passes, np.maximum(band_bytes, round_bytes))
    ones = np.ones((1, len(t)))

    _, b = template.operands(Template.MDL, job, t)
    phases = np.where(config.staggers_k(p, t), ceil_div(p.k, np.maximum(t.stepKa, t.stepKb) * t.baseK), 1)
    direct = Traffic(
        core=work,
        a_reuse=template.reuse_by_passes(job, p.m * strip_bytes, (across / on_a - 1, round_bytes)),
        b_reuse=template.reuse_by_passes(job, p.b_columns * strip_bytes, *b_later),
        c_reuse=Reuse(ones * p.footprint_bytes, ones, ones * (p.m * p.n * p.out_dtype.bytes)),
        a_sharers=np.maximum(on_a / phases, 1),
        b_sharers=np.clip(on_b * template.neighbours(job, b, across) / phases, 1, cores),
    )
    return dequant.traffic_to_workspace(job, t, direct) if config.is_mixed(p) else direct
