"""Locks between processes. The system frees them when their holder dies."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from autotune.core.errors import InputError

READABLE_BY_ALL = 0o644
POLL_S = 0.005


@contextmanager
def locked(path: Path, what: object) -> Iterator[None]:
    """Waits until no other process holds this file or folder, which must exist and is not changed."""
    from filelock import lock_descriptor  # 40 ms, which most commands are spared

    with ExitStack() as held:
        try:
            descriptor = os.open(path, os.O_RDONLY)
            held.callback(os.close, descriptor)
            lock_descriptor(descriptor, poll_interval=POLL_S)
        except OSError as error:
            raise InputError(f"cannot lock {what}: {error.strerror}") from None
        yield


@contextmanager
def machine_lock(name: str) -> Iterator[None]:
    """Among the processes, of any user, that share this one's folder for temporary files."""
    path = Path(tempfile.gettempdir(), f"autotune-{hashlib.sha256(os.fsencode(name)).hexdigest()[:16]}.lock")
    with suppress(OSError):  # another user's file may be opened, but not created
        path.touch(exist_ok=False)
        path.chmod(READABLE_BY_ALL)
    with locked(path, f"{name} by {path}"):
        yield
