"""The library's entry point."""

import os
from typing import Any

from autotune.files.guard import guard, search_outputs
from autotune.problem import Problem
from autotune.request import ProblemOptions, SearchOptions, TargetOptions, checked_options, checked_sizes, take
from autotune.result import Result
from autotune.search.tune import Progress, Settings, search
from autotune.space import load_space


def run_search(
    problem: Problem, target: TargetOptions, effort: SearchOptions, progress: Progress | None = None
) -> Result:
    space = load_space(effort.space, effort.fix or ())
    settings = Settings(effort.trials, effort.seed, effort.top, effort.timeout)
    effort.check(target.is_host())
    if target.is_host():
        from autotune.search import host

        return host.search(problem, space.pins, settings, progress)
    if effort.measure is None and effort.storage is None:
        return search(target.job(problem), space, settings, progress)
    from autotune.device.search import measured_search, stored_search

    chosen = stored_search if effort.measure is None else measured_search
    return chosen(target.job(problem), space, settings, effort, progress)


def tune(m: int, k: int, n: int, /, **options: Any) -> Result:
    """The best tiling for A[m,k] x B[k,n]. Options are those of `autotune search`, as in `trans_b=True`.

    `fix` also takes a mapping. Raises InputError for bad options, and VerdictError if no tiling is legal.
    """
    given = {"chip": os.environ.get("AUTOTUNE_CHIP", ""), **checked_options(options)}
    layout, target, effort = take(ProblemOptions, given), take(TargetOptions, given), take(SearchOptions, given)
    problem = layout.problem(*checked_sizes(m, k, n))
    guard(search_outputs(effort), [target.chip, effort.space])
    return run_search(problem, target, effort)
