"""The one tuning loop: the sampler proposes, the objective times, and the finalists run again in turns."""

import logging
import time
import warnings
from collections import Counter
from collections.abc import Callable, Sequence

import msgspec
import optuna

from autotune.core.errors import InputError
from autotune.core.objective import Estimate, Failure, Finalist, Objective, Outcome, Run
from autotune.core.tiling import Tiling
from autotune.search.runs import finish, first_runs, record
from autotune.search.samplers import PoolSampler
from autotune.search.storage import Storage

FORMAT = 1
GIVE_UP_AFTER = 5  # failures in a row: at a worker's start, or among finalists, all of which have run before

log = logging.getLogger(__name__)


def _opened(storage: Storage, objective: Objective, sampler: PoolSampler) -> optuna.Study:
    """The objective's stored study, or a new one."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    names = objective.study_names()
    with storage.exclusive() as opened:
        stored = optuna.get_all_study_names(opened)
        name = next((name for name in names if name in stored), names[0])
        load_or_create = optuna.load_study if name in stored else optuna.create_study
        study = load_or_create(storage=opened, study_name=name, sampler=sampler)
        if (found := study.user_attrs.get("format")) is None:
            job = sampler.pool.job
            about = {"format": FORMAT, "problem": job.problem.shapes, "chip": job.processor.name}
            for key, value in about.items():
                study.set_user_attr(key, value)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
                study.set_metric_names(["measured_us" if objective.repeats else "ranked_us"])
        elif found != FORMAT:
            raise InputError(f"the study {name} in {storage.label} has format {found}; this version reads {FORMAT}")
    return study


class TuningLoop:
    """One worker's part in a study. It never waits for another's run, so several may overshoot by a run each."""

    def __init__(
        self,
        objective: Objective,
        sampler: PoolSampler,
        storage: Storage,
        finalists: int,
        incumbents: Sequence[Tiling] = (),
    ) -> None:
        """The `incumbents` join the pool, and on a clock they are finalists."""
        self.incumbents = incumbents
        sampler.pool.rows_of(incumbents)
        self.objective, self.sampler, self.storage, self.finalists = objective, sampler, storage, finalists
        self.pool, self.worker = sampler.pool, sampler.worker
        self.study = _opened(storage, objective, sampler)
        self.runs: list[Run] = []  # as last seen
        self._last_run_s = 0.0
        self._failures, self._has_succeeded, self._last_failure = 0, False, ""

    def run(self, progress: Callable[[int, int], None]) -> Outcome:
        planned = (
            min(self.objective.trials, len(self.pool))
            + (self.finalists + 1 + len(self.incumbents)) * self.objective.repeats
        )
        while self._step():
            progress(len(self.runs), max(len(self.runs), planned))
        if not (standings := sorted(self._standings(), key=lambda finalist: finalist.time_us)):
            raise InputError(f"every tiling that was tried failed. {self._last_failure}")
        model_choice = next((each for each in standings if each.tiling == self.pool.model_choice), None)
        return Outcome(self.study.study_name, self.runs, standings, model_choice)

    def _step(self) -> bool:
        """Whether there was anything left to run."""
        with self.objective.exclusive():
            try:
                if claimed := self._claim():
                    self._carry_out(*claimed)
            finally:
                self.objective.keep(self.study.study_name, self.runs)
        if self._failures >= GIVE_UP_AFTER:
            raise InputError(f"{self._failures} runs in a row failed. {self._last_failure}")
        return claimed is not None

    def _claim(self) -> tuple[optuna.Trial, Run] | None:
        with self.storage.exclusive() as opened:
            self.runs, claims = self.worker.view(self.study)
            if is_repeat := not self._wants_new_tiling():
                if not (finalist := self._due_finalist(claims)):
                    return None
                self.study.enqueue_trial(finalist.fields())
            self.pool.rows_of([claim.tiling for claim in claims])  # so that the ranges cover all that may be chosen
            trial = self.study.ask(self.pool.distributions())
            claim = Run(
                tiling=self.pool.job.kernel.tiling(trial.params),
                repeat=is_repeat,
                worker=self.worker.id,
                device=self.worker.device,
                expires=time.time() + self.objective.longest_run_s,
            )
            record(opened, trial, claim)
        return trial, claim

    def _carry_out(self, trial: optuna.Trial, claim: Run) -> None:
        run, start = msgspec.structs.replace(claim, expires=0), time.perf_counter()
        try:
            run = self._with_answer(run, self.objective(run.tiling, run.repeat))
            self.runs = [*self.runs, run]
        finally:  # an interrupted run gives up its claim
            with self.storage.exclusive() as opened:
                record(opened, trial, run)
                finish(opened, trial, run.time_us)
        self._last_run_s = time.perf_counter() - start

    def _with_answer(self, run: Run, answer: Estimate | Failure) -> Run:
        if isinstance(answer, Estimate):
            self._failures, self._has_succeeded = 0, True
            time_us, uncertainty, pipes_us = answer
            return msgspec.structs.replace(run, time_us=time_us, uncertainty=uncertainty, pipes_us=pipes_us or {})
        log.info("A trial failed: the command %s.", answer.reason)
        self._failures += run.repeat or not self._has_succeeded
        output = f"Its output:\n{answer.output}" if answer.output else "It printed nothing."
        self._last_failure = f"The last {answer.reason}. {output}"
        return msgspec.structs.replace(run, failure=answer.reason)

    def _wants_new_tiling(self) -> bool:
        tried = [run.tiling for run in first_runs(self.runs)]
        is_late = time.perf_counter() > self.objective.trials_end and any(run.time_us for run in self.runs)
        if is_late or len(tried) >= self.objective.trials or not len(untried := self.pool.rows_but(tried)):
            return False
        return not (self.objective.may_settle and self.sampler.is_settled(first_runs(self.runs), untried))

    def _finalists(self) -> list[Tiling]:
        """A tiling that has failed even once is none. On a clock so are those that a gain is stated against."""
        failed = {run.tiling for run in self.runs if run.failure}
        if not (timed := [run for run in first_runs(self.runs) if run.time_us]):
            return []
        best = [tiling for tiling in self.sampler.ranked(timed) if tiling not in failed][: self.finalists]
        if not self.objective.repeats:
            return best
        references = [tiling for tiling in (*self.incumbents, self.pool.model_choice) if tiling not in failed]
        return list(dict.fromkeys([*best[:1], *references, *best[1:]]))  # early, as time may run out

    def _due_finalist(self, claims: list[Run]) -> Tiling | None:
        """The one with the fewest repeats. Once any has a time, none starts that would end after the deadline."""
        repeats = Counter(run.tiling for run in self.runs if run.repeat and run.time_us)
        if not self.objective.repeats or (repeats and time.perf_counter() + self._last_run_s > self.objective.deadline):
            return None
        claimed = Counter(claim.tiling for claim in claims)
        due = [tiling for tiling in self._finalists() if repeats[tiling] < self.objective.repeats]
        return min(due, key=lambda tiling: repeats[tiling] + claimed[tiling], default=None)

    def _standings(self) -> list[Finalist]:
        """On a clock by the repeats alone: a first time that got a tiling this far was often lucky."""
        deciding = [run for run in self.runs if run.repeat] if self.objective.repeats else first_runs(self.runs)
        standings = (
            Finalist(tiling, tuple(run.time_us for run in deciding if run.tiling == tiling and run.time_us))
            for tiling in self._finalists()
        )
        return [finalist for finalist in standings if finalist.times_us]
