"""Closed forms for the busiest core, for tilings that all have the same `preload`."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, ceil_div, remainder
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.cost.counts import Feed, Reuse, Setup, Traffic, VectorWork, Work
from autotune.kernels.catlass import config
from autotune.kernels.catlass.bands import Bands, Sharing, bands_of, blocks_by_core, sharing
from autotune.kernels.cube import template
from autotune.kernels.cube.fields import Template
from autotune.kernels.job import Job

# Each band meets the last one's strips in reverse, so after anything from none to all of them: four equal classes.
RETURN_SHARES = (0.125, 0.375, 0.625, 0.875)


class _Readers(NamedTuple):
    """The cores that read one strip of A or B in a round."""

    on_a_line: Floats
    lead_share: Floats  # of the strip that one of them reaches first


def _as_read(job: Job, t: Tilings) -> Job:
    return job.with_problem(config.as_read(job.problem, t.preload[0]))


def _by_operand(bands: Bands, lanes: Sharing, crossed: Sharing) -> tuple[Sharing, Sharing]:
    """For A, and for B."""
    by_rows = bands.lanes_are_rows
    return Sharing(*np.where(by_rows, lanes, crossed)), Sharing(*np.where(by_rows, crossed, lanes))


def _readers(job: Job, t: Tilings, operand: template.Operand, shared: Sharing) -> _Readers:
    """With shuffle-K, cores meet only if their numbers agree modulo the panels."""
    panels = np.where(t.shuffleK, ceil_div(job.problem.k, t.l1K), 1)
    starts = panels / np.gcd(panels.astype(np.int64), shared.apart.astype(np.int64))
    neighbours = template.neighbours(job, operand, shared.strips)
    on_a_line = np.maximum(shared.cores * neighbours / np.minimum(starts * neighbours, panels), 1)
    widest_gap = np.maximum(1 - (shared.cores - 1) * shared.apart / panels, 1 / np.minimum(shared.cores, starts))
    return _Readers(on_a_line, widest_gap)


def _overlapped_share(p: Problem, t: Tilings) -> Floats:
    """Preload starts each panel in the first half of L0, so after an odd number of multiplies the next load waits."""
    panels, pieces, last_pieces = config.panel_pieces(p, t)
    waits = panels * remainder(pieces, 2) + remainder(last_pieces, 2)
    return 1 - t.preload * waits / config.block_multiplies(p, t)


def _padding(job: Job, t: Tilings) -> VectorWork:
    p, (pads_a, pads_b) = job.problem, config.padded_under(job.problem, t.preload[0])
    size_bytes = (pads_a * p.m + pads_b * p.n) * p.k * p.dtype.bytes
    return VectorWork(
        launched=pads_a or pads_b,
        prepass_operands=pads_a + pads_b,
        prepass_bytes=size_bytes,
        prepass_cold=job.l2 == "cold",
        prepass_distance_bytes=p.footprint_bytes + size_bytes,
    )


def setup(job: Job, t: Tilings) -> Setup:
    p, read, bands, panels = job.problem, _as_read(job, t), bands_of(job, t), config.as_template(job, t, t.l1K)

    def feed(operand: template.Operand, shared: Sharing, is_padded: bool) -> Feed:
        own = template.feed(read, panels, operand, _readers(read, t, operand, shared).lead_share)
        is_long = np.logical_and(operand.pitch >= config.LONG_PITCH, not operand.nz)
        return own._replace(edge_share=1, row_by_row=is_long, cold=own.cold and not is_padded)  # padded, it is in L2

    operands, shared = template.operands(Template.MDL, read, panels), _by_operand(bands, *sharing(bands, job.cores))
    a, b = map(feed, operands, shared, config.padded_under(p, t.preload[0]))
    return Setup(
        cores=panels.usedCoreNum,
        idle_cores=job.cores - panels.usedCoreNum,  # the examples launch all
        macs_per_cycle=job.macs_per_cycle,
        a=a,
        b=b,
        transposes_fp32=p.dtype == "fp32" and not p.trans_b,
        ping_pong=_overlapped_share(p, t),
        unit_flag=config.has_unit_flag(job),
        accumulators=1,
        writes_c=True,
        runtime_tiling=False,
        static_tiling=True,
        vector=_padding(job, t),
        pauses=t.preload == 0,  # Pingpong asks for a block's first panel only after the last block's write-out
        departures=template.departures(job, config.as_template(job, t, t.l0K)),
    )


def _busiest(job: Job, t: Tilings, panels: Tilings, bands: Bands) -> Work:
    """Each count of the core that has most of it."""
    p = job.problem
    heights, widths = template.piece_lengths(t.l1M, p.m), template.piece_lengths(t.l1N, p.n)
    m, n = np.array(heights * 2), np.array(widths).repeat(2, axis=0)  # by [kind of block, tiling]
    kinds = template.call_work(Template.MDL, job, panels, m, n, p.k, p.n, p.out_dtype.bytes)
    by_core = blocks_by_core(bands, job.cores) @ np.array(kinds).T
    work = Work(*by_core.max(axis=1).T)
    return work._replace(multiplies=work.tiles * config.block_multiplies(p, t))


def _reuses(job: Job, bands: Bands, lanes: Sharing, crossed: Sharing) -> tuple[Reuse, Reuse]:
    """Of A and of B. A lane's strip serves round after round; a crossed strip comes back with the next band."""
    p, by_rows = job.problem, bands.lanes_are_rows
    a_bytes, b_bytes = (side * p.k * p.dtype.bytes for side in (p.m, p.n))
    lanes_bytes, crossed_bytes = np.where(by_rows, a_bytes, b_bytes), np.where(by_rows, b_bytes, a_bytes)
    c_bytes, tasks = p.m * p.n * p.out_dtype.bytes, bands.lanes * bands.length
    round_bytes = lanes_bytes * lanes.strips / bands.lanes + crossed_bytes * crossed.strips / bands.length
    round_bytes += c_bytes * np.minimum(job.cores / tasks, 1)

    next_round = np.maximum(bands.length / lanes.cores - 1, 0), round_bytes
    of_lanes = template.reuse_by_passes(job, lanes_bytes, next_round, *[(0, 0)] * len(RETURN_SHARES))
    again = np.maximum(bands.lanes / crossed.cores - 1, 0)
    returns = np.minimum(bands.number - 1, again)
    distances_bytes = (share * (crossed_bytes + 2 * c_bytes / bands.number) for share in RETURN_SHARES)
    next_band = (
        (returns / len(RETURN_SHARES), np.maximum(distance_bytes + 2 * lanes_bytes / bands.number, round_bytes))
        for distance_bytes in distances_bytes
    )
    of_crossed = template.reuse_by_passes(job, crossed_bytes, (again - returns, round_bytes), *next_band)
    return Reuse(*np.where(by_rows, of_lanes, of_crossed)), Reuse(*np.where(by_rows, of_crossed, of_lanes))


def traffic(job: Job, t: Tilings) -> Traffic:
    p, read, bands, panels = job.problem, _as_read(job, t), bands_of(job, t), config.as_template(job, t, t.l1K)
    lanes, crossed = sharing(bands, job.cores)
    (a, b), (a_shared, b_shared) = template.operands(Template.MDL, read, panels), _by_operand(bands, lanes, crossed)
    a_reuse, b_reuse = _reuses(job, bands, lanes, crossed)
    ones = np.ones((1, len(t)))
    return Traffic(
        core=_busiest(read, t, panels, bands),
        a_reuse=a_reuse,
        b_reuse=b_reuse,
        c_reuse=Reuse(ones * p.footprint_bytes, ones, ones * (p.m * p.n * p.out_dtype.bytes)),
        a_sharers=_readers(read, t, a, a_shared).on_a_line,
        b_sharers=_readers(read, t, b, b_shared).on_a_line,
    )
