"""Machine code on disk: a folder for each state of all that it depends on, and a sealed file for each function.

Numba's own cache needs all of Numba loaded, misses an edit to another file, and trusts damaged files.
"""

import hashlib
import logging
import os
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import llvmlite
import numpy as np

KEPT_FOLDERS = 8  # the most recently used; several installations may share the cache
_NAME_DIGITS = 16
_SEAL_BYTES = hashlib.sha256().digest_size


def _name_of(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:_NAME_DIGITS]


def _source_digests() -> dict[str, str]:
    """Of every module, since compiled code takes in constants and the order of fields from any of them."""
    package, digests = str(Path(__file__).parents[1]), {}
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(package) for name in names)
    for path in sorted(path for path in paths if path.endswith(".py")):
        # What cannot be read, such as an editor's dangling link, cannot be imported either.
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            digests[path.removeprefix(package)] = hashlib.sha256(file.read()).hexdigest()
    return digests


def state_name() -> str:
    versions = sys.version, np.__version__, llvmlite.__version__
    settings = {name: value for name, value in os.environ.items() if name.startswith("NUMBA_")}
    settings.pop("NUMBA_CACHE_DIR", None)
    return _name_of(_source_digests(), versions, sys.flags.optimize, sorted(settings.items()))


def _root() -> Path:
    try:
        base = os.environ.get("NUMBA_CACHE_DIR") or os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    except RuntimeError:  # a user without a home, as in some containers
        base = os.devnull
    return Path(base, "autotune").absolute()


FOLDER = _root() / state_name()


def _remove_old_folders() -> None:
    with suppress(OSError):  # another process may be at it too
        folders = FOLDER.parent.glob("[0-9a-f]" * _NAME_DIGITS)
        for folder in sorted(folders, key=os.path.getmtime, reverse=True)[KEPT_FOLDERS:]:
            shutil.rmtree(folder, ignore_errors=True)


@cache
def _warn_once(reason: str) -> None:
    message = "Cannot keep compiled code in %s: %s. Set NUMBA_CACHE_DIR to another folder."
    logging.getLogger("autotune").warning(message, FOLDER.parent, reason)


def _seal(name: str, content: bytes) -> bytes:
    """Covers the names too, so that sound code in the wrong place does not pass."""
    return hashlib.sha256(f"{FOLDER.name}/{name}".encode() + content).digest()


def read(key: object) -> bytes | None:
    """None if the file is missing, unreadable or damaged."""
    name = _name_of(key)
    try:
        stored = (FOLDER / name).read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(FOLDER)  # marks it as in use
    seal, content = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
    return content if seal == _seal(name, content) else None


def write(key: object, content: bytes) -> None:
    """Need not be atomic: half a file fails its seal."""
    if state_name() != FOLDER.name:  # edited or upgraded under this process, which may now hold some of each
        return
    path = FOLDER / (name := _name_of(key))
    try:
        FOLDER.mkdir(parents=True, exist_ok=True)
        _remove_old_folders()
        path.unlink(missing_ok=True)  # so that two writers do not mix their bytes
        path.write_bytes(_seal(name, content) + content)
    except OSError as error:
        _warn_once(error.strerror)
