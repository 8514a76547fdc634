"""The tilings that a measured search may propose: far more, and more varied, than the model's favourites."""

import numpy as np

from autotune.arrays import Array
from autotune.device.features import novelty, trait_levels
from autotune.job import Job
from autotune.kernels import estimated_us, kernel_of
from autotune.kernels.growth import Grower
from autotune.kernels.limits import limits_of
from autotune.space import Space
from autotune.tiling import Tilings

REACH = 2.5  # a tiling is proposed only if it is predicted within this many times the favourite's time
ROUNDS, STARTS = 3, 4  # the first pool grows so many times, from so many of its most unusual tilings
FIRST_ROWS = 300  # kept per move and kind of sample, for the first pool
NEAR_ROWS = 120  # likewise, around one measured tiling


class Pool:
    """Legal tilings of the space, each once. The model's favourite is row 0, and rows are only ever added."""

    def __init__(self, job: Job, space: Space, favourites: Tilings, seed: int) -> None:
        self.job, self.kernel, self.tilings = job, kernel_of(job), favourites
        further_rules = self.kernel.deployment_rules(job)
        can_deploy = not any(limit.broken(favourites)[0] for limit in limits_of(further_rules, job, favourites))
        self._grower = Grower(job, space, self.kernel.rules + further_rules * can_deploy)
        self._random = np.random.default_rng(seed)
        self._cautions = self._grower.cautions(favourites).max()
        self._reach_us = REACH * estimated_us(job, favourites[:1])[0]
        self._sample(self.kernel.seeds(self._grower, False), FIRST_ROWS)
        self.grow_around(favourites[:1], FIRST_ROWS)
        starts = [0]
        for _ in range(ROUNDS):
            levels = trait_levels(job, self.tilings)
            for _ in range(STARTS):
                starts.append(int(novelty(levels, levels[:, starts]).argmax()))
            self.grow_around(self.tilings[starts[-STARTS:]], FIRST_ROWS)

    def grow_around(self, starts: Tilings, rows: int = NEAR_ROWS) -> None:
        """Adds tilings that differ from one of `starts` in one group of fields."""
        for move in dict.fromkeys(self.kernel.moves + self.kernel.refinements):
            kept = (starts[move.applies(starts)] if move.applies else starts).without(move.varied)
            if len(kept):
                self._sample(move.grow(self._grower, kept[kept.first_of_each()]), rows)

    def rows_of(self, t: Tilings) -> Array:
        """Where each tiling is. One that another worker found is added."""
        self._add(t)
        keys = self.tilings.keys()
        order = np.argsort(keys)
        return order[np.searchsorted(keys, t.keys(), sorter=order)]

    def _sample(self, t: Tilings, rows: int) -> None:
        """Adds the model's best, its best with each base block and each level of a trait, and some at random."""
        if not len(t):
            return
        times_us = np.where(self._grower.cautions(t) <= self._cautions, estimated_us(self.job, t), np.inf)
        t = t[np.argsort(times_us, kind="stable")[: np.count_nonzero(times_us <= self._reach_us)]]
        of_each_block, at_random = t.first_of_each(("baseM", "baseN")), self._random.permutation(len(t))
        of_each_level = (np.unique(trait, return_index=True)[1] for trait in trait_levels(self.job, t))
        self._add(
            t[
                np.concatenate(
                    [np.arange(min(len(t), rows // 2)), *of_each_level, of_each_block[:rows], at_random[:rows]]
                )
            ]
        )

    def _add(self, t: Tilings) -> None:
        joined = Tilings.join([self.tilings, t])
        self.tilings = joined[joined.first_of_each()]
