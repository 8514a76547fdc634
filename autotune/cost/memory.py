"""L2 against HBM: which accesses miss, what a core waits for them, and how long HBM is busy."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Flags, Floats, Numbers
from autotune.core.chip import Chip
from autotune.cost.counts import Feed, Reuse
from autotune.cost.lines import LINE_BYTES

WORST_PITCH_BYTES = 65536  # rows this far apart all fall on the same HBM channels
_NEVER_ZERO_US = 1e-12


class Misses(NamedTuple):
    share: Numbers  # of the bytes that one core reads
    wait_us: Numbers  # of one core, behind the other cores' reads too
    hbm_bytes: Numbers
    hbm_us: Numbers


def _evicted(distance_bytes: Numbers, reach_bytes: float, sharpness: float) -> Floats:
    """1 / (1 + (reach / distance)^sharpness), in a form that cannot overflow."""
    chance: Floats = (1 + np.tanh(sharpness / 2 * np.log((distance_bytes + 1) / reach_bytes))) / 2
    return chance


def miss_chance(chip: Chip, distance_bytes: Numbers) -> Floats:
    return _evicted(distance_bytes, chip.rates.l2_reach * chip.l2_bytes, chip.rates.l2_sharpness)


def write_back_chance(chip: Chip, distance_bytes: Numbers) -> Floats:
    return _evicted(distance_bytes, chip.rates.dirty_reach * chip.l2_bytes, chip.rates.dirty_sharpness)


def pitch_clash(feed: Feed) -> Numbers:
    """From 0 to 1: how far a copy's rows fall on the same HBM channels."""
    pitch = np.asarray(feed.pitch_bytes, np.int64)
    pitch_alignment_bytes = pitch & -pitch
    clash: Numbers = np.minimum(pitch_alignment_bytes / WORST_PITCH_BYTES, 1) ** 3 * (1 - feed.nz)
    return clash


def hbm_us(chip: Chip, size_bytes: Numbers) -> Numbers:
    return size_bytes / (chip.rates.hbm_tb_per_s * chip.hbm_share * 1e6)


def wait_us(chip: Chip, missed_bytes: Numbers, busy_us: Numbers) -> Numbers:
    """A core waits for its own misses, and for a share of the time that HBM is busy."""
    return missed_bytes * chip.rates.miss_ns_per_kb * 1e-6 + chip.rates.hbm_queueing * busy_us


def read_misses(chip: Chip, feed: Feed, reuse: Reuse, size_bytes: Numbers, lines: Numbers) -> Misses:
    """Every core that shares a strip waits for its miss, unless a staggered start lets them fetch it in turns."""
    rates = chip.rates
    missed = miss_chance(chip, reuse.distance_bytes)
    missed[0] = np.maximum(missed[0], feed.cold)
    share = (missed * reuse.share).sum(axis=0)
    # The next copy along K uses the rest of a line; a copy across K does not.
    whole = np.logical_or(np.logical_or(feed.along_k, feed.nz), feed.row_bytes == feed.pitch_bytes)
    unused = np.where(whole, 0, lines * LINE_BYTES / size_bytes - 1)
    # What a first use leaves of a line waits in L2 for the core's next tile.
    missed[0] *= 1 + unused * feed.edge_share
    missed[1:] *= 1 + unused

    missed_bytes = (missed * reuse.share).sum(axis=0) * size_bytes
    fetched_bytes = (missed * reuse.chip_bytes).sum(axis=0)
    busy_us = hbm_us(chip, fetched_bytes) * (1 + rates.pitch_hbm_loss * pitch_clash(feed))
    return Misses(share, wait_us(chip, missed_bytes * feed.lead_share, busy_us), fetched_bytes, busy_us)


def written_back_bytes(chip: Chip, reuse: Reuse, keeps_sums: Flags) -> Numbers:
    sums_bytes = reuse.chip_bytes[0]
    distance_bytes = np.where(keeps_sums, np.minimum(reuse.distance_bytes, sums_bytes), reuse.distance_bytes)
    size_bytes: Floats = (write_back_chance(chip, distance_bytes) * reuse.chip_bytes).sum(axis=0)
    return size_bytes


def missing_tiles(chip: Chip, a: Misses, b: Misses, tiles: Numbers) -> Numbers:
    """The share of a core's tiles in which its misses fall. Cores meet new strips together, and then reuse them."""
    share = (a.wait_us * a.share + b.wait_us * b.share) / (a.wait_us + b.wait_us + _NEVER_ZERO_US)
    bunched: Numbers = np.clip(share, 1 / tiles, 1) ** chip.rates.miss_bunching
    return bunched
