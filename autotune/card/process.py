"""Runs a user's command so that nothing which it started outlives it, or us."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO

from autotune.core.errors import InputError
from autotune.kernels.runner import Finished

MAX_OUTPUT_BYTES = 64 * 2**20
KEPT_BYTES = 4096  # of the end of each stream
GRACE_SECONDS = 2  # between SIGTERM and SIGKILL
POLL_SECONDS = 0.2
# Its input closes when this process ends in any way, SIGKILL included; it then kills its whole group.
_GUARD = ("/bin/sh", "-c", "trap '' TERM; read line; kill -9 0")


@contextmanager
def _started(
    words: list[str], out: IO[bytes], err: IO[bytes], environment: Mapping[str, str] | None
) -> Iterator[subprocess.Popen[bytes]]:
    # Popen has `process_group` only from Python 3.11 on.
    with subprocess.Popen(_GUARD, stdin=subprocess.PIPE, preexec_fn=os.setpgrp) as guard:
        join_group = partial(os.setpgid, 0, guard.pid)
        try:
            process = subprocess.Popen(
                words, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=environment, preexec_fn=join_group
            )
        except OSError as error:
            raise InputError(f"--measure: cannot run {words[0]}: {error.strerror}") from None
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(guard.pid, signal.SIGTERM)
                process.terminate()  # it may have left the group
                with suppress(subprocess.TimeoutExpired):
                    process.wait(GRACE_SECONDS)
                process.kill()
                process.wait()
            os.killpg(guard.pid, signal.SIGKILL)


def _size_bytes(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _failure(process: subprocess.Popen[bytes], limit_seconds: float, *streams: IO[bytes]) -> str:
    deadline = time.monotonic() + limit_seconds
    while process.poll() is None:
        if time.monotonic() > deadline:
            return f"ran past the limit of {limit_seconds:g} s (--measure-timeout)"
        if sum(map(_size_bytes, streams)) > MAX_OUTPUT_BYTES:
            return f"printed more than the limit of {MAX_OUTPUT_BYTES >> 20} MiB"
        with suppress(subprocess.TimeoutExpired):
            process.wait(min(POLL_SECONDS, limit_seconds))
    if process.returncode < 0:
        return f"was ended by signal {-process.returncode}"
    return f"exited with code {process.returncode}" if process.returncode else ""


def _tail(file: IO[bytes], kept_bytes: int) -> str:
    file.seek(max(_size_bytes(file) - kept_bytes, 0))
    return file.read(kept_bytes).decode(errors="replace")


def run(
    words: list[str], limit_seconds: float, environment: Mapping[str, str] | None = None, kept_bytes: int = KEPT_BYTES
) -> Finished:
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        with _started(words, out, err, environment) as process:
            failure = _failure(process, limit_seconds, out, err)
        return Finished(failure, _tail(out, kept_bytes), _tail(err, kept_bytes))
