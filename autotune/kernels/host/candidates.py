"""The host tilings worth considering for a problem, and their order by the model."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from autotune.backend.products import Product
from autotune.core.arrays import Floats, Numbers, ceil_div, parts_of, round_up
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.errors import VerdictError
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.beam import Shortlist
from autotune.kernels.builder import cross
from autotune.kernels.host import rules
from autotune.kernels.host.cost import SWEPT_L1_SHARE, estimate_us
from autotune.kernels.host.cpu import Cpu, cpu_of
from autotune.kernels.job import Job
from autotune.kernels.limits import findings_of, limits_of

PANEL_DEPTHS = (8, 16, 32, 64, 128, 256, 512, 1024, 4096, 16384)  # in words
SWEPT_L2_SHARES = (0.2, 0.4, 1)
HELD_L3_SHARE = 0.25  # of one core's part of it
PIECE_K_UNIT, PANEL_K_UNIT = 16, 8  # elements, and words
SPARE_PIECES = 4  # for each thread; with them, a thread that is held up delays the rest less
MOST_ROWS, FEWEST_ROWS = 8, 4  # of a tile: each takes an address register, and fewer reuse a wide row too little
TILE_WIDTHS, SLIM_VECTORS = (2, 3, 4, 8), 3  # in vectors; a slim tile is worth trying with any number of rows
NARROW_VECTORS = 4  # where C is at most so wide or tall, vectors may also run along K or M

# For each better candidate that is alike in these fields, a candidate's time counts this share longer.
_BLOCK = ("baseM", "baseN", "baseK")
LIKENESS_PENALTIES = {
    (*_BLOCK, "iterateOrder", "packA", "packB", "stepKa"): 0.04,
    (*_BLOCK, "packA", "packB"): 0.02,
    ("stepKa",): 0.02,
}
LIKENESS_POWER = 0.7  # of their number, so that each further one adds less


class NothingLegal(VerdictError):
    def __init__(self, job: Job, closest: Tiling) -> None:
        reasons = "; ".join(finding.message for finding in job.kernel.findings(job, closest))
        super().__init__(f"no legal tiling for {job.problem.shapes}: {reasons}")
        self.closest = closest  # has the pins, and breaks the fewest rules


def _base_blocks(cpu: Cpu, p: Problem) -> list[tuple[int, int, int]]:
    """baseM, baseN and baseK that fill the registers, cut down to the problem."""
    lanes, enough_rows = cpu.lanes, min(p.m, FEWEST_ROWS)
    # One holds a product until it is added, or the offset that makes an operand unsigned.
    registers = cpu.registers - (cpu.product(p.dtype) in (Product.PMADDWD, Product.DPBUSD))

    def most_rows(vectors: int, size: int) -> int:
        heights = range(1, min(MOST_ROWS, size) + 1)
        return max(rows for rows in heights if rules.registers_needed(rows, vectors) <= registers)

    blocks = set()
    is_narrow = min(p.m, p.n) <= NARROW_VECTORS * lanes
    for width in TILE_WIDTHS:
        vectors = min(width, parts_of(p.n, lanes))
        if (rows := most_rows(vectors, p.m)) >= enough_rows or vectors <= SLIM_VECTORS:
            blocks.add((rows, vectors * lanes, 1))  # vectors along N
        columns = min(width, p.n, lanes)
        if is_narrow and (rows := most_rows(columns, p.m)) >= enough_rows:
            blocks.add((rows, columns, lanes))  # along K
        if is_narrow and width <= SLIM_VECTORS:
            vectors = min(width, parts_of(p.m, lanes))
            columns = most_rows(vectors, p.n)
            blocks.add((vectors * lanes, columns if columns % lanes else columns - 1, 1))  # along M, as N has no fit
    return sorted(blocks)


def _grids(cores: int) -> list[tuple[int, int, int, int]]:
    """Threads, and pieces along M, N and K: for one core, a quarter of them and all."""
    grids = {(1, 1, 1, 1)}
    for threads in {cores, max(cores // 4, 1)} - {1}:
        grids |= {(threads, rows, threads // rows, 1) for rows in range(1, threads + 1) if threads % rows == 0}
        many = SPARE_PIECES * threads
        grids |= {(threads, 1, 1, threads), (threads, many, 1, 1), (threads, 1, many, 1)}
    return sorted(grids)


def _even(size: Floats, most: Floats, unit: Floats) -> Floats:
    """Units in each of the fewest equal parts of `size` that are about `most` long, or shorter."""
    return ceil_div(size / ceil_div(size, np.maximum(most, unit)), unit)


def generate(cpu: Cpu, p: Problem, pins: Mapping[str, int]) -> Tilings:
    """Legal or not. Pins must be positive where the rules divide by them."""

    def unless_pinned(t: Tilings, **columns: Numbers) -> Tilings:
        return t.replace(**{name: pins.get(name, column) for name, column in columns.items()})

    per_word = cpu.product(p.dtype).elements
    base_m, base_n, base_k = np.transpose(_base_blocks(cpu, p))
    t = cross(Tilings(iterateOrder=[0, 1]), baseM=base_m, baseN=base_n, baseK=base_k)
    t = cross(t, packA=[0, 0, 1, 1], packB=[0, 1, 0, 1])
    t = unless_pinned(t, **t.columns)

    threads, pieces_m, pieces_n, k_parts = np.transpose(_grids(min(pins.get("usedCoreNum", cpu.cores), cpu.cores)))
    t = cross(t.distinct(), usedCoreNum=threads, pieces_m=pieces_m, pieces_n=pieces_n, k_parts=k_parts)
    t = unless_pinned(
        t,
        singleCoreM=round_up(p.m / t.pieces_m, t.baseM),
        singleCoreN=round_up(p.n / t.pieces_n, t.baseN),
        singleCoreK=np.minimum(round_up(p.k / t.k_parts, PIECE_K_UNIT), p.k),
    ).without(["pieces_m", "pieces_n", "k_parts"])
    t = unless_pinned(t, usedCoreNum=np.minimum(t.usedCoreNum, np.prod(rules.piece_counts(p, t), axis=0)))

    t = cross(t.distinct(), depth=np.multiply(PANEL_DEPTHS, per_word))
    unit = np.maximum(t.baseK, PANEL_K_UNIT) * per_word
    depth = np.minimum(_even(t.singleCoreK, t.depth, unit) * unit, t.singleCoreK)
    t = unless_pinned(t, stepKa=pins.get("stepKb", ceil_div(depth, t.baseK))).without(["depth"])
    packs = {name: np.maximum(t.columns[name], needed) for name, needed in rules.must_pack(cpu, p, t).items()}
    t = unless_pinned(t, **packs)

    # The swept panel is sized for L1 or L2, and the held one for a share of L3.
    swept_bytes = [cpu.l1_bytes * SWEPT_L1_SHARE, *(cpu.l2_bytes * share for share in SWEPT_L2_SHARES)]
    held_bytes = max(cpu.l3_bytes / cpu.cores * HELD_L3_SHARE, 2 * cpu.l2_bytes)
    t = cross(t.distinct(), swept_bytes=swept_bytes)
    depth_bytes = t.stepKa * t.baseK * ACCUMULATOR_BYTES / per_word
    step_m = _even(t.singleCoreM, np.where(t.iterateOrder, held_bytes, t.swept_bytes) / depth_bytes, t.baseM)
    step_n = _even(t.singleCoreN, np.where(t.iterateOrder, t.swept_bytes, held_bytes) / depth_bytes, t.baseN)
    t = unless_pinned(t, stepM=step_m, stepN=step_n).without(["swept_bytes"]).distinct()
    return unless_pinned(t, **rules.derived_fields(cpu, t))


def ranked(job: Job, pins: Mapping[str, int]) -> Shortlist:
    """Every legal candidate, best first. Raises NothingLegal where the pins leave none."""
    cpu, p, kernel = cpu_of(job), job.problem, job.kernel
    pinned = Tilings(**pins)
    if findings_of(kernel.range_limits(pinned, pins), pinned):
        raise NothingLegal(job, Tiling(ranked(job, {}).tilings.row(0), **pins))
    t = generate(cpu, p, pins).in_order(kernel.fields)
    limits = limits_of(kernel.rules, job, t)
    broken = np.array([limit.broken(t) for limit in limits])
    illegal = np.asarray(broken.any(axis=0))
    if illegal.all():
        raise NothingLegal(job, t.row(broken.sum(axis=0).argmin()))
    rejected = Counter(limits[first].id for first in broken[:, illegal].argmax(axis=0))
    t = t[~illegal]
    estimates_us = estimate_us(cpu, p, t)
    order = np.argsort(estimates_us, kind="stable")
    return Shortlist(t[order], estimates_us[order], len(t), dict(rejected), kernel.rules)


def varied(found: Shortlist) -> Shortlist:
    """The model's choice stays first. Similar tilings are put further back, as the model errs alike on them."""
    factors = np.ones(len(found.tilings))
    for fields, penalty in LIKENESS_PENALTIES.items():
        seen: Counter[tuple[float, ...]] = Counter()
        for row, values in enumerate(zip(*(found.tilings.columns[field] for field in fields), strict=True)):
            factors[row] += penalty * seen[values] ** LIKENESS_POWER
            seen[values] += 1
    return found.only(np.argsort(found.estimates_us * factors, kind="stable"))
