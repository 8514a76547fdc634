"""Given tilings are counted one by one and then timed all at once, which takes hardly longer than to time one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from autotune.core.arrays import rounded_us
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.correction import Outlook, corrected
from autotune.cost.counts import Setup, Traffic, Work, stack
from autotune.cost.timing import Terms, timing
from autotune.kernels.job import Job

if TYPE_CHECKING:
    from autotune.kernels.cube.kernel import CubeKernel


class _Counted(NamedTuple):
    """Tilings of one job and one family."""

    job: Job
    t: Tilings
    places: list[int]  # among the requests
    setup: Setup
    traffic: Traffic
    totals: Sequence[Work | None]  # of all cores, for each tiling that was walked


class Timed(NamedTuple):
    setup: Setup
    traffic: Traffic
    terms: Terms
    outlook: Outlook
    times_us: list[float]  # rounded


class Group:
    """The tilings of one job and one family, as rows of all that were timed together."""

    def __init__(self, counted: _Counted, timed: Timed, first_row: int) -> None:
        self.job, self.totals, self._t = counted.job, counted.totals, counted.t
        self.timed, self.first_row = timed, first_row

    @cached_property
    def ranked_us(self) -> list[float]:
        outlook = self.timed.outlook.at(slice(self.first_row, self.first_row + len(self._t)))
        return list(rounded_us(self.job.kernel.with_caution_us(self.job, self._t, outlook)).tolist())


def _walk(kernel: "CubeKernel", job: Job, tiling: Tiling) -> tuple[Traffic, Work] | None:
    from autotune.backend.count import count  # loads LLVM, which a search without trials is spared
    from autotune.backend.work import WalkTooLong

    try:
        return count(kernel.plan(job, tiling))
    except WalkTooLong:
        return None


def _counted(kernel: "CubeKernel", job: Job, tilings: dict[int, Tiling], exact: bool) -> Iterator[_Counted]:
    """By the backend if `exact` and it can walk the tiling; else by closed forms."""
    every, places = Tilings.of(*tilings.values()), list(tilings)
    walks = [_walk(kernel, job, tiling) if exact else None for tiling in tilings.values()]
    for family in kernel.families(every) if len(every) > 1 else [np.zeros(1, int)]:
        walked = {row: walk for row in family.tolist() if (walk := walks[row])}
        for rows in filter(None, (list(walked), [row for row in family.tolist() if row not in walked])):
            t = every if len(rows) == len(every) else every[rows]
            setup, own_places = kernel.setup(job, t), [places[row] for row in rows]
            if rows[0] in walked:
                traffics, totals = zip(*walked.values(), strict=True)
                yield _Counted(job, t, own_places, setup, stack(traffics), totals)
            else:
                yield _Counted(job, t, own_places, setup, kernel.traffic(job, t), [None] * len(rows))


def _timed(parts: list[_Counted]) -> Timed:
    chip, lengths = parts[0].job.chip, [len(part.t) for part in parts]
    setup, traffic = stack([part.setup for part in parts], lengths), stack([part.traffic for part in parts], lengths)
    terms = timing(chip, setup, traffic)
    outlook = corrected(chip, setup, traffic, terms)
    return Timed(setup, traffic, terms, outlook, rounded_us(outlook.time_us).tolist())


def modelled(kernel: "CubeKernel", requests: Sequence[tuple[Job, Tiling]], exact: bool) -> list[tuple[Group, int]]:
    """Each request's group, and its index there."""
    by_job: dict[Job, dict[int, Tiling]] = defaultdict(dict)
    for place, (job, tiling) in enumerate(requests):
        by_job[kernel.as_run(job, tiling)][place] = tiling
    alike: dict[object, list[_Counted]] = defaultdict(list)
    for job, tilings in by_job.items():
        for part in _counted(kernel, job, tilings, exact):
            reuses = part.traffic.a_reuse, part.traffic.b_reuse, part.traffic.c_reuse
            alike[job.chip, tuple(len(reuse.share) for reuse in reuses)].append(part)
    found: dict[int, tuple[Group, int]] = {}
    for parts in alike.values():
        timed, first_row = _timed(parts), 0
        for part in parts:
            group = Group(part, timed, first_row)
            found |= {place: (group, index) for index, place in enumerate(part.places)}
            first_row += len(part.t)
    return [found[place] for place in range(len(requests))]
