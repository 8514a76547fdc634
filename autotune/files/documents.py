"""Result documents, as YAML or JSON."""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from autotune.core.errors import InputError
from autotune.core.options import Options
from autotune.core.outputs import write_atomically
from autotune.core.parts import Profile
from autotune.core.result import Entry, Result
from autotune.core.textio import LinePerKey, convert, dump_yaml, read_yaml
from autotune.files.chip_paths import found_path, stored_path
from autotune.kernels import kernel_named
from autotune.kernels.job import Job, checked_job, processor_named

FORMAT = 1


class _Document(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    results: list[Entry]
    profile: Profile | None = None


class Document(NamedTuple):
    results: list[Result]
    profile: Profile | None = None  # of a table that was made from one


@contextmanager
def errors_at(place: object) -> Iterator[None]:
    """Puts the place in front of an InputError's message."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def is_from_card(result: Result) -> bool:
    """Whether a card timed it. This CPU's times cost seconds, and are not guarded."""
    return result.measured_us is not None and not kernel_named(result.kernel).runs_here


def measured_job(result: Result) -> Hashable:
    """A new measurement may take the place of an old one only where this agrees."""
    return result.problem, result.chip, result.kernel, result.l2


def _with_chip_paths(results: list[Result], path_of: Callable[[str, Path], str], document: Path) -> list[Result]:
    paths = {file: path_of(file, document) for file in {result.chip_file for result in results} if file}
    return [each.with_chip_file(paths[each.chip_file]) if each.chip_file else each for each in results]


def as_stored(results: list[Result], document: Path) -> list[Result]:
    """With each chip file named from the document's folder."""
    return _with_chip_paths(results, stored_path, document)


def entry_yaml(result: Result) -> str:
    """One result as an item of the document's list."""
    data = result.plain()
    return dump_yaml([data | {key: LinePerKey(data[key]) for key in ("tiling", "nearest_legal") if key in data}])


def _head(profile: Profile | None) -> dict[str, object]:
    return {"format": FORMAT, **({"profile": msgspec.json.decode(msgspec.json.encode(profile))} if profile else {})}


def document_yaml(entries: Iterable[str], profile: Profile | None = None) -> str:
    head, text = dump_yaml(_head(profile)) if profile else f"format: {FORMAT}\n", "".join(entries)
    return f"{head}results:\n{text}" if text else f"{head}results: []\n"


def document_json(results: Iterable[Result], profile: Profile | None = None) -> str:
    document = _head(profile) | {"results": [result.plain() for result in results]}
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"


def write_results(path: Path, results: list[Result], profile: Profile | None = None) -> None:
    results = as_stored(results, path)
    is_json = path.suffix.lower() == ".json"
    text = document_json(results, profile) if is_json else document_yaml(map(entry_yaml, results), profile)
    write_atomically(path, text)


def _result_of(entry: Entry, place: str) -> Result:
    """Each tiling must have its kernel's fields."""
    with errors_at(place):
        kernel = kernel_named(entry.kernel)
        if entry.serves_m:
            entry.serves_m.check_holds(entry.problem.problem())
        tiling = None if entry.tiling is None else kernel.tiling(entry.tiling)
        nearest = None if entry.nearest_legal is None else kernel.tiling(entry.nearest_legal)
    return msgspec.structs.replace(entry, tiling=tiling, nearest_legal=nearest).result()


def document_of(data: object, where: object) -> Document:
    if not isinstance(data, dict) or "format" not in data:
        raise InputError(f"{where} is not a result document: it has no `format: {FORMAT}` and `results:`")
    if isinstance(data["format"], int) and data["format"] > FORMAT:
        raise InputError(
            f"{where} has format {data['format']}; this version reads format {FORMAT}, so upgrade autotune"
        )
    stored = convert(data, _Document, where)
    results = [_result_of(entry, f"{where}: results[{index}]") for index, entry in enumerate(stored.results)]
    results = _with_chip_paths(results, found_path, where) if isinstance(where, Path) else results
    return Document(results, stored.profile)


def read_document(path: Path) -> Document:
    return document_of(read_yaml(path), path)


def read_results(path: Path) -> list[Result]:
    return read_document(path).results


def job_of(result: Result, chip: str = "") -> Job:
    """What a stored result was judged against, on its own chip unless another is named."""
    if not chip and result.chip_file and not os.path.exists(result.chip_file):
        raise InputError(
            f"its chip file {result.chip_file} is not found from the document's folder or this one; name it with --chip"
        )
    processor, kernel = processor_named(chip or result.chip_file or result.chip), kernel_named(result.kernel)
    if processor.architecture not in kernel.architectures:
        raise InputError(f"it was tuned for the {result.chip}, whose tilings mean nothing on the {processor.name}")
    return checked_job(result.problem, processor, kernel.name, result.l2 or "cold", result.options or Options())
