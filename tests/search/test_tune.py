import msgspec
import numpy as np
import pytest
from support import cautions, completed, errors, job, predict, random_legal, samples, shortlist, tiling

import autotune
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.nearest import nearest_legal
from autotune.kernels.spaces import load_space
from autotune.search.settings import Settings
from autotune.search.tune import search

DEFAULT, QUICK = load_space(), load_space("quick")


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(12))
def test_winner_is_legal_verified_and_no_slower_than_a_random_tiling(kernel, seed):
    each, other = random_legal(seed, kernel, largest=900)
    best = search(each, DEFAULT, Settings(trials=4))
    assert best.errors == errors(each, best.tiling) == []
    assert set(best.cautions) <= set(cautions(each, other)) or best.tiling == each.kernel.default(each)
    assert best.verified
    assert best.predicted_us == predict(each, best.tiling).time_us <= best.ranked_us
    runners_up = [predict(each, Tiling(best.tiling, **runner_up.differs)) for runner_up in best.runners_up]
    assert all(best.ranked_us <= 1.005 * runner_up.ranked_us for runner_up in runners_up)
    assert cautions(each, other) or best.ranked_us <= 1.01 * predict(each, other).ranked_us


def test_search_finds_the_best_of_a_space_listed_in_full():
    each, listed = job(96, 512, 160, trans_b=True), []
    sides = {
        "singleCoreM": (32, 48, 96),
        "singleCoreN": (32, 80, 160),
        "baseM": (16, 32, 48),
        "baseN": (16, 32, 80),
        "baseK": (128, 256),
        "stepKa": (1, 2),
        "stepKb": (1, 2),
    }
    for values in np.array(np.meshgrid(*sides.values())).reshape(len(sides), -1).T.tolist():
        listed.append(completed(each, dict(zip(sides, values, strict=True))))
    legal = Tilings.of(*(one for one in listed if not errors(each, one) + cautions(each, one)))
    space = msgspec.structs.replace(DEFAULT, fields={**DEFAULT.fields, **sides}).pinned(
        {"dbL0C": 1, "stepM": 1, "stepN": 1}
    )
    assert shortlist(each, space).estimates_us[0] <= 1.001 * each.kernel.ranked_us(each, legal).min()


@pytest.mark.parametrize("sizes", [(8, 3584, 18944), (777, 1234, 2049)])
def test_default_space_is_within_a_percent_of_exhaustive(sizes):
    default, exhaustive = (
        autotune.tune(*sizes, trans_b=True, space=space).ranked_us for space in ("default", "exhaustive")
    )
    assert default <= 1.01 * exhaustive


@pytest.mark.parametrize(("name", "every"), [("gettiling", 37), ("matmulv3_default", 13)])
def test_winner_is_never_slower_than_the_vendors_tiling(data, name, every):
    for each, theirs, *_ in samples(data / f"{name}.csv")[1][::every]:
        assert search(each, DEFAULT, Settings()).predicted_us <= 1.005 * predict(each, theirs).time_us, each.problem


def test_same_seed_same_result():
    assert autotune.tune(1000, 2000, 3000, seed=7) == autotune.tune(1000, 2000, 3000, seed=7)


def test_sizes_need_not_be_powers_of_two():
    base_n = shortlist(job(1, 4096, 12288, dtype="int8"), DEFAULT).tilings.baseN.astype(int)
    assert (base_n & (base_n - 1)).any()


def test_a_caution_is_avoided_unless_allowed_or_unavoidable():
    pins = {"baseM": 128, "baseN": 256, "baseK": 64, "stepKa": 8, "stepKb": 4, "depthB1": 8}
    assert autotune.tune(4096, 4096, 4096, trials=0).cautions == []
    assert autotune.tune(4096, 4096, 4096, trials=0, fix=pins).cautions == []
    assert autotune.tune(4096, 4096, 4096, trials=0, fix={**pins, "depthA1": 16}).cautions == ["L1-RSV"]
    allowing = msgspec.structs.replace(DEFAULT.pinned(pins), allow=("L1-RSV",))
    assert search(job(4096, 4096, 4096), allowing, Settings(trials=0)).tiling.depthA1 == 16
    long_rows = autotune.tune(16, 1024, 151936, trials=0)
    assert long_rows.cautions == ["STRIDE"] and any("intrinsicsCheck" in need for need in long_rows.needs)


def test_k_is_split_only_when_asked_and_exact():
    plain, asked, rounded = (
        autotune.tune(32, 32768, 64, **options)
        for options in ({"out_dtype": "fp32"}, {"out_dtype": "fp32", "split_k": True}, {"split_k": True})
    )
    assert plain.tiling.singleCoreK == rounded.tiling.singleCoreK == 32768 > asked.tiling.singleCoreK
    assert asked.options.split_k and not rounded.options.split_k
    promised_us = next(each.predicted_us for each in plain.advice if each.option == "split_k")
    assert asked.predicted_us <= promised_us < plain.predicted_us / 2


@pytest.mark.parametrize("option", ["unit_flag", "k_stagger", "static_tiling"])
def test_an_advised_gain_is_there_when_the_option_is_taken(option):
    promised_us = next(each.predicted_us for each in autotune.tune(768, 6144, 2048).advice if each.option == option)
    assert autotune.tune(768, 6144, 2048, **{option: True}).predicted_us <= 1.002 * promised_us


def test_both_cures_are_offered_for_conflicts():
    best = autotune.tune(
        64, 4096, 5120, fix={"baseM": 64, "stepKa": 1, "stepKb": 1, "baseK": 64}, trans_b=True, l2="warm"
    )
    assert [cure.cure.split(":")[0] for cure in best.cures] == ["another order", "another split"]
    assert all(cure.cores_on_a_line < max(best.prediction.cores_on_a_line.values()) for cure in best.cures)


@pytest.mark.parametrize(("sizes", "mode"), [((128, 65536, 128), 3), ((2432, 32768, 768), 0)])
def test_matmulv3_chooses_its_mode(sizes, mode):
    assert autotune.tune(*sizes, kernel="matmulv3", l2="warm").tiling.tilingEnable == mode


@pytest.mark.parametrize("kernel", ["mdl", "matmulv3"])
@pytest.mark.parametrize(
    "pins",
    [
        "baseM=64,baseN=256,baseK=128",
        "stepKa=3",
        "stepM=2",
        "depthA1=1",
        "depthB1=6",
        "usedCoreNum=7",
        "dbL0C=2",
        "dbL0A=1",
        "iterateOrder=1",
        "singleCoreM=100",
        "baseN=2048",
    ],
)
def test_pins_hold(kernel, pins):
    best = autotune.tune(700, 1024, 3000, kernel=kernel, fix=[pins], trials=0)
    assert best.errors == []
    assert all(f"{field}={getattr(best.tiling, field)}" in pins for field in best.study.fixed)


@pytest.mark.parametrize("kernel", ["mdl", "matmulv3"])
@pytest.mark.parametrize(
    ("pins", "rule"),
    [
        ("baseM=256,baseN=256", "L0C"),
        ("baseK=24", "ALIGN-K0"),
        ("baseM=0", "POS"),
        ("stepKa=0", "POS"),
        ("singleCoreN=0", "POS"),
        ("dbL0B=3", "ENUM"),
        ("usedCoreNum=99", "CORES"),
    ],
)
def test_an_empty_space_names_its_limit_and_a_neighbour_that_works(kernel, pins, rule):
    with pytest.raises(NoLegalTiling, match=f"{rule} removed every candidate") as raised:
        autotune.tune(512, 512, 512, kernel=kernel, fix=[pins])
    neighbour = str(raised.value).partition("A legal neighbour: ")[2].rstrip(".")
    assert autotune.tune(512, 512, 512, kernel=kernel, fix=[neighbour], trials=0).errors == []


@pytest.mark.parametrize("kernel", ["mdl", "matmulv3"])
@pytest.mark.parametrize("sizes", [(1, 1, 1), (1, 2**31 - 1, 1), (2**31 - 1, 1, 2), (2**18, 2**18, 2**18)])
def test_extreme_sizes(kernel, sizes):
    assert autotune.tune(*sizes, kernel=kernel, trials=2).verified


@pytest.mark.parametrize(
    ("base", "fields", "changes"),
    [
        ("64x512x128", "", {"baseK": 32}),
        ("100x128x64", "", {"baseM": 96}),
        ("128x128x64", "singleCoreM=128,usedCoreNum=3", {"usedCoreNum": 4}),
    ],
)
def test_nearest_legal_changes_little(base, fields, changes):
    each = job(512, 512, 512)
    assert nearest_legal(each, tiling(each, base, fields)).changes_from(tiling(each, base, fields)) == changes


def test_library_names_a_mistyped_option():
    with pytest.raises(autotune.InputError, match="Did you mean trans_b"):
        autotune.tune(16, 16, 16, transb=True)
