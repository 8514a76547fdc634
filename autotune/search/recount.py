"""A long shortlist, put in order by the backend's counts. A closed form may be off by a tenth at ragged edges."""

import numpy as np

from autotune.kernels.beam import Shortlist
from autotune.kernels.job import Job

LISTED_PER_COUNTED = 20
ROWS_AT_ONCE = 256
MARGIN = 1.05  # times the best time so far: a tiling that is hoped to take longer is not counted


def recounted(job: Job, listed: Shortlist, most: int) -> Shortlist:
    """At most so many of the tilings, with their times by the backend.

    Each is hoped to gain as much over its closed form as any has that takes its way through memory.
    """
    kernel, t = job.kernel, listed.tilings
    _, way = np.unique(t.hashes(kernel.traversal_fields or None), return_inverse=True)
    times_us, ratios = np.full(len(t), np.inf), np.full(way.max() + 1, np.inf)
    hoped_us = listed.estimates_us
    for done in range(0, most, ROWS_AT_ONCE):
        rows = np.flatnonzero(np.isinf(times_us) & (hoped_us <= MARGIN * times_us.min()))
        # The shortlist starts with one tiling of each way, and so does the count.
        rows = (rows[hoped_us[rows].argsort(kind="stable")] if done else rows)[: min(ROWS_AT_ONCE, most - done)]
        if not len(rows):
            break
        times_us[rows] = [each.ranked_us for each in kernel.predict_all([(job, t.row(row)) for row in rows])]
        np.minimum.at(ratios, way[rows], times_us[rows] / listed.estimates_us[rows])
        hoped_us = listed.estimates_us * np.where(np.isinf(ratios), min(ratios.min(), 1), ratios)[way]
    counted = np.flatnonzero(np.isfinite(times_us))
    counted = counted[kernel.ranking(t[counted], times_us[counted])]
    return listed._replace(tilings=t[counted], estimates_us=times_us[counted])
