"""One process of torch_npu under a private bank, and what its profile and its log show."""

import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

import msgspec

from autotune.core.objective import Failure
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.kernels.operators import PLAIN_OPERATORS
from autotune.kernels.runner import WRONG_RESULT, Launcher, write_trial_bank

LAUNCHES, UNTIMED_LAUNCHES = 30, 5  # under the profiler, whose start disturbs the first
WARM_UP_SECONDS = 0.2
_SCRIPT = Path(__file__).with_name("trial.py")
# What MatMulV3's tiler logs at the info level in CANN 8.5 to 9.1, and what that means. The most telling comes first.
_LOG_LINES = {
    b"tilingEnable is invalid": "the entry was found and dropped",
    b"from repo success": "an entry was applied, so perhaps one of CANN's own",
    b"start get tiling from repo": "the bank was asked, and had no entry under the problem's key",
}
_SILENT_LOG = "no bank was asked, or this CANN does not log it"


class _Launch(msgspec.Struct):
    operator: str
    time_us: float
    blocks: int  # 0 if the profile does not say


class _Answer(msgspec.Struct):
    fault: str
    launches: list[_Launch]


class Seen(NamedTuple):
    """Of a run with a right result."""

    operator: str  # that multiplied; empty if no matmul kernel ran
    time_us: float
    blocks: int
    log_says: str


def _log_says(folder: Path) -> str:
    logs = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    return next((meaning for line, meaning in _LOG_LINES.items() if any(line in log for log in logs)), _SILENT_LOG)


def _seen(launches: list[_Launch], log_says: str) -> Seen:
    """Casts, and the sum that empties L2, are kernels of their own."""
    names = Counter(
        each.operator for each in launches if any(word in each.operator.lower() for word in ("matmul", "gemm"))
    )
    if not names:
        return Seen("", 0, 0, log_says)
    name = names.most_common(1)[0][0]
    own = [each for each in launches if each.operator == name]
    time_us = median(each.time_us for each in own[UNTIMED_LAUNCHES:] or own)
    return Seen(PLAIN_OPERATORS.get(name.lower(), name), round(time_us, 3), own[-1].blocks, log_says)


def run(launch: Launcher, python: str, job: Job, tiling: Tiling | None, logs: bool = False) -> Seen | Failure:
    """Without a tiling, the bank is empty. A run that `logs` is slowed by it."""
    with tempfile.TemporaryDirectory(prefix="autotune-trial-", ignore_cleanup_errors=True) as scratch:
        bank, cache, log_folder, answer_file = (Path(scratch, name) for name in ("bank", "cache", "log", "answer.json"))
        if tiling and (failure := write_trial_bank(job, tiling, bank)):
            return failure
        for folder in (bank, cache, log_folder):
            folder.mkdir(exist_ok=True)
        request = {
            "problem": job.problem.flat(),
            "evicted_bytes": 2 * job.chip.l2_bytes if job.l2 == "cold" else 0,
            "launches": 1 if logs else LAUNCHES,
            "warm_up_seconds": 0 if logs else WARM_UP_SECONDS,
        }
        Path(scratch, "request.json").write_bytes(msgspec.json.encode(request))
        finished = launch(
            [python, _SCRIPT, scratch],
            TUNE_BANK_PATH=bank,
            ASCEND_CACHE_PATH=cache,
            ASCEND_PROCESS_LOG_PATH=log_folder,
            ASCEND_GLOBAL_LOG_LEVEL=1 if logs else None,
            ASCEND_SLOG_PRINT_TO_STDOUT=None,
            ASCEND_LOG_PRINT_TO_STDOUT=None,
        )
        if finished.failure or not answer_file.exists():
            return Failure(finished.failure or "gave no time", finished.output)
        answer = msgspec.json.decode(answer_file.read_bytes(), type=_Answer)
        if answer.fault:
            return Failure(WRONG_RESULT, answer.fault)
        if not answer.launches:
            return Failure("left no kernel_details.csv with a launch in it", finished.output)
        return _seen(answer.launches, _log_says(log_folder) if logs else "")
