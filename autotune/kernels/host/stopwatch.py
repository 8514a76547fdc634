"""Timing by the wall clock."""

import time
from collections.abc import Callable
from statistics import median

Run = Callable[[], object]

SAMPLE_S = 0.001  # quicker calls are timed in batches
TURN_S = 0.04
LONG_CALL_S = 1.5 * TURN_S
TRIAL_SAMPLES, TRIAL_S = 4, 0.05
CLEAR_LOSS = 1.25  # times the best so far
_IDLE_CHECK_S, _IDLE_CHECKS = 0.005, 60
_IDLE_LOAD = 0.1  # of one core


def sample_us(run: Run) -> float:
    """The mean time of a batch of calls that lasts SAMPLE_S, or of one call."""
    calls, batch, start = 0, 1, time.perf_counter()
    while (elapsed_s := time.perf_counter() - start) < SAMPLE_S or not calls:
        for _ in range(batch):
            run()
        calls, batch = calls + batch, calls + 1
    return elapsed_s / calls * 1e6


def trial_us(run: Run, best_us: float) -> float:
    """The best of a few samples: noise only ever adds. Slow calls and clear losers get fewer."""
    samples_us = [sample_us(run)]
    while len(samples_us) < TRIAL_SAMPLES and sum(samples_us) < TRIAL_S * 1e6:
        if min(samples_us) > CLEAR_LOSS * best_us:
            break
        samples_us.append(sample_us(run))
    return min(samples_us)


def wait_until_idle() -> None:
    """Lets worker threads, NumPy's or ours, stop spinning, so that they take no core from the next to be timed."""
    for _ in range(_IDLE_CHECKS):
        start_s = time.process_time()
        time.sleep(_IDLE_CHECK_S)
        if time.process_time() - start_s < _IDLE_LOAD * _IDLE_CHECK_S:
            return


def turn_us(run: Run) -> float:
    """The median of a turn's later samples: the earlier ones wake threads and fill caches. A long call runs once."""
    wait_until_idle()
    start, samples_us = time.perf_counter(), [sample_us(run)]
    if samples_us[0] > LONG_CALL_S * 1e6:
        return samples_us[0]
    while len(samples_us) < 2 or time.perf_counter() - start < TURN_S:
        samples_us.append(sample_us(run))
    return median(samples_us[len(samples_us) // 2 :])
