"""The least time that a cut over the cores and a base block allow, whatever the plan for L1 and the order."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Numbers, ceil_div, power_of_two_below, round_up
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Tensor
from autotune.core.tiling import Tilings
from autotune.cost import bound
from autotune.cost.counts import Feed, Work
from autotune.cost.lines import LINE_BYTES
from autotune.kernels.ascendc import counts
from autotune.kernels.cube import dequant, evidence
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.template import row_costs, side_departures, stride
from autotune.kernels.job import Job


class _Side(NamedTuple):
    """A or B, as the first core reads it. Sizes are in elements."""

    tensor: Tensor
    size: int  # along M or N, in the whole matrix
    along_k: bool  # its rows run along K
    piece: Floats
    base: Floats
    blocks: Floats
    piece_bytes: Floats
    strip_bytes: Floats  # of one block, over all of K


class _Reads(NamedTuple):
    """Each count by [plan, tiling]. L1 keeps what it can of this operand first, of the other first, or of neither."""

    copies: Floats
    size_bytes: Floats
    requests: Floats


_AS_THE_OTHER = [1, 0, 2]  # those plans in the order in which the other operand has them


def _reads(
    template: Template, job: Job, own: _Side, other: _Side, k: Floats, base_k: Floats, l1_panels: float
) -> _Reads:
    p, l1_bytes, element_bytes, uses = job.problem, job.chip.l1_bytes, job.problem.dtype.bytes, other.blocks
    if template is Template.NORM:
        room_bytes = np.full((3, len(k)), l1_bytes)
        kept, depth, width = np.minimum(room_bytes / own.strip_bytes, 1), base_k, own.base
    else:
        # To keep the inner operand's strips and stream the outer one is no better than the other order.
        room_bytes = l1_bytes - np.outer([0, 1, 0], other.strip_bytes * (other.strip_bytes < l1_bytes))
        strips = np.floor(room_bytes / own.strip_bytes) * [[1], [1], [0]]
        kept = np.minimum(strips, 1)
        depth = np.where(kept, k, room_bytes / l1_panels / element_bytes / own.base)
        width = np.where(strips > 1, np.minimum(2 * power_of_two_below(strips * own.base - 1), own.piece), own.base)

    # The outer operand is read again as far as it is not kept; the inner one also for each group of the other.
    other_groups = np.where(
        own.piece_bytes <= room_bytes[1], 1, np.minimum(ceil_div(other.piece_bytes, l1_bytes), uses)
    )
    passes = uses - (uses - np.array([np.ones(len(k)), other_groups, uses])) * kept
    copies, requests = ceil_div(own.piece, width) * ceil_div(k, depth), own.piece_bytes / LINE_BYTES
    if own.tensor.format == "nd" and own.tensor.position == "gm":
        pitch, rows, extent, apart = own.size, k, own.piece, stride(own.piece, own.size)
        if own.along_k:  # a row is cheapest to cut into whole lines
            pitch, rows, extent, apart, width = p.k, own.piece, k, 0 * k, round_up(depth, LINE_BYTES // element_bytes)
        row_requests = row_costs(job, extent, width, pitch, apart, element_bytes)[1]
        requests = np.where(np.minimum(width, extent) == pitch, requests, rows * row_requests)  # adjacent rows merge
    return _Reads(passes * copies, passes * own.piece_bytes, passes * requests)


def least_us(template: Template, job: Job, t: Tilings, l0_buffers: float, l1_panels: float) -> Floats:
    """Of `roughly_ranked_us`, for rows that have their cut and the sides of their block.

    It holds for every baseK with which L0 has room for `l0_buffers` blocks, and every streamed panel that
    fits `l1_panels` times into what is left of L1. With 1 and 1 it holds for all.
    """
    p, chip, element_bytes = job.problem, job.chip, job.problem.dtype.bytes
    m, n, k = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n), np.minimum(t.singleCoreK, p.k)

    def side(tensor: Tensor, size: int, along_k: bool, piece: Floats, base: Floats) -> _Side:
        piece_bytes, strip_bytes = piece * k * element_bytes, np.minimum(base, piece) * k * element_bytes
        return _Side(tensor, size, along_k, piece, base, ceil_div(piece, base), piece_bytes, strip_bytes)

    a, b = side(p.a, p.m, not p.trans_a, m, t.baseM), side(p.b, p.n, p.trans_b, n, t.baseN)
    base_k = np.minimum(chip.l0a_bytes / t.baseM, chip.l0b_bytes / t.baseN) / element_bytes / l0_buffers
    a_reads = _reads(template, job, a, b, k, base_k, l1_panels)
    b_reads = _Reads(*(count[_AS_THE_OTHER] for count in _reads(template, job, b, a, k, base_k, l1_panels)))

    tiles, c_bytes = a.blocks * b.blocks, m * n * p.out_dtype.bytes
    c_lines = c_requests = c_bytes / LINE_BYTES
    if not dequant.needs_vectors(p):
        costs = row_costs(job, n, t.baseN, counts.c_pitch(job, t), stride(t.singleCoreN, p.n), p.out_dtype.bytes)
        c_lines, c_requests = m * costs[0], m * costs[1]
    padded_m, padded_n, padded_k = round_up(m, FRACTAL_ROWS), round_up(n, FRACTAL_ROWS), round_up(k, p.dtype.c0)
    work = Work(
        multiplies=tiles * ceil_div(k, base_k),
        padded_macs=padded_m * padded_n * padded_k,
        l0a_bytes=b.blocks * padded_m * padded_k * element_bytes,
        l0b_bytes=a.blocks * padded_n * padded_k * element_bytes,
        tiles=tiles,
        c_bytes=c_bytes,
        c_lines=c_lines,
        c_requests=c_requests,
        a_copies=a_reads.copies,
        a_bytes=a_reads.size_bytes,
        a_lines=0,
        a_requests=a_reads.requests,
        b_copies=b_reads.copies,
        b_bytes=b_reads.size_bytes,
        b_lines=0,
        b_requests=b_reads.requests,
    )
    a_feed, b_feed = (Feed(row_bytes=0, pitch_bytes=0, nz=tensor.format == "nz") for tensor in (p.a, p.b))
    setup = counts.setup_with(template, job, t, a_feed, b_feed, ping_pong=True, departures=side_departures(job, t))
    is_cold = job.l2 == "cold"
    own_cold_bytes: Numbers = 0
    if is_cold and not job.options.k_stagger:
        own_cold_bytes = sum(each.piece_bytes for each in (a, b) if each.tensor.position == "gm")
    by_plan_us = bound.least_us(chip, setup, work, is_cold * p.gm_input_bytes, own_cold_bytes)
    return np.asarray(by_plan_us.min(axis=0) * evidence.departure_caution(setup.departures))
