import sys
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autotune.cli.groups import AsJson
from autotune.errors import InputError, VerdictError
from autotune.request import ProblemOptions, SearchOptions, TargetOptions, option

if TYPE_CHECKING:
    from autotune.batch.table import Table


@dataclass(frozen=True)
class LeanSearchOptions(SearchOptions):
    """Search"""

    top: int = option(0, "Runners-up to keep in each entry.", metavar="N")


def _tune(table: "Table", jobs: int, scheduler: str | None) -> str:
    from autotune.batch.spread import spread
    from autotune.views.terminal import progress

    tasks = table.to_tune()
    with progress("Tuning") as advance, closing(spread(tasks, jobs, scheduler)) as results:
        table.fill(results, advance)
    counts = {
        "tuned": len(tasks),
        "reused": table.reused,
        "repeated": len(table.tasks) - len(tasks) - table.reused,
        "removed as no longer listed": len(table.extra),
        "without a legal tiling": sum(entry.tiling is None for entry in table.current()),
    }
    return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count or what == "tuned")


def batch(
    shape_list: Annotated[
        Path, typer.Argument(metavar="LIST", help="CSV, TSV, xlsx, YAML, JSON, a result document or an msprof profile.")
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="The table. Its current entries are reused.")
    ],
    layout: ProblemOptions,
    target: TargetOptions,
    effort: LeanSearchOptions,
    check: Annotated[bool, typer.Option("--check", help="Tune nothing; exit 1 unless FILE is current.")] = False,
    summary: Annotated[Path | None, typer.Option(metavar="FILE.md", help="Also write the summary as Markdown.")] = None,
    columns: Annotated[str, typer.Option(metavar="M,K,N", help="The columns of a list that has no header.")] = "",
    jobs: Annotated[int, typer.Option("-j", "--jobs", min=1, metavar="N", help="Cores to tune on.")] = 1,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Tune on this Dask cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Tune a list of shapes into one table, or check that the table is current. A row's columns win over options.

    Example: autotune batch shapes.csv -o tilings.yaml --jobs 4
    """
    from autotune.batch.table import Table
    from autotune.batch.task import TaskMaker
    from autotune.files.documents import document_json
    from autotune.files.shape_lists import read_shapes
    from autotune.outputs import check_writable, write_atomically
    from autotune.views.batch import as_markdown, as_text, difference_summary, tuned_summary
    from autotune.views.terminal import printable

    if summary and summary.resolve() in (shape_list.resolve(), output.resolve()):
        raise InputError(f"--summary {summary} would overwrite the list or the table; name another file")
    for path in filter(None, (summary, None if check else output)):
        check_writable(path)
    task_of = TaskMaker(SearchOptions(**vars(effort)))
    table = Table(output, [task_of(shape) for shape in read_shapes(shape_list, layout, target, columns, task_of.check)])
    differences = list(table.differences()) if check else []
    if differences:
        counts = Counter(each.kind for each in differences)
        outcome = f"{output} differs from {shape_list}: {', '.join(f'{n:,} {kind}' for kind, n in counts.items())}"
    else:
        outcome = f"{output} is up to date" if check else f"{output}: {_tune(table, jobs, scheduler)}"
    results = table.current()
    account = difference_summary(differences) if differences else tuned_summary(results)
    if summary:
        write_atomically(summary, as_markdown(outcome, account))
    if differences or not (check or as_json):
        print(as_text(account), end="", file=sys.stderr if as_json else sys.stdout, flush=True)
    if as_json:
        sys.stdout.write(document_json(results))
    if differences:
        raise VerdictError(f"{outcome}. Run the same command without --check, and commit the table")
    if any(result.tiling is None for result in results):
        raise VerdictError(outcome)
    print(printable(f"{outcome}."), file=sys.stderr)
