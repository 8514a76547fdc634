"""Result documents, as YAML or JSON."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from autotune.chip import HOST, load_chip
from autotune.errors import InputError
from autotune.job import Job, Options
from autotune.outputs import write_atomically
from autotune.result import Document, Result
from autotune.textio import convert, dump_yaml, read_yaml

FORMAT = 1
_HEADER = f"format: {FORMAT}\nresults:"


def entry_yaml(result: Result) -> str:
    """One result as an item of the document's list."""
    return dump_yaml([result.plain()])


def document_yaml(entries: Iterable[str]) -> str:
    text = "".join(entries)
    return f"{_HEADER}\n{text}" if text else f"{_HEADER} []\n"


def document_json(results: Iterable[Result]) -> str:
    document = {"format": FORMAT, "results": [result.plain() for result in results]}
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"


def write_results(path: Path, results: list[Result]) -> None:
    is_json = path.suffix.lower() == ".json"
    write_atomically(path, document_json(results) if is_json else document_yaml(map(entry_yaml, results)))


def results_of(data: Any, where: object) -> list[Result]:
    if not isinstance(data, dict) or "format" not in data:
        raise InputError(f"{where} is not a result document: it has no `format: {FORMAT}` and `results:`")
    if isinstance(data["format"], int) and data["format"] > FORMAT:
        raise InputError(
            f"{where} has format {data['format']}; this version reads format {FORMAT}, so upgrade autotune"
        )
    return convert(data, Document, where).results


def read_results(path: Path) -> list[Result]:
    return results_of(read_yaml(path), path)


def job_of(result: Result, chip: str = "") -> Job:
    """What a stored result was judged against, on its own chip unless another is named."""
    if result.kernel == HOST:
        raise InputError("it was tuned for the host CPU, and this needs a result for an Ascend chip")
    if not chip and result.chip_file and not os.path.exists(result.chip_file):
        raise InputError(f"its chip file {result.chip_file} is not found from this folder; name it with --chip")
    loaded = load_chip(chip or result.chip_file or result.chip)
    return Job(result.problem, loaded, result.kernel, result.l2 or "cold", result.options or Options())
