"""Worker threads that join a caller's task. A worker that comes late is never waited for."""

import os
import threading

import numpy as np

from autotune.backend.emitter import WORD_BYTES
from autotune.backend.jit import entry
from autotune.backend.microkernel import LINE_BYTES
from autotune.kernels.host.loops import Task, work
from autotune.kernels.host.native import data_of, exchange, fetch_add, peek, write, yield_core

# Byte offsets in the control block: how many more workers may join, the task's address, and how many have finished.
_VACANCIES, _TASK, _FINISHED = range(0, 3 * WORD_BYTES, WORD_BYTES)
_IDLE_SPINS = 4000  # a millisecond or two: calls in a row find the workers awake, and an idle program burns nothing
_TASK_LINES_BYTES = 2 * LINE_BYTES
TASK_BYTES = _TASK_LINES_BYTES + 2 * LINE_BYTES  # at the head of a workspace, wherever the array starts


@entry()
def _serve(control: int, idle_spins: int) -> None:
    """Joins tasks until none has been offered for `idle_spins` polls."""
    idle = 0
    while idle < idle_spins:
        # The count of vacancies is also the number of the next thread to join. Below zero it still means none.
        thread = fetch_add(control + _VACANCIES, -1) if peek(control + _VACANCIES) > 0 else 0
        if thread > 0:
            work(peek(control + _TASK), thread)
            fetch_add(control + _FINISHED, 1)
            idle = 0
        else:
            yield_core()
            idle += 1


@entry()
def run(
    plan: int, a: int, b: int, c: int, bias: int, partials: int, out: int, space: int, control: int, workers: int
) -> None:
    """Computes a plan, which up to `workers` may join. Arrays are given by `id`, with 0 for an absent one."""
    task = (data_of(space) + LINE_BYTES - 1) & -LINE_BYTES
    bias, partials = data_of(bias) if bias else 0, data_of(partials) if partials else 0
    write(
        task,
        Task(
            0, data_of(plan), data_of(a), data_of(b), data_of(c), bias, partials, data_of(out), task + _TASK_LINES_BYTES
        ),
    )
    if workers:
        exchange(control + _TASK, task)
        exchange(control + _FINISHED, 0)
        exchange(control + _VACANCIES, workers)
    work(task, 0)
    if workers:
        joined = workers - max(exchange(control + _VACANCIES, 0), 0)
        while peek(control + _FINISHED) < joined:
            yield_core()


class _Pool:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Also runs in the child of a fork, which has none of the threads and may have inherited a held lock."""
        self._lock = threading.Lock()
        self._words = np.zeros(LINE_BYTES // WORD_BYTES, np.int64)
        self._control = self._words.ctypes.data
        self._wakeups: list[threading.Lock] = []

    def share(self, arrays: tuple[int, int, int, int, int, int, int, int], threads: int) -> None:
        """Runs on up to `threads` threads; alone, if another caller has the workers."""
        if threads == 1 or self._lock.locked():
            return run(*arrays, 0, 0)
        with self._lock:
            while len(self._wakeups) < threads - 1:
                _serve(self._control, 0)  # compiled here, so that a new worker is ready at once
                wakeup = threading.Lock()
                threading.Thread(target=self._worker, args=(wakeup,), name="autotune-matmul", daemon=True).start()
                self._wakeups.append(wakeup)
            for wakeup in self._wakeups[: threads - 1]:
                if wakeup.locked():
                    wakeup.release()
            run(*arrays, self._control, threads - 1)

    def _worker(self, wakeup: threading.Lock) -> None:
        while wakeup.acquire():
            _serve(self._control, _IDLE_SPINS)


POOL = _Pool()
os.register_at_fork(after_in_child=POOL.reset)
