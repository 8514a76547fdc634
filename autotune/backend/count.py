"""A plan's counts from the real addresses: its work exactly; sharers and reuse on a sample of its rounds."""

from typing import NamedTuple

import numpy as np

from autotune.backend import tally
from autotune.backend.nest import first_k
from autotune.backend.plan import Plan
from autotune.backend.reuse import Touches, reuses
from autotune.backend.schedule import A, B
from autotune.backend.work import Walker, strides_bytes
from autotune.core.arrays import Floats, Ints, parts_of
from autotune.cost.conflicts import cores_on_line
from autotune.cost.counts import Reuse, Traffic, Work
from autotune.cost.lines import LINE_BYTES

MAX_TILE_ROUNDS = 512
MAX_CALL_ROUNDS = 1024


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
        weights = self.touches.size_bytes / np.bincount(rounds)[rounds]
        return np.array([(sharers * weights).sum() / weights.sum()])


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


def _tile_visits(plan: Plan, walker: Walker) -> tuple[_Visits, bool]:
    calls, nest = plan.calls, plan.nest
    tiles_per_call = parts_of(int(calls.m[0]), nest.a.base) * parts_of(int(calls.n[0]), nest.b.base)
    boxes = sorted(zip(calls.m.tolist(), calls.n.tolist(), calls.k.tolist(), range(len(calls.m)), strict=True))
    tables = {box: walker.first_tiles(*box, MAX_TILE_ROUNDS) for box in {(m, n, k) for m, n, k, _ in boxes}}
    rounds_left = np.maximum(MAX_TILE_ROUNDS - calls.round * tiles_per_call, 0).tolist()
    of_calls = [tables[m, n, k][: rounds_left[call]] for m, n, k, call in boxes]
    # From here on, one entry per tile.
    tiles, lengths = np.concatenate(of_calls).T, np.array([len(table) for table in of_calls])
    call = np.array([call for *_, call in boxes]).repeat(lengths)
    index = np.arange(len(call)) - (lengths.cumsum() - lengths).repeat(lengths)
    visits = _Visits(
        round=calls.round[call] * tiles_per_call + index,
        core=calls.core[call],
        m0=calls.m0[call] + tiles[tally.COPY_START + A],
        n0=calls.n0[call] + tiles[tally.COPY_START + B],
        k0=calls.k0[call],
        target=calls.target[call] * MAX_TILE_ROUNDS + index,
        a_bytes=tiles[tally.COPIED + A] * plan.problem.dtype.bytes,
        b_bytes=tiles[tally.COPIED + B] * plan.problem.dtype.bytes,
        c_bytes=tiles[tally.OUTPUTS] * plan.c_element_bytes,
    )
    return visits, tiles_per_call * plan.rounds <= MAX_TILE_ROUNDS


def _visits(plan: Plan, walker: Walker, by_call: Floats) -> tuple[_Visits, bool]:
    """One visit per tile or per call of the first rounds, and whether those are all rounds."""
    if plan.tiles_in_step:
        return _tile_visits(plan, walker)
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
        side_stride, k_stride = strides_bytes(plan, source)
        offset_bytes = start * side_stride + (k0 + first_k(plan.nest, core)) * k_stride  # a matrix starts on a line
        strip, line = start * plan.problem.k + k0, offset_bytes // LINE_BYTES
    if operand == B and plan.problem.groups:  # each group's B lies behind the last one's
        before = plan.groups_at(visits.m0[copied]) * plan.problem.k * plan.problem.n
        strip, line = strip + before, line + before * plan.problem.dtype.bytes // LINE_BYTES
    return Reads(Touches(visits.round[copied], strip, sizes_bytes[copied]), core, line)


def sampled_reads(plan: Plan) -> dict[str, Reads]:
    """The first rounds' reads of each operand that is in GM."""
    walker = Walker(plan)
    visits, _ = _visits(plan, walker, walker.work(plan)[0])
    return {"AB"[operand]: _reads(plan, visits, operand) for operand in (A, B) if not plan.sources[operand].staged}


def _busiest(plan: Plan, by_call: Floats) -> Work:
    """Each count of the core that has most of it."""
    listed_share = 1 if plan.is_whole else (plan.calls.round.max() + 1) / plan.rounds
    by_core = np.array([np.bincount(plan.calls.core, counts) for counts in by_call])
    return Work(*(by_core.max(axis=1, keepdims=True) / listed_share))


def _count_one(plan: Plan, walker: Walker) -> Counted:
    by_call, total = walker.work(plan)
    visits, is_whole = _visits(plan, walker, by_call)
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
    walker = Walker(plan)
    counted = [_count_one(each, walker) for each in (plan, *plan.other_routings)]
    if len(counted) == 1:
        return counted[0]
    core, a, b, c, a_sharers, b_sharers = zip(*(each.traffic for each in counted), strict=True)
    work, sharers = Work(*np.mean(core, axis=0)), np.mean([a_sharers, b_sharers], axis=1)
    return Counted(Traffic(work, _mean_reuse(a), _mean_reuse(b), _mean_reuse(c), *sharers), counted[0].chip)
