"""Writing files so that nothing is lost."""

import os
import re
import shutil
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

from autotune.core.errors import InputError

HEAD_BYTES = 8192  # what tells a kind of file lies within this much of its start


class Kind(NamedTuple):
    """Of file that a command writes. It is told by its content, since a name says little."""

    name: str
    matches: Callable[[Path], bool]
    timed: Callable[[Path], set[Hashable]] = lambda path: set()  # what the file holds a card's times for


def head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def starts_with(pattern: bytes) -> Callable[[Path], bool]:
    """An editor may have put a byte-order mark in front."""
    return lambda path: re.match(rb"(\xef\xbb\xbf)?" + pattern, head(path)) is not None


def is_same_file(one: str | Path, other: str | Path) -> bool:
    """By any spelling or link, and also before the file exists."""
    try:
        return os.path.samefile(one, other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def check_writable(path: Path) -> None:
    """Finds a bad output path before the work starts."""
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path):
        raise InputError(f"cannot write {path}: it is a folder; name a file in it")
    if not os.path.isdir(folder):
        raise InputError(f"cannot write {path}: the folder {folder} does not exist")
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"cannot write {path}: it is not a regular file")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise InputError(f"cannot write {path}: it is read-only")
    try:
        _draft_of(path).touch()
        _draft_of(path).unlink()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def make_folder(path: Path) -> None:
    """In a folder that exists, unless it is there already."""
    if os.path.lexists(path) and not os.path.isdir(path):
        raise InputError(f"{path} is a file; this output is a folder")
    try:
        path.mkdir(exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {path}: {error.strerror}") from None


def _draft_of(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    return target.with_name(f".{target.name}.{os.getpid()}.tmp")


def write_atomically(path: Path, content: str | bytes) -> None:
    """A reader, or a crash, sees the old file or the new one."""
    check_writable(path)
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path.resolve())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)


def append(path: Path, content: bytes) -> None:
    """Adds all of `content` or, on a full disk, none of it."""
    try:
        with path.open("ab", buffering=0) as file:
            size_bytes = file.tell()
            try:
                while content:
                    content = content[file.write(content) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size_bytes)
                raise
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
