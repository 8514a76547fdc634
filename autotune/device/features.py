"""What the correction of the model may depend on: traits of the tiling, and the model's own terms."""

from typing import NamedTuple

import numpy as np

from autotune.arrays import Array, ceil_div
from autotune.job import Job
from autotune.kernels import buffers, estimated_terms
from autotune.search.predict import PIPES
from autotune.tiling import Tilings

LEVELS_PER_UNIT = 4  # traits are rounded to this, so that likeness is a look-up


class Features(NamedTuple):
    """One column per tiling."""

    log_us: Array  # the model's time
    shares: Array  # of that time, per pipe
    levels: Array  # per trait; tilings one unit apart are noticeably unlike

    def of(self, rows: Array) -> "Features":
        return Features(*(part[..., rows] for part in self))

    def followed_by(self, more: "Features") -> "Features":
        return Features(*(np.concatenate(pair, axis=-1) for pair in zip(self, more, strict=True)))


def _twos(value: Array, most: int) -> Array:
    """How many times, up to `most`, 2 divides the value."""
    return np.log2(np.gcd(value.astype(np.int64), 2**most))


def trait_levels(job: Job, t: Tilings) -> Array:
    """Shaped (traits, tilings)."""
    p, sizes = job.problem, (t.baseM, t.baseN, t.baseK)
    traits = [
        *(np.log2(size) * 1.25 for size in sizes),
        *(2.0 * (np.frexp(size)[0] == 0.5) for size in sizes),  # a power of two
        *(_twos(size, 7) / 2 for size in (t.baseM, t.baseN, t.singleCoreM, t.singleCoreN)),
        *(np.log2(np.minimum(step * t.baseK, t.singleCoreK)) * 0.75 for step in (t.stepKa, t.stepKb)),
        *(np.log2(ceil_div(size, piece)) for size, piece in ((p.m, t.singleCoreM), (p.n, t.singleCoreN))),
        np.log2(ceil_div(p.k, t.singleCoreK)),
        np.log2(t.baseM / t.baseN) * 0.75,
        np.log2(t.baseM * t.baseN),
        np.log2(t.stepM * t.stepN),
        2.0 * (t.depthA1 > t.stepM * t.stepKa),
        2.0 * (t.depthB1 > t.stepN * t.stepKb),
        1.25 * np.log2(buffers.l1_bytes(p, t)),
        6 * t.usedCoreNum / job.cores,
        2 * t.iterateOrder,
        2 * t.dbL0C,
        t.dbL0A + t.dbL0B,
    ]
    if "tilingEnable" in t.columns:
        traits += [2 * t.tilingEnable, 2 * t.l2IterateOrder, np.log2(t.l2MTileCnt), np.log2(t.l2NTileCnt)]
    return np.round(np.array(traits) * LEVELS_PER_UNIT).astype(np.int16)


def novelty(levels: Array, seen: Array) -> Array:
    """For each column of `levels`, how far its traits are from all values that they have in `seen`."""
    total = np.zeros(levels.shape[1])
    for ours, theirs in zip(levels, seen, strict=True):
        gaps = np.abs(np.arange(ours.min(), ours.max() + 1)[:, None] - theirs).min(axis=1) / LEVELS_PER_UNIT
        total += np.minimum(gaps, 2)[ours - ours.min()] ** 2
    return np.sqrt(total)


def features(job: Job, t: Tilings) -> Features:
    terms = estimated_terms(job, t)
    times_us = np.array([getattr(terms, f"{name}_us") for name in ("total", *PIPES)])
    return Features(np.log(times_us[0]), times_us[1:] / times_us[0], trait_levels(job, t))
