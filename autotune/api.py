"""The library's entry point, and the one way from a request to a search."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from autotune.core.objective import Objective
from autotune.core.problem import Problem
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

if TYPE_CHECKING:
    from autotune.card.bench import Bench

CARD = "card"  # as --measure, it means the kernel's own runner


def settings_of(effort: SearchOptions, advises: bool = True) -> Settings:
    return Settings(effort.trials, effort.seed, effort.top, effort.timeout, effort.sampler, advises)


def wants_bench(effort: SearchOptions) -> bool:
    return (effort.measure or "").strip().lower() == CARD


def bench_of(effort: SearchOptions) -> "Bench | None":
    """The card of `--measure card`."""
    if not wants_bench(effort):
        return None
    from autotune.card.bench import Bench  # no other search needs it

    return Bench(effort.device, effort.measure_timeout)


def on_the_card(target: TargetOptions, bench: "Bench | None") -> TargetOptions:
    """With the card's chip. Raises InputError if the user has named another."""
    if not bench:
        return target
    chip = bench.chip(target.chip)
    return replace(target, chip=target.chip or chip.name)


def job_to_search(problem: Problem, target: TargetOptions, effort: SearchOptions, bench: "Bench | None") -> Job:
    """Bad usage is refused before a card is looked for."""
    job = target.job(problem)
    if not bench:
        return job
    effort.check(job.kernel.runs_here)
    bench.check_supported(job)
    return on_the_card(target, bench).job(problem)


def run_search(
    job: Job,
    space: Space,
    effort: SearchOptions,
    progress: Progress | None = None,
    advises: bool = True,
    baseline: str | None = None,
    bench: "Bench | None" = None,
) -> Result:
    """Searches that share a `bench` ask for the card only once."""
    settings = settings_of(effort, advises)
    effort.check(job.kernel.runs_here)
    job = with_limits_of(space, job)
    given = None if baseline is None else read_baseline(job, baseline)
    objective: Objective
    if job.kernel.runs_here:
        objective = job.kernel.clock(job, space, settings.trials, settings.timeout)
    elif effort.measure is not None:
        from autotune.card.objective import Card  # it loads chardet and the table readers, which no other search needs

        objective = Card(job, space, effort, bench or bench_of(effort))
    else:
        objective = Backend(job, space, settings, effort.study)
    return search(job, space, settings, objective, effort.storage, progress, given)


def given_options(options: Mapping[str, object]) -> dict[str, Any]:
    """A caller's options as the command line would give them, with the environment's chip."""
    return {"chip": os.environ.get("AUTOTUNE_CHIP", ""), **checked_options(options)}


def tune(m: int, k: int, n: int, /, *, baseline: object = None, **options: object) -> Result:
    """The best tiling for A[m,k] x B[k,n]. Options are those of `autotune search`, as in `trans_b=True`.

    `fix` and `baseline` also take a mapping, and `sampler` any Optuna sampler. Raises InputError for bad options, and
    VerdictError if no tiling is legal, or if a card shows that none would act.
    """
    given = given_options(options)
    layout, target, effort = take(ProblemOptions, given), take(TargetOptions, given), take(SearchOptions, given)
    problem = layout.problem(*checked_sizes(m, k, n))
    own = checked_baseline(baseline)
    guard(search_outputs(effort), [target.chip, effort.space, baseline_file(own)])
    bench = bench_of(effort)
    job = job_to_search(problem, target, effort, bench)
    return run_search(job, load_space(effort.space, effort.fix or ()), effort, baseline=own, bench=bench)
