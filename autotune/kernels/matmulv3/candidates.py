"""Candidates for MatMulV3: base blocks with their L2 tiles, and the split-K envelope."""

from collections.abc import Mapping

import numpy as np

from autotune.arrays import Array, ceil_div, round_up
from autotune.job import Job
from autotune.kernels.growth import BLOCK_FIELDS, L0_FIELDS, L1_FIELDS, Grower, cross
from autotune.kernels.kernel import Move, plain_l1_fields
from autotune.kernels.limits import ERROR
from autotune.kernels.matmulv3 import modes
from autotune.kernels.matmulv3.bank_key import largest_served
from autotune.kernels.matmulv3.rules import MULTI_CORE_PATTERNS, PATTERN_FIELDS, SINGLE_CORE_PATTERNS
from autotune.result import Finding
from autotune.tiling import V3_FIELDS, Tilings

L2_FIELDS = ("l2MTileCnt", "l2NTileCnt", "l2MTileBlock", "l2NTileBlock", "l2IterateOrder")
PIECE_FIELDS = ("singleCoreM", "singleCoreN", "singleCoreK")
NO_L2_TILES = dict(zip(L2_FIELDS, (1, 1, 0, 0, 0), strict=True))
TILE_COUNTS = np.array([1.0, 2, 3, 4, 6, 8])
TILE_BLOCKS = np.array([4.0, 5, 6, 8, 12, 16, 20, 24])
SLAB_LENGTHS = 256 * np.array([1.0, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48])


def complete(job: Job, given: Mapping[str, int]) -> dict[str, int]:
    p = job.problem
    pieces = {"singleCoreM": given["baseM"], "singleCoreN": given["baseN"], "singleCoreK": p.k}
    rows, columns = (
        -(-size // max(given.get(field, pieces[field]), 1)) for field, size in zip(pieces, (p.m, p.n), strict=False)
    )
    return {
        "usedCoreNum": min(job.cores, rows * columns),
        **pieces,
        **plain_l1_fields(given),
        **NO_L2_TILES,
        "tilingEnable": 0,
    }


def _with_pieces(grower: Grower, t: Tilings) -> Tilings:
    t = grower.listed_or(t, "singleCoreM", t.baseM[:, None])
    t = grower.listed_or(t, "singleCoreN", t.baseN[:, None])
    t = grower.listed_or(t, "singleCoreK", grower.job.problem.k)
    return grower.sieve(t, PIECE_FIELDS)


def _tile_axis(grower: Grower, t: Tilings, axis: str, every: bool) -> Tilings:
    """L2 tiles along one axis: every useful size, or only the whole axis and one that keeps a tile well inside L2."""
    p, count, size = grower.job.problem, f"l2{axis}TileCnt", f"l2{axis}TileBlock"

    def blocks(t: Tilings) -> Array:
        return modes.block_grid(p, t)[axis == "N"][:, None]

    if grower.space.values(count) is not None:
        t = cross(t, **{count: grower.space.values(count)})
        tiles = np.maximum(t.columns[count][:, None], 1)
        # Rounding up may leave the last tile empty; rounding down gives it the rest.
        return grower.listed_or(t, size, np.hstack([ceil_div(blocks(t), tiles), np.maximum(blocks(t) // tiles, 1)]))
    if every:
        sizes = np.hstack([ceil_div(blocks(t), TILE_COUNTS), np.minimum(TILE_BLOCKS, blocks(t))])
    else:
        strip_bytes = t.columns["singleCore" + axis][:, None] * p.k * p.element_bytes
        fitting = np.maximum(np.floor(grower.job.chip.l2_bytes / 4 / strip_bytes), 4)
        sizes = (
            ceil_div(blocks(t), ceil_div(blocks(t), fitting))
            if p.footprint_bytes > grower.job.chip.l2_bytes / 2
            else blocks(t)
        )
    t = grower.listed_or(t, size, sizes)
    return t.replace(
        **{count: ceil_div(blocks(t)[:, 0], np.where(t.columns[size] > 0, t.columns[size], blocks(t)[:, 0]))}
    )


def _with_l2_tiles(grower: Grower, t: Tilings, every: bool) -> Tilings:
    blocks = np.multiply(*modes.block_grid(grower.job.problem, t))[:, None]
    most = np.minimum(blocks, grower.job.cores)
    # Fewer cores that need no more rounds crowd the memory less.
    t = grower.listed_or(
        t, "usedCoreNum", np.hstack([most, ceil_div(blocks, ceil_div(blocks, most))]) if every else most
    )
    t = _tile_axis(grower, _tile_axis(grower, grower.sieve(t, ["usedCoreNum"]), "M", every), "N", every)
    t = grower.listed_or(t[t.first_of_each()], "l2IterateOrder", np.arange(3.0) if every else 0)
    return grower.sieve(t, L2_FIELDS)


def _base_blocks(grower: Grower, every: bool) -> Tilings:
    """Base-kernel rows that have their blocks, and nothing for L1 or L2 yet."""
    p = grower.job.problem
    t = grower.sieve(
        grower.listed_or(Tilings(iterateOrder=grower.listed("iterateOrder")[:1]), "tilingEnable", 0),
        ["iterateOrder", "tilingEnable"],
    )
    t = t[modes.is_base(t)][:1]
    sizes = np.full(len(t), p.m), np.full(len(t), p.n)
    return _with_pieces(grower, grower.all_blocks(t, *sizes) if every else grower.usual_blocks(t, *sizes))


def _split_k(grower: Grower, mode: int, patterns: tuple[tuple[int, ...], ...]) -> Tilings:
    base_k = 256 // grower.job.problem.element_bytes
    t = Tilings(**dict(zip(PATTERN_FIELDS, np.transpose(patterns), strict=True)))
    fixed = {"baseM": 128, "baseN": 128, "baseK": base_k, "dbL0A": 2, "dbL0B": 2, **NO_L2_TILES, "tilingEnable": mode}
    return grower.listed_or(t.replace(**fixed, stepKb=t.stepKa, singleCoreK=t.stepKa * base_k), "dbL0C", 2)


def _single_core_splits(grower: Grower) -> Tilings:
    p, cores = grower.job.problem, grower.job.cores
    t = cross(
        _split_k(grower, modes.SINGLE_CORE_SPLIT, SINGLE_CORE_PATTERNS), iterateOrder=1, l2IterateOrder=np.arange(2.0)
    )
    largest_m, _, largest_n = largest_served(p)  # a region that spans its side must span it for the whole key
    for field, size, largest in (("singleCoreM", p.m, largest_m), ("singleCoreN", p.n, largest_n)):
        lengths = round_up(ceil_div(size, np.arange(1.0, cores + 1)), np.array([[128], [256]]))
        lengths = np.where(lengths < size, lengths, largest)
        t = grower.listed_or(t, field, np.unique(lengths))
    regions = np.multiply(*modes.block_grid(p, t))
    t = t[(regions <= 2 * cores) & (2 * regions >= min(cores, regions.max()))]
    return grower.listed_or(t, "usedCoreNum", np.minimum(np.multiply(*modes.block_grid(p, t)), cores)[:, None])


def _multi_core_splits(grower: Grower) -> Tilings:
    p, parts = grower.job.problem, []
    for order, (kept, streamed, size) in enumerate(
        (("singleCoreN", "singleCoreM", p.m), ("singleCoreM", "singleCoreN", p.n))
    ):
        t = _split_k(grower, modes.MULTI_CORE_SPLIT, MULTI_CORE_PATTERNS[order : order + 1])
        lengths = np.hstack(
            [size, round_up(size, 64), round_up(size / TILE_COUNTS[1:], 128), SLAB_LENGTHS[size > SLAB_LENGTHS]]
        )
        parts.append(
            grower.listed_or(t.replace(iterateOrder=order, **{kept: modes.SLAB}), streamed, np.unique(lengths))
        )
    t = Tilings.join(parts)
    # Only the chunks of the busiest core count, so each number of them needs only its fewest cores.
    chunks = ceil_div(p.k, 3 * 256 // p.element_bytes)
    cores = np.unique(ceil_div(chunks, ceil_div(chunks, np.arange(2.0, max(grower.job.cores, 2) + 1))))
    return grower.listed_or(t, "usedCoreNum", cores)


def seeds(grower: Grower, widely: bool) -> Tilings:
    with np.errstate(divide="ignore"):  # a pinned singleCore of 0 is refused below
        split = grower.admitted(Tilings.join([_single_core_splits(grower), _multi_core_splits(grower)]))
    split, base = grower.sieve(split, V3_FIELDS), _base_blocks(grower, every=widely)
    base = _with_l2_tiles(grower, grower.all_l1(base) if widely else grower.plain_l1(base), every=not widely)
    if not len(base) + len(split) and not grower.dead_end:
        says = "split-K takes only a few blocks, steps and depths and no L2 tiles, and the space has none of those"
        grower.dead_end = Finding(rule="The envelope of modes 2 and 3", level=ERROR, message=says)
    return Tilings.join([base, split])


def _every_block(grower: Grower, t: Tilings) -> Tilings:
    return _with_l2_tiles(grower, grower.plain_l1(_base_blocks(grower, every=True)), every=False)


def _other_blocks(grower: Grower, t: Tilings) -> Tilings:
    p = grower.job.problem
    t = _with_pieces(grower, grower.all_blocks(t, np.full(len(t), p.m), np.full(len(t), p.n)))
    return _with_l2_tiles(grower, t, every=False)


def _every_l1(grower: Grower, t: Tilings) -> Tilings:
    return grower.all_l1(t)


def _every_l2(grower: Grower, t: Tilings) -> Tilings:
    return _with_l2_tiles(grower, t, every=True)


_ALL_BUT_MODE = tuple(field for field in V3_FIELDS if field != "tilingEnable")
_L2_MOVE = Move(lambda grower: grower.space.effort.blocks, (*L2_FIELDS, "usedCoreNum"), _every_l2, modes.is_base)
MOVES = (
    Move(lambda grower: 1, _ALL_BUT_MODE, _every_block, modes.is_base),
    _L2_MOVE,
    Move(lambda grower: grower.space.effort.blocks, (*L0_FIELDS, *L1_FIELDS), _every_l1, modes.is_base),
    _L2_MOVE,
)
_BLOCK_AND_L2_FIELDS = (*BLOCK_FIELDS, *PIECE_FIELDS, *L2_FIELDS, "usedCoreNum")
REFINEMENTS = (
    Move(lambda grower: -(-grower.space.effort.blocks // 2), _BLOCK_AND_L2_FIELDS, _other_blocks, modes.is_base),
)
