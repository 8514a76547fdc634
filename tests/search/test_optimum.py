"""The lower bound holds, and a search of the whole space finds what a brute force does."""

from itertools import product

import msgspec
import numpy as np
import pytest
from support import cautions, errors, job, random_legal

from autotune.core.tiling import Tilings
from autotune.kernels.predicted import predict_all
from autotune.kernels.spaces import load_space
from autotune.search.settings import Settings
from autotune.search.tune import search

EXHAUSTIVE = load_space("exhaustive")


@pytest.mark.parametrize("kernel", ["mdl", "norm"])
def test_no_tiling_ranks_below_the_bound_of_its_branch(kernel):
    shares = []
    for seed in range(150):
        each, chosen = random_legal(seed, kernel, largest=400 if seed % 2 else 4000)
        builder, t = each.kernel.builder(each, EXHAUSTIVE, each.kernel.rules), Tilings.of(chosen)
        builder.is_thorough = True
        shares.append(float(builder.least_us(t)[0] / each.kernel.roughly_ranked_us(each, t)[0]))
    assert max(shares) <= 1


@pytest.mark.parametrize("sizes", [(4096, 4096, 4096), (16, 5120, 13824), (256, 256, 256)])
def test_the_bound_is_near_the_time_of_the_best(sizes):
    each = job(*sizes)
    best = each.kernel.shortlist(each, load_space()).tilings[:1]
    least_us = each.kernel.builder(each, load_space(), each.kernel.rules).least_us(best)
    assert 0.85 < least_us[0] / each.kernel.roughly_ranked_us(each, best)[0] <= 1


@pytest.mark.parametrize(
    ("kernel", "sizes"), [("mdl", (333, 1069, 277)), ("norm", (100, 2289, 374)), ("norm", (16, 3000, 4000))]
)
def test_exhaustive_finds_what_a_brute_force_does(kernel, sizes):
    each, (m, _, n) = job(*sizes, kernel, trans_b=True), sizes
    fields = {
        **{"singleCoreM": (-(-m // 2),), "singleCoreN": (-(-n // 5), n), "baseM": (48, 256), "baseN": (32, 128)},
        **{"baseK": (64,), "stepKa": (1, 17), "stepKb": (1, 4), "stepM": (1, 2), "stepN": (1,), "iterateOrder": (0, 1)},
    }
    legal = []
    for *values, a_panels, b_panels, accumulators in product(*fields.values(), (1, 2), (1, 2), (1, 2)):
        given = dict(zip(fields, values, strict=True))
        depths = {"depthA1": a_panels * given["stepM"] * given["stepKa"], "depthB1": b_panels * given["stepKb"]}
        tiling = each.kernel.complete(each, given | depths | {"dbL0C": accumulators})
        if not errors(each, tiling) and not cautions(each, tiling):
            legal.append((each, tiling))
    space = msgspec.structs.replace(EXHAUSTIVE, name="small", fields=EXHAUSTIVE.fields | fields)
    found = search(each, space, Settings(advises=False))
    assert len(legal) > 100 and found.study.is_complete
    assert found.ranked_us == min(predicted.ranked_us for predicted in predict_all(legal))


@pytest.mark.parametrize("kernel", ["mdl", "matmulv3"])
def test_a_space_beyond_the_effort_is_not_called_complete(kernel):
    each = job(3607, 5466, 6820, kernel, trans_b=True)
    assert each.kernel.shortlist(each, load_space("quick").with_effort(enumerated=1000)).is_complete is False
    assert each.kernel.shortlist(each, load_space("quick")).is_complete is None


def test_a_study_ends_early_only_if_no_number_of_trials_is_given():
    each = job(16, 416, 48)
    assert len(search(each, load_space(), Settings()).study.trials_us) == 8
    assert len(search(each, load_space(), Settings(trials=24)).study.trials_us) == 24


@pytest.mark.parametrize("exact", [True, False])
def test_tilings_are_predicted_together_as_they_are_alone(exact):
    requests = [random_legal(seed, kernel) for seed in range(20) for kernel in ("mdl", "norm", "matmulv3")]
    for each in (job(1000, 9000, 300, "matmulv3"), job(700, 600, 900, "catlass"), job(300, 512, 2048)):
        t = each.kernel.builder(each, load_space(), each.kernel.rules).seeds()
        requests += [(each, each.default()), *((each, t.row(row)) for row in np.linspace(0, len(t) - 1, 6, dtype=int))]
    for (each, tiling), together in zip(requests, predict_all(requests, exact), strict=True):
        assert together.forecast() == each.kernel.predict(each, tiling, exact).forecast()
