import sys
from pathlib import Path
from typing import Annotated

import typer

from autotune.cli import completion
from autotune.files.documents import read_results
from autotune.files.exports import Selection, all_formats, export_results
from autotune.files.lookup import Table
from autotune.kernels import FORMAT_HELP
from autotune.kernels.export import DEFAULT_NAMESPACE
from autotune.views.terminal import printable, progress

_FORMAT_HELP = {**FORMAT_HELP, "csv": "a table, for every kernel"}


def _say(line: str) -> None:
    print(printable(line), file=sys.stderr)


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A result document from search, check or batch.")],
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="|".join(_FORMAT_HELP),
            help="; ".join(f"{name}: {words}" for name, words in _FORMAT_HELP.items()) + ".",
            autocompletion=lambda: list(all_formats()),
        ),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="PATH", help="The file; for a bank or a project, the folder.")
    ],
    name: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="Take the results of this name. Repeatable.")
    ] = None,
    index: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Take this result, counted from 0. Repeatable.")
    ] = None,
    kernel: Annotated[
        str,
        typer.Option(metavar="NAME", help="Take only the results for this kernel.", autocompletion=completion.kernels),
    ] = "",
    chip: Annotated[
        str,
        typer.Option(
            metavar="NAME|FILE",
            help="Judge and export for this chip.",
            show_default="each result's",
            autocompletion=completion.chips,
        ),
    ] = "",
    namespace: Annotated[str, typer.Option(metavar="NAME", help="cpp: the header's namespace.")] = DEFAULT_NAMESPACE,
    replace: Annotated[
        bool, typer.Option("--replace", help="bank: take over keys that it has; their lines are saved beside it.")
    ] = False,
    takes_all: Annotated[
        bool, typer.Option("--all", help="bank: also take results whose verdict is not `faster`.")
    ] = False,
) -> None:
    """Example: autotune export best.yaml --format cpp -o tilings.h"""
    selection = Selection(name or (), index or (), kernel)
    with progress("Exporting") as advance:
        export_results(
            Table(read_results(file), file),
            form,
            output,
            selection,
            chip=chip,
            namespace=namespace,
            replace=replace,
            takes_all=takes_all,
            say=_say,
            warn=_say,
            advance=advance,
        )
