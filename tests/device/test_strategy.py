import numpy as np
import pytest
from support import errors, job

from autotune.device.pool import Pool
from autotune.device.strategy import Strategy
from autotune.kernels import estimated_us
from autotune.search.shortlist import shortlist
from autotune.space import load_space
from autotune.tiling import Tilings


def strategy_for(each, fix=()):
    space = load_space("default", fix)
    return Strategy(Pool(each, space, shortlist(each, space).tilings, seed=0))


def run(strategy, measure, trials):
    times = {}
    while len(times) < trials and (tiling := strategy.propose(times)):
        assert tiling not in times
        times[tiling] = measure(tiling)
    return times


@pytest.mark.parametrize(
    "each",
    [job(700, 3000, 900, dtype="fp32", split_k=True), job(48, 8192, 640, "matmulv3"), job(90, 500, 333, "norm")],
)
def test_the_pool_is_legal_and_keeps_to_the_space(each):
    pool = strategy_for(each, ["dbL0A=2"]).pool.tilings
    assert set(pool.dbL0A) == {2} and len(pool) > 1000
    assert not any(errors(each, pool.row(row)) for row in range(0, len(pool), len(pool) // 150))


def test_a_best_that_the_model_thinks_poor_is_found_within_40_measurements():
    each, random = job(2048, 4096, 4096), np.random.default_rng(0)

    def true_us(t):
        return estimated_us(each, t) * np.where(t.usedCoreNum <= 15, 1, 1.7)

    strategy = strategy_for(each)
    times = run(strategy, lambda tiling: true_us(Tilings.of(tiling))[0] * random.lognormal(0, 0.02), 40)
    best_us = shortlist(each, load_space("default", ["usedCoreNum=15"])).estimates_us[0]
    assert best_us > 1.2 * shortlist(each, load_space()).estimates_us[0]
    assert true_us(Tilings.of(*strategy.ranked(times)[:4])).min() < 1.03 * best_us


def test_a_kind_of_tiling_that_fails_is_soon_avoided():
    each = job(1024, 2048, 2048)

    def measure(tiling):
        return None if tiling.baseM >= 128 else estimated_us(each, Tilings.of(tiling))[0]

    times = list(run(strategy_for(each), measure, 24).values())
    assert times[0] is None and times[12:].count(None) <= 4


def test_a_small_space_is_measured_once_and_whole():
    strategy = strategy_for(job(16, 16, 16), ["usedCoreNum=1"])
    assert len(run(strategy, lambda tiling: 5.0, 100)) == len(strategy.pool.tilings) < 100
