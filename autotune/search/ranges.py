"""The judgement of one tiling over a range of M, and the search for a range."""

from functools import cache, partial

import msgspec

from autotune.core.errors import VerdictError
from autotune.core.parts import (
    CAUTION,
    ERROR,
    FASTER,
    NO_LABEL,
    UNKNOWN,
    Finding,
    Judgement,
    Label,
    Study,
    Verdict,
    Verification,
)
from autotune.core.result import Result
from autotune.core.space import Space
from autotune.core.spans import Span
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.kernels.limits import errors_in_words, rule_ids
from autotune.kernels.ranges import at_m, check_takes_ranges, ends_and_tails, needs_over
from autotune.search import judge, verdict
from autotune.search.cover import Cover
from autotune.search.settings import Settings
from autotune.search.tune import Progress


def by_the_rules(job: Job, tiling: Tiling, span: Span | None) -> Judgement:
    """At every M of the range, if there is one. Each broken rule is worded for the largest M that breaks it."""
    judgement = judge.by_the_rules(job, tiling)
    if not span:
        return judgement
    check_takes_ranges(job)
    first: dict[tuple[str, str], Finding] = {}
    for m in reversed(span.sizes):
        for each in job.kernel.findings(at_m(job, m), tiling):
            worded = msgspec.structs.replace(each, message=f"at M = {m}, {each.message}")
            first.setdefault((each.rule, each.level), worded)
    findings = tuple(sorted(first.values(), key=lambda finding: finding.level != ERROR))
    errors, cautions = rule_ids(findings, ERROR), rule_ids(findings, CAUTION)
    return msgspec.structs.replace(judgement, errors=errors, cautions=cautions, findings=findings)


def _verified(job: Job, tiling: Tiling, span: Span) -> Verification | None:
    sizes = ends_and_tails(job, tiling, span)
    runs = [run for m in sizes if (run := job.kernel.verify(at_m(job, m), tiling))]
    if len(runs) < len(sizes):
        return None
    parts = sum(run.parts or 0 for run in runs)
    outputs = sum(run.outputs for run in runs)
    return Verification(scope="parts" if parts else "whole", outputs=outputs, parts=parts or None, at_m=tuple(sizes))


def _verdict_at(job: Job, tiling: Tiling, given: Tiling | None, exact: bool) -> Verdict:
    predict = cache(partial(job.kernel.predict, job, exact=exact))
    incumbent = verdict.Incumbent(verdict.GIVEN, given) if given else verdict.default_of(job)
    return verdict.by_the_model(predict(tiling), incumbent, predict)


def verdict_over(job: Job, tiling: Tiling, span: Span, given: Tiling | None = None, exact: bool = False) -> Verdict:
    """That of the weakest M among the steps' ends. The baseline and the ratio are those of the job's own M."""
    sizes = sorted({job.problem.m, *(m for step in span.steps() for m in step)})
    found = {m: _verdict_at(at_m(job, m), tiling, given, exact and m == job.problem.m) for m in sizes}
    own, gains = found[job.problem.m], {m: each.gain for m, each in found.items() if each.gain}
    if len(found) == 1:
        return own
    gain = None
    if own.gain and len(gains) == len(found):
        low, high = min(each.low for each in gains.values()), max(each.high for each in gains.values())
        gain = msgspec.structs.replace(own.gain, low=low, high=high)
    weakest = min(found, key=lambda m: (found[m].verdict != UNKNOWN, gains[m].low if m in gains else 0))
    faster, reason = sum(each.verdict == FASTER for each in found.values()), found[weakest].verdict_reason
    count = f"Clearly faster at {faster} of the {len(found)} M compared. " if faster else ""
    return Verdict(
        baseline=own.baseline,
        gain=gain,
        verdict=found[weakest].verdict,
        verdict_reason=f"{count}At M = {weakest}: {reason}",
    )


def check(
    job: Job, tiling: Tiling, span: Span, label: Label = NO_LABEL, given: Tiling | None = None, exact: bool = True
) -> Result:
    """Its times are those of the job's own M. If `exact`, it is run at the range's ends and tails."""
    subject, judgement = msgspec.structs.replace(job.subject(tiling), serves_m=span), by_the_rules(job, tiling, span)
    if judgement.errors:
        return Result(subject=subject, label=label, judgement=judgement)
    predicted = job.kernel.predict(job, tiling, exact)
    verified = _verified(job, tiling, span) if predicted.is_exact else None
    return Result(
        subject=subject,
        label=label,
        judgement=msgspec.structs.replace(judgement, needs=tuple(needs_over(job, tiling, span)), verified=verified),
        forecast=predicted.forecast(),
        against_baseline=verdict_over(job, tiling, span, given, exact),
        times_for=subject.digest,
    )


def search(
    job: Job,
    span: Span,
    space: Space,
    settings: Settings,
    progress: Progress | None = None,
    given: Tiling | None = None,
) -> list[Result]:
    """One result for each part of the range, at the part's largest M. Raises VerdictError if some M has no tiling."""
    if given and (errors := errors_in_words(by_the_rules(job, given, span).findings)):
        raise VerdictError(f"the tiling of {verdict.GIVEN} is illegal within {span}, so it has no time there: {errors}")
    cover, results = Cover(job, space, given), []
    parts = cover.parts(span, progress or (lambda done, total: None))
    study = Study(space=space.name, seed=settings.seed, candidates=cover.candidates, fixed=space.pins)
    exact = (space.effort.trials if settings.trials is None else settings.trials) > 0
    for serves_m, tiling in parts:
        result = check(at_m(job, serves_m.high), tiling, serves_m, given=given, exact=exact)
        if result.errors:
            raise VerdictError(f"the tiling found for {serves_m} breaks {errors_in_words(result.findings)}")
        results.append(msgspec.structs.replace(result, study=study))
    return results
