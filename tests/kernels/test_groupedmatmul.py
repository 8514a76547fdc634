"""GroupedMatmul's schedule, default, rules and levers. Expected values are worked from the vendor's conditions."""

import math
from pathlib import Path

import numpy as np
import pytest
from support import errors, job, plan, predict, tiling

import autotune as library
from autotune.core.groups import routings
from autotune.core.tiling import Tiling
from autotune.files.documents import read_results
from autotune.kernels.groupedmatmul.default import default_tiling
from autotune.kernels.groupedmatmul.settings import outcomes

W8A8 = {"dtype": "int8", "out_dtype": "bf16", "scale": "token", "b_format": "nz"}


def grouped(m, k, n, groups, **keys):
    return job(m, k, n, "groupedmatmul", groups=groups, **keys)


def tasks_by_loops(routing, n, height, width):
    """(row, column) of each task's corner, in order."""
    first_row, across = 0, math.ceil(n / width)
    for rows in routing:
        down = math.ceil(rows / height)
        if down <= 5:
            yield from ((first_row + i * height, j * width) for i in range(down) for j in range(across))
        for top in range(0, down if down > 5 else 0, 8):
            for left in range(0, across, 8):
                a, b = min(8, down - top), min(8, across - left)
                for t in range(a * b):
                    yield first_row + (top + t % a) * height, (left + (t + t // math.lcm(a, b)) % b) * width
        first_row += rows


@pytest.mark.parametrize("seed", range(12))
def test_tasks_go_to_the_cores_in_the_vendors_order_and_closed_forms_find_the_busiest(seed):
    random = np.random.default_rng(seed)
    routing = (0, 1, *random.integers(0, 400 if seed % 2 else 80, 6).tolist())
    each, cores = grouped(sum(routing), 64, 32 * int(random.integers(1, 20)), routing), int(random.integers(1, 21))
    chosen = tiling(each, "16x32x32", f"usedCoreNum={cores}")
    calls = plan(each, chosen).calls
    assert list(zip(calls.m0, calls.n0, strict=True)) == list(tasks_by_loops(routing, each.problem.n, 16, 32))
    assert calls.core.tolist() == [task % cores for task in range(len(calls.core))]
    rows = np.bincount(calls.core, calls.m).max()
    for walked in (True, False):
        work = predict(each, chosen, walked).counts.core
        assert work.tiles == math.ceil(len(calls.core) / cores)
        assert work.a_bytes == pytest.approx(rows * 64 * 2, rel=0.15 if seed % 2 and not walked else 1e-9)


def test_routings_are_seeded_skewed_and_leave_experts_idle():
    several = routings(64, 8192)
    assert len(set(several)) == 3 and several[0][:4] == (532, 122, 220, 819)  # stored results rest on them
    for rows in several:
        assert sum(rows) == 8192 and rows.count(0) >= 8 and max(rows) > 4 * 8192 / 64


def test_a_number_of_groups_is_judged_by_its_routings_and_idle_weights_cost_nothing():
    def time_us(groups):
        each = grouped(2048, 2048, 2048, groups)
        return predict(each, tiling(each, "128x256x64", "stepKa=4,stepKb=4")).time_us

    assert time_us(16) == pytest.approx(np.mean([time_us(rows) for rows in routings(16, 2048)]), rel=0.02)
    assert time_us(16) > 1.1 * time_us((128,) * 16)
    assert time_us((1024, 1024, *[0] * 30)) == time_us((1024, 1024))


@pytest.mark.parametrize(
    ("sizes", "keys", "hint", "expected"),
    [
        ((4096, 2048, 7168, 8), {}, 0, {"baseM": 128, "baseK": 64, "stepKa": 4, "stepKb": 4, "singleCoreN": 256}),
        ((4096, 2048, 7168, 8), {}, 512, {"baseM": 128, "singleCoreN": 256, "depthA1": 8}),
        ((20, 2048, 7168, 8), {}, 0, {"baseM": 32, "stepKa": 28, "stepKb": 4}),
        ((4096, 2048, 7168, 8), W8A8, 0, {"baseK": 128, "depthA1": 8, "singleCoreN": 256, "vectorsPerCube": 1}),
        ((256, 2048, 7168, 8), W8A8, 0, {"singleCoreN": 1024}),
        ((256, 2048, 1536, 10), W8A8, 0, {"singleCoreN": 1024}),
        ((256, 2048, 1536, 12), W8A8, 0, {"singleCoreN": 512}),
        ((4096, 4096, 512, 2), W8A8, 129, {"baseM": 256, "baseN": 128, "vectorsPerCube": 2}),
        ((4096, 1536, 512, 2), W8A8, 128, {"baseM": 128, "vectorsPerCube": 1}),
        ((4096, 1024, 2048, 20), W8A8, 64, {"baseM": 128, "singleCoreN": 2048, "stepKa": 8, "depthA1": 8}),
        ((4096, 4096, 2048, 20), W8A8, 20, {"baseM": 48, "singleCoreN": 2048, "stepKa": 32, "depthA1": 32}),
        ((64, 4096, 6400, 1), W8A8, 64, {"usedCoreNum": 13}),
    ],
)
def test_the_hosts_choice(sizes, keys, hint, expected):
    each = grouped(*sizes, **keys)
    chosen = default_tiling(each, hint)
    assert {field: chosen[field] for field in expected} == expected and errors(each, chosen) == []


def test_a_special_case_has_no_default():
    assert not isinstance(default_tiling(grouped(512, 384, 2560, 8)), Tiling)


@pytest.mark.parametrize("sizes", [(700, 2048, 7168, 16), (3000, 4096, 1536, 3), (9, 512, 512, 64)])
@pytest.mark.parametrize("keys", [W8A8, {"b_format": "nz"}], ids=["int8", "fp16"])
def test_the_listed_hints_give_every_outcome_that_any_hint_gives(sizes, keys):
    each = grouped(*sizes, **keys)
    assert {chosen for _, chosen in outcomes(each)} == {default_tiling(each, hint) for hint in range(sizes[0] + 1)}


@pytest.mark.parametrize(
    ("fields", "rule"),
    [("singleCoreM=256", "G-TASK"), ("singleCoreN=384", "G-TASK"), ("singleCoreK=64", "G-TASK"),
     ("stepN=2,stepKb=2", "G-MDL"), ("vectorsPerCube=2", "G-RING"), ("dbL0C=2", "L0C")],
)  # fmt: skip
def test_rules(fields, rule):
    each = grouped(512, 128, 1000, 4)
    assert errors(each, tiling(each, "128x256x64", "singleCoreN=1000")) == []
    assert errors(each, tiling(each, "128x256x64", fields)) == [rule]


def test_the_best_setting_is_what_the_operator_would_then_run():
    """With a short K, one vector core holds the cube up, and a hint from 128 on brings the second."""
    best = library.tune(16384, 512, 4096, groups=8, **W8A8, trials=0)
    hint, each = best.setting.values["tuning_config"], grouped(16384, 512, 4096, 8, **W8A8)
    assert hint >= 128 and f"tuning_config=[min({hint}, x.shape[0])]" in best.setting.code[-1]
    assert best.setting.predicted_us == predict(each, default_tiling(each, hint), walked=False).time_us
    assert best.setting.gain.ratio == pytest.approx(best.baseline.predicted_us / best.setting.predicted_us, abs=0.001)


def test_the_output_says_when_nothing_helps_and_that_batched_operators_take_no_tiling(autotune):
    run = autotune("search 4096 4096 4096 --groups 4x1024 --b-format nz --trials 1 -o r.yaml")
    said = " ".join(run.out.split())
    assert "neither tuning_config nor" in said and "batched operators, which run torch.bmm, take no tiling" in said
    assert read_results(Path("r.yaml"))[0].kernel == "groupedmatmul"
    for form in ("bank", "cpp", "bin"):
        assert autotune(f"export r.yaml --format {form} -o out").code == 2 and not Path("out").exists()


def test_a_hint_that_wins_by_a_second_vector_core_names_the_list_type_that_denies_it(autotune):
    options = "--groups 8 --dtype int8 --out-dtype bf16 --b-format nz --trials 0 --space quick"
    assert "not with group_list_type=2" in autotune(f"search 16384 512 4096 --scale token {options}").out
    assert "group_list_type" not in autotune(f"search 16384 512 4096 --scale channel {options}").out


def test_a_range_says_where_the_operators_settings_are(autotune):
    assert "settings of the vendor's GroupedMatmul" in autotune("search 1..20 256 256 --groups 4 --trials 0").out
