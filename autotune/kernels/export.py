"""What an export format takes, and what it is."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from autotune.core.outputs import Kind
from autotune.core.parts import Finding
from autotune.core.result import Result
from autotune.core.spans import Span
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job

DEFAULT_NAMESPACE = "autotune"
# What Ascend C calls each type.
DEVICE_TYPES = {"fp16": "half", "bf16": "bfloat16_t", "fp32": "float", "int8": "int8_t", "int32": "int32_t"}
HOW_TO_SELECT = "choose with --name, --index or --kernel"


class Exported(NamedTuple):
    """A legal tiling on its way out."""

    label: str  # its place in the document, for messages
    job: Job
    tiling: Tiling
    cautions: tuple[Finding, ...]
    stored: Result


def _cannot_save(files: object) -> None:
    raise TypeError("this destination is for a format that writes its own files")


class Destination(NamedTuple):
    path: Path
    # Writes all the files, or none if one would replace a file of another kind. They are `path`, or lie in it.
    save: Callable[[Mapping[Path, tuple[str | bytes, Kind]]], None] = _cannot_save
    say: Callable[[str], None] = lambda line: None  # a line for the user
    advance: Callable[[int, int], None] = lambda done, total: None  # results done, and in all
    namespace: str = DEFAULT_NAMESPACE
    replace: bool = False
    all: bool = False  # also results whose verdict is not `faster`
    warn: Callable[[str], None] = lambda line: None  # a line on what was not written


class Format(NamedTuple):
    write: Callable[[list[Exported], Destination], None]
    options: tuple[str, ...] = ()  # the fields of a Destination, of those with a default, that it reads
    # Of a format that is keyed by sizes: the parts of an entry's range that each need a place of their own.
    parts: Callable[[Exported], list[Span]] | None = None
