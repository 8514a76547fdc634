"""How one core's pipes overlap. Each formula is the longest cycle of waits between the copy queue, L0 and the cube."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Numbers
from autotune.core.chip import Chip
from autotune.cost.counts import Setup, Work

STATIC_SCALAR_SHARE = 0.55  # devkit's samples: scalar time 969 of 1753 us, and 3.38 of 6.32


class Step(NamedTuple):
    """One multiply with its loads."""

    cube_us: Numbers
    load_us: Numbers
    scalar_us: Numbers
    period_us: Numbers


def multiply_step(chip: Chip, setup: Setup, work: Work) -> Step:
    rates = chip.rates
    cube = work.padded_macs / setup.macs_per_cycle / work.multiplies + rates.cube_start_cycles
    b_load = work.l0b_bytes / chip.l0b_bytes_per_cycle * (1 + rates.fp32_transpose_loss * setup.transposes_fp32)
    load = (work.l0a_bytes / chip.l0a_bytes_per_cycle + b_load) / work.multiplies + rates.load_start_cycles
    transfers = (work.a_copies + work.b_copies + work.tiles) / work.multiplies
    scalar = rates.scalar_step_cycles + rates.scalar_copy_cycles * transfers
    scalar = scalar * np.where(setup.static_tiling, STATIC_SCALAR_SHARE, 1)
    in_turn = cube + load + rates.handover_cycles
    overlapped = np.maximum(np.maximum(cube, load), in_turn / 2)
    period = setup.ping_pong * overlapped + (1 - setup.ping_pong) * in_turn
    return Step(*(cycles / chip.freq_mhz for cycles in (cube, load, scalar, period)))


def exposed_share(chip: Chip, setup: Setup) -> Numbers:
    """Of a tile's write, for which the cube waits."""
    return np.where(setup.unit_flag, chip.rates.unit_flag_exposed, setup.accumulators < 2)


def core_us(
    chip: Chip, setup: Setup, work: Work, step: Step, a_us: Numbers, b_us: Numbers, write_us: Numbers
) -> Numbers:
    """One core from its first copy to its last write, given the busy times of A's and B's copies and of the writes."""
    rates = chip.rates
    # Of one copy of A, one of B, and one tile's write, in us like every time here.
    a, b, write = a_us / work.a_copies, b_us / work.b_copies, write_us / work.tiles
    compute_us = work.multiplies * step.period_us
    long_panels, short_panels = np.minimum(work.a_copies, work.b_copies), np.maximum(work.a_copies, work.b_copies)
    a_is_short = work.a_copies > work.b_copies
    short_us = compute_us / short_panels  # the multiplies that the shorter panel feeds
    a_single, b_single = setup.a.slots < 2, setup.b.slots < 2

    # A slot is free once its last block is in L0, so the multiplies still there hide a little of the next copy.
    ahead = np.where(setup.ping_pong, np.minimum(work.multiplies / short_panels, 2), 1)
    hidden = ahead * (step.period_us - step.load_us)
    slack = rates.queue_slack * (2 * step.period_us - step.load_us)
    # Both panels are renewed at once. Copies share one queue, A first, so one that waits holds up the other.
    queued = np.where(a_is_short, a + b - short_us, a + 2 * b - 2 * short_us) - slack
    queued = np.where(work.a_copies == work.b_copies, 0, queued)
    behind_b = b - hidden + np.maximum(a - short_us, 0)
    joint_stall = np.maximum(np.where(a_single, a + b - hidden, np.where(b_single, behind_b, queued)), 0)
    # The shorter panel alone is renewed.
    short_stall = np.where(
        a_is_short, a - np.where(a_single, hidden, short_us), b - np.where(b_single, hidden, short_us)
    )
    stalls_us = (long_panels - 1) * joint_stall + (short_panels - long_panels) * np.maximum(short_stall, 0)
    stalls_us = stalls_us * (1 - rates.prefetch_gain * setup.prefetches)

    exposed = write * exposed_share(chip, setup)
    first_us, inner_tiles = a + b + step.load_us, work.tiles - 1
    # Between tiles the cube waits for the write and for the next copies at the same time.
    boundary_stall = np.where(long_panels >= work.tiles, joint_stall, np.maximum(short_stall, 0))
    copying_tiles = np.minimum(short_panels - 1, inner_tiles)  # the others find both operands in L1
    exposed_us = inner_tiles * exposed - copying_tiles * np.minimum(boundary_stall, exposed)
    cube_bound = first_us + compute_us + stalls_us + exposed_us
    # While a write holds the cube, the queue can run only as far ahead as L1 has slots.
    run_ahead = np.minimum(short_panels / work.tiles, 2) * ((a_us + b_us) / short_panels - short_us)
    copy_bound = a_us + b_us + inner_tiles * np.maximum(exposed - np.maximum(run_ahead, 0), 0) + short_us + step.load_us
    write_bound = first_us + (compute_us + stalls_us) / work.tiles + inner_tiles * write
    scalar_bound = first_us + work.multiplies * step.scalar_us
    until_last_write: Numbers = np.maximum(np.maximum(cube_bound, copy_bound), np.maximum(write_bound, scalar_bound))
    return until_last_write + write + setup.pauses * inner_tiles * rates.tile_pause_us
