"""Scales, groups and HF32, from each way of asking to each way of saving."""

import csv
import json
from pathlib import Path

import numpy as np
import pytest

import autotune as library
from autotune.files.documents import read_results
from autotune.files.tables import csv_text

LIST = """name,M,K,N,dtype,out_dtype,scale,groups,hf32,kernel
dense,64,256,512,int8,bf16,per-token,,,quantmatmul
experts,52,256,512,bf16,,,40 0 12,,
routed,64,256,512,int8,fp16,channel,8,0,groupedmatmul
training,64,256,512,fp32,,none,0,1,
"""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--groups 40,0,12", "sum to 52 and M is 64"),
        ("--groups 70,-6", "'-6'"),
        ("--groups 32,,32", "''"),
        ("--groups 0", "from 1 to 65,536"),
        ("--groups 999999999x1", "from 1 to 65,536"),
        ("--groups 4 --kernel matmulv3", "use --kernel groupedmatmul"),
        ("--groups 4 --chip host", "does not take --groups"),
        ("--groups 4 --trans-a", "transposed"),
        ("--kernel groupedmatmul", "needs --groups"),
        ("--scale channel --dtype bf16", "int8 product, and this one is bf16"),
        ("--scale row --dtype int8", "unknown scale"),
        ("--scale token --dtype int8 --out-dtype int8", "fp16 or bf16"),
        ("--scale channel --dtype int8 --out-dtype int32", "not scaled"),
        ("--dtype int8 --out-dtype bf16", "add --scale"),
        ("--dtype int8 --out-dtype fp16 --kernel quantmatmul", "add --scale"),
        ("--kernel quantmatmul", "add --dtype int8"),
        ("--hf32", "add --dtype fp32"),
    ],
)
def test_a_bad_request_gets_one_message(autotune, options, cause):
    run = autotune(f"search 64 64 64 {options}")
    assert run.code == 2 and cause in run.err and run.err.count("\n") == 1


def test_a_plain_problem_states_no_feature_and_any_other_only_its_own(autotune):
    def stated(options):
        problem = json.loads(autotune(f"search 64 64 64 --trials 0 --json {options}").out)["results"][0]["problem"]
        return {key: problem[key] for key in ("scale", "groups", "hf32") if key in problem}

    assert stated("") == {} and stated("--groups 60,4") == {"groups": [60, 4]}
    assert stated("--dtype fp32 --hf32") == {"hf32": True} and stated("--groups 4") == {"groups": 4}


def test_the_library_takes_groups_in_every_form():
    forms = [16, 16, 16, 16], np.full(4, 16), "16 16 16 16", "4x16"
    assert {library.tune(64, 64, 64, groups=each, trials=0).problem.groups for each in forms} == {(16,) * 4}
    for bad in (True, 2.5, [32.5, 31.5], [64, 1], [63], {}):
        with pytest.raises(library.InputError, match="group"):
            library.tune(64, 64, 64, groups=bad, trials=0)


def test_a_list_goes_through_batch_check_export_score_and_report(autotune):
    Path("list.csv").write_text(LIST)
    assert autotune("batch list.csv --trials 0 -o t.yaml").code == 0
    results = read_results(Path("t.yaml"))
    expected = [("token", 0, False), ("none", (40, 0, 12), False), ("channel", 8, False), ("none", 0, True)]
    assert [(each.problem.scale, each.problem.groups, each.problem.hf32) for each in results] == expected
    assert autotune("batch t.yaml --trials 0 -o t.yaml --check").code == 0
    assert autotune("check t.yaml").code == autotune("report t.yaml -o t.html").code == 0
    assert autotune("export t.yaml --format csv -o t.csv").code == autotune("score t.csv -o s.csv").code == 0
    with Path("s.csv").open() as file:
        scored = list(csv.DictReader(file))
    assert [(row["groups"], row["legal"]) for row in scored] == [("0", "1"), ("40 0 12", "1"), ("8", "1"), ("0", "1")]


def test_a_yaml_list_may_give_the_rows_as_a_sequence(autotune):
    Path("list.yaml").write_text("- {M: 52, K: 64, N: 64, groups: [40, 0, 12]}")
    assert autotune("batch list.yaml --trials 0 -o t.yaml").code == 0
    assert read_results(Path("t.yaml"))[0].problem.groups == (40, 0, 12)


@pytest.mark.parametrize(
    ("options", "is_verified"),
    [("--dtype int8 --out-dtype fp16", False), ("--out-dtype int8", False), ("--dtype int8 --scale tensor", True)],
)
def test_a_run_that_lacks_its_scales_is_not_verified(autotune, options, is_verified):
    run = autotune(f"check 64 64 64 --tiling baseM=32,baseN=32,baseK=32 {options} -o r.yaml")
    assert (read_results(Path("r.yaml"))[0].verified is not None) == is_verified == ("Not verified" not in run.out)


def test_hf32_halves_the_cubes_time_and_leaves_the_traffic():
    fix = {"baseM": 128, "baseN": 128, "baseK": 64, "usedCoreNum": 16, "singleCoreM": 512, "singleCoreN": 512}
    full, rounded = (library.tune(2048, 2048, 2048, dtype="fp32", hf32=on, fix=fix, trials=0) for on in (False, True))
    assert rounded.prediction.pipes_us["cube"] == pytest.approx(full.prediction.pipes_us["cube"] / 2, rel=0.05)
    assert rounded.prediction.share_of_peak < 1 and any("SetHF32" in need for need in rounded.needs)


def test_only_bf16_and_scales_per_token_cost_vector_work():
    def vector_us(scale, out_dtype):
        best = library.tune(512, 512, 512, dtype="int8", scale=scale, out_dtype=out_dtype, trials=0)
        return best.prediction.pipes_us["vector"]

    assert vector_us("channel", "fp16") == 0 < min(vector_us("channel", "bf16"), vector_us("token", "fp16"))


def test_a_table_never_has_cells_under_the_wrong_column():
    with pytest.raises(library.InputError, match="different columns"):
        csv_text([["M", "baseM"], [64, "token", 32]])


def test_no_export_confuses_problems_that_differ_only_in_a_feature(autotune):
    Path("list.csv").write_text("M,K,N,dtype,hf32\n64,64,64,fp32,0\n64,64,64,fp32,1\n")
    autotune("batch list.csv --trials 0 -o t.yaml")
    assert autotune("export t.yaml --format cpp -o t.h").code == 0
    _, full, rounded = Path("t.h").read_text().split("// kEntries[")
    assert "Scale::kNone, false)" in full and "SetHF32" not in full
    assert "Scale::kNone, true)" in rounded and "SetHF32" in rounded
    for form, says in (("bin", "holds one tiling"), ("project --index 1", "no code for --hf32")):
        run = autotune(f"export t.yaml -o out --format {form}")
        assert run.code == 2 and says in run.err
