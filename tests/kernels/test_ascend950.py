"""The 950: its rules against the vendor's figures, its sectors against a count by hand, and all that it refuses."""

import csv
import json
import shutil
import subprocess
from pathlib import Path

import ml_dtypes
import msgspec
import numpy as np
import pytest
from support import CHIP, cautions, errors, job, predict, random_legal, tiling

from autotune.backend.execute import execute
from autotune.core.chip import CHIP_FOLDER, load_chip
from autotune.core.errors import InputError
from autotune.cost.lines import LINE_BYTES, cost_per_row
from autotune.files.profile_chips import ChipTraces
from autotune.search import changes

PR = load_chip("ascend950pr")
CAVEAT = "the 950's ranking is unvalidated"
FP8 = {"fp8_e4m3": ml_dtypes.float8_e4m3fn, "fp8_e5m2": ml_dtypes.float8_e5m2}
SAMPLE = "256x256x64", "stepKa=4,stepKb=4,singleCoreM=2048,singleCoreN=1024"  # the vendor's, for 8192 cubed


def broken(each, base, fields=""):
    chosen = tiling(each, base, fields)
    return {*errors(each, chosen), *cautions(each, chosen)}


def result_of(run):
    assert run.code == 0, run.err
    return json.loads(run.out)["results"][0]


@pytest.mark.parametrize(
    ("sizes", "given", "base", "fields", "on_a2", "on_950"),
    [
        ((8192,) * 3, {}, *SAMPLE, {"CORES", "L0C", "L1-RSV"}, set()),
        ((512,) * 3, {}, "128x256x64", "dbL0C=2", {"L0C"}, set()),
        ((512,) * 3, {}, "256x272x32", "", {"L0C"}, {"L0C"}),
        ((512,) * 3, {}, "256x256x64", "stepKa=4,stepKb=4,depthB1=12", {"L0C", "L1", "DEPTH"}, {"L1", "DEPTH"}),
        ((64, 64, 2048), {"bias": True}, "16x1024x16", "", {"BT"}, set()),
        ((64, 64, 2048), {"bias": True}, "16x1040x16", "dbL0B=1", {"BT"}, {"BT"}),
        ((64, 70_000, 64), {}, "64x64x64", "", {"STRIDE"}, set()),
        ((528, 512, 512), {}, "16x16x16", "singleCoreM=16", {"CORES"}, {"CORES"}),
    ],
)
def test_rules_that_differ(sizes, given, base, fields, on_a2, on_950):
    assert broken(job(*sizes, **given), base, fields) == on_a2
    assert broken(job(*sizes, chip=PR, **given), base, fields) == on_950


@pytest.mark.parametrize("dtype", FP8)
def test_fp8_has_the_rules_of_an_8_bit_type(dtype):
    each = job(256, 256, 256, chip=PR, dtype=dtype)
    assert broken(each, "256x256x128") == set()
    assert broken(each, "64x64x48") == {"ALIGN-K0"}
    assert broken(each, "64x48x256", "stepN=2") == {"I8-STEP"}
    # A C of one byte is quantised, and its scales no longer fit a full L1.
    full = "256x256x128", "stepKa=4,stepKb=4"
    assert broken(job(256, 1024, 256, chip=PR, dtype=dtype), *full) == set()
    assert broken(job(256, 1024, 256, chip=PR, dtype=dtype, out_dtype="fp8_e4m3"), *full) == {"L1"}


@pytest.mark.parametrize(
    ("given", "tflops"),
    [({}, 432.5), ({"dtype": "fp8_e5m2"}, 865), ({"dtype": "fp32"}, 27), ({"dtype": "fp32", "hf32": True}, 216)],
)
def test_peaks(given, tflops):
    assert job(64, 64, 64, chip=PR, **given).peak_flops_per_us / 1e6 == pytest.approx(tflops, rel=0.002)


@pytest.mark.parametrize("seed", range(12))
def test_fp8_values_give_numpys_product(seed):
    """Any legal int8 tiling serves, since fp8 is laid out alike."""
    drawn = (random_legal(100 * seed + attempt, ("mdl", "norm")[seed % 2], 150) for attempt in range(100))
    each, chosen = next(pair for pair in drawn if pair[0].problem.dtype == "int8" and not pair[0].options.mix)
    name = list(FP8)[seed // 2 % 2]
    each = msgspec.structs.replace(each, processor=PR, problem=each.problem.changed(dtype=name, out_dtype="fp32"))
    p, random = each.problem, np.random.default_rng(seed)
    a, b = (random.normal(size=shape).astype(FP8[name]) for shape in ((p.m, p.k), (p.k, p.n)))
    bias = random.normal(size=p.n).astype(np.float32) if p.bias else None
    expected = a.astype(float) @ b.astype(float) + (bias if p.bias else 0)
    assert errors(each, chosen) == []
    assert execute(each.kernel.plan(each, chosen), a, b, bias) == pytest.approx(expected, abs=1e-3)
    assert each.kernel.verify(each, chosen).outputs > 0


def test_a_row_costs_the_sectors_that_hold_its_bytes():
    for start, length in np.random.default_rng(0).integers([0, 1], [LINE_BYTES, 3000], (200, 2)):
        touched = len({byte // 128 for byte in range(start, start + length)})
        lines, _ = cost_per_row(np.array(start), np.array(length), pitch_bytes=4096, sector_bytes=128)
        assert lines * LINE_BYTES == touched * 128


@pytest.mark.parametrize("walked", [True, False])
def test_rows_of_whole_sectors_waste_nothing(walked):
    def fetched_over_used(chip, k):
        each = job(256, k, 256, chip=chip, trans_b=True)
        work = predict(each, tiling(each, "128x128x64", "stepKa=4,stepKb=4"), walked).counts.core
        return float(np.max(work.a_lines * LINE_BYTES / work.a_bytes))

    assert fetched_over_used(PR, 4096 + 64) == 1 < 1.5 < fetched_over_used(CHIP, 4096 + 64)
    assert fetched_over_used(PR, 4096 + 1) == pytest.approx(5 / 4, rel=0.03)


def test_padding_is_advised_only_for_rows_off_the_sectors():
    def padded_ks(k):
        found = changes.of_the_problem(job(256, k, 256, chip=PR))
        return {change.job.problem.k for change in found if change.options == ("pad_k",)}

    assert (padded_ks(4096 + 64), max(padded_ks(4097))) == (set(), 4096 + 64)


def test_cores_queue_for_the_missing_sectors_of_narrow_rows_alone():
    def hbm_us(steps, l2, cycles):
        chip = msgspec.structs.replace(PR, rates=msgspec.structs.replace(PR.rates, conflict_cycles=cycles))
        each = job(16, 4096, 4096, l2=l2, chip=chip, trans_b=True)
        return predict(each, tiling(each, "16x128x64", f"singleCoreN=128,stepKa={steps}"), False).pipes_us["hbm"]

    added_us = [hbm_us(*case, 33) - hbm_us(*case, 0) for case in ((1, "cold"), (4, "cold"), (1, "warm"))]
    assert added_us == pytest.approx([64 * 31 * 33 / 1650, 0, 0], abs=0.02)  # copies x other cores x cycles


def test_the_vendors_sample_is_predicted_within_12_percent_and_in_order(data):
    """The shipped rates were fitted to these rows, so this guards the fit and validates nothing."""
    with (data / "measured_950.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["source"] == "devkit-hiperf"]
    times = []
    for row in rows:
        halves = 1 + ("two passes" in row["notes"])
        options = {"unit_flag": "unit flag" in row["notes"], "static_tiling": "compile-time" in row["notes"]}
        each = job(8192 // halves, 8192, 8192, row["kernel"][4:], chip=PR, trans_b=True, **options)
        fields = {"stepKa": 4, "stepKb": 4} | {name: int(row[name]) for name in each.kernel.fields if row[name]}
        times.append((float(row["time_us"]), halves * predict(each, each.kernel.complete(each, fields)).time_us))
    assert len(times) == 9 and all(ours == pytest.approx(theirs, rel=0.12) for theirs, ours in times)
    assert all(fast[1] < slow[1] for fast in times for slow in times if slow[0] > 1.1 * fast[0])


def test_no_correction_applies_and_the_interval_is_wide():
    for sizes in ((4096, 4096, 4096), (16, 4096, 4096), (300, 300, 300)):
        jobs = job(*sizes, chip=PR), job(*sizes)
        ours, on_a2 = (predict(each, tiling(each, "128x128x64", "singleCoreN=256"), False) for each in jobs)
        assert ours.time_us == pytest.approx(ours.terms.total_us[0], rel=1e-3)
        assert ours.forecast().prediction.correction is None
        assert min(ours.widths) > np.log(1.3) and sum(ours.widths) > sum(on_a2.widths)


def test_the_ranking_prefers_plain_tilings_and_copies_with_time_to_spare():
    each = job(8192, 8192, 8192, chip=PR, trans_b=True)

    def margin(base, steps):
        predicted = predict(each, tiling(each, base, f"{SAMPLE[1].split(',', 2)[2]},stepKa={steps},stepKb={steps}"))
        return predicted.ranked_us / predicted.time_us

    assert margin("256x256x64", 4) + 0.01 < min(margin("256x240x64", 4), margin("256x256x64", 2))


def test_a_result_says_unvalidated_and_has_a_verdict_only_against_a_baseline(autotune):
    words = "search 256 512 256 --chip ascend950dt --dtype float8_e4m3fn --trials 2"
    alone = result_of(autotune(f"{words} --json -o best.yaml"))
    assert (alone["verdict"], alone["prediction"]["outside_evidence"][0]) == ("unknown", CAVEAT)
    assert "baseline" not in alone and alone["verified"]["scope"] == "whole"
    against = result_of(autotune(f"{words} --json --baseline baseM=16,baseN=16,baseK=32"))
    assert (against["verdict"], against["gain"]["basis"]) == ("faster", "unvalidated")

    said = [autotune("check best.yaml"), autotune("export best.yaml --format bin -o t.bin"), autotune("chips")]
    assert autotune("export best.yaml --format cpp -o t.h").code == autotune("report best.yaml -o t.html").code == 0
    texts = [*(run.out + run.err for run in said), Path("t.h").read_text(), Path("t.html").read_text()]
    assert all("ranking is unvalidated" in " ".join(text.split()) for text in texts)


def test_a_950_with_the_buffers_of_a2_still_has_no_default(autotune):
    Path("small.yaml").write_text("extends: ascend950pr\ncube_cores: 28\nl0c_bytes: 131072\nbias_table_bytes: 1024")
    found = result_of(autotune("search 512 512 512 --chip small.yaml --trials 0 --json"))
    assert (found["verdict"], found["prediction"]["outside_evidence"][0]) == ("unknown", CAVEAT)
    assert found["tiling"]["usedCoreNum"] <= 28


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_the_header_finds_an_fp8_problem_and_its_strips(autotune):
    layout = "--dtype fp8_e5m2 --out-dtype fp8_e4m3 --b-format nz --c-format nz"
    fields = "baseM=32,baseN=32,baseK=32,singleCoreM=32,singleCoreK=64"
    assert autotune(f"check 64 64 64 --chip 950pr {layout} --tiling {fields} -o r.yaml").code == 0
    assert autotune("export r.yaml --format cpp -o t.h").code == 0
    problem = "64, 64, 64, Type::kFp8_e5m2, Type::kFp8_e4m3, false, false, false, Format::kNd, Format::kNz, Format::kNz"
    body = f"return PieceOf(*Find({{{problem}}}), 1).offsetC / 32;"
    Path("main.cpp").write_text(f'#include "t.h"\nusing namespace autotune;\nint main() {{ {body} }}')
    subprocess.run(["g++", "-std=c++11", "-Wall", "-Werror", "main.cpp", "-o", "main"], check=True)
    assert subprocess.run(["./main"], check=False).returncode == 32  # rows of a strip of 32 elements


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--kernel matmulv3", "matmulv3 kernel is not supported on ascend950pr; only mdl and norm"),
        ("--kernel quantmatmul --dtype int8 --scale channel", "quantmatmul kernel is not supported"),
        ("--groups 4", "groupedmatmul kernel is not supported"),
        ("--mix", "--mix is not supported on ascend950pr"),
        ("--c-position vecin", "--c-position vecin is not supported"),
        ("--dtype int8 --scale token", "--scale token is not supported"),
        ("--dtype int8 --scale channel --out-dtype bf16", "a scaled bf16 C is not supported"),
        ("--dtype mxfp8", "MX types"),
        ("--dtype torch.float4_e2m1fn_x2", "MX types"),
        ("--dtype hifloat8", "tune it as fp8_e4m3"),
        ("--dtype int4", "unknown dtype 'int4'"),
        ("--dtype fp8", "Choices: fp8_e4m3, fp8_e5m2"),
        ("--dtype fp8_e4m3 --out-dtype fp8_e5m2", "cannot write fp8_e5m2"),
        ("--measure card", "no code for ascend950pr"),
        ("--dtype fp8_e4m3 --chip 910b3", "ascend910b3 cannot multiply fp8_e4m3; use --chip ascend950dt or"),
        ("--dtype fp8_e5m2 --chip host", "the host cannot multiply fp8_e5m2"),
        ("--chip Ascend910_95", "give one of ascend950dt, ascend950pr"),
        ("--chip 950PR_9579", "`extends: ascend950pr`"),
    ],
)
def test_refusals_name_their_cause(autotune, words, message):
    run = autotune(f"search 64 64 64 --chip ascend950pr {words}")
    assert run.code == 2 and message in " ".join(run.err.split())


def test_no_project_and_no_access_patterns(autotune):
    autotune("check 64 64 64 --chip Ascend950DT_9581 --tiling baseM=64,baseN=64,baseK=64 -o r.yaml")
    for run in (autotune("export r.yaml --format project -o built"), autotune("access 64 64 --chip 950dt")):
        assert run.code == 2 and "ascend950dt" in run.err
    assert not Path("built").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: ascend910b3\narchitecture: a5", "extends ascend910b3, which is atlas_a2"),
        ("extends: ascend950pr\narchitecture: atlas_a2", "extends ascend950pr, which is a5"),
        ("extends: ascend950pr\narchitecture: [a6]", "architecture"),
        ("extends: ascend950pr\ndesign: {sector_bytes: 3}", "unknown key 'design'"),
    ],
)
def test_a_file_cannot_change_an_architecture(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_chip(tmp_path / "mine.yaml")


def test_the_950s_rates_owe_nothing_to_the_fit_for_a2():
    """Else a refit for Atlas A2 would move them."""
    assert "extends" not in (CHIP_FOLDER / "a5_rates.yaml").read_text()
    assert PR.rates == load_chip("ascend950dt").rates != CHIP.rates


@pytest.mark.parametrize(("cores", "fitting"), [(32, "ascend950dt, ascend950pr"), (20, "ascend910b4, ascend910b4-1")])
def test_a_profile_is_told_apart_by_its_cores(cores, fitting):
    traces = ChipTraces()
    traces.cores = cores
    traces.clocks_mhz.append(1650)
    with pytest.raises(InputError, match=f"Chips that fit: {fitting}$"):
        traces.check(CHIP, all_cores_ran=False, where="the profile")


def test_calibrate_learns_a_card_and_narrows_the_interval(autotune):
    """The card is 30% slower than the model, whatever the tiling."""
    rows = []
    for index in range(15):
        each = job(256 * (1 + index // 3), 1024, 1024, chip=PR)
        chosen = tiling(each, ("128x128x64", "64x256x64", "128x256x32")[index % 3], "singleCoreN=256")
        predicted = predict(each, chosen)
        rows.append({"chip": PR.name, "M": each.problem.m, "K": 1024, "N": 1024, **chosen})
        rows[-1]["time_us"] = 1.3 * predicted.time_us

    def calibrate():
        with open("times.csv", "w") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)
        return autotune("calibrate times.csv -o mine.yaml")

    assert calibrate().code == 0
    learned = predict(msgspec.structs.replace(each, processor=load_chip("mine.yaml")), chosen)
    assert learned.time_us == pytest.approx(1.3 * predicted.time_us, rel=0.03)
    assert sum(learned.widths) < 0.6 * sum(predicted.widths)
    assert learned.forecast().prediction.outside_evidence[0] == CAVEAT

    rows[0]["chip"] = CHIP.name
    assert "each architecture to a table of its own" in " ".join(calibrate().err.split())
