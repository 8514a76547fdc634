from typing import Annotated

import typer

from autotune.cli.groups import AsJson, SavedResult
from autotune.cli.sizes import parse_sizes
from autotune.request import ProblemOptions, SearchOptions, TargetOptions


def search(
    *,
    sizes: Annotated[
        list[str] | None, typer.Argument(metavar="M K N", help="Rows of A; columns of A and rows of B; columns of B.")
    ] = None,
    layout: ProblemOptions,
    target: TargetOptions,
    effort: SearchOptions,
    output: SavedResult = None,
    as_json: AsJson = False,
) -> None:
    """Find the best tiling for A[M,K] x B[K,N], and say why it wins.

    Example: autotune search 16 4096 12288 --dtype bf16 --trans-b -o best.yaml
    """
    from autotune.api import run_search
    from autotune.cli.output import deliver
    from autotune.files.documents import measured_job
    from autotune.files.guard import Output, guard, search_outputs
    from autotune.files.kinds import DOCUMENT
    from autotune.search.judge import blank_result
    from autotune.views.terminal import progress

    problem = layout.problem(*parse_sizes("search", sizes or []))
    is_on_card = effort.measure is not None and not target.is_host()
    timed = [measured_job(blank_result(target.job(problem)))] if is_on_card else []
    guard([Output("-o", output, DOCUMENT, timed), *search_outputs(effort)], [target.chip, effort.space])
    with progress("Searching") as advance:
        result = run_search(problem, target, effort, advance)
    deliver([result], output, as_json)
