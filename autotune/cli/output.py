"""Hands results to the user: as a file, as JSON, or explained."""

import sys
from pathlib import Path

from autotune.errors import InputError
from autotune.files.documents import document_json, write_results
from autotune.outputs import check_writable
from autotune.result import Result
from autotune.textio import read_bytes
from autotune.views.result import show_result
from autotune.views.terminal import out


def check_output(output: Path | None) -> None:
    """Before the work starts. A table from `batch` may stand for hours of tuning, so it is not replaced."""
    if output:
        check_writable(output)
        if output.exists() and read_bytes(output).count(b"fingerprint") > 1:
            raise InputError(f"{output} is a table from `autotune batch`; name another file, or remove it first")


def deliver(results: list[Result], output: Path | None, as_json: bool) -> None:
    if output:
        write_results(output, results)
    if as_json:
        sys.stdout.write(document_json(results))
    else:
        for index, result in enumerate(results):
            out.line(index > 0)
            show_result(result)
    if output:
        print(f"Saved {output}", file=sys.stderr)
