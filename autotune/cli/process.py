"""What the command sets up when the process is its own: standard streams and signals."""

import io
import signal
import sys
import time
from types import FrameType
from typing import TYPE_CHECKING

from autotune.core.errors import InputError

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

SAVING_SECONDS = 5  # a repeated signal is passed over for this long; `timeout` sends two at once


class _Stream(io.FileIO):
    """A write that fails must not turn the exit code into a verdict."""

    has_failed = False

    def write(self, data: "ReadableBuffer", /) -> int:
        size_bytes = memoryview(data).nbytes
        try:
            return size_bytes if self.has_failed else super().write(data)
        except OSError as error:
            self.has_failed = True
            # A reader may leave early, as `head` does; and a fault of standard error has nowhere to be told.
            if isinstance(error, BrokenPipeError) or self.fileno() != 1:
                return size_bytes
            raise InputError(f"cannot write to standard output: {error.strerror}") from None


def guard_streams() -> None:
    for name in ("stdout", "stderr"):
        if old := getattr(sys, name):
            raw = _Stream(old.fileno(), "w", closefd=False)
            setattr(sys, name, io.TextIOWrapper(io.BufferedWriter(raw), old.encoding, old.errors, line_buffering=True))


def unwind_on_signals() -> None:
    """SIGTERM and a closed terminal end a command as Ctrl-C does, so that it saves what it has."""
    deaf_until = 0.0

    def leave(number: int, frame: FrameType | None) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + SAVING_SECONDS
            sys.exit(128 + number)

    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has its way
            signal.signal(number, leave)
