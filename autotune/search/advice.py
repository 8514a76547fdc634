"""Advice beyond the tiling: the changes to the problem or the kernel that clearly beat a search's winner.

A trial search costs a good part of the search itself. So a change must first pass a bound, then have a cause among
the winner's costs, and then come near with a few usual tilings.
"""

import math
from collections.abc import Iterator, Sequence

from autotune.core.errors import InputError
from autotune.core.parts import Advice, Prediction
from autotune.core.space import Space
from autotune.core.tiling import Tiling
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.job import Job
from autotune.kernels.predicted import Predicted
from autotune.kernels.spaces import admits, asked_values
from autotune.search import changes, gain
from autotune.search.changes import Change

COMBINATION_GAIN = 1.1  # that several changes together must bring over any fewer of them
# The least share of the needed saving that a change's causes must cost. It is below 1, since the winner is a
# compromise that has traded some of their cost for other costs; above all where rows are off the lines.
CAUSE_SHARE = 0.6
PADDING_CAUSE_SHARE = 0.1
REREADING = 1.25  # HBM's bytes over the matrices' own, beyond which L2 misses are the traversal's fault
FAR_FROM_FLOOR = 2  # times; the winner's costs do not name all that another kernel may do better, such as splitting K
SEARCH_GAIN = 1.15  # the most that a search is expected to gain over the usual tilings
NEAR_TIE = 1.03  # within this, a full search may keep the default, so only its time is promised
SHORTLIST = 32
OBSTACLE_CHECKS = 4  # tilings of a shortlist, among which one that can be deployed is sought


def _floor_us(winner: Predicted, prediction: Prediction, changed: Job) -> float:
    """What the cubes or HBM need at the least, with the padded work."""
    old, new = winner.job.problem, changed.problem
    cube_share = prediction.share_of_peak * new.flops / old.flops
    hbm_share = (prediction.share_of_hbm_floor or 0) * new.gm_input_bytes / max(old.gm_input_bytes, 1)
    return changed.chip.rates.launch_us + winner.time_us * max(cube_share, hbm_share)


def _causes_us(prediction: Prediction, change: Change) -> float:
    """What the winner loses to effects that this change may remove."""
    costs_us = prediction.costs_us
    causes_us = costs_us["alignment"] + costs_us["conflicts"] + prediction.pipes_us["vector"]
    if changes.KERNEL in change.options:
        causes_us += costs_us["tails_and_idle_cores"]
        if prediction.hbm_bytes > REREADING * change.job.problem.footprint_bytes:
            causes_us += costs_us["l2_misses"]
    return causes_us


def _has_cause(winner: Predicted, prediction: Prediction, change: Change, clear_us: float) -> bool:
    share = PADDING_CAUSE_SHARE if change.only_pads else CAUSE_SHARE
    if _causes_us(prediction, change) >= share * (winner.time_us - clear_us):
        return True
    job = change.job
    if changes.KERNEL not in change.options or winner.time_us < FAR_FROM_FLOOR * _floor_us(winner, prediction, job):
        return False
    default = job.kernel.baseline(job)
    return isinstance(default, Tiling) and job.kernel.predict(job, default, False).time_us < SEARCH_GAIN * clear_us


def _usual_us(job: Job, space: Space) -> float:
    """The best of the tilings that a search starts from; 0 if there are none, so that only a search can tell."""
    try:
        seeds = job.kernel.builder(job, space, job.kernel.rules).seeds()
    except InputError:  # the user's values were meant for the unchanged problem
        return math.inf
    return float(job.kernel.estimate_us(job, seeds).min()) if len(seeds) else 0


def _obtainable(job: Job, space: Space) -> Iterator[Tiling]:
    """The default, and the best tiling of a short search that can take its place."""
    kernel = job.kernel
    if isinstance(default := kernel.baseline(job), Tiling):
        if admits(space, default):
            yield default
    elif kernel.operator:
        return  # the vendor's operator does something here that the model does not cover
    try:
        listed = kernel.shortlist(job, space).tilings
    except (NoLegalTiling, InputError):
        return
    for tiling in map(listed.row, range(min(len(listed), OBSTACLE_CHECKS))):
        if not kernel.obstacle(job, tiling):
            yield tiling
            return


def _best_of(jobs: Sequence[Job], space: Space, target_us: float) -> Predicted | None:
    """By closed forms; None unless it is within the target."""
    found = []
    usual_us = [_usual_us(job, space) for job in jobs]
    for estimate_us, job in sorted(zip(usual_us, jobs, strict=True), key=lambda pair: pair[0]):
        if estimate_us < SEARCH_GAIN * target_us:
            found = [job.kernel.predict(job, tiling, exact=False) for tiling in _obtainable(job, space)]
        if found:
            break
    best = min(found, key=lambda each: each.ranked_us / (NEAR_TIE if each.job.is_untuned else 1), default=None)
    return best if best and best.time_us < target_us else None


def _candidates(job: Job, space: Space) -> list[Change]:
    """Single changes first. Values that the user gave for one kernel's fields mean something else to another."""
    other_kernels = () if asked_values(space) else changes.of_the_kernel(job)
    return sorted([*changes.of_the_problem(job), *other_kernels], key=lambda change: len(change.options))


def beyond_the_tiling(job: Job, space: Space, winner: Predicted, prediction: Prediction | None) -> tuple[Advice, ...]:
    """Best first. `prediction` is the winner's; a kernel whose model gives no such account gets no advice."""
    if prediction is None or job.kernel.runs_here:
        return ()
    clear_us = winner.time_us / gain.least_clear_ratio(winner)
    if _floor_us(winner, prediction, job) >= clear_us:
        return ()
    jobs_by_options: dict[tuple[str, ...], list[Job]] = {}
    for change in _candidates(job, space):
        if _has_cause(winner, prediction, change, clear_us):
            jobs_by_options.setdefault(change.options, []).append(change.job)

    short_space, advice = space.with_one_pass(SHORTLIST), []
    promised_us: dict[frozenset[str], float] = {}
    for options, jobs in jobs_by_options.items():
        parts_us = [time_us for part, time_us in promised_us.items() if part < set(options)]
        target_us = min([clear_us, *(time_us / COMBINATION_GAIN for time_us in parts_us)])
        hopeful = [each for each in jobs if _floor_us(winner, prediction, each) < target_us]
        if not (best := _best_of(hopeful, short_space, target_us)):
            continue
        if winner.is_exact:
            best = best.job.kernel.predict(best.job, best.tiling)
        if (over_winner := gain.of_predictions(best, winner)) and over_winner.low > 1:
            promised_us[frozenset(options)] = best.time_us
            words = changes.in_words(job, best.job)
            advice.append(Advice(option="+".join(options), change=words, predicted_us=best.time_us, gain=over_winner))
    return tuple(sorted(advice, key=lambda each: each.predicted_us or 0))
