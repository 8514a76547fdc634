"""A beam search on the model's closed forms: vary one group of fields of the best candidates, then the next."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from autotune.core.arrays import Floats, Ints, Mask, rounded_us
from autotune.core.errors import VerdictError
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Builder, Neighbourhood
from autotune.kernels.limits import Rule

STARTS_PER_BATCH = 16  # bounds the memory of a wide search
MAX_PARTS, KEPT_ROWS = 8, 50_000  # beyond so many batches of candidates, only so many of the best are kept
LEAST_RANKED = 256  # of the roughly best, and again of the best that are unlike each other
FIRST_LOOK = 8  # times as many: the best rows among which one without cautions is sought first


class NoLegalTiling(VerdictError):
    pass


class Shortlist(NamedTuple):
    """The model's best candidates. The first is the model's choice."""

    tilings: Tilings
    estimates_us: Floats  # their ranked times
    candidates: int  # scored
    rejected: dict[str, int]  # rule id -> candidates
    rules: tuple[Rule, ...]  # that they all keep
    remarks: tuple[str, ...] = ()  # for the user, on tilings that were passed over

    def only(self, rows: slice | Mask | Ints) -> "Shortlist":
        """In the same order, but for their best, which goes first."""
        kept = np.arange(len(self.tilings))[rows]
        best = rounded_us(self.estimates_us[kept]).argmin()
        kept = np.append(kept[best], np.delete(kept, best))
        return self._replace(tilings=self.tilings[kept], estimates_us=self.estimates_us[kept])


class _Beam:
    """The legal candidates so far, each with the `time_us` by which it roughly ranks."""

    def __init__(self, builder: Builder) -> None:
        self.job, self.scored = builder.job, 0
        self.parts: list[Tilings] = []
        self.started: dict[Neighbourhood, NDArray[np.uint64]] = {}

    def add(self, t: Tilings) -> None:
        if len(t):
            self.scored += len(t)
            self.parts.append(t.replace(time_us=self.job.kernel.roughly_ranked_us(self.job, t)))
        if len(self.parts) > MAX_PARTS:
            self.parts = [self.best(KEPT_ROWS)]

    def best(self, most: int) -> Tilings:
        t = Tilings.join(self.parts)
        last = min(most, len(t) - 1)
        t = t[t.time_us <= np.partition(t.time_us, last)[last]]
        return t[self.job.kernel.ranking(t, t.time_us)]

    def starts(self, neighbourhood: Neighbourhood) -> Tilings:
        """The best candidates that differ in the fields which are not varied and are new to it, reduced to those."""
        t = Tilings.join(self.parts)
        order = np.flatnonzero(neighbourhood.applies(t)) if neighbourhood.applies else np.arange(len(t))
        order = order[np.argsort(t.time_us[order].astype(np.float32), kind="stable")]
        kept = t.without([*neighbourhood.varied, "time_us"])[order]
        hashes, earlier = kept.hashes(), self.started.get(neighbourhood, np.zeros(0, np.uint64))
        rows = np.sort(np.unique(hashes, return_index=True)[1])
        rows = rows[~np.isin(hashes[rows], earlier)]
        if neighbourhood.family and neighbourhood.starts < len(rows):
            rows = rows[np.sort(np.unique(neighbourhood.family(kept[rows]), return_index=True)[1])]
        rows = rows[: neighbourhood.starts]
        self.started[neighbourhood] = np.append(earlier, hashes[rows])
        return kept[rows]


def _searched(builder: Builder) -> _Beam:
    beam = _Beam(builder)
    beam.add(builder.seeds())
    if not beam.parts:
        beam.add(builder.last_resort())
    if not beam.parts:
        limit = builder.dead_end
        cause = f"{limit.rule} removed every candidate: {limit.message}" if limit else "the space holds no candidate"
        raise NoLegalTiling(cause)
    first_pass = builder.neighbourhoods()
    later_pass = builder.refinements() + first_pass
    for neighbourhood in first_pass + later_pass * (builder.space.effort.passes - 1):
        starts = beam.starts(neighbourhood)
        for first in range(0, len(starts), STARTS_PER_BATCH):
            beam.add(neighbourhood.grow(starts[first : first + STARTS_PER_BATCH]))
    return beam


def _unlike_first(t: Tilings, fields: tuple[str, ...]) -> Ints:
    """The best of each way through memory goes first, since that is what a trial can tell apart."""
    unlike = t.first_of_each(fields)
    return np.append(unlike, np.setdiff1d(np.arange(len(t)), unlike, assume_unique=True))


def beam_search(builder: Builder) -> Shortlist:
    """Raises NoLegalTiling, with the limit that emptied the space."""
    kernel, length, beam = builder.job.kernel, builder.space.effort.shortlist, _searched(builder)
    # Each step avoids what cautions it can; only the whole beam shows which ones no tiling avoids.
    ranked = max(length, LEAST_RANKED)
    for most in (FIRST_LOOK * ranked, beam.scored):
        t = beam.best(most)
        if not (cautions := builder.cautions(t)).min():
            break
    t = t[cautions == cautions.min()]
    t = t[t.first_of_each(kernel.fields)]
    traversal = kernel.traversal_fields or kernel.fields
    t = t[np.union1d(_unlike_first(t, traversal)[:ranked], np.arange(min(ranked, len(t))))]
    t = t.replace(time_us=kernel.ranked_us(builder.job, t))
    t = t[kernel.ranking(t, t.time_us)]
    t = t[_unlike_first(t, traversal)[:length]]
    rejected = dict(builder.rejected.most_common())
    return Shortlist(t.in_order(kernel.fields), t.time_us, beam.scored, rejected, builder.rules)
