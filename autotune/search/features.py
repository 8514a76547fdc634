"""What the model's error may depend on: traits of the tiling, and its place among the learner's features."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Ints
from autotune.core.tiling import Tilings
from autotune.cost.correction import Places
from autotune.kernels.job import Job

LEVELS_PER_UNIT = 4  # traits are rounded to this, so that likeness is a look-up
MOST_NOVEL_UNITS = 2  # a trait that is further than this from all that was seen is no newer for it


class Features(NamedTuple):
    log_us: Floats  # the model's time
    places: Places
    levels: Ints  # shaped (traits, tilings)

    @classmethod
    def of(cls, job: Job, t: Tilings) -> "Features":
        outlook = job.kernel.outlook(job, t)
        return cls(np.log(outlook.time_us), outlook.places, trait_levels(job, t))

    def at(self, rows: Ints | list[int]) -> "Features":
        return Features(self.log_us[rows], self.places.at(rows), self.levels[:, rows])

    def followed_by(self, more: "Features") -> "Features":
        return Features(
            log_us=np.hstack([self.log_us, more.log_us]),
            places=self.places.followed_by(more.places),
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
