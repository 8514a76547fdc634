"""The kinds of file that commands write, each told by its content, since a name says little."""

import csv
import re
from collections.abc import Hashable
from pathlib import Path

from autotune.core.errors import InputError
from autotune.core.outputs import Kind, head, starts_with
from autotune.core.result import Result
from autotune.files.documents import is_from_card, measured_job, read_results

_STUDY_NAME = re.compile(r"\d+x\d+x\d+-\w+-\w+-[0-9a-f]{16}")  # the name in each row of --measurements


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return list(csv.DictReader(file, restval=""))


def _fingerprints(path: Path) -> list[str | None] | None:
    """Of each result, which has one if `batch` wrote it; None if the file is no result document."""
    try:
        return [result.fingerprint for result in read_results(path)]
    except InputError:
        return None


def _is_single_document(path: Path) -> bool:
    if b"format" not in head(path).replace(b"\0", b""):  # spares parsing a large file of another kind
        return False
    return (fingerprints := _fingerprints(path)) is not None and not any(fingerprints)


def is_wholly_from_batch(path: Path) -> bool:
    return (fingerprints := _fingerprints(path)) is not None and all(fingerprints)


def is_batch_table(results: list[Result]) -> bool:
    """Without fingerprints, it is still one unless it holds the account that `search` and `check` give."""
    return any(each.fingerprint for each in results) or not any(each.buffers or each.study for each in results)


def _is_exported_table(path: Path) -> bool:
    """A table of --measurements has the same columns."""
    has_header = starts_with(rb"name,count,chip,kernel,.*,predicted_us,time_us\r?\n")
    return has_header(path) and not any(_STUDY_NAME.fullmatch(row["name"]) for row in _rows(path))


def _timed_sizes(path: Path) -> set[Hashable]:
    return {(row.get("M"), row.get("K"), row.get("N")) for row in _rows(path) if row["time_us"]}


def _is_scored_table(path: Path) -> bool:
    """A row without a score was added later, and may be nowhere else."""
    has_header = starts_with(rb"(?s:.*),legal,errors,cautions,.*,mmads(,.*,verdict)?\r?\n")
    return has_header(path) and all(row.get("legal") for row in _rows(path))


DOCUMENT = Kind(
    "a result document from `search` or `check`",
    _is_single_document,
    lambda path: {measured_job(result) for result in read_results(path) if is_from_card(result)},
)
SUMMARY = Kind("a summary from `batch`", starts_with(rb"### .*(: [\d,]+ tuned| is up to date| differs from )"))
SCORED_TABLE = Kind("a table from `score`", _is_scored_table)
FITTED_CHIP = Kind("a chip file from `calibrate`", starts_with(rb"(#.*\n)*# Written by `autotune calibrate`"))
PAGE = Kind("a page from `report`", starts_with(rb"<!DOCTYPE html>(?s:.*)autotune report</title>"))
EXPORTED_TABLE = Kind("a table from `export`", _is_exported_table, _timed_sizes)
