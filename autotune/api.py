"""The library's entry point, and the one way from a request to a search."""

import os

from autotune.core.objective import Objective
from autotune.core.result import Result
from autotune.core.space import Space
from autotune.files.baselines import baseline_file, read_baseline
from autotune.files.guard import guard, search_outputs
from autotune.kernels.job import Job
from autotune.kernels.spaces import load_space, with_limits_of
from autotune.request import (
    ProblemOptions,
    SearchOptions,
    TargetOptions,
    checked_baseline,
    checked_options,
    checked_sizes,
    take,
)
from autotune.search.backend import Backend
from autotune.search.settings import Settings
from autotune.search.tune import Progress, search


def settings_of(effort: SearchOptions, advises: bool = True) -> Settings:
    return Settings(effort.trials, effort.seed, effort.top, effort.timeout, effort.sampler, advises)


def run_search(
    job: Job,
    space: Space,
    effort: SearchOptions,
    progress: Progress | None = None,
    advises: bool = True,
    baseline: str | None = None,
) -> Result:
    settings = settings_of(effort, advises)
    effort.check(job.kernel.runs_here)
    job = with_limits_of(space, job)
    given = None if baseline is None else read_baseline(job, baseline)
    objective: Objective
    if job.kernel.runs_here:
        objective = job.kernel.clock(job, space, settings.trials, settings.timeout)
    elif effort.measure is not None:
        from autotune.card.objective import Card  # it loads chardet and the table readers, which no other search needs

        objective = Card(job, space, effort)
    else:
        objective = Backend(job, space, settings, effort.study)
    return search(job, space, settings, objective, effort.storage, progress, given)


def tune(m: int, k: int, n: int, /, *, baseline: object = None, **options: object) -> Result:
    """The best tiling for A[m,k] x B[k,n]. Options are those of `autotune search`, as in `trans_b=True`.

    `fix` and `baseline` also take a mapping, and `sampler` any Optuna sampler. Raises InputError for bad options, and
    VerdictError if no tiling is legal.
    """
    given = {"chip": os.environ.get("AUTOTUNE_CHIP", ""), **checked_options(options)}
    layout, target, effort = take(ProblemOptions, given), take(TargetOptions, given), take(SearchOptions, given)
    problem = layout.problem(*checked_sizes(m, k, n))
    own = checked_baseline(baseline)
    guard(search_outputs(effort), [target.chip, effort.space, baseline_file(own)])
    return run_search(target.job(problem), load_space(effort.space, effort.fix or ()), effort, baseline=own)
