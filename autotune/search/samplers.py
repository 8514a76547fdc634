"""Optuna samplers that propose a tiling's own fields. Every proposal is a legal tiling that has not been tried."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import NoReturn

import numpy as np
from optuna import Study
from optuna.distributions import BaseDistribution, IntDistribution
from optuna.samplers import BaseSampler, RandomSampler, TPESampler
from optuna.trial import FrozenTrial, TrialState

from autotune.core.arrays import Floats, Ints
from autotune.core.objective import Run
from autotune.core.tiling import Tiling, Tilings
from autotune.search.features import Features, novelty
from autotune.search.pool import Pool
from autotune.search.runs import Worker, first_runs
from autotune.search.surrogate import Surrogate, log_expected_improvement

SearchSpace = dict[str, BaseDistribution]
OPTUNA_SAMPLERS = {"tpe": TPESampler, "random": RandomSampler}

# With exact times, one trial in so many is the leader's nearest neighbour. Closed forms err most at ragged edges,
# which a small change of one field moves, and the surrogate is too smooth to learn that.
NEIGHBOUR_PERIOD = 2

LEAST_TRIALS, NEGLIGIBLE_GAIN = 8, 0.003  # of a study on the backend that ends early

# On a clock, some trials survey: they go where least is known, whatever the surrogate expects.
EARLY_TRIALS, EARLY_PERIOD = 14, 3  # at first, all trials survey but one in each period
LATER_PERIOD = 5  # then, one in each period
NOVELTY_WORTH = 0.5  # log time that a survey gives for one unit of novelty
SURVEY_WEIGHT = 10  # of a survey's merit, against the risk of a failure
RISK_WEIGHT, LEAST_CHANCE = 3, 0.02  # merit grows by this power of the chance that a run works
OWN_TIME_WEIGHT = 0.25  # in a finalist's rank, beside what the surrogate expects of it
MERIT_DIGITS = 6  # merits that agree to this many decimals tie, on every machine


def _is_noisy(runs: list[Run]) -> bool:
    return any(run.uncertainty for run in runs)


def _is_survey_turn(trial: int) -> bool:
    return trial % EARLY_PERIOD != 0 if trial < EARLY_TRIALS else trial % LATER_PERIOD == 0


class PoolSampler(BaseSampler):
    """Draws whole tilings from a pool. The fields depend on each other, so all are sampled together."""

    def __init__(self, pool: Pool, worker: Worker) -> None:
        self.pool, self.worker = pool, worker

    @abstractmethod
    def choose(self, study: Study, trial: FrozenTrial, space: SearchSpace, runs: list[Run], taken: list[Tiling]) -> int:
        """A row of the pool that is not `taken`. `runs` has the first run of each tiling so far."""

    def ranked(self, runs: list[Run]) -> list[Tiling]:
        """The tilings of these runs, which all gave a time, likeliest winner first."""
        times_us = np.array([run.time_us for run in runs])
        order = self.pool.job.kernel.ranking(Tilings.of(*(run.tiling for run in runs)), times_us)
        return [runs[index].tiling for index in order]

    def is_settled(self, runs: list[Run], untried: Ints) -> bool:
        """Whether no untried row is likely to beat these runs, which the backend made."""
        return False

    def infer_relative_search_space(self, study: Study, trial: FrozenTrial) -> SearchSpace:
        return self.pool.distributions()

    def sample_relative(self, study: Study, trial: FrozenTrial, search_space: SearchSpace) -> dict[str, int]:
        finished, claims = self.worker.view(study)
        runs = first_runs(finished)
        tried = [run.tiling for run in runs]
        taken = tried + [claim.tiling for claim in claims]
        if not len(self.pool.rows_but(taken)):
            taken = tried  # a claim's worker may be dead, so it is never waited for
        row = self.choose(study, trial, search_space, runs, taken)  # the pool may grow meanwhile
        return self.pool.tiling_at(row).fields()

    def sample_independent(
        self, study: Study, trial: FrozenTrial, param_name: str, param_distribution: BaseDistribution
    ) -> NoReturn:
        raise ValueError(f"{param_name} is not among this pool's fields, or its range is not the pool's")


class ModelSampler(PoolSampler):
    """Proposes by the model's time, corrected by what the trials so far have shown."""

    def __init__(self, pool: Pool, worker: Worker, trusted_rows: int = 1) -> None:
        """The first `trusted_rows` of the pool are tried in order, before anything is learnt."""
        super().__init__(pool, worker)
        self._trusted_rows = trusted_rows
        self._known: Features | None = None
        self._fitted: tuple[list[Run], Surrogate] | None = None

    def choose(self, study: Study, trial: FrozenTrial, space: SearchSpace, runs: list[Run], taken: list[Tiling]) -> int:
        untried = self.pool.rows_but(taken)
        if untried[0] < self._trusted_rows:
            return int(untried[0])
        if timed := [run for run in runs if run.time_us]:
            leader = self.ranked(timed)[0]
            if not _is_noisy(timed) and len(taken) % NEIGHBOUR_PERIOD == 0:
                return self._most_like(leader, untried)
            self.pool.grow_around(leader)
        known = len(self.pool)
        best = self._most_worth(self.pool.rows_but(taken), space, runs, taken)
        self.pool.grow_around(self.pool.tilings.row(best))  # its neighbours may be better still
        return self._most_worth(np.append(best, np.arange(known, len(self.pool))), space, runs, taken)

    def ranked(self, runs: list[Run]) -> list[Tiling]:
        """A clock's time is judged together with those of similar tilings, once the surrogate is in use."""
        if len(runs) <= self._trusted_rows or not _is_noisy(runs):
            return super().ranked(runs)
        expected, _ = self._corrected(runs, self.pool.rows_of([run.tiling for run in runs]))
        score = expected + OWN_TIME_WEIGHT * np.log(np.array([run.time_us for run in runs]))
        return [runs[index].tiling for index in np.argsort(score, kind="stable")]

    def is_settled(self, runs: list[Run], untried: Ints) -> bool:
        """Not even if its closed form erred as far beyond the luckiest so far as the errors have spread."""
        if len(runs) < LEAST_TRIALS:
            return False
        estimates_us, rows = self.pool.estimates_us, self.pool.rows_of([run.tiling for run in runs])
        times_us, is_listed = np.array([run.time_us for run in runs]), rows < len(estimates_us)
        ratios = times_us[is_listed] / estimates_us[rows[is_listed]]
        luckiest = min(ratios.min(), 1) - np.ptp(ratios)
        hoped_us = luckiest * estimates_us[untried[untried < len(estimates_us)]].min(initial=np.inf)
        return bool(hoped_us * (1 + NEGLIGIBLE_GAIN) >= times_us.min())

    def _most_like(self, tiling: Tiling, rows: Ints) -> int:
        """The first of the rows that differ from it in the fewest fields."""
        differences = np.sum([column[rows] != tiling[name] for name, column in self.pool.tilings.columns.items()], 0)
        return int(rows[differences.argmin()])

    def _features(self, rows: Ints) -> Features:
        if not self._known:
            self._known = Features.of(self.pool.job, self.pool.tilings)
        elif len(self._known.log_us) < len(self.pool):
            new = self.pool.tilings[len(self._known.log_us) :]
            self._known = self._known.followed_by(Features.of(self.pool.job, new))
        return self._known.at(rows)

    def _corrected(self, timed: list[Run], rows: Ints) -> tuple[Floats, Floats]:
        """The expected log time of the rows, and its standard deviation."""
        if not self._fitted or self._fitted[0] != timed:
            seen = self._features(self.pool.rows_of([run.tiling for run in timed]))
            errors = np.log(np.array([run.time_us for run in timed])) - seen.log_us
            self._fitted = timed, Surrogate(seen, errors, max(run.uncertainty for run in timed))
        wanted = self._features(rows)
        error, doubt = self._fitted[1](wanted)
        return wanted.log_us + error, doubt

    def _most_worth(self, rows: Ints, space: SearchSpace, runs: list[Run], taken: list[Tiling]) -> int:
        """Among the rows within this trial's ranges; the pool may have grown beyond them since it began."""
        for name, span in space.items():
            assert isinstance(span, IntDistribution)
            values = self.pool.tilings.columns[name][rows]
            rows = rows[(span.low <= values) & (values <= span.high)]
        if len(rows) == 1:
            return int(rows[0])
        merit = self._log_gain(rows, runs, taken) + RISK_WEIGHT * self._log_chance(rows, runs)
        return int(rows[merit.round(MERIT_DIGITS).argmax()])

    def _log_gain(self, rows: Ints, runs: list[Run], taken: list[Tiling]) -> Floats:
        timed = [run for run in runs if run.time_us]
        expected, doubt = self._corrected(timed, rows) if timed else (self._features(rows).log_us, None)
        if doubt is None or (_is_noisy(timed) and _is_survey_turn(len(taken))):
            # Not by the fitted doubt, or a run of unsurprising times would end the search for a surprise.
            unlike = novelty(self._features(rows).levels, self._features(self.pool.rows_of(taken)).levels)
            return SURVEY_WEIGHT * (NOVELTY_WORTH * unlike - expected)
        best = self._corrected(timed, self.pool.rows_of([run.tiling for run in timed]))[0].min()
        return log_expected_improvement(best, expected, doubt)

    def _log_chance(self, rows: Ints, runs: list[Run]) -> Floats:
        """That a run gives a time, by which tilings have failed."""
        if not (failed := np.array([bool(run.failure) for run in runs], float)).any():
            return np.zeros(len(rows))
        seen = self._features(self.pool.rows_of([run.tiling for run in runs]))
        risk, _ = Surrogate(seen, failed, max(run.uncertainty for run in runs))(self._features(rows))
        return np.log(np.clip(1 - risk, LEAST_CHANCE, 1))


class RepairingSampler(PoolSampler):
    """Lets any Optuna sampler search tilings: its proposal becomes the nearest tiling of the pool.

    Fields that are drawn one by one hardly ever make a legal tiling, so refusing the illegal would leave it nothing
    to learn from. It sees the repaired fields with their time.
    """

    def __init__(self, pool: Pool, worker: Worker, sampler: BaseSampler) -> None:
        super().__init__(pool, worker)
        self._sampler = sampler

    def choose(self, study: Study, trial: FrozenTrial, space: SearchSpace, runs: list[Run], taken: list[Tiling]) -> int:
        joint = self._sampler.sample_relative(study, trial, self._sampler.infer_relative_search_space(study, trial))
        wanted = {
            name: joint[name] if name in joint else self._sampler.sample_independent(study, trial, name, span)
            for name, span in space.items()
            if not span.single()
        }
        rows = self.pool.rows_but(taken)
        return int(rows[self._distance(wanted)[rows].argmin()])

    def _distance(self, wanted: Mapping[str, int]) -> Floats:
        """Summed over the fields, each on a log scale on which its range in the pool is 1."""
        distance = np.zeros(len(self.pool))
        for name, value in wanted.items():
            logs = np.arcsinh(self.pool.tilings.columns[name])  # like a log, but defined at 0
            distance += np.abs(logs - np.arcsinh(value)) / np.ptp(logs)
        return distance

    def before_trial(self, study: Study, trial: FrozenTrial) -> None:
        self._sampler.before_trial(study, trial)

    def after_trial(self, study: Study, trial: FrozenTrial, state: TrialState, values: Sequence[float] | None) -> None:
        self._sampler.after_trial(study, trial, state, values)
