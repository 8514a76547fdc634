"""The baseline's time over a tiling's, with a 90% interval. docs/verdict.md gives the method."""

import math
from collections.abc import Sequence
from statistics import median, stdev

from autotune.core.objective import CLOCK_NOISE
from autotune.core.parts import Basis, Gain
from autotune.kernels.predicted import Predicted

LEAST_CLEAR_SHARE = 0.5  # of one time's interval: no more cancels against another problem or kernel
LEAST_ADVISED_GAIN = 1.12  # a change to the problem or the kernel is work for the user
CLOCK_DEVIATIONS = 2.13  # Student's t at 95%, for two sets of three repeats
RUN_TO_RUN = 0.09  # what one tiling's time varied by between published runs


def _gain(ratio: float, low: float, high: float, basis: Basis) -> Gain:
    return Gain(ratio=round(ratio, 3), low=round(low, 3), high=round(high, 3), basis=basis)


def least_clear_ratio(baseline: Predicted) -> float:
    """No smaller gain of another problem or kernel over `baseline` is worth a search."""
    return max(math.exp(LEAST_CLEAR_SHARE * min(baseline.widths or (0, 0))), LEAST_ADVISED_GAIN)


def of_predictions(best: Predicted, baseline: Predicted) -> Gain | None:
    """None if the kernel's model states no error."""
    if (best.job, best.tiling) == (baseline.job, baseline.tiling):
        return _gain(1, 1, 1, "predicted")
    if (widths := best.gain_widths(baseline)) is None:
        return None
    ratio, (below, above) = baseline.time_us / best.time_us, widths
    # Each measured pair is two tilings of one problem in one kernel.
    is_pair = (best.job.problem, best.job.kernel) == (baseline.job.problem, baseline.job.kernel)
    is_validated = is_pair and best.has_measured_pairs and baseline.has_measured_pairs
    return _gain(
        ratio, ratio / math.exp(below), ratio * math.exp(above), "predicted" if is_validated else "unvalidated"
    )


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
