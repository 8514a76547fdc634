"""The baseline's time over a tiling's, with a 90% interval. docs/verdict.md gives the method."""

import math
from collections.abc import Sequence
from statistics import median, stdev
from typing import NamedTuple

from autotune.core.objective import CLOCK_NOISE
from autotune.core.parts import Basis, Gain
from autotune.kernels.kernel import INTERVAL_ERRORS, Predicted


class Widths(NamedTuple):
    """Of an interval around a predicted gain, in natural logs."""

    below: float
    above: float


class PairErrors(NamedTuple):
    """How far real gains lay from predicted ones, on tilings that were timed beside their defaults."""

    same_variant: Widths  # much of the two errors cancels
    other_variant: Widths
    growth: float  # per unit of the log gain: the farther apart two tilings are, the less cancels


PAIR_ERRORS = PairErrors(Widths(0.08, 0.06), Widths(0.14, 0.10), growth=0.21)  # from benchmarks/verdicts.py
PAIRS_EXPECTED_ERROR = 0.05  # of one prediction on those pairs
LEAST_UNVALIDATED_WIDTH = 0.10  # a judgement
CLOCK_DEVIATIONS = 2.13  # Student's t at 95%, for two sets of three repeats
RUN_TO_RUN = 0.09  # what one tiling's time varied by between published runs


def _gain(ratio: float, low: float, high: float, basis: Basis) -> Gain:
    return Gain(ratio=round(ratio, 3), low=round(low, 3), high=round(high, 3), basis=basis)


def _unvalidated_width(expected_error: float) -> float:
    """The error that the measured pairs lack counts once, not twice: the two predictions share part of it."""
    excess = max(expected_error**2 - PAIRS_EXPECTED_ERROR**2, 0)
    return max(INTERVAL_ERRORS * math.sqrt(excess), LEAST_UNVALIDATED_WIDTH)


def least_clear_ratio(baseline: Predicted) -> float:
    """No smaller gain of another problem or kernel over `baseline` has an interval that lies above 1."""
    width = math.hypot(PAIR_ERRORS.same_variant.below, _unvalidated_width(baseline.expected_error or 0))
    return math.exp(width / math.sqrt(1 - PAIR_ERRORS.growth**2)) * baseline.overestimate


def of_predictions(best: Predicted, baseline: Predicted, errors: PairErrors = PAIR_ERRORS) -> Gain | None:
    """None if the kernel's model states no error."""
    if (best.job, best.tiling) == (baseline.job, baseline.tiling):
        return _gain(1, 1, 1, "predicted")
    if best.expected_error is None or baseline.expected_error is None:
        return None
    ratio = baseline.time_us / best.time_us
    is_alike = best.job.kernel.variant(best.tiling) == baseline.job.kernel.variant(baseline.tiling)
    widths = errors.same_variant if is_alike else errors.other_variant
    apart = errors.growth * math.log(ratio)
    # Each measured pair is two tilings of one problem in one kernel.
    is_pair = (best.job.problem, best.job.kernel) == (baseline.job.problem, baseline.job.kernel)
    is_validated = is_pair and best.has_measured_pairs and baseline.has_measured_pairs
    beyond = 0 if is_validated else _unvalidated_width(max(best.expected_error, baseline.expected_error))
    low = ratio / math.exp(math.hypot(widths.below, apart, beyond)) / baseline.overestimate
    high = ratio * math.exp(math.hypot(widths.above, apart, beyond)) * best.overestimate
    return _gain(ratio, low, high, "predicted" if is_validated else "unvalidated")


def _variance(times_us: Sequence[float]) -> float:
    """Of their mean log. A few repeats may agree by luck, so the usual noise is the least."""
    deviation = stdev(map(math.log, times_us)) if len(times_us) > 1 else 0
    return max(deviation, CLOCK_NOISE) ** 2 / len(times_us)


def of_repeats(times_us: Sequence[float], baseline_times_us: Sequence[float]) -> Gain:
    """Of two tilings that one clock timed in turns."""
    ratio = median(baseline_times_us) / median(times_us)
    factor = math.exp(CLOCK_DEVIATIONS * math.sqrt(_variance(times_us) + _variance(baseline_times_us)))
    return _gain(ratio, ratio / factor, ratio * factor, "measured")


def of_itself() -> Gain:
    """Of a baseline that a clock timed, over itself."""
    return _gain(1, 1, 1, "measured")


def of_separate_runs(time_us: float, baseline_us: float) -> Gain:
    ratio = baseline_us / time_us
    return _gain(ratio, ratio / (1 + RUN_TO_RUN), ratio * (1 + RUN_TO_RUN), "measured apart")


def over_measured(best: Predicted, baseline_us: float) -> Gain | None:
    """Nothing cancels, so the prediction's whole error counts."""
    if not (interval_us := best.interval_us):
        return None
    low_us, high_us = interval_us
    return _gain(baseline_us / best.time_us, baseline_us / high_us, baseline_us / low_us, "half measured")


def over_predicted(time_us: float, baseline: Predicted) -> Gain | None:
    """Likewise, where only the tiling was timed."""
    if not (interval_us := baseline.interval_us):
        return None
    low_us, high_us = interval_us
    return _gain(baseline.time_us / time_us, low_us / time_us, high_us / time_us, "half measured")
