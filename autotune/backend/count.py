"""Counts from the real addresses: bytes, copies and multiplies exactly; lines, sharers and reuse on a sample."""

from itertools import product
from typing import NamedTuple

import numpy as np

from autotune.backend import tally
from autotune.backend.nest import first_k_block, fold_k, fold_side
from autotune.backend.plan import Calls, Plan, Source
from autotune.backend.reuse import Touches, reuses
from autotune.core.arrays import Array
from autotune.cost.conflicts import cores_on_line
from autotune.cost.counts import Traffic, Work
from autotune.cost.lines import LINE_BYTES, cost_per_row

KEPT_PERIODS = 4  # enough to meet every start within a line of rows that are multiples of 128 bytes
MAX_TILE_ROUNDS = 512
MAX_CALL_ROUNDS = 1024
MAX_MULTIPLIES = 2**22  # of one call, once folded
_ALL = 2**62


class WalkTooLong(Exception):
    """Folding keeps whole groups of blocks, and these are too large."""


class Counted(NamedTuple):
    traffic: Traffic
    chip: Work  # of all cores


class Reads(NamedTuple):
    """Each read of a strip of one operand, the core that makes it, and the line on which it starts."""

    touches: Touches
    core: Array
    line: Array

    @property
    def sharers(self) -> Array:
        """The mean number of cores on a line."""
        met = cores_on_line(self.touches.round, self.core, self.line)
        return np.average(met, weights=self.touches.size_bytes, keepdims=True)


class _Visits(NamedTuple):
    """What each core reads and writes in each round."""

    round: Array
    core: Array
    m0: Array
    n0: Array
    k0: Array
    target: Array
    a_bytes: Array
    b_bytes: Array
    c_bytes: Array


class _Walk:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.problem, self.nest, self.operands = plan, plan.problem, plan.nest, plan.sources

    def offset_bytes(self, operand: Source, side_start: Array, k_start: Array) -> Array:
        """From the start of the matrix, which is on a line."""
        row, column = (side_start, k_start) if operand.along_k else (k_start, side_start)
        if operand.nz:
            height = -(-(operand.size if operand.along_k else self.problem.k) // 16) * 16
            return (column * height + row * self.problem.dtype.c0) * self.problem.dtype.bytes
        return (row * operand.pitch + column) * self.problem.dtype.bytes

    def _line_costs(self, origins: Array, offsets: Array, row_bytes: Array, rows: Array, pitch_bytes: int) -> Array:
        """[lines, requests] of these transfers for each call, given where the call's data starts."""
        distinct, index = np.unique(origins % LINE_BYTES, return_inverse=True)
        return (cost_per_row(distinct[:, None] + offsets, row_bytes, pitch_bytes) @ rows.astype(float))[:, index]

    def kind_work(self, m: int, n: int, k: int, m0: Array, n0: Array, k0: Array) -> Array:
        """Work, by [count, call], of the m x n x k calls at these origins."""
        nest, plan, element_bytes = self.nest, self.plan, self.problem.dtype.bytes
        folds, along_k = (
            (fold_side(nest.a, m, KEPT_PERIODS), fold_side(nest.b, n, KEPT_PERIODS)),
            fold_k(nest, k, KEPT_PERIODS),
        )
        if (
            folds[0].length * folds[1].length * along_k.length
            > MAX_MULTIPLIES * nest.a.base * nest.b.base * nest.base_k
        ):
            raise WalkTooLong
        tiles, copies = tally.tally(nest, folds[0].length, folds[1].length, along_k, _ALL, True)
        row, rows, column, columns = tiles.T[: tally.MULTIPLIES]
        weights = folds[0].weights(row) * folds[1].weights(column)
        sums = weights.astype(float) @ tiles

        reads = []
        for index, (operand, fold, origin) in enumerate(zip(self.operands, folds, (m0, n0), strict=True)):
            tile, _, start, length, k_start, depth, weight = copies[copies[:, tally.OPERAND] == index].T
            copy_rows, width = (length, depth) if operand.along_k else (depth, length)
            costs = self._line_costs(
                self.offset_bytes(operand, origin, k0) * (not operand.staged),
                self.offset_bytes(operand, fold.real(start), along_k.real(k_start)),
                width * element_bytes,
                copy_rows * weight * weights[tile],
                operand.pitch * element_bytes,
            )
            own = sums[index * tally.PER_OPERAND :]
            reads += [own[tally.COPIES], own[tally.COPIED] * element_bytes, *costs]

        c_bytes, packed = plan.c_element_bytes, plan.c_pitch < self.problem.n
        c_offsets = folds[0].real(row) * plan.c_pitch + folds[1].real(column) * (plan.c_pitch >= n)
        c_origins = (m0 * plan.c_pitch + n0) * (not packed)
        c_lines = self._line_costs(
            c_origins * c_bytes, c_offsets * c_bytes, columns * c_bytes, rows * weights, plan.c_pitch * c_bytes
        )[0]
        loaded_bytes = sums[tally.LOADED :: tally.PER_OPERAND] * element_bytes
        written = weights.sum(), weights.astype(float) @ (rows * columns) * c_bytes, c_lines
        return np.array(np.broadcast_arrays(sums[tally.MULTIPLIES], sums[tally.MACS], *loaded_bytes, *written, *reads))

    def work(self) -> tuple[Array, Work]:
        """Work by [count, listed call], and that of all calls."""
        calls, origin = self.plan.calls, np.zeros(1, np.int64)
        by_call, total = np.zeros((len(Work._fields), len(calls.core))), np.zeros(len(Work._fields))
        for (m, m_count), (n, n_count), (k, k_count) in product(*(lengths.items() for lengths in self.plan.cuts)):
            listed = np.flatnonzero((calls.m == m) & (calls.n == n) & (calls.k == k))
            origins = (column[listed] if len(listed) else origin for column in (calls.m0, calls.n0, calls.k0))
            work = self.kind_work(m, n, k, *origins)
            by_call[:, listed] = work
            total += (work[:, 0] + (work - work[:, :1]).mean(axis=1)) * (m_count * n_count * k_count)
        return by_call, Work(*total)

    def tile_visits(self, calls: Calls) -> tuple[_Visits, bool]:
        """One visit per tile of each call, and whether they cover the run."""
        nest, element_bytes, visits = self.nest, self.problem.dtype.bytes, []
        tiles_per_turn = -(-int(calls.m[0]) // nest.a.base) * -(-int(calls.n[0]) // nest.b.base)
        for m, n, k in sorted(set(zip(calls.m.tolist(), calls.n.tolist(), calls.k.tolist(), strict=True))):
            same = Calls(*(column[(calls.m == m) & (calls.n == n) & (calls.k == k), None] for column in calls))
            along_k = fold_k(nest, k, 1)
            tiles = tally.tally(nest, m, n, along_k, MAX_TILE_ROUNDS, False)[0].T
            a, b, index = tiles, tiles[tally.PER_OPERAND :], np.arange(tiles.shape[1])
            columns = _Visits(
                round=same.round * tiles_per_turn + index,
                core=same.core,
                m0=same.m0 + a[tally.COPY_START],
                n0=same.n0 + b[tally.COPY_START],
                k0=same.k0,
                target=same.target * MAX_TILE_ROUNDS + index,
                a_bytes=a[tally.COPIED] * element_bytes,
                b_bytes=b[tally.COPIED] * element_bytes,
                c_bytes=tiles[tally.ROWS] * tiles[tally.COLUMNS] * self.plan.c_element_bytes,
            )
            visits.append(np.array(np.broadcast_arrays(*columns)).reshape(len(columns), -1))
        joined = np.hstack(visits)
        return _Visits(*joined[:, joined[0] < MAX_TILE_ROUNDS]), tiles_per_turn * self.plan.rounds <= MAX_TILE_ROUNDS

    def call_visits(self, calls: Calls, work: Work) -> tuple[_Visits, bool]:
        columns = (
            calls.round,
            calls.core,
            calls.m0,
            calls.n0,
            calls.k0,
            calls.target,
            work.a_bytes,
            work.b_bytes,
            work.c_bytes,
        )
        sampled = calls.round < MAX_CALL_ROUNDS
        return _Visits(*(column[sampled] for column in columns)), self.plan.is_whole and bool(sampled.all())

    def visits(self, by_call: Array) -> tuple[_Visits, bool]:
        calls = self.plan.calls
        return self.tile_visits(calls) if self.plan.tiles_in_step else self.call_visits(calls, Work(*by_call))

    def reads(self, visits: _Visits) -> list[Reads]:
        """Of A and of B."""
        found = []
        for operand, starts, sizes_bytes in zip(
            self.operands, (visits.m0, visits.n0), (visits.a_bytes, visits.b_bytes), strict=True
        ):
            columns = visits.round, visits.core, starts, visits.k0, sizes_bytes
            round_, core, start, k0, size_bytes = (column[sizes_bytes > 0] for column in columns)
            k_start = k0 + first_k_block(self.nest, core) * self.nest.base_k
            strip, line = start * self.problem.k + k0, self.offset_bytes(operand, start, k_start) // LINE_BYTES
            if operand.staged:  # each core reads its own copy
                strip = line = core
            found.append(Reads(Touches(round_, strip, size_bytes), core, line))
        return found


def sampled_reads(plan: Plan) -> dict[str, Reads]:
    """The first rounds' reads of each operand that is in GM."""
    walk = _Walk(plan)
    reads = zip("AB", walk.operands, walk.reads(walk.visits(walk.work()[0])[0]), strict=True)
    return {name: each for name, operand, each in reads if not operand.staged}


def _busiest(plan: Plan, by_call: Array) -> Work:
    """Each count of the core that has most of it."""
    listed_share = 1 if plan.is_whole else (plan.calls.round.max() + 1) / plan.rounds
    return Work(*(np.bincount(plan.calls.core, counts).max(keepdims=True) / listed_share for counts in by_call))


def count(plan: Plan) -> Counted:
    walk = _Walk(plan)
    by_call, total = walk.work()
    visits, is_whole = walk.visits(by_call)
    a, b = walk.reads(visits)
    found = reuses(
        [a.touches, b.touches, Touches(visits.round, visits.target, visits.c_bytes)],
        [total.a_bytes, total.b_bytes, total.c_bytes],
        first_round=0 if is_whole else visits.round.max() // 2,  # a sample's start has too many first uses
        footprint_bytes=plan.problem.footprint_bytes,
        l2_bytes=plan.chip.l2_bytes,
    )
    a_reuse, b_reuse = (
        reuse._replace(distance_bytes=0 * reuse.share) if operand.staged else reuse
        for reuse, operand in zip(found, walk.operands, strict=False)
    )
    return Counted(Traffic(_busiest(plan, by_call), a_reuse, b_reuse, found[2], a.sharers, b.sharers), total)
