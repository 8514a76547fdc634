"""The library's entry point."""

import operator
import os
from dataclasses import fields
from typing import Any

from autotune.errors import InputError, unknown
from autotune.problem import Problem
from autotune.request import ProblemOptions, SearchOptions, TargetOptions, take
from autotune.result import Result
from autotune.search.tune import Progress, Settings, search
from autotune.space import load_space

_GROUPS = (ProblemOptions, TargetOptions, SearchOptions)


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
    options.setdefault("chip", os.environ.get("AUTOTUNE_CHIP", ""))
    layout, target, effort = take(ProblemOptions, options), take(TargetOptions, options), take(SearchOptions, options)
    if options:
        raise unknown("option", next(iter(options)), (each.name for group in _GROUPS for each in fields(group)))
    try:
        sizes = [operator.index(size) for size in (m, k, n)]
    except TypeError:
        raise InputError(f"M, K and N must be whole numbers, not {m!r}, {k!r} and {n!r}") from None
    return run_search(layout.problem(*sizes), target, effort)
