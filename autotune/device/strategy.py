"""Which tiling to measure next. The model proposes, and the measurements so far correct it."""

from collections.abc import Collection, Mapping

import numpy as np
from scipy.special import ndtr

from autotune.arrays import Array
from autotune.device.correction import regress
from autotune.device.features import Features, features, novelty
from autotune.device.pool import Pool
from autotune.tiling import Tiling, Tilings

Times = Mapping[Tiling, float | None]  # microseconds; None for a tiling that failed
SURVEY_TRIALS = 14  # of these, two in three look where least is known; after them, one in SURVEY_PERIOD does
SURVEY_PERIOD = 5
SURVEY_BOLDNESS = 0.5  # log time that a survey gives for one unit of novelty
MAX_POOL = 60_000


class Strategy:
    def __init__(self, pool: Pool) -> None:
        self.pool, self._features = pool, features(pool.job, pool.tilings)
        self._grown: set[Tiling] = set()

    def _rows(self, tilings: Collection[Tiling]) -> Array:
        return self.pool.rows_of(Tilings.of(*tilings)) if tilings else np.zeros(0, int)

    def _all_features(self) -> Features:
        if len(new := self.pool.tilings[len(self._features.log_us) :]):
            self._features = self._features.followed_by(features(self.pool.job, new))
        return self._features

    def _corrected(self, timed: Mapping[Tiling, float], wanted: Array) -> tuple[Array, Array]:
        """The expected log time of the rows `wanted`, and its doubt."""
        rows, known = self._rows(timed), self._all_features()
        residuals = np.log(list(timed.values())) - known.log_us[rows]
        correction, doubt = regress(known.of(rows), residuals, known.of(wanted))
        return known.log_us[wanted] + correction, doubt

    def ranked(self, times: Times) -> list[Tiling]:
        """The tilings that gave a time, likeliest winner first: by that time, and by what its like took."""
        if not (timed := {tiling: time_us for tiling, time_us in times.items() if time_us}):
            return []
        score = self._corrected(timed, self._rows(timed))[0] + np.log(list(timed.values())) / 4
        tilings = list(timed)
        return [tilings[index] for index in np.argsort(score, kind="stable")]

    def propose(self, times: Times, taken: Collection[Tiling] = ()) -> Tiling | None:
        """A tiling that is neither tried nor being measured elsewhere; None if the pool has none left."""
        used = self._rows([*times, *taken])
        if 0 not in used:
            return self.pool.tilings.row(0)
        for leader in self.ranked(times)[:1]:
            self._grow_around(leader)
        known = len(self.pool.tilings)
        if not len(rows := np.setdiff1d(np.arange(known), used)):
            return None
        best = rows[self._merit(times, used, rows).argmax()]
        self._grow_around(self.pool.tilings.row(best))  # its neighbours may be better still
        rows = np.append(best, np.arange(known, len(self.pool.tilings)))
        return self.pool.tilings.row(rows[self._merit(times, used, rows).argmax()] if len(rows) > 1 else best)

    def _grow_around(self, tiling: Tiling) -> None:
        if tiling not in self._grown and len(self.pool.tilings) < MAX_POOL:
            self._grown.add(tiling)
            self.pool.grow_around(Tilings.of(tiling))

    def _merit(self, times: Times, used: Array, rows: Array) -> Array:
        """The log of what measuring each of `rows` is worth."""
        known, timed = self._all_features(), {tiling: time_us for tiling, time_us in times.items() if time_us}
        mean, doubt = self._corrected(timed, rows) if timed else (known.log_us[rows], None)
        surveys = len(used) % 3 != 0 if len(used) < SURVEY_TRIALS else len(used) % SURVEY_PERIOD == 0
        if surveys or doubt is None:
            # Not by the fitted doubt, or a run of unsurprising times would end the search for a surprise.
            merit = 10 * (SURVEY_BOLDNESS * novelty(known.levels[:, rows], known.levels[:, used]) - mean)
        else:
            gap = (self._corrected(timed, self._rows(timed))[0].min() - mean) / doubt
            improvement = doubt * (gap * ndtr(gap) + np.exp(-(gap**2) / 2) / np.sqrt(2 * np.pi))
            merit = np.log(np.maximum(improvement, 1e-12))
        if len(timed) < len(times):
            failed = np.array([time_us is None for time_us in times.values()], float)
            risk = regress(known.of(used[: len(times)]), failed, known.of(rows))[0]
            merit += 3 * np.log(np.clip(1 - risk, 0.02, 1))
        return merit
