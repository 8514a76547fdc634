"""L2 against HBM: which accesses miss, what a core waits for them, and how long HBM is busy."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Numbers
from autotune.core.chip import Chip
from autotune.cost.counts import Feed, Reuse
from autotune.cost.lines import LINE_BYTES

WORST_PITCH_BYTES = 65536  # rows this far apart all fall on the same HBM channels


class Misses(NamedTuple):
    wait_us: Numbers  # of one core, with HBM otherwise idle
    hbm_bytes: Numbers
    hbm_us: Numbers


def _evicted(distance_bytes: Numbers, reach_bytes: float, sharpness: float) -> Floats:
    """1 / (1 + (reach / distance)^sharpness), in a form that cannot overflow."""
    chance: Floats = (1 + np.tanh(sharpness / 2 * np.log((distance_bytes + 1) / reach_bytes))) / 2
    return chance


def miss_chance(chip: Chip, distance_bytes: Numbers) -> Floats:
    return _evicted(distance_bytes, chip.rates.l2_reach * chip.l2_bytes, chip.rates.l2_sharpness)


def hbm_us(chip: Chip, size_bytes: Numbers) -> Numbers:
    return size_bytes / (chip.rates.hbm_tb_per_s * chip.hbm_share * 1e6)


def read_misses(chip: Chip, feed: Feed, reuse: Reuse, size_bytes: Numbers, lines: Numbers) -> Misses:
    """Every core that shares a strip waits for its miss, unless a staggered start lets them fetch it in turns."""
    rates = chip.rates
    missed = miss_chance(chip, reuse.distance_bytes)
    missed[0] = np.maximum(missed[0], feed.cold)
    # The next copy along K uses the rest of a line; a copy across K does not.
    whole = np.logical_or(np.logical_or(feed.along_k, feed.nz), feed.row_bytes == feed.pitch_bytes)
    unused = np.where(whole, 0, lines * LINE_BYTES / size_bytes - 1)
    # What a first use leaves of a line waits in L2 for the core's next tile.
    missed[0] *= 1 + unused * feed.edge_share
    missed[1:] *= 1 + unused
    pitch = np.asarray(feed.pitch_bytes, np.int64)
    pitch_alignment_bytes = pitch & -pitch
    same_channels = np.minimum(pitch_alignment_bytes / WORST_PITCH_BYTES, 1) ** 2 * (1 - feed.nz)

    missed_bytes = (missed * reuse.share).sum(axis=0) * size_bytes
    wait_us = missed_bytes * rates.miss_ns_per_kb * 1e-6 * feed.lead_share
    fetched_bytes = (missed * reuse.chip_bytes).sum(axis=0)
    busy_us = hbm_us(chip, fetched_bytes) * (1 + rates.pitch_hbm_loss * same_channels)
    return Misses(wait_us=wait_us, hbm_bytes=fetched_bytes, hbm_us=busy_us)


def written_back_bytes(chip: Chip, reuse: Reuse) -> Numbers:
    rates = chip.rates
    evicted = _evicted(reuse.distance_bytes, rates.dirty_reach * chip.l2_bytes, rates.dirty_sharpness)
    size_bytes: Floats = (evicted * reuse.chip_bytes).sum(axis=0)
    return size_bytes
