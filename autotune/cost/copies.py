"""The time of copies from and to GM that L2 serves."""

import numpy as np

from autotune.core.arrays import Flags, Numbers
from autotune.core.chip import Chip
from autotune.cost.conflicts import conflict_cycles
from autotune.cost.counts import Feed
from autotune.cost.lines import LINE_BYTES

# Adjacent rows of this length are slow in a copy of more than so many rows.
TINY_ROW_BYTES = 32
LONG_COPY_ROWS = 512
RATED_CORES = 20  # at work when the rates of copies were measured


def _crowding(chip: Chip, cores: Numbers) -> Numbers:
    """A copy's time over that among RATED_CORES. It grows with the square of the cores, by the vendor's own fits."""
    others = np.minimum((cores - 1) / (RATED_CORES - 1), 1)
    factor: Numbers = 1 - chip.rates.lone_core_gain * (1 - others**2)
    return factor


def read_cycles(
    chip: Chip,
    nz: Flags,
    copies: Numbers,
    size_bytes: Numbers,
    requests: Numbers,
    cores: Numbers,
    tiny_cycles: Numbers = 0,
) -> Numbers:
    """Copies take the longer of their bytes and their requests."""
    rates, crowding = chip.rates, _crowding(chip, cores)
    byte_cycles = size_bytes / rates.copy_bytes_per_cycle * crowding * (1 - rates.nz_copy_gain * nz)
    request_cycles = requests * rates.request_cycles * crowding + tiny_cycles
    cycles: Numbers = np.maximum(copies * rates.copy_start_us * chip.freq_mhz + byte_cycles, request_cycles)
    return cycles


def read_us(
    chip: Chip, feed: Feed, copies: Numbers, size_bytes: Numbers, requests: Numbers, sharers: Numbers, cores: Numbers
) -> Numbers:
    """The same for rows as they lie, and longer in conflicts."""
    rates, sector_bytes = chip.rates, chip.design.sector_bytes
    rows = size_bytes / feed.row_bytes
    adjacent = feed.row_bytes == feed.pitch_bytes
    # Adjacent rows merge into whole lines, but for those that are longer than half a sector and shorter than one.
    odd = adjacent * (feed.row_bytes < sector_bytes) * (2 * feed.row_bytes > sector_bytes) * (1 - feed.nz)
    merged = np.logical_or(adjacent * (1 - odd), feed.nz)
    requests = np.where(merged, size_bytes / LINE_BYTES, requests)
    returns = np.where(np.logical_or(adjacent, feed.nz), 0, copies * np.clip(LINE_BYTES / feed.pitch_bytes - 1, 0, 1))
    tiny = adjacent * (feed.row_bytes == TINY_ROW_BYTES) * (rows > LONG_COPY_ROWS * copies) * (1 - feed.nz)

    transfers, tiny_cycles = np.where(feed.row_by_row, rows, copies), tiny * rows * rates.tiny_row_cycles
    cycles = read_cycles(chip, feed.nz, transfers, size_bytes, requests, cores, tiny_cycles)
    return (cycles + conflict_cycles(rates, sharers, cycles, returns, odd * requests)) / chip.freq_mhz


def sector_conflicts_us(chip: Chip, feed: Feed, missing_copies: Numbers, sharers: Numbers) -> Numbers:
    """A miss fetches only its sectors. So copies of narrow rows return to a line for the others, and queue there."""
    sector_bytes = chip.design.sector_bytes
    if sector_bytes == LINE_BYTES:
        return 0
    is_strided = (feed.row_bytes != feed.pitch_bytes) * (1 - feed.nz)
    returns = missing_copies * is_strided * np.clip(LINE_BYTES / feed.row_bytes - 1, 0, 1)
    return conflict_cycles(chip.rates, sharers, 0, returns) / chip.freq_mhz


def write_us(chip: Chip, writes: Numbers, size_bytes: Numbers, requests: Numbers, unused_bytes: Numbers = 0) -> Numbers:
    """Writes pay for each request beyond whole lines. Additions also pay for the `unused_bytes` of their lines."""
    rates = chip.rates
    extra_requests: Numbers = np.maximum(requests - size_bytes / LINE_BYTES, 0)
    byte_cycles = (size_bytes + rates.partial_line_cost * unused_bytes) / rates.write_bytes_per_cycle
    return writes * rates.write_start_us + (byte_cycles + extra_requests * rates.write_request_cycles) / chip.freq_mhz


def partial_writes_us(chip: Chip, lines: Numbers, requests: Numbers, cores: Numbers) -> Numbers:
    """Where a row reaches a line in several pieces, L2 merges them at one rate for the whole chip."""
    return cores * (requests - lines) * chip.rates.partial_write_ns / 1000
