"""The library's entry point, and the one way from a request to a search."""

import logging
import os
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, overload

from autotune.core.errors import InputError
from autotune.core.groups import parse_groups
from autotune.core.objective import Objective
from autotune.core.problem import Problem
from autotune.core.result import Result
from autotune.core.space import Space
from autotune.core.spans import Span, check_any_m, parse_span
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
    from autotune.files.lookup import Table

CARD = "card"  # as --measure, it means the kernel's own runner
_OF_A_STUDY = ("trials", "timeout", "sampler", "storage")

log = logging.getLogger("autotune")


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


def check_range(job: Job, effort: SearchOptions) -> None:
    """Raises InputError unless a range of M can be searched so."""
    from autotune.kernels.ranges import check_takes_ranges  # here and below: a plain search needs nothing of ranges

    check_takes_ranges(job)
    if effort.measure is not None:
        raise InputError("--measure times one M, so it does not go with a range; list the M to time, and run `batch`")


def note_unused_by_ranges(effort: SearchOptions) -> None:
    given = [name for name in _OF_A_STUDY if getattr(effort, name) not in (getattr(SearchOptions, name), 0)]
    if given:
        log.warning(f"A range of M is searched without a study, so it has no use for --{' and --'.join(given)}.")


def run_range(
    job: Job,
    span: Span,
    space: Space,
    effort: SearchOptions,
    progress: Progress | None = None,
    baseline: str | None = None,
) -> list[Result]:
    """`job` is for the range's largest M."""
    from autotune.search import ranges

    job = with_limits_of(space, job)
    given = None if baseline is None else read_baseline(job, baseline, span)
    return ranges.search(job, span, space, settings_of(effort), progress, given)


def problem_at_top(layout: ProblemOptions, span: Span | None, m: int, k: int, n: int) -> Problem:
    """With a range, `m` is its largest."""
    if span:
        check_any_m(parse_groups(layout.groups))
    return layout.problem(m, k, n)


def job_of_range(
    span: Span, k: int, n: int, layout: ProblemOptions, target: TargetOptions, effort: SearchOptions
) -> Job:
    job = target.job(problem_at_top(layout, span, span.high, k, n))
    check_range(job, effort)
    effort.check(runs_here=False)
    note_unused_by_ranges(effort)
    return job


def _span(m: object) -> Span | None:
    """None if it is not meant as one."""
    if isinstance(m, range):
        if m.step != 1:
            raise InputError(f"a range holds every M, and {m} has a step of {m.step}")
        return Span(m.start, m.stop - 1).checked()
    if isinstance(m, tuple | list) and len(m) == len(Span._fields):
        return Span(*checked_sizes(m[0], m[1], 1)[:2]).checked()
    return parse_span(m) if isinstance(m, str) else None


def checked_sizes_or_range(m: object, k: object, n: object) -> tuple[Span | None, int, int, int]:
    """With a range, M is its largest."""
    span = _span(m)
    m, k, n = checked_sizes(span.high if span else m, k, n)
    return span, m, k, n


def given_options(options: Mapping[str, object]) -> dict[str, Any]:
    """A caller's options as the command line would give them, with the environment's chip."""
    return {"chip": os.environ.get("AUTOTUNE_CHIP", ""), **checked_options(options)}


@overload
def tune(m: int, k: int, n: int, /, *, baseline: object = None, **options: object) -> Result: ...
@overload
def tune(
    m: str | range | tuple[int, int], k: int, n: int, /, *, baseline: object = None, **options: object
) -> "Table": ...
def tune(m: object, k: int, n: int, /, *, baseline: object = None, **options: object) -> "Result | Table":
    """The best tiling for A[m,k] x B[k,n]. Options are those of `autotune search`, as in `trans_b=True`.

    For a range of M, as "1..256", (1, 256) or range(1, 257), it returns a table of the tilings that serve it.
    `fix` and `baseline` also take a mapping, and `sampler` any Optuna sampler. Raises InputError for bad options, and
    VerdictError if no tiling is legal, or if a card shows that none would act.
    """
    given = given_options(options)
    layout, target, effort = take(ProblemOptions, given), take(TargetOptions, given), take(SearchOptions, given)
    span, m, k, n = checked_sizes_or_range(m, k, n)
    own = checked_baseline(baseline)
    guard(search_outputs(effort), [target.chip, effort.space, baseline_file(own)])
    if span:
        from autotune.files.lookup import Table

        job = job_of_range(span, k, n, layout, target, effort)
        return Table(run_range(job, span, load_space(effort.space, effort.fix or ()), effort, baseline=own))
    problem, bench = layout.problem(m, k, n), bench_of(effort)
    job = job_to_search(problem, target, effort, bench)
    return run_search(job, load_space(effort.space, effort.fix or ()), effort, baseline=own, bench=bench)
