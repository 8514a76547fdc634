"""The Matmul API's work: which core takes which piece, and closed forms for the busiest."""

import numpy as np

from autotune.arrays import Array, ceil_div
from autotune.cost.counts import Reuse, Setup, Traffic, Work
from autotune.cost.lines import LINE_BYTES
from autotune.job import Job
from autotune.kernels import template
from autotune.kernels.api import mixed
from autotune.kernels.api.rules import grid, piece_count
from autotune.kernels.plan import Calls, Plan, cut
from autotune.tiling import Tiling, Tilings


def _c_pitch(job: Job, t: Tilings) -> Array:
    """Whole fractals of an NZ C, and a tile on its way to the UB, are written as if their rows were adjacent."""
    p = job.problem
    return np.minimum(t.baseN, p.n) if p.c_format == "nz" or p.c_position == "vecin" else p.n


def plan(job: Job, tiling: Tiling) -> Plan:
    """Pieces are numbered with M fastest and K slowest. In a mixed kernel, two in a row share a cube."""
    p, t = job.problem, Tilings.of(tiling)
    along_m, along_n, along_k = (int(count[0]) for count in grid(p, t))
    piece = np.arange(min(along_m * along_n * along_k, tiling.usedCoreNum))
    part, in_plane = np.divmod(piece, along_m * along_n)
    m0, n0, k0 = (
        in_plane % along_m * tiling.singleCoreM,
        in_plane // along_m * tiling.singleCoreN,
        part * tiling.singleCoreK,
    )
    core, turn = np.divmod(piece, 2 if job.options.mix else 1)
    calls = Calls.of(
        core=core,
        round=turn,
        m0=m0,
        m=np.minimum(tiling.singleCoreM, p.m - m0),
        n0=n0,
        n=np.minimum(tiling.singleCoreN, p.n - n0),
        k0=k0,
        k=np.minimum(tiling.singleCoreK, p.k - k0),
        part=part,
        adds=0,
        target=in_plane,
    )
    cuts = cut(p.m, tiling.singleCoreM), cut(p.n, tiling.singleCoreN), cut(p.k, tiling.singleCoreK)
    return Plan(job, calls, int(turn.max()) + 1, cuts, int(np.max(_c_pitch(job, t))), p.out_bytes, tiles_in_step=True)


def _turns(job: Job, t: Tilings) -> Array:
    return np.minimum(piece_count(job.problem, t), 2) if job.options.mix else 1


def _phases(job: Job, t: Tilings) -> tuple[Array, Array]:
    """Different K starts among the cores that share a strip of A, and one of B."""
    if not job.options.k_stagger:
        return 1, 1
    starts = ceil_div(t.singleCoreK, np.maximum(t.stepKa, t.stepKb) * t.baseK).astype(np.int64)
    along_m, along_n, _ = grid(job.problem, t)
    cubes_apart = ceil_div(along_m, _turns(job, t))
    return np.minimum(along_n, starts // np.gcd(starts, cubes_apart.astype(np.int64))), np.minimum(cubes_apart, starts)


def setup(job: Job, t: Tilings) -> Setup:
    options, (a, b), (a_phases, b_phases), turns = (
        job.options,
        template.operands(job, t),
        _phases(job, t),
        _turns(job, t),
    )
    return Setup(
        cores=ceil_div(piece_count(job.problem, t), turns),
        macs_per_cycle=job.chip.macs_per_cycle[job.problem.dtype],  # type: ignore[index]
        a=template.feed(job, t, a, 1 if a.staged else a_phases),
        b=template.feed(job, t, b, 1 if b.staged else b_phases),
        ping_pong=t.dbL0A + t.dbL0B == 4,
        unit_flag=options.unit_flag or job.kernel == "norm",
        accumulators=t.dbL0C,
        runtime_tiling=not options.static_tiling,
        static_tiling=options.static_tiling,
        unmeasured_traits=template.unmeasured_traits(job, t),
        vector=mixed.vector_work(job, t, turns),
    )


def estimate(job: Job, t: Tilings) -> Traffic:
    """The first core has a full piece, and all cores go through their tiles in step."""
    p, (a, b), turns = job.problem, template.operands(job, t), _turns(job, t)
    m, n, k = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n), np.minimum(t.singleCoreK, p.k)
    work = template.call_work(job, t, m, n, k, _c_pitch(job, t), p.out_bytes)
    along_m, along_n, along_k = grid(p, t)
    strip_bytes = p.k * p.element_bytes
    # How much of M and of N all cores together touch while they work on one group, and on one tile.
    group_m, group_n = (np.minimum(x.base * x.step * count, x.size) for x, count in ((a, along_m), (b, along_n)))
    tile_m, tile_n = (np.minimum(x.base * count, x.size) for x, count in ((a, along_m), (b, along_n)))
    round_m, round_n = np.where(a.is_outer, group_m, tile_m), np.where(b.is_outer, group_n, tile_n)
    sweep_m, sweep_n = np.where(a.is_outer, group_m, p.m), np.where(b.is_outer, group_n, p.n)
    near_bytes = (round_m + round_n) * strip_bytes + round_m * round_n * p.out_bytes
    far_bytes = (sweep_m + sweep_n) * strip_bytes + sweep_m * sweep_n * p.out_bytes

    reuses, sharers = [], []
    for operand, other, side, other_side, read_bytes, strip_sharers, phases in zip(
        (a, b),
        (b, a),
        (m, n),
        (n, m),
        (work.a_bytes, work.b_bytes),
        (along_n, ceil_div(along_m, turns)),
        _phases(job, t),
        strict=True,
    ):
        passes = read_bytes / (side * k * p.element_bytes)
        far = np.where(operand.is_outer, 0, np.minimum(passes, ceil_div(other_side, other.base * other.step)) - 1)
        later = (far, far_bytes), (passes - 1 - far, near_bytes)
        reuse = template.reuse_by_passes(job, operand.size * strip_bytes, *later)
        reuses.append(reuse._replace(distance_bytes=0 * reuse.share) if operand.staged else reuse)
        neighbours = (
            1
            if operand.along_k or operand.nz
            else np.clip(LINE_BYTES / (side * p.element_bytes), 1, ceil_div(operand.size, side))
        )
        sharers.append(np.ones(len(t)) if operand.staged else np.maximum(strip_sharers * neighbours / phases, 1))

    ones = np.ones((1, len(t)))
    c_reuse = Reuse(ones * p.footprint_bytes, ones, ones * (p.m * p.n * p.out_bytes))
    if job.options.mix:
        work = Work(*(count * turns for count in work))
    return Traffic(work, reuses[0], reuses[1], c_reuse, *sharers)
