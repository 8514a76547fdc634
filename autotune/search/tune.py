"""A whole search: shortlist by the model, a study on the backend, and the winner verified and explained."""

import time
from collections.abc import Callable
from functools import cache

import msgspec
import numpy as np

from autotune.errors import InputError
from autotune.job import Job
from autotune.result import Result, Study
from autotune.search import advice
from autotune.search.judge import described
from autotune.search.nearest import legal_neighbour
from autotune.search.predict import Predicted, predict
from autotune.search.shortlist import NoLegalTiling, Shortlist, ranking, shortlist
from autotune.search.study import study
from autotune.space import Space
from autotune.tiling import Tiling, Tilings

Progress = Callable[[int, int], None]  # trials done, trials planned
Recall = Callable[[Tiling, Callable[[Tiling], float]], float]  # a stored time, or else the one that it works out


class Settings(msgspec.Struct, frozen=True):
    trials: int | None = None  # None: the space's own number
    seed: int = 0
    top: int = 3  # runners-up to report
    timeout: float | None = None  # seconds
    advises: bool = True  # on kernel options and on cures for conflicts

    def __post_init__(self) -> None:
        if self.timeout is not None and not 0 < self.timeout < np.inf:
            raise InputError(f"timeout is {self.timeout}; it must be a number of seconds above 0")
        for name in self.__struct_fields__:
            if (getattr(self, name) or 0) < 0:
                raise InputError(f"{name} is {getattr(self, name)}; it must be 0 or more")


def candidates(job: Job, space: Space) -> Shortlist:
    """The shortlist; for an empty space, the error also names a legal neighbour."""
    try:
        return shortlist(job, space)
    except NoLegalTiling as error:
        raise NoLegalTiling(
            f"no legal tiling for {job.problem.shapes}. {error}. {legal_neighbour(job, space)}."
        ) from None


def study_record(listed: Shortlist, space: Space, settings: Settings, trials_us: list[float | None]) -> Study:
    return Study(
        space=space.name,
        seed=settings.seed,
        candidates=listed.candidates,
        fixed=space.pins,
        rejected=listed.rejected,
        trials_us=tuple(trials_us),
    )


def winner_result(
    ranked: list[Predicted], listed: Shortlist, space: Space, settings: Settings, trials_us: list[float | None]
) -> Result:
    """The first of `ranked`, verified and explained."""
    best, result = ranked[0], described(ranked[0])
    assert result.prediction is not None
    return msgspec.structs.replace(
        result,
        needs=(*result.needs, listed.remark) if listed.remark else result.needs,
        advice=advice.option_advice(best, listed.tilings, space) if settings.advises else (),
        cures=advice.cures(best, result.prediction.costs_us["conflicts"], space) if settings.advises else (),
        runners_up=tuple(advice.runner_up(other, best) for other in ranked[1 : 1 + settings.top]),
        study=study_record(listed, space, settings, trials_us),
    )


def search(
    job: Job, space: Space, settings: Settings, progress: Progress | None = None, recall: Recall | None = None
) -> Result:
    deadline = time.perf_counter() + (settings.timeout or np.inf)
    trials = space.effort.trials if settings.trials is None else settings.trials
    listed = candidates(job, space if trials else space.with_one_pass())
    if not trials:
        rows = ranking(listed.tilings, listed.estimates_us)[: 1 + settings.top]
        return winner_result(
            [predict(job, listed.tilings.row(row), walked=False) for row in rows], listed, space, settings, []
        )

    tried: list[Tiling] = []
    walked = cache(lambda tiling: predict(job, tiling))

    def objective(tiling: Tiling) -> float:
        time_us = recall(tiling, lambda new: walked(new).time_us) if recall else walked(tiling).time_us
        tried.append(tiling)
        if progress:
            progress(len(tried), min(trials, len(listed.tilings)))
        return time_us

    trials_us = []
    for _, time_us in study(listed.tilings, objective, trials, settings.seed):
        trials_us.append(time_us)
        if time.perf_counter() > deadline:
            break
    order = ranking(Tilings.of(*tried), np.array(trials_us))[: 1 + settings.top]
    return winner_result([walked(tried[index]) for index in order], listed, space, settings, trials_us)
