import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from autotune.api import problem_at_top
from autotune.cli.groups import AsJson, Explain, SavedResult, with_groups
from autotune.cli.output import deliver
from autotune.cli.sizes import joined_sizes, parse_sizes_or_range
from autotune.core.errors import InputError
from autotune.files.checks import check_file, check_typed
from autotune.files.guard import Output, guard
from autotune.files.kinds import DOCUMENT
from autotune.request import ProblemOptions, TargetOptions


@with_groups
def check(
    context: typer.Context,
    what: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE | M K N", help="A result document, a 200-byte TCubeTiling (needs --dtype), or the sizes."
        ),
    ],
    layout: ProblemOptions,
    target: TargetOptions,
    tiling: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=N,...|default",
            help="With M K N: the tiling, whose other fields get the plain choice; or the untuned one.",
        ),
    ] = None,
    output: SavedResult = None,
    as_json: AsJson = False,
    explain: Explain = False,
) -> None:
    """Example: autotune check 256 1024 256 --tiling {tiling}

    Example: autotune check tiling.bin --dtype fp16 --trans-b
    """

    path = Path(what[0])
    has_sizes = len(what) > 1 or (joined_sizes(what[0]) and not os.path.exists(path))
    guard([Output("-o", output, DOCUMENT)], [target.chip] if has_sizes else [target.chip, path])
    if has_sizes:
        span, m, k, n = parse_sizes_or_range("check", what)
        results = [check_typed(target.job(problem_at_top(layout, span, m, k, n)), tiling or [], span)]
    elif tiling:
        raise InputError("--tiling goes with the sizes M K N; a file holds its own tilings")
    else:
        source = context.get_parameter_source("dtype")
        results, notes = check_file(path, layout, target, dtype_given=source is not None and source.name != "DEFAULT")
        for note in notes:
            print(note, file=sys.stderr if as_json else sys.stdout)
    deliver(results, output, as_json, explain)
    if any(result.errors for result in results):
        raise typer.Exit(1)
