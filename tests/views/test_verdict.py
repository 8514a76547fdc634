from pathlib import Path

import pytest
from msgspec.structs import replace
from reporting import draw, save, stored, text
from support import job, predict, tiling

from autotune.core.parts import Advice, Baseline, Comparison, Gain, Label, Measured, Verdict
from autotune.core.result import Result
from autotune.core.tiling import Tiling
from autotune.views.batch import tuned_summary
from autotune.views.result import show_result
from autotune.views.summary import as_markdown, as_text

CHECK = "check 512 4096 4096 --tiling singleCoreM=256,singleCoreN=512,baseM=128,baseN=256,baseK=64,stepKa=4,stepKb=4"
PAD = Advice(
    option="pad_k",
    change="pad K to 4352",
    predicted_us=80.0,
    gain=Gain(ratio=1.25, low=1.1, high=1.4, basis="predicted"),
)


def result(word="faster", basis="predicted", theirs_us=150.0, source="GetTiling", sizes=(2048, 2048, 2048), **label):
    """Predicted at 100 us."""
    ours = tiling(subject := job(*sizes), "16x64x64")
    forecast = replace(predict(subject, ours, False).forecast(), predicted_us=100.0, ranked_us=100.0)
    time = {"measured_us" if "measured" in basis else "predicted_us": theirs_us}
    baseline = Baseline(source=source, tiling=Tiling(ours, baseK=32), **time)
    gain = Gain(ratio=theirs_us / 100, low=theirs_us / 125, high=theirs_us / 80, basis=basis)
    if word == "unknown":
        baseline = gain = None
    return Result(
        subject=subject.subject(ours),
        label=Label(**label),
        forecast=forecast,
        measured=Measured(measured_us=100.0) if basis == "measured" else None,
        against_baseline=word and Verdict(baseline=baseline, gain=gain, verdict=word, verdict_reason="A reason."),
    )


@pytest.fixture
def shown(capsys):
    def show(result, explain=False):
        show_result(result, explain)
        return capsys.readouterr().out

    return show


def lead(output):
    return output.split("\n\n")[1].splitlines()


def summary(results):
    return " ".join(as_text(tuned_summary(results)).split())


def verdict_box(body):
    return next(text(div) for div in body.iter("div") if div.get("class", "").startswith("verdict"))


@pytest.mark.parametrize(
    ("basis", "source", "baseline", "gain"),
    [
        ("predicted", "GetTiling", "GetTiling's default (150 us predicted)", "predicted (90% interval 1.20 to 1.88)"),
        ("unvalidated", "--baseline", "your --baseline tiling (150 us predicted)", "1.88, unvalidated)"),
        ("half measured", "profile", "the profiled run (150 us measured)", "1.88, the model's whole error)"),
        ("measured", "the model's choice", "the model's choice (150 us measured)", "1.50x measured (90% interval"),
    ],
)
def test_the_verdict_leads_and_says_where_each_figure_comes_from(shown, basis, source, baseline, gain):
    headline, gain_line, reason = lead(shown(result(basis=basis, source=source)))
    assert headline == f"Verdict: faster than {baseline}" and gain in gain_line and reason == "  A reason."


def test_keep_is_plain_even_where_the_tiling_is_predicted_faster(shown):
    output = shown(kept := result("keep", theirs_us=105.0))
    assert lead(output)[0].startswith("Verdict: keep what you have") and "not worth a change" in output
    own = replace(kept.against_baseline, baseline=replace(kept.baseline, tiling=kept.tiling))
    output = shown(replace(kept, against_baseline=own), explain=True)
    assert len(lead(output)) == 2 and "Gain" not in output and "which you already have" in output


def test_unknown_names_the_way_out_and_an_old_result_has_no_verdict(shown):
    assert "--baseline" in lead(shown(result("unknown")))[-1]
    assert "Verdict" not in shown(result(None))


def test_explain_adds_the_baselines_fields_and_the_ranked_time(shown):
    cautious = replace(plain := result(), forecast=replace(plain.forecast, ranked_us=104.0))
    assert "The baseline has baseK=32." in shown(plain, True) and "Ranked" not in shown(plain, True)
    assert "Ranked as 104 us" in shown(cautious, True)
    assert "Ranked" not in (short := shown(cautious)) and "The baseline has" not in short


def test_a_memory_bound_problem_is_set_against_the_hbm_floor(autotune, shown):
    decode = result(sizes=(16, 4096, 12288))
    share = f"{decode.prediction.share_of_hbm_floor:.0%}"
    assert f"{share} of the HBM floor" in shown(decode) and "of peak" not in shown(decode)
    assert "of peak" in shown(result()) and "+-" not in shown(result())
    assert f"{share} HBM" in summary([decode, result()])
    assert "of the HBM floor" in text(draw(autotune, "search 16 4096 12288 --space quick --trials 0"))


@pytest.mark.parametrize("explain", [False, True])
def test_advice_with_a_gain_is_no_flag(shown, explain):
    output = shown(replace(result(), comparison=Comparison(advice=(PAD,))), explain)
    assert "pad K to 4352: 80 us predicted" in output and "1.25x predicted (90% interval 1.10 to 1.40)" in output
    assert "--pad-k" not in output


def test_only_faster_entries_save_time():
    results = [result(count=3), result("keep", "unvalidated", 110.0, count=5), result("unknown"), result(None)]
    said = summary(results)
    assert said.startswith("Verdicts: 1 faster, 1 keep, 1 unknown, 1 without a verdict. Saving on ascend910b3")
    assert "150.0 us predicted, 15.0% of the baselines' 1,000.0 us predicted (2 of 4 shapes)" in said
    assert said.count("unvalidated") == 1 and "For 1 of 1 unknown: A reason." in said
    assert as_markdown("t", tuned_summary(results)).splitlines()[2].startswith("- Verdicts: 1 faster")
    assert "Saving on ascend910b3: none." in summary(results[1:]) and "Verdicts" not in summary(results[3:])


@pytest.mark.parametrize(("basis", "source"), [("measured", "measured"), ("half measured", "partly measured")])
def test_a_saving_says_whether_a_clock_timed_it(basis, source):
    assert f": 50.0 us {source}, 33.3% of the baselines' 150.0 us measured." in summary([result(basis=basis)])


def test_only_a_profile_is_ordered_by_saving():
    for profiled_us, names in ((None, ["a", "b", "c"]), (500.0, ["c", "b", "a"])):
        rows = [("keep", "a", 99), ("faster", "b", 1), ("faster", "c", 2)]
        results = [result(word, name=name, count=count, profiled_us=profiled_us) for word, name, count in rows]
        assert tuned_summary(results).columns["name"] == names


def test_a_long_list_keeps_to_80_columns_and_bounds_its_advice():
    advised = Comparison(advice=(PAD,))
    results = [replace(result(name=f"mlp.gate_up_proj.{n}", count=n), comparison=advised) for n in range(1, 14)]
    lines = as_text(tuned_summary(results)).splitlines()
    advice = [line for line in lines if line.startswith("Advice for")]
    assert max(map(len, lines)) <= 80 and "--summary also has the columns: saving" in summary(results)
    assert len(advice) == 10 and "proj.13: pad K" in advice[0] and lines[-1].endswith("advice: 3.")


def test_a_page_has_todays_verdict_where_the_files_is_stale_or_missing(autotune):
    fresh, entry = verdict_box(draw(autotune, CHECK)), stored()
    assert fresh.startswith("Verdict: faster than GetTiling's default") and "today" not in fresh
    old = {key: value for key, value in entry.items() if key not in ("baseline", "gain", "verdict", "verdict_reason")}
    for changed in (old, entry | {"predicted_us": 888.0, "verdict": "keep"}):
        save([changed])
        assert verdict_box(draw(autotune)).replace(" by today's model", "", 1) == fresh
    save([entry | {"tiling": entry["tiling"] | {"baseK": 16}}])
    assert (
        "by today's model" in (edited := verdict_box(draw(autotune))) and f"{entry['gain']['ratio']:.2f}x" not in edited
    )
    save([entry | {"tiling": entry["tiling"] | {"baseM": 256}}])
    assert "Verdict" not in text(draw(autotune))


@pytest.mark.parametrize("baseline", [{"source": "--baseline", "predicted_us": 777.0}, {"measured_us": 777.0}])
def test_a_verdict_that_cannot_be_recomputed_is_marked_as_the_files(autotune, baseline):
    autotune(CHECK, "-o", "r.yaml")
    gain = stored()["gain"] | ({"basis": "measured"} if "measured_us" in baseline else {})
    save([stored() | {"predicted_us": 888.0, "baseline": stored()["baseline"] | baseline, "gain": gain}])
    assert "777 µs" in (box := verdict_box(draw(autotune))) and "the file's" in box


def test_a_batchs_page_leads_with_the_verdicts_and_keeps_text_as_text(autotune):
    advised = replace(result(source="<i>", count=3), comparison=Comparison(advice=(replace(PAD, change="<u>"),)))
    save([advised.plain(), result("keep", theirs_us=110.0).plain()])
    body = draw(autotune)
    assert verdict_box(body).startswith("Verdicts: 1 faster, 1 keep, 0 unknown 150 µs predicted saved on")
    assert {"verdict", "gain", "rules"} <= {text(th) for th in body.iter("th")}
    assert "<i>'s default" in text(body) and "<u>" in text(body) and "<u>" not in Path("r.html").read_text("utf-8")
