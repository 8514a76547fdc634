"""The shortlist of a search whose winner is to go into a bank."""

import numpy as np

from autotune.core.space import Space
from autotune.core.tiling import Tiling
from autotune.kernels.beam import NoLegalTiling, Shortlist, beam_search
from autotune.kernels.job import Job
from autotune.kernels.limits import limits_of
from autotune.kernels.matmulv3 import aclnn
from autotune.kernels.matmulv3.bank_rules import PRUNING_RULES, corners

WORTHWHILE_LOSS = 0.03  # against the best of all; a slower entry is worth installing only for a gain over the default
WORTHWHILE_GAIN = 1.1
LOSS_ACROSS_KEY = 0.05  # the most that an entry should lose at another size of its key


def _good_across_key(job: Job, listed: Shortlist) -> Shortlist:
    """The tilings that are near the best at the key's smallest and largest sizes too; or else the nearest."""
    if not (others := [job.with_problem(corner) for corner in corners(job.problem) if corner != job.problem]):
        return listed
    times_us = np.array([listed.estimates_us, *(job.kernel.ranked_us(other, listed.tilings) for other in others)])
    worst_loss = (times_us / times_us.min(axis=1, keepdims=True)).max(axis=0) - 1
    return listed.only(worst_loss <= max(LOSS_ACROSS_KEY, worst_loss.min()))


def _gain_over_default(job: Job, listed: Shortlist) -> float:
    if not isinstance(default := job.kernel.baseline(job), Tiling):
        return 0
    return job.kernel.predict(job, default, exact=False).time_us / float(listed.estimates_us[0])


def installable_shortlist(job: Job, space: Space) -> Shortlist:
    """The best that a bank can hold; or, if none of those is worth installing, the best of all."""
    kernel = job.kernel
    listed = beam_search(kernel.builder(job, space, kernel.rules))
    if aclnn.bypass(job.problem):
        return listed  # no bank is read, whatever the tiling
    limits, strict_rules = limits_of(PRUNING_RULES, job, listed.tilings), kernel.rules + PRUNING_RULES
    fits = ~np.any([limit.broken(listed.tilings) for limit in limits], axis=0)
    if fits[0]:
        return _good_across_key(job, listed.only(fits)._replace(rules=strict_rules))
    try:
        narrowed = beam_search(kernel.builder(job, space, strict_rules))
    except NoLegalTiling:
        return listed._replace(remarks=("No tiling of this space can be installed",))
    loss = narrowed.estimates_us[0] / listed.estimates_us[0] - 1
    if loss <= WORTHWHILE_LOSS or _gain_over_default(job, narrowed) >= WORTHWHILE_GAIN:
        return _good_across_key(job, narrowed)
    remark = f"None that can be installed is worth it: the best of those is predicted {loss:.0%} slower"
    return listed.only(~fits)._replace(remarks=(remark,))
