"""Closed forms for one call of the MDL or Norm template."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Array, ceil_div, remainder, round_up
from autotune.core.tiling import Tilings
from autotune.cost.counts import Feed, Reuse, Work
from autotune.cost.lines import LINE_BYTES, alignment_bits, expected_cost_per_row
from autotune.kernels.cube.buffers import load_padding
from autotune.kernels.cube.fields import Template
from autotune.kernels.job import Job

MAX_PITCH = 65535  # elements; from here on a copy needs intrinsicsCheck and goes row by row


class Operand(NamedTuple):
    """A or B, in terms that serve both. Its side is M for A and N for B."""

    template: Template
    size: int  # of the side, in the whole matrix
    along_k: bool  # its rows run along K
    nz: bool
    staged: bool  # it comes from a vector core's UB, a piece at a time
    pitch: Array  # in elements
    piece: Array
    base: Array
    step: Array
    step_k: Array
    depth: Array
    is_outer: Array  # its side is the one that is cut into groups, outermost


def operands(template: Template, job: Job, t: Tilings) -> tuple[Operand, Operand]:
    p = job.problem

    def operand(size: int, along_k: bool, layout: str, position: str, piece: Array, *fields: Array) -> Operand:
        staged = position == "vecout"
        pitch = (
            np.minimum(*((t.singleCoreK, p.k) if along_k else (piece, size))) if staged else p.k if along_k else size
        )
        return Operand(template, size, along_k, layout == "nz", staged, pitch, piece, *fields)

    a_fields = (t.singleCoreM, t.baseM, t.stepM, t.stepKa, t.depthA1, t.iterateOrder == 1)
    b_fields = (t.singleCoreN, t.baseN, t.stepN, t.stepKb, t.depthB1, t.iterateOrder == 0)
    return (
        operand(p.m, not p.trans_a, p.a_format, p.a_position, *a_fields),
        operand(p.n, p.trans_b, p.b_format, p.b_position, *b_fields),
    )


def norm_pinned_blocks(operand: Operand, t: Tilings) -> Array:
    """Blocks that Norm keeps once copied; the rest of the depth is streaming slots."""
    blocks, depth = ceil_div(t.singleCoreK, t.baseK), operand.depth
    pinned = np.where(depth >= operand.step * blocks, depth, np.maximum(depth - 2, 0))
    return np.where((blocks == 1) & (depth == 2) & (operand.step <= 2), 0, pinned)


def slots(operand: Operand) -> Array:
    panel = 1 if operand.template is Template.NORM else operand.step * operand.step_k
    return np.clip(np.floor(operand.depth / panel), 1, 2)


def _copy_width(t: Tilings, operand: Operand) -> Array:
    """Elements in a row of a copy that no edge clips."""
    base, step = (t.baseK, operand.step_k) if operand.along_k else (operand.base, operand.step)
    return base if operand.template is Template.NORM else base * step


def feed(job: Job, t: Tilings, operand: Operand, lead_share: Array = 1) -> Feed:
    p = job.problem
    extent = np.minimum(t.singleCoreK, p.k) if operand.along_k else np.minimum(operand.piece, operand.size)
    width = np.minimum(_copy_width(t, operand), extent)
    return Feed(
        row_bytes=width * p.dtype.bytes,
        pitch_bytes=operand.pitch * p.dtype.bytes,
        along_k=operand.along_k,
        nz=operand.nz,
        edge_share=width / extent,
        row_by_row=np.logical_and(operand.pitch >= MAX_PITCH, not operand.nz),
        cold=job.l2 == "cold" and not operand.staged,
        slots=slots(operand),
        lead_share=lead_share,
    )


def _mdl_reads(
    operand: Operand, other: Operand, side: Array, other_side: Array, k: Array, t: Tilings
) -> tuple[Array, Array]:
    """Elements and copies. A streamed operand is read again for every tile; one that holds all of K, per group."""
    k_blocks, groups = ceil_div(k, t.baseK), ceil_div(side, operand.base * operand.step)
    resident_passes = np.where(operand.is_outer | (groups == 1), 1, ceil_div(other_side, other.base * other.step))
    passes = np.where(operand.step_k < k_blocks, ceil_div(other_side, other.base), resident_passes)
    return passes * side * k, passes * groups * ceil_div(k_blocks, operand.step_k)


def _norm_reads(
    operand: Operand, other: Operand, side: Array, other_side: Array, k: Array, t: Tilings
) -> tuple[Array, Array]:
    """Elements and copies: every block at every use, less the pinned ones at their later uses."""
    k_blocks, blocks, uses = ceil_div(k, t.baseK), ceil_div(side, operand.base), ceil_div(other_side, other.base)
    pinned = norm_pinned_blocks(operand, t)
    # The inner operand pins the start of one strip, for the tiles of a group.
    inner_saved_uses = uses - ceil_div(uses, other.step)
    inner_kept, inner_kept_blocks = side * np.minimum(k, pinned * t.baseK), blocks * np.minimum(k_blocks, pinned)
    # The outer one pins whole strips of a group and then the start of one more, for all of its tiles.
    strips = np.floor(pinned / k_blocks)
    further_blocks, group = pinned - strips * k_blocks, operand.base * operand.step

    def first_strips(count: Array) -> Array:
        width = np.minimum(count * operand.base, group)
        return np.floor(side / group) * width + np.minimum(remainder(side, group), width)

    whole, partial = first_strips(strips), first_strips(strips + 1) - first_strips(strips)
    outer_kept = whole * k + partial * further_blocks * t.baseK
    outer_kept_blocks = ceil_div(whole, operand.base) * k_blocks + ceil_div(partial, operand.base) * further_blocks
    saved = np.where(operand.is_outer, (uses - 1) * outer_kept, inner_saved_uses * inner_kept)
    saved_copies = np.where(operand.is_outer, (uses - 1) * outer_kept_blocks, inner_saved_uses * inner_kept_blocks)
    return uses * side * k - saved, uses * blocks * k_blocks - saved_copies


def _row_costs(extent: Array, width: Array, pitch: Array, stride: Array, element_bytes: int) -> tuple[Array, Array]:
    """Lines and requests of a row of `extent` elements moved `width` at a time; cores start `stride` apart."""
    full, tail = np.floor(extent / width), remainder(extent, width)
    within = alignment_bits(pitch * element_bytes, np.where(extent > width, width * element_bytes, 0))
    across = alignment_bits(stride * element_bytes)
    full_lines, full_requests = expected_cost_per_row(width * element_bytes, within, across)
    tail_lines, tail_requests = expected_cost_per_row(tail * element_bytes, within, across)
    return full * full_lines + tail_lines, full * full_requests + tail_requests


def _stride(piece: Array, size: int) -> Array:
    return np.where(piece < size, piece, 0)


def _padded(extent: Array, base: Array, unit: int) -> Array:
    """The sum of an axis's blocks, each rounded up to `unit`."""
    full = np.floor(extent / base)
    return full * round_up(base, unit) + round_up(extent - full * base, unit)


def call_work(
    template: Template, job: Job, t: Tilings, m: Array, n: Array, k: Array, c_pitch: Array, c_element_bytes: Array
) -> Work:
    """The counts of one call on an m x n x k box."""
    p, (a, b) = job.problem, operands(template, job, t)
    m_blocks, n_blocks = ceil_div(m, t.baseM), ceil_div(n, t.baseN)
    reads, loads = [], []
    for operand, other, side, other_side, uses in ((a, b, m, n, n_blocks), (b, a, n, m, m_blocks)):
        elements, copies = (_norm_reads if operand.template is Template.NORM else _mdl_reads)(
            operand, other, side, other_side, k, t
        )
        extent, stride = (
            (k, _stride(t.singleCoreK, p.k)) if operand.along_k else (side, _stride(operand.piece, operand.size))
        )
        width, rows = _copy_width(t, operand), elements / extent
        place = operand.pitch, 0 if operand.staged else stride, p.dtype.bytes
        lines, requests = _row_costs(extent, width, *place)
        if not operand.along_k and operand.size * p.dtype.bytes % 128:  # a ragged last piece takes more requests
            last = np.minimum(remainder(operand.size - 1, operand.piece) + 1, extent)
            requests = np.maximum(requests, _row_costs(last, width, *place)[1])
        reads += [copies, elements * p.dtype.bytes, rows * lines, rows * requests]
        side_unit, k_unit = load_padding(p, operand.along_k)
        loads.append(uses * p.dtype.bytes * _padded(side, operand.base, side_unit) * _padded(k, t.baseK, k_unit))
    c_lines = _row_costs(n, t.baseN, c_pitch, _stride(t.singleCoreN, p.n), c_element_bytes)[0]
    return Work(
        m_blocks * n_blocks * ceil_div(k, t.baseK),
        round_up(m, 16) * round_up(n, 16) * round_up(k, p.dtype.c0),
        loads[0],
        loads[1],
        m_blocks * n_blocks,
        m * n * c_element_bytes,
        m * c_lines,
        *reads,
    )


def reuse_by_passes(job: Job, matrix_bytes: Array, *later: tuple[Array, Array]) -> Reuse:
    """A matrix that is read for the first time, and then again in each (passes, distance) of `later`."""
    first = (1.0, float(job.problem.footprint_bytes))
    columns = np.broadcast_arrays(*(column for pair in (first, *later) for column in pair))
    passes = np.array(columns[::2])
    return Reuse(np.array(columns[1::2]), passes / passes.sum(axis=0), passes * matrix_bytes)


def neighbours(job: Job, operand: Operand, strips: Array) -> Array:
    """How many of the `strips` that cores read at once lie on one line."""
    if operand.along_k or operand.nz:
        return 1
    return np.clip(LINE_BYTES / (operand.piece * job.problem.dtype.bytes), 1, strips)


def unmeasured_traits(job: Job, t: Tilings) -> Array:
    """In how many ways a tiling departs from those that did well on a card.

    Those have L0 ping-pong, blocks and steps that are powers of two, and panels at least a line long along K.
    """
    p = job.problem

    def is_odd(value: Array, extent: Array) -> Array:
        return (np.frexp(value)[0] != 0.5) & (value < extent)

    traits = (t.dbL0A + t.dbL0B < 4) * 1.0 + is_odd(t.baseM, p.m) + is_odd(t.baseN, p.n)
    for step in (t.stepKa, t.stepKb):
        panel = step * t.baseK
        traits += (is_odd(panel, t.singleCoreK) | (panel < np.minimum(LINE_BYTES / p.dtype.bytes, t.singleCoreK))) / 2
    return traits + is_odd(t.baseK, p.k)
