"""This CPU's clock as a study's objective."""

import logging
import time
from statistics import median

from autotune.core.objective import CLOCK_NOISE, Estimate, Objective, Outcome
from autotune.core.parts import Measured, Timing
from autotune.core.tiling import Tiling
from autotune.kernels.host.cpu import cpu_of
from autotune.kernels.host.stopwatch import trial_us, turn_us, wait_until_idle
from autotune.kernels.host.workload import Workload, workload_of
from autotune.kernels.job import Job

TRIALS = 60
DEFAULT_TIMEOUT_S, LONGEST_DEFAULT_TIMEOUT_S = 15, 300
DEFAULT_TIMEOUT_FLOPS = 2 * 2048**3  # larger problems get more time, in proportion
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
        self.trials_end = start + min(TRIAL_SHARE * timeout_s, timeout_s - least_s)
        self.deadline = start + timeout_s - IDLE_WAIT_S
        self._job = job
        self._work: Workload | None = None
        self._best_us = float("inf")
        self._first_finalist: Tiling | None = None
        self._numpy_times_us: list[float] = []

    def __call__(self, tiling: Tiling, repeat: bool) -> Estimate:
        work = self._work = workload_of(self._job.problem)
        work.check(tiling)
        wait_until_idle()
        if not repeat:
            time_us = trial_us(work.runner(tiling), self._best_us)
            self._best_us = min(self._best_us, time_us)
            return Estimate(round(time_us, 2), CLOCK_NOISE)
        time_us = turn_us(work.runner(tiling))
        self._first_finalist = self._first_finalist or tiling
        if tiling == self._first_finalist:  # NumPy takes its turn once in each round, so that a drift hits all alike
            wait_until_idle()
            self._numpy_times_us.append(turn_us(work.run_numpy))
        return Estimate(time_us, CLOCK_NOISE)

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
