from typing import Annotated

import typer

from autotune.api import bench_of, job_to_search, run_search
from autotune.cli.groups import AsJson, Explain, SavedResult, with_groups
from autotune.cli.output import deliver
from autotune.cli.sizes import parse_sizes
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
        list[str] | None, typer.Argument(metavar="M K N", help="Rows of A; columns of A and rows of B; columns of B.")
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
    problem, bench = layout.problem(*parse_sizes("search", sizes or [])), bench_of(effort)
    job = job_to_search(problem, target, effort, bench)
    timed = [] if effort.measure is None else [measured_job(Result(subject=job.subject()))]
    inputs = [target.chip, effort.space, baseline_file(baseline)]
    guard([Output("-o", output, DOCUMENT, timed), *search_outputs(effort)], inputs)
    space = load_space(effort.space, effort.fix or ())
    with progress("Searching") as advance:
        result = run_search(job, space, effort, advance, baseline=baseline, bench=bench)
    deliver([result], output, as_json, explain)
