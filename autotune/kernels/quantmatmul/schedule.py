"""The operator's work. Its basic family is MatMulV3's base kernel, and its grid family the Matmul API's MDL kernel.

So each is counted by that kernel, and then gets what differs: the options, B's way past L2, and the vector work.
"""

import math
from functools import lru_cache
from typing import NamedTuple, cast

import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import Floats, Numbers, ceil_div
from autotune.core.options import Options
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Setup, Traffic
from autotune.kernels import kernel_named
from autotune.kernels.cube import dequant
from autotune.kernels.cube.kernel import CubeKernel
from autotune.kernels.job import Job
from autotune.kernels.quantmatmul.default import runs_down_columns
from autotune.kernels.quantmatmul.variants import as_looped, is_mixed, runs_basic, runs_decode

# Of L2, what a tile of the basic family's blocks may touch. The vendor's tiler starts from these; the rest is a guess.
L2_TILE_SHARE, MIXED_L2_TILE_SHARE = 100 / 192, 110 / 192
ROW_RUNS, COLUMN_RUNS = 1, 2


class _Host(NamedTuple):
    """The kernel whose loops the operator runs, and the job and tilings in its terms."""

    kernel: CubeKernel
    job: Job
    t: Tilings


@lru_cache(maxsize=256)
def _without_vector_work(p: Problem) -> Problem:
    return p.changed(scale="channel", out_dtype="fp16") if is_mixed(p) else p


def _l2_tiles(job: Job, t: Tilings) -> dict[str, Floats]:
    """Square ones, as large as fit."""
    p = job.problem
    room_bytes = job.chip.l2_bytes * (MIXED_L2_TILE_SHARE if is_mixed(p) else L2_TILE_SHARE)
    side = (math.sqrt(p.k**2 + p.out_dtype.bytes * room_bytes) - p.k) / p.out_dtype.bytes
    fields: dict[str, Floats] = {}
    for axis, size, base in (("M", p.m, t.baseM), ("N", p.n, t.baseN)):
        blocks = ceil_div(size, base)
        tile = blocks if p.footprint_bytes <= room_bytes else ceil_div(blocks, max(round(size / side), 1))
        fields |= {f"l2{axis}TileBlock": tile, f"l2{axis}TileCnt": ceil_div(blocks, tile)}
    down = runs_down_columns(p, fields["l2MTileBlock"], fields["l2NTileBlock"], t.usedCoreNum)
    return fields | {"l2IterateOrder": np.where(down, COLUMN_RUNS, ROW_RUNS)}


def _host(job: Job, t: Tilings) -> _Host:
    """For tilings of one family."""
    p = job.problem
    if runs_basic(job, t)[0]:
        name, t = "matmulv3", t.replace(**_l2_tiles(job, t), tilingEnable=0)
    else:
        name, t = "mdl", as_looped(p, t)
    kernel, options = cast(CubeKernel, kernel_named(name)), Options(unit_flag=not is_mixed(p), k_stagger=True)
    return _Host(kernel, Job(_without_vector_work(p), job.processor, kernel, job.l2, options), t)


def _rows_at_once(job: Job, t: Tilings) -> Floats:
    """That the vector core has room for, by the vendor's budget of the UB."""
    p = job.problem
    scale_bytes = 2 if p.out_dtype == "bf16" else 4
    fixed_bytes: Numbers = 0
    row_bytes = (20 + 2 * scale_bytes) * t.baseN
    if p.scale == "token":
        decodes = runs_decode(p, t) & ~runs_basic(job, t)
        row_bytes = np.where(decodes, 16 * t.baseN, row_bytes + 8 * t.baseN + 8)
        fixed_bytes = np.where(decodes, 4 * t.baseM * t.baseN + 36 * t.baseM + 8 * t.baseN, 32 * t.baseM + 56)
    return np.floor((dequant.UB_BYTES - fixed_bytes) / row_bytes)


def setup(job: Job, t: Tilings) -> Setup:
    p, host = job.problem, _host(job, t)
    own = host.kernel.setup(host.job, host.t)
    bypasses_l2 = p.m <= t.baseM  # so nothing of B is kept, not even the rest of a line
    b = own.b._replace(cold=bypasses_l2 | own.b.cold, edge_share=np.where(bypasses_l2, 1, own.b.edge_share))
    own = own._replace(b=b, unit_flag=not is_mixed(p), runtime_tiling=False)
    if not is_mixed(p):
        return own
    pieces = ceil_div(ceil_div(p.m, t.singleCoreM) * ceil_div(p.n, t.singleCoreN), t.usedCoreNum)
    tiles = dequant.tiles_of_piece(p, t, pieces)
    return dequant.setup_with_vectors(job, own, tiles, vectors=1, rows_at_once=_rows_at_once(job, t))


def traffic(job: Job, t: Tilings) -> Traffic:
    host = _host(job, t)
    own = host.kernel.traffic(host.job, host.t)
    return dequant.traffic_to_workspace(job, t, own) if is_mixed(job.problem) else own


def plan(job: Job, tiling: Tiling) -> Plan:
    host = _host(job, Tilings.of(tiling))
    own = host.kernel.plan(host.job, host.t.row(0))._replace(problem=job.problem)
    if not is_mixed(job.problem):
        return own
    return dequant.plan_to_workspace(own._replace(nest=own.nest._replace(accumulators=tiling.dbL0C)))
