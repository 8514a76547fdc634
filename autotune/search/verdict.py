"""Whether a legal tiling beats what the user has today."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from statistics import median
from typing import NamedTuple

import msgspec

from autotune.core.parts import FASTER, KEEP, NO_LABEL, UNKNOWN, Baseline, Gain, Label, Verdict
from autotune.core.result import Result
from autotune.core.tiling import Tiling
from autotune.kernels.default import UnknownDefault
from autotune.kernels.job import Job
from autotune.kernels.predicted import Predicted
from autotune.search import gain as gains

GIVEN, PROFILE = "--baseline", "profile"  # the sources of a baseline, beside the kernel's default


class Incumbent(NamedTuple):
    """The tiling that the user has today."""

    source: str
    tiling: Tiling


def default_of(job: Job) -> Incumbent | UnknownDefault:
    default = job.kernel.baseline(job)
    return default if isinstance(default, UnknownDefault) else Incumbent(job.kernel.default_source, default)


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _unknown(clause: str, baseline: Baseline | None = None) -> Verdict:
    return Verdict(baseline=baseline, verdict=UNKNOWN, verdict_reason=_sentence(clause))


def _obstacle(best: Predicted, label: Label, time_us: float) -> str:
    """Why deploying the tiling may bring nothing, whatever the gain."""
    job = best.job
    if job.kernel.operator and label.ran_other_than(job.kernel.operator):
        return f"the profile shows {label.profiled_op}, on which no {job.kernel.operator} tiling acts"
    if label.profiled_us and label.profiled_us <= time_us:
        return f"the profile measured {label.profiled_us:,.1f} us without it, which is no slower"
    return job.kernel.obstacle(job, best.tiling)


def _decided(best: Predicted, label: Label, time_us: float, baseline: Baseline, gain: Gain | None, why: str) -> Verdict:
    """`why` is the cause of the gain, if there is one."""
    if gain is None:
        return _unknown("the model of this kernel is too rough to promise a gain; time it", baseline)
    if gain.low > 1 and not (obstacle := _obstacle(best, label, time_us)):
        return Verdict(baseline=baseline, gain=gain, verdict=FASTER, verdict_reason=_sentence(why))
    if gain.low > 1:
        gain, reason = msgspec.structs.replace(gain, low=1.0), obstacle
    elif best.tiling == baseline.tiling:
        reason = "this is the baseline's own tiling"
    elif gain.ratio > 1:
        reason = "the gain lies within the error"
    else:
        reason = "this tiling is no faster"
    return Verdict(baseline=baseline, gain=gain, verdict=KEEP, verdict_reason=_sentence(reason))


def _cause(best: Predicted, baseline: Predicted) -> str:
    cause = best.why_faster(baseline) if best.time_us < baseline.time_us else ""
    return f"by the model, {cause}" if cause else "the clock shows it, and the model does not say why"


def by_the_clock(
    best: Predicted,
    incumbent: Incumbent | UnknownDefault,
    predict: Callable[[Tiling], Predicted],
    repeats_us: Mapping[Tiling, tuple[float, ...]],
    why_untimed: str = "its run failed, or time ran out",
) -> Verdict:
    """`repeats_us` holds the times of the finalists, which ran in turns."""
    if isinstance(incumbent, UnknownDefault):
        return _no_baseline(incumbent)
    predicted, theirs_us = predict(incumbent.tiling), repeats_us.get(incumbent.tiling)
    baseline = Baseline(source=incumbent.source, tiling=incumbent.tiling, predicted_us=predicted.time_us)
    if not theirs_us:
        return _unknown(f"the baseline was not timed: {why_untimed}", baseline)
    ours_us = repeats_us[best.tiling]
    gain = gains.of_itself() if best.tiling == incumbent.tiling else gains.of_repeats(ours_us, theirs_us)
    baseline = msgspec.structs.replace(baseline, measured_us=round(median(theirs_us), 3))
    return _decided(best, NO_LABEL, median(ours_us), baseline, gain, _cause(best, predicted))


def _no_baseline(unknown: UnknownDefault) -> Verdict:
    return _unknown(f"no baseline: {unknown.reason}")


def _against_the_profile(
    best: Predicted, label: Label, measured_us: float | None, baseline: Baseline, why: str
) -> Verdict:
    assert baseline.measured_us
    if measured_us:
        gain: Gain | None = gains.of_separate_runs(measured_us, baseline.measured_us)
    else:
        gain = gains.over_measured(best, baseline.measured_us)
    return _decided(best, label, measured_us or best.time_us, baseline, gain, why)


def by_the_model(
    best: Predicted,
    incumbent: Incumbent | UnknownDefault,
    predict: Callable[[Tiling], Predicted],
    label: Label = NO_LABEL,
    measured_us: float | None = None,
) -> Verdict:
    """Where no clock timed the two side by side.

    A profile's time stands in for a default that it did not run, and for one that it shows to be faster than predicted.
    """
    profile = Baseline(source=PROFILE, measured_us=label.profiled_us)
    unexplained = "the profile does not show its tiling, so the cause is unknown"
    if label.profiled_us and (isinstance(incumbent, UnknownDefault) or label.ran_other_than(best.job.kernel.operator)):
        return _against_the_profile(best, label, measured_us, profile, unexplained)
    if isinstance(incumbent, UnknownDefault):
        return _no_baseline(incumbent)
    predicted = best if incumbent.tiling == best.tiling else predict(incumbent.tiling)
    baseline = Baseline(source=incumbent.source, tiling=incumbent.tiling, predicted_us=predicted.time_us)
    if predicted is best:
        return _decided(best, label, best.time_us, baseline, gains.of_predictions(best, best), "")
    if label.profiled_us and label.profiled_us < predicted.time_us:
        if not label.profiled_op:
            return _against_the_profile(best, label, measured_us, profile, unexplained)
        baseline = msgspec.structs.replace(baseline, measured_us=label.profiled_us)
        return _against_the_profile(best, label, measured_us, baseline, _cause(best, predicted))
    gain = gains.over_predicted(measured_us, predicted) if measured_us else gains.of_predictions(best, predicted)
    return _decided(best, label, measured_us or best.time_us, baseline, gain, _cause(best, predicted))


def with_verdict(result: Result, job: Job) -> Result:
    """A stored result, judged against its job's default and its profile. A gain that a clock showed stays."""
    if result.tiling is None:
        return result
    is_exact = result.prediction is None or result.prediction.counts == "backend"
    predict = cache(partial(job.kernel.predict, job, exact=is_exact))
    best, baseline, gain = predict(result.tiling), result.baseline, result.gain
    if baseline and baseline.tiling and baseline.measured_us and gain and result.was_timed_beside_its_baseline:
        gain = msgspec.structs.replace(gain, low=round(gain.ratio**2 / gain.high, 3))  # before any obstacle
        cause = _cause(best, predict(baseline.tiling))
        verdict = _decided(best, result.label, baseline.measured_us / gain.ratio, baseline, gain, cause)
    else:
        verdict = by_the_model(best, default_of(job), predict, result.label, result.measured_us)
    return msgspec.structs.replace(result, against_baseline=verdict)
