"""Counts from the real addresses: bytes, copies and multiplies exactly; lines, sharers and reuse on a sample."""

from itertools import product
from typing import NamedTuple

import numpy as np

from autotune.backend import tally
from autotune.backend.nest import Fold, first_k, fold_k, fold_side
from autotune.backend.plan import BY_ROWS, Calls, Plan, Source
from autotune.backend.reuse import Touches, reuses
from autotune.backend.schedule import A, B
from autotune.core.arrays import Floats, Ints, parts_of
from autotune.core.dtype import FRACTAL_ROWS
from autotune.cost.conflicts import cores_on_line
from autotune.cost.counts import Reuse, Traffic, Work
from autotune.cost.lines import LINE_BYTES, cost_per_row

KEPT_PERIODS = 4  # enough to meet every start within a line of rows that are multiples of 128 bytes
MAX_TILE_ROUNDS = 512
MAX_CALL_ROUNDS = 1024
MAX_MULTIPLIES = 2**22  # of one call, once folded
_ALL_TILES = 2**62


class WalkTooLong(Exception):
    """Folding keeps whole groups of blocks, and these are too large."""


class Counted(NamedTuple):
    traffic: Traffic
    chip: Work  # of all cores


class Reads(NamedTuple):
    """Each read of a strip of one operand, the core that makes it, and the line on which it starts."""

    touches: Touches
    core: Ints
    line: Ints

    @property
    def sharers(self) -> Floats:
        """The mean number of cores on a line, for a core that works in every round."""
        rounds = self.touches.round
        sharers = cores_on_line(rounds, self.core, self.line)
        return np.average(sharers, weights=self.touches.size_bytes / np.bincount(rounds)[rounds], keepdims=True)


class _Visits(NamedTuple):
    """What each core reads and writes in each round."""

    round: Ints
    core: Ints
    m0: Ints
    n0: Ints
    k0: Ints
    target: Ints
    a_bytes: Floats
    b_bytes: Floats
    c_bytes: Floats


def _offset_bytes(plan: Plan, source: Source, side_start: Ints, k_start: Ints) -> Ints:
    """From the start of the matrix, which is on a line."""
    dtype = plan.problem.dtype
    row, column = (side_start, k_start) if source.along_k else (k_start, side_start)
    if source.nz:
        height = parts_of(source.size if source.along_k else plan.problem.k, FRACTAL_ROWS) * FRACTAL_ROWS
        return (column * height + row * dtype.c0) * dtype.bytes
    return (row * source.pitch + column) * dtype.bytes


def _line_costs(plan: Plan, origins: Ints, offsets: Ints, row_bytes: Ints, rows: Ints, pitch_bytes: int) -> Floats:
    """[lines, requests] of these transfers for each call. Calls start at `origins` and transfers at `offsets` bytes."""
    distinct, index = np.unique(origins % LINE_BYTES, return_inverse=True)
    per_row = cost_per_row(distinct[:, None] + offsets, row_bytes, pitch_bytes, plan.chip.design.sector_bytes)
    costs: Floats = per_row @ rows.astype(float)
    return costs[:, index]


def _kind_work(plan: Plan, m: int, n: int, k: int, m0: Ints, n0: Ints, k0: Ints) -> Work:
    """Of each of the m x n x k calls at these origins."""
    nest, element_bytes, c_bytes = plan.nest, plan.problem.dtype.bytes, plan.c_element_bytes
    m_fold, n_fold = fold_side(nest.a, m, KEPT_PERIODS), fold_side(nest.b, n, KEPT_PERIODS)
    k_fold = fold_k(nest, k, KEPT_PERIODS)
    if m_fold.length * n_fold.length * k_fold.length > MAX_MULTIPLIES * nest.a.base * nest.b.base * nest.base_k:
        raise WalkTooLong
    tiles, all_copies = tally.tally(nest, m_fold.length, n_fold.length, k_fold, _ALL_TILES, True)
    row, rows, column, columns = (tiles[:, field] for field in (tally.ROW, tally.ROWS, tally.COLUMN, tally.COLUMNS))
    weights = m_fold.weights(row) * n_fold.weights(column)
    sums = weights.astype(float) @ tiles

    def read_costs(operand: int, fold: Fold, origin: Ints) -> Floats:
        source = plan.sources[operand]
        copies = tally.Copies(*all_copies[tally.Copies(*all_copies.T).operand == operand].T)
        copy_rows, width = (copies.length, copies.depth) if source.along_k else (copies.depth, copies.length)
        return _line_costs(
            plan,
            origins=np.zeros_like(origin) if source.staged else _offset_bytes(plan, source, origin, k0),
            offsets=_offset_bytes(plan, source, fold.real(copies.start), k_fold.real(copies.k_start)),
            row_bytes=width * element_bytes,
            rows=copy_rows * copies.weight * weights[copies.tile],
            pitch_bytes=source.pitch * element_bytes,
        )

    # A pitch shorter than a row of C belongs to a buffer, which starts anew with each call or even each tile.
    c_origins = np.zeros_like(m0) if plan.c_pitch < plan.problem.n else m0 * plan.c_pitch + n0
    c_offsets = m_fold.real(row) * plan.c_pitch + (0 if plan.c_pitch < n else n_fold.real(column))
    c_pitch_bytes = plan.c_pitch * c_bytes
    c_lines, c_requests = _line_costs(
        plan, c_origins * c_bytes, c_offsets * c_bytes, columns * c_bytes, rows * weights, c_pitch_bytes
    )
    a_lines, a_requests = read_costs(A, m_fold, m0)
    b_lines, b_requests = read_costs(B, n_fold, n0)
    return Work(
        multiplies=sums[tally.MULTIPLIES],
        padded_macs=sums[tally.PADDED_MACS],
        l0a_bytes=sums[tally.LOADED + A] * element_bytes,
        l0b_bytes=sums[tally.LOADED + B] * element_bytes,
        tiles=float(weights.sum()),
        c_bytes=weights.astype(float) @ (rows * columns) * c_bytes,
        c_lines=c_lines,
        c_requests=c_requests,
        a_copies=sums[tally.COPIES + A],
        a_bytes=sums[tally.COPIED + A] * element_bytes,
        a_lines=a_lines,
        a_requests=a_requests,
        b_copies=sums[tally.COPIES + B],
        b_bytes=sums[tally.COPIED + B] * element_bytes,
        b_lines=b_lines,
        b_requests=b_requests,
    )


def _grouped_work(plan: Plan, walked: dict[tuple[int, int], Floats]) -> tuple[Floats, Work]:
    """Groups leave tails of every height. One call is walked for each height in fractals, and serves those below it.

    `walked` keeps those walks, by height and width, from one routing to the next.
    """
    calls, is_by_rows = plan.calls, np.isin(Work._fields, BY_ROWS)
    (heights, m_counts), (widths, n_counts) = (np.array(sorted(lengths.items())).T for lengths in plan.cuts[:2])
    padded = -(-heights // FRACTAL_ROWS) * FRACTAL_ROWS
    for n in widths.tolist():
        n0 = np.unique(calls.n0[calls.n == n]) if n in calls.n else np.zeros(1, np.int64)
        for m in set(padded.tolist()):
            if (m, n) not in walked:
                work = _kind_work(plan, m, n, plan.problem.k, 0 * n0, n0, 0 * n0)
                walked[m, n] = np.mean(np.broadcast_arrays(*work), axis=1)
    kinds = np.array([[walked[m, n] for m in padded.tolist()] for n in widths.tolist()])  # by [width, height, count]
    kinds[..., is_by_rows] = kinds[..., is_by_rows] / padded[:, None] * heights[:, None]
    by_call = kinds.T[:, np.searchsorted(heights, calls.m), np.searchsorted(widths, calls.n)]
    return by_call, Work(*(kinds.T @ n_counts @ m_counts))


def _work(plan: Plan, walked: dict[tuple[int, int], Floats]) -> tuple[Floats, Work]:
    """Work by [count, listed call], and that of all calls."""
    if plan.problem.groups:
        return _grouped_work(plan, walked)
    calls, corner = plan.calls, np.zeros(1, np.int64)
    by_call, total = np.zeros((len(Work._fields), len(calls.core))), np.zeros(len(Work._fields))
    for (m, m_count), (n, n_count), (k, k_count) in product(*(lengths.items() for lengths in plan.cuts)):
        listed = np.flatnonzero((calls.m == m) & (calls.n == n) & (calls.k == k))
        origins = (column[listed] if len(listed) else corner for column in (calls.m0, calls.n0, calls.k0))
        work = np.array(np.broadcast_arrays(*_kind_work(plan, m, n, k, *origins)))
        by_call[:, listed] = work
        mean = work[:, 0] + (work - work[:, :1]).mean(axis=1)  # exact where all calls agree
        total += mean * (m_count * n_count * k_count)
    return by_call, Work(*total)


def _tile_visits(plan: Plan) -> tuple[_Visits, bool]:
    calls, nest, visits = plan.calls, plan.nest, []
    tiles_per_call = parts_of(int(calls.m[0]), nest.a.base) * parts_of(int(calls.n[0]), nest.b.base)
    for m, n, k in sorted(set(zip(calls.m.tolist(), calls.n.tolist(), calls.k.tolist(), strict=True))):
        same = Calls(*(column[(calls.m == m) & (calls.n == n) & (calls.k == k), None] for column in calls))
        table, _ = tally.tally(nest, m, n, fold_k(nest, k, kept=1), MAX_TILE_ROUNDS, False)
        tiles, index = table.T, np.arange(len(table))
        columns = _Visits(
            round=same.round * tiles_per_call + index,
            core=same.core,
            m0=same.m0 + tiles[tally.COPY_START + A],
            n0=same.n0 + tiles[tally.COPY_START + B],
            k0=same.k0,
            target=same.target * MAX_TILE_ROUNDS + index,
            a_bytes=tiles[tally.COPIED + A] * plan.problem.dtype.bytes,
            b_bytes=tiles[tally.COPIED + B] * plan.problem.dtype.bytes,
            c_bytes=tiles[tally.ROWS] * tiles[tally.COLUMNS] * plan.c_element_bytes,
        )
        visits.append(np.array(np.broadcast_arrays(*columns)).reshape(len(columns), -1))
    joined = np.hstack(visits)
    sampled = _Visits(*joined).round < MAX_TILE_ROUNDS
    return _Visits(*joined[:, sampled]), tiles_per_call * plan.rounds <= MAX_TILE_ROUNDS


def _visits(plan: Plan, by_call: Floats) -> tuple[_Visits, bool]:
    """One visit per tile or per call of the first rounds, and whether those are all rounds."""
    if plan.tiles_in_step:
        return _tile_visits(plan)
    columns = dict(zip(Work._fields, by_call, strict=True)) | plan.calls._asdict()
    sampled = plan.calls.round < MAX_CALL_ROUNDS
    return _Visits(*(columns[name][sampled] for name in _Visits._fields)), plan.is_whole and bool(sampled.all())


def _reads(plan: Plan, visits: _Visits, operand: int) -> Reads:
    source = plan.sources[operand]
    starts, sizes_bytes = (visits.m0, visits.a_bytes) if operand == A else (visits.n0, visits.b_bytes)
    copied = sizes_bytes > 0
    core, start, k0 = visits.core[copied], starts[copied], visits.k0[copied]
    if source.staged:  # each core reads its own copy
        strip = line = core
    else:
        k_start = k0 + first_k(plan.nest, core)
        strip, line = start * plan.problem.k + k0, _offset_bytes(plan, source, start, k_start) // LINE_BYTES
    if operand == B and plan.problem.groups:  # each group's B lies behind the last one's
        before = plan.groups_at(visits.m0[copied]) * plan.problem.k * plan.problem.n
        strip, line = strip + before, line + before * plan.problem.dtype.bytes // LINE_BYTES
    return Reads(Touches(visits.round[copied], strip, sizes_bytes[copied]), core, line)


def sampled_reads(plan: Plan) -> dict[str, Reads]:
    """The first rounds' reads of each operand that is in GM."""
    by_call, _ = _work(plan, {})
    visits, _ = _visits(plan, by_call)
    return {"AB"[operand]: _reads(plan, visits, operand) for operand in (A, B) if not plan.sources[operand].staged}


def _busiest(plan: Plan, by_call: Floats) -> Work:
    """Each count of the core that has most of it."""
    listed_share = 1 if plan.is_whole else (plan.calls.round.max() + 1) / plan.rounds
    return Work(*(np.bincount(plan.calls.core, counts).max(keepdims=True) / listed_share for counts in by_call))


def _count_one(plan: Plan, walked: dict[tuple[int, int], Floats]) -> Counted:
    by_call, total = _work(plan, walked)
    visits, is_whole = _visits(plan, by_call)
    a, b = _reads(plan, visits, A), _reads(plan, visits, B)
    c_share = plan.problem.out_dtype.bytes / plan.c_element_bytes if plan.vectors_write_c else 1
    a_reuse, b_reuse, c_reuse = reuses(
        [a.touches, b.touches, Touches(visits.round, visits.target, visits.c_bytes * c_share)],
        [total.a_bytes, total.b_bytes, total.c_bytes * c_share],
        first_round=0 if is_whole else int(visits.round.max()) // 2,  # the first half has too many first uses
        footprint_bytes=plan.problem.footprint_bytes,
        l2_bytes=plan.chip.l2_bytes,
    )
    # A vector core has only just written what it stages.
    a_reuse = a_reuse.at_once() if plan.sources[A].staged else a_reuse
    b_reuse = b_reuse.at_once() if plan.sources[B].staged else b_reuse
    return Counted(Traffic(_busiest(plan, by_call), a_reuse, b_reuse, c_reuse, a.sharers, b.sharers), total)


def _mean_reuse(several: tuple[Reuse, ...]) -> Reuse:
    distance_bytes, share, chip_bytes = np.array(several).swapaxes(0, 1)
    mean_distance = np.average(distance_bytes, axis=0, weights=share + np.finfo(float).tiny)
    return Reuse(mean_distance, share.mean(axis=0), chip_bytes.mean(axis=0))


def count(plan: Plan) -> Counted:
    """With several routings, the traffic is their mean, and the work of all cores is that of the first."""
    walked: dict[tuple[int, int], Floats] = {}
    counted = [_count_one(each, walked) for each in (plan, *plan.other_routings)]
    if len(counted) == 1:
        return counted[0]
    core, a, b, c, a_sharers, b_sharers = zip(*(each.traffic for each in counted), strict=True)
    work, sharers = Work(*np.mean(core, axis=0)), np.mean([a_sharers, b_sharers], axis=1)
    return Counted(Traffic(work, _mean_reuse(a), _mean_reuse(b), _mean_reuse(c), *sharers), counted[0].chip)
