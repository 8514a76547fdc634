"""The judgement of one tiling, as a result."""

import time

import msgspec

from autotune.core.objective import Estimate, Finalist, Objective, Outcome
from autotune.core.parts import CAUTION, ERROR, NO_LABEL, Judgement, Label, Verification
from autotune.core.result import Result
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.job import Job
from autotune.kernels.limits import rule_ids
from autotune.kernels.predicted import Predicted, predictor
from autotune.kernels.spaces import load_space
from autotune.search import levers, verdict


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


def _timed(clock: Objective, tilings: list[Tiling]) -> list[Finalist]:
    """In turns, as a study times its finalists."""
    times_us: dict[Tiling, list[float]] = {tiling: [] for tiling in tilings}
    for _ in range(clock.repeats):
        for tiling, own_us in times_us.items():
            estimate = clock(tiling, repeat=True)
            assert isinstance(estimate, Estimate)
            own_us.append(estimate.time_us)
        if time.perf_counter() > clock.deadline:
            break
    return [Finalist(tiling, tuple(own_us)) for tiling, own_us in times_us.items()]


def check(job: Job, tiling: Tiling, label: Label = NO_LABEL, baseline: Tiling | None = None) -> Result:
    """Every broken rule and the nearest legal tiling, or else the tiling's run and cost."""
    subject, judgement = job.subject(tiling), by_the_rules(job, tiling)
    if judgement.errors:
        return Result(subject=subject, label=label, judgement=of_illegal(job, tiling, judgement))
    incumbent = verdict.Incumbent(verdict.GIVEN, baseline) if baseline else verdict.default_of(job)
    predict = predictor(job, [tiling], exact=True)
    predicted, measured = predict(tiling), None
    if job.kernel.runs_here:
        clock = job.kernel.clock(job, load_space(), trials=0)
        finalists = _timed(clock, [tiling, incumbent.tiling] if isinstance(incumbent, verdict.Incumbent) else [tiling])
        measured = clock.measured(Outcome("", [], finalists))
        against_baseline = verdict.by_the_clock(predicted, incumbent, predict, dict(finalists))
    else:
        against_baseline = verdict.by_the_model(predicted, incumbent, predict, label)
    alternatives = predicted.alternatives(Tilings.of(tiling), None)
    return Result(
        subject=subject,
        label=label,
        measured=measured,
        against_baseline=against_baseline,
        judgement=of_legal(predicted),
        forecast=predicted.forecast(),
        comparison=msgspec.structs.replace(alternatives, setting=levers.best_setting(job, predicted.is_exact)),
        times_for=subject.digest,
    )
