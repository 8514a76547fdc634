from pathlib import Path
from typing import Annotated

import typer

from autotune.errors import InputError


def report(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A result document of search, check or batch.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="PAGE.html", help="Where to save the page.")],
) -> None:
    """Draw a result as one HTML page that works offline.

    Example: autotune report best.yaml -o best.html
    """
    from autotune.files.documents import read_results
    from autotune.outputs import check_writable, write_atomically

    check_writable(output)
    results = read_results(file)
    if output.exists() and output.samefile(file):
        raise InputError(f"the page would replace {file}, which it is drawn from; give -o another name")

    from autotune.views.report.page import page  # loads Numba, so bad input is refused first

    write_atomically(output, page(results, file))
    typer.echo(f"Saved {output}", err=True)
