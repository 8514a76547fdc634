import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from autotune.core import outputs, textio


def test_a_result_fits_one_screen_unless_it_is_explained(autotune):
    lines = autotune("search 16 1760 512").out.splitlines()
    assert len(lines) <= 45 and any(line.startswith("To use it") for line in lines) and "Buffers" not in lines


def test_search_explains_and_saves(autotune):
    run = autotune("search 16 1760 512 --explain -o best.yaml")
    assert run.code == 0
    for said in (
        "A[16,1760] x B[1760,512]",
        "Predicted:",
        "of the HBM floor",
        "L0B",
        "conflicts",
        "Runners-up",
        "Rejected:",
        "--split-k",
        "Verified",
    ):
        assert said in run.out
    assert all(len(line) <= 80 and line == line.rstrip() for line in run.out.splitlines())
    assert run.out.isascii() and "\x1b" not in run.out
    text = Path("best.yaml").read_text()
    assert '"N": 512' in text
    assert yaml.safe_load(text) == json.loads(autotune("search 16 1760 512 --json").out)


def test_check_and_score_agree_with_search(autotune):
    best = json.loads(autotune("search 300 700 900 --trans-b --bias --json -o best.yaml").out)["results"][0]
    checked = json.loads(autotune("check best.yaml --json").out)["results"][0]
    assert all(checked[key] == best[key] for key in ("problem", "tiling", "predicted_us", "errors", "verified"))
    Path("t.csv").write_text(
        f"note,M,K,N,{','.join(best['tiling'])}\n=1+1,300,700,900,{','.join(map(str, best['tiling'].values()))}\n"
    )
    (row,) = csv.DictReader(autotune("score t.csv --trans-b --bias").out.splitlines())
    assert (row["note"], row["legal"], float(row["predicted_us"])) == ("'=1+1", "1", best["predicted_us"])
    assert int(row["mmads"]) == best["traffic"]["mmads"]


def test_check_of_an_illegal_tiling(autotune):
    run = autotune("check 64 128 512 --tiling baseM=64,baseN=512,baseK=128")
    assert run.code == 1 and "262,144 bytes of 65,536" in run.out and "Nearest legal" in run.out
    (result,) = json.loads(autotune("check 64 128 512 --tiling baseM=64,baseN=512,baseK=128 --json").out)["results"]
    assert result["errors"] == ["L0B"] and "predicted_us" not in result


def test_check_fills_in_the_plain_choice_and_notices_split_k(autotune):
    run = autotune(
        "check 512 512 512 --out-dtype fp32 --json --tiling",
        "baseM=128,baseN=256,baseK=64,singleCoreM=128,singleCoreK=256,stepKa=2",
    )
    (result,) = json.loads(run.out)["results"]
    assert [result["tiling"][field] for field in ("usedCoreNum", "singleCoreN", "depthA1", "depthB1", "dbL0C")] == [
        8,
        512,
        4,
        2,
        1,
    ]
    assert result["options"]["split_k"] and any("atomic add" in need for need in result["needs"])


def test_an_empty_space_is_a_verdict(autotune):
    run = autotune("search 512 512 512 --fix baseM=256 --fix baseN=256")
    assert run.code == 1 and "L0C needs 262,144 bytes of 131,072" in run.err and "legal neighbour" in run.err


def test_score_keeps_illegal_rows_and_reports_accuracy(autotune, data):
    assert autotune("score -o out.csv --trials 0", data / "traffic.csv").code == 0
    rows = list(csv.DictReader(Path("out.csv").read_text().splitlines()))
    assert [row["legal"] for row in rows] == [row["expect_legal"] for row in rows]
    assert all(row["a_bytes"] == row["expect_a_bytes"] for row in rows)
    assert "mean error" in autotune("score -o out.csv", data / "measured_small.csv").out


def test_access_example(autotune):
    run = autotune("access 8192 128 --dtype fp32 --cores 16")
    rows = [line.split() for line in run.out.splitlines() if " x " in line]
    assert [row[-3] for row in rows] == ["16", "1", "1"]
    assert float(rows[0][-2]) > float(rows[1][-2]) > float(rows[2][-2])
    assert "Best: by rows" in run.out


def test_chips_by_any_spelling_file_or_variable(autotune, monkeypatch):
    assert autotune("chips").out.count("ascend910") == 13  # twelve parts, and the default named again
    Path("small.yaml").write_text("extends: 910B4\ncube_cores: 3\n")
    for chip, name in (("910B2", "ascend910b2"), ("Ascend910_9382", "ascend910_9382"), ("small.yaml", "small")):
        monkeypatch.setenv("AUTOTUNE_CHIP", chip)
        (result,) = json.loads(autotune("search 2048 512 2048 --trials 0 --json -o r.yaml").out)["results"]
        assert result["chip"] == name
        assert ("no measurements" in str(result["prediction"])) == (chip != "910B2")
    monkeypatch.delenv("AUTOTUNE_CHIP")
    assert result["tiling"]["usedCoreNum"] <= 3 and autotune("check r.yaml").code == 0


FILES = {
    "broken.yaml": "fields: [1,\n",
    "key.yaml": "fields:\n  basem: [16]\n  bsaeN: [16]\n",
    "top.yaml": "feilds: {}\n",
    "effort.yaml": "effort: {trails: 3}\n",
    "allow.yaml": "allow: [L1-RVS]\n",
    "twice.yaml": "cube_cores: 2\ncube_cores: 3\n",
    "rate.yaml": "extends: 910b3\nrates: {launch_uz: 1}\n",
    "deep.yaml": "[" * 50 + "]" * 50,
    "bomb.yaml": "a0: &a0 [1, 1]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)),
    "future.yaml": "format: 2\nresults: []\n",
    "cells.csv": "M,K,N\n1,2,3\n",
}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("search 4096x1024x512", "autotune search 4096 1024 512"),
        ("search 4096,1024,512", "autotune search 4096 1024 512"),
        ("search 4096 x 1024 x 512", "autotune search 4096 1024 512"),
        ("search 4096 4k 512", "M K N, not 4096 4k 512"),
        ("search 4 4", "M K N"),
        ("search", "M K N"),
        ("check 64x32x16 --tiling baseM=16", "autotune check 64 32 16"),
        ("check 64x32x16", "autotune check 64 32 16"),
        ("search 0 4 4", "M is 0"),
        ("search 4 -4 4", "K is -4"),
        ("search 4 4 2147483648", "2,147,483,647"),
        ("search 2000000 2000000 2000000", "2^54"),
        ("search 4 4 4 --chip 910b33", "Did you mean ascend910b3?"),
        ("search 4 4 4 --chip 310P3", "other kernel paths"),
        ("search 4 4 4 --chip ascend310p3", "other kernel paths"),
        ("search 4 4 4 --chip absent.yaml", "cannot read absent.yaml"),
        ("search 4 4 4 --chip twice.yaml", "line 2, column 1: broken YAML: cube_cores is given twice"),
        ("search 4 4 4 --chip rate.yaml", "Did you mean launch_us?"),
        ("search 4 4 4 --dtype fp61", "Did you mean fp16?"),
        ("search 4 4 4 --dtype int8 --out-dtype bf16", "use int32"),
        ("search 4 4 4 --dtype int8 --kernel matmulv3", "use --kernel mdl"),
        ("search 4 4 4 --kernel mld", "Did you mean mdl?"),
        ("search 4 4 4 --kernel matmulv3 --unit-flag", "mdl or norm"),
        ("search 4 4 4 --kernel norm --k-stagger", "MDL"),
        ("search 4 4 4 --c-position vecin", "--mix"),
        ("search 4 4 4 --l2 hot", "cold, warm"),
        ("search 4 4 4 --trials -1", "0 or more"),
        ("search 4 4 4 --fix bsaeM=16", "Did you mean baseM?"),
        ("search 4 4 4 --fix baseM=big", "whole 32-bit number"),
        ("search 4 4 4 --fix tilingEnable=0", "not a field of the mdl kernel"),
        ("search 4 64 4 --fix singleCoreK=32", "--split-k"),
        ("search 4 4 4 --space quik", "Did you mean quick?"),
        ("search 4 4 4 --space broken.yaml", "broken.yaml, line 2"),
        ("search 4 4 4 --space key.yaml", "Did you mean baseN?"),
        ("search 4 4 4 --space top.yaml", "Did you mean fields?"),
        ("search 4 4 4 --space effort.yaml", "Did you mean trials?"),
        ("search 4 4 4 --space allow.yaml", "Did you mean L1-RSV?"),
        ("search 4 4 4 --space deep.yaml", "32 levels"),
        ("search 4 4 4 --space bomb.yaml", "aliases"),
        ("search 4 4 4 -o nowhere/best.yaml", "does not exist"),
        ("search 4 4 4 -o .", "is a folder"),
        ("check 4 4 4", "--tiling"),
        ("check 4 4", "M K N"),
        ("check 4 4 4 --tiling baseM=16", "baseN and baseK"),
        ("check key.yaml", "not a result document"),
        ("check future.yaml", "upgrade"),
        ("score cells.csv", "usedCoreNum"),
        ("access 0 4", "ROWS is 0"),
        ("access 4 4 --cores 99", "from 1 to 40"),
    ],
)
def test_bad_input_gets_one_message(autotune, words, said):
    for name, text in FILES.items():
        Path(name).write_text(text)
    run = autotune(words)
    assert (run.code, run.out) == (2, "")
    assert said in run.err and run.err.count("\n") == 1


def test_a_failed_write_leaves_the_old_file_and_no_litter(autotune, monkeypatch):
    autotune("search 32 32 32 --trials 0 -o best.yaml")
    old = Path("best.yaml").read_text()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(outputs.os, "fsync", full)
    run = autotune("search 16 16 16 --trials 0 -o best.yaml")
    assert run.code == 2 and "No space left" in run.err
    assert os.listdir() == ["best.yaml"] and Path("best.yaml").read_text() == old
    assert "A[16,16]" in run.out


def test_ctrl_c_ends_cleanly(tmp_path):
    interrupt = "import autotune.search.tune as t; from signal import *; t.legal_shortlist = lambda *_: raise_signal(2)"
    code = f"{interrupt}; from autotune.cli import main; main('search 64 64 64 -o best.yaml'.split())"
    run = subprocess.run(
        [sys.executable, "-c", code],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    assert run.returncode == 130 and "Traceback" not in run.stderr and not os.listdir(tmp_path)


@pytest.mark.parametrize("words", ["--help", "search --help", "chips", "search 64 64 64 --trials 0"])
def test_light_commands_load_neither_llvm_nor_optuna(words):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "autotune", *words.split()], capture_output=True, text=True
    )
    assert run.returncode == 0 and "typer" in run.stderr
    assert "llvmlite" not in run.stderr and "optuna" not in run.stderr
    assert "chardet" not in run.stderr
    assert words != "--help" or "numpy" not in run.stderr


def test_a_misspelt_column_is_never_a_default(autotune):
    Path("l.csv").write_text("M,K,N,dtpye\n48,256,256,int8\n")
    run = autotune("batch l.csv -o l.yaml")
    assert run.code == 2 and "Did you mean dtype?" in run.err


def test_score_reads_other_spellings(autotune):
    autotune("search 64 64 64 --dtype fp32 --trans-b --trials 0 -o r.yaml")
    autotune("export r.yaml --format csv -o a.csv")
    Path("b.csv").write_text(
        Path("a.csv").read_text().replace(",dtype", ",data_type").replace("trans_b", "transpose_b")
    )
    plain, other = (autotune(f"score {name} --trials 0").out.splitlines()[1] for name in ("a.csv", "b.csv"))
    assert plain == other


def test_export_drops_the_times_of_an_edited_result_and_names_an_undeclared_split(autotune):
    autotune("search 64 512 64 --out-dtype fp32 --trials 0 --fix usedCoreNum=1,stepM=1,stepN=1 -o r.yaml")
    assert "Predicted" in autotune("export r.yaml --format bin -o r.bin").err
    edited = (
        Path("r.yaml")
        .read_text()
        .replace("singleCoreK: 512", "singleCoreK: 256")
        .replace("usedCoreNum: 1\n", "usedCoreNum: 2\n")
    )
    Path("r.yaml").write_text(edited)
    said = autotune("export r.yaml --format bin -o r.bin").err
    assert "Predicted" not in said and "was edited" in said and "splits K although" in said
    assert "Legal tiling, for a kernel that zeroes C" in autotune("check r.yaml").out


def test_a_search_does_not_replace_a_table(autotune):
    Path("l.csv").write_text("M,K,N\n16,16,16\n32,32,32\n")
    autotune("batch l.csv -o t.yaml --trials 0")
    table = Path("t.yaml").read_text()
    assert autotune("search 16 16 16 -o t.yaml").code == 2 and Path("t.yaml").read_text() == table


def test_a_closed_pipe_is_no_verdict():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "autotune", *["search", "64", "64", "64", "--trials", "0"]]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")


def test_a_profile_of_another_chip_or_operator_is_named(autotune, data):
    options = "-o p.yaml --chip 910b3 --kernel matmulv3 --trials 0"
    assert "ran on 24 cores" in autotune(f"batch {options}", data / "profiles/op_summary.csv").err
    assert "ran as MatMulV2" in autotune(f"batch {options} --chip 910b4", data / "profiles/kernel_details.csv").err


def test_check_is_bounded_for_huge_groups_of_blocks(autotune):
    steps = "stepM={0},stepN={0},depthA1={1},depthB1={1}"
    run = autotune("check 8192 8192 8192 --kernel norm --tiling baseM=16,baseN=16,baseK=16," + steps.format(128, 256))
    assert run.code == 0 and "Not run" in run.out
    run = autotune("check 32768 16 32768 --json --tiling baseM=128,baseN=128,baseK=16," + steps.format(60, 60))
    assert json.loads(run.out)["results"][0]["verified"]["outputs"] < 10_000_000


def test_yaml_merges_are_read_and_bad_tags_refused():
    assert textio.parse_yaml("a: {x: &b {<<: {k: 1}, k: 2}}\nc: {<<: *b}", "f")["c"] == {"k": 2}
    for text in ('a: !!int ""', "a: !!map [1]"):
        with pytest.raises(textio.InputError, match="broken YAML"):
            textio.parse_yaml(text, "f")
