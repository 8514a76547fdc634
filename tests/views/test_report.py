import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import yaml
from reporting import badges, batch_entries, cards, draw, hints, save, stored, text
from support import predict, random_legal

from autotune.core.result import Result
from autotune.files.documents import write_results

GRID = "check 512 1024 1024 --tiling singleCoreM=256,singleCoreN=512,baseM=128,baseN=256,baseK=64"
CUT, LINES, BLOCKS = "How C is cut over the cores", "Cores that meet on a 512-byte line", "Time by base block"


def warnings(body):
    return " ".join(text(p) for p in body.iter("p") if "warning" in p.get("class", ""))


def test_pieces_go_to_cores_with_m_fastest(autotune):
    assert hints(cards(draw(autotune, GRID))[CUT]) == [
        "C[0:256, 0:512]: core 0",
        "C[256:512, 0:512]: core 1",
        "C[0:256, 512:1024]: core 2",
        "C[256:512, 512:1024]: core 3",
    ]


@pytest.mark.parametrize(("order", "second"), [(0, "C[128:256, 0:256]"), (1, "C[0:128, 256:512]")])
def test_tiles_follow_the_iterate_order(autotune, order, second):
    tiles = hints(cards(draw(autotune, f"{GRID},iterateOrder={order}"))["Order of the tiles in a piece"])
    assert (len(tiles), tiles[1], tiles[3]) == (4, f"{second}: tile 2", "C[128:256, 256:512]: tile 4")


def test_split_k_shows_which_core_has_which_part(autotune):
    body = draw(autotune, "check 64 1000 64 --out-dtype fp32 --tiling singleCoreK=384,baseM=64,baseN=64,baseK=64")
    parts = ["K 0:384: core 0", "K 384:768: core 1", "K 768:1000: core 2"]
    assert hints(cards(body)[CUT]) == ["C[0:64, 0:64]: cores 0, 1, 2", *parts]


def test_cores_of_a_row_meet_on_a_and_cores_of_a_column_on_b(autotune):
    first_round = {hint for hint in hints(cards(draw(autotune, GRID))[LINES]) if hint.startswith("round 1,")}
    assert first_round == {
        "round 1, line 0 of A: cores 0, 2",
        f"round 1, line {256 * 1024 * 2 // 512:,} of A: cores 1, 3",
        "round 1, line 0 of B: cores 0, 1",
        f"round 1, line {512 * 2 // 512} of B: cores 2, 3",
    }


def test_staggered_cores_do_not_meet(autotune):
    cells = hints(cards(draw(autotune, f"{GRID},stepKa=4,stepKb=4 --k-stagger"))[LINES])
    assert len(cells) == 2 * 4 * 4 and not any("cores" in cell for cell in cells)


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(4))
def test_the_pieces_of_any_legal_tiling_cover_c_once(autotune, kernel, seed):
    job, tiling = random_legal(seed, kernel)
    write_results(
        Path("r.yaml"), [Result(subject=job.subject(tiling), forecast=predict(job, tiling, False).forecast())]
    )
    body, covered = draw(autotune), np.zeros((job.problem.m, job.problem.n), int)
    for top, bottom, left, right in re.findall(r"C\[(\d+):(\d+), (\d+):(\d+)\]", " ".join(hints(cards(body)[CUT]))):
        covered[int(top) : int(bottom), int(left) : int(right)] += 1
    assert (covered == 1).all() and not warnings(body)
    assert all(badges(card) for card in cards(body).values())


@pytest.mark.parametrize(("bias", "longest_n", "rules"), [("", 512, "L0C"), ("--bias", 256, "BT, L0C")])
def test_the_heat_map_times_exactly_the_blocks_that_fit(autotune, bias, longest_n, rules):
    card = cards(draw(autotune, f"check 512 512 512 --tiling baseM=128,baseN=256,baseK=64 {bias}"))[BLOCKS]
    timed = {(int(m), int(n)) for m, n in re.findall(r"(\d+) x (\d+): ", " ".join(hints(card)))}
    sides = range(16, 513, 16)
    assert timed == {(m, n) for m in sides for n in sides if m * n * 4 <= 128 * 1024 and n <= longest_n}
    assert f"illegal ({rules})" in text(card) and "not a candidate" not in text(card)


def test_a_search_shows_the_documents_own_figures(autotune):
    shown, result = cards(draw(autotune, "search 1024 2048 1024 --space quick")), stored()
    trials = [f"trial {at}: {us:g} µs predicted" for at, us in enumerate(result["study"]["trials_us"], 1)]
    assert hints(shown["The study's history"]) == trials
    assert f"{result['buffers']['L1']['used_bytes']:,} of 524,288 bytes" in text(shown["Buffers"])
    assert f"cube {result['prediction']['pipes_us']['cube']:.4g} µs" in text(shown["Time per pipe"])
    flops = 2 * 1024 * 2048 * 1024
    rate, intensity = flops / result["predicted_us"] / 1e6, flops / result["prediction"]["hbm_bytes"]
    assert f"{rate:.4g} TFLOP/s predicted, at {intensity:.4g} operations per byte of HBM" in hints(shown["Roofline"])


def test_measured_times_are_marked_as_such(autotune):
    autotune(GRID, "-o", "r.yaml")
    study = {"space": "default", "seed": 0, "candidates": 9, "trials_us": [90.0, None, 80.0]}
    measurement = {"study": "s", "runs": 3, "repeats_us": [80.0], "pipes_us": {"cube": 61.0}}
    save([stored() | {"measured_us": 80.0, "study": study, "measurement": measurement}])
    shown = cards(body := draw(autotune))
    trials = ["trial 1: 90 µs measured", "trial 2: failed", "trial 3: 80 µs measured"]
    assert hints(shown["The study's history"]) == trials
    assert badges(shown["Roofline"]) == ["predicted", "measured"] and badges(shown["Time per pipe"]) == ["predicted"]
    assert "measured cube 61 µs" in text(shown["Time per pipe on the card"])
    assert "80 µs measured" in text(body.find(".//div[@class='headline']"))


def test_a_stale_prediction_is_named_and_not_drawn(autotune):
    fresh, result = draw(autotune, GRID), stored()
    result["prediction"]["pipes_us"]["cube"] = 777.0
    save([result | {"predicted_us": 888.0}])
    body = draw(autotune)
    assert not warnings(fresh)
    assert f"file says: 888 µs predicted. Today's model says: {result['predicted_us']:g} µs" in warnings(body)
    assert text(cards(body)["Time per pipe"]) == text(cards(fresh)["Time per pipe"])


def test_a_tiling_edited_into_an_illegal_one_loses_its_time(autotune):
    autotune(GRID, "-o", "r.yaml")
    result = stored()
    result["tiling"]["baseM"] = 256
    save([result])
    body = draw(autotune)
    assert "was edited" in warnings(body) and "Illegal tiling" in text(body) and set(cards(body)) == {"Buffers", BLOCKS}
    assert "262,144 of 131,072 bytes" in text(cards(body)["Buffers"])


@pytest.mark.parametrize("copies", [1, 2])
def test_an_edited_tiling_is_not_shown_with_the_old_measured_time(autotune, copies):
    autotune(GRID, "-o", "r.yaml")
    result = stored() | {"measured_us": 777.0}
    save([result] * copies)
    assert "777 µs" in text(draw(autotune))
    result["tiling"]["baseK"] = 32
    save([result] * copies)
    assert "777 µs" not in text(body := draw(autotune)) and "edited" in warnings(body)


def test_without_its_chip_file_a_result_keeps_its_stored_figures(autotune):
    autotune(GRID, "-o", "r.yaml")
    save([stored() | {"chip_file": "gone.yaml"}])
    body = draw(autotune)
    assert "gone.yaml is not found" in warnings(body) and set(cards(body)) == {"Buffers", "Time per pipe", "Time lost"}


@pytest.mark.parametrize("kernel", ["mdl", "matmulv3"])
def test_a_huge_problem_gives_a_small_page_that_says_what_is_left_out(autotune, kernel):
    body = draw(autotune, f"search 2000000 4096 2000000 --trials 0 --space quick --kernel {kernel}")
    assert "Only the first 600 of" in text(body) and Path("r.html").stat().st_size < 500_000


def test_a_batch_weighs_each_time_by_its_calls(autotune):
    save(entries := batch_entries(40))
    shown, calls = cards(body := draw(autotune)), {entry["name"]: entry["count"] for entry in entries}
    for field, title in (("predicted_us", "with these tilings"), ("profiled_us", "in the profile")):
        totals = {entry["name"]: entry["count"] * entry.get(field, 0) for entry in entries}
        first, whole = max(totals, key=totals.get), sum(totals.values())
        first_bar = f"{first} 64x256x64, {calls[first]} calls {totals[first]:,} µs, {totals[first] / whole:.1%}"
        assert text(shown[f"Where the time goes, {title}"].find("div")).startswith(first_bar)
        assert f"{whole:,} µs" in text(body.find("div"))
    assert "without a legal tiling: 6." in warnings(body) and "does not confirm 5 of the 5" in warnings(body)


def test_a_batch_of_true_times_gets_no_warning(autotune):
    entries = []
    for trials in (0, 2):
        autotune(f"search 300 5000 700 --space quick --trials {trials} -o r.yaml")
        entries.append({key: stored()[key] for key in ("problem", "chip", "kernel", "tiling", "predicted_us")})
    save(entries)
    assert not warnings(body := draw(autotune)) and len(body.findall("details")) == 2


def test_a_real_batch_is_summed_by_its_busiest_pipes(autotune):
    Path("list.csv").write_text("M,K,N,count\n1,4096,4096,3\n16,16,16,2\n2,4096,4096,4\n")
    body, totals_us = draw(autotune, "batch list.csv --space quick --trials 0 --jobs 1"), Counter()
    for entry in yaml.safe_load(Path("r.yaml").read_text())["results"]:
        totals_us[entry["prediction"]["limit"]] += entry["count"] * entry["predicted_us"]
    shown_us = [float(us) for us in re.findall(r"([\d.]+) µs", text(cards(body)["What limits it"]))]
    assert len(shown_us) == 2 and not warnings(body)
    assert shown_us == pytest.approx([us for _, us in totals_us.most_common()], rel=1e-3)


def test_times_on_different_chips_are_not_added(autotune):
    entry = batch_entries(1)[0] | {"count": 2}
    save([entry | {"profiled_us": 30}, entry | {"profiled_us": 50, "chip": "ascend910b1"}])
    sums = draw(autotune).findall("div[@class='headlines']//b")
    assert [each.text for each in sums] == ["60 µs", "100 µs"]


def test_the_same_document_gives_the_same_page(autotune):
    draw(autotune, GRID)
    first = Path("r.html").read_bytes()
    draw(autotune)
    assert Path("r.html").read_bytes() == first


@pytest.mark.parametrize(
    ("changes", "words", "message"),
    [
        ([], "r.yaml -o old.html", "r.yaml holds no results"),
        ([{}, {"predicted_us": float("nan")}], "r.yaml -o old.html", "r.yaml: results[1].predicted_us is nan"),
        ([{"count": -2}], "r.yaml -o old.html", "r.yaml: results[0].count is -2"),
        ([{"tiling": batch_entries(2)[1]["tiling"] | {"baseM": 2**70}}], "r.yaml -o old.html", "[0].tiling: baseM"),
        ([{}], "none.yaml -o old.html", "cannot read none.yaml"),
        ([{}], "r.yaml -o ./r.yaml", "would replace r.yaml"),
        ([{}], "r.yaml -o none/r.html", "cannot write none/r.html"),
    ],
)
def test_bad_input_gets_one_message_and_loses_nothing(autotune, changes, words, message):
    save([batch_entries(1)[0] | change for change in changes])
    Path("old.html").write_text("old")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    run = autotune(f"report {words}")
    assert run.code == 2 and message in run.err and run.err.count("\n") == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
