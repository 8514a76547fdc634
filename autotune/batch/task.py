"""The tuning of one shape, as a task that can run in any process."""

from functools import cache
from typing import NamedTuple

import msgspec

from autotune.api import run_search
from autotune.batch.fingerprint import Fingerprint, digest, model_digest
from autotune.chip import HOST, Chip
from autotune.errors import InputError, VerdictError
from autotune.files.shape_lists import Shape
from autotune.kernels import check_fields
from autotune.kernels.limits import ERROR
from autotune.request import SearchOptions
from autotune.result import NO_TILING, Finding, Result
from autotune.search.judge import blank_result
from autotune.search.tune import Settings, search
from autotune.space import Space, load_space

# The first two count as the space that they give; the others say where and how patiently a search runs.
_NOT_IN_FINGERPRINT = ("space", "fix", "measure_timeout", "device", "measurements", "storage")


class Task(NamedTuple):
    """It carries the chip and the space as data, because a cluster's workers do not have the user's files."""

    shape: Shape
    effort: SearchOptions
    space: Space
    settings: Settings
    fingerprint: Fingerprint

    @property
    def is_timed(self) -> bool:
        """Whether a clock decides. Such tasks would disturb each other, so they run one at a time."""
        return self.shape.job is None or self.effort.measure is not None

    @property
    def is_plain(self) -> bool:
        return _is_plain(self.shape, self.effort)


def _is_plain(shape: Shape, effort: SearchOptions) -> bool:
    """Whether the search needs nothing of this machine: no clock and no storage."""
    return shape.job is not None and effort.measure is None and effort.storage is None


@cache
def _cpu_digest() -> str:
    from autotune.host.cpu import this_cpu

    return digest(repr(this_cpu()))


def _chip_digest(chip: Chip) -> str:
    return digest(msgspec.structs.replace(chip, file=""))


class TaskMaker:
    """Makes the tasks of one run, whose search options are checked once."""

    def __init__(self, effort: SearchOptions) -> None:
        effort.check(is_host=False)
        self.effort, self.space = effort, load_space(effort.space, effort.fix or ())
        self.settings = Settings(effort.trials, effort.seed, effort.top, effort.timeout, advises=False)
        self._space_digest = digest(msgspec.structs.replace(self.space, name=""))
        self._search_digest = digest({k: v for k, v in vars(effort).items() if k not in _NOT_IN_FINGERPRINT})

    def check(self, shape: Shape) -> None:
        """Refuses now what the search would refuse midway."""
        if shape.job:
            check_fields(shape.job, self.space.pins)
        else:
            from autotune.host import rules

            self.effort.check(is_host=True)
            rules.check_problem(shape.problem)
            rules.check_fields(self.space.pins)

    def __call__(self, shape: Shape) -> Task:
        job = shape.job
        fingerprint = Fingerprint(
            problem=digest(shape.problem),
            chip=_chip_digest(job.chip) if job else _cpu_digest(),
            kernel=digest((job.kernel, job.l2, job.options) if job else HOST),
            space=self._space_digest,
            search=self._search_digest,
            model=model_digest(_is_plain(shape, self.effort)),
        )
        return Task(shape, self.effort, self.space, self.settings, fingerprint)


def blank(shape: Shape) -> Result:
    return blank_result(shape.job) if shape.job else Result(problem=shape.problem, chip=HOST, kernel=HOST)


def _searched(task: Task) -> Result:
    shape = task.shape
    try:
        if shape.job and task.is_plain:
            return search(shape.job, task.space, task.settings)
        return run_search(shape.problem, shape.target, task.effort)
    except VerdictError as error:
        finding = Finding(rule=NO_TILING, level=ERROR, message=str(error))
        return msgspec.structs.replace(blank(shape), errors=[NO_TILING], findings=(finding,))


def tuned(task: Task) -> Result:
    """The task's entry: the winner and its time, without the account of the search that `search` gives."""
    if task.fingerprint.model != model_digest(task.is_plain):
        raise InputError("a worker has another version of autotune than this command; install the same on all")
    result = _searched(task)
    findings = () if result.tiling else result.findings
    lean = msgspec.structs.replace(result, findings=findings, buffers={}, traffic={}, advice=(), cures=(), study=None)
    # With the types that reading the file will give, or the seal would not hold.
    lean = msgspec.convert(lean.plain(), Result)
    return msgspec.structs.replace(lean, fingerprint=task.fingerprint.sealed(lean))
