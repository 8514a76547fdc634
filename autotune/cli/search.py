from typing import Annotated

import typer

from autotune.api import bench_of, job_of_range, job_to_search, run_range, run_search
from autotune.cli.groups import AsJson, Explain, SavedResult, with_groups
from autotune.cli.output import deliver
from autotune.cli.sizes import parse_sizes_or_range
from autotune.core.result import Result
from autotune.files.baselines import baseline_file
from autotune.files.documents import measured_job
from autotune.files.guard import Output, guard, search_outputs
from autotune.files.kinds import DOCUMENT
from autotune.kernels.spaces import load_space
from autotune.request import ProblemOptions, SearchOptions, TargetOptions
from autotune.views.terminal import progress


@with_groups
def search(
    *,
    sizes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="M K N", help="Rows of A, or a range such as 1..256; columns of A and rows of B; columns of B."
        ),
    ] = None,
    layout: ProblemOptions,
    target: TargetOptions,
    effort: SearchOptions,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="FILE|FIELD=N,...",
            help="Your own tiling, to compare with: a result document, a TCubeTiling or fields.",
            show_default="the kernel's default",
        ),
    ] = None,
    output: SavedResult = None,
    as_json: AsJson = False,
    explain: Explain = False,
) -> None:
    """Example: autotune search 16 4096 12288 --dtype bf16 --trans-b -o best.yaml"""
    (span, m, k, n), bench = parse_sizes_or_range("search", sizes or []), bench_of(effort)
    if span:
        job = job_of_range(span, k, n, layout, target, effort)
    else:
        job = job_to_search(layout.problem(m, k, n), target, effort, bench)
    timed = [] if effort.measure is None else [measured_job(Result(subject=job.subject()))]
    inputs = [target.chip, effort.space, baseline_file(baseline)]
    guard([Output("-o", output, DOCUMENT, timed), *search_outputs(effort)], inputs)
    space = load_space(effort.space, effort.fix or ())
    with progress("Searching") as advance:
        if span:
            results = run_range(job, span, space, effort, advance, baseline)
        else:
            results = [run_search(job, space, effort, advance, baseline=baseline, bench=bench)]
    deliver(results, output, as_json, explain)
