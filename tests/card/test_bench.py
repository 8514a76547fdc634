"""What `--measure card` finds and refuses, and the cache of builds."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from standin_card import journal
from support import job

from autotune.card import toolkit
from autotune.card.bench import Bench
from autotune.card.objective import Card
from autotune.core.chip import load_chip
from autotune.kernels import kernel_named
from autotune.kernels.ascendc.project import builds
from autotune.kernels.ascendc.project.sources import sources
from autotune.kernels.runner import Finished, Toolkit
from autotune.kernels.spaces import load_space
from autotune.request import SearchOptions

SEARCH = "search 64 64 64 --measure card -o best.yaml"


@pytest.fixture
def without_cann(monkeypatch, tmp_path):
    monkeypatch.delenv("ASCEND_HOME_PATH", raising=False)
    monkeypatch.delenv("ASCEND_RT_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(toolkit, "INSTALL_FOLDERS", (str(tmp_path / "Ascend"),))


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("", "needs CANN, and found none"),
        ("--mix", "cannot do --mix"),
        ("--mix --a-position vecout", "--a-position vecout"),
        ("--kernel matmulv3 --out-dtype fp32", "cannot do --out-dtype fp32"),
        ("--kernel matmulv3 --a-format nz", "cannot do --a-format nz"),
        ("--kernel norm", "no runner for the norm kernel"),
        ("--chip host", "--measure is for Ascend chips"),
        ("--device npu:0", "one card's number"),
        ("--measure-timeout 0", "above 0"),
    ],
)
def test_bad_usage_is_named_even_without_cann(autotune, without_cann, monkeypatch, options, says):
    monkeypatch.setattr(kernel_named("norm"), "runner", "")
    run = autotune(f"{SEARCH} {options}")
    assert run.code == 2 and says in run.err and not any(Path().iterdir())


@pytest.mark.parametrize(
    ("variables", "options", "says"),
    [
        ({"ASCEND_HOME_PATH": "."}, "", "has no lib64/libascendcl.so"),
        ({"STANDIN_CARDS": ""}, "", "found no card as device 0: aclrtSetDevice returned 107001. no such device"),
        ({}, "--device 7", "found no card as device 7"),
        ({"ASCEND_RT_VISIBLE_DEVICES": "1"}, "--device 1", "among the 1 cards"),
        ({}, "--device 2", "Ascend310P3, which is not supported"),
        ({}, "--chip 910b4", "is an Ascend910B4, and device 0 is an Ascend910B3"),
        ({"AUTOTUNE_CHIP": "910b3"}, "--device 1", "device 1 is an Ascend910B2"),
        ({"PATH": ""}, "", "needs cmake"),
        ({"XDG_CACHE_HOME": os.devnull}, "", "set XDG_CACHE_HOME"),
        ({"PYTHONPATH": ""}, "--kernel matmulv3", "has no torch_npu"),
        ({"AUTOTUNE_TORCH_PYTHON": "absent"}, "--kernel matmulv3", "'absent', which is no executable"),
        ({"STANDIN_FAULT": "crash"}, "--kernel matmulv3", "libhccl.so: cannot open"),
        ({"STANDIN_FAULT": "no blocks"}, "--kernel matmulv3", "neither Block Num nor Block Dim"),
    ],
)
def test_what_is_missing_is_named_before_any_trial(autotune, machine, monkeypatch, variables, options, says):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    run = autotune(f"{SEARCH} {options}")
    assert run.code == 2 and says in run.err and "trial failed" not in run.err and not any(Path().iterdir())


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("64,64,64,910b2,,", "line 3: the chip ascend910b2"),
        ("64,64,64,,1,", "line 3: --measure card: the generated project"),
        ("200000,200000,16,,,", "the card has 64"),
        ("64,64,64,,,matmulv3", "has no torch_npu"),
    ],
)
def test_a_list_is_refused_before_its_first_row_runs(autotune, machine, monkeypatch, row, says):
    monkeypatch.delenv("PYTHONPATH")
    Path("list.csv").write_text(f"M,K,N,chip,mix,kernel\n32,32,32,,,\n{row}\n")
    run = autotune("batch list.csv -o table.yaml --measure card")
    assert run.code == 2 and says in run.err and not journal() and not Path("table.yaml").exists()


def test_cann_is_found_in_its_usual_place_and_a_fitted_chip_may_be_named(machine, without_cann, cann, tmp_path):
    script = tmp_path / "Ascend/ascend-toolkit/set_env.sh"
    script.parent.mkdir(parents=True)
    script.write_text(f"echo setting up; export ASCEND_HOME_PATH='{cann}' STANDIN_CARDS=Ascend910B4-1\n")
    (tmp_path / "mine.yaml").write_text("extends: ascend910b4-1\nfreq_mhz: 1500\n")
    bench = Bench()
    assert (bench.chip().name, bench.toolkit.version) == ("ascend910b4-1", "8.1.standin")
    assert bench.chip(str(tmp_path / "mine.yaml")).freq_mhz == 1500


def test_studies_of_other_chips_and_other_canns_stay_apart(machine, cann, monkeypatch, tmp_path):
    def study(device):
        bench = Bench(device)
        monkeypatch.setattr(bench, "prepare", lambda job: None)
        return Card(job(64, 64, 64, chip=bench.chip()), load_space(), SearchOptions(), bench).study_names()[0]

    first, other_chip = study("0"), study("1")
    monkeypatch.setenv("ASCEND_HOME_PATH", str(shutil.copytree(cann, tmp_path / "elsewhere")))
    assert study("0") == first != other_chip
    (tmp_path / "elsewhere/compiler/version.info").write_text("Version=9.1.0\n")
    assert study("0") not in (first, other_chip)


class Compiler:
    """Takes the place of CMake, and fails as long as it is told to."""

    def __init__(self):
        self.built, self.failure = [], ""

    def __call__(self, words, builds):
        if words[1] == "--build":
            time.sleep(0.02)  # so that others come meanwhile
            words[2].mkdir()
            (words[2] / "matmul").touch()
            self.built.append(words[2].parent)
            return Finished(self.failure, "", "noise\nkernel.cpp:3: error: first\n" + "later\n" * 99)
        return Finished("", "", "")


@pytest.fixture
def compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return Compiler()


def program(compiler, each, root="cann", version="8.1"):
    return builds.Builds(Toolkit(Path(root), version, {}), compiler).program(sources(each, None))


def test_a_build_is_made_once_for_its_sources_chip_and_cann(compiler):
    plain = job(64, 64, 64)
    with ThreadPoolExecutor(4) as pool:  # a lock on a file holds between threads as between processes
        same = set(pool.map(lambda m: program(compiler, job(m, 80, 96, bias=m > 2, split_k=m < 2)), range(1, 5)))
    assert same == {program(compiler, plain)} and len(compiler.built) == 1
    others = job(64, 64, 64, "norm"), job(64, 64, 64, trans_b=True), job(64, 64, 64, chip=load_chip("910b2"))
    for each in others:
        program(compiler, each)
    program(compiler, plain, root="other"), program(compiler, plain, version="9.1")
    assert len(set(compiler.built)) == 6


def test_a_failed_build_is_not_kept_and_old_ones_are_removed(compiler, monkeypatch):
    compiler.failure = "exited with code 2"
    with pytest.raises(builds.BuildFailed) as failed:
        program(compiler, job(64, 64, 64))
    assert failed.value.compilers_words.startswith("kernel.cpp:3: error: first")
    compiler.failure = ""
    monkeypatch.setattr(builds, "KEPT_BUILDS", 1)
    old, in_use = program(compiler, job(64, 64, 64)), program(compiler, job(64, 64, 64, "norm"))
    os.utime(old.parents[1], (0, 0))
    new = program(compiler, job(64, 64, 64, dtype="bf16"))
    assert len(compiler.built) == 4 and [path.exists() for path in (old, in_use, new)] == [False, True, True]
