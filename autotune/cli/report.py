from pathlib import Path
from typing import Annotated

import typer

from autotune.core.outputs import write_atomically
from autotune.files.documents import read_document
from autotune.files.guard import Output, guard
from autotune.files.kinds import PAGE


def report(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A result document of search, check or batch.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="PAGE.html", help="Where to save the page.")],
) -> None:
    """Example: autotune report best.yaml -o best.html"""
    results, profile = read_document(file)

    from autotune.views.report.page import page  # loads LLVM, which neither --help nor bad input should wait for

    content = page(results, file, profile)
    guard([Output("-o", output, PAGE)], [file, *(result.chip_file or "" for result in results)])
    write_atomically(output, content)
    typer.echo(f"Saved {output}", err=True)
