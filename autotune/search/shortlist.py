"""The model's best candidates, by closed-form counts."""

from typing import NamedTuple

import numpy as np

from autotune.arrays import Array
from autotune.errors import VerdictError
from autotune.job import Job
from autotune.kernels import check_fields, estimated_us, kernel_of
from autotune.kernels.growth import Grower
from autotune.kernels.kernel import Kernel, Move
from autotune.kernels.limits import Rule, limits_of
from autotune.space import Space
from autotune.tiling import Tilings

STARTS_PER_BATCH = 16  # bounds the memory of a wide search
DEPLOYABLE_LOSS = 0.03  # the vendor's own choice is typically this near the best, so a slower tiling gains nothing
SERVED_LOSS = 0.05  # the most that a tiling should lose on another job that it serves
DIGITS = 4  # times that agree to this many digits tie, on every machine


class NoLegalTiling(VerdictError):
    pass


class Shortlist(NamedTuple):
    tilings: Tilings  # best first
    estimates_us: Array
    candidates: int  # scored
    rejected: dict[str, int]
    remark: str = ""  # for the user, on tilings that were passed over

    def only(self, rows: Array) -> "Shortlist":
        return self._replace(tilings=self.tilings[rows], estimates_us=self.estimates_us[rows])


def rounded_us(times_us: Array) -> Array:
    scale = 10.0 ** (DIGITS - 1 - np.floor(np.log10(times_us)))
    return np.round(times_us * scale) / scale


def ranking(t: Tilings, times_us: Array) -> Array:
    """Indices from the best on. Of tilings that tie, the one that takes less of the chip is first."""
    l1_elements = (t.depthA1 * t.baseM + t.depthB1 * t.baseN) * t.baseK
    return np.lexsort((l1_elements, t.usedCoreNum, rounded_us(times_us)))


class _Pool:
    """The best legal candidates so far."""

    def __init__(self, grower: Grower) -> None:
        self.grower, self.scored = grower, 0
        self.parts: list[Tilings] = []
        self.started: dict[Move, Array] = {}

    def add(self, t: Tilings) -> None:
        if len(t):
            self.scored += len(t)
            self.parts.append(t.replace(time_us=estimated_us(self.grower.job, t)))
        if len(self.parts) > 8:
            self.parts = [self.best(50_000)]

    def best(self, most: int) -> Tilings:
        t = Tilings.join(self.parts)
        rows = np.flatnonzero(t.time_us <= np.partition(t.time_us, min(most, len(t) - 1))[min(most, len(t) - 1)])
        return (t := t[rows])[ranking(t, t.time_us)]

    def starts(self, move: Move) -> Tilings:
        """The best candidates that differ in the fields which the move keeps and are new to it, reduced to those."""
        t = Tilings.join(self.parts)
        order = np.flatnonzero(move.applies(t)) if move.applies else np.arange(len(t))
        order = order[np.argsort(t.time_us[order].astype(np.float32), kind="stable")]
        kept = t.without([*move.varied, "time_us"])[order]
        keys, earlier = kept.keys(), self.started.get(move, np.zeros(0, np.uint64))
        rows = np.sort(np.unique(keys, return_index=True)[1])
        rows = rows[~np.isin(keys[rows], earlier)]
        if move.family and move.keep(self.grower) < len(rows):
            rows = rows[np.sort(np.unique(move.family(self.grower.job, kept[rows]), return_index=True)[1])]
        rows = rows[: move.keep(self.grower)]
        self.started[move] = np.append(earlier, keys[rows])
        return kept[rows]


def _grow(kernel: Kernel, grower: Grower) -> _Pool:
    pool = _Pool(grower)
    pool.add(kernel.seeds(grower, False))
    if not pool.parts:
        pool.add(kernel.seeds(grower, True))
    moves = kernel.moves + (kernel.refinements + kernel.moves) * (grower.space.effort.passes - 1)
    for move in moves if pool.parts else ():
        starts = pool.starts(move)
        for first in range(0, len(starts), STARTS_PER_BATCH):
            pool.add(move.grow(grower, starts[first : first + STARTS_PER_BATCH]))
    return pool


def shortlist(job: Job, space: Space) -> Shortlist:
    """The best that can be deployed; or, if none of those is worth it, the best of all.

    Raises NoLegalTiling, with the limit that emptied the space.
    """
    kernel = kernel_of(job)
    listed, further_rules = _shortlist(job, space, kernel.rules), kernel.deployment_rules(job)
    broken = (limit.broken(listed.tilings) for limit in limits_of(further_rules, job, listed.tilings))
    deployable = sum(broken, np.zeros(len(listed.tilings))) == 0
    if deployable[0]:
        return _good_for_all(job, listed.only(deployable)) if further_rules else listed
    try:
        narrowed = _shortlist(job, space, kernel.rules + further_rules)
    except NoLegalTiling:
        return listed._replace(remark="No tiling of this space can be installed")
    loss = narrowed.estimates_us[0] / listed.estimates_us[0] - 1
    if loss <= DEPLOYABLE_LOSS:
        return _good_for_all(job, narrowed)
    remark = f"None that can be installed is worth it: the best of those is predicted {loss:.0%} slower"
    return listed.only(~deployable)._replace(remark=remark)


def _good_for_all(job: Job, listed: Shortlist) -> Shortlist:
    """The tilings that are near the best for every job that they would serve; or else the nearest."""
    others = (served for served in kernel_of(job).served_jobs(job) if served != job)
    times_us = np.array([listed.estimates_us, *(estimated_us(other, listed.tilings) for other in others)])
    if len(times_us) == 1:
        return listed
    worst_loss = (times_us / times_us.min(axis=1, keepdims=True)).max(axis=0) - 1
    return listed.only(worst_loss <= max(SERVED_LOSS, worst_loss.min()))


def _shortlist(job: Job, space: Space, rules: tuple[Rule, ...]) -> Shortlist:
    kernel = kernel_of(job)
    check_fields(job, space.pins)
    grower = Grower(job, space, rules)
    pool = _grow(kernel, grower)
    if not pool.parts:
        limit = grower.dead_end
        raise NoLegalTiling(
            f"{limit.rule} removed every candidate: {limit.message}" if limit else "the space holds no candidate"
        )
    # Each move avoids what cautions it can; only the whole pool shows which ones no tiling avoids.
    for most in (8 * space.effort.shortlist, pool.scored):
        t = pool.best(most)
        if not (cautions := grower.cautions(t)).min():
            break
    t = t[cautions == cautions.min()]
    t = t[t.first_of_each(kernel.fields)]
    t = t[_varied(t)[: space.effort.shortlist]]
    return Shortlist(
        t.without(["time_us"]),
        t.time_us,
        pool.scored,
        dict(grower.rejected.most_common()),
    )


def _varied(t: Tilings) -> Array:
    """The best of each way through memory first, since that is what the backend can tell apart; then the rest."""
    walk_fields = (
        "singleCoreM",
        "singleCoreN",
        "singleCoreK",
        "baseM",
        "baseN",
        "iterateOrder",
        "usedCoreNum",
        "l2MTileBlock",
        "l2NTileBlock",
        "l2IterateOrder",
    )
    first = t.first_of_each(field for field in walk_fields if field in t.columns)
    return np.append(first, np.setdiff1d(np.arange(len(t)), first, assume_unique=True))
