"""The one timing formula: counts in, named terms out."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Numbers
from autotune.core.chip import Chip
from autotune.cost import copies, memory, pipeline
from autotune.cost.counts import Feed, Setup, Traffic, VectorWork
from autotune.cost.lines import LINE_BYTES

# Each pipe has a term, and a name for use in a sentence.
PIPES = {
    "cube": "the cube",
    "l1_to_l0": "L1 to L0",
    "gm_to_l1": "GM to L1",
    "write_out": "write-out",
    "scalar": "scalar work",
    "hbm": "HBM",
    "vector": "vector work",
    "launch": "launch",
}


class Terms(NamedTuple):
    """Predicted times. The pipes overlap, so they do not add up to the total."""

    total_us: Floats
    cube_us: Numbers
    l1_to_l0_us: Numbers
    gm_to_l1_us: Numbers
    write_out_us: Numbers
    scalar_us: Numbers
    hbm_us: Numbers
    vector_us: Numbers
    launch_us: Numbers
    cold_us: Numbers  # of HBM's time, that of the first reads of operands which are not in L2
    least_us: Numbers  # that, or the multiplies alone at the cube's peak
    hbm_bytes: Numbers
    written_back_bytes: Numbers  # of those
    a_missed: Numbers  # the share of a core's reads
    b_missed: Numbers


def _prepass_us(chip: Chip, vector: VectorWork, cores: Numbers) -> Numbers:
    rates = chip.rates
    converting_us = vector.prepass_bytes / (rates.prepass_bytes_per_cycle * cores * chip.freq_mhz)
    missed = np.maximum(memory.miss_chance(chip, vector.prepass_distance_bytes), vector.prepass_cold)
    written_back = memory.write_back_chance(chip, vector.prepass_distance_bytes)
    moving_us = memory.hbm_us(chip, vector.prepass_bytes * (missed + written_back * rates.write_back_cost))
    busy_us: Numbers = np.maximum(converting_us, moving_us)
    return vector.prepass_operands * rates.prepass_us + busy_us


def _vector_us(chip: Chip, loads: Numbers, size_bytes: Numbers) -> Numbers:
    return loads * chip.rates.sum_load_us + size_bytes / (chip.rates.vector_bytes_per_cycle * chip.freq_mhz)


def launch_us(chip: Chip, setup: Setup) -> Numbers:
    rates, launched = chip.rates, setup.cores + setup.idle_cores
    cores_us = rates.launch_us + (launched - 1) * rates.launch_per_core_us
    return cores_us + setup.vector.launched * rates.vector_launch_us + setup.runtime_tiling * rates.runtime_tiling_us


def knee(first_us: Numbers, second_us: Numbers, sharpness: float) -> Numbers:
    """The longer time, and a little more where the two are close: neither queue is then always fed."""
    longer_us: Floats = np.maximum(first_us, second_us)
    closeness: Floats = np.minimum(first_us, second_us) / longer_us
    return longer_us * (1 + closeness**sharpness) ** (1 / sharpness)


def _queued(chip: Chip, misses: memory.Misses, feed: Feed, copy_count: Numbers, sharers: Numbers) -> memory.Misses:
    """The queue holds up what comes from HBM. A core that has other work meanwhile loses nothing."""
    conflicts_us = copies.sector_conflicts_us(chip, feed, copy_count * misses.share, sharers)
    return misses._replace(hbm_us=misses.hbm_us + conflicts_us)


def timing(chip: Chip, setup: Setup, traffic: Traffic) -> Terms:
    """total = launch + pre-pass + max(busiest core, HBM, vector work beside the cube) + vector work after it."""
    rates, work, vector, cores = chip.rates, traffic.core, setup.vector, setup.cores
    step = pipeline.multiply_step(chip, setup, work)
    a_hit_us = copies.read_us(chip, setup.a, work.a_copies, work.a_bytes, work.a_requests, traffic.a_sharers, cores)
    b_hit_us = copies.read_us(chip, setup.b, work.b_copies, work.b_bytes, work.b_requests, traffic.b_sharers, cores)
    a_miss = memory.read_misses(chip, setup.a, traffic.a_reuse, work.a_bytes, work.a_lines)
    b_miss = memory.read_misses(chip, setup.b, traffic.b_reuse, work.b_bytes, work.b_lines)
    a_miss = _queued(chip, a_miss, setup.a, work.a_copies, traffic.a_sharers)
    b_miss = _queued(chip, b_miss, setup.b, work.b_copies, traffic.b_sharers)
    written_bytes = memory.written_back_bytes(chip, traffic.c_reuse, setup.keeps_sums)
    fetching_us = a_miss.hbm_us + b_miss.hbm_us
    writing_back_us = memory.hbm_us(chip, written_bytes * rates.write_back_cost)
    unused_bytes = np.where(setup.adds, np.maximum(work.c_lines * LINE_BYTES - work.c_bytes, 0), 0.0)
    write_us = copies.write_us(chip, work.tiles, work.c_bytes, work.c_requests, unused_bytes)
    merging_us = copies.partial_writes_us(chip, work.c_lines, work.c_requests, cores) * setup.writes_c
    # After the last byte has arrived, a panel is still to be multiplied and a tile to be written.
    drain_us = work.multiplies / np.maximum(work.a_copies, work.b_copies) * step.period_us + write_us / work.tiles

    def all_tiles_us(misses: Numbers) -> Numbers:
        """If every tile had so many times the mean tile's misses."""
        a_us, b_us = a_hit_us + misses * a_miss.wait_us, b_hit_us + misses * b_miss.wait_us
        core_us = pipeline.core_us(chip, setup, work, step, a_us, b_us, write_us)
        core_us = np.maximum(core_us, merging_us + (core_us - write_us) / work.tiles)
        return knee(core_us, misses * fetching_us + writing_back_us + drain_us, rates.hbm_knee)

    # The tiles that hit cannot make up the time that the others lose.
    missing = memory.missing_tiles(chip, a_miss, b_miss, work.tiles)
    cubes_us = missing * all_tiles_us(1 / missing) + (1 - missing) * all_tiles_us(0)

    beside_us = _vector_us(chip, vector.overlapped_loads, vector.overlapped_bytes)
    alone_us = _vector_us(chip, vector.exposed_loads, vector.exposed_bytes) + vector.messages * rates.message_us
    alone_us = alone_us + _prepass_us(chip, vector, cores + setup.idle_cores)
    starting_us = launch_us(chip, setup)

    total_us = starting_us + np.maximum(cubes_us, beside_us) + alone_us
    cold_bytes = setup.a.cold * traffic.a_reuse.chip_bytes[0] + setup.b.cold * traffic.b_reuse.chip_bytes[0]
    cold_us = memory.hbm_us(chip, cold_bytes)
    return Terms(
        total_us=total_us,
        cube_us=work.multiplies * step.cube_us,
        l1_to_l0_us=work.multiplies * step.load_us,
        gm_to_l1_us=a_hit_us + b_hit_us + a_miss.wait_us + b_miss.wait_us,
        write_out_us=np.maximum(write_us, merging_us),
        scalar_us=work.multiplies * step.scalar_us,
        hbm_us=fetching_us + writing_back_us,
        vector_us=beside_us + alone_us,
        launch_us=starting_us,
        cold_us=cold_us,
        least_us=np.maximum(cold_us, work.padded_macs / setup.macs_per_cycle / chip.freq_mhz),
        hbm_bytes=a_miss.hbm_bytes + b_miss.hbm_bytes + written_bytes,
        written_back_bytes=written_bytes,
        a_missed=a_miss.share,
        b_missed=b_miss.share,
    )
