"""Candidates for the Matmul API: a split across cores, a base block, a plan for L1 and an order."""

from collections.abc import Mapping

import numpy as np

from autotune.arrays import Array, ceil_div, round_up
from autotune.errors import InputError
from autotune.job import Job
from autotune.kernels.api.rules import grid
from autotune.kernels.growth import BLOCK_FIELDS, L0_FIELDS, L1_FIELDS, Grower, cross
from autotune.kernels.kernel import Move, plain_l1_fields
from autotune.tiling import Tilings

SPLIT_FIELDS = ("usedCoreNum", "singleCoreM", "singleCoreN", "singleCoreK")
PIECE_UNITS = (1, 16, 32, 64, 128, 256)
SEED_SPLITS_PER_KEPT = 12


def complete(job: Job, given: Mapping[str, int]) -> dict[str, int]:
    p = job.problem
    sizes = {"singleCoreM": p.m, "singleCoreN": p.n, "singleCoreK": p.k}
    pieces = np.prod([-(-size // max(given.get(field, size), 1)) for field, size in sizes.items()], dtype=object)
    return {"usedCoreNum": min(pieces, 2**31 - 1), **sizes, **plain_l1_fields(given)}


def _piece_lengths(grower: Grower, field: str, size: int, units: tuple[int, ...]) -> Array:
    """Lengths that cut an axis into at most as many pieces as there are cores."""
    if (listed := grower.space.values(field)) is not None:
        return listed
    even = ceil_div(size, np.arange(1.0, grower.job.cores + 1))
    return np.unique(np.minimum(round_up(even[:, None], np.array(units)), size))


def _k_lengths(grower: Grower) -> Array:
    p, listed = grower.job.problem, grower.space.values("singleCoreK")
    if grower.job.options.split_k:
        # The rules would only caution against a 16-bit C, and keep it where nothing else is legal.
        exact = p.out_bytes == 4 or "SPLITK" in grower.space.allow
        return _piece_lengths(grower, "singleCoreK", p.k, (64, 256)) if exact or listed is not None else np.array([p.k])
    if listed is not None and listed[-1] < p.k:
        raise InputError(f"singleCoreK {listed[-1]:.0f} splits K of {p.k}; add --split-k if the kernel adds atomically")
    return np.array([p.k]) if listed is None else listed[listed >= p.k]


def _splits(grower: Grower) -> Tilings:
    p, t = grower.job.problem, Tilings(usedCoreNum=1)
    for field, size, lengths in (
        ("singleCoreK", p.k, _k_lengths(grower)),
        ("singleCoreM", p.m, _piece_lengths(grower, "singleCoreM", p.m, PIECE_UNITS)),
        ("singleCoreN", p.n, _piece_lengths(grower, "singleCoreN", p.n, PIECE_UNITS)),
    ):
        pieces = t.usedCoreNum[:, None] * ceil_div(size, np.maximum(lengths, 1))
        # The fewest pieces stay even if the chip has too few cores, so that a rule can say so.
        t = cross(t, pieces <= max(grower.job.cores, pieces.min()), usedCoreNum=pieces, **{field: lengths})
    return grower.sieve(grower.listed_or(t, "usedCoreNum", t.usedCoreNum[:, None]), SPLIT_FIELDS)


def _with_orders(grower: Grower, t: Tilings) -> Tilings:
    t = grower.sieve(grower.listed_or(t, "iterateOrder", np.array([0, 1])), ["iterateOrder"])
    # The orders are one and the same where the piece has a single row or column of tiles and no groups.
    one_way = ((t.singleCoreM <= t.baseM) | (t.singleCoreN <= t.baseN)) & (t.stepM * t.stepN == 1)
    return t[~one_way | (t.iterateOrder == t.iterateOrder.min(initial=1))]


def _smallest_first(t: Tilings) -> Array:
    return np.argsort(round_up(t.singleCoreM, 16) * round_up(t.singleCoreN, 16) * t.singleCoreK, kind="stable")


def seeds(grower: Grower, widely: bool) -> Tilings:
    t = _splits(grower)
    smallest_first = _smallest_first(t)
    if widely:
        t = t[smallest_first[:1]]
        return _every_l1(grower, grower.all_blocks(t, t.singleCoreM, t.singleCoreN))
    t = t[smallest_first[: grower.space.effort.splits * SEED_SPLITS_PER_KEPT]]
    return _with_orders(grower, grower.plain_l1(grower.usual_blocks(t, t.singleCoreM, t.singleCoreN)))


def _every_block(grower: Grower, t: Tilings, span: float = 1) -> Tilings:
    return _with_orders(grower, grower.plain_l1(_other_blocks(grower, t), span))


def _every_block_and_depth(grower: Grower, t: Tilings) -> Tilings:
    """All of K may fit L1 only with a baseK that pads it less than the largest does."""
    return _every_block(grower, t, grower.space.effort.base_k_span)


def _every_l1(grower: Grower, t: Tilings) -> Tilings:
    return _with_orders(grower, grower.all_l1(t))


def _shallow_blocks(grower: Grower, t: Tilings) -> Tilings:
    """A small baseK allows panel lengths that a large one does not."""
    return _with_orders(grower, grower.all_l1(t, further=4))


def _every_split(grower: Grower, t: Tilings) -> Tilings:
    return grower.sieve(cross(t, **_splits(grower).columns), SPLIT_FIELDS)


def _other_blocks(grower: Grower, t: Tilings) -> Tilings:
    return grower.all_blocks(t, t.singleCoreM, t.singleCoreN)


def _splits_with_fitted_blocks(grower: Grower, t: Tilings) -> Tilings:
    splits = _splits(grower)
    splits = splits[_smallest_first(splits)[: 2 * grower.space.effort.splits * SEED_SPLITS_PER_KEPT]]
    return grower.fitted_blocks(grower.sieve(cross(t, **splits.columns), SPLIT_FIELDS))


def _block_number(job: Job, t: Tilings) -> Array:
    return t.baseM * 4096 + t.baseN


def _grid_number(job: Job, t: Tilings) -> Array:
    along_m, along_n, along_k = grid(job.problem, t)
    return (along_m * 1024 + along_n) * 1024 + along_k


_INNER_FIELDS = (*L0_FIELDS, *L1_FIELDS, "iterateOrder")
MOVES = (
    Move(lambda grower: grower.space.effort.splits, (*BLOCK_FIELDS, *_INNER_FIELDS), _every_block, family=_grid_number),
    Move(lambda grower: grower.space.effort.blocks, _INNER_FIELDS, _every_l1, family=_block_number),
    Move(lambda grower: -(-grower.space.effort.blocks // 2), SPLIT_FIELDS, _every_split),
)
REFINEMENTS = (
    Move(lambda grower: -(-grower.space.effort.blocks // 8), (*BLOCK_FIELDS, *_INNER_FIELDS), _every_block_and_depth),
    Move(lambda grower: grower.space.effort.blocks, BLOCK_FIELDS, _other_blocks),
    Move(lambda grower: -(-grower.space.effort.blocks // 2), SPLIT_FIELDS, _splits_with_fitted_blocks),
    Move(lambda grower: -(-grower.space.effort.blocks // 4), _INNER_FIELDS, _shallow_blocks),
)
