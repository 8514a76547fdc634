"""How every view words a verdict, and what the verdicts of a list add up to."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from autotune.core.parts import FASTER, KEEP, UNKNOWN, Advice, Baseline, Gain, OperatorSetting
from autotune.core.result import Result
from autotune.kernels import kernel_named
from autotune.search.changes import KERNEL
from autotune.search.verdict import GIVEN, PROFILE

PREDICTED, MEASURED = "predicted", "measured"
_OPENINGS = {FASTER: "faster than", KEEP: "keep what you have,", UNKNOWN: "unknown, against"}
_SOURCES = {GIVEN: f"your {GIVEN} tiling", PROFILE: "the profiled run"}
_INTERVAL_REMARKS = {"unvalidated": ", unvalidated", "half measured": ", the model's whole error"}


class Time(NamedTuple):
    us: float
    source: str  # predicted, measured or partly measured


class Statement(NamedTuple):
    word: str  # faster, keep or unknown
    headline: str
    sentences: list[str]


class Saving(NamedTuple):
    """For all calls of the entries that are faster."""

    time: Time
    share: str  # of the baselines' time, in words


def describe_source(baseline: Baseline) -> str:
    """A kernel gives either a phrase, or the name of what chooses its default."""
    source = baseline.source
    return _SOURCES.get(source, source if source.startswith("the ") else f"{source}'s default")


def gain_source(gain: Gain) -> str:
    return PREDICTED if gain.basis == "unvalidated" else gain.basis


def describe_gain(gain: Gain) -> str:
    interval = f"90% interval {gain.low:.2f} to {gain.high:.2f}{_INTERVAL_REMARKS.get(gain.basis, '')}"
    return f"{gain.ratio:.2f}x {gain_source(gain)} ({interval})"


def is_the_baseline(result: Result) -> bool:
    """Over a range, the default may be this tiling at the largest M alone."""
    differs_below = result.serves_m and not (result.gain and result.gain.low == result.gain.high)
    return result.baseline is not None and result.baseline.tiling == result.tiling and not differs_below


def is_out_of_reach(result: Result) -> bool:
    """Whether an obstacle has cut the interval of a clear gain off at 1."""
    return result.verdict == KEEP and result.gain is not None and result.gain.low == 1 < result.gain.ratio


def _time_of(timed: Result | Baseline | None) -> Time | None:
    """A clock's if there is one, as in the gain."""
    if timed and timed.measured_us:
        return Time(timed.measured_us, MEASURED)
    return Time(timed.predicted_us, PREDICTED) if timed and timed.predicted_us else None


def statement(result: Result, unit: str = "us") -> Statement | None:
    if result.verdict is None or result.errors:
        return None
    headline, baseline, sentences = result.verdict, result.baseline, []
    if baseline:
        headline = f"{_OPENINGS[result.verdict]} {describe_source(baseline)}"
    if time := _time_of(baseline):
        headline += f" ({time.us:,g} {unit} {time.source})"
    if result.gain and is_out_of_reach(result):
        sentences.append(f"It would gain {result.gain.ratio:.2f}x {gain_source(result.gain)}, but that cannot be had.")
    elif result.gain and not is_the_baseline(result):
        sentences.append(f"Gain {describe_gain(result.gain)}.")
    if result.verdict_reason:
        sentences.append(result.verdict_reason)
    if result.verdict == UNKNOWN and not (baseline and baseline.source == GIVEN):
        sentences.append(f"To compare with a tiling of your own, search with {GIVEN}.")
    return Statement(result.verdict, headline, sentences)


def setting_statement(result: Result, unit: str = "us") -> Statement | None:
    """What the vendor's operator can gain, where it takes no tiling. The code to paste is the setting's."""
    kernel = kernel_named(result.kernel)
    if not (setting := result.setting) or result.label.ran_other_than(kernel.operator):
        return None
    opening = f"With the vendor's {kernel.operator}"
    if not (setting.values and setting.gain):
        return Statement(KEEP, f"{opening}: neither {kernel.levers} is predicted to help", [])
    is_clear = setting.gain.low > 1
    sentences = [f"{setting.predicted_us:,g} {unit}, a gain over its default of {describe_gain(setting.gain)}."]
    sentences += [] if is_clear else ["That lies within the error, so time it before you keep it."]
    values = " and ".join(f"{name} {value}" for name, value in setting.values.items())
    return Statement(FASTER if is_clear else KEEP, f"{opening}: {'set' if is_clear else 'try'} {values}", sentences)


def advice_of(result: Result) -> list[Advice]:
    """Without that on other kernels for a profiled call: nobody chooses which operator runs it."""
    return [each for each in result.advice if not (result.profiled_op and each.option == KERNEL)]


def all_calls_us(result: Result, time_us: float | None) -> float:
    """0 for a range: nothing says how often each M comes."""
    return 0 if result.serves_m else (1 if result.count is None else result.count) * (time_us or 0)


def _common_source(sources: Iterable[str]) -> str:
    kinds = set(sources)
    return kinds.pop() if len(kinds) == 1 else "partly measured"


def _difference(result: Result, theirs: Time | None, ours: Time | None) -> Time | None:
    if not (theirs and ours) or ours.us >= theirs.us or result.serves_m:
        return None
    return Time(all_calls_us(result, theirs.us - ours.us), _common_source([theirs.source, ours.source]))


def needs_own_kernel(result: Result) -> bool:
    """Whether what runs the problem today is an operator that cannot be given this tiling."""
    kernel = kernel_named(result.kernel)
    return bool(kernel.levers) or (result.label.ran_other_than(kernel.operator) and not kernel.runs_here)


def setting_of(result: Result) -> OperatorSetting | None:
    """One that changes something, of the operator that runs the problem today."""
    acts = result.setting and not result.label.ran_other_than(kernel_named(result.kernel).operator)
    return result.setting if acts and result.setting and result.setting.values else None


def _setting_saving(result: Result) -> Time | None:
    """As for a tiling, a profile that beats the predicted default takes its place, and then no error cancels."""
    if not (setting := setting_of(result)) or not setting.gain or setting.gain.low <= 1:
        return None
    theirs = Time(setting.predicted_us * setting.gain.ratio, PREDICTED)
    if result.profiled_us and result.profiled_us < theirs.us:
        # The setting's own interval is not kept. The tiling's, of the same problem and schedule, stands in.
        time_us, high_us = result.predicted_us, result.predicted_high_us
        if not (time_us and high_us) or result.profiled_us <= setting.predicted_us * high_us / time_us:
            return None
        theirs = Time(result.profiled_us, MEASURED)
    return _difference(result, theirs, Time(setting.predicted_us, PREDICTED))


def saving_of(result: Result) -> Time | None:
    """For all its calls. Only a clear gain that can be deployed saves anything: a tiling's, or a setting's."""
    if needs_own_kernel(result):
        return _setting_saving(result)
    return _difference(result, _time_of(result.baseline), _time_of(result)) if result.verdict == FASTER else None


def own_kernel_saving(result: Result) -> Time | None:
    """For all its calls: a clear gain of a tiling that the vendor's operator cannot be given."""
    if not (is_out_of_reach(result) or (result.verdict == FASTER and needs_own_kernel(result))):
        return None
    ours = _time_of(result)
    if ours and result.profiled_us and result.profiled_us <= ours.us:
        return None
    return _difference(result, _time_of(result.baseline), ours)


def total(times: list[Time]) -> Time:
    return Time(sum(each.us for each in times), _common_source(each.source for each in times))


def total_saving(
    results: list[Result], unit: str = "us", of_one: Callable[[Result], Time | None] = saving_of
) -> Saving | None:
    """Of the entries of one chip; None if none saves anything."""
    savings = [saving for each in results if (saving := of_one(each))]
    single = (each for each in results if not each.serves_m)
    baselines = [Time(all_calls_us(each, t.us), t.source) for each in single if (t := _time_of(each.baseline))]
    saved, whole = total(savings), total(baselines)
    if not savings or not whole.us:
        return None
    part = f" ({len(baselines):,} of {len(results):,} shapes)" if len(baselines) < len(results) else ""
    return Saving(saved, f"{saved.us / whole.us:.1%} of the baselines' {whole.us:,.1f} {unit} {whole.source}{part}")


def count_verdicts(results: list[Result]) -> str:
    """Empty if no entry has one."""
    counts = Counter(each.verdict for each in results)
    if counts[None] == len(results):
        return ""
    without = f", {counts[None]:,} without a verdict" if counts[None] else ""
    return ", ".join(f"{counts[word]:,} {word}" for word in (FASTER, KEEP, UNKNOWN)) + without


def _tally(words: Iterable[str]) -> str:
    counts = Counter(words)
    if len(counts) == 1:
        return next(iter(counts))
    return ", ".join(f"{word} ({count:,})" for word, count in counts.most_common())


def verdict_notes(results: list[Result]) -> list[str]:
    """What a list's verdicts rest on, each thing said once."""
    notes = []
    if any(each.serves_m for each in results):
        notes.append("A range's times are for its largest M. It is in no total or saving: its calls' M are unknown.")
    if sources := _tally(describe_source(each.baseline) for each in results if each.baseline):
        notes.append(f"Baseline: {sources}.")
    if gains := [each.gain for each in results if each.gain and not is_the_baseline(each)]:
        notes.append(f"Gains are {_tally(map(gain_source, gains))}; one counts if its whole 90% interval is above 1.")
    if unvalidated := sum(gain.basis == "unvalidated" for gain in gains):
        notes.append(f"Intervals are unvalidated for {unvalidated:,} of {len(gains):,} gains.")
    if blocked := [each for each in results if is_out_of_reach(each)]:
        notes.append(f"Of the clear gains, {len(blocked):,} cannot be had. The first: {blocked[0].verdict_reason}")
    if reasons := Counter(each.verdict_reason for each in results if each.verdict == UNKNOWN):
        reason, count = reasons.most_common(1)[0]
        notes.append(f"For {count:,} of {reasons.total():,} unknown: {reason}")
    return notes
