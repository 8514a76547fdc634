"""This CPU's clock as a study's objective."""

import logging
import math
import time
from functools import cached_property
from statistics import median

from autotune.core.objective import CLOCK_NOISE, Estimate, Objective, Outcome
from autotune.core.parts import Measured, Timing
from autotune.core.tiling import Tiling
from autotune.kernels.host.cpu import cpu_of
from autotune.kernels.host.stopwatch import trial_us, turn_us, wait_until_idle
from autotune.kernels.host.workload import Workload
from autotune.kernels.job import Job

TRIALS = 60
DEFAULT_TIMEOUT_S, LONGEST_DEFAULT_TIMEOUT_S = 15, 300
DEFAULT_TIMEOUT_FLOPS = 2 * 2048**3  # larger problems get more time, in proportion
SHORT_TIMEOUT_S = 10  # below it, loading SciPy and fitting the surrogate would take the place of trials
TRUSTED_SHARE = 2 / 3  # of a longer search's trials, which follow the shortlist's order
TRIAL_SHARE = 0.65  # of the time; the finalists get the rest
SETUP_S_PER_ELEMENT = 1e-8
FEWEST_RUNS = 6  # of a timed search: NumPy's answer, then one tiling checked, tried and set against NumPy
IDLE_WAIT_S = 0.15  # for NumPy's threads, after each of its turns


class Clock(Objective):
    repeats = 7

    def __init__(self, job: Job, trials: int | None, timeout_s: float | None, expected_us: float) -> None:
        p, start = job.problem, time.perf_counter()
        default_s = min(DEFAULT_TIMEOUT_S * max(p.flops / DEFAULT_TIMEOUT_FLOPS, 1), LONGEST_DEFAULT_TIMEOUT_S)
        timeout_s = timeout_s or default_s
        setup_s = (p.m * p.k + p.k * p.n + p.m * p.n) * SETUP_S_PER_ELEMENT + 2 * IDLE_WAIT_S
        least_s = setup_s + FEWEST_RUNS * expected_us / 1e6
        self.trials = TRIALS if trials is None else trials
        if self.trials and least_s > timeout_s:
            self.trials = 0
            logging.getLogger("autotune").warning(
                f"Timing this problem takes over {least_s:.1f} s and the timeout is {timeout_s:g} s, "
                "so this is the model's choice, untimed."
            )
        self.trusted_rows = self.trials if timeout_s < SHORT_TIMEOUT_S else math.ceil(TRUSTED_SHARE * self.trials)
        self.trials_end = start + min(TRIAL_SHARE * timeout_s, timeout_s - least_s)
        self.deadline = start + timeout_s - IDLE_WAIT_S
        self._job = job
        self._trials_us: list[float] = []
        self._first_finalist: Tiling | None = None
        self._numpy_times_us: list[float] = []
        self._numpy_turn_s = 0.0

    @cached_property
    def _work(self) -> Workload:
        return Workload(self._job.problem)

    def __call__(self, tiling: Tiling, repeat: bool) -> Estimate:
        self._work.check(tiling)
        return Estimate(self._repeat_us(tiling) if repeat else self._trial_us(tiling), CLOCK_NOISE)

    def _trial_us(self, tiling: Tiling) -> float:
        if not 0 < len(self._trials_us) < self.trusted_rows:
            wait_until_idle()  # BLAS has just run: for the expected result, or for the surrogate
        self._trials_us.append(trial_us(self._work.runner(tiling), best_us=min(self._trials_us, default=math.inf)))
        return round(self._trials_us[-1], 2)

    def _repeat_us(self, tiling: Tiling) -> float:
        """NumPy takes its turn once in each round, so that a drift hits all alike."""
        time_us = turn_us(self._work.runner(tiling))
        self._first_finalist = self._first_finalist or tiling
        start = time.perf_counter()
        has_time = not self._numpy_times_us or start + self._numpy_turn_s <= self.deadline
        if tiling == self._first_finalist and has_time:
            self._numpy_times_us.append(turn_us(self._work.run_numpy))
            self._numpy_turn_s = time.perf_counter() - start
        return time_us

    def measured(self, outcome: Outcome) -> Measured:
        winner = outcome.finalists[0]
        timing = Timing(
            cpu=cpu_of(self._job).summary,
            spread=round(winner.spread, 4),
            gflops=round(self._job.problem.flops / winner.time_us / 1e3, 3),
            numpy_us=round(median(self._numpy_times_us), 2),
            model_choice_us=round(outcome.model_choice.time_us, 2) if outcome.model_choice else None,
        )
        return Measured(measured_us=round(winner.time_us, 2), timing=timing)
