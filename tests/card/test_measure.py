import csv
import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from measuring import SEARCH, TIME, card, is_gone, logged, wait_until
from support import errors, job, samples, tiling

from autotune.card import msprof
from autotune.card.command import Command
from autotune.core.errors import InputError, VerdictError
from autotune.files.documents import read_results

JOB = job(256, 1024, 512)
TILING = tiling(JOB, "128x128x64")
BASIC = "Op Name,Op Type,Task Duration(us),\n"


def test_the_clock_picks_the_winner_and_its_times_feed_score(autotune):
    run = autotune(f"{SEARCH} --trials 10 --json --measurements times.csv --measure", card())
    result, runs = json.loads(run.out)["results"][0], logged()
    assert result["tiling"]["baseN"] == min(fields[9] for fields in runs) < runs[0][9]
    assert result["measured_us"] == 1000 + result["tiling"]["baseN"]
    assert result["study"]["trials_us"] == [1000 + fields[9] for fields in runs[:10]]
    assert len(set(runs[:10])) == 10 and runs.count(runs[0]) == 4 and result["verified"]
    assert result["measurement"]["runs"] == len(runs)

    assert autotune(f"{SEARCH} --kernel matmulv3 --trials 1 --measurements times.csv --measure", "echo 77").code == 0
    assert autotune("score times.csv -o scored.csv").code == 0
    rows = list(csv.DictReader(Path("scored.csv").read_text().splitlines()))
    assert [float(row["time_us"]) for row in rows] == [1000 + fields[9] for fields in runs] + [77] * 7
    assert {row["legal"] for row in rows} == {"1"}


def test_a_lucky_first_time_and_a_flaky_finalist_do_not_win(autotune):
    body = """case $(wc -l < runs.log) in 2) echo 500; exit;; 3) echo 600; exit;; esac
    [ "$(echo $tiling)" = "$(sed -n 3p runs.log)" ] && exit 1
    [ "$(echo $tiling)" = "$(sed -n 1p runs.log)" ] && echo 900 || echo 1000"""
    run = autotune(f"{SEARCH} --trials 4 --explain -o best.yaml --measure", card(body))
    assert read_results(Path("best.yaml"))[0].measured_us == 900
    assert "No tiling that was tried beat" in run.out and "exited with code 1" in run.out


def test_the_search_goes_on_after_failures(autotune):
    body = f"case $(wc -l < runs.log) in 1) exit 3;; 2) echo done;; 3) echo 0.01;; *) {TIME};; esac"
    result = json.loads(autotune(f"{SEARCH} --trials 6 --json --measure", card(body)).out)["results"][0]
    assert [time_us is None for time_us in result["study"]["trials_us"]] == [True] * 3 + [False] * 3
    assert list(result["measurement"]["failures"].values()) == [1, 1, 1] and result["measured_us"] > 1000


def test_a_broken_command_stops_the_search_and_spoils_no_study(autotune):
    run = autotune(f"{SEARCH} --storage study.log --measure", card("echo no card here >&2; exit 7"))
    assert run.code == 2 and "no card here" in run.err and "code 7" in run.err and len(logged()) == 5
    run = autotune(f"{SEARCH} --trials 3 --json --storage study.log --measure", card())
    assert None not in json.loads(run.out)["results"][0]["study"]["trials_us"] and logged()[5] == logged()[0]


def test_a_hang_is_ended_with_its_children(autotune):
    reading = Command(JOB, card("sleep 600 & echo $! > child; wait"), 1, "0")(TILING)
    assert "limit of 1 s" in reading.reason
    wait_until(lambda: is_gone(int(Path("child").read_text())))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_the_search(autotune, ending):
    command = card(f"[ $(wc -l < runs.log) = 3 ] && {{ sleep 600 & echo $! > pid; mv pid child; wait; }}; {TIME}")
    words = [sys.executable, "-m", "autotune", *SEARCH.split(), "--measurements", "times.csv", "--measure", command]
    with subprocess.Popen(
        words, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as search:
        wait_until(Path("child").exists)
        search.send_signal(ending)
        assert "Traceback" not in search.communicate()[1]
    wait_until(lambda: is_gone(int(Path("child").read_text())))
    assert search.returncode == (-ending if ending == signal.SIGKILL else 128 + ending)
    assert len(Path("times.csv").read_text().splitlines()) == 3


def test_words_reach_the_command_as_text(autotune):
    Path("echo.sh").write_text('cp "$1" seen.yaml; ls -A "$2" > seen; echo "$3 $4" >> seen; echo "812.5 us"; echo')
    assert Command(JOB, "sh echo.sh {yaml} {dir} '$HOME;{x}' -d={device}", 60, "3")(TILING).time_us == 812.5
    assert Path("seen").read_text() == "$HOME;{x} -d=3\n" and read_results(Path("seen.yaml"))[0].tiling == TILING


def test_one_script_serves_a_whole_list(autotune):
    Path("list.csv").write_text("M,K,N,dtype,trans_b,bias\n64,128,256,int8,1,0\n48,96,32,bf16,0,1\n")
    words = "{M} {K} {N} {dtype} {out_dtype} {trans_a} {trans_b} {bias} {b_format} {l2} '${N}' {bin}"
    Path("log.sh").write_text('echo "$*" | cut -d" " -f1-11 >> seen; echo 500')
    assert autotune("batch list.csv -o t.yaml --space quick --trials 1 --measure", f"sh log.sh {words}").code == 0
    assert set(Path("seen").read_text().splitlines()) == {
        "64 128 256 int8 int32 0 1 0 nd cold ${N}",
        "48 96 32 bf16 bf16 0 0 1 nd cold ${N}",
    }


def test_a_command_gets_a_bank_with_the_trial_and_an_empty_one_for_the_default(autotune):
    each = job(1024, 2048, 768, "matmulv3")
    Path("log.sh").write_text('test -d "$1" && find "$1" -type f -exec cat {} + > seen && echo 500')
    command, chosen = Command(each, "sh log.sh {bank}", 60, "0"), tiling(each, "128x128x64")
    assert command(chosen).time_us == 500 and json.loads(Path("seen").read_text())["knowledge"] == chosen.fields()
    assert command(each.kernel.default(each)).time_us == 500 and Path("seen").read_text() == ""

    ragged = job(1024, 2047, 768, "matmulv3")
    assert "V3-K" in Command(ragged, "sh log.sh {bank}", 60, "0")(tiling(ragged, "128x128x64")).output
    run = autotune("search 777 8200 768 --kernel matmulv3 --space quick --measure", "sh log.sh {bank}")
    assert run.code == 1 and "was not tuned" in run.err and "pad K" in run.err


def test_an_illegal_tiling_is_never_run(autotune):
    with pytest.raises(VerdictError, match="L0B"):
        Command(JOB, card(), 60, "0")(tiling(JOB, "64x512x128"))
    assert not Path("runs.log").exists()


def test_msprof_files_give_the_time_and_the_pipes(autotune):
    Path("OPPROF_1").mkdir()
    Path("OPPROF_1/OpBasicInfo.csv").write_text(BASIC + "mm,cube,310.5,\nmm,cube,900,\nmm,cube,300,\n")
    Path("OPPROF_1/PipeUtilization.csv").write_text(
        "block_id,aic_cube_time(us),aic_mte2_time(us),aic_mte3_time(us),aiv_mte3_time(us),\n"
        "0,41.5,250.0,0.000000,N/A,\n1,40,260.5,0.000000,N/A,\n1,N/A,N/A,N/A,7.5,\nTotal,81.5,510.5,0,7.5,\n"
    )
    profiler = card('cp -r OPPROF_1 "$dir"; echo "[INFO] Profiling finished"')
    run = autotune(f"{SEARCH} --trials 1 --explain --measure", profiler)
    shown = " ".join(run.out.split())
    assert all(part in shown for part in ("Measured: 310.5 us", "cube 41.5 us", "(MTE2) 260.5 us", "MTE3 7.5 us"))
    Path("OPPROF_1/OpBasicInfo_2.csv").write_text(BASIC + "cast,vector,3,\n")
    with pytest.raises(InputError, match="several kernels"):
        msprof.kernel_time_us(Path())


def test_real_msprof_files(data, tmp_path):
    folder = shutil.copytree(data / "profiles", tmp_path / "profiles")
    assert msprof.kernel_time_us(folder) == pytest.approx(22.0, abs=0.01)
    assert [msprof.pipe_times_us(folder)[pipe] for pipe in ("cube", "gm_to_l1", "mte3")] == [1.19, 16.96, 0]


def test_no_real_time_is_below_the_floor(data):
    timed = [each for name in ("measured.csv", "measured_small.csv") for each in samples(data / name)[1]]
    ratios = [
        each.time_us / each.job.kernel.floor_us(each.job, each.tiling)
        for each in timed
        if not errors(each.job, each.tiling)
    ]
    assert 1 < min(ratios) < 1.3


@pytest.mark.parametrize(
    ("options", "command", "message"),
    [
        ("", "", "is empty"),
        ("", "echo 'x", "no closing quotation"),
        ("", "./absent {bin}", "no executable './absent'"),
        ("", "echo {bin} | tail", "without a shell"),
        ("--kernel matmulv3", "echo {bin}", "use {yaml} or {bank}"),
        ("", "echo {bank}", "no bank acts on the mdl kernel"),
        ("--trials 0", "echo {bin}", "from 1 to 500"),
        ("--measure-timeout 0", "echo {bin}", "above 0"),
        ("--study mine", "echo {bin}", "without --storage"),
        ("--measurements notes.txt", "echo {bin}", "found no header"),
        ("--storage notes.txt", "echo {bin}", "not a study's journal"),
        ("--storage absent/study.log", "echo {bin}", "does not exist"),
    ],
)
def test_bad_input(autotune, options, command, message):
    Path("notes.txt").write_text("mine")
    run = autotune(f"{SEARCH} {options} --measure", command)
    assert run.code == 2 and message in run.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"notes.txt": "mine"}
