"""Hands results to the user: as a file, as JSON, or explained."""

import sys
from pathlib import Path

from autotune.core.result import Result
from autotune.files.documents import document_json, write_results
from autotune.views.result import show_result
from autotune.views.terminal import out


def _show(results: list[Result], as_json: bool, explain: bool) -> None:
    if as_json:
        sys.stdout.write(document_json(results))
    else:
        for index, result in enumerate(results):
            out.line(index > 0)
            show_result(result, explain)


def deliver(results: list[Result], output: Path | None, as_json: bool, explain: bool) -> None:
    try:
        if output:
            write_results(output, results)
    finally:  # a full disk must not cost the result
        _show(results, as_json, explain)
    if output:
        print(f"Saved {output}", file=sys.stderr)
