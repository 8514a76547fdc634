"""The work of a plan's calls: bytes, copies and multiplies exactly, and lines from the real addresses."""

from itertools import product
from typing import NamedTuple

import numpy as np

from autotune.backend import tally
from autotune.backend.nest import Fold, fold_k, fold_side
from autotune.backend.plan import BY_ROWS, Plan, Source
from autotune.backend.schedule import A, B
from autotune.core.arrays import Floats, Ints, parts_of
from autotune.core.dtype import FRACTAL_ROWS
from autotune.cost.counts import Work
from autotune.cost.lines import mean_costs

KEPT_PERIODS = 4  # enough to meet every start within a line of rows that are multiples of 128 bytes
MAX_MULTIPLIES = 2**22  # of one call, once folded
_IS_BY_ROWS = np.isin(Work._fields, BY_ROWS)
# Where the lines and requests of A, B and C stand among the counts.
_LINE_ROWS = [slice(at := Work._fields.index(f"{matrix}_lines"), at + 2) for matrix in "abc"]


class WalkTooLong(Exception):
    """Folding keeps whole groups of blocks, and these are too large."""


def strides_bytes(plan: Plan, source: Source) -> tuple[int, int]:
    """Along the operand's side, and along K."""
    dtype = plan.problem.dtype
    row, column = source.pitch, 1
    if source.nz:
        row, column = dtype.c0, parts_of(source.size if source.along_k else plan.problem.k, FRACTAL_ROWS) * FRACTAL_ROWS
    side, k = (row, column) if source.along_k else (column, row)
    return side * dtype.bytes, k * dtype.bytes


class _Starts(NamedTuple):
    """Where calls start within a line of one matrix."""

    lines: tally.Lines  # with each distinct start, and without sums
    of_call: Ints  # the index of each call's


def _starts(plan: Plan, origins_bytes: Ints, strides: tuple[int, int], pitch: int, element_bytes: int) -> _Starts:
    row_costs = mean_costs(pitch * element_bytes, plan.chip.design.sector_bytes)
    within = origins_bytes % row_costs.shape[1]
    distinct = np.bincount(within).nonzero()[0]
    return _Starts(tally.Lines(strides, element_bytes, row_costs, distinct, np.zeros(0)), distinct.searchsorted(within))


class Walker:
    """Walks one call of each kind of a plan, and of the plans of its other routings."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._grouped: dict[tuple[int, int], Floats] = {}  # by height and width
        self._tiles: dict[tuple[int, int, int], Ints] = {}  # of calls whose sides needed no folding

    def first_tiles(self, m: int, n: int, k: int, most: int) -> Ints:
        """The table of an m x n x k call's tiles."""
        if (m, n, k) in self._tiles:
            return self._tiles[m, n, k][:most]
        nest = self.plan.nest
        return tally.tally(nest, Fold(m), Fold(n), fold_k(nest, k, kept=1), most_tiles=most)[0]

    def _all_starts(self, m0: Ints, n0: Ints, k0: Ints) -> list[_Starts]:
        plan, found = self.plan, []
        for source, side_start in zip(plan.sources, (m0, n0), strict=True):
            side_stride, k_stride = strides = strides_bytes(plan, source)
            origins_bytes = 0 * k0 if source.staged else side_start * side_stride + k0 * k_stride
            found.append(_starts(plan, origins_bytes, strides, source.pitch, plan.problem.dtype.bytes))
        # A pitch shorter than a row of C belongs to a buffer, which starts anew with each call.
        pitch, element_bytes = plan.c_pitch, plan.c_element_bytes
        origins_bytes = 0 * k0 if pitch < plan.problem.n else (m0 * pitch + n0) * element_bytes
        return [*found, _starts(plan, origins_bytes, (pitch * element_bytes, element_bytes), pitch, element_bytes)]

    def _kind_work(self, m: int, n: int, k: int, starts: list[_Starts], calls: Ints) -> Floats:
        """By [count, call], of m x n x k calls that start where those with these indices do."""
        plan, nest = self.plan, self.plan.nest
        folds = fold_side(nest.a, m, KEPT_PERIODS), fold_side(nest.b, n, KEPT_PERIODS), fold_k(nest, k, KEPT_PERIODS)
        m_fold, n_fold, k_fold = folds
        if m_fold.length * n_fold.length * k_fold.length > MAX_MULTIPLIES * nest.a.base * nest.b.base * nest.base_k:
            raise WalkTooLong
        a, b, c = (tally.Lines(*lines[:-1], sums=np.zeros((2, len(lines.starts_bytes)))) for lines, _ in starts)
        if plan.c_pitch < n:  # the buffer starts anew with each tile
            c = c._replace(strides_bytes=(c.strides_bytes[0], 0))
        tiles, sums = tally.tally(nest, *folds, (a, b, c))
        if not m_fold.removed + n_fold.removed:
            self._tiles[m, n, k] = tiles

        element_bytes = plan.problem.dtype.bytes
        work = np.empty((len(Work._fields), len(calls)))
        work.T[:] = Work(
            multiplies=sums[tally.MULTIPLIES],
            padded_macs=sums[tally.PADDED_MACS],
            l0a_bytes=sums[tally.LOADED + A] * element_bytes,
            l0b_bytes=sums[tally.LOADED + B] * element_bytes,
            tiles=sums[tally.TILES],
            c_bytes=sums[tally.OUTPUTS] * plan.c_element_bytes,
            a_copies=sums[tally.COPIES + A],
            a_bytes=sums[tally.COPIED + A] * element_bytes,
            b_copies=sums[tally.COPIES + B],
            b_bytes=sums[tally.COPIED + B] * element_bytes,
            **dict.fromkeys(("a_lines", "a_requests", "b_lines", "b_requests", "c_lines", "c_requests"), 0),
        )
        for rows, lines, (_, of_call) in zip(_LINE_ROWS, (a, b, c), starts, strict=True):
            work[rows] = lines.sums.take(of_call[calls], axis=1)
        return work

    def _grouped_work(self, plan: Plan) -> tuple[Floats, Work]:
        """Groups leave tails of any height. One call is walked for each height in fractals, and serves those below."""
        calls = plan.calls
        (heights, m_counts), (widths, n_counts) = (np.array(sorted(lengths.items())).T for lengths in plan.cuts[:2])
        padded = -(-heights // FRACTAL_ROWS) * FRACTAL_ROWS
        for n in widths.tolist():
            if unwalked := [m for m in set(padded.tolist()) if (m, n) not in self._grouped]:
                n0 = np.unique(calls.n0[calls.n == n]) if n in calls.n else np.zeros(1, np.int64)
                starts = self._all_starts(0 * n0, n0, 0 * n0)
                for m in unwalked:
                    self._grouped[m, n] = self._kind_work(m, n, plan.problem.k, starts, np.arange(len(n0))).mean(axis=1)
        # By [width, height, count].
        kinds = np.array([[self._grouped[m, n] for m in padded.tolist()] for n in widths.tolist()])
        kinds[..., _IS_BY_ROWS] = kinds[..., _IS_BY_ROWS] / padded[:, None] * heights[:, None]
        by_call = kinds.T[:, np.searchsorted(heights, calls.m), np.searchsorted(widths, calls.n)]
        return by_call, Work(*(kinds.T @ n_counts @ m_counts))

    def work(self, plan: Plan) -> tuple[Floats, Work]:
        """Work by [count, listed call], and that of all calls."""
        if plan.problem.groups:
            return self._grouped_work(plan)
        calls, corner = plan.calls, np.zeros(1, np.int64)
        starts = self._all_starts(calls.m0, calls.n0, calls.k0)
        by_call, total = np.zeros((len(Work._fields), len(calls.core))), np.zeros(len(Work._fields))
        for (m, m_count), (n, n_count), (k, k_count) in product(*(lengths.items() for lengths in plan.cuts)):
            if len(listed := ((calls.m == m) & (calls.n == n) & (calls.k == k)).nonzero()[0]):
                by_call[:, listed] = work = self._kind_work(m, n, k, starts, listed)
            else:
                work = self._kind_work(m, n, k, self._all_starts(corner, corner, corner), corner)
            mean = work[:, 0] + (work - work[:, :1]).sum(axis=1) / work.shape[1]  # exact where all calls agree
            total += mean * (m_count * n_count * k_count)
        return by_call, Work(*total)
