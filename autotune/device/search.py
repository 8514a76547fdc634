"""Searches that go through a ledger: by a card's clock, or on the backend with the trials kept."""

import logging
import socket
import time
from collections import Counter
from importlib.metadata import version

import msgspec

from autotune.device.command import Command
from autotune.device.ledger import Ledger, Run, study_name
from autotune.device.locks import machine_lock
from autotune.device.pool import Pool
from autotune.device.schedule import FINALISTS, REPEATS, Schedule, first_times, repeats_us
from autotune.device.storage import open_storage
from autotune.device.strategy import Strategy
from autotune.device.table import Measurements
from autotune.errors import InputError
from autotune.job import Job
from autotune.request import SearchOptions
from autotune.result import Measurement, Result, RunnerUp
from autotune.search import advice, tune
from autotune.search.judge import described
from autotune.search.predict import predict
from autotune.space import Space
from autotune.tiling import Tilings

TRIALS = 32
MAX_TRIALS = 500  # the correction's cost grows with the cube of this
GIVE_UP_AFTER = 5  # failures in a row: at a worker's start, or among finalists, all of which have run before
log = logging.getLogger(__name__)


class _Worker:
    """Runs what the schedule asks for, one command at a time on its device."""

    def __init__(self, command: Command, ledger: Ledger, schedule: Schedule, table: Measurements) -> None:
        self.command, self.ledger, self.schedule, self.table = command, ledger, schedule, table
        self.failures, self.has_succeeded, self.last_failure = 0, False, ""

    def _measured(self, run: Run) -> Run:
        time_us, pipes_us, failure, output = self.command(run.tiling)
        if time_us:
            self.failures, self.has_succeeded = 0, True
        else:
            self.failures += run.repeat or not self.has_succeeded
            self.last_failure = f"The last {failure}. " + (
                f"Its output:\n{output}" if output else "It printed nothing."
            )
            log.info("A trial failed: the command %s.", failure)
        return msgspec.structs.replace(run, time_us=time_us, pipes_us=pipes_us, failure=failure)

    def step(self) -> bool:
        """Whether there was anything left to run."""
        with machine_lock(f"device {self.command.device}"):
            try:
                run = self.ledger.step(self.schedule.next_run, self._measured, self.command.limit_seconds)
            finally:
                self.table.add(self.ledger.name, self.ledger.runs)
        if self.failures >= GIVE_UP_AFTER:
            raise InputError(f"--measure: {self.failures} runs in a row failed. {self.last_failure}")
        return run is not None

    def finish(self, deadline: float, progress: tune.Progress | None) -> None:
        while self.step():
            runs = self.ledger.runs
            if time.monotonic() > deadline and any(run.time_us for run in runs):
                self.schedule.trials = 0
            if progress:
                progress(len(runs), max(len(runs), self.schedule.trials + (FINALISTS + 1) * REPEATS))
        if not self.schedule.finalists(self.ledger.runs):
            raise InputError(f"--measure: every tiling that was tried failed. {self.last_failure}")


def _winner(job: Job, schedule: Schedule, ledger: Ledger, top: int) -> Result:
    runs = ledger.runs
    standings_us = schedule.standings_us(runs)
    winner, *others = standings_us
    best = predict(job, winner)
    measurement = Measurement(
        study=ledger.name,
        runs=len(runs),
        repeats_us=tuple(repeats_us(runs, winner)),
        model_choice_repeats_us=tuple(repeats_us(runs, schedule.favourite))
        if schedule.favourite in standings_us
        else (),
        pipes_us=next((run.pipes_us for run in reversed(runs) if run.tiling == winner and run.pipes_us), {}),
        failures=dict(Counter(run.failure for run in runs if run.failure)),
    )
    runners_up = (
        RunnerUp(
            differs=other.changes_from(winner),
            why="the model's favourite" if other == schedule.favourite else "a finalist",
            predicted_us=predict(job, other).time_us,
            measured_us=round(standings_us[other], 3),
        )
        for other in others[:top]
    )
    return msgspec.structs.replace(
        described(best),
        measured_us=round(standings_us[winner], 3),
        measurement=measurement,
        # For this tiling alone: with others, the model would credit an option with its own disproved preferences.
        advice=advice.option_advice(best, Tilings.of(winner), None),
        runners_up=tuple(runners_up),
    )


def measured_search(
    job: Job, space: Space, settings: tune.Settings, options: SearchOptions, progress: tune.Progress | None
) -> Result:
    deadline = time.monotonic() + (settings.timeout or float("inf"))
    trials = TRIALS if settings.trials is None else settings.trials
    if not 1 <= trials <= MAX_TRIALS:
        raise InputError(f"--trials is {trials}; with --measure it must be from 1 to {MAX_TRIALS}")
    command = Command(job, options.measure or "", options.measure_timeout, str(options.device))
    table = Measurements(options.measurements, job)
    with open_storage(options.storage) as storage:
        listed = tune.candidates(job, space)
        name = study_name(job, space, ["measured", options.study or command.words])
        ledger = Ledger(storage, name, f"{socket.gethostname()}:{command.device}")
        if options.storage:
            log.info("The study %s has %d runs so far.", name, len(ledger.runs))
        schedule = Schedule(Strategy(Pool(job, space, listed.tilings, settings.seed)), trials)
        _Worker(command, ledger, schedule, table).finish(deadline, progress)
    study = tune.study_record(listed, space, settings, list(first_times(ledger.runs).values()))
    return msgspec.structs.replace(_winner(job, schedule, ledger, settings.top), study=study)


def stored_search(
    job: Job, space: Space, settings: tune.Settings, options: SearchOptions, progress: tune.Progress | None
) -> Result:
    """The plain search, which does not repeat a backend trial that the storage holds."""
    with open_storage(options.storage) as storage:
        ledger = Ledger(storage, study_name(job, space, ["predicted", version("ascend-autotune"), options.study]))
        return tune.search(job, space, settings, progress, ledger.remembered)
