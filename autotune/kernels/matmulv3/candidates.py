"""Candidates for MatMulV3: base blocks with their L2 tiles, and the split-K envelope."""

import math

import numpy as np

from autotune.core.arrays import Floats, Numbers, ceil_div, round_up
from autotune.core.parts import ERROR, Finding
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Neighbourhood, Tree, cross
from autotune.kernels.cube.builder import CubeBuilder
from autotune.kernels.cube.fields import BLOCK_FIELDS, L0_FIELDS, L1_FIELDS, PIECE_FIELDS
from autotune.kernels.matmulv3 import modes
from autotune.kernels.matmulv3.bank_key import largest_served
from autotune.kernels.matmulv3.modes import L2_FIELDS, SPLIT_BASE, SPLIT_BASE_K_BYTES, V3_FIELDS
from autotune.kernels.matmulv3.rules import MULTI_CORE_PATTERNS, PATTERN_FIELDS, SINGLE_CORE_PATTERNS

NO_L2_TILES = dict(zip(L2_FIELDS, (1, 1, 0, 0, 0), strict=True))
TILE_COUNTS = np.array([1.0, 2, 3, 4, 6, 8])
TILE_BLOCKS = np.array([4.0, 5, 6, 8, 12, 16, 20, 24])
SLAB_LENGTHS = 256 * np.array([1.0, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48])
CHUNK_BYTES = 3 * SPLIT_BASE_K_BYTES  # along K, in both patterns of mode 3
REGION_UNITS = np.array([[128], [256]])  # a mode 2 region's sides are rounded up to each
STRIPS_L2_SHARE = 0.25  # what one operand's strips may take of L2, in a usual tile
FEWEST_TILE_BLOCKS = 4  # along a side of a usual tile


def _evened(items: Numbers, most: Floats) -> Floats:
    """The smallest group that takes `items` in as few groups as one of `most` does."""
    return ceil_div(items, ceil_div(items, most))


class MatMulV3Builder(CubeBuilder):
    def seeds(self) -> Tilings:
        return self._first_candidates(widely=False)

    def last_resort(self) -> Tilings:
        return self._first_candidates(widely=True)

    def whole_tree(self) -> Tree:
        """Of the base kernel."""
        return Tree(self._base_blocks(every=True), (*self.all_l1_steps(), self._every_l2))

    def neighbourhoods(self) -> list[Neighbourhood]:
        """Only the base kernel has any: the seeds hold all that split-K allows."""
        blocks, all_but_mode = self.space.effort.blocks, tuple(field for field in V3_FIELDS if field != "tilingEnable")
        every_block = Neighbourhood(all_but_mode, self._every_block, 1, modes.is_base)
        every_l2 = Neighbourhood((*L2_FIELDS, "usedCoreNum"), self._every_l2, blocks, modes.is_base)
        every_l1 = Neighbourhood((*L0_FIELDS, *L1_FIELDS), self.all_l1, blocks, modes.is_base)
        return [every_block, every_l2, every_l1, every_l2]

    def refinements(self) -> list[Neighbourhood]:
        varied = (*BLOCK_FIELDS, *PIECE_FIELDS, *L2_FIELDS, "usedCoreNum")
        other_blocks = Neighbourhood(varied, self._other_blocks, math.ceil(self.space.effort.blocks / 2), modes.is_base)
        return [other_blocks, self.other_panels()._replace(applies=modes.is_base)]

    def conflict_remedies(self) -> dict[str, Neighbourhood]:
        every_block, *_, every_l2 = self.neighbourhoods()
        return {"another order": every_l2, "another split": every_block}

    def _with_pieces(self, t: Tilings) -> Tilings:
        t = self.choices(t, "singleCoreM", t.baseM[:, None])
        t = self.choices(t, "singleCoreN", t.baseN[:, None])
        t = self.choices(t, "singleCoreK", self.job.problem.k)
        return self.prune(t, PIECE_FIELDS)

    def _tile_axis(self, t: Tilings, axis: str, every: bool) -> Tilings:
        """L2 tiles along one axis: every useful size, or only the one that keeps a tile well inside L2."""
        p, l2_bytes = self.job.problem, self.job.chip.l2_bytes
        count, size = f"l2{axis}TileCnt", f"l2{axis}TileBlock"

        def blocks(t: Tilings) -> Floats:
            return modes.block_grid(p, t)[axis == "N"][:, None]

        if (counts := self.space.values(count)) is not None:
            t = cross(t, True, **{count: counts})
            tiles = np.maximum(t.columns[count][:, None], 1)
            # Rounding up may leave the last tile empty; rounding down gives it the rest.
            return self.choices(t, size, np.hstack([ceil_div(blocks(t), tiles), np.maximum(blocks(t) // tiles, 1)]))
        if every:
            sizes = np.hstack([ceil_div(blocks(t), TILE_COUNTS), np.minimum(TILE_BLOCKS, blocks(t))])
        elif p.footprint_bytes > l2_bytes / 2:
            strip_bytes = t.columns["singleCore" + axis][:, None] * p.k * p.dtype.bytes
            fitting = np.maximum(np.floor(STRIPS_L2_SHARE * l2_bytes / strip_bytes), FEWEST_TILE_BLOCKS)
            sizes = _evened(blocks(t), fitting)
        else:
            sizes = blocks(t)
        t = self.choices(t, size, sizes)
        whole, tile = blocks(t)[:, 0], t.columns[size]
        return t.replace(**{count: ceil_div(whole, np.where(tile > 0, tile, whole))})

    def _with_l2_tiles(self, t: Tilings, every: bool) -> Tilings:
        blocks = np.multiply(*modes.block_grid(self.job.problem, t))[:, None]
        most = np.minimum(blocks, self.job.cores)
        # Fewer cores that need no more rounds crowd the memory less.
        t = self.choices(t, "usedCoreNum", np.hstack([most, _evened(blocks, most)]) if every else most)
        t = self.prune(t, ["usedCoreNum"])
        for axis in "MN":
            t = self._tile_axis(t, axis, every)
        t = self.choices(t.distinct(), "l2IterateOrder", np.arange(3.0) if every else 0)
        return self.prune(t, L2_FIELDS)

    def _base_blocks(self, every: bool) -> Tilings:
        """Base-kernel rows that have their blocks, and nothing for L1 or L2 yet."""
        p = self.job.problem
        t = self.choices(Tilings(iterateOrder=self.listed("iterateOrder")[:1]), "tilingEnable", 0)
        t = self.prune(t, ["iterateOrder", "tilingEnable"])
        t = t[modes.is_base(t)][:1]
        sizes = np.full(len(t), p.m), np.full(len(t), p.n)
        return self._with_pieces(self.all_blocks(t, *sizes) if every else self.usual_blocks(t, *sizes))

    def _split_k(self, mode: int, patterns: tuple[tuple[int, ...], ...]) -> Tilings:
        base_k = SPLIT_BASE_K_BYTES // self.job.problem.dtype.bytes
        t = Tilings(**dict(zip(PATTERN_FIELDS, np.transpose(patterns), strict=True)))
        t = t.replace(baseM=SPLIT_BASE, baseN=SPLIT_BASE, baseK=base_k, dbL0A=2, dbL0B=2)
        t = t.replace(**NO_L2_TILES, tilingEnable=mode, stepKb=t.stepKa, singleCoreK=t.stepKa * base_k)
        return self.choices(t, "dbL0C", 2)

    def _single_core_splits(self) -> Tilings:
        p, cores = self.job.problem, self.job.cores
        t = self._split_k(modes.SINGLE_CORE_SPLIT, SINGLE_CORE_PATTERNS)
        t = cross(t, iterateOrder=1, l2IterateOrder=np.arange(2.0))
        largest_m, _, largest_n = largest_served(p)  # a region that spans its side must span it for the whole key
        for field, size, largest in (("singleCoreM", p.m, largest_m), ("singleCoreN", p.n, largest_n)):
            lengths = round_up(ceil_div(size, np.arange(1.0, cores + 1)), REGION_UNITS)
            lengths = np.where(lengths < size, lengths, largest)
            t = self.choices(t, field, np.unique(lengths))
        regions = np.multiply(*modes.block_grid(p, t))
        # At most two regions to a core, and work for at least half the cores.
        t = t[(regions <= 2 * cores) & (2 * regions >= min(cores, regions.max()))]
        return self.choices(t, "usedCoreNum", np.minimum(np.multiply(*modes.block_grid(p, t)), cores)[:, None])

    def _multi_core_splits(self) -> Tilings:
        p, parts = self.job.problem, []
        for order, kept, streamed, size in (
            (0, "singleCoreN", "singleCoreM", p.m),
            (1, "singleCoreM", "singleCoreN", p.n),
        ):
            t = self._split_k(modes.MULTI_CORE_SPLIT, (MULTI_CORE_PATTERNS[order],))
            t = t.replace(iterateOrder=order, **{kept: modes.SLAB})
            even_cuts = round_up(size / TILE_COUNTS[1:], SPLIT_BASE)
            padded = round_up(size, modes.WORKSPACE_ROW_UNIT)
            lengths = np.hstack([size, padded, even_cuts, SLAB_LENGTHS[size > SLAB_LENGTHS]])
            parts.append(self.choices(t, streamed, np.unique(lengths)))
        t = Tilings.join(parts)
        # Only the chunks of the busiest core count, so each number of them needs only its fewest cores.
        chunks = ceil_div(p.k, CHUNK_BYTES // p.dtype.bytes)
        cores = np.unique(_evened(chunks, np.arange(2.0, max(self.job.cores, 2) + 1)))
        return self.choices(t, "usedCoreNum", cores)

    def _first_candidates(self, widely: bool) -> Tilings:
        with np.errstate(divide="ignore"):  # a pinned singleCore of 0 is refused below
            split = self.within_space(Tilings.join([self._single_core_splits(), self._multi_core_splits()]))
        split = self.prune(split, V3_FIELDS)
        base = self._base_blocks(every=widely)
        base = self._with_l2_tiles(self.all_l1(base) if widely else self.plain_l1(base), every=not widely)
        if not len(base) + len(split) and not self.dead_end:
            says = "split-K takes only a few blocks, steps and depths and no L2 tiles, and the space has none of those"
            self.dead_end = Finding(rule="The envelope of modes 2 and 3", level=ERROR, message=says)
        return Tilings.join([base, split])

    def _every_block(self, t: Tilings) -> Tilings:
        return self._with_l2_tiles(self.plain_l1(self._base_blocks(every=True)), every=False)

    def _other_blocks(self, t: Tilings) -> Tilings:
        p = self.job.problem
        t = self._with_pieces(self.all_blocks(t, np.full(len(t), p.m), np.full(len(t), p.n)))
        return self._with_l2_tiles(t, every=False)

    def _every_l2(self, t: Tilings) -> Tilings:
        return self._with_l2_tiles(t, every=True)
