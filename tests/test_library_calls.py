"""`check`, `load`, `export` and `shortlist` give what the commands give."""

import json
from pathlib import Path

import pytest
from exporting import edited, result, save, stored
from support import job

import autotune as library
from autotune.core.chip import load_chip
from autotune.core.parts import Baseline

BLOCK = {"baseM": 128, "baseN": 128, "baseK": 64}


@pytest.mark.parametrize(
    ("tiling", "typed"),
    [
        (BLOCK, "baseM=128,baseN=128,baseK=64"),
        ("default", "default"),
        (BLOCK | {"baseK": 7}, "baseM=128,baseN=128,baseK=7"),
    ],
)
def test_check_gives_the_commands_result(autotune, tiling, typed):
    (printed,) = json.loads(autotune(f"check 256 256 256 --trans-b --tiling {typed} --json").out)["results"]
    assert json.loads(json.dumps(library.check(256, 256, 256, tiling=tiling, trans_b=True).plain())) == printed
    assert bool(printed["errors"]) == typed.endswith("=7")


def test_check_takes_a_file_or_results(autotune):
    best = library.tune(64, 64, 64, trials=0)
    library.export(best, "bin", "t.bin"), save(best)
    for source, options in ((best, {}), ([best], {}), (Path("in.yaml"), {}), ("t.bin", {"dtype": "fp16"})):
        (checked,) = library.check(source, **options)
        assert checked.tiling == best.tiling and checked.verified
    assert library.check(best, chip="910b1")[0].chip == "ascend910b1"


def test_an_entry_that_needs_no_tiling_passes_a_check(autotune):
    kept = stored(job(64, 64, 64, kernel="matmulv3"), None, verdict="keep", baseline=Baseline(source="MatMulV2"))
    save(kept)
    assert autotune("check in.yaml").code == 0 and list(library.check("in.yaml")) == [kept]
    save(edited(kept, verdict=None))
    assert autotune("check in.yaml").code == 1


@pytest.mark.parametrize("form", ["cpp", "bin", "csv"])
def test_export_writes_the_commands_bytes(autotune, form):
    save(result(64, 64, 64, name="a"), result(96, 64, 64, name="b"))
    assert autotune(f"export in.yaml --format {form} -o theirs --name b").code == 0
    table = library.load("in.yaml")
    for source, options in ((table, {"name": "b"}), ("in.yaml", {"index": [1]}), (table[1], {}), (table[1:], {})):
        assert "Saved ours" in library.export(source, format=form, path="ours", **options)
        assert Path("ours").read_bytes() == Path("theirs").read_bytes()
    with pytest.raises(library.InputError, match="would overwrite an input"):
        library.export(table, form, "in.yaml", index=0)


def test_export_warns_of_what_it_leaves_out(autotune, caplog):
    library.export([result(64, 64, 64), result(96, 64, 64, base=None)], "csv", "t.csv")
    assert "Left out results[1]" in caplog.text and "Saved" not in caplog.text


def test_find_matches_the_whole_problem_and_never_picks_among_targets(autotune):
    save(
        result(48, 64, 64, name="b3", dtype="bf16", trans_b=True),
        result(48, 64, 64, name="b1", dtype="bf16", trans_b=True, chip=load_chip("910b1")),
        result(48, 64, 64, name="plain"),
        result(32, 64, 64, base=None),
    )
    table = library.load("in.yaml")
    assert table.find(48, 64, 64).name == "plain"
    assert table.find(48, 64, 64, dtype="bfloat16", trans_b=True, chip="910B1").name == "b1"
    for options in ({"bias": True}, {"dtype": "bf16"}, {"kernel": "norm"}, {"l2": "warm"}, {"unit_flag": True}):
        assert table.find(48, 64, 64, **options) is None
    assert table.find(47, 64, 64) is table.find(32, 64, 64) is None
    with pytest.raises(library.InputError, match="choose with chip="):
        table.find(48, 64, 64, dtype="bf16", trans_b=True)


@pytest.mark.parametrize("kernel", ["mdl", "matmulv3"])
def test_a_shortlist_is_legal_ordered_and_varied(kernel):
    few = library.shortlist(1024, 1024, 1024, kernel=kernel, top=6, fix={"dbL0A": 2})
    assert len({each.tiling for each in few}) == 6 and len({(e.tiling.baseM, e.tiling.baseN) for e in few}) > 1
    assert [each.ranked_us for each in few] == sorted(each.ranked_us for each in few)
    assert few[0].ranked_us <= library.tune(1024, 1024, 1024, kernel=kernel, trials=0, fix={"dbL0A": 2}).ranked_us
    for each in few:
        checked = library.check(1024, 1024, 1024, kernel=kernel, tiling=each.tiling)
        assert each.verified is None and checked.errors == []
        assert each.predicted_us == pytest.approx(checked.predicted_us, rel=0.05)


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: library.check(64, 64, 64), "tiling must be"),
        (lambda: library.check(64, 64, 64, tiling={"baseM": 1.5}), "tiling must be"),
        (lambda: library.check(64, 64, tiling=BLOCK), "check takes"),
        (lambda: library.check(64, 64, 64, tiling=BLOCK, trials=3), "does not take trials"),
        (lambda: library.check(result(64, 64, 64), dtype="bf16"), "only --chip"),
        (lambda: library.load("absent.yaml"), "absent.yaml"),
        (lambda: library.load(3), "path must be"),
        (lambda: library.export([1], "csv", "t.csv"), "source must be"),
        (lambda: library.export([], "csv", "t.csv"), "no results"),
        (lambda: library.export(result(64, 64, 64), "c++", "t.h"), "unknown format"),
        (lambda: library.export(result(64, 64, 64), "bank", "b", all="no"), "all must be"),
        (lambda: library.shortlist(64, 64, 64, top=0), "top is 0"),
        (lambda: library.shortlist(64, 64, 64, measure="card"), "does not take measure"),
        (lambda: library.Table([]).find(64, 64, 64, transb=True), "Did you mean trans_b"),
        (lambda: library.tune(range(1, 9, 2), 64, 64), "step of 2"),
        (lambda: library.tune((9, 1), 64, 64), "backwards"),
    ],
)
def test_a_bad_argument_is_named(autotune, call, says):
    with pytest.raises(library.InputError, match=says):
        call()
    assert not list(Path().iterdir())


def test_a_shortlist_can_be_checked_and_exported(tmp_path):
    few = library.shortlist(512, 512, 512, top=3)
    assert [each.tiling for each in library.check(few)] == [each.tiling for each in few]
    library.export(few, format="csv", path=tmp_path / "few.csv")
    assert str(few[0].predicted_us) in (tmp_path / "few.csv").read_text()
