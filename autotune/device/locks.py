"""Locks between the processes of one machine. The system frees them when their holder dies."""

import fcntl
import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from autotune.errors import InputError


@contextmanager
def machine_lock(name: str) -> Iterator[None]:
    """Waits until no other process, of any user, holds `name`."""
    path = Path(tempfile.gettempdir(), f"autotune-{hashlib.sha256(os.fsencode(name)).hexdigest()[:16]}.lock")
    try:
        with suppress(FileExistsError):  # in a shared folder, another user's file may be opened but not created
            path.touch(exist_ok=False)
            path.chmod(0o644)
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"cannot use {path} to lock {name}: {error.strerror}") from None
    with file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
