"""The baseline, the gain and the verdict, from the search to the bank."""

import csv
import json
import math
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from measuring import SEARCH, card, logged
from support import errors, job, predict, random_legal, samples, tiling

from autotune import tune
from autotune.core.tiling import Tiling, assignments
from autotune.kernels.spaces import load_space
from autotune.search import gain
from autotune.search.settings import Settings
from autotune.search.tune import search

V3 = "--kernel matmulv3 --dtype bf16 --l2 warm"
# Measured on a 910B3: the base kernel beats the default's split-K 1.8 times on the first; the second has no rival.
WIN, NO_WIN = "2432 32768 768", "4096 4096 4096"


def entry(run):
    assert run.code == 0, run.err
    return json.loads(run.out)["results"][0]


def rows(run):
    return list(csv.DictReader(run.out.splitlines()))


def banked():
    lines = (json.loads(line) for path in Path("kb").glob("*/*/*.json") for line in path.read_text().splitlines())
    return [line["info_dict"]["m"] for line in lines]


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(10))
def test_a_verdict_follows_from_its_figures_and_no_winner_is_slower_than_the_default(kernel, seed):
    each, _ = random_legal(seed, kernel, largest=1500)
    best, default = search(each, load_space("quick"), Settings(trials=2 * (seed % 2))), each.kernel.baseline(each)
    assert best.predicted_low_us < best.predicted_us <= best.ranked_us and best.predicted_us < best.predicted_high_us
    assert best.verdict_reason.endswith(".")
    if isinstance(default, Tiling):
        assert best.baseline.tiling == default and best.predicted_us <= best.baseline.predicted_us
        assert best.baseline.predicted_us == predict(each, default, seed % 2 == 1).time_us
        assert best.gain.ratio == pytest.approx(best.baseline.predicted_us / best.predicted_us, abs=1e-3)
        assert best.gain.low <= best.gain.ratio <= best.gain.high
        assert best.verdict == ("faster" if best.gain.low > 1 else "keep")
    else:
        assert (best.verdict, best.baseline, best.gain) == ("unknown", None, None)
        assert default.reason in best.verdict_reason


def test_a_clear_win_says_why_and_a_tie_returns_the_default(autotune):
    win, tie = (entry(autotune(f"search {sizes} {V3} --json")) for sizes in (WIN, NO_WIN))
    assert (win["verdict"], win["gain"]["basis"], win["baseline"]["source"]) == ("faster", "predicted", "MatMulV3")
    assert win["gain"]["low"] < 1.83 < win["gain"]["high"] and "HBM" in win["verdict_reason"]
    assert tie["verdict"] == "keep" and tie["tiling"] == tie["baseline"]["tiling"]
    assert [tie["gain"][key] for key in ("low", "ratio", "high")] == [1, 1, 1] and "Install nothing" in tie["needs"][0]


def test_the_interval_is_wider_away_from_the_measured_pairs():
    def width(each, fields="stepKa=4,stepKb=4"):
        ours, theirs = tiling(each, "128x128x64", fields), tiling(each, "128x256x64", fields)
        found = gain.of_predictions(predict(each, ours), predict(each, theirs))
        return found.basis, math.log(found.high / found.low)

    basis, tested = width(job(2048, 2048, 2048, "matmulv3", "warm"))
    assert basis == "predicted" and 0.05 < tested < 0.3
    for each in (job(2048, 2048, 2048, "mdl", "warm"), job(100, 3001, 333, "matmulv3")):
        assert width(each)[0] == "unvalidated"
    assert width(job(500, 301, 333, "matmulv3", dtype="fp32"))[1] > 1.5 * tested


def test_errors_that_two_tilings_share_cancel_in_their_gain():
    each = job(2048, 4096, 4096, dtype="int8")
    pieces = "singleCoreM=512,singleCoreN=1024,stepKa=4"
    ours, near, far = (
        predict(each, tiling(each, base, f"{pieces},stepKb={step}"))
        for base, step in (("128x256x128", 4), ("128x256x128", 2), ("32x64x32", 1))
    )
    assert sum(ours.gain_widths(near)) < sum(ours.widths) < sum(ours.gain_widths(far))


def test_the_prediction_hides_no_margin_and_odd_tilings_rank_behind():
    each = job(1920, 1024, 1920)
    plain, odd_block, odd_piece = (
        predict(each, tiling(each, base, f"singleCoreM={piece},singleCoreN=512,stepKa=4,stepKb=4"))
        for base, piece in (("128x128x64", 384), ("96x128x64", 384), ("128x128x64", 385))
    )
    for predicted in (plain, odd_block, odd_piece):
        correction = predicted.forecast().prediction.correction
        assert predicted.time_us == pytest.approx(correction * predicted.terms.total_us[0], rel=2e-3)
    for odd in (odd_block, odd_piece):
        assert odd.ranked_us / odd.time_us > 0.02 + plain.ranked_us / plain.time_us > 1.02


def test_the_default_never_wins_against_the_users_pins_or_space(tmp_path):
    default = tune(4096, 4096, 4096, kernel="matmulv3", l2="warm").baseline.tiling
    (tmp_path / "quick.yaml").write_text("fields: {baseK: [32]}")
    for narrowing in ({"fix": {"baseK": 32}}, {"space": tmp_path / "quick.yaml"}):
        best = tune(4096, 4096, 4096, kernel="matmulv3", l2="warm", **narrowing)
        assert best.tiling.baseK == 32 != default.baseK and best.baseline.tiling == default and best.verdict == "keep"


def test_a_memory_bound_problem_is_set_against_the_hbm_floor():
    decode, prefill = (tune(m, 8192, 8192, trans_b=True, trials=0) for m in (16, 8192))
    chip = job(1, 1, 1).chip
    floor_us = (16 + 8192) * 8192 * 2 / (chip.rates.hbm_tb_per_s * 1e6)
    assert decode.prediction.share_of_hbm_floor == pytest.approx(floor_us / decode.predicted_us, abs=1e-3)
    assert prefill.prediction.share_of_hbm_floor is None


def test_check_judges_the_default_and_says_where_none_is_known(autotune):
    result = entry(autotune("check 4096 4096 4096 --tiling Default --json"))
    assert result["tiling"] == result["baseline"]["tiling"] and result["verdict"] == "keep" and result["verified"]
    run = autotune("check 64 64 64 --tiling default --mix")
    assert run.code == 1 and "NO-DEFAULT" in run.err and "mixed kernel" in run.err


@pytest.mark.parametrize(("sizes", "mode"), [("53248 1536 384", 5), ("1024 36864 2304", 6)])
def test_modes_5_and_6_are_predicted_and_verified_but_never_banked(autotune, sizes, mode):
    result = entry(autotune(f"check {sizes} {V3} --tiling default -o r.yaml --json"))
    assert result["tiling"]["tilingEnable"] == mode and result["verified"]
    assert result["predicted_us"] == pytest.approx({5: 260.8, 6: 773.2}[mode], rel=0.07)  # as measured
    run = autotune("export r.yaml --format bank -o kb --all")
    assert run.code == 1 and f"cannot choose tilingEnable {mode}" in run.err and not banked()
    assert entry(autotune(f"search {sizes} {V3} --json"))["verdict"] == "keep"


def test_the_default_of_mode_3_is_spared_a_prepass_that_a_bank_entry_is_not():
    each = job(320, 20481, 272, "matmulv3", "warm", trans_a=True, trans_b=True)  # measured: 86 against 61 us
    default = each.kernel.default(each)
    twin = Tiling(default, l2IterateOrder=1)  # mode 3 does not read that field
    assert default.tilingEnable == 3 and predict(each, twin).time_us > 1.1 * predict(each, default).time_us


def test_a_baseline_of_ones_own_is_the_same_in_every_form(autotune):
    fields = "singleCoreM=256,singleCoreN=512,baseM=64,baseN=64,baseK=64"
    autotune(f"check 512 1024 1024 --tiling {fields} -o own.yaml")
    autotune("export own.yaml --format bin -o own.bin")
    forms = (fields, "own.yaml", "own.bin")
    first, *others = (entry(autotune(f"search 512 1024 1024 --json --baseline {form}")) for form in forms)
    (own,) = yaml.safe_load(Path("own.yaml").read_text())["results"]
    assert first["baseline"] == {"source": "--baseline", "tiling": own["tiling"], "predicted_us": own["predicted_us"]}
    assert others == [first, first] and first["verdict"] == "faster"
    assert tune(512, 1024, 1024, baseline=own["tiling"]).gain == tune(512, 1024, 1024, baseline=Path("own.bin")).gain


@pytest.mark.parametrize(
    ("words", "code", "says"),
    [
        ("256 1024 1024 --baseline own.yaml", 2, "holds no tiling of the mdl kernel for A[256,1024]"),
        ("256 1024 1024 --baseline own.bin", 2, "is for A[512,1024]"),
        ("512 1024 1024 --baseline none.yaml", 2, "cannot read none.yaml"),
        ("512 1024 1024 --baseline baseQ=1", 2, "baseQ"),
        ("512 1024 1024 --baseline own.yaml -o own.yaml", 2, "would replace"),
        ("512 1024 1024 --baseline baseM=512,baseN=512,baseK=64", 1, "L0C"),
    ],
)
def test_a_bad_baseline_gets_one_message(autotune, words, code, says):
    autotune("check 512 1024 1024 --tiling baseM=64,baseN=64,baseK=64 -o own.yaml")
    autotune("export own.yaml --format bin -o own.bin")
    run = autotune(f"search {words}")
    assert run.code == code and says in run.err and run.err.count("\n") == 1


def test_score_fills_in_defaults_and_judges_each_row_against_its_own(autotune):
    Path("p.csv").write_text("M,K,N,kernel,mix\n4096,4096,4096,mdl,0\n64,64,64,mdl,1\n512,512,512,matmulv3,0\n")
    mdl, mixed, v3 = rows(autotune("score p.csv --default"))
    default = job(4096, 4096, 4096).kernel.default(job(4096, 4096, 4096))
    assert {field: int(mdl[field]) for field in default} == default.fields() and mdl["tilingEnable"] == ""
    assert (mdl["verdict"], mdl["baseline_us"], mdl["ranked_us"]) == ("keep", mdl["predicted_us"], mdl["predicted_us"])
    assert (mixed["errors"], mixed["baseM"], mixed["predicted_us"]) == ("NO-DEFAULT", "", "") and v3["legal"] == "1"
    assert all(autotune("score p.csv --default -o s.csv").code == 0 for _ in range(2))

    best = entry(autotune(f"search {WIN} {V3} --json -o r.yaml"))
    autotune("export r.yaml --format csv -o r.csv")
    (row,) = rows(autotune("score r.csv"))
    assert row["verdict"] == "faster" and float(row["baseline_us"]) == best["baseline"]["predicted_us"]
    assert all(float(row[key]) == best[key] for key in ("predicted_low_us", "predicted_high_us", "ranked_us"))


def test_a_bank_takes_only_wins_unless_told_otherwise(autotune):
    autotune(f"search {NO_WIN} {V3} -o tie.yaml")
    run = autotune("export tie.yaml --format bank -o kb")
    assert run.code == 0 and "its verdict is keep" in run.err and not Path("kb").exists()
    Path("list.txt").write_text(f"M K N\n{WIN}\n{NO_WIN}\n")
    autotune(f"batch list.txt -o t.yaml {V3}")
    assert autotune("export t.yaml --format bank -o kb").code == 0 and banked() == [2432]
    assert autotune("export t.yaml --format bank -o kb --all").code == 0 and banked() == [2432, 4096]
    assert "still has an entry that serves results[1]" in autotune("export t.yaml --format bank -o kb").err
    assert autotune("export t.yaml --format csv -o t.csv --all").code == 2


def test_an_older_or_edited_result_gets_its_verdict_at_export(autotune):
    Path("list.txt").write_text(f"M K N\n{WIN}\n{NO_WIN}\n")
    autotune(f"batch list.txt -o t.yaml {V3}")
    document = yaml.safe_load(Path("t.yaml").read_text())
    win, tie = document["results"]
    older = [{key: each[key] for key in ("problem", "chip", "kernel", "l2", "tiling")} for each in (win, tie)]
    spoilt = {**win, "tiling": {**win["baseline"]["tiling"], "usedCoreNum": 10}}
    for results, expected in ((older, [2432]), ([spoilt], [])):
        shutil.rmtree("kb", ignore_errors=True)
        Path("r.yaml").write_text(yaml.safe_dump({"format": 1, "results": results}))
        assert autotune("export r.yaml --format bank -o kb").code == 0 and banked() == expected


def test_a_profile_stands_in_for_a_default_that_it_did_not_run(autotune):
    def verdicts(slow_us):
        Path("list.csv").write_text(
            "name,M,K,N,kernel,profiled_us,profiled_op\n"
            f"slow,1024,1024,1024,mdl,{slow_us},MatMulV2\nnear,1024,1024,1024,mdl,{1.1 * time_us},MatMulV2\n"
            "other,2432,32768,768,matmulv3,9000,MatMulV2\nfast,2432,32768,768,matmulv3,700,MatMulV3\n"
            "own,2432,32768,768,matmulv3,9000,MatMulV3\n"
        )
        results = json.loads(autotune("batch list.csv -o t.yaml --json").out)["results"]
        assert autotune("batch list.csv -o t.yaml --check").code == 0
        return results

    time_us = tune(1024, 1024, 1024).predicted_us
    slow, near, other, fast, own = verdicts(slow_us=100)
    assert slow["baseline"] == {"source": "profile", "measured_us": 100} and slow["verdict"] == "faster"
    assert slow["gain"]["low"] == pytest.approx(100 / slow["predicted_high_us"], abs=1e-3)
    assert near["gain"]["ratio"] == pytest.approx(1.1, abs=1e-3) and near["verdict"] == "keep"
    assert other["verdict"] == "keep" and "MatMulV2" in other["verdict_reason"]
    assert fast["verdict"] == "keep" and fast["baseline"]["measured_us"] == 700 > fast["predicted_us"]
    assert fast["gain"]["low"] == pytest.approx(700 / fast["predicted_high_us"], abs=1e-3)
    assert own["verdict"] == "faster" and own["baseline"]["source"] == "MatMulV3"
    assert verdicts(slow_us=5)[0]["verdict"] == "keep"


@pytest.mark.parametrize(("default_us", "verdict"), [(1100, "faster"), (1020, "keep"), (900, "keep")])
def test_with_a_card_the_verdict_rests_on_the_clock(autotune, default_us, verdict):
    autotune("check 256 1024 512 --tiling default -o d.yaml")
    autotune("export d.yaml --format bin -o d.bin")
    command = card(f'[ "$tiling" = "$(od -An -v -td4 -w200 d.bin)" ] && echo {default_us} || echo 1000')
    result = entry(autotune(f"{SEARCH} --trials 3 --json --measure", command))
    assert result["baseline"]["measured_us"] == default_us and result["gain"]["basis"] == "measured"
    assert result["verdict"] == verdict and result["measured_us"] == min(default_us, 1000)
    assert (result["tiling"] == result["baseline"]["tiling"]) == (default_us < 1000)


def test_a_default_that_fails_on_the_card_or_breaks_a_pin_gives_no_verdict(autotune):
    each = job(256, 1024, 512)
    default = each.kernel.default(each)
    failing = card(f"[ $baseM-$baseN-$baseK = {default.baseM}-{default.baseN}-{default.baseK} ] && exit 1; echo 1000")
    assert entry(autotune(f"{SEARCH} --trials 3 --json --measure", failing))["verdict"] == "unknown"
    Path("runs.log").unlink()
    pinned = f"{SEARCH} --trials 2 --json --fix baseK=32"
    assert entry(autotune(f"{pinned} --measure", card()))["verdict"] == "unknown"
    assert default.baseK != 32 and {fields[10] for fields in logged()} == {32}
    own = assignments(default).replace(" ", ",")
    assert entry(autotune(f"{pinned} --baseline {own} --measure", card()))["baseline"]["measured_us"]


def test_a_trial_is_banked_whatever_it_promises(autotune):
    """A command for MatMulV3 exports each trial. If that left the trial out, it would time the default instead."""
    Path("kept.sh").write_text('cp "$1" trial.yaml; echo 900')
    autotune(f"search {NO_WIN} {V3} --trials 1 --fix baseM=64 --measure", "sh kept.sh {yaml}")
    assert autotune("export trial.yaml --format bank -o kb").code == 0 and banked() == [4096]


def timer(default_us, other_us):
    """A command for MatMulV3 that tells the default from any other tiling."""
    Path("time.py").write_text(
        "import sys, yaml\n"
        "(trial,) = yaml.safe_load(open(sys.argv[1]))['results']\n"
        "defaults = [each['tiling'] for each in yaml.safe_load(open('defaults.yaml'))['results']]\n"
        f"print({default_us} if trial['tiling'] in defaults else {other_us})\n"
    )
    return f"{sys.executable} time.py {{yaml}}"


def test_a_bank_entry_is_judged_against_the_default_whatever_the_baseline(autotune):
    poor = "--fix baseM=64 --fix baseN=64 --baseline baseM=32,baseN=32,baseK=32"
    assert entry(autotune(f"search {NO_WIN} {V3} {poor} --json -o poor.yaml"))["verdict"] == "faster"
    assert entry(autotune("check poor.yaml --json"))["baseline"]["source"] == "--baseline"
    assert autotune("export poor.yaml --format bank -o kb").code == 0 and not banked()
    autotune(f"search {WIN} {V3} -o win.yaml")
    assert entry(autotune(f"search {WIN} {V3} --baseline win.yaml --json -o again.yaml"))["verdict"] == "keep"
    assert autotune("export again.yaml --format bank -o kb").code == 0 and banked() == [2432]


def test_the_model_never_overrules_a_clock(autotune):
    """Not in `check`, and not through a neighbour's entry for the same key."""
    autotune(f"check 2430 32768 768 {V3} --tiling default -o defaults.yaml")
    timed = entry(autotune(f"search 2430 32768 768 {V3} --trials 1 --json -o timed.yaml --measure", timer(1000, 990)))
    checked = entry(autotune("check timed.yaml --json"))
    assert timed["predicted_us"] < 0.75 * timed["baseline"]["predicted_us"]
    assert (checked["verdict"], checked["gain"]) == ("keep", timed["gain"])

    timed = entry(autotune(f"search 2430 32768 768 {V3} --trials 1 --json --measure", timer(1000, 2000)))
    neighbour = entry(autotune(f"search 2429 32768 768 {V3} --json"))
    for results, expected in (([neighbour, timed], []), ([neighbour], [2432])):
        Path("r.yaml").write_text(yaml.safe_dump({"format": 1, "results": results}))
        autotune("export r.yaml --format bank -o kb")
        assert banked() == expected


def test_a_measured_gain_gives_way_to_a_profile_of_another_operator(autotune):
    autotune(f"check {WIN} {V3} --tiling default -o defaults.yaml")
    for operator, verdict in (("MatMulV2", "keep"), ("MatMulV3", "faster")):
        Path("list.txt").write_text(f"M K N profiled_us profiled_op\n{WIN} 1100 {operator}\n")
        result = entry(autotune(f"batch list.txt -o t.yaml {V3} --trials 1 --json --measure", timer(1000, 500)))
        assert (result["verdict"], result["gain"]["ratio"]) == (verdict, 2)
        assert autotune("export t.yaml --format bank -o kb").code == 0 and bool(banked()) == (verdict == "faster")


def test_noisy_repeats_widen_a_measured_gain():
    assert gain.of_repeats([100, 100, 100], [108, 108, 108]).low > 1 > gain.of_repeats([90, 100, 112], [108] * 3).low


def test_no_undisturbed_pair_gets_a_false_promise(autotune, data):
    scored = [row for row in rows(autotune("score", data / "measured.csv")) if row["default_us"]]
    gains = [(float(row["default_us"]) / float(row["time_us"]), row["verdict"]) for row in scored]
    # One run took 949 us, and its neighbours with a core more and a core less took under 660.
    assert sum(real <= 1 for real, verdict in gains if verdict == "faster") <= 1
    wins = [verdict for real, verdict in gains if real > 1.1]
    assert wins.count("faster") >= 0.8 * len(wins)


def test_the_measured_defaults_are_legal_and_mostly_within_their_intervals(data):
    inside = []
    for each, theirs, time_us, *_ in samples(data / "measured_more.csv")[1]:
        assert each.kernel.default(each) == theirs and not errors(each, theirs)
        low_us, high_us = predict(each, theirs).interval_us
        inside.append(low_us <= time_us <= high_us)
    assert sum(inside) >= 0.8 * len(inside)


def test_writes_that_nothing_hides_are_named_as_the_cause():
    assert "write-out takes" in tune(2048, 4096, 6144, trans_b=True, trials=0).verdict_reason
