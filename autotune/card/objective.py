"""A card's clock as a study's objective."""

import math
import socket
import time
from collections import Counter
from contextlib import AbstractContextManager

from autotune.card.command import Command
from autotune.card.table import Measurements
from autotune.core.errors import InputError
from autotune.core.locks import machine_lock
from autotune.core.objective import Estimate, Failure, Objective, Outcome, Run
from autotune.core.parts import Measured, Measurement
from autotune.core.space import Space
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.request import SearchOptions
from autotune.search.names import measured_studies

TRIALS = 32
MAX_TRIALS = 500  # the surrogate's cost grows with the cube of this


class Card(Objective):
    repeats = 3
    looks_widely = True

    def __init__(self, job: Job, space: Space, options: SearchOptions) -> None:
        self.trials = TRIALS if options.trials is None else options.trials
        if not 1 <= self.trials <= MAX_TRIALS:
            raise InputError(f"--trials is {self.trials}; with --measure it must be from 1 to {MAX_TRIALS}")
        self.trials_end = time.perf_counter() + (options.timeout or math.inf)
        self.device = f"{socket.gethostname()}:{options.device}"
        self.longest_run_s = options.measure_timeout
        self._command = Command(job, options.measure or "", options.measure_timeout, options.device)
        self._table = None if options.measurements is None else Measurements(options.measurements, job)
        self._names = measured_studies(job, space, options.study or self._command.words)

    def __call__(self, tiling: Tiling, repeat: bool) -> Estimate | Failure:
        return self._command(tiling)

    def study_names(self) -> list[str]:
        return self._names

    def exclusive(self) -> AbstractContextManager[object]:
        return machine_lock(f"device {self._command.device}")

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
