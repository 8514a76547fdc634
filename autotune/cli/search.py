from typing import Annotated

import typer

from autotune.cli.groups import AsJson, SavedResult
from autotune.request import ProblemOptions, SearchOptions, TargetOptions


def search(
    m: Annotated[int, typer.Argument(metavar="M", help="Rows of A and of C.")],
    k: Annotated[int, typer.Argument(metavar="K", help="Columns of A, rows of B.")],
    n: Annotated[int, typer.Argument(metavar="N", help="Columns of B and of C.")],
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
    from autotune.cli.output import check_output, deliver
    from autotune.views.terminal import progress

    check_output(output)
    with progress("Searching") as advance:
        result = run_search(layout.problem(m, k, n), target, effort, advance)
    deliver([result], output, as_json)
