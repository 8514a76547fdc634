"""A card's clock as a study's objective."""

import math
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from autotune.card.bench import Bench
from autotune.card.command import Command
from autotune.card.table import Measurements
from autotune.card.trial import device_lock
from autotune.core.errors import InputError
from autotune.core.objective import Estimate, Failure, Objective, Outcome, Run
from autotune.core.parts import Baseline, Measured, Measurement
from autotune.core.space import Space
from autotune.core.tiling import Tiling
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.job import Job
from autotune.kernels.runner import BANK, NotTunable
from autotune.request import SearchOptions
from autotune.search.names import measured_studies
from autotune.search.study import GIVE_UP_AFTER

TRIALS = 32
MAX_TRIALS = 500  # the surrogate's cost grows with the cube of this


def _check_deployable(job: Job, space: Space) -> None:
    """Where the kernel takes none of the best tilings, a study would only fail, and end a batch with it."""
    job.kernel.check_fields(space.pins)
    with suppress(NoLegalTiling):  # the search says that better
        best = job.kernel.shortlist(job, space).tilings
        obstacles = [job.kernel.obstacle(job, best.row(row)) for row in range(min(len(best), GIVE_UP_AFTER))]
        if all(obstacles):
            reason = f"by the model, no tiling that can be deployed is worth timing. As for the best, {obstacles[0]}"
            raise NotTunable(job, reason, Baseline(source=job.kernel.default_source))


class Card(Objective):
    repeats = 3
    looks_widely = True

    def __init__(self, job: Job, space: Space, options: SearchOptions, bench: Bench | None = None) -> None:
        """It times on the bench, or else by the user's command. Raises NotTunable if no trial could act."""
        self.trials = TRIALS if options.trials is None else options.trials
        if not 1 <= self.trials <= MAX_TRIALS:
            raise InputError(f"--trials is {self.trials}; with --measure it must be from 1 to {MAX_TRIALS}")
        self.longest_run_s = options.measure_timeout
        self._time: Callable[[Tiling], Estimate | Failure]
        self._lock: Callable[[], AbstractContextManager[object]]
        if bench:
            self._time, self._lock, device = partial(bench, job), bench.exclusive, bench.device
            # Another CANN has another Matmul library and other operators, so its times are another study's.
            timed_by: object = {"runner": "card", "cann": bench.toolkit.version}
            uses_bank = BANK in job.kernel.formats
        else:
            command = Command(job, options.measure or "", options.measure_timeout, options.device)
            self._time, self._lock, device = command, partial(device_lock, options.device), options.device
            timed_by, uses_bank = command.words, BANK in command.placeholders
        self.device = f"{socket.gethostname()}:{device}"
        self._table = None if options.measurements is None else Measurements(options.measurements, job)
        self._names = measured_studies(job, space, options.study or timed_by)
        if bench:
            bench.prepare(job)
        if uses_bank:
            _check_deployable(job, space)
        self.trials_end = time.perf_counter() + (options.timeout or math.inf)

    def __call__(self, tiling: Tiling, repeat: bool) -> Estimate | Failure:
        return self._time(tiling)

    def study_names(self) -> list[str]:
        return self._names

    def exclusive(self) -> AbstractContextManager[object]:
        return self._lock()

    def keep(self, study: str, runs: list[Run]) -> None:
        if self._table:
            self._table.add(study, runs)

    def measured(self, outcome: Outcome) -> Measured:
        winner, runs = outcome.finalists[0], outcome.runs
        with_pipes = [run for run in runs if run.tiling == winner.tiling and run.pipes_us]
        measurement = Measurement(
            study=outcome.study,
            runs=len(runs),
            repeats_us=winner.times_us,
            model_choice_repeats_us=outcome.model_choice.times_us if outcome.model_choice else (),
            pipes_us=with_pipes[-1].pipes_us if with_pipes else {},
            failures=dict(Counter(run.failure for run in runs if run.failure)),
        )
        return Measured(measured_us=round(winner.time_us, 3), measurement=measurement)
