"""Same-address conflicts of an element-wise kernel, which reads and writes a matrix in synchronised rounds."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import parts_of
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


class _Shape(NamedTuple):
    rows: int
    columns: int


class _Split(NamedTuple):
    name: str
    piece: _Shape  # what one core owns
    staggered: bool = False


def _pattern(chip: Chip, matrix: _Shape, element_bytes: int, block_size: int, split: _Split) -> Pattern:
    """Each core goes through its piece a block a round, down the rows first."""
    piece = split.piece
    block_columns = min(piece.columns, block_size)
    block = _Shape(min(block_size // block_columns, piece.rows), block_columns)
    blocks_down, blocks_across = parts_of(piece.rows, block.rows), parts_of(piece.columns, block.columns)
    pieces_across = parts_of(matrix.columns, piece.columns)
    cores, rounds = parts_of(matrix.rows, piece.rows) * pieces_across, blocks_down * blocks_across

    # One entry for each sampled row of each core's block in each sampled round.
    edge_rows = np.unique(np.clip(np.r_[:SAMPLED_ROWS, block.rows - SAMPLED_ROWS : block.rows], 0, block.rows - 1))
    round_, core, row = (axis.ravel() for axis in np.mgrid[: min(rounds, SAMPLED_ROUNDS), :cores, : len(edge_rows)])
    block_column, block_row = np.divmod((round_ + (core if split.staggered else 0)) % rounds, blocks_down)
    piece_row, piece_column = np.divmod(core, pieces_across)
    piece_y, piece_x = block_row * block.rows + edge_rows[row], block_column * block.columns
    y, x = piece_row * piece.rows + piece_y, piece_column * piece.columns + piece_x
    width = np.minimum(np.minimum(block.columns, piece.columns - piece_x), matrix.columns - x)
    inside = (piece_y < piece.rows) & (y < matrix.rows) & (width > 0)
    # Only the line matters, and offsets of the largest matrices would not fit 64 bits in bytes.
    start = (y * matrix.columns + x)[inside] % 2**58 * element_bytes
    length = width[inside] * element_bytes

    end_lines = np.append(start, start + length - 1) // LINE_BYTES  # only a row's two ends can be shared
    sharers = cores_on_line(np.tile(round_[inside], 2), np.tile(core[inside], 2), end_lines)
    lines, requests = (per_row.mean() * piece.rows * blocks_across for per_row in row_cost(start, length))
    end_share = min(2 * piece.rows * blocks_across / lines, 1)
    mean_sharers = 1 + (sharers.mean() - 1) * end_share
    size_bytes = piece.rows * piece.columns * element_bytes
    feed = Feed(row_bytes=block.columns * element_bytes, pitch_bytes=matrix.columns * element_bytes)
    read_us = copies.read_us(chip, feed, rounds, size_bytes, requests, mean_sharers, cores)
    write_requests = size_bytes / LINE_BYTES if block.columns == matrix.columns else requests
    write_us = copies.write_us(chip, rounds, size_bytes, write_requests)
    write_us += conflict_cycles(chip.rates, mean_sharers, write_us * chip.freq_mhz) / chip.freq_mhz
    return Pattern(split.name, block.rows, block.columns, int(sharers.max()), float(read_us), float(write_us))


def access_patterns(chip: Chip, rows: int, columns: int, dtype: str, cores: int, block_bytes: int) -> list[Pattern]:
    """Split by columns with the cores in step, the same with staggered starts, and split by rows."""
    if not chip.design.has_vector_model:
        raise InputError(f"`access` is not supported on {chip.name}: its vector cores' copies are not modelled")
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
    column_piece = _Shape(rows, min(parts_of(columns, cores * unit) * unit, columns))
    splits = (
        _Split("by columns, all cores in step", column_piece),
        _Split("by columns, each core starting at its own block", column_piece, staggered=True),
        _Split("by rows", _Shape(parts_of(rows, cores), columns)),
    )
    return [_pattern(chip, _Shape(rows, columns), element_bytes, block_size, split) for split in splits]
