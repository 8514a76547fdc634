"""The MatMulV3 runner. The stand-in takes 900 us by itself, 500 + baseN under an entry, and MatMulV2 for M <= 16."""

import os
from pathlib import Path

import pytest
from standin_card import journal
from support import job, tiling

from autotune.card.bench import Bench
from autotune.files.documents import read_results
from autotune.kernels.runner import NotTunable

pytestmark = pytest.mark.usefixtures("machine")
OPTIONS = "--kernel matmulv3 --space quick --trials 1 --top 0 --measure card"
JOB = job(640, 256, 1024, "matmulv3", "warm")
ON_ALL_CORES = tiling(JOB, "128x128x64")


def test_a_list_is_tuned_where_an_entry_acts_and_reported_where_none_does(autotune, monkeypatch):
    Path("own_bank").mkdir()
    monkeypatch.setenv("TUNE_BANK_PATH", os.path.abspath("own_bank"))
    Path("list.csv").write_text("name,M,K,N\ndecode,16,256,512\nouter,64,1,64\nprefill,640,256,1024\n")
    run = autotune(f"batch list.csv -o table.yaml {OPTIONS}")
    decode, outer, prefill = read_results(Path("table.yaml"))
    assert run.code == 0 and "1 tuned, 2 on which no tiling acts" in run.err and "MatMulV2 (77.5 us" in run.out
    assert [(each.tiling, each.verdict) for each in (decode, outer)] == [(None, "keep")] * 2
    assert (decode.baseline.source, decode.baseline.measured_us) == ("MatMulV2", 77.5)
    assert (prefill.verdict, prefill.baseline.measured_us) == ("faster", 900)
    assert prefill.measured_us == 500 + prefill.tiling.baseN

    # One run for each of the first two. Then an empty bank, the canary, the trial, and both finalists in turns.
    banks = [each["bank"] for each in journal()]
    assert banks[:3] == [[]] * 3 and banks[3][0]["usedCoreNum"] != 20
    assert banks[4:] == [[prefill.tiling.fields()]] + [[prefill.tiling.fields()], []] * 3
    assert len({each["bank_path"] for each in journal()}) == len(banks) and not any(Path("own_bank").iterdir())
    assert min(each["evicted_mb"] for each in journal()) >= 2 * JOB.chip.l2_bytes / 1e6 - 1

    assert autotune(f"batch list.csv -o table.yaml {OPTIONS}").code == 0 and len(journal()) == len(banks)
    assert autotune(f"batch list.csv -o table.yaml {OPTIONS} --check").code == 0
    assert autotune("report table.yaml -o table.html").code == 0
    run = autotune("export table.yaml --format bank -o bank")
    assert "1 added" in run.err and "'decode': Not tuned" in run.err


def test_a_search_for_a_shape_of_matmulv2_ends_after_one_run(autotune):
    run = autotune(f"search 16 256 512 {OPTIONS} -o best.yaml")
    assert (run.code, run.out, len(journal())) == (1, "", 1) and "MatMulV2" in run.err and not any(Path().iterdir())


def test_an_ignored_bank_is_found_out_although_the_trial_has_the_defaults_cores(autotune, monkeypatch):
    monkeypatch.setenv("STANDIN_FAULT", "ignore")
    assert ON_ALL_CORES.usedCoreNum == 20
    with pytest.raises(NotTunable, match=r"an entry for 19 cores ran on 20.*had no entry under the problem's key"):
        Bench()(JOB, ON_ALL_CORES)

    Path("list.csv").write_text("M,K,N\n640,256,1024\n16,256,512\n")
    run = autotune(f"batch list.csv -o table.yaml {OPTIONS}")
    assert run.code == 1 and "ignored the bank" in run.out
    assert [each.errors for each in read_results(Path("table.yaml"))] == [["NOT-TUNED"], []]
    runs = len(journal())
    assert autotune(f"batch list.csv -o table.yaml {OPTIONS}").code == 1 and len(journal()) == runs + 2


def test_each_trial_must_show_its_entry_and_a_right_result(monkeypatch):
    monkeypatch.setenv("STANDIN_FAULT", "narrow")
    bench = Bench()
    assert bench(JOB, ON_ALL_CORES).time_us == 628 and journal()[-1]["evicted_mb"] == 0
    assert bench(JOB, tiling(JOB, "128x32x64", "usedCoreNum=12")).reason == "ran without its entry"
    monkeypatch.setenv("STANDIN_FAULT", "unwritten")
    wrong = Bench()(JOB, ON_ALL_CORES)
    assert wrong.reason == "computed a wrong result" and "C[639,0] is nan" in wrong.output


@pytest.mark.parametrize(
    "layout", [{"dtype": "bf16", "trans_b": True, "bias": True, "b_format": "nz"}, {"dtype": "fp32", "trans_a": True}]
)
def test_the_call_has_the_key_of_its_entry(layout):
    each = job(200, 256, 320, "matmulv3", **layout)
    assert Bench()(each, tiling(each, "64x64x32", "usedCoreNum=7")).time_us == 564
