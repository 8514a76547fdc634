"""What a user's kernel cannot do: the rules, the search under them, and every way to state them."""

import csv
import json
import shutil
import subprocess
from contextlib import suppress
from itertools import product
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measuring import card
from support import errors, findings, job, shortlist, tiling

from autotune import tune
from autotune.core.errors import InputError
from autotune.core.options import LIMITS, Options
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.spaces import load_space

QUICK = "--space quick --trials 0"
ALL = "--split m --no-tails --piece-multiple 32 --mix --veccalc-bytes-per-element 8"
STATED = {"split": "m", "no_tails": True, "piece_multiple": 32, "veccalc_bytes_per_element": 8}
ONE_PASS = load_space("quick").with_one_pass()


def limits_in(run):
    assert run.code == 0, run.err
    return [{key: each["options"][key] for key in LIMITS if key in each["options"]} for each in results_in(run)]


def results_in(run):
    return json.loads(run.out)["results"]


def rows_of(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


def keeps_limits(each, m, n, k):
    """Written out again, without the rules."""
    p, options = each.problem, each.options
    return not (
        (options.split == "m" and n < p.n)
        or (options.split == "n" and m < p.m)
        or (options.no_tails and (p.m % m or p.n % n or p.k % k))
        or (options.piece_multiple and (m % options.piece_multiple or n % options.piece_multiple))
    )


def every_cut(each):
    """All that keep the limits and fit the cores, with no piece longer than it need be."""
    p, unit = each.problem, each.options.piece_multiple or 1
    depths = [k for k in range(1, p.k + 1) if p.k % k == 0] if each.options.split_k else [p.k]
    for m, n, k in product(range(unit, p.m + unit, unit), range(unit, p.n + unit, unit), depths):
        if -(-p.m // m) * -(-p.n // n) * (p.k // k) <= each.cores and keeps_limits(each, m, n, k):
            yield {"singleCoreM": m, "singleCoreN": n, "singleCoreK": k}


@pytest.mark.parametrize(
    ("options", "fields", "rule", "words"),
    [
        ({"split": "m"}, "singleCoreN=96", "SPLIT-AXIS", "singleCoreN is 96 and cuts N of 384; --split m"),
        ({"split": "n"}, "singleCoreM=96", "SPLIT-AXIS", "singleCoreM is 96 and cuts M of 256; --split n"),
        ({"no_tails": True}, "singleCoreM=96", "NO-TAILS", "singleCoreM is 96 and leaves a tail of 64"),
        ({"no_tails": True}, "singleCoreN=400", "NO-TAILS", "must divide N of 384"),
        ({"no_tails": True, "split_k": True}, "singleCoreK=384", "NO-TAILS", "must divide K of 512"),
        ({"piece_multiple": 64}, "singleCoreN=96", "PIECE-MULTIPLE", "singleCoreN is 96 and must be a multiple of 64"),
        ({"mix": True, "veccalc_bytes_per_element": 16}, "", "MIX-UB", "128 x 128, the UB needs 262,144 bytes"),
    ],
)
def test_each_limit_is_a_rule_that_the_nearest_legal_tiling_keeps(options, fields, rule, words):
    each = job(256, 512, 384, out_dtype="fp32", **options)
    broken = tiling(each, "128x128x64", fields)
    assert not errors(job(256, 512, 384, out_dtype="fp32"), broken)
    assert errors(each, broken) == [rule]
    assert words in findings(each, broken)[0].message
    nearest = each.kernel.nearest_legal(each, broken)
    assert not findings(each, nearest)
    assert len(nearest.changes_from(broken)) <= 2


def test_the_ub_holds_both_kinds_of_the_kernels_bytes_and_a_tile_of_c():
    each = job(256, 512, 384, mix=True, c_position="vecin", veccalc_bytes=1000, veccalc_bytes_per_element=3)
    assert each.kernel.buffers(each, tiling(each, "64x128x64"))["UB"].used_bytes == 1000 + 64 * 128 * (3 + 2)


def test_an_axis_shorter_than_the_multiple_gets_one_clipped_piece():
    best = tune(5, 256, 1000, piece_multiple=64, space="quick", trials=2)
    assert (best.tiling.singleCoreM, best.tiling.singleCoreN % 64, best.cautions) == (64, 0, [])
    assert best.verified and any("SetTail" in need for need in best.needs)
    each = job(5, 256, 1000, piece_multiple=64)
    assert not findings(each, tiling(each, "16x128x64"))


def test_a_prime_axis_stays_whole_and_pieces_need_no_alignment():
    best = tune(257, 512, 19 * 101, no_tails=True, space="quick", trials=2)
    assert (best.tiling.singleCoreM, best.tiling.singleCoreN) == (257, 101)
    assert best.verified and not any("SetTail" in need for need in best.needs)


@pytest.mark.parametrize("sampler", ["tpe", "random"])
def test_optunas_samplers_keep_the_limits(sampler):
    best = tune(300, 256, 200, no_tails=True, split="m", space="quick", trials=6, sampler=sampler)
    assert (300 % best.tiling.singleCoreM, best.tiling.singleCoreN) == (0, 200)


@pytest.mark.parametrize(
    ("sizes", "options"),
    [
        ((210, 512, 143), {"no_tails": True}),
        ((17, 3000, 62), {"no_tails": True, "split_k": True, "out_dtype": "fp32"}),
        ((30, 4096, 64), {"no_tails": True, "split": "m", "split_k": True, "out_dtype": "fp32"}),
        ((100, 512, 300), {"piece_multiple": 48}),
        ((40, 512, 500), {"piece_multiple": 24, "split": "n"}),
        ((480, 256, 120), {"piece_multiple": 40, "no_tails": True}),
        ((512, 512, 384), {"piece_multiple": 128, "mix": True, "veccalc_bytes_per_element": 40}),
    ],
)
def test_the_search_finds_as_good_a_cut_as_trying_every_one(sizes, options):
    each, times_us = job(*sizes, **options), []
    for cut in every_cut(each):
        with suppress(NoLegalTiling):
            times_us.append(shortlist(each, ONE_PASS.pinned(cut)).estimates_us[0])
    assert shortlist(each, load_space("quick")).estimates_us[0] <= 1.02 * min(times_us)


@settings(max_examples=80)
@given(
    sizes=st.tuples(*[st.builds(int.__mul__, st.integers(1, 40), st.sampled_from([1, 7, 16, 96]))] * 3),
    kernel=st.sampled_from(["mdl", "norm"]),
    split=st.sampled_from([None, "m", "n"]),
    no_tails=st.booleans(),
    unit=st.sampled_from([None, 1, 7, 16, 48, 256]),
    element_bytes=st.sampled_from([None, None, 4, 50, 700]),
    split_k=st.booleans(),
    b_format=st.sampled_from(["nd", "nd", "nz"]),
)
def test_every_candidate_keeps_the_limits(sizes, kernel, split, no_tails, unit, element_bytes, split_k, b_format):
    limits = {"split": split, "no_tails": no_tails, "piece_multiple": unit, "veccalc_bytes_per_element": element_bytes}
    m, k, n = sizes
    if b_format == "nz":
        k, n = 16 * k, 16 * n
    each = job(m, k, n, kernel, out_dtype="fp32", b_format=b_format, split_k=split_k, mix=bool(element_bytes), **limits)
    if no_tails and unit and (m % unit or n % unit):
        with pytest.raises(NoLegalTiling, match=f"--piece-multiple {unit} and --no-tails"):
            shortlist(each, ONE_PASS)
        return
    t = shortlist(each, ONE_PASS).tilings
    assert not errors(each, t.row(0))
    assert all(keeps_limits(each, *cut) for cut in zip(t.singleCoreM, t.singleCoreN, t.singleCoreK, strict=True))
    assert (t.baseM * t.baseN * (element_bytes or 0)).max() <= each.chip.ub_bytes


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("100 256 128 --no-tails --piece-multiple 64", "M is 100 and must be a multiple of 64"),
        ("256 256 256 --mix --veccalc-bytes-per-element 1000", "--veccalc-bytes-per-element 1000"),
        ("1024 1024 64 --mix --a-position vecout --split n", "--split n"),
        ("256 256 256 --no-tails --fix singleCoreM=100", "--no-tails"),
    ],
)
def test_where_nothing_is_legal_the_message_names_the_limit(autotune, words, named):
    run = autotune(f"search {words} {QUICK}")
    assert run.code == 1 and named in " ".join(run.err.split())


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--split k", "--split-k"),
        ("--split mn", "must be m or n"),
        ("--piece-multiple 0", "--piece-multiple is 0"),
        ("--piece-multiple -16", "--piece-multiple is -16"),
        ("--piece-multiple 99999999999999999999", "65,536"),
        ("--piece-multiple many", "--piece-multiple"),
        ("--mix --veccalc-bytes-per-element 0", "--veccalc-bytes-per-element is 0"),
        ("--veccalc-bytes-per-element 4", "add --mix"),
        *(
            (f"{limit} {other}", limit.split()[0])
            for limit in ("--split m", "--no-tails", "--piece-multiple 16", "--veccalc-bytes-per-element 4")
            for other in ("--kernel matmulv3", "--chip host --dtype fp32")
        ),
    ],
)
def test_a_limit_that_cannot_be_is_refused_by_name(autotune, words, named):
    run = autotune(f"search 64 64 64 {words}")
    assert run.code == 2 and named in run.err


def test_the_library_takes_and_checks_them():
    best = tune(256, 256, 256, mix=True, space="quick", trials=0, **STATED)
    assert best.options == Options(mix=True, **STATED)
    for bad in ({"split": "k"}, {"split": True}, {"piece_multiple": 0}, {"piece_multiple": 1.5}, {"no_tails": "no"}):
        with pytest.raises(InputError):
            tune(64, 64, 64, **bad)


def test_limits_that_are_not_set_are_in_no_digest():
    old = b'{"split_k":false,"unit_flag":false,"k_stagger":false,"static_tiling":false,"mix":false,"veccalc_bytes":0}'
    assert msgspec.json.encode(Options()) == old
    assert msgspec.json.encode(msgspec.json.decode(old, type=Options)) == old
    assert not msgspec.to_builtins(load_space()).keys() & set(LIMITS)


def test_a_space_states_them_as_options_do(autotune):
    Path("mine.yaml").write_text(
        "extends: quick\nsplit: M\nno-tails: true\npiece_multiple: 32\nveccalc_bytes_per_element: 8\n"
    )
    search = "search 256 256 256 --trials 0 --json --space mine.yaml"
    by_space = autotune(f"{search} --mix --split m")
    assert limits_in(by_space) == [STATED]
    by_options = autotune(f"search 256 256 256 --json {QUICK} {ALL}")
    assert results_in(by_space)[0]["times_for"] == results_in(by_options)[0]["times_for"]
    for words, named in (
        ("--mix --split n", "--split n contradicts the space mine, which has split: m"),
        ("--mix --piece-multiple 64", "--piece-multiple 64 contradicts"),
        ("", "add --mix"),
        ("--kernel matmulv3", "the space mine sets split"),
    ):
        run = autotune(f"{search} {words}")
        assert run.code == 2 and named in run.err


@pytest.mark.parametrize(
    "text", ["split: k", "piece_multiple: 0", "no_tails: maybe", "no_tail: true", "no_tails: true\nno-tails: true"]
)
def test_a_bad_limit_in_a_space_is_refused(autotune, text):
    Path("mine.yaml").write_text(text)
    run = autotune("search 64 64 64 --space mine.yaml")
    assert run.code == 2 and "mine.yaml" in run.err and text.partition(":")[0] in run.err


def test_a_batch_records_the_limits_of_its_space_and_stays_current(autotune):
    Path("mine.yaml").write_text("extends: quick\nno_tails: true\npiece_multiple: 16\n")
    Path("list.csv").write_text("M,K,N\n256,256,256\n128,256,256\n")
    batch = "batch list.csv -o t.yaml --trials 0 --space mine.yaml"
    assert limits_in(autotune(f"{batch} --json")) == [{"no_tails": True, "piece_multiple": 16}] * 2
    assert autotune(f"{batch} --check").code == 0
    assert autotune("batch t.yaml -o t.yaml --trials 0 --space mine.yaml --check").code == 0
    assert autotune(f"{batch} --check --split m").code == 1
    for words, named in (("--piece-multiple 32", "contradicts"), ("--split k", "m or n")):
        run = autotune(f"{batch} {words}")
        assert run.code == 2 and run.err.count(named) == 1


def test_columns_go_from_a_list_through_an_export_to_score(autotune):
    Path("list.csv").write_text(
        "M,K,N,out_dtype,split_k,split,No Tails,piece-multiple,mix,veccalc_bytes_per_element\n"
        "128,256,256,,,,,,,\n32,8192,64,fp32,1,N,0,,,\n256,256,256,,0,m,yes,32,1,8\n"
    )
    assert limits_in(autotune(f"batch list.csv -o t.yaml --json {QUICK}")) == [{}, {"split": "n"}, STATED]
    assert autotune("export t.yaml --format csv -o t.csv").code == 0
    assert autotune("score t.csv -o scored.csv").code == 0
    rows = [[row[key] for key in ("legal", "split_k", *LIMITS)] for row in rows_of("scored.csv")]
    assert rows == [["1", "0", "", "0", "", ""], ["1", "1", "n", "0", "", ""], ["1", "0", "m", "1", "32", "8"]]
    autotune("score t.csv -o scored.csv --piece-multiple 48")
    assert [row["errors"] for row in rows_of("scored.csv")] == ["PIECE-MULTIPLE", "PIECE-MULTIPLE", ""]
    assert autotune("export t.yaml --format csv -o plain.csv --index 0").code == 0
    assert not rows_of("plain.csv")[0].keys() & set(LIMITS)


def test_a_split_column_is_not_split_k(autotune):
    Path("list.csv").write_text("M,K,N,split\n64,64,64,1\n")
    run = autotune("batch list.csv -o t.yaml")
    assert run.code == 2 and "line 2" in run.err and "--split-k" in run.err


def test_measurements_with_and_without_limits_share_a_table(autotune):
    for limits in ("", ALL, ""):
        words = f"search 256 1024 512 --space quick --trials 3 --measurements m.csv {limits} --measure"
        assert autotune(words, card()).code == 0
    assert autotune("score m.csv -o scored.csv").code == 0
    assert {(row["legal"], row["split"], row["piece_multiple"]) for row in rows_of("scored.csv")} == {
        ("1", "", ""),
        ("1", "m", "32"),
    }


def test_check_and_export_refuse_a_result_that_breaks_its_limits(autotune):
    assert autotune("check 256 256 256 --tiling baseM=64,baseN=64,baseK=64,singleCoreM=96 -o r.yaml").code == 0
    Path("r.yaml").write_text(Path("r.yaml").read_text().replace("split_k: false", "split_k: false, no_tails: true"))
    for run in (autotune("check r.yaml"), autotune("export r.yaml --format cpp -o t.h")):
        assert run.code == 1 and "NO-TAILS" in run.out + run.err


def test_the_target_line_shows_them(autotune):
    shown = " ".join(autotune(f"search 256 256 256 {QUICK} {ALL} -o r.yaml").out.split())
    assert "--mix, --split m, --no-tails, --piece-multiple 32, --veccalc-bytes-per-element 8" in shown
    assert autotune("report r.yaml -o r.html").code == 0
    assert "split m, no_tails, piece_multiple 32, veccalc_bytes_per_element 8" in Path("r.html").read_text()


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_a_header_holds_the_limits_and_asks_for_no_tail(autotune):
    Path("list.csv").write_text("M,K,N,split,piece_multiple\n100,64,200,,\n96,64,64,n,32\n")
    assert autotune(f"batch list.csv -o t.yaml --no-tails {QUICK}").code == 0
    assert autotune("export t.yaml --format cpp -o t.h").code == 0
    assert "SetTail" not in Path("t.h").read_text()
    Path("main.cpp").write_text(
        '#include "t.h"\nconstexpr auto a = autotune::kEntries[0].options, b = autotune::kEntries[1].options;\n'
        "static_assert(a.no_tails && !a.split && !a.piece_multiple && b.split == 'n' && b.piece_multiple == 32, \"\");"
    )
    subprocess.run(["g++", "-std=c++11", "-Wall", "-pedantic", "-Werror", "-fsyntax-only", "main.cpp"], check=True)
