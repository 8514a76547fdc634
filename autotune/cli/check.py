import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from autotune.cli.groups import AsJson, Explain, SavedResult, with_groups
from autotune.cli.output import deliver
from autotune.cli.sizes import joined_sizes, parse_sizes
from autotune.core.errors import InputError
from autotune.files.checks import check_document, check_struct, is_struct, typed_tiling
from autotune.files.guard import Output, guard
from autotune.files.kinds import DOCUMENT
from autotune.kernels import TILING_EXAMPLE
from autotune.request import ProblemOptions, TargetOptions
from autotune.search import judge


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
        job = target.job(layout.problem(*parse_sizes("check", what)))
        if not tiling:
            raise InputError(f"give the tiling to judge, as in --tiling {TILING_EXAMPLE}")
        results = [judge.check(job, typed_tiling(job, tiling))]
    elif tiling:
        raise InputError("--tiling goes with the sizes M K N; a file holds its own tilings")
    elif is_struct(path):
        source = context.get_parameter_source("dtype")
        result, notes = check_struct(path, layout, target, dtype_given=source is not None and source.name != "DEFAULT")
        print(*notes, sep="\n", file=sys.stderr if as_json else sys.stdout)
        results = [result]
    elif layout != ProblemOptions() or target != TargetOptions(chip=target.chip):
        raise InputError(f"{path} states its own problems and kernels; of the options, only --chip applies to it")
    else:
        results = check_document(path, target.chip)
    deliver(results, output, as_json, explain)
    if any(result.errors for result in results):
        raise typer.Exit(1)
