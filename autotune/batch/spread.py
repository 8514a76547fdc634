"""Runs tasks in this process, on this machine's cores, or on a Dask cluster. Results come as they finish."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator
from concurrent import futures
from functools import partial
from importlib import import_module

from autotune.batch.task import Task, tuned
from autotune.core.errors import InputError
from autotune.core.result import Result
from autotune.kernels import THIS_MACHINE

CONNECT_TIMEOUT_S = 10
Results = Generator[list[Result], None, None]
log = logging.getLogger("autotune")


def _serve_parent() -> None:
    """A worker does not outlive a parent that was killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _on_cores(tasks: list[Task], jobs: int) -> Results:
    # Each worker has one core; idle BLAS threads would spin on the others'.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    pool = futures.ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        # Workers start with the first tasks, and inherit this: they leave Ctrl-C to their parent.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            pending = [pool.submit(tuned, task) for task in tasks]
        finally:
            signal.signal(signal.SIGINT, handler)
        for future in futures.as_completed(pending):
            yield future.result()
    except futures.BrokenExecutor:
        raise InputError("a worker was killed, perhaps for lack of memory; run again, with fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _on_cluster(tasks: list[Task], address: str) -> Results:
    try:
        distributed = import_module("distributed")  # an extra, slow to load, and without types
    except ImportError:
        raise InputError(
            "--scheduler needs Dask, the extra ascend-autotune[cluster]: "
            'run `pip install ".[cluster]"` in a clone, or `pip install distributed`'
        ) from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # or faults named below get a traceback too
    try:
        distributed.comm.resolve_address(address)  # a Client with a malformed address hangs when it is discarded
        client = distributed.Client(address, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        if not client.nthreads():
            log.warning(f"The scheduler at {address} has no workers yet; waiting for one.")
        # Bound in a partial, a task is opaque to Dask, which would search its tuples for more work.
        pending = [client.submit(partial(tuned, task), pure=False) for task in tasks]
        try:
            for future in distributed.as_completed(pending, loop=client.loop):
                yield future.result()
        except (distributed.KilledWorker, futures.CancelledError, OSError, ImportError) as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            raise InputError(f"the cluster at {address} failed: {cause}. Run again to resume") from None


def spread(tasks: list[Task], jobs: int, scheduler: str | None) -> Results:
    if scheduler and not all(task.is_portable for task in tasks):
        raise InputError(
            f"--scheduler does not go with --measure, --storage or --chip {THIS_MACHINE}, which need this machine"
        )
    if jobs > 1 and any(task.is_timed for task in tasks):
        log.warning("Timed searches would disturb each other, so they run one at a time.")
        jobs = 1
    jobs = min(jobs, len(tasks), os.cpu_count() or 1)
    if scheduler and tasks:
        return _on_cluster(tasks, scheduler)
    return _on_cores(tasks, jobs) if jobs > 1 else (tuned(task) for task in tasks)
