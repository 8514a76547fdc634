"""What holds for every run on a card, by a user's command or by a runner."""

import math
from contextlib import AbstractContextManager

from autotune.core.errors import InputError, VerdictError
from autotune.core.locks import machine_lock
from autotune.core.objective import Estimate, Failure
from autotune.core.parts import Judgement
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.search.judge import by_the_rules


def check_limit(limit_seconds: float) -> None:
    if not 0 < limit_seconds < math.inf:
        raise InputError(f"--measure-timeout is {limit_seconds}; it must be a number of seconds above 0")


def device_lock(device: str) -> AbstractContextManager[object]:
    return machine_lock(f"device {device}")


def legal_judgement(job: Job, tiling: Tiling) -> Judgement:
    """An illegal tiling may hang a card, and a stored study may hold any."""
    judgement = by_the_rules(job, tiling)
    if judgement.errors:
        raise VerdictError(f"the study holds a tiling that breaks {', '.join(judgement.errors)}; it was not run")
    return judgement


def credible(job: Job, tiling: Tiling, answer: Estimate | Failure, output: str = "") -> Estimate | Failure:
    if isinstance(answer, Estimate) and answer.time_us < (least_us := job.kernel.floor_us(job, tiling)):
        cause = f"{answer.time_us:g} us is below the floor of {least_us:.4g} us: a wrong kernel, or another unit?"
        return Failure("reported a time that the chip cannot reach", f"{output}\n({cause})".lstrip())
    return answer
