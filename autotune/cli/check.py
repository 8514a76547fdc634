import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autotune.cli.groups import AsJson, SavedResult
from autotune.cli.sizes import joined_sizes, parse_sizes
from autotune.core.errors import InputError
from autotune.core.outputs import head
from autotune.kernels import TILING_EXAMPLE
from autotune.request import ProblemOptions, TargetOptions

if TYPE_CHECKING:
    from autotune.core.result import Result


def _is_struct(path: Path) -> bool:
    """By its name, or by its first field: a core count has high bytes of zero, which no text has."""
    return path.suffix.lower() == ".bin" or (
        os.path.isfile(path) and os.access(path, os.R_OK) and head(path)[1:4] == bytes(3)
    )


def _check_given(sizes: list[str], fields: list[str], layout: ProblemOptions, target: TargetOptions) -> "Result":
    from autotune.kernels.spaces import parse_fields
    from autotune.search import verdict

    job = target.job(layout.problem(*parse_sizes("check", sizes)))
    if not fields:
        raise InputError(f"give the tiling to judge, as in --tiling {TILING_EXAMPLE}")
    return verdict.check(job, job.kernel.complete(job, parse_fields(fields, "--tiling")))


def _check_document(path: Path, layout: ProblemOptions, target: TargetOptions) -> "list[Result]":
    import msgspec

    from autotune.core.parts import NO_TILING, Judgement, Label
    from autotune.files.documents import job_of, read_results
    from autotune.search import verdict

    if layout != ProblemOptions() or target != TargetOptions(chip=target.chip):
        raise InputError(f"{path} states its own problems and kernels; of the options, only --chip applies to it")
    checked = []
    for index, stored in enumerate(read_results(path)):
        if stored.tiling is None:
            checked.append(
                msgspec.structs.replace(stored, judgement=Judgement(errors=[NO_TILING], findings=stored.findings))
            )
            continue
        try:
            result = verdict.check(job_of(stored, target.chip), stored.tiling)
        except InputError as error:
            raise InputError(f"{path}: results[{index}]: {error}") from None
        checked.append(msgspec.structs.replace(result, label=Label(name=stored.name)))
    return checked


def _check_struct(
    path: Path, layout: ProblemOptions, target: TargetOptions, dtype_given: bool
) -> "tuple[Result, list[str]]":
    from autotune.search import verdict

    sizeless = target.job(layout.problem(1, 1, 1))
    job, tiling, notes = sizeless.kernel.unpack(sizeless, path)
    if not dtype_given:
        raise InputError(
            f"{path} is a TCubeTiling, which holds no types or transposes; "
            "give --dtype, and --trans-a or --trans-b where they apply"
        )
    return verdict.check(job, tiling), notes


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
        typer.Option(metavar="FIELD=N,...", help="With M K N: the tiling. Fields left out get the plain choice."),
    ] = None,
    output: SavedResult = None,
    as_json: AsJson = False,
) -> None:
    """Judge a given tiling: every broken rule and the nearest legal tiling, or else its run and cost.

    Example: autotune check 256 1024 256 --tiling {TILING_EXAMPLE}

    Example: autotune check tiling.bin --dtype fp16 --trans-b
    """
    from autotune.cli.output import deliver
    from autotune.files.guard import Output, guard
    from autotune.files.kinds import DOCUMENT

    has_sizes = len(what) > 1 or (joined_sizes(what[0]) and not os.path.exists(what[0]))
    guard([Output("-o", output, DOCUMENT)], [target.chip] if has_sizes else [target.chip, *what])
    if has_sizes:
        results = [_check_given(what, tiling or [], layout, target)]
    elif tiling:
        raise InputError("--tiling goes with the sizes M K N; a file holds its own tilings")
    elif _is_struct(Path(what[0])):
        source = context.get_parameter_source("dtype")
        dtype_given = source is not None and source.name != "DEFAULT"
        result, notes = _check_struct(Path(what[0]), layout, target, dtype_given)
        print(*notes, sep="\n", file=sys.stderr if as_json else sys.stdout)
        results = [result]
    else:
        results = _check_document(Path(what[0]), layout, target)
    deliver(results, output, as_json)
    if any(result.errors for result in results):
        raise typer.Exit(1)
