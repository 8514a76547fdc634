"""A few tilings by the model alone, for a user who will time them."""

import numpy as np

from autotune.core.arrays import Floats
from autotune.core.deferred import deferred
from autotune.core.result import Result
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.job import Job
from autotune.kernels.predicted import Predicted, predictor
from autotune.kernels.spaces import admits
from autotune.search import judge, verdict
from autotune.search.tune import legal_shortlist

MAX_TOP = 1000
CHOICE, LEAST_CHOICE = 4, 128  # candidates for each place, and in all
REACH = 1.25  # times the best one's time: a slower tiling gets no place merely for being unusual
GAPS_UNITS = (4, 2, 1, 0)  # between the traits of any two; a narrower gap only fills the places that are left


def _unlike_rows(job: Job, t: Tilings, times_us: Floats, top: int) -> list[int]:
    """`t` is in order of merit. Two take the same way through memory only if there are too few ways."""
    traits = np.array(job.kernel.traits(job, t)).T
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
    space = space.with_one_pass().with_effort(shortlist=max(LEAST_CHOICE, CHOICE * top))
    (t, times_us, *_), default = legal_shortlist(job, space), verdict.default_of(job)
    if isinstance(default, verdict.Incumbent) and admits(space, default.tiling):
        own_us, best_us = (
            each.ranked_us for each in job.kernel.predict_all([(job, default.tiling), (job, t.row(0))], False)
        )
        own = Tilings.of(default.tiling)
        if own_us <= best_us:
            t, times_us = Tilings.join([own, t]), np.append(own_us, times_us)
        else:
            t, times_us = Tilings.join([t, own]), np.append(times_us, own_us)
        t, times_us = t[rows := t.first_of_each()], times_us[rows]
    chosen = [t.row(row) for row in _unlike_rows(job, t, times_us, top)]
    predict = predictor(job, chosen, exact=False)

    def result_of(predicted: Predicted) -> Result:
        """A user who only times the tilings reads none of the deferred parts."""
        subject = job.subject(predicted.tiling)
        return Result(
            subject=subject,
            judgement=deferred(lambda: judge.of_legal(predicted)),
            forecast=deferred(predicted.forecast),
            against_baseline=deferred(lambda: verdict.by_the_model(predicted, default, predict)),
            times_for=subject.digest,
        )

    return [result_of(each) for each in sorted(map(predict, chosen), key=lambda each: each.ranked_us)]
