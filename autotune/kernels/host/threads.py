"""Worker threads that join a caller's job. A worker that comes late is never waited for."""

import os
import threading

import numpy as np
from numba.core.compiler_lock import global_compiler_lock as compiler

from autotune.backend.jit import compiled
from autotune.backend.microkernel import LINE_BYTES
from autotune.kernels.host.loops import Job, work
from autotune.kernels.host.native import data_of, exchange, fetch_add, peek, write, yield_core

# Byte offsets of the words of the board, where a caller offers seats at its job.
_SEATS, _JOB, _FINISHED = 0, 8, 16
_IDLE_SPINS = 4000  # a millisecond or two: calls in a row find the workers awake, and an idle program burns nothing
JOB_BYTES = 3 * LINE_BYTES  # at the head of a workspace: the job, on a line of its own, wherever the array starts


@compiled()
def _serve(board: int, patience: int) -> None:
    """Takes seats until none has been offered for `patience` looks."""
    idle = 0
    while idle < patience:
        # A seat count that has gone negative still means none.
        seat = fetch_add(board + _SEATS, -1) if peek(board + _SEATS) > 0 else 0
        if seat > 0:
            work(peek(board + _JOB), seat)
            fetch_add(board + _FINISHED, 1)
            idle = 0
        else:
            yield_core()
            idle += 1


@compiled()
def run(plan: int, a: int, b: int, c: int, bias: int, partials: int, workspace: int, board: int, seats: int) -> None:
    """Computes a plan, offering `seats` to workers. Arrays are given by `id`, with 0 for an absent one."""
    job = (data_of(workspace) + LINE_BYTES - 1) & -LINE_BYTES
    bias, partials = data_of(bias) if bias else 0, data_of(partials) if partials else 0
    write(job, Job(0, data_of(plan), data_of(a), data_of(b), data_of(c), bias, partials, job + LINE_BYTES))
    if seats:
        exchange(board + _JOB, job)
        exchange(board + _FINISHED, 0)
        exchange(board + _SEATS, seats)
    work(job, 0)
    if seats:
        taken = seats - max(exchange(board + _SEATS, 0), 0)
        while peek(board + _FINISHED) < taken:
            yield_core()


class _Pool:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Also runs in the child of a fork, which has none of the threads and may have inherited a held lock."""
        self._lock = threading.Lock()
        self._words = np.zeros(LINE_BYTES // 8, np.int64)
        self._board = self._words.ctypes.data
        self._alarms: list[threading.Lock] = []

    def share(self, arrays: tuple[int, int, int, int, int, int, int], threads: int) -> None:
        """Runs on up to `threads` threads; alone, if another caller has the workers."""
        if threads == 1 or self._lock.locked():
            return run(*arrays, 0, 0)
        with self._lock:
            while len(self._alarms) < threads - 1:
                _serve(self._board, 0)  # compiled here, so that a new worker is ready at once
                alarm = threading.Lock()
                threading.Thread(target=self._worker, args=(alarm,), name="autotune-matmul", daemon=True).start()
                self._alarms.append(alarm)
            for alarm in self._alarms[: threads - 1]:
                if alarm.locked():
                    alarm.release()
            run(*arrays, self._board, threads - 1)

    def _worker(self, alarm: threading.Lock) -> None:
        while alarm.acquire():
            _serve(self._board, _IDLE_SPINS)


POOL = _Pool()
os.register_at_fork(after_in_child=POOL.reset)
# A child forked while another thread compiles would wait for the compiler for ever.
os.register_at_fork(before=compiler.acquire, after_in_parent=compiler.release, after_in_child=compiler.release)
