"""Ranges of M: the search, the judgement, lists, and every export."""

import csv
import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
import yaml
from exporting import files, result, save, stored
from hypothesis import given
from hypothesis import strategies as st
from support import job, tiling

import autotune as library
from autotune.core.spans import Span
from autotune.kernels.ranges import ends_and_tails
from autotune.search import verdict

QUANTISED = {"kernel": "quantmatmul", "dtype": "int8", "scale": "token", "out_dtype": "bf16"}
FAST = "--trials 0 --space quick"


def assert_covers(table, low, high):
    spans = [each.serves_m for each in table]
    assert (spans[0].low, spans[-1].high) == (low, high)
    assert all(lower.high + 1 == upper.low for lower, upper in pairwise(spans))
    assert [each.problem.m for each in table] == [span.high for span in spans]


@given(st.integers(1, 20_000), st.integers(0, 3000))
def test_steps_hold_each_m_once_and_add_little_work(low, length):
    steps = Span(low, low + length).steps()
    assert [m for step in steps for m in step.sizes] == list(range(low, low + length + 1))
    assert all((step.low - 1) // 16 == (step.high - 1) // 16 or step.high <= 1.032 * step.low for step in steps)


@pytest.mark.parametrize(
    ("k", "n", "options"),
    [
        (1536, 512, {"trans_b": True}),
        (4096, 6144, {"kernel": "matmulv3"}),
        (2048, 768, QUANTISED),
        (512, 768, {"groups": 8}),
    ],
)
def test_each_m_gets_a_legal_tiling_near_the_best_of_its_own_search(k, n, options):
    table = library.tune("3..100", k, n, **options)
    assert_covers(table, 3, 100)
    assert len(table) < 10 and len({each.tiling for each in table}) == len(table)
    assert all(set(each.serves_m) <= set(each.verified.at_m) for each in table)
    for m in (7, 41, 90):
        ours = library.check(m, k, n, tiling=table.find(m, k, n, **options).tiling, **options)
        assert ours.errors == [] and ours.verified
        assert ours.predicted_us <= 1.03 * library.tune(m, k, n, **options).predicted_us
    assert table.find(2, k, n, **options) is table.find(101, k, n, **options) is None


def test_a_range_whose_time_is_flat_gets_one_tiling():
    assert len(library.tune(range(1, 49), 8192, 8192, trials=0, kernel="matmulv3", trans_b=True)) == 1


def test_a_kernel_without_tails_gets_pieces_that_divide_every_m():
    table = library.tune((20, 24), 256, 256, no_tails=True, trials=0, space="quick")
    assert_covers(table, 20, 24)
    assert all(m % each.tiling.singleCoreM == 0 for each in table for m in each.serves_m.sizes)


def test_the_tails_that_run_leave_one_row_to_a_piece_and_to_a_block():
    each = job(250, 64, 64)
    sizes = ends_and_tails(each, tiling(each, "48x64x64", "singleCoreM=100"), Span(10, 250))
    assert sizes == [10, 201, 241, 250]


@pytest.mark.parametrize(
    ("words", "code", "says"),
    [
        ("256..1 64 64", 2, "runs backwards; write 1..256"),
        ("0..16 64 64", 2, "must lie within"),
        ("1..99999 64 64", 2, "the limit is 16,384"),
        ("1...8 64 64", 2, "is not a range"),
        ("1.. 64 64", 2, "is not a range"),
        ("8 1..64 64", 2, "only M may be a range"),
        ("1..8 64", 2, "three whole numbers"),
        ("1..8 64 64 --chip host", 2, "one M at a time"),
        ("1..8 64 64 --measure card", 2, "--measure times one M"),
        ("1..8 64 64 --measure true", 2, "--measure times one M"),
        ("1..8 64 64 --groups 4,5", 2, "each group's rows fix M"),
        ("1..32 64 64 --a-format nz --trials 0", 1, "a tiling for each M"),
        ("1..32 64 64 --no-tails --baseline baseM=32,baseN=32,baseK=32", 1, "at M = 31"),
    ],
)
def test_what_cannot_be_done_gets_one_message(autotune, words, code, says):
    run = autotune(f"search {words} -o out.yaml")
    assert (run.code, run.out, run.err.count("\n")) == (code, "", 1) and says in run.err
    assert not Path("out.yaml").exists()


def test_options_of_a_study_are_named(autotune, caplog):
    run = autotune(f"search 1..4 64 64 {FAST} --sampler tpe")
    assert run.code == 0 and "no use for --sampler" in run.err + caplog.text


def test_a_range_is_faster_only_if_its_weakest_m_is():
    fields = {"baseM": 128, "baseN": 256, "baseK": 64, "stepKa": 4, "stepKb": 4, "singleCoreM": 128, "singleCoreN": 640}
    top = library.check(256, 4096, 6144, tiling=fields, trans_b=True)
    bottom, both = (library.check(m, 4096, 6144, tiling=top.tiling, trans_b=True) for m in (1, "1..256"))
    assert (top.verdict, bottom.verdict, both.verdict) == ("faster", "keep", "keep")
    assert both.gain.ratio == top.gain.ratio and both.gain.low <= bottom.gain.low + 0.01
    assert set(both.cautions) == {"GRID", "SINGLE"} and "without a piece return" in both.needs[0]


def test_the_users_own_tiling_is_the_baseline_of_every_part():
    table = library.tune("1..40", 512, 512, trials=0, space="quick", baseline={"baseM": 16, "baseN": 16, "baseK": 16})
    for each in (*table, *library.check(table)):
        assert (each.baseline.source, each.baseline.tiling.baseN, each.verdict) == (verdict.GIVEN, 16, "faster")


def test_a_document_is_checked_and_exported_at_every_m(autotune):
    each = job(64, 64, 64, no_tails=True)
    save(stored(each, tiling(each, "32x32x32", "singleCoreM=16"), serves_m=Span(48, 64)))  # legal at both ends
    for command in ("check in.yaml", "export in.yaml --format cpp -o t.h"):
        run = autotune(command)
        assert run.code == 1 and "at M = 63" in run.out + run.err
    with pytest.raises(library.VerdictError, match="NO-TAILS"):
        library.load("in.yaml").find(50, 64, 64)


@pytest.mark.parametrize("serves_m", [[9, 1], [0, 8], [1, 7], [1, 2**40], [1], "1..8", [1, 8.5]])
def test_a_bad_range_in_a_document_is_refused(autotune, serves_m):
    save(result(8, 64, 64))
    document = yaml.safe_load(Path("in.yaml").read_text())
    document["results"][0]["serves_m"] = serves_m
    Path("in.yaml").write_text(yaml.safe_dump(document))
    run = autotune("check in.yaml")
    assert run.code == 2 and "results[0]" in run.err


def test_a_saved_range_is_shown_checked_and_drawn(autotune):
    run = autotune("search 1..70 1536 512 --space quick -o r.yaml")
    table = library.load("r.yaml")
    assert len(table) > 1 and all(f" {each.serves_m} " in run.out for each in table) and "A[1..70,1536]" in run.out
    assert autotune("check r.yaml -o again.yaml").code == 0
    again = library.load("again.yaml")
    assert [(e.serves_m, e.gain, e.verified) for e in again] == [(e.serves_m, e.gain, e.verified) for e in table]
    assert autotune("report r.yaml -o r.html").code == 0
    assert (
        f"{table[0].serves_m}x1536x512" in Path("r.html").read_text()
        and "not confirm" not in Path("r.html").read_text()
    )
    inside = table[0].serves_m.high - 1
    assert library.tune(inside, 1536, 512, trials=0, baseline="r.yaml").baseline.tiling == table[0].tiling
    Path("r.yaml").write_text(Path("r.yaml").read_text().replace("serves_m: [1,", "serves_m: [2,"))
    assert library.load("r.yaml")[0].is_edited


def test_a_list_with_ranges_is_tuned_once_and_kept_current(autotune):
    Path("list.csv").write_text("name,M,K,N,count\na,1..70,1536,512,3\nb,48,1536,512,1\nc,1..70,1536,512,1\n")
    run = f"batch list.csv -o t.yaml {FAST}"
    first = autotune(run)
    assert "2 tuned, 1 repeated" in first.err and "in no total" in first.out
    table, saved = library.load("t.yaml"), Path("t.yaml").read_text()
    for name in "ac":
        assert_covers([each for each in table if each.name == name], 1, 70)
    assert table.find(48, 1536, 512).name == "b" and table.find(47, 1536, 512).name == "a"
    assert f": {table.find(48, 1536, 512).predicted_us:,.1f} us predicted (1 of" in first.out
    assert autotune(run, "--check").code == 0 and "0 tuned, 3 reused" in autotune(run).err
    assert "0 tuned, 3 reused" in autotune(f"batch t.yaml -o t.yaml {FAST}").err
    document = yaml.safe_load(saved)
    document["results"] = [each for each in document["results"] if each.get("serves_m", [0])[0] != 1]
    Path("t.yaml").write_text(yaml.safe_dump(document, sort_keys=False))
    assert "missing: a A[1..70,1536]" in autotune(run, "--check").out
    assert "1 tuned" in autotune(run).err and Path("t.yaml").read_text() == saved


def test_every_bad_range_of_a_list_is_named(autotune):
    Path("list.csv").write_text("M,K,N,groups,profiled_us\n9..1,64,64,,\n1..8,64,64,4 4,\n1..8,64,64,,5\n8,1..8,64,,\n")
    run = autotune("batch list.csv -o t.yaml")
    assert run.code == 2 and all(each in run.err for each in ("backwards", "rows fix M", "has one M", "column K"))
    Path("list.csv").write_text("M,K,N\n1..8,64,64\n")
    assert autotune("score list.csv --default").code == 2


def test_a_table_holds_the_range_and_a_struct_or_a_project_refuses_it(autotune):
    autotune(f"search 1..8 64 64 {FAST} -o r.yaml")
    before = files()
    for form in ("bin", "project"):
        run = autotune(f"export r.yaml --format {form} -o out")
        assert run.code == 2 and "holds one M" in run.err and files() == before
    assert autotune("export r.yaml --format csv -o r.csv").code == autotune("score r.csv").code == 0
    assert autotune(f"batch r.csv -o t.yaml {FAST}").code == 0
    assert_covers(library.load("t.yaml"), 1, 8)


def bank_keys():
    lines = [json.loads(line) for path in Path("bank").rglob("*.json") for line in path.read_text().splitlines()]
    return {(line["info_dict"]["m"], line["info_dict"]["m_align_flag"]): line["knowledge"] for line in lines}


@pytest.mark.parametrize("options", [{"kernel": "matmulv3", "trans_b": True}, QUANTISED])
def test_a_bank_gets_every_key_of_a_range(autotune, options):
    table = library.tune("1..40", 4096, 6144, trials=0, **options)
    said = library.export(table, "bank", "bank", all=True)
    assert not [line for line in said if "Left out" in line]
    keys = bank_keys()
    assert set(keys) == {(16, False), (16, True), (32, False), (32, True), (48, False)}
    for m in range(1, 41):
        chosen, knowledge = table.find(m, 4096, 6144, **options).tiling, keys[m + -m % 16, m % 16 == 0]
        assert knowledge == chosen.fields() or (16 * knowledge["m_l0"], 16 * knowledge["n_l0"]) == (
            chosen.baseM,
            chosen.baseN,
        )


def test_a_bank_takes_the_keys_that_gain_and_names_all_others(autotune):
    table = library.tune("120..180", 7168, 4608, kernel="matmulv3", trans_b=True, trials=0)
    said = "\n".join(library.export(table, "bank", "bank"))
    parts = re.findall(r"Left out results\[\d+\] at M = (\d+)(?:\.\.(\d+))?", said)
    named = {m for low, high in parts for m in range(int(low), int(high or low) + 1)}
    keys = bank_keys()
    written = {m for m in range(120, 181) if (m + -m % 16, m % 16 == 0) in keys}
    assert named and written and sorted([*named, *written]) == list(range(120, 181))
    for m in (min(written), max(written)):
        options = {"kernel": "matmulv3", "trans_b": True}
        gain = library.check(m, 7168, 4608, tiling=keys[m + -m % 16, m % 16 == 0], **options).gain
        assert gain.ratio > 1.2 and gain.low > 0.97  # a key is judged by closed forms, and `check` walks it


def test_a_baseline_document_with_several_tilings_in_the_range_is_refused(autotune):
    """Taking only the top one would promise a gain at small M over a tiling that the user does not run there."""
    assert autotune(f"search 1..256 4096 6144 --trans-b {FAST} -o mine.yaml").code == 0
    lowest, *others = library.load("mine.yaml")
    run = autotune(f"search 1..256 4096 6144 --trans-b {FAST} --baseline mine.yaml")
    assert others and run.code == 2
    assert f"{len(others) + 1} different tilings" in run.err and "A[1..256,4096]" in run.err
    again = library.tune(str(lowest.serves_m), 4096, 6144, trans_b=True, baseline="mine.yaml", trials=0, space="quick")
    assert {each.baseline.tiling for each in again} == {lowest.tiling}


def test_catlass_aliases_name_their_range_and_pad_as_each_m_was_timed(autotune):
    assert autotune("check 250..260 512 512 --kernel catlass --trans-a --tiling preload=1 -o r.yaml").code == 0
    assert autotune("export r.yaml --format catlass -o r.h").code == 0
    text = Path("r.h").read_text()
    a_layouts = re.findall(r"^namespace (m\w+) \{.*?AType = [^;]*::(\w+)>;", text, re.DOTALL | re.MULTILINE)
    # Only at M = 256 are the stored rows of A a multiple of 512 bytes.
    assert a_layouts == [
        ("m250to255_k512_n512", "nZ"),
        ("m256_k512_n512", "ColumnMajor"),
        ("m257to260_k512_n512", "nZ"),
    ]
    assert "It serves every M from 250 to 255" in text and "us at M = 260" in text


def test_a_default_over_a_range_is_said_to_be_that_of_its_largest_m(autotune):
    assert "the one for M = 40 as a single tiling" in autotune("check 1..40 256 256 --tiling default").err
    assert not autotune("check 40 256 256 --tiling default").err


@pytest.mark.parametrize("order", [1, -1])
def test_a_table_of_ranges_keeps_its_columns_where_only_some_rows_have_scales(autotune, order):
    block = {"baseM": 32, "baseN": 64, "baseK": 64}
    results = [
        library.check("1..20", 256, 256, tiling=block, dtype="int8", scale="channel"),
        library.check("21..30", 256, 256, tiling=block),
        library.check(40, 256, 256, tiling=block),
    ][::order]
    library.export(results, "csv", "t.csv")
    rows = list(csv.DictReader(Path("t.csv").read_text().splitlines()))[::order]
    assert [(row["serves_m"], row["scale"]) for row in rows] == [("1..20", "channel"), ("21..30", "none"), ("", "none")]
    assert autotune("score t.csv").code == 0
