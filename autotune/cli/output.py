"""Hands results to the user: as a file, as JSON, or explained."""

import sys
from pathlib import Path

from autotune.core.result import Result, by_request
from autotune.files.documents import document_json, write_results
from autotune.views.result import show_result
from autotune.views.terminal import out


def _show_group(results: list[Result], explain: bool) -> None:
    if len(results) > 1 and not explain and not any(result.errors for result in results):
        from autotune.views.ranges import show_range  # a plain search needs nothing of ranges

        return show_range(results)
    for index, result in enumerate(results):
        out.line(index > 0)
        show_result(result, explain)


def _show(results: list[Result], as_json: bool, explain: bool) -> None:
    if as_json:
        sys.stdout.write(document_json(results))
    else:
        for index, group in enumerate(by_request(results)):
            out.line(index > 0)
            _show_group(group, explain)


def deliver(results: list[Result], output: Path | None, as_json: bool, explain: bool) -> None:
    try:
        if output:
            write_results(output, results)
    finally:  # a full disk must not cost the result
        _show(results, as_json, explain)
    if output:
        print(f"Saved {output}", file=sys.stderr)
