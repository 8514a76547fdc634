"""The legal tilings among which a study's sampler chooses."""

from collections.abc import Collection

import numpy as np
from optuna.distributions import BaseDistribution, IntDistribution

from autotune.core.arrays import Ints
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.beam import Shortlist
from autotune.kernels.job import Job
from autotune.search.features import novelty, trait_levels

REACH = 2.5  # a wide pool takes tilings that are predicted within this many times the model's choice
WIDENINGS, STARTS = 3, 4  # it starts by growing so many times, from so many of its most unusual tilings
FIRST_ROWS = 300  # kept per neighbourhood and kind of sample, at the start
NEAR_ROWS = 120  # likewise, around one tiling of the study
MAX_ROWS = 60_000


class Pool:
    """The model's shortlist. Each tiling is there once, the model's choice is row 0, and rows are only ever added."""

    def __init__(self, job: Job, shortlist: Shortlist) -> None:
        self.job, self.tilings = job, shortlist.tilings
        self.estimates_us = shortlist.estimates_us  # ranked times by closed forms, of the first rows
        self._rows: dict[Tiling, int] = {}
        self._distributions: dict[str, BaseDistribution] = {}
        self.model_choice = self.tiling_at(0)

    def __len__(self) -> int:
        return len(self.tilings)

    def first(self, count: int) -> list[Tiling]:
        return [self.tiling_at(row) for row in range(min(count, len(self)))]

    def tiling_at(self, row: int) -> Tiling:
        self._rows[tiling := self.tilings.row(row)] = row
        return tiling

    def distributions(self) -> dict[str, BaseDistribution]:
        """The range of each field: the parameters of a trial."""
        sizes = self.job.kernel.positive_fields
        self._distributions = self._distributions or {
            name: IntDistribution(int(column.min()), int(column.max()), log=name in sizes)
            for name, column in self.tilings.columns.items()
        }
        return self._distributions

    def rows_of(self, tilings: Collection[Tiling]) -> Ints:
        """Where each tiling is. One that another worker found is added."""
        if new := [tiling for tiling in tilings if tiling not in self._rows]:
            t = Tilings.of(*new)
            self._add(t)
            hashes = self.tilings.hashes()
            self._rows |= {tiling: int((hashes == own).argmax()) for tiling, own in zip(new, t.hashes(), strict=True)}
        return np.array([self._rows[tiling] for tiling in tilings], np.int64)

    def rows_but(self, tilings: Collection[Tiling]) -> Ints:
        rows = self.rows_of(tilings)
        is_other = np.ones(len(self), bool)
        is_other[rows] = False
        return is_other.nonzero()[0]

    def grow_around(self, tiling: Tiling) -> None:
        """A shortlist stays as it is."""

    def _add(self, t: Tilings) -> None:
        if (new := ~np.isin(t.hashes(), self.tilings.hashes())).any():
            self.tilings, self._distributions = Tilings.join([self.tilings, t[new].distinct()]), {}


class WidePool(Pool):
    """Thousands of tilings, far more varied than the shortlist, for a study that doubts the model."""

    def __init__(self, job: Job, space: Space, shortlist: Shortlist, seed: int) -> None:
        super().__init__(job, shortlist)
        self._builder = job.kernel.builder(job, space, shortlist.rules)
        self._random = np.random.default_rng(seed)
        self._most_cautions = self._builder.cautions(self.tilings).max()
        self._reach_us = REACH * shortlist.estimates_us[0]
        self._grown: set[Tiling] = set()

        self._sample(self._builder.seeds(), FIRST_ROWS)
        self._sample_around(self.tilings[:1], FIRST_ROWS)
        starts = [0]
        for _ in range(WIDENINGS):
            levels = trait_levels(job, self.tilings)
            for _ in range(STARTS):
                starts.append(int(novelty(levels, levels[:, starts]).argmax()))
            self._sample_around(self.tilings[starts[-STARTS:]], FIRST_ROWS)

    def grow_around(self, tiling: Tiling) -> None:
        """Adds tilings that differ from it in one group of fields."""
        if tiling not in self._grown and len(self) < MAX_ROWS:
            self._grown.add(tiling)
            self._sample_around(Tilings.of(tiling), NEAR_ROWS)

    def _sample_around(self, starts: Tilings, rows: int) -> None:
        for neighbourhood in dict.fromkeys(self._builder.neighbourhoods() + self._builder.refinements()):
            self._sample(neighbourhood.around(starts), rows)

    def _sample(self, t: Tilings, rows: int) -> None:
        """Adds the model's best, its best at each level of a trait and with each base block, and some at random."""
        if not len(t):
            return
        kernel = self.job.kernel
        times_us = np.where(self._builder.cautions(t) <= self._most_cautions, kernel.estimate_us(self.job, t), np.inf)
        t = t[np.argsort(times_us, kind="stable")[: np.count_nonzero(times_us <= self._reach_us)]]
        best = np.arange(min(len(t), rows // 2))
        best_at_each_level = [np.unique(trait, return_index=True)[1] for trait in trait_levels(self.job, t)]
        best_with_each_block = t.first_of_each(kernel.block_fields)[:rows]
        at_random = self._random.permutation(len(t))[:rows]
        self._add(t[np.concatenate([best, *best_at_each_level, best_with_each_block, at_random])])
