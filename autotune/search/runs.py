"""A study's runs as Optuna keeps them, and which of them a worker should trust."""

import time
import uuid
from typing import TYPE_CHECKING

import msgspec

from autotune.core.objective import Run
from autotune.core.textio import convert
from autotune.core.tiling import Tiling

if TYPE_CHECKING:  # a search without trials does not load Optuna
    import optuna

# The system attribute of a trial that holds it: one write, and the only one that is read back.
# Version 0.1.0 kept it among the user attributes, where it swamps the dashboard's table.
_RUN = "run"


def first_runs(runs: list[Run]) -> list[Run]:
    """Of each tiling, in order."""
    first: dict[Tiling, Run] = {}
    for run in runs:
        if not run.repeat:
            first.setdefault(run.tiling, run)
    return list(first.values())


def _id_of(storage: "optuna.storages.BaseStorage", trial: "optuna.Trial") -> int:
    study_id = storage.get_study_id_from_name(trial.study.study_name)
    return storage.get_trial_id_from_study_id_trial_number(study_id, trial.number)


def record(storage: "optuna.storages.BaseStorage", trial: "optuna.Trial", run: Run) -> None:
    storage.set_trial_system_attr(_id_of(storage, trial), _RUN, msgspec.to_builtins(run, enc_hook=dict))
    for_the_dashboard = {"device": run.device, "repeat": run.repeat, "failure": run.failure}
    for name, value in for_the_dashboard.items():
        if value and run.finished:
            trial.set_user_attr(name, value)


def finish(storage: "optuna.storages.BaseStorage", trial: "optuna.Trial", time_us: float | None) -> None:
    """What `Study.tell` does, without the deep copy that takes as long as a run on the backend."""
    from optuna.trial import TrialState

    trial_id, state = _id_of(storage, trial), TrialState.COMPLETE if time_us else TrialState.FAIL
    values = [time_us] if time_us else None
    trial.study.sampler.after_trial(trial.study, storage.get_trial(trial_id), state, values)
    storage.set_trial_state_values(trial_id, state, values)


class Worker:
    """One process among those that share a study."""

    def __init__(self, device: str = "") -> None:
        self.id, self.device = uuid.uuid4().hex, device
        self._finished: dict[int, Run] = {}  # by the trial's number; such a run never changes

    def view(self, study: "optuna.Study") -> tuple[list[Run], list[Run]]:
        """The finished runs that it trusts, and other workers' live claims.

        Another worker's failure counts only if a success of that worker followed, since its card may have been at
        fault. The caller holds its device, so an older claim for the same device is a dead worker's.
        """
        runs = [run for trial in study.get_trials(deepcopy=False) if (run := self._run_of(trial))]
        last_success = {run.worker: index for index, run in enumerate(runs) if run.time_us}
        trusted = [
            run
            for index, run in enumerate(runs)
            if run.time_us or (run.failure and (run.worker == self.id or index < last_success.get(run.worker, 0)))
        ]
        now = time.time()
        return trusted, [run for run in runs if not run.finished and run.expires > now and run.device != self.device]

    def _run_of(self, trial: "optuna.trial.FrozenTrial") -> Run | None:
        if trial.number in self._finished:
            return self._finished[trial.number]
        if not (stored := trial.system_attrs.get(_RUN) or trial.user_attrs.get(_RUN)):
            return None
        run = convert(stored, Run, f"--storage: trial {trial.number}")
        if run.finished:
            self._finished[trial.number] = run
        return run
