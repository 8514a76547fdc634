"""A survey of a card for `calibrate`: the runs that teach the model most, and some more to judge it by."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle

import numpy as np

from autotune.core.errors import InputError
from autotune.core.objective import Estimate, Failure
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.kernels.runner import NotTunable
from autotune.search.accuracy import Sample
from autotune.search.calibration import MIN_ROWS
from autotune.search.study import GIVE_UP_AFTER
from autotune.search.survey import LEAST_PROBLEMS, Design, Sizes, tilings_of, varied_sizes

Timer = Callable[[Job, Tiling], Estimate | Failure]

TRIALS, LEAST_TRIALS, MOST_TRIALS = 60, 10, 500
HELD_BACK_SHARE = 0.2
SPARE_PROBLEMS = 4  # for each run that is held back, since the operator may not run them all
log = logging.getLogger(__name__)


@dataclass
class Survey:
    """`keep` gets each run as soon as it has a time."""

    timer: Timer
    keep: Callable[[Sample], None]
    teaching: list[Sample] = field(default_factory=list)
    held_back: list[Sample] = field(default_factory=list)  # of other problems than those that teach
    failures: int = 0
    passed_over: int = 0  # problems on which no tiling acts
    _failures_in_a_row: int = 0

    def _timed(self, run: Sample) -> Sample | None:
        """Raises NotTunable, and InputError once the card or the command seems broken."""
        answer = self.timer(run.job, run.tiling)
        if isinstance(answer, Estimate):
            self._failures_in_a_row = 0
            self.keep(timed := run._replace(time_us=answer.time_us))
            return timed
        self.failures, self._failures_in_a_row = self.failures + 1, self._failures_in_a_row + 1
        log.info("A run of %s failed: the command %s.", run.job.problem.shapes, answer.reason)
        if self._failures_in_a_row >= GIVE_UP_AFTER:
            raise InputError(f"{GIVE_UP_AFTER} runs in a row failed; the last {answer.reason}\n{answer.output}".strip())
        return None

    def _teach(self, jobs: Sequence[Job], count: int) -> Iterator[None]:
        design = Design(jobs[0].chip, jobs)
        while len(self.teaching) + self.failures < count and (index := design.take()) is not None:
            try:
                timed = self._timed(design.candidates[index])
            except NotTunable as cause:
                self._pass_over(cause)
                design.drop(design.candidates[index].job)
                continue
            if timed:
                self.teaching.append(timed)
                design.learn(index)
            yield

    def _hold_back(self, jobs: Sequence[Job], count: int) -> Iterator[None]:
        """The model's choice and the default in turns, each on a problem of its own."""
        runs = 0
        for job in jobs:
            if runs < count and (usual := tilings_of(job)[0]):
                try:
                    self.held_back += filter(None, [self._timed(Sample(job, usual[runs % len(usual)]))])
                except NotTunable as cause:
                    self._pass_over(cause)
                    continue
                runs += 1
                yield

    def _pass_over(self, cause: NotTunable) -> None:
        self.passed_over += 1
        log.info("Passed over: %s", cause)

    def run(
        self, kinds: Sequence[Callable[[Sizes], Job]], trials: int, seed: int, progress: Callable[[int, int], None]
    ) -> None:
        """Each of `kinds` makes a job of some sizes."""
        if not LEAST_TRIALS <= trials <= MOST_TRIALS:
            raise InputError(f"--trials is {trials}; a survey takes from {LEAST_TRIALS} to {MOST_TRIALS}")
        held_back, random = round(HELD_BACK_SHARE * trials), np.random.default_rng(seed % 2**32)
        taught = varied_sizes(max(LEAST_PROBLEMS, trials // 2), random)
        others = [sizes for sizes in varied_sizes(SPARE_PROBLEMS * held_back, random) if sizes not in taught]
        first, second = ([kind(each) for kind, each in zip(cycle(kinds), sizes)] for sizes in (taught, others))
        done = 0
        for stage in self._teach(first, trials - held_back), self._hold_back(second, held_back):
            for _ in stage:
                progress(done := done + 1, trials)
        if len(self.teaching) < MIN_ROWS or not self.held_back:
            raise InputError(
                f"only {len(self.teaching) + len(self.held_back)} runs gave a time, which is too few for a fit; "
                f"{self.failures} failed, and on {self.passed_over} problems no tiling acts"
            )
