"""Closed forms for one call of the MDL or Norm template."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import (
    Floats,
    Mask,
    Numbers,
    ceil_div,
    remainder,
    round_up,
)
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Tensor
from autotune.core.tiling import Tilings
from autotune.cost.counts import Departures, Feed, Reuse, Work
from autotune.cost.lines import LINE_BYTES, alignment_bits, expected_cost_per_row
from autotune.kernels.cube.buffers import load_padding
from autotune.kernels.cube.fields import A_FIELDS, B_FIELDS, OperandFields, Template
from autotune.kernels.job import Job

MAX_PITCH = 65535  # elements of a stored row that the vendor's operators take
REQUEST_BYTES = 128  # rows that are no multiple of this take extra requests


class Operand(NamedTuple):
    """A or B, in terms that serve both. Its side is M for A and N for B."""

    template: Template
    size: int  # of the side, in the whole matrix
    along_k: bool  # its rows run along K
    nz: bool
    staged: bool  # it comes from a vector core's UB, a piece at a time
    pitch: Numbers  # in elements
    piece: Floats
    base: Floats
    step: Floats
    step_k: Floats
    depth: Floats
    is_outer: Mask  # its side is the one that is cut into groups, outermost


class _Reads(NamedTuple):
    """Of one operand, from GM to L1, in one call."""

    copies: Floats
    bytes: Floats
    lines: Floats
    requests: Floats


def operands(template: Template, job: Job, t: Tilings) -> tuple[Operand, Operand]:
    p = job.problem

    def operand(tensor: Tensor, names: OperandFields, size: int, along_k: bool, is_outer: Mask) -> Operand:
        staged = tensor.position == "vecout"
        pitch: Numbers = p.k if along_k else size
        if staged:
            pitch = np.minimum(t.singleCoreK if along_k else t.columns[names.piece], pitch)
        piece, base, step, step_k, depth = (t.columns[name] for name in names)
        nz = tensor.format == "nz"
        return Operand(template, size, along_k, nz, staged, pitch, piece, base, step, step_k, depth, is_outer)

    return (
        operand(p.a, A_FIELDS, p.m, along_k=not p.trans_a, is_outer=t.iterateOrder == 1),
        operand(p.b, B_FIELDS, p.n, along_k=p.trans_b, is_outer=t.iterateOrder == 0),
    )


def norm_pinned_blocks(operand: Operand, t: Tilings) -> Floats:
    """Blocks that Norm keeps once copied; the rest of the depth is streaming slots."""
    blocks, depth = ceil_div(t.singleCoreK, t.baseK), operand.depth
    pinned = np.where(depth >= operand.step * blocks, depth, np.maximum(depth - 2, 0))
    return np.where((blocks == 1) & (depth == 2) & (operand.step <= 2), 0, pinned)


def slots(operand: Operand) -> Floats:
    """Copies that L1 holds at once."""
    panel = 1 if operand.template is Template.NORM else operand.step * operand.step_k
    return np.clip(np.floor(operand.depth / panel), 1, 2)


def _copy_width(t: Tilings, operand: Operand) -> Floats:
    """Elements in a row of a copy that no edge clips."""
    base, step = (t.baseK, operand.step_k) if operand.along_k else (operand.base, operand.step)
    return base if operand.template is Template.NORM else base * step


def feed(job: Job, t: Tilings, operand: Operand, lead_share: Numbers = 1) -> Feed:
    p, max_pitch = job.problem, job.chip.design.max_pitch
    extent = np.minimum(t.singleCoreK, p.k) if operand.along_k else np.minimum(operand.piece, operand.size)
    width = np.minimum(_copy_width(t, operand), extent)
    return Feed(
        row_bytes=width * p.dtype.bytes,
        pitch_bytes=operand.pitch * p.dtype.bytes,
        along_k=operand.along_k,
        nz=operand.nz,
        edge_share=width / extent,
        row_by_row=np.logical_and(operand.pitch >= (max_pitch or np.inf), not operand.nz),
        cold=job.l2 == "cold" and not operand.staged,
        slots=slots(operand),
        lead_share=lead_share,
    )


def _is_odd(value: Floats, extent: Numbers) -> Mask:
    """No power of two, and not the whole extent either."""
    is_uneven: Mask = np.frexp(value)[0] != 0.5
    return is_uneven & (value < extent)


def side_departures(job: Job, t: Tilings) -> Departures:
    """Those along M and N."""
    p = job.problem
    pieces = (t.singleCoreM, p.m), (t.singleCoreN, p.n)
    m_piece, n_piece = ((remainder(piece, FRACTAL_ROWS) > 0) & (piece < size) for piece, size in pieces)
    return Departures(sides=1.0 * _is_odd(t.baseM, p.m) + _is_odd(t.baseN, p.n), pieces=1.0 * m_piece + n_piece)


def departures(job: Job, t: Tilings) -> Departures:
    sides, pieces, _ = side_departures(job, t)
    a_panel, b_panel = (_is_odd(step * t.baseK, t.singleCoreK) for step in (t.stepKa, t.stepKb))
    return Departures(sides + _is_odd(t.baseK, job.problem.k), pieces, panels=(1.0 * a_panel + b_panel) / 2)


def _mdl_reads(
    operand: Operand, other: Operand, side: Floats, other_side: Floats, k: Numbers, t: Tilings
) -> tuple[Floats, Floats]:
    """Elements and copies. A streamed operand is read again for every tile; one that holds all of K, per group."""
    k_blocks, groups = ceil_div(k, t.baseK), ceil_div(side, operand.base * operand.step)
    resident_passes = np.where(operand.is_outer | (groups == 1), 1, ceil_div(other_side, other.base * other.step))
    passes = np.where(operand.step_k < k_blocks, ceil_div(other_side, other.base), resident_passes)
    return passes * side * k, passes * groups * ceil_div(k_blocks, operand.step_k)


def _norm_reads(
    operand: Operand, other: Operand, side: Floats, other_side: Floats, k: Numbers, t: Tilings
) -> tuple[Floats, Floats]:
    """Elements and copies: every block at every use, less the pinned ones at their later uses."""
    k_blocks, blocks = ceil_div(k, t.baseK), ceil_div(side, operand.base)
    uses = ceil_div(other_side, other.base)
    pinned = norm_pinned_blocks(operand, t)
    # The inner operand pins the start of one strip, for the tiles of a group.
    inner_saved_uses = uses - ceil_div(uses, other.step)
    inner_kept = side * np.minimum(k, pinned * t.baseK)
    inner_kept_blocks = blocks * np.minimum(k_blocks, pinned)
    # The outer one pins whole strips of a group and then the start of one more, for all of its tiles.
    strips = np.floor(pinned / k_blocks)
    further_blocks, group = pinned - strips * k_blocks, operand.base * operand.step

    def first_strips(count: Floats) -> Floats:
        width = np.minimum(count * operand.base, group)
        total: Floats = np.floor(side / group) * width + np.minimum(remainder(side, group), width)
        return total

    whole = first_strips(strips)
    partial = first_strips(strips + 1) - whole
    outer_kept = whole * k + partial * further_blocks * t.baseK
    outer_kept_blocks = ceil_div(whole, operand.base) * k_blocks + ceil_div(partial, operand.base) * further_blocks
    saved = np.where(operand.is_outer, (uses - 1) * outer_kept, inner_saved_uses * inner_kept)
    saved_copies = np.where(operand.is_outer, (uses - 1) * outer_kept_blocks, inner_saved_uses * inner_kept_blocks)
    return uses * side * k - saved, uses * blocks * k_blocks - saved_copies


def row_costs(
    job: Job, extent: Numbers, width: Floats, pitch: Numbers, apart: Numbers, element_bytes: Numbers
) -> tuple[Floats, Floats]:
    """Lines and requests of a row of `extent` elements moved `width` at a time; cores start so far `apart`."""
    full, tail = np.floor(extent / width), remainder(extent, width)
    within = alignment_bits(pitch * element_bytes, np.where(extent > width, width * element_bytes, 0))
    across = alignment_bits(apart * element_bytes)
    sector_bytes = job.chip.design.sector_bytes
    full_lines, full_requests = expected_cost_per_row(width * element_bytes, within, across, sector_bytes)
    tail_lines, tail_requests = expected_cost_per_row(tail * element_bytes, within, across, sector_bytes)
    return full * full_lines + tail_lines, full * full_requests + tail_requests


def stride(piece: Floats, size: int) -> Floats:
    """From one core's piece to the next; 0 if there is only one."""
    return np.where(piece < size, piece, 0)


def piece_lengths(piece: Floats, size: int) -> tuple[Floats, Floats]:
    """Of the first piece along an axis, and of the last."""
    return np.minimum(piece, size), remainder(size - 1, piece) + 1


def _padded(extent: Numbers, base: Floats, unit: int) -> Floats:
    """The sum of an axis's blocks, each rounded up to `unit`."""
    full = np.floor(extent / base)
    return full * round_up(base, unit) + round_up(extent - full * base, unit)


def _reads(
    job: Job, t: Tilings, operand: Operand, other: Operand, side: Floats, other_side: Floats, k: Numbers
) -> _Reads:
    p, element_bytes = job.problem, job.problem.dtype.bytes
    count = _norm_reads if operand.template is Template.NORM else _mdl_reads
    elements, copies = count(operand, other, side, other_side, k, t)
    extent = k if operand.along_k else side
    apart = stride(t.singleCoreK, p.k) if operand.along_k else stride(operand.piece, operand.size)
    width, rows = _copy_width(t, operand), elements / extent
    lines, requests = row_costs(job, extent, width, operand.pitch, 0 if operand.staged else apart, element_bytes)
    if not operand.along_k and operand.size * element_bytes % REQUEST_BYTES:  # a ragged last piece takes more
        last = np.minimum(piece_lengths(operand.piece, operand.size)[1], extent)
        _, last_requests = row_costs(job, last, width, operand.pitch, 0 if operand.staged else apart, element_bytes)
        requests = np.maximum(requests, last_requests)
    return _Reads(copies, elements * element_bytes, rows * lines, rows * requests)


def call_work(
    template: Template,
    job: Job,
    t: Tilings,
    m: Floats,
    n: Floats,
    k: Numbers,
    c_pitch: Numbers,
    c_element_bytes: Numbers,
) -> Work:
    """The counts of one call on an m x n x k box."""
    p, (a, b) = job.problem, operands(template, job, t)

    def l0_bytes(operand: Operand, side: Floats, uses: Floats) -> Floats:
        side_unit, k_unit = load_padding(p, operand.along_k)
        return uses * p.dtype.bytes * _padded(side, operand.base, side_unit) * _padded(k, t.baseK, k_unit)

    m_blocks, n_blocks = ceil_div(m, t.baseM), ceil_div(n, t.baseN)
    a_reads, b_reads = _reads(job, t, a, b, m, n, k), _reads(job, t, b, a, n, m, k)
    c_row_lines, c_row_requests = row_costs(job, n, t.baseN, c_pitch, stride(t.singleCoreN, p.n), c_element_bytes)
    return Work(
        multiplies=m_blocks * n_blocks * ceil_div(k, t.baseK),
        padded_macs=round_up(m, FRACTAL_ROWS) * round_up(n, FRACTAL_ROWS) * round_up(k, p.dtype.c0),
        l0a_bytes=l0_bytes(a, m, uses=n_blocks),
        l0b_bytes=l0_bytes(b, n, uses=m_blocks),
        tiles=m_blocks * n_blocks,
        c_bytes=m * n * c_element_bytes,
        c_lines=m * c_row_lines,
        c_requests=m * c_row_requests,
        a_copies=a_reads.copies,
        a_bytes=a_reads.bytes,
        a_lines=a_reads.lines,
        a_requests=a_reads.requests,
        b_copies=b_reads.copies,
        b_bytes=b_reads.bytes,
        b_lines=b_reads.lines,
        b_requests=b_reads.requests,
    )


def reuse_by_passes(job: Job, matrix_bytes: Numbers, *later: tuple[Numbers, Numbers]) -> Reuse:
    """A matrix that is read for the first time, and then again in each (passes, distance) of `later`."""
    first = (1.0, float(job.problem.footprint_bytes))
    pairs = [first, *later]
    passes, distances_bytes = np.empty((2, len(pairs), np.broadcast(*(each for pair in pairs for each in pair)).size))
    for row, pair in enumerate(pairs):
        passes[row], distances_bytes[row] = pair
    return Reuse(distance_bytes=distances_bytes, share=passes / passes.sum(axis=0), chip_bytes=passes * matrix_bytes)


def neighbours(job: Job, operand: Operand, strips: Numbers) -> Numbers:
    """How many of the `strips` that cores read at once lie on one line."""
    if operand.along_k or operand.nz:
        return 1
    return np.clip(LINE_BYTES / (operand.piece * job.problem.dtype.bytes), 1, strips)
