"""Closed forms for MatMulV3's busiest core, its use of L2 and its vector work."""

import numpy as np

from autotune.core.arrays import Floats, Mask, Numbers, ceil_div, remainder, round_up
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.cost.counts import Reuse, Setup, Traffic, VectorWork, Work
from autotune.kernels.cube import template
from autotune.kernels.cube.dequant import VECTORS_PER_CUBE
from autotune.kernels.cube.fields import Template
from autotune.kernels.job import Job
from autotune.kernels.matmulv3 import modes
from autotune.kernels.matmulv3.modes import MULTI_CORE_SPLIT, SUM_BATCH

OVERLAPPED_CAST_UNIT = 128  # mode 2 casts beside the cube's work only if N is a multiple of this


def _full_piece(p: Problem, t: Tilings) -> tuple[Floats, Floats]:
    return np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n)


def _cast_work(job: Job, t: Tilings) -> tuple[Numbers, Numbers]:
    """Mode 2: loads and bytes per vector core of the part of the cast that nothing hides."""
    p, (m, n) = job.problem, _full_piece(job.problem, t)
    if p.out_dtype == "fp32":
        return 0, 0
    if p.n % OVERLAPPED_CAST_UNIT or any(modes.converted(job)):
        values = p.m * round_up(p.n, modes.WORKSPACE_ROW_UNIT) / (VECTORS_PER_CUBE * t.usedCoreNum)
    else:
        values = np.minimum(modes.call_sides(t)[0], m) * n / VECTORS_PER_CUBE
    return ceil_div(values, 2 * SUM_BATCH), values * (ACCUMULATOR_BYTES + p.out_dtype.bytes)


def _sum_work(p: Problem, t: Tilings, m: Floats, n: Floats) -> tuple[Floats, Floats]:
    """Mode 3: loads and bytes per vector core of summing an m x n slab."""
    cores, vector_cores = t.usedCoreNum, VECTORS_PER_CUBE * t.usedCoreNum
    flat = (t.iterateOrder == 1) & (t.singleCoreN == p.n)  # shared out by values, not by rows
    rows = ceil_div(m, vector_cores)
    values = np.where(flat, np.minimum(ceil_div(t.singleCoreM * n, vector_cores), m * n), rows * n)
    batches = np.where(flat, ceil_div(values, SUM_BATCH), ceil_div(rows, np.maximum(np.floor(SUM_BATCH / n), 1)))
    return cores * batches, values * (ACCUMULATOR_BYTES * cores + p.out_dtype.bytes)


def _vector_work(job: Job, t: Tilings) -> VectorWork:
    p, converted = job.problem, modes.converted(job)
    prepass_bytes = (converted[0] * p.m + converted[1] * p.n) * p.k * p.dtype.bytes
    work = VectorWork(
        launched=any(converted),
        prepass_operands=sum(converted),
        prepass_bytes=prepass_bytes,
        prepass_cold=job.l2 == "cold",
        prepass_distance_bytes=p.footprint_bytes + prepass_bytes,
    )
    if modes.is_base(t).all():
        return work
    casts, sums = modes.is_single_core_split(t), t.tilingEnable == MULTI_CORE_SPLIT
    (rows, columns), (m, n) = modes.block_grid(p, t), _full_piece(p, t)
    slab_loads, slab_bytes = _sum_work(p, t, m, n)
    last_loads, last_bytes = _sum_work(p, t, p.m - (rows - 1) * m, p.n - (columns - 1) * n)
    cast_loads, cast_bytes = _cast_work(job, t)
    return work._replace(
        launched=any(converted) | sums | (casts & (p.out_dtype != "fp32")),
        overlapped_loads=sums * (rows * columns - 1) * slab_loads,
        overlapped_bytes=sums * (rows * columns - 1) * slab_bytes,
        exposed_loads=sums * last_loads + casts * cast_loads,
        exposed_bytes=sums * last_bytes + casts * cast_bytes,
    )


def setup(job: Job, t: Tilings) -> Setup:
    read, base = modes.after_prepass(job), modes.is_base(t)
    operands = template.operands(Template.MDL, read, t)
    feeds = (template.feed(read, t, operand)._replace(edge_share=1) for operand in operands)
    # The pre-pass leaves its copy in L2.
    a, b = (feed._replace(cold=feed.cold and not done) for feed, done in zip(feeds, modes.converted(job), strict=True))
    pieces = np.multiply(*modes.block_grid(job.problem, t))
    return Setup(
        cores=np.where(t.tilingEnable == MULTI_CORE_SPLIT, t.usedCoreNum, np.minimum(t.usedCoreNum, pieces)),
        macs_per_cycle=job.chip.macs_per_cycle[job.problem.dtype],
        a=a,
        b=b,
        transposes_fp32=job.problem.dtype == "fp32" and not job.problem.trans_b,
        ping_pong=t.dbL0A + t.dbL0B == 4,
        unit_flag=base,
        accumulators=t.dbL0C,
        writes_c=t.tilingEnable != MULTI_CORE_SPLIT,
        runtime_tiling=False,
        static_tiling=False,
        vector=_vector_work(job, t),
        adds=~base,
        # Inferred: the heuristic takes this mode just where the sums fit L2, and its times show no write-backs.
        keeps_sums=t.tilingEnable == modes.N_OUTERMOST,
        prefetches=t.tilingEnable == modes.OWN_COPIES,
        departures=template.departures(job, t),
    )


def _calls_work(job: Job, t: Tilings, *kinds: tuple[Floats, Floats, Floats]) -> Work:
    """The sum over (calls, m, n) of calls of a full chunk."""
    k, output = np.minimum(t.singleCoreK, job.problem.k), modes.cube_output(job.problem, t)
    made = [kind for kind in kinds if np.any(kind[0])]
    # By [kind, tiling].
    calls, m, n = (np.array([each + 0 * k for each in column]) for column in zip(*made, strict=True))
    work = template.call_work(Template.MDL, job, t, np.maximum(m, 1), np.maximum(n, 1), k, *output)
    return Work(*(np.array(work) * calls).sum(axis=1))


def _cut(size: Numbers, side: Floats) -> list[tuple[Floats | Mask, Floats]]:
    """How many pieces there are, and how long: the whole ones, then the rest."""
    rest = remainder(size, side)
    return [(np.floor(size / side), side), (rest > 0, rest)]


def _cut_work(job: Job, t: Tilings, m: Numbers, n: Numbers, times: Floats) -> Work:
    """The calls that cover an m x n area, `times` over."""
    call_m, call_n = modes.call_sides(t)
    along_m, along_n = _cut(m, call_m), _cut(n, call_n)
    kinds = ((times * rows * columns, height, width) for rows, height in along_m for columns, width in along_n)
    return _calls_work(job, t, *kinds)


def _written(first_bytes: Numbers, first_distance: Numbers, added_bytes: Numbers, added_distance: Numbers) -> Reuse:
    """C's first writes and the additions to them. Distances are in bytes."""
    columns = np.array(np.broadcast_arrays(first_distance, added_distance, first_bytes, added_bytes), float)
    distance_bytes, chip_bytes = columns[:2], columns[2:]
    return Reuse(distance_bytes, chip_bytes / chip_bytes.sum(axis=0), chip_bytes)


def _gcd(first: Floats, second: Floats) -> Floats:
    divisor: Floats = np.gcd(first.astype(np.int64), second.astype(np.int64))
    return divisor


def _base(job: Job, t: Tilings) -> Traffic:
    p, (m, n), (rows, columns) = job.problem, _full_piece(job.problem, t), modes.block_grid(job.problem, t)
    cores = np.minimum(t.usedCoreNum, rows * columns)
    rounds = ceil_div(rows * columns, cores)
    diagonal, by_rows, by_columns = (t.l2IterateOrder == order for order in modes.L2_ORDERS)
    tile_rows, tile_columns = modes.l2_tile(p, t)
    height = np.where(t.l2MTileCnt == 1, rows, tile_rows)  # of an L2 tile, in blocks
    width = np.where(t.l2NTileCnt == 1, columns, tile_columns)

    # Clipped blocks lighten the busiest core only if the order deals them to every core.
    shares_last_row = np.where(diagonal, _gcd(height, cores) == 1, by_columns)
    shares_last_column = np.where(diagonal, _gcd(width, cores) == 1, by_rows)
    short_rows = np.floor(columns / cores) * (rows * m > p.m) * shares_last_row
    short_columns = np.floor(rows / cores) * (columns * n > p.n) * shares_last_column
    full = np.maximum(rounds - short_rows - short_columns, 0)
    last_m, last_n = p.m - (rows - 1) * m, p.n - (columns - 1) * n
    work = _calls_work(job, t, (full, m, n), (short_rows, last_m, n), (short_columns, m, last_n))

    # Distinct strips of A and of B that one round touches. Runs that start in step stay in step.
    run = height * width / cores
    in_step = run == np.floor(run)
    a_strips = np.minimum(cores, np.where(in_step & by_columns, height / _gcd(height, run), height))
    b_strips = np.minimum(cores, np.where(in_step & by_rows, width / _gcd(width, run), width))
    spans_tiles = np.minimum(np.maximum(cores / (height * width), 1), columns / width)
    a_sharers, b_sharers = np.minimum(cores / a_strips, columns), np.maximum(cores / (b_strips * spans_tiles), 1)

    strip_bytes, block_bytes = p.k * p.dtype.bytes, m * n * p.out_dtype.bytes

    def touched_bytes(a_count: Floats, b_count: Floats) -> Floats:
        return (a_count * m + b_count * n) * strip_bytes + np.maximum(a_count, b_count) * block_bytes

    a_wait = np.where(by_rows, cores, np.maximum(cores, height))  # blocks until a strip comes round again
    b_wait = np.where(by_columns, cores, np.maximum(cores, width))
    a_near = touched_bytes(np.where(by_rows, a_strips, height), np.where(diagonal, np.minimum(width, a_wait), b_strips))
    b_near = touched_bytes(
        np.where(diagonal, np.minimum(height, b_wait), a_strips), np.where(by_columns, b_strips, width)
    )
    # The snake comes back to B's strips in reverse, after anything from one tile to a whole row of tiles.
    tile_row_bytes = p.n * strip_bytes + 2 * height * m * p.n * p.out_dtype.bytes
    b_far = [np.maximum(share * tile_row_bytes + 2 * height * m * strip_bytes, b_near) for share in (0.25, 0.75)]
    a_passes, b_passes = np.maximum(columns / a_sharers, 1), np.maximum(rows / b_sharers, 1)
    far_passes = np.minimum(t.l2MTileCnt, b_passes) - 1
    a_reuse = template.reuse_by_passes(job, p.m * strip_bytes, (a_passes - 1, a_near))
    b_later = (b_passes - 1 - far_passes, b_near), (far_passes / 2, b_far[0]), (far_passes / 2, b_far[1])
    b_reuse = template.reuse_by_passes(job, p.n * strip_bytes, *b_later)

    a, b = template.operands(Template.MDL, job, t)
    occupancy = rows * columns / (rounds * cores)  # the last round may leave cores idle
    a_sharers = np.clip(a_sharers * template.neighbours(job, a, a_strips) * occupancy, 1, cores)
    b_sharers = np.clip(b_sharers * template.neighbours(job, b, b_strips) * occupancy, 1, cores)
    c_reuse = _written(np.full(len(t), p.m * p.n * p.out_dtype.bytes, float), p.footprint_bytes, 0, 0)
    return Traffic(work, a_reuse, b_reuse, c_reuse, a_sharers, b_sharers)


def _single_core_split(job: Job, t: Tilings) -> Traffic:
    p, (m, n), (rows, columns) = job.problem, _full_piece(job.problem, t), modes.block_grid(job.problem, t)
    cores, chunks = np.minimum(t.usedCoreNum, rows * columns), p.k / t.singleCoreK
    turns, (call_m, call_n) = ceil_div(rows * columns, cores), modes.call_sides(t)
    work = _cut_work(job, t, m, n, turns * chunks)
    strip_bytes, call_m = p.k * p.dtype.bytes, np.minimum(call_m, m)
    a_sharers, b_sharers = np.maximum(columns / turns, 1), np.maximum(np.minimum(rows, cores) / turns, 1)
    # The bytes that all cores touch in one chunk of K, and in one sweep over K.
    sums_bytes = ACCUMULATOR_BYTES * cores * call_m * n
    chunk_bytes = sums_bytes + (rows * call_m + p.n) * t.singleCoreK * p.dtype.bytes
    sweep_bytes = sums_bytes + (rows * call_m + p.n) * strip_bytes
    pieces, strips = ceil_div(n, call_n), ceil_div(m, call_m)
    a_reuse = template.reuse_by_passes(job, p.m * strip_bytes, (pieces * columns / a_sharers - 1, chunk_bytes))
    b_reuse = template.reuse_by_passes(job, p.n * strip_bytes, (strips * rows / b_sharers - 1, sweep_bytes))
    c_bytes = ACCUMULATOR_BYTES * p.m * p.n
    c_reuse = _written(c_bytes, p.footprint_bytes, c_bytes * (np.ceil(chunks) - 1), chunk_bytes)
    return Traffic(work, a_reuse, b_reuse, c_reuse, a_sharers, np.maximum(b_sharers / pieces, 1))


def _multi_core_split(job: Job, t: Tilings) -> Traffic:
    p, (m, n), (rows, columns) = job.problem, _full_piece(job.problem, t), modes.block_grid(job.problem, t)
    cores, chunks, keeps_a = t.usedCoreNum, ceil_div(p.k, t.singleCoreK), t.iterateOrder == 1
    work = _cut_work(job, t, p.m, p.n, ceil_div(chunks, cores))
    strip_bytes, buffer_bytes = p.k * p.dtype.bytes, ACCUMULATOR_BYTES * cores * m * n
    buffers_bytes = buffer_bytes * np.minimum(rows * columns, 2)
    # The kept operand is read again after one slab, the other after a sweep over a row or column of slabs.
    slab_bytes = (m + n) * strip_bytes + buffer_bytes
    sweep_bytes = np.where(keeps_a, p.m + n, m + p.n) * strip_bytes + buffers_bytes
    a_distance, b_distance = np.where(keeps_a, sweep_bytes, slab_bytes), np.where(keeps_a, slab_bytes, sweep_bytes)
    a_reuse = template.reuse_by_passes(job, p.m * strip_bytes, (columns - 1, a_distance))
    b_reuse = template.reuse_by_passes(job, p.n * strip_bytes, (rows - 1, b_distance))
    round_bytes = buffer_bytes + cores * (m + n) * t.singleCoreK * p.dtype.bytes
    again_bytes = slab_bytes + buffer_bytes + np.where(keeps_a, m, n) * strip_bytes
    c_bytes = ACCUMULATOR_BYTES * p.m * p.n
    c_reuse = _written(c_bytes * cores, again_bytes, c_bytes * (chunks - cores), round_bytes)
    return Traffic(work, a_reuse, b_reuse, c_reuse, np.ones(len(t)), np.ones(len(t)))


def traffic(job: Job, t: Tilings) -> Traffic:
    """For tilings of one mode."""
    by_mode = {**dict.fromkeys(modes.SINGLE_CORE_MODES, _single_core_split), MULTI_CORE_SPLIT: _multi_core_split}
    return by_mode.get(int(t.tilingEnable[0]), _base)(modes.after_prepass(job), t)
