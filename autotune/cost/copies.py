"""The time of copies from and to GM that L2 serves."""

import numpy as np

from autotune.core.arrays import Numbers
from autotune.core.chip import Chip
from autotune.cost.conflicts import conflict_cycles
from autotune.cost.counts import Feed
from autotune.cost.lines import LINE_BYTES

# Adjacent rows of this length are slow in a copy of more than so many rows.
TINY_ROW_BYTES = 32
LONG_COPY_ROWS = 512


def read_us(
    chip: Chip, feed: Feed, copies: Numbers, size_bytes: Numbers, requests: Numbers, sharers: Numbers
) -> Numbers:
    """Copies take the longer of their bytes and their requests, and longer in conflicts."""
    rates = chip.rates
    rows = size_bytes / feed.row_bytes
    adjacent = feed.row_bytes == feed.pitch_bytes
    # Adjacent rows merge into whole lines, but for those that are longer than half a line and shorter than one.
    odd = adjacent * (feed.row_bytes < LINE_BYTES) * (2 * feed.row_bytes > LINE_BYTES) * (1 - feed.nz)
    merged = np.logical_or(adjacent * (1 - odd), feed.nz)
    requests = np.where(merged, size_bytes / LINE_BYTES, requests)
    returns = np.where(np.logical_or(adjacent, feed.nz), 0, copies * np.clip(LINE_BYTES / feed.pitch_bytes - 1, 0, 1))
    tiny = adjacent * (feed.row_bytes == TINY_ROW_BYTES) * (rows > LONG_COPY_ROWS * copies) * (1 - feed.nz)

    byte_cycles = size_bytes / rates.copy_bytes_per_cycle
    request_cycles = requests * rates.request_cycles + tiny * rows * rates.tiny_row_cycles
    start_cycles = np.where(feed.row_by_row, rows, copies) * rates.copy_start_us * chip.freq_mhz
    cycles: Numbers = np.maximum(start_cycles + byte_cycles, request_cycles)
    return (cycles + conflict_cycles(rates, sharers, cycles, returns, odd * requests)) / chip.freq_mhz


def write_us(chip: Chip, writes: Numbers, size_bytes: Numbers, lines: Numbers) -> Numbers:
    """Writes pay for the unused bytes of every line that they touch."""
    rates = chip.rates
    unused_bytes: Numbers = np.maximum(lines * LINE_BYTES - size_bytes, 0)
    cycles = (size_bytes + rates.partial_line_cost * unused_bytes) / rates.write_bytes_per_cycle
    return writes * rates.write_start_us + cycles / chip.freq_mhz


def partial_writes_us(chip: Chip, size_bytes: Numbers, lines: Numbers, cores: Numbers) -> Numbers:
    """Where tiles of C share lines, L2 merges them at one rate for the whole chip."""
    unused_lines: Numbers = np.maximum(lines - size_bytes / LINE_BYTES, 0)
    return cores * unused_lines * chip.rates.partial_write_ns / 1000
