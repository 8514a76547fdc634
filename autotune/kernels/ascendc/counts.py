"""The Matmul API's work: which core takes which piece, and closed forms for the busiest."""

from typing import NamedTuple

import numpy as np

from autotune.backend.plan import Calls, Plan, cut
from autotune.core.arrays import (
    Flags,
    Floats,
    Numbers,
    ceil_div,
)
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Departures, Feed, Reuse, Setup, Traffic, Work
from autotune.kernels.ascendc import mixed
from autotune.kernels.ascendc.rules import grid, piece_count
from autotune.kernels.cube import dequant
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.nest import nest_and_sources
from autotune.kernels.cube.template import (
    REQUEST_BYTES,
    Operand,
    call_work,
    departures,
    feed,
    neighbours,
    operands,
    piece_lengths,
    reuse_by_passes,
    row_costs,
    stride,
)
from autotune.kernels.job import Job


def c_pitch(job: Job, t: Tilings) -> Numbers:
    """Whole fractals of an NZ C, and a tile on its way to the UB, are written as if their rows were adjacent."""
    p = job.problem
    return np.minimum(t.baseN, p.n) if p.c.format == "nz" or p.c.position == "vecin" else p.n


def _has_unit_flag(template: Template, job: Job) -> bool:
    return job.options.unit_flag or template is Template.NORM


def plan(template: Template, job: Job, tiling: Tiling) -> Plan:
    """Pieces are numbered with M fastest and K slowest. In a mixed kernel, two in a row share a cube."""
    p, t = job.problem, Tilings.of(tiling)
    along_m, along_n, along_k = (int(count[0]) for count in grid(p, t))
    piece = np.arange(min(along_m * along_n * along_k, tiling.usedCoreNum))
    part, in_plane = np.divmod(piece, along_m * along_n)
    m0 = in_plane % along_m * tiling.singleCoreM
    n0 = in_plane // along_m * tiling.singleCoreN
    k0 = part * tiling.singleCoreK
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
    nest, sources = nest_and_sources(template, job, tiling, _has_unit_flag(template, job))
    per_block_bytes = (job.options.veccalc_bytes_per_element or 0) * tiling.baseM * tiling.baseN
    direct = Plan(
        p,
        job.chip,
        nest,
        sources,
        calls,
        rounds=int(turn.max()) + 1,
        cuts=cuts,
        c_pitch=int(np.max(c_pitch(job, t))),
        c_element_bytes=p.out_dtype.bytes,
        tiles_in_step=True,
        ub_reserved_bytes=job.options.veccalc_bytes + per_block_bytes,
    )
    return dequant.plan_to_workspace(direct) if dequant.needs_vectors(p) else direct


def _turns(job: Job, t: Tilings) -> Numbers:
    """Pieces that the busiest cube computes, one after the other."""
    return np.minimum(piece_count(job.problem, t), 2) if job.options.mix else 1


class _Stagger(NamedTuple):
    """The cores that share a strip, when each starts K at its own panel."""

    phases: Numbers = 1  # different starts among them
    lead_share: Numbers = 1  # of the strip that one of them reaches first: the widest gap between their starts


def _staggers(job: Job, t: Tilings) -> tuple[_Stagger, _Stagger]:
    """For A, whose sharers are a column of the grid apart, and for B, whose sharers are neighbours."""
    if not job.options.k_stagger:
        return _Stagger(), _Stagger()
    panels = ceil_div(t.singleCoreK, np.maximum(t.stepKa, t.stepKb) * t.baseK)
    along_m, along_n, _ = grid(job.problem, t)
    cubes_along_m = ceil_div(along_m, _turns(job, t))

    def stagger(sharers: Floats, apart: Floats) -> _Stagger:
        phases = np.minimum(sharers, panels / np.gcd(panels.astype(np.int64), apart.astype(np.int64)))
        return _Stagger(phases, np.maximum(1 - (sharers - 1) * apart / panels, 1 / phases))

    return stagger(along_n, cubes_along_m), stagger(cubes_along_m, np.ones(len(t)))


def setup(template: Template, job: Job, t: Tilings) -> Setup:
    staggered = zip(operands(template, job, t), _staggers(job, t), strict=True)
    a, b = (feed(job, t, operand, stagger.lead_share) for operand, stagger in staggered)
    return setup_with(template, job, t, a, b, t.dbL0A + t.dbL0B == 4, departures(job, t))


def setup_with(
    template: Template, job: Job, t: Tilings, a: Feed, b: Feed, ping_pong: Flags, departures: Departures
) -> Setup:
    """The rest follows from the cut and the sides of the block."""
    options, turns = job.options, _turns(job, t)
    direct = Setup(
        cores=ceil_div(piece_count(job.problem, t), turns),
        macs_per_cycle=job.macs_per_cycle,
        a=a,
        b=b,
        transposes_fp32=job.problem.dtype == "fp32" and not job.problem.trans_b,
        ping_pong=ping_pong,
        unit_flag=_has_unit_flag(template, job),
        accumulators=t.dbL0C,
        writes_c=job.problem.c.position == "gm",
        runtime_tiling=not options.static_tiling,
        static_tiling=options.static_tiling,
        vector=mixed.vector_work(job, t, turns),
        adds=t.singleCoreK < job.problem.k,
        pauses=True,
        departures=departures,
    )
    if not dequant.needs_vectors(p := job.problem):
        return direct
    tiles = dequant.tiles_of_piece(p, t, turns)
    return dequant.setup_with_vectors(job, direct, tiles, dequant.VECTORS_PER_CUBE, dequant.usual_rows_at_once(p, t))


def _reuse(job: Job, operand: Operand, other: Operand, read_bytes: Numbers, k: Floats) -> Reuse:
    """All cores go through their tiles in step: the outer operand a group at a time, the other in sweeps."""
    p, strip_bytes = job.problem, job.problem.k * job.problem.dtype.bytes
    side, other_side = np.minimum(operand.piece, operand.size), np.minimum(other.piece, other.size)
    passes = read_bytes / (side * k * p.dtype.bytes)
    other_pieces = ceil_div(other.size, other.piece)

    def touched_bytes(own_extent: Numbers, other_extent: Numbers) -> Numbers:
        return (own_extent + other_extent) * strip_bytes + own_extent * other_extent * p.out_dtype.bytes

    # How much of each side all cores together touch in one round.
    own_round, other_round = (
        np.minimum(x.base * np.where(x.is_outer, x.step, 1) * ceil_div(x.size, x.piece), x.size)
        for x in (operand, other)
    )
    # The inner operand comes round again after a sweep, which sees one outer group end and the next start.
    sweeps = np.where(operand.is_outer, 1, np.minimum(passes, ceil_div(other_side, other.base * other.step)))
    other_swept = np.minimum(other_round * (2 - 1 / ceil_div(side, operand.base)), other.size)
    sweep_bytes = touched_bytes(operand.size, other_swept)
    # A core whose last piece has fewer tiles gets ahead, and fetches the outer operand for the others.
    groups, other_blocks = ceil_div(side, operand.base * operand.step), ceil_div(other_side, other.base)
    last_piece_blocks = ceil_div(other.size - (other_pieces - 1) * other_side, other.base)
    lead = other_blocks / last_piece_blocks - 1
    led = operand.is_outer * (lead > 0) * (1 - 1 / groups)
    lead_bytes = touched_bytes(np.minimum(own_round * (1 + lead * groups / (1 + lead)), operand.size), other.size)

    near = (passes - sweeps, touched_bytes(own_round, other_round))
    far = (sweeps - 1 + led, np.where(operand.is_outer, lead_bytes, sweep_bytes))
    reuse = reuse_by_passes(job, operand.size * strip_bytes, near, far)
    followed = led * (1 - 1 / other_pieces)
    share = np.array([1 - followed, passes - sweeps, sweeps - 1 + followed]) / passes
    if operand.staged:  # a vector core has just written it
        return Reuse(np.zeros_like(reuse.distance_bytes), share, reuse.chip_bytes)
    return reuse._replace(share=share)


def traffic(template: Template, job: Job, t: Tilings) -> Traffic:
    """The first core has a full piece."""
    p, (a, b), turns = job.problem, operands(template, job, t), _turns(job, t)
    m, n, k = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n), np.minimum(t.singleCoreK, p.k)
    work = call_work(template, job, t, m, n, k, c_pitch(job, t), p.out_dtype.bytes)
    if p.n * p.out_dtype.bytes % REQUEST_BYTES:  # a ragged last piece takes more requests
        last_n, apart = piece_lengths(t.singleCoreN, p.n)[1], stride(t.singleCoreN, p.n)
        _, last_requests = row_costs(job, last_n, t.baseN, c_pitch(job, t), apart, p.out_dtype.bytes)
        work = work._replace(c_requests=np.maximum(work.c_requests, m * last_requests))
    along_m, along_n, _ = grid(p, t)
    a_stagger, b_stagger = _staggers(job, t)
    ones = np.ones((1, len(t)))

    def sharers(operand: Operand, on_strip: Floats, strips: Floats, stagger: _Stagger) -> Floats:
        if operand.staged:
            return np.ones(len(t))
        return np.maximum(on_strip * neighbours(job, operand, strips) / stagger.phases, 1)

    direct = Traffic(
        core=Work(*(count * turns for count in work)) if job.options.mix else work,
        a_reuse=_reuse(job, a, b, work.a_bytes, k),
        b_reuse=_reuse(job, b, a, work.b_bytes, k),
        c_reuse=Reuse(ones * p.footprint_bytes, ones, ones * (p.m * p.n * p.out_dtype.bytes)),
        a_sharers=sharers(a, along_n, along_m, a_stagger),
        b_sharers=sharers(b, ceil_div(along_m, turns), along_n, b_stagger),
    )
    return dequant.traffic_to_workspace(job, t, direct) if dequant.needs_vectors(p) else direct
