"""The L2 tiles."""

from itertools import product
from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.chip import Chip
from autotune.core.problem import Problem
from autotune.kernels.matmulv3.heuristic.block import Block
from autotune.kernels.matmulv3.heuristic.shapes import is_all_nz

LEAST_SIDE = 4  # blocks
LEAST_CONTIGUOUS_SIDE = {20: 5, 24: 8}  # by the chip's cores; of the minor axis, if stored rows run along it


class L2Tiles(NamedTuple):
    fields: dict[str, int]
    search_failed: bool


class Cut(NamedTuple):
    """Of one axis into tiles."""

    blocks: int  # along a tile
    crowding: int  # cores that read the same strip at once, in the last tile


def l2_tiles(p: Problem, chip: Chip, block: Block) -> L2Tiles:
    rows, columns = parts_of(p.m, block.m), parts_of(p.n, block.n)
    found = (rows, columns) if _fits(p, chip, p.m, p.n) else _search(p, chip, block)
    if found:
        tile_rows, tile_columns = found
    elif is_all_nz(p):
        tile_rows, tile_columns = rows, columns
    else:
        tile_rows, tile_columns = min(LEAST_SIDE, rows), min(chip.cube_cores // LEAST_SIDE, columns)
    fields = {
        "l2MTileCnt": parts_of(rows, tile_rows),
        "l2NTileCnt": parts_of(columns, tile_columns),
        "l2MTileBlock": tile_rows,
        "l2NTileBlock": tile_columns,
    }
    return L2Tiles(fields, search_failed=not found)


def _fits(p: Problem, chip: Chip, m: int, n: int) -> bool:
    """An m by n piece of C and its operands may take 100 parts in 192 of L2."""
    piece_bytes = (m + n) * p.k * p.dtype.bytes + m * n * p.out_dtype.bytes
    return 192 * piece_bytes <= 100 * chip.l2_bytes


def _search(p: Problem, chip: Chip, block: Block) -> tuple[int, int] | None:
    """A tile's blocks along M and N. The major axis, that of the block's longer side, is the outer loop."""
    cores = chip.cube_cores
    n_is_major = block.n >= block.m
    least_m = LEAST_CONTIGUOUS_SIDE[cores] if n_is_major and p.trans_a else LEAST_SIDE
    least_n = LEAST_CONTIGUOUS_SIDE[cores] if not n_is_major and not p.trans_b else LEAST_SIDE
    m_cuts, n_cuts = _cuts(p.m, block.m, least_m, cores), _cuts(p.n, block.n, least_n, cores)
    pairs = [(m, n) for n, m in product(n_cuts, m_cuts)] if n_is_major else list(product(m_cuts, n_cuts))
    best = None
    m_crowding = n_crowding = cores
    for m, n in pairs:
        is_no_worse = m.crowding <= m_crowding and n.crowding <= n_crowding
        if is_no_worse and _fits(p, chip, m.blocks * block.m, n.blocks * block.n):
            best = m.blocks, n.blocks
            m_crowding, n_crowding = m.crowding, n.crowding
    return best


def _cuts(length: int, block_side: int, least_blocks: int, cores: int) -> list[Cut]:
    cuts = []
    for wanted_blocks in range(cores, least_blocks - 1, -1):
        tiles = max(1, length // (block_side * wanted_blocks))
        blocks = parts_of(parts_of(length, tiles), block_side)
        last_blocks = (parts_of(length, block_side) - 1) % blocks + 1
        if last_blocks >= least_blocks:
            cuts.append(Cut(blocks, crowding=parts_of(cores, last_blocks)))
    return cuts
