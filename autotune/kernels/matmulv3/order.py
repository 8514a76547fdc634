"""Which core makes which call, and when, in each of MatMulV3's modes."""

import numpy as np

from autotune.backend.plan import MAX_CALLS, Calls, Plan, cut
from autotune.core.arrays import Ints, parts_of
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.nest import nest_and_sources
from autotune.kernels.job import Job
from autotune.kernels.matmulv3 import modes


def _deal(items: int, cores: int) -> tuple[Ints, Ints]:
    """Each core's first item and count, when cores take consecutive runs."""
    counts = items // cores + (np.arange(cores) < items % cores)
    return np.cumsum(counts) - counts, counts


def _base_calls(p: Problem, tiling: Tiling) -> tuple[Calls, int]:
    """L2 tiles in a snake; within each, a wrapping diagonal or runs along rows or columns."""
    t, cores = Tilings.of(tiling), tiling.usedCoreNum
    rows, columns = (int(count[0]) for count in modes.block_grid(p, t))
    tile_rows, tile_columns = (int(count[0]) for count in modes.l2_tile(p, t))
    listed = min(rows * columns, MAX_CALLS // cores * cores)
    tiles_down, tiles_across = int(t.l2MTileCnt[0]), int(t.l2NTileCnt[0])
    down, across = np.divmod(np.arange(min(tiles_down * tiles_across, listed)), tiles_across)
    across = np.where(down % 2, tiles_across - 1 - across, across)
    heights = np.where(down == tiles_down - 1, rows - down * tile_rows, tile_rows)
    widths = np.where(across == tiles_across - 1, columns - across * tile_columns, tile_columns)

    # From here on, one entry per block.
    block, ends = np.arange(listed), np.cumsum(heights * widths)
    core, tile = block % cores, np.searchsorted(ends, block, "right")
    height, width = heights[tile], widths[tile]
    before = ends[tile] - height * width  # blocks of earlier tiles
    index = block - before
    if tiling.l2IterateOrder == modes.DIAGONAL:
        row, column = index % height, (index + index // np.lcm(height, width)) % width
    else:
        # The cores from `first` on, wrapping round, take one block more than the others.
        share, longer_runs = np.divmod(height * width, cores)
        first = before % cores
        longer_before = np.clip(core - first, 0, longer_runs) + np.clip(first + longer_runs - cores, 0, core)
        place = core * share + longer_before + index // cores
        by_rows = tiling.l2IterateOrder == modes.ROW_RUNS
        row, column = (place // width, place % width) if by_rows else (place % height, place // height)
    m0 = (down[tile] * tile_rows + row) * tiling.singleCoreM
    n0 = (across[tile] * tile_columns + column) * tiling.singleCoreN
    m, n = np.minimum(tiling.singleCoreM, p.m - m0), np.minimum(tiling.singleCoreN, p.n - n0)
    calls = Calls.of(core=core, round=block // cores, m0=m0, m=m, n0=n0, n=n, k0=0, k=p.k, part=0, adds=0, target=block)
    return calls, parts_of(rows * columns, cores)


def _single_core_split_calls(p: Problem, tiling: Tiling) -> tuple[Calls, int]:
    """Each core adds chunk after chunk to its own regions, a strip or a column at a time."""
    region_m, region_n, chunks = tiling.singleCoreM, tiling.singleCoreN, parts_of(p.k, tiling.singleCoreK)
    call_m, call_n = (int(side[0]) for side in modes.call_sides(Tilings.of(tiling)))
    along_m = parts_of(p.m, region_m)
    first, counts = _deal(along_m * parts_of(p.n, region_n), tiling.usedCoreNum)
    listed, by_core = MAX_CALLS // int(np.count_nonzero(counts)), []
    for core in np.flatnonzero(counts):
        column, row = np.divmod(first[core] + np.arange(min(counts[core], listed)), along_m)
        height, width = np.minimum(region_m, p.m - row * region_m), np.minimum(region_n, p.n - column * region_n)
        strips, pieces = -(-height // call_m), -(-width // call_n)
        ends = np.cumsum(strips * chunks * pieces)
        round_ = np.arange(min(ends[-1], listed))
        region = np.searchsorted(ends, round_, "right")
        rest, piece = np.divmod(round_ - np.append(0, ends)[region], pieces[region])
        strip, chunk = np.divmod(rest, chunks)
        top, left = strip * call_m, (core + piece) % pieces[region] * call_n
        m, n = np.minimum(call_m, height[region] - top), np.minimum(call_n, width[region] - left)
        m0, n0 = row[region] * region_m + top, column[region] * region_n + left
        by_core.append([np.full_like(round_, core), round_, m0, m, n0, n, chunk])
    core, round_, m0, m, n0, n, chunk = np.hstack(by_core)
    k0 = chunk * tiling.singleCoreK
    k, target = np.minimum(tiling.singleCoreK, p.k - k0), m0 * p.n + n0
    calls = Calls.of(core=core, round=round_, m0=m0, m=m, n0=n0, n=n, k0=k0, k=k, part=0, adds=chunk > 0, target=target)
    rounds = int(round_.max()) + 1
    # Where the list was cut short, the first core's whole regions give the count.
    most_rounds = counts[0] * parts_of(min(region_m, p.m), call_m) * chunks * parts_of(min(region_n, p.n), call_n)
    return calls, int(most_rounds) if rounds == listed else rounds


def _multi_core_split_calls(p: Problem, tiling: Tiling) -> tuple[Calls, int]:
    """All cores work on one slab, each on its own chunks and into its own two buffers."""
    cores, slab_m, slab_n = tiling.usedCoreNum, tiling.singleCoreM, tiling.singleCoreN
    along_m, along_n = parts_of(p.m, slab_m), parts_of(p.n, slab_n)
    first, counts = _deal(parts_of(p.k, tiling.singleCoreK), cores)
    rounds = along_m * along_n * int(counts[0])
    round_, core = np.divmod(np.arange(min(rounds, MAX_CALLS // cores) * cores), cores)
    slab, own = np.divmod(round_, counts[0])  # `own` counts a core's chunks
    core, round_, slab, own = (column[own < counts[core]] for column in (core, round_, slab, own))
    row, column = (slab % along_m, slab // along_m) if tiling.iterateOrder == 1 else np.divmod(slab, along_n)
    m0, n0, k0 = row * slab_m, column * slab_n, (first[core] + own) * tiling.singleCoreK
    m, n, k = np.minimum(slab_m, p.m - m0), np.minimum(slab_n, p.n - n0), np.minimum(tiling.singleCoreK, p.k - k0)
    buffer = 2 * core + slab % 2
    calls = Calls.of(
        core=core, round=round_, m0=m0, m=m, n0=n0, n=n, k0=k0, k=k, part=core, adds=own > 0, target=buffer
    )
    return calls, rounds


def plan(job: Job, tiling: Tiling) -> Plan:
    p, t = job.problem, Tilings.of(tiling)
    by_mode = {
        **dict.fromkeys(modes.SINGLE_CORE_MODES, _single_core_split_calls),
        modes.MULTI_CORE_SPLIT: _multi_core_split_calls,
    }
    calls, rounds = by_mode.get(int(t.tilingEnable[0]), _base_calls)(p, tiling)
    call_m, call_n = (int(side[0]) for side in modes.call_sides(t))
    cuts = cut(p.m, tiling.singleCoreM, call_m), cut(p.n, tiling.singleCoreN, call_n), cut(p.k, tiling.singleCoreK)
    c_pitch, c_element_bytes = (int(value[0]) for value in modes.cube_output(p, t))
    read = modes.after_prepass(job)
    nest, sources = nest_and_sources(Template.MDL, read, tiling, unit_flag=tiling.tilingEnable in modes.BASE_MODES)
    return Plan(read.problem, job.chip, nest, sources, calls, rounds, cuts, c_pitch, c_element_bytes)
