import logging
import os
import sys
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from autotune.api import bench_of, note_unused_by_ranges, on_the_card, wants_bench
from autotune.batch.fingerprint import fingerprint_of
from autotune.batch.spread import spread
from autotune.batch.table import Table, stored_chip
from autotune.batch.task import TaskMaker, has_failed, is_untuned
from autotune.cli.groups import AsJson, with_groups
from autotune.core.errors import VerdictError
from autotune.core.outputs import append, check_writable, is_same_file, write_atomically
from autotune.files.documents import document_json
from autotune.files.guard import Output, guard, search_outputs
from autotune.files.kinds import SUMMARY, is_wholly_from_batch
from autotune.files.profile_jobs import DECODE_ROWS, ProfileOptions
from autotune.files.shape_lists import read_shapes
from autotune.kernels import DEFAULT_KERNEL, KERNEL_HELP
from autotune.kernels.spaces import check_agrees
from autotune.request import ProblemOptions, SearchOptions, TargetOptions, option
from autotune.views.batch import difference_summary, tuned_summary
from autotune.views.summary import as_markdown, as_text
from autotune.views.terminal import printable, progress

log = logging.getLogger("autotune")


@dataclass(frozen=True)
class LeanSearchOptions(SearchOptions):
    """Search"""

    top: int = option(0, "Runners-up to keep in each entry.", metavar="N")


@dataclass(frozen=True)
class ListTargetOptions(TargetOptions):
    """Chip and kernel"""

    kernel: str = option(
        "", KERNEL_HELP, metavar="NAME", show_default=f"{DEFAULT_KERNEL}; in a profile, that of each call's operator"
    )


def _tune(table: Table, jobs: int, scheduler: str | None) -> str:
    tasks = table.to_tune()
    for task in tasks:
        if task.bench:
            task.bench.runner(task.shape.job)  # what the machine lacks for a late row is named before the first
    with progress("Tuning") as advance, closing(spread(tasks, jobs, scheduler)) as results:
        table.fill(results, advance)
    untuned = [fingerprint_of(entry) for entry in table.current() if is_untuned(entry)]
    counts = {
        "tuned": len({task.fingerprint for task in tasks}.difference(untuned)),
        "reused": table.reused,
        "repeated": len(table.tasks) - len(tasks) - table.reused,
        "removed as no longer listed": len(table.extra),
        "without a legal tiling": sum(entry.tiling is None for entry in table.current()) - len(untuned),
        "on which no tiling acts": len(untuned),
    }
    return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count or what == "tuned")


def _is_step_summary(path: Path | None) -> bool:
    """Whether it is the file that all commands of a step in GitHub Actions write to."""
    shared = os.environ.get("GITHUB_STEP_SUMMARY")
    return bool(path and shared and is_same_file(path, shared))


@with_groups
def batch(
    shape_list: Annotated[
        Path, typer.Argument(metavar="LIST", help="CSV, TSV, xlsx, YAML, JSON, a result document or an msprof profile.")
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="The table. Its current entries are reused.")
    ],
    layout: ProblemOptions,
    given: ListTargetOptions,
    effort: LeanSearchOptions,
    check: Annotated[bool, typer.Option("--check", help="Tune nothing; exit 1 unless FILE is current.")] = False,
    summary: Annotated[Path | None, typer.Option(metavar="FILE.md", help="Also write the summary as Markdown.")] = None,
    discard_measured: Annotated[
        bool, typer.Option("--discard-measured", help="Let this run replace or remove entries that a card timed.")
    ] = False,
    columns: Annotated[str, typer.Option(metavar="M,K,N", help="The columns of a list that has no header.")] = "",
    decode_rows: Annotated[
        int, typer.Option(min=0, metavar="M", help="In a profile, a call with at most this many rows is decode.")
    ] = DECODE_ROWS,
    jobs: Annotated[int, typer.Option("-j", "--jobs", min=1, metavar="N", help="Cores to tune on.")] = 1,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Tune on this Dask cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Example: autotune batch shapes.csv -o tilings.yaml --jobs 4"""
    target = replace(TargetOptions(**vars(given)), kernel=given.kernel or DEFAULT_KERNEL)
    bench = None if check else bench_of(effort)
    task_of = TaskMaker(SearchOptions(**vars(effort)), bench)
    check_agrees(task_of.space, target.options())  # once, and not for each row
    if check and wants_bench(effort):  # as in CI, which has no card to ask
        target = replace(target, chip=target.chip or stored_chip(output))
    target = on_the_card(target, bench)
    has_own_command = effort.measure is not None and not wants_bench(effort)  # which can run only one kernel
    for_profile = ProfileOptions(is_kernel_named=bool(given.kernel) or has_own_command, decode_rows=decode_rows)
    shapes, profile = read_shapes(shape_list, layout, target, columns, task_of.check, for_profile)
    if any(shape.serves_m for shape in shapes):
        note_unused_by_ranges(effort)
    inputs: list[str | Path] = [target.chip, effort.space, *(shape.job.processor.file for shape in shapes)]
    if not (is_same_file(shape_list, output) and is_wholly_from_batch(output)):  # a table may be its own list
        inputs.append(shape_list)
    adds_summary = _is_step_summary(summary)
    outputs = [Output("--summary", summary, None if adds_summary else SUMMARY), *search_outputs(effort)]
    if check:
        guard(outputs, [*inputs, output])
    else:
        guard([Output("-o", output), *outputs], inputs)
        check_writable(output)
    table = Table(output, [task_of(shape) for shape in shapes], discard_measured, profile)
    if not check:
        table.check_replaceable()
    differences = list(table.differences()) if check else []
    if differences:
        counts = Counter(each.kind for each in differences)
        outcome = f"{output} differs from {shape_list}: {', '.join(f'{n:,} {kind}' for kind, n in counts.items())}"
    else:
        outcome = f"{output} is up to date" if check else f"{output}: {_tune(table, jobs, scheduler)}"
    results = table.current()
    account = difference_summary(differences) if differences else tuned_summary(results, profile, output)
    if summary and adds_summary:
        # The empty line ends whatever block an earlier command left open.
        append(summary, f"\n{as_markdown(outcome, account)}\n".encode())
    elif summary:
        write_atomically(summary, as_markdown(outcome, account))
    if differences or not (check or as_json):
        print(as_text(account), end="", file=sys.stderr if as_json else sys.stdout, flush=True)
    if as_json:
        sys.stdout.write(document_json(results, profile))
    for warning in account.warnings:
        log.warning(warning)
    if differences:
        raise VerdictError(f"{outcome}. Run the same command without --check, and commit the table")
    if any(map(has_failed, results)):
        raise VerdictError(outcome)
    print(printable(f"{outcome}."), file=sys.stderr)
