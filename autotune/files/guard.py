"""The one check of every output: it replaces no input, no other output, no file of another kind, and no card's time."""

import csv
import os
import re
from collections.abc import Collection, Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from autotune.core.errors import InputError
from autotune.core.outputs import Kind, check_writable, is_same_file
from autotune.request import SearchOptions

WAY_OUT = "name another file, or remove it first"


class Output(NamedTuple):
    option: str
    path: Path | None  # None if the option was not given
    kind: Kind | None = None  # None where the writer reads the file first, and keeps what it holds
    timed: Collection[Hashable] = ()  # what it will hold a card's times for, as its kind names them


def search_outputs(effort: SearchOptions) -> list[Output]:
    """The files that a search adds to."""
    storage = re.sub(r"^(file|journal)://", "", (effort.storage or "").strip())
    journal = Path(os.path.expanduser(storage)) if storage and "://" not in storage else None
    table = Path(effort.measurements) if effort.measurements else None
    return [Output("--storage", journal), Output("--measurements", table)]


def has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _check_replaceable(output: Output, path: Path, kind: Kind) -> None:
    check_writable(path)
    if not has_content(path):
        return
    try:
        if not kind.matches(path):
            raise InputError(f"{output.option} {path} would overwrite a file that is not {kind.name}; {WAY_OUT}")
        if kind.timed(path).difference(output.timed):
            raise InputError(f"{output.option} {path} holds times measured on a card, which would be lost; {WAY_OUT}")
    except (OSError, csv.Error) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(f"cannot tell what {output.option} {path} holds: {cause}; {WAY_OUT}") from None


def guard(outputs: Iterable[Output], inputs: Iterable[str | Path]) -> None:
    """Raises InputError unless every output may be written. An input that is no file, as a chip's name, is no bar."""
    files = [Path(each) for each in dict.fromkeys(inputs) if os.path.isfile(each)]
    given = [(output, output.path) for output in outputs if output.path]
    for index, (output, path) in enumerate(given):
        for file in files:
            if is_same_file(path, file):
                raise InputError(
                    f"{output.option} {path} would overwrite an input: it would replace {file}; name another file"
                )
        for other, other_path in given[:index]:
            if is_same_file(path, other_path):
                raise InputError(f"{other.option} {other_path} and {output.option} {path} are one file; name two")
    for output, path in given:
        if output.kind:
            _check_replaceable(output, path, output.kind)
