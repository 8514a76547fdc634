"""Timing by the wall clock, on data whose product is known."""

import os
import time
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from statistics import median
from typing import NamedTuple, TypeVar

import numpy as np

from autotune.arrays import Array
from autotune.errors import InputError, VerdictError
from autotune.host.matmul import DTYPES, accumulator_type, matmul
from autotune.problem import ACCUMULATOR_BYTES, Problem
from autotune.tiling import Tiling

Run = Callable[[], object]
Key = TypeVar("Key", bound=Hashable)

NUMPY = "NumPy"  # its key among the runs that take turns
SAMPLE_S = 0.001  # quicker calls are timed in batches
TURN_S = 0.04
TRIAL_SAMPLES, TRIAL_S = 4, 0.05
CLEAR_LOSS = 1.25  # times the best so far
_LARGEST_VALUE = 4
_IDLE_CHECK_S, _IDLE_CHECKS = 0.005, 60


class Measured(NamedTuple):
    us: float  # the median
    spread: float  # the interquartile range, as a share of the median


class Workload:
    """Operands of small whole numbers: every sum is exact in any order, so a result must equal NumPy's."""

    def __init__(self, p: Problem, seed: int = 0) -> None:
        needed_bytes = 3 * ACCUMULATOR_BYTES * (p.m * p.k + p.k * p.n + 2 * p.m * p.n)
        if needed_bytes > os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"):
            raise InputError(f"timing {p.shapes} needs {needed_bytes / 2**30:,.0f} GiB, more than this machine has")
        random = np.random.default_rng(seed)

        def values(*shape: int) -> Array:
            return random.integers(-_LARGEST_VALUE, _LARGEST_VALUE + 1, shape, np.int8).astype(np.float32)

        # NumPy has a quick matmul for fp32 only, so it gets fp32 whatever the problem's type.
        self._a32 = values(p.k, p.m).T if p.trans_a else values(p.m, p.k)
        self._b32 = values(p.n, p.k).T if p.trans_b else values(p.k, p.n)
        self._bias32 = values(p.n) if p.bias else None
        self.a, self.b = (each.astype(DTYPES[p.dtype], copy=False) for each in (self._a32, self._b32))
        self.bias = None if self._bias32 is None else self._bias32.astype(accumulator_type(p.dtype))
        self._out32 = np.empty((p.m, p.n), np.float32)
        self._out = self._out32 if p.out_dtype == "fp32" else np.empty((p.m, p.n), DTYPES[p.out_dtype])
        self.run_numpy()
        self._expected = self._out32.astype(self._out.dtype)

    def run_numpy(self) -> None:
        np.matmul(self._a32, self._b32, out=self._out32)
        if self._bias32 is not None:
            self._out32 += self._bias32

    def runner(self, tiling: Tiling) -> Run:
        return partial(matmul, self.a, self.b, self.bias, tiling, self._out)

    def check(self, tiling: Tiling) -> None:
        """Runs the tiling once, which also compiles it and warms it up."""
        self._out.view(np.uint8).fill(0x7F)  # no right answer, in any type
        self.runner(tiling)()
        if wrong := np.count_nonzero(self._out != self._expected):
            raise VerdictError(f"{wrong:,} of {self._out.size:,} outputs differ from NumPy's with {tiling.fields()}")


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
        if time.process_time() - start_s < _IDLE_CHECK_S / 10:
            return


def _turn_us(run: Run) -> float:
    """The median of a turn's later samples: the earlier ones wake threads and fill caches. A long call runs once."""
    start, samples_us = time.perf_counter(), [sample_us(run)]
    if samples_us[0] > 1.5 * TURN_S * 1e6:
        return samples_us[0]
    while len(samples_us) < 2 or time.perf_counter() - start < TURN_S:
        samples_us.append(sample_us(run))
    return median(samples_us[len(samples_us) // 2 :])


def in_turns(runs: Mapping[Key, Run], rounds: int, deadline: float = float("inf")) -> dict[Key, Measured]:
    """Times each run in every round, so that a drift of the machine hits all alike.

    After the first, a round starts only if it can end by `deadline`, a `time.perf_counter` value.
    """
    times_us: dict[Key, list[float]] = {key: [] for key in runs}
    for _ in range(rounds):
        start = time.perf_counter()
        for key, run in runs.items():
            wait_until_idle()
            times_us[key].append(_turn_us(run))
        if 2 * time.perf_counter() - start > deadline:
            break
    quartiles = {key: np.percentile(times, [25, 50, 75]).tolist() for key, times in times_us.items()}
    return {key: Measured(middle, (high - low) / middle) for key, (low, middle, high) in quartiles.items()}
