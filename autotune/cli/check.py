import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autotune.cli.groups import AsJson, SavedResult
from autotune.cli.sizes import joined_sizes, parse_sizes
from autotune.errors import InputError
from autotune.request import ProblemOptions, TargetOptions

if TYPE_CHECKING:
    from autotune.files.cube_tiling import CubeTiling
    from autotune.job import Job
    from autotune.result import Result


def _check_given(sizes: list[str], fields: list[str], layout: ProblemOptions, target: TargetOptions) -> "Result":
    from autotune.kernels import completed
    from autotune.search import judge
    from autotune.space import parse_fields

    m, k, n = parse_sizes("check", sizes)
    if not fields:
        raise InputError("give the tiling to judge, as in --tiling baseM=128,baseN=256,baseK=64")
    if target.is_host():
        from autotune.search import host

        problem = layout.problem(m, k, n)
        return host.check(problem, host.completed(problem, parse_fields(fields, "--tiling")))
    job = target.job(layout.problem(m, k, n))
    return judge.check(job, completed(job, parse_fields(fields, "--tiling")))


def _check_document(path: Path, layout: ProblemOptions, target: TargetOptions) -> "list[Result]":
    import msgspec

    from autotune.chip import HOST
    from autotune.files.documents import job_of, read_results
    from autotune.result import NO_TILING
    from autotune.search import judge

    if layout != ProblemOptions() or target != TargetOptions(chip=target.chip):
        raise InputError(f"{path} states its own problems and kernels; of the options, only --chip applies to it")
    checked = []
    for index, stored in enumerate(read_results(path)):
        try:
            if stored.tiling is None:
                checked.append(msgspec.structs.replace(stored, errors=[NO_TILING]))
                continue
            if target.is_host() or (stored.kernel == HOST and not target.chip):
                from autotune.search import host

                result = host.check(stored.problem, stored.tiling)
            else:
                result = judge.check(job_of(stored, target.chip), stored.tiling)
            checked.append(msgspec.structs.replace(result, name=stored.name))
        except InputError as error:
            raise InputError(f"{path}: results[{index}]: {error}") from None
    return checked


def _struct_notes(stored: "CubeTiling", job: "Job") -> list[str]:
    """What was assumed, and what the rules do not see."""
    from autotune.files.cube_tiling import SHARE_FIELDS

    p = job.problem
    notes = [
        f"A TCubeTiling holds no types, layout or template. Assumed: {p.dtype} -> {p.out_dtype}, "
        f"A stored {'[K,M]' if p.trans_a else '[M,K]'} as {p.a_format.upper()}, "
        f"B stored {'[N,K]' if p.trans_b else '[K,N]'} as {p.b_format.upper()}, "
        f"C as {p.c_format.upper()}, the {job.kernel} template."
    ]
    for name, expected in stored.departures(p).items():
        if name not in SHARE_FIELDS:
            notes.append(f"{name} is {stored.fields[name]}, where a plain matmul has {expected}; it was not judged.")
        elif stored.fields[name] < expected:
            notes.append(
                f"{name} is {stored.fields[name]:,} and the buffers take {expected:,} bytes: either --dtype is wrong, "
                "or a buffer allocated after Matmul's would overlap them."
            )
    return notes


def _check_struct(
    path: Path, layout: ProblemOptions, target: TargetOptions, dtype_given: bool
) -> "tuple[Result, list[str]]":
    from autotune.files.cube_tiling import read_cube_tiling
    from autotune.search import judge

    stored = read_cube_tiling(path)
    if not dtype_given:
        raise InputError(
            f"{path} is a TCubeTiling, which holds no types or transposes; "
            "give --dtype, and --trans-a or --trans-b where they apply"
        )
    try:
        if layout.bias and not stored.bias:
            raise InputError("its isBias is 0, so --bias does not apply")
        job = target.job(replace(layout, bias=stored.bias).problem(*stored.sizes))
        if job.kernel == "matmulv3":
            raise InputError("a TCubeTiling lacks MatMulV3's L2 fields and mode; it is for --kernel mdl or norm")
        return judge.check(job, stored.tiling), _struct_notes(stored, job)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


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

    Example: autotune check 256 1024 256 --tiling baseM=128,baseN=256,baseK=64,stepKa=4,stepKb=4

    Example: autotune check tiling.bin --dtype fp16 --trans-b
    """
    from autotune.cli.output import deliver
    from autotune.files.cube_tiling import is_cube_tiling
    from autotune.files.guard import Output, guard
    from autotune.files.kinds import DOCUMENT

    has_sizes = len(what) > 1 or (joined_sizes(what[0]) and not os.path.exists(what[0]))
    guard([Output("-o", output, DOCUMENT)], [target.chip] if has_sizes else [target.chip, *what])
    if has_sizes:
        results = [_check_given(what, tiling or [], layout, target)]
    elif tiling:
        raise InputError("--tiling goes with the sizes M K N; a file holds its own tilings")
    elif is_cube_tiling(Path(what[0])):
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
