"""Dequantisation on vector cores: the cube writes int32 tiles to a workspace, and they scale and cast each one."""

from typing import NamedTuple

import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import Floats, Numbers, ceil_div
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.cost.counts import Setup, Traffic, VectorWork
from autotune.kernels.cube.template import piece_lengths, row_costs
from autotune.kernels.job import Job

VECTORS_PER_CUBE = 2
# The UB that the vendor's kernels take for each element in flight: with scales per channel, and per token too.
CHANNEL_UB_BYTES, TOKEN_UB_BYTES = 24, 32
UB_BYTES = 192 * 1024


class Tiles(NamedTuple):
    """Of the busiest cube."""

    number: Numbers
    rows: Numbers  # of one
    columns: Numbers


def needs_vectors(p: Problem) -> bool:
    """The fixpipe scales by tensor or by channel, to fp16 or int8. All else is vector work."""
    return p.is_scaled and (p.scale == "token" or p.out_dtype == "bf16")


def usual_rows_at_once(p: Problem, t: Tilings) -> Floats:
    row_bytes: Floats = t.baseN * (TOKEN_UB_BYTES if p.scale == "token" else CHANNEL_UB_BYTES)
    return np.floor(UB_BYTES / row_bytes)


def tiles_of_piece(p: Problem, t: Tilings, pieces: Numbers = 1) -> Tiles:
    """For a cube that takes so many whole pieces."""
    m, n = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n)
    down, across = ceil_div(m, t.baseM), ceil_div(n, t.baseN)
    return Tiles(pieces * down * across, m / down, n / across)


def setup_with_vectors(job: Job, setup: Setup, tiles: Tiles, vectors: Numbers, rows_at_once: Numbers) -> Setup:
    """`vectors` cores share a cube's tiles, a few rows at a time. Only the last tile's work is not hidden."""
    loads = ceil_div(tiles.rows, np.maximum(rows_at_once, 1))
    tile_bytes = tiles.rows * tiles.columns * (ACCUMULATOR_BYTES + job.problem.out_dtype.bytes)
    last_loads, earlier = ceil_div(loads, vectors), (tiles.number - 1) / vectors
    work = VectorWork(
        overlapped_loads=earlier * loads,
        overlapped_bytes=earlier * tile_bytes,
        exposed_loads=last_loads,
        exposed_bytes=tile_bytes * last_loads / loads,
        messages=1,
    )
    both = VectorWork(*map(np.add, work, setup.vector))
    return setup._replace(writes_c=False, vector=both)


def _tile_width(p: Problem, base_n: Numbers) -> Floats:
    return np.minimum(base_n, np.float64(p.n))


def traffic_to_workspace(job: Job, t: Tilings, traffic: Traffic) -> Traffic:
    """From the counts of a cube that would write C itself. A tile's rows are adjacent in its slot."""
    p, work = job.problem, traffic.core
    width, (first_n, last_n) = _tile_width(p, t.baseN), piece_lengths(t.singleCoreN, p.n)
    first, last = (row_costs(job, n, width, width, 0, ACCUMULATOR_BYTES) for n in (first_n, last_n))
    rows = work.c_bytes / p.out_dtype.bytes / first_n
    last_rows = np.minimum(np.minimum(t.singleCoreM, p.m), rows)
    # One of the busiest core's pieces may be the last, whose ragged rows can take more requests.
    lines, requests = (
        rows * whole + last_rows * np.maximum(ragged - whole, 0) for whole, ragged in zip(first, last, strict=True)
    )
    core = work._replace(c_bytes=rows * first_n * ACCUMULATOR_BYTES, c_lines=lines, c_requests=requests)
    return traffic._replace(core=core)


def plan_to_workspace(plan: Plan) -> Plan:
    pitch = int(_tile_width(plan.problem, plan.nest.b.base))
    return plan._replace(c_pitch=pitch, c_element_bytes=ACCUMULATOR_BYTES, vectors_write_c=True)
