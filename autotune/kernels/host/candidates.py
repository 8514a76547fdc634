"""The host tilings worth considering for a problem, and their order by the model."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from autotune.core.arrays import Array, ceil_div, round_up
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.errors import VerdictError
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.beam import Shortlist
from autotune.kernels.host import rules
from autotune.kernels.host.cost import estimate_us
from autotune.kernels.host.cpu import Cpu, cpu_of
from autotune.kernels.job import Job
from autotune.kernels.limits import findings_of, limits_of

PANEL_DEPTHS = (8, 16, 32, 64, 128, 256, 512, 1024, 4096, 16384)
_MAX_ROWS = 8  # each row of a tile takes an address register


class NothingLegal(VerdictError):
    def __init__(self, job: Job, closest: Tiling) -> None:
        reasons = "; ".join(finding.message for finding in job.kernel.findings(job, closest))
        super().__init__(f"no legal tiling for {job.problem.shapes}: {reasons}")
        self.closest = closest  # has the pins, and breaks the fewest rules


def _tiles(cpu: Cpu, p: Problem) -> list[tuple[int, int, int]]:
    """Base blocks that fill the registers, cut down to the problem."""
    lanes = cpu.lanes

    def rows_for(vectors: int, size: int) -> int:
        return max(
            rows
            for rows in range(1, min(_MAX_ROWS, size) + 1)
            if rules.registers_needed(rows, vectors) <= cpu.registers
        )

    def most_vectors(size: int) -> int:
        return -(-size // lanes)

    widths = {min(vectors, most_vectors(p.n)) for vectors in (2, 3, 4, 8)}
    tiles = {(rows_for(v, p.m), v * lanes, 1) for v in widths if v <= 3 or rows_for(v, p.m) >= min(p.m, 4)}
    if min(p.m, p.n) <= 4 * lanes:
        columns = {min(cols, p.n, lanes) for cols in (2, 3, 4, 8)}
        tiles |= {(rows_for(cols, p.m), cols, lanes) for cols in columns if rows_for(cols, p.m) >= min(p.m, 4)}
        for v in {min(vectors, most_vectors(p.m)) for vectors in (2, 3)}:
            cols = rows_for(v, p.n)
            tiles.add((v * lanes, cols - (cols % lanes == 0), 1))
    return sorted(tiles)


def _grids(cores: int) -> list[tuple[int, int, int, int]]:
    """Threads, and pieces along M, N and K. With spare pieces, a thread that is held up delays the rest less."""
    grids = {(1, 1, 1, 1)}
    for threads in {cores, max(cores // 4, 1)} - {1}:
        grids |= {(threads, rows, threads // rows, 1) for rows in range(1, threads + 1) if threads % rows == 0}
        grids |= {(threads, 1, 1, threads), (threads, 4 * threads, 1, 1), (threads, 1, 4 * threads, 1)}
    return sorted(grids)


def _crossed(t: Tilings, names: str, rows: Sequence[Sequence[float]]) -> Tilings:
    """Every tiling with every row of values for `names`."""
    columns = np.tile(np.array(rows, float), (len(t), 1)).T
    return t[np.repeat(np.arange(len(t)), len(rows))].replace(**dict(zip(names.split(), columns, strict=True)))


def _even(size: Array, most: Array, unit: Array) -> Array:
    """Units in each of the fewest equal parts of `size` that are about `most` long, or shorter."""
    return ceil_div(size / ceil_div(size, np.maximum(most, unit)), unit)


def generate(cpu: Cpu, p: Problem, pins: Mapping[str, int]) -> Tilings:
    """Legal or not. Pins must be positive where the rules divide by them."""

    def settled(t: Tilings, **columns: Array) -> Tilings:
        return t.replace(**{name: pins.get(name, column) for name, column in columns.items()})

    t = _crossed(Tilings(iterateOrder=[0, 1]), "baseM baseN baseK", _tiles(cpu, p))
    t = _crossed(t, "packA packB", [(0, 0), (0, 1), (1, 0), (1, 1)])
    pack_a, pack_b = rules.must_pack(cpu, p, t := settled(t, **t.columns))
    t = settled(t, packA=np.maximum(t.packA, pack_a), packB=np.maximum(t.packB, pack_b))

    t = _crossed(
        t.distinct(), "usedCoreNum rows cols parts", _grids(min(pins.get("usedCoreNum", cpu.cores), cpu.cores))
    )
    t = settled(
        t,
        singleCoreM=round_up(p.m / t.rows, t.baseM),
        singleCoreN=round_up(p.n / t.cols, t.baseN),
        singleCoreK=np.minimum(round_up(p.k / t.parts, 16), p.k),
    ).without(("rows", "cols", "parts"))
    t = settled(t, usedCoreNum=np.minimum(t.usedCoreNum, np.prod(rules.piece_counts(p, t), axis=0)))

    t = _crossed(t.distinct(), "depth", [(depth,) for depth in PANEL_DEPTHS])
    unit = np.maximum(t.baseK, 8)
    steps = _even(t.singleCoreK, t.depth, unit) * unit
    t = settled(t, stepKa=pins.get("stepKb", ceil_div(np.minimum(steps, t.singleCoreK), t.baseK))).without(("depth",))

    # The swept panel is sized for L1 or L2, and the held one for a share of L3.
    budgets = (cpu.l1_bytes * 0.75, cpu.l2_bytes * 0.2, cpu.l2_bytes * 0.4, cpu.l2_bytes)
    t = _crossed(t.distinct(), "swept_bytes", [(budget,) for budget in budgets])
    depth_bytes, held_bytes = (
        t.stepKa * t.baseK * ACCUMULATOR_BYTES,
        max(cpu.l3_bytes / cpu.cores / 4, 2 * cpu.l2_bytes),
    )
    t = settled(
        t,
        stepM=_even(t.singleCoreM, np.where(t.iterateOrder, held_bytes, t.swept_bytes) / depth_bytes, t.baseM),
        stepN=_even(t.singleCoreN, np.where(t.iterateOrder, t.swept_bytes, held_bytes) / depth_bytes, t.baseN),
    ).without(("swept_bytes",))
    t = t.distinct()
    return settled(t, **rules.derived_fields(cpu, t))


def ranked(job: Job, pins: Mapping[str, int]) -> Shortlist:
    """Every legal candidate, best first. Raises NothingLegal where the pins leave none."""
    cpu, p, kernel = cpu_of(job), job.problem, job.kernel
    pinned = Tilings(**pins)
    if findings_of(kernel.range_limits(pinned, pins), pinned):
        raise NothingLegal(job, Tiling(ranked(job, {}).tilings.row(0), **pins))
    t = generate(cpu, p, pins).in_order(kernel.fields)
    limits = limits_of(kernel.rules, job, t)
    broken = np.array([limit.broken(t) for limit in limits])
    illegal = broken.any(axis=0)
    if illegal.all():
        raise NothingLegal(job, t.row(broken.sum(axis=0).argmin()))
    rejected = Counter(limits[first].id for first in broken[:, illegal].argmax(axis=0))
    t = t[~illegal]
    estimates_us = estimate_us(cpu, p, t)
    order = np.argsort(estimates_us, kind="stable")
    return Shortlist(t[order], estimates_us[order], len(t), dict(rejected), kernel.rules)


def varied(found: Shortlist) -> Shortlist:
    """The model's choice stays first. Lookalikes are handicapped, as the model errs alike on them."""
    t, handicap = found.tilings, np.ones(len(found.tilings))
    tile = ("baseM", "baseN", "baseK")
    for fields, share in (
        ((*tile, "iterateOrder", "packA", "packB", "stepKa"), 0.04),
        ((*tile, "packA", "packB"), 0.02),
        (("stepKa",), 0.02),
    ):
        seen: Counter[tuple[float, ...]] = Counter()
        for row, family in enumerate(zip(*(t.columns[field] for field in fields), strict=True)):
            handicap[row] += share * seen[family] ** 0.7
            seen[family] += 1
    return found.only(np.argsort(found.estimates_us * handicap, kind="stable"))
