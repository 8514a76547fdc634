"""A lower bound on the timing formula, for tilings whose plan for L1 is still open."""

import numpy as np

from autotune.core.arrays import Floats, Numbers
from autotune.core.chip import Chip
from autotune.cost import copies, memory, pipeline
from autotune.cost.counts import Setup, Work
from autotune.cost.timing import knee, launch_us


def least_us(chip: Chip, setup: Setup, work: Work, cold_bytes: float, own_cold_bytes: Numbers) -> Floats:
    """The time if no copy stalls the cube, no cores meet on a line, and nothing is evicted from L2.

    `work` holds the least of each count. `cold_bytes` come from HBM in all, and `own_cold_bytes` to the busiest core.
    """
    rates, step = chip.rates, pipeline.multiply_step(chip, setup, work)
    fetching_us = memory.hbm_us(chip, cold_bytes)
    a_cycles = copies.read_cycles(chip, setup.a.nz, work.a_copies, work.a_bytes, work.a_requests, setup.cores)
    b_cycles = copies.read_cycles(chip, setup.b.nz, work.b_copies, work.b_bytes, work.b_requests, setup.cores)
    reading_us = (a_cycles + b_cycles) / chip.freq_mhz + memory.wait_us(chip, own_cold_bytes, fetching_us)
    write_us = copies.write_us(chip, work.tiles, work.c_bytes, work.c_requests) / work.tiles
    compute_us, inner_tiles = work.multiplies * step.period_us, work.tiles - 1

    cube_us = compute_us + inner_tiles * write_us * pipeline.exposed_share(chip, setup)
    writing_us = compute_us / work.tiles + inner_tiles * write_us
    busy_us = 2 * rates.copy_start_us + np.maximum(np.maximum(cube_us, writing_us), work.multiplies * step.scalar_us)
    core_us = np.maximum(busy_us, reading_us) + write_us + setup.pauses * inner_tiles * rates.tile_pause_us
    merging_us = copies.partial_writes_us(chip, work.c_lines, work.c_requests, setup.cores) * setup.writes_c
    busiest_us = knee(np.maximum(core_us, merging_us), fetching_us + write_us, rates.hbm_knee)
    return np.asarray(launch_us(chip, setup) + busiest_us)
