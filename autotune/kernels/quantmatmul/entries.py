"""Between a tiling of the grid family and the numbers of a bank entry, which the vendor's library translates."""

from collections.abc import Mapping

import numpy as np

from autotune.core.arrays import Floats, Numbers, ceil_div, parts_of, round_up
from autotune.core.dtype import FRACTAL_ROWS, STRIP_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube.fields import A_FIELDS, B_FIELDS, CUBE_FIELDS

_ONES = "batch_dim k_dim batch_l0 batch_aub batch_bub batch_cub m_aub k_aub k_bub n_bub n_cub db_aub db_bub"
_CONSTANTS = {**dict.fromkeys(("db_l0a", "db_l0b", "db_cub"), 2), **dict.fromkeys(_ONES.split(), 1)}
_TUNED = "m_dim n_dim m_l0 n_l0 k_l0 m_al1 n_bl1 k_al1 k_bl1 db_al1 db_bl1 db_l0c"
KNOWLEDGE_FIELDS = (*_TUNED.split(), *_CONSTANTS)


def _piece(size: int, parts: Numbers, group: Floats, unit: Numbers) -> Floats:
    """The library lowers the number of parts until each is whole groups of blocks, and then evens them out."""
    return round_up(ceil_div(size, ceil_div(size, round_up(ceil_div(size, parts), group))), unit)


def pieces(p: Problem, t: Tilings, m_parts: Numbers, n_parts: Numbers) -> dict[str, Floats]:
    """Of rows that have their blocks. Without steps along M and N, those are 1."""
    n_unit = np.where(p.trans_b | (p.n < t.baseN), FRACTAL_ROWS, t.baseN)
    return {
        "singleCoreM": _piece(p.m, m_parts, t.baseM * t.columns.get("stepM", 1), FRACTAL_ROWS),
        "singleCoreN": _piece(p.n, n_parts, t.baseN * t.columns.get("stepN", 1), n_unit),
    }


def piece_count(p: Problem, t: Tilings) -> Floats:
    return ceil_div(p.m, t.singleCoreM) * ceil_div(p.n, t.singleCoreN)


def with_derived_fields(p: Problem, t: Tilings) -> Tilings:
    """With the depths and the order that the library gives these pieces, blocks and steps."""
    k_blocks, groups, holds_k = ceil_div(p.k, t.baseK), [], []
    for names in (A_FIELDS, B_FIELDS):
        piece, base, step, step_k, depth = (t.columns[name] for name in names)
        groups.append(ceil_div(piece, base * step))
        holds_k.append(step_k >= k_blocks)
        panels = np.where(holds_k[-1] & (groups[-1] == 1), 1, np.clip(np.floor(depth / (step * step_k)), 1, 2))
        step_k = np.minimum(step_k, k_blocks)
        t = t.replace(**{names.step_k: step_k, names.depth: panels * step * step_k})
    reads_less = t.singleCoreM + t.singleCoreN * groups[0] < t.singleCoreN + t.singleCoreM * groups[1]
    return t.replace(iterateOrder=holds_k[0] & (~holds_k[1] | reads_less))


def _translated(p: Problem, t: Tilings, m_parts: Numbers, n_parts: Numbers) -> Tilings:
    t = with_derived_fields(p, t.replace(**pieces(p, t, m_parts, n_parts)))
    return t.replace(usedCoreNum=piece_count(p, t), singleCoreK=p.k, dbL0A=2, dbL0B=2)


def as_installed(p: Problem, t: Tilings) -> Tilings:
    """What the operator would run, given the entry that is written for each tiling."""
    return _translated(p, t, ceil_div(p.m, t.singleCoreM), ceil_div(p.n, t.singleCoreN))


def knowledge_of(p: Problem, tiling: Tiling) -> dict[str, int]:
    """Lengths are in fractals: 16 along M and N, 32 along K."""
    block_k, whole_k = tiling.baseK // STRIP_BYTES, parts_of(p.k, STRIP_BYTES)
    return {
        "m_dim": parts_of(p.m, tiling.singleCoreM),
        "n_dim": parts_of(p.n, tiling.singleCoreN),
        "m_l0": tiling.baseM // FRACTAL_ROWS,
        "n_l0": tiling.baseN // FRACTAL_ROWS,
        "k_l0": block_k,
        "m_al1": tiling.stepM,
        "n_bl1": tiling.stepN,
        "k_al1": min(tiling.stepKa * block_k, whole_k),
        "k_bl1": min(tiling.stepKb * block_k, whole_k),
        "db_al1": min(tiling.depthA1 // (tiling.stepM * tiling.stepKa), 2),
        "db_bl1": min(tiling.depthB1 // (tiling.stepN * tiling.stepKb), 2),
        "db_l0c": tiling.dbL0C,
        **_CONSTANTS,
    }


def tiling_of(p: Problem, entry: Mapping[str, int]) -> Tiling:
    step_a, step_b = (parts_of(entry[name], entry["k_l0"]) for name in ("k_al1", "k_bl1"))
    t = Tilings(
        baseM=entry["m_l0"] * FRACTAL_ROWS,
        baseN=entry["n_l0"] * FRACTAL_ROWS,
        baseK=entry["k_l0"] * STRIP_BYTES,
        stepM=entry["m_al1"],
        stepN=entry["n_bl1"],
        stepKa=step_a,
        stepKb=step_b,
        depthA1=step_a * entry["m_al1"] * entry["db_al1"],
        depthB1=step_b * entry["n_bl1"] * entry["db_bl1"],
        dbL0C=entry["db_l0c"],
    )
    return _translated(p, t, entry["m_dim"], entry["n_dim"]).in_order(CUBE_FIELDS).row(0)
