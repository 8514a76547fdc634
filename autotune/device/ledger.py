"""A study's runs, kept as Optuna trials, and which of them a worker should trust."""

import hashlib
import time
import uuid
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
import optuna

from autotune.device.storage import Storage
from autotune.errors import InputError
from autotune.job import Job
from autotune.space import Space
from autotune.textio import convert
from autotune.tiling import Tiling

FORMAT = 1


class Run(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One run of one tiling. Until it has a time or a failure, it is a claim that keeps other workers off."""

    tiling: Tiling
    repeat: bool = False  # of a finalist
    worker: str = ""
    device: str = ""  # machine and card
    expires: float = 0  # seconds since 1970, after which a claim's worker is taken for dead
    time_us: Annotated[float, msgspec.Meta(gt=0)] | None = None
    pipes_us: dict[str, float] = {}
    failure: str = ""

    @property
    def finished(self) -> bool:
        return bool(self.time_us or self.failure)


def study_name(job: Job, space: Space, objective: object) -> str:
    """Runs are shared only where all of this agrees. The objective is hashed, since a command may hold a secret."""
    job = msgspec.structs.replace(job, chip=msgspec.structs.replace(job.chip, file=""))
    tied = msgspec.json.encode([job, space.fields, sorted(space.allow), objective], order="sorted")
    p = job.problem
    return f"{p.m}x{p.k}x{p.n}-{p.dtype}-{job.kernel}-{hashlib.sha256(tied).hexdigest()[:16]}"


class Ledger:
    """One worker's hold on a study."""

    def __init__(self, storage: Storage, name: str, device: str = "") -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        self._storage, self.name, self._device, self._worker = storage, name, device, uuid.uuid4().hex
        with storage.exclusive() as opened:
            sampler = optuna.samplers.RandomSampler()  # never asked for a value: the strategy proposes
            try:
                self._study = optuna.load_study(storage=opened, study_name=name, sampler=sampler)
            except KeyError:
                self._study = optuna.create_study(storage=opened, study_name=name, sampler=sampler)
            if (found := self._study.user_attrs.get("format")) is None:
                self._study.set_user_attr("format", FORMAT)
            elif found != FORMAT:
                raise InputError(
                    f"the study {name} in {storage.label} has format {found}; this version reads format {FORMAT}"
                )
            self.runs = self._trusted(self._read())  # as last seen

    def _read(self) -> list[Run]:
        trials = (trial for trial in self._study.get_trials(deepcopy=False) if "run" in trial.user_attrs)
        return [
            convert(trial.user_attrs["run"], Run, f"{self._storage.label}, trial {trial.number}") for trial in trials
        ]

    def _trusted(self, runs: list[Run]) -> list[Run]:
        """The finished runs, less other workers' failures that no success followed: the card may have been at fault."""
        last_success = {run.worker: index for index, run in enumerate(runs) if run.time_us}
        return [
            run
            for index, run in enumerate(runs)
            if run.time_us or (run.failure and (run.worker == self._worker or index < last_success.get(run.worker, 0)))
        ]

    def step(
        self, choose: Callable[[list[Run], list[Run]], Run | None], carry_out: Callable[[Run], Run], seconds: float
    ) -> Run | None:
        """Claims what `choose` picks, given the finished runs and others' claims; then runs and records it.

        The caller holds the device, so an older claim for the same device is a dead worker's.
        """
        with self._storage.exclusive():
            runs, now = self._read(), time.time()
            self.runs = self._trusted(runs)
            claims = [run for run in runs if not run.finished and run.expires > now and run.device != self._device]
            if (run := choose(self.runs, claims)) is None:
                return None
            run = msgspec.structs.replace(run, worker=self._worker, device=self._device, expires=now + seconds)
            trial = self._study.ask()
            trial.set_user_attr("run", msgspec.to_builtins(run))
        try:
            run = carry_out(run)
        finally:
            self._record(trial, msgspec.structs.replace(run, expires=0))
        return run

    def _record(self, trial: Any, run: Run) -> None:
        self.runs = [*self.runs, *[run] * run.finished]
        with self._storage.exclusive():
            trial.set_user_attr("run", msgspec.to_builtins(run))  # one write, and the only one that is read back
            self._study.tell(trial, run.time_us, None if run.time_us else optuna.trial.TrialState.FAIL)

    def remembered(self, tiling: Tiling, objective: Callable[[Tiling], float]) -> float:
        """The tiling's stored time; if it has none, `objective` gives it."""
        self.step(
            lambda runs, _: None if any(run.tiling == tiling for run in runs) else Run(tiling=tiling),
            lambda run: msgspec.structs.replace(run, time_us=objective(tiling)),
            seconds=0,
        )
        return next(run.time_us for run in self.runs if run.tiling == tiling and run.time_us)
