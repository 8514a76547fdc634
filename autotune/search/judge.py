"""The judgement of one tiling, as a result."""

import time

import msgspec

from autotune.core.objective import Estimate, Finalist, Objective, Outcome
from autotune.core.parts import CAUTION, ERROR, Judgement, Measured, Verification
from autotune.core.result import Result
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.job import Job
from autotune.kernels.kernel import Predicted
from autotune.kernels.limits import rule_ids
from autotune.kernels.spaces import load_space


def by_the_rules(job: Job, tiling: Tiling) -> Judgement:
    findings = tuple(job.kernel.findings(job, tiling))
    errors, cautions = rule_ids(findings, ERROR), rule_ids(findings, CAUTION)
    return Judgement(errors=errors, cautions=cautions, findings=findings, buffers=job.kernel.buffers(job, tiling))


def of_illegal(job: Job, tiling: Tiling, judgement: Judgement) -> Judgement:
    return msgspec.structs.replace(judgement, nearest_legal=job.kernel.nearest_legal(job, tiling))


def of_legal(predicted: Predicted, remarks: tuple[str, ...] = ()) -> Judgement:
    """If the tiling's work was counted by running it, it also computes with real data."""
    job, tiling = predicted.job, predicted.tiling
    verified: Verification | None = job.kernel.verify(job, tiling) if predicted.is_exact else None
    needs = (*job.kernel.needs(job, tiling), *remarks)
    return msgspec.structs.replace(by_the_rules(job, tiling), needs=needs, verified=verified)


def _timed(clock: Objective, tiling: Tiling) -> Measured | None:
    """As a study times its finalists."""
    times_us: list[float] = []
    while len(times_us) < clock.repeats and not (times_us and time.perf_counter() > clock.deadline):
        estimate = clock(tiling, repeat=True)
        assert isinstance(estimate, Estimate)
        times_us.append(estimate.time_us)
    return clock.measured(Outcome("", [], [Finalist(tiling, tuple(times_us))]))


def check(job: Job, tiling: Tiling) -> Result:
    """Every broken rule and the nearest legal tiling, or else the tiling's run and cost."""
    subject, judgement = job.subject(tiling), by_the_rules(job, tiling)
    if judgement.errors:
        return Result(subject=subject, judgement=of_illegal(job, tiling, judgement))
    predicted = job.kernel.predict(job, tiling)
    clock = job.kernel.clock(job, load_space(), trials=0) if job.kernel.runs_here else None
    return Result(
        subject=subject,
        measured=_timed(clock, tiling) if clock else None,
        judgement=of_legal(predicted),
        forecast=predicted.forecast(),
        comparison=predicted.alternatives(Tilings.of(tiling), None),
        times_for=subject.digest,
    )
