"""The tuning of one shape, as a task that can run in any process."""

from typing import TYPE_CHECKING, NamedTuple

import msgspec

from autotune.api import check_range, run_range, run_search, settings_of, wants_bench
from autotune.batch.fingerprint import Fingerprint, digest
from autotune.core.errors import InputError, VerdictError
from autotune.core.parts import CAUTION, ERROR, KEEP, NO_TILING, Finding, Judgement, Verdict
from autotune.core.result import Entry, Result
from autotune.core.space import Space
from autotune.core.textio import convert
from autotune.cost import version
from autotune.files.shape_lists import Shape
from autotune.kernels.runner import NotTunable, runner_of
from autotune.kernels.spaces import load_space, with_limits_of
from autotune.request import SearchOptions
from autotune.search.names import space_for_a_card
from autotune.search.settings import MODEL_SAMPLER

if TYPE_CHECKING:
    from autotune.card.bench import Bench

NOT_TUNED = "NOT-TUNED"  # the finding of an entry on which, as a card has shown, no tiling acts
# The first two count as the space that they give; the others say where and how patiently a search runs.
_NOT_IN_FINGERPRINT = ("space", "fix", "measure_timeout", "device", "measurements", "storage")


class Task(NamedTuple):
    """It carries the chip and the space as data, because a cluster's workers do not have the user's files."""

    shape: Shape
    effort: SearchOptions
    space: Space
    fingerprint: Fingerprint
    bench: "Bench | None" = None  # a timed task stays in this process

    @property
    def is_timed(self) -> bool:
        """Whether a clock decides. Such tasks would disturb each other, so they run one at a time."""
        return self.shape.job.kernel.runs_here or self.effort.measure is not None

    @property
    def is_portable(self) -> bool:
        """Whether the search needs nothing of this machine: no clock and no storage."""
        return not self.is_timed and self.effort.storage is None


class TaskMaker:
    """Makes the tasks of one run, whose search options are checked once."""

    def __init__(self, effort: SearchOptions, bench: "Bench | None" = None) -> None:
        effort.check(runs_here=False)
        sampler = settings_of(effort).sampler
        self._bench = bench
        self.effort, self.space = effort, load_space(effort.space, effort.fix or ())
        lasting = self.space if effort.measure is None else space_for_a_card(self.space)
        self._space_digest = digest(msgspec.structs.replace(lasting, name=""))
        options = {name: value for name, value in vars(effort).items() if name not in (*_NOT_IN_FINGERPRINT, "sampler")}
        self._search_digest = digest(options if sampler == MODEL_SAMPLER else options | {"sampler": sampler})

    def check(self, shape: Shape) -> None:
        """Refuses now what the search would refuse midway."""
        self.effort.check(shape.job.kernel.runs_here)
        shape.job.kernel.check_fields(self.space.pins)
        job = with_limits_of(self.space, shape.job)
        if shape.serves_m:
            check_range(job, self.effort)
        elif self._bench:
            self._bench.check(job)
        elif wants_bench(self.effort):  # --check has no card, and must pass over the same calls of a profile
            runner_of(job)

    def __call__(self, shape: Shape) -> Task:
        job = with_limits_of(self.space, shape.job)
        fingerprint = Fingerprint(
            problem=digest((job.problem.flat(), shape.serves_m) if shape.serves_m else job.problem.flat()),
            chip=digest(msgspec.structs.replace(job.processor, file="")),
            kernel=digest((job.kernel.name, job.l2, job.options)),
            space=self._space_digest,
            search=self._search_digest,
            model=digest(version.MODEL_VERSION),
        )
        if self.effort.measure is not None:
            fingerprint = fingerprint.of_measurement(job.processor.name)
        return Task(shape._replace(job=job), self.effort, self.space, fingerprint, self._bench)


def _lean(result: Result) -> Result:
    """The winner and its time, without the account of the search that `search` gives."""
    assert result.judgement and result.forecast
    return msgspec.structs.replace(
        result,
        judgement=msgspec.structs.replace(result.judgement, findings=(), buffers={}),
        forecast=msgspec.structs.replace(result.forecast, traffic={}),
        study=None,
    )


def _not_tuned(task: Task, error: NotTunable) -> Result:
    """That another operator runs the shape is an answer. That the runtime ignores a tiling is a fault."""
    subject, sentence = task.shape.job.subject(), f"Not tuned: {error.reason.rstrip('.')}."
    findings = (Finding(rule=NOT_TUNED, level=CAUTION if error.instead else ERROR, message=sentence),)
    if not error.instead:
        return Result(subject=subject, judgement=Judgement(errors=[NOT_TUNED], findings=findings))
    return Result(
        subject=subject,
        judgement=Judgement(errors=[], cautions=[NOT_TUNED], findings=findings),
        against_baseline=Verdict(baseline=error.instead, verdict=KEEP, verdict_reason=sentence),
    )


def is_untuned(entry: Result) -> bool:
    return any(finding.rule == NOT_TUNED for finding in entry.findings)


def has_failed(entry: Result) -> bool:
    """Whether it has neither a tiling nor the verdict that it needs none."""
    return entry.tiling is None and entry.verdict != KEEP


def tuned(task: Task) -> list[Result]:
    """The task's entry; for a range of M, one for each part."""
    if task.is_portable and task.fingerprint.model != digest(version.MODEL_VERSION):
        raise InputError("a worker has another version of autotune than this command; install the same on all")
    job, span = task.shape.job, task.shape.serves_m
    try:
        if span:
            results = list(map(_lean, run_range(job, span, task.space, task.effort)))
        else:
            results = [_lean(run_search(job, task.space, task.effort, advises=False, bench=task.bench))]
    except NotTunable as error:
        results = [_not_tuned(task, error)]
    except VerdictError as error:
        finding = Finding(rule=NO_TILING, level=ERROR, message=str(error))
        judgement = Judgement(errors=[NO_TILING], findings=(finding,))
        results = [Result(subject=task.shape.blank().subject, judgement=judgement)]
    return [sealed(result, task) for result in results]


def sealed(result: Result, task: Task) -> Result:
    # With the types that reading the file will give, or the seal would not hold.
    result = convert(result.plain(), Entry, "a result").result()
    return msgspec.structs.replace(result, fingerprint=task.fingerprint.sealed(result))
