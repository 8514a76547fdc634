"""Same-address conflicts of an element-wise kernel, which reads and writes a matrix in synchronised rounds."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Array
from autotune.core.chip import Chip
from autotune.core.dtype import DType
from autotune.core.errors import InputError
from autotune.core.problem import MAX_SIZE
from autotune.cost import copies
from autotune.cost.conflicts import conflict_cycles, cores_on_line
from autotune.cost.counts import Feed
from autotune.cost.lines import LINE_BYTES, row_cost

UNIT_BYTES = 32  # a copy to the UB moves whole units
SAMPLED_ROUNDS = 16
SAMPLED_ROWS = 64  # from each end of a block


class Pattern(NamedTuple):
    name: str
    block_rows: int
    block_columns: int
    cores_on_a_line: int  # the most at any moment
    mte2_us: float
    mte3_us: float


def _ceil(value: int, divisor: int) -> int:
    return -(-value // divisor)


def _pattern(
    chip: Chip,
    name: str,
    shape: tuple[int, int],
    element_bytes: int,
    piece: tuple[int, int],
    block: tuple[int, int],
    staggered: bool,
) -> Pattern:
    """Cores own `piece`s of the matrix, and go through them a `block` a round, down the rows first."""
    (rows, columns), down, across = shape, _ceil(piece[0], block[0]), _ceil(piece[1], block[1])
    cores, rounds = _ceil(rows, piece[0]) * _ceil(columns, piece[1]), down * across
    edge_rows = np.unique(np.clip(np.r_[:SAMPLED_ROWS, block[0] - SAMPLED_ROWS : block[0]], 0, block[0] - 1))
    round_, core, row = (axis.ravel() for axis in np.mgrid[: min(rounds, SAMPLED_ROUNDS), :cores, : len(edge_rows)])
    block_column, block_row = np.divmod((round_ + core * staggered) % rounds, down)
    piece_row, piece_column = np.divmod(core, _ceil(columns, piece[1]))
    y, x = block_row * block[0] + edge_rows[row], block_column * block[1]
    width = np.minimum(np.minimum(block[1], piece[1] - x), columns - piece_column * piece[1] - x)
    inside = (y < piece[0]) & (piece_row * piece[0] + y < rows) & (width > 0)
    # Only the line matters, and offsets of the largest matrices would not fit 64 bits in bytes.
    start = ((piece_row * piece[0] + y) * columns + piece_column * piece[1] + x)[inside] % 2**58 * element_bytes
    length = width[inside] * element_bytes

    def both_ends(values: Array) -> Array:
        return np.tile(values[inside], 2)

    sharers = cores_on_line(both_ends(round_), both_ends(core), np.append(start, start + length - 1) // LINE_BYTES)
    lines, requests = (per_row.mean() * piece[0] * across for per_row in row_cost(start, length))
    size_bytes, mean_sharers = (
        piece[0] * piece[1] * element_bytes,
        1 + (sharers.mean() - 1) * min(2 * piece[0] * across / lines, 1),
    )
    feed = Feed(
        block[1] * element_bytes,
        columns * element_bytes,
        along_k=False,
        nz=False,
        edge_share=1,
        row_by_row=False,
        cold=False,
        slots=2,
        lead_share=1,
    )
    read_us = copies.read_us(chip, feed, rounds, size_bytes, requests, mean_sharers)
    write_us = copies.write_us(chip, rounds, size_bytes, size_bytes / LINE_BYTES if block[1] == columns else lines)
    write_us += conflict_cycles(chip.rates, mean_sharers, write_us * chip.freq_mhz) / chip.freq_mhz
    return Pattern(name, *block, int(sharers.max()), float(read_us), float(write_us))


def access_patterns(chip: Chip, rows: int, columns: int, dtype: str, cores: int, block_bytes: int) -> list[Pattern]:
    """Split by columns with the cores in step, the same with staggered starts, and split by rows."""
    element_bytes = DType.named(dtype).bytes
    ranges = (
        ("ROWS", rows, 1, MAX_SIZE),
        ("COLS", columns, 1, MAX_SIZE),
        ("--cores", cores, 1, chip.vector_cores),
        ("--block-bytes", block_bytes, UNIT_BYTES, chip.ub_bytes),
    )
    for name, value, least, most in ranges:
        if not least <= value <= most:
            raise InputError(f"{name} is {value}; it must be from {least} to {most:,}")
    unit, block_size = UNIT_BYTES // element_bytes, block_bytes // element_bytes
    by_columns, by_rows = (rows, min(_ceil(columns, cores * unit) * unit, columns)), (_ceil(rows, cores), columns)
    splits = (
        ("by columns, all cores in step", by_columns, False),
        ("by columns, each core starting at its own block", by_columns, True),
        ("by rows", by_rows, False),
    )
    patterns = []
    for name, piece, staggered in splits:
        width = min(piece[1], block_size)
        patterns.append(
            _pattern(
                chip,
                name,
                (rows, columns),
                element_bytes,
                piece,
                (min(block_size // width, piece[0]), width),
                staggered,
            )
        )
    return patterns
