"""512-byte lines: how many a row touches, and how many requests that takes.

Where L2 moves a line in sectors, a sector and a request for one each count as that share of a line.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from autotune.core.arrays import Floats, Ints

LINE_BYTES = 512
LINE_BITS = 9
_ONE_BITS = np.array([size.bit_count() for size in range(LINE_BYTES)])  # NumPy 1 has no bitwise_count


def unit_name(sector_bytes: int) -> str:
    return f"{sector_bytes}-byte {'line' if sector_bytes == LINE_BYTES else 'sector'}"


def row_cost(start: Ints, length: Ints, sector_bytes: int = LINE_BYTES) -> tuple[Ints, Ints]:
    """Sectors and requests of one row. Within each, every power-of-two piece is a request: 96 bytes take two."""
    head = np.minimum(length, -start % sector_bytes)
    whole_sectors, tail = np.divmod(length - head, sector_bytes)
    sectors = whole_sectors + (head > 0) + (tail > 0)
    return sectors, whole_sectors + _ONE_BITS.take(head) + _ONE_BITS.take(tail)


@cache
def _mean_costs(sector_bytes: int) -> list[NDArray[np.float32]]:
    """Entry g: mean lines and requests over the starts that agree modulo 2^g, by [kind, start, length below 1024]."""
    starts, lengths = np.ogrid[:LINE_BYTES, : 2 * LINE_BYTES]
    tables = [np.array(row_cost(starts.astype(np.int16), lengths.astype(np.int16), sector_bytes), np.float32)]
    tables[0] *= sector_bytes / LINE_BYTES
    while (half := tables[0].shape[1] // 2) > 0:
        tables.insert(0, (tables[0][:, :half] + tables[0][:, half:]) / 2)
    return tables


@cache
def _worst_costs(sector_bytes: int) -> Floats:
    """The worst of those means among starts that are multiples of 2^h, by [kind, g, h, length]."""
    means = _mean_costs(sector_bytes)
    worst = [[table[:, :: 2**h].max(axis=1) for h in range(LINE_BITS + 1)] for table in means]
    return np.array(worst, float).transpose(2, 0, 1, 3).reshape(2, -1)


def _split_length(length: ArrayLike) -> tuple[Ints, Ints]:
    """Lines past the second add one request each, wherever the row starts."""
    whole = np.asarray(length, np.int64)
    further_lines = np.maximum((whole >> LINE_BITS) - 1, 0)
    return whole - (further_lines << LINE_BITS), further_lines


def alignment_bits(*strides: ArrayLike) -> Ints:
    """log2 of the largest power of two, up to a line, that divides every stride."""
    bits: Ints | int = LINE_BYTES
    for stride in strides:
        bits = bits | np.asarray(stride, np.int64)
    lowest_bit = bits & -bits
    return _ONE_BITS.take(lowest_bit - 1)


@lru_cache(maxsize=1024)
def mean_costs(pitch_bytes: int, sector_bytes: int) -> NDArray[np.float32]:
    """Of rows at this pitch, by [lines or requests, start, length]. Starts wrap round; see `_split_length`."""
    return _mean_costs(sector_bytes)[int(alignment_bits(pitch_bytes))]


def cost_per_row(start: Ints, length: Ints, pitch_bytes: int, sector_bytes: int = LINE_BYTES) -> Floats:
    """Mean [lines, requests] per row of real copies, whose rows step through the line by the pitch."""
    table = mean_costs(pitch_bytes, sector_bytes)
    length, further_lines = _split_length(length)
    return table[:, start % table.shape[1], length] + further_lines


def expected_cost_per_row(
    length: ArrayLike, within_core_bits: Ints, across_cores_bits: Ints, sector_bytes: int = LINE_BYTES
) -> tuple[Floats, Floats]:
    """The same without addresses, for the worst placed core, from how starts align within a core and across cores."""
    short_length, further_lines = _split_length(length)
    index = (within_core_bits * (LINE_BITS + 1) + across_cores_bits) * 2 * LINE_BYTES + short_length
    lines, requests = _worst_costs(sector_bytes)
    return lines.take(index) + further_lines, requests.take(index) + further_lines
