"""What the model's error may depend on: traits of the tiling, and the model's own terms."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Ints
from autotune.core.tiling import Tilings
from autotune.kernels.job import Job

LEVELS_PER_UNIT = 4  # traits are rounded to this, so that likeness is a look-up
MOST_NOVEL_UNITS = 2  # a trait that is further than this from all that was seen is no newer for it


class Features(NamedTuple):
    """One column per tiling."""

    log_us: Floats  # the model's time
    shares: Floats  # of that time, per pipe
    levels: Ints  # per trait

    @classmethod
    def of(cls, job: Job, t: Tilings) -> "Features":
        return cls(np.log(job.kernel.estimate_us(job, t)), job.kernel.pipe_shares(job, t), trait_levels(job, t))

    def at(self, rows: Ints | list[int]) -> "Features":
        return Features(self.log_us[rows], self.shares[:, rows], self.levels[:, rows])

    def followed_by(self, more: "Features") -> "Features":
        return Features(
            log_us=np.hstack([self.log_us, more.log_us]),
            shares=np.hstack([self.shares, more.shares]),
            levels=np.hstack([self.levels, more.levels]),
        )


def trait_levels(job: Job, t: Tilings) -> Ints:
    """Shaped (traits, tilings)."""
    return np.round(np.array(job.kernel.traits(job, t)) * LEVELS_PER_UNIT).astype(np.int64)


def novelty(levels: Ints, seen: Ints) -> Floats:
    """For each column of `levels`, how far its traits are from all values that they have in `seen`, in units."""
    total = np.zeros(levels.shape[1])
    for ours, theirs in zip(levels, seen, strict=True):
        every_level = np.arange(ours.min(), ours.max() + 1)
        gap_units = np.abs(every_level[:, None] - theirs).min(axis=1) / LEVELS_PER_UNIT
        total += np.minimum(gap_units, MOST_NOVEL_UNITS)[ours - ours.min()] ** 2
    return np.sqrt(total)
