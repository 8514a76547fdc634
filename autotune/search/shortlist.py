"""A few tilings by the model alone, for a user who will time them."""

from functools import cache, partial

import numpy as np

from autotune.core.result import Result
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.job import Job
from autotune.kernels.spaces import admits
from autotune.search import judge, verdict
from autotune.search.tune import legal_shortlist

MAX_TOP = 1000
CHOICE = 4  # candidates for each place, at least
REACH = 1.25  # times the best one's time: a slower tiling gets no place merely for being unusual
GAPS_UNITS = (4, 2, 1, 0)  # between the traits of any two; a narrower gap only fills the places that are left


def _unlike_rows(job: Job, t: Tilings, top: int) -> list[int]:
    """`t` is in order of merit. Two take the same way through memory only if there are too few ways."""
    traits, times_us = np.array(job.kernel.traits(job, t)).T, job.kernel.ranked_us(job, t)
    ways = t.hashes(job.kernel.traversal_fields or None)
    rows: list[int] = []
    nearest_units, is_new_way = np.full(len(t), np.inf), np.ones(len(t), bool)
    for gap_units in GAPS_UNITS:
        is_in_reach = (times_us <= REACH * times_us[0]) | (gap_units == 0)
        while len(rows) < top and (is_fit := is_new_way & is_in_reach & (nearest_units >= gap_units)).any():
            rows.append(row := int(is_fit.argmax()))
            nearest_units = np.minimum(nearest_units, np.linalg.norm(traits - traits[row], axis=1))
            is_new_way &= ways != ways[row]
    return rows + [row for row in range(len(t)) if row not in rows][: top - len(rows)]


def best_unlike(job: Job, space: Space, top: int) -> list[Result]:
    """At most `top` legal tilings, in order of ranked time. None is run. Raises VerdictError if none is legal."""
    space = space.with_one_pass().with_effort(shortlist=max(space.effort.shortlist, CHOICE * top))
    t, default = legal_shortlist(job, space).tilings, verdict.default_of(job)
    predict = cache(partial(job.kernel.predict, job, exact=False))
    if isinstance(default, verdict.Incumbent) and admits(space, default.tiling):
        own = Tilings.of(default.tiling)
        t = Tilings.join([own, t] if predict(default.tiling).ranked_us <= predict(t.row(0)).ranked_us else [t, own])
        t = t.distinct()
    results = []
    for predicted in sorted((predict(t.row(row)) for row in _unlike_rows(job, t, top)), key=lambda p: p.ranked_us):
        subject = job.subject(predicted.tiling)
        results.append(
            Result(
                subject=subject,
                judgement=judge.of_legal(predicted),
                forecast=predicted.forecast(),
                against_baseline=verdict.by_the_model(predicted, default, predict),
                times_for=subject.digest,
            )
        )
    return results
