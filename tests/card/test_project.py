"""The generated project, built by CMake and g++ against the stand-ins for CANN."""

import json
import os
import re
import shlex
import shutil
import struct
import subprocess
from pathlib import Path

import pytest
from exporting import result, save
from standin_card import journal, seeded_kernel, seeded_problem
from support import job, shortlist, tiling

import autotune as library
from autotune.card.bench import Bench
from autotune.core.tiling import Tiling
from autotune.files.documents import read_results
from autotune.kernels.ascendc.project import sources
from autotune.kernels.spaces import load_space

pytestmark = [pytest.mark.usefixtures("machine"), pytest.mark.slow]
QUICK = "--space quick --top 0 --measure card"


def builds():
    return set(Path(os.environ["XDG_CACHE_HOME"]).glob("autotune/builds/*/complete"))


def words_of(each, chosen):
    return list(struct.unpack("<50i", each.kernel.pack(each.problem, chosen)))


def test_one_command_tunes_on_the_card_and_one_build_serves_all_sizes(autotune, monkeypatch):
    before = builds()
    run = autotune(f"search 100 300 70 {QUICK} --device 1 --trials 4 --l2 warm --measurements times.csv -o best.yaml")
    (best,) = read_results(Path("best.yaml"))
    assert run.code == 0 and best.chip == "ascend910b2" and {each["soc"] for each in journal()} == {"Ascend910B2"}
    assert best.measured_us == pytest.approx(min(each["warm_us"] for each in journal()), rel=0.006)
    assert best.baseline.measured_us and best.measurement.runs == len(journal()) and not best.measurement.failures
    assert Path("times.csv").read_text().count(",ascend910b2,") == len(journal())

    # The second card is the first of those that this user may see.
    monkeypatch.setenv("ASCEND_RT_VISIBLE_DEVICES", "1,0")
    other = library.tune(48, 64, 80, bias=True, l2="warm", measure="card", space="quick", trials=1, top=0)
    Path("list.csv").write_text("M,K,N\n32,48,64\n17,33,65\n")
    options = f"list.csv -o table.yaml {QUICK} --trials 1 --l2 warm"
    assert autotune(f"batch {options}").code == 0
    assert {each.chip for each in (other, *read_results(Path("table.yaml"))) if each.measured_us} == {"ascend910b2"}
    assert len(builds() - before) == 1

    table, run = Path("table.yaml").read_text(), autotune(f"batch {options} --device 1")
    assert run.code == 2 and "measured on a card" in run.err and Path("table.yaml").read_text() == table
    monkeypatch.setenv("STANDIN_CARDS", "")
    assert autotune(f"batch {options} --check").code == 0


def test_a_cold_l2_makes_every_launch_fetch_its_matrices():
    bench, cold, warm = Bench(), job(256, 512, 256), job(256, 512, 256, l2="warm")
    chosen = tiling(cold, "128x128x64")
    fetching_us = cold.problem.footprint_bytes / 1e6
    assert bench(warm, chosen).time_us == pytest.approx(journal()[-1]["warm_us"], abs=0.01)
    assert bench(cold, chosen).time_us == pytest.approx(journal()[-1]["warm_us"] + fetching_us, abs=0.01)


KERNELS = [
    *map(seeded_kernel, (1, 8)),
    dict(seeded_kernel(12), a_format="nz", b_format="nz", c_format="nz", trans_a=True, static_tiling=False),
]


@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: f"{kernel['dtype']} to {kernel['out_dtype']}")
def test_seeded_winners_are_right_also_with_a_spare_core(kernel):
    bench = Bench()
    for seed in range(4):
        sizes, options = seeded_problem(seed, kernel, largest=200)
        each = job(*sizes, l2="warm", **kernel, **options)
        best = shortlist(each, load_space("quick")).tilings.row(0)
        chosen = Tiling(best, usedCoreNum=min(best.usedCoreNum + seed % 2, each.cores))
        assert bench(each, chosen).time_us > 0
        ran, is_norm = journal()[-1], kernel["kernel"] == "norm"
        assert ran["words"] == words_of(each, chosen)
        assert (ran["blocks"], ran["pieces"]) == (chosen.usedCoreNum, best.usedCoreNum)
        assert (ran["mdl"], ran["unit_flag"]) == (not is_norm, is_norm or kernel["unit_flag"])
        assert ran["k_stagger"] == kernel["k_stagger"]


def test_a_static_tiling_is_built_into_each_trial():
    bench, each, before = Bench(), job(20, 70_000, 24, out_dtype="fp32", static_tiling=True, split_k=True), builds()
    for chosen in (tiling(each, "16x16x64", "singleCoreM=16"), tiling(each, "32x32x128", "singleCoreK=16384")):
        assert bench(each, chosen).time_us > 0
        ran, tuned = journal()[-1], [*range(5, 22), 26, 27, 30, 31, 32]
        assert ran["static_tiling"] and ran["intrinsics_check"]
        assert [ran["words"][index] for index in tuned] == [words_of(each, chosen)[index] for index in tuned]
    assert len(builds() - before) == 2


def run_project(*words):
    subprocess.run(["cmake", "--build", "project/build"], check=True, capture_output=True)
    return subprocess.run(["build/matmul", *words], cwd="project", capture_output=True, text=True)


def test_the_exported_project_runs_and_its_checker_finds_faults(autotune, monkeypatch):
    pieces = "singleCoreM=64,singleCoreN=80,singleCoreK=128"
    save(result(150, 300, 130, "32x32x64", pieces, out_dtype="fp32", split_k=True, l2="warm"))
    assert autotune("export in.yaml --format project -o project").code == 0
    subprocess.run(["cmake", "-S", "project", "-B", "project/build"], check=True, capture_output=True)
    right = run_project()
    assert right.returncode == 0 and "All 19500 elements" in right.stdout and "warm" in right.stdout
    assert float(right.stdout.split()[-2]) == pytest.approx(journal()[0]["warm_us"], abs=0.01)

    command = re.search(r"^--measure '(.*)'$", Path("project/README.md").read_text(), re.MULTILINE)[1]
    search = "search 40 64 48 --out-dtype fp32 --l2 warm --space quick --trials 1 --top 0 --json --measure"
    found = json.loads(autotune(search, command.replace("build/", "project/build/")).out)["results"][0]
    assert found["measured_us"] and "failures" not in found["measurement"]

    Path("project/short.bin").write_bytes(bytes(199))
    assert run_project("short.bin").returncode == run_project("tiling.bin", "tepid").returncode == 2
    with monkeypatch.context() as other_card:
        other_card.setenv("ASCEND_RT_VISIBLE_DEVICES", "1")
        assert "the card is an Ascend910B2" in run_project().stderr

    save(result(150, 300, 130, "32x32x64", "singleCoreM=64,singleCoreN=80", out_dtype="fp32"))
    autotune("export in.yaml --format bin -o project/whole_k.bin")
    for name, old, new, struct_file, says in (
        ("kernel.cpp", "m0 * K + k0", "m0 * K", "tiling.bin", "and should be"),
        ("kernel.cpp", "if (k0 >= K)", "if (k0 >= K || core == 5)", "whole_k.bin", "not written"),
        ("main.cpp", "tiling.singleCoreK < tiling.Ka", "false", "tiling.bin", "19500 of 19500"),
    ):
        source = Path("project", name)
        text = source.read_text()
        source.write_text(text.replace(old, new))
        wrong = run_project(struct_file)
        assert (wrong.returncode, wrong.stdout) == (1, "") and says in wrong.stderr
        source.write_text(text)


def test_a_wrong_result_costs_the_trial_and_is_shown(autotune, monkeypatch):
    written = sources._rendered
    fault = b"if (k0 >= K)", b"if (k0 >= K || tiling.baseM == 16)"
    monkeypatch.setattr(sources, "_rendered", lambda *given: written(*given).replace(*fault))
    run = autotune(f"search 256 64 256 {QUICK} --l2 warm --trials 8 -o best.yaml")
    assert run.code == 0 and read_results(Path("best.yaml"))[0].tiling.baseM != 16
    assert "computed a wrong result" in run.out and re.search("a wrong result with .*baseM=16 ", run.err)


def test_a_failed_build_shows_the_compilers_words_and_leaves_sources_to_mend(autotune, cann, monkeypatch, tmp_path):
    older = shutil.copytree(cann, tmp_path / "older")
    header = older / "include/lib/matmul_intf.h"
    header.write_text(header.read_text().replace("enUnitFlag", "unitFlag"))
    monkeypatch.setenv("ASCEND_HOME_PATH", str(older))
    run = autotune(f"search 32 32 32 {QUICK} --unit-flag --l2 warm")
    assert run.code == 2 and re.search(r"kernel.cpp.*error.*enUnitFlag", run.err) and "report" in run.err

    folder = Path(re.search(r"build.log are in (.*)", run.err)[1])
    (folder / "kernel.cpp").write_text((folder / "kernel.cpp").read_text().replace("enUnitFlag", "unitFlag"))
    subprocess.run(re.search(r"`(cmake .*)`", run.err)[1], shell=True, cwd=folder, check=True, capture_output=True)
    advised = shlex.split(re.search(r"^  (--chip .*)", run.err, re.MULTILINE)[1])
    assert autotune("search 32 32 32 --unit-flag --l2 warm --space quick --trials 1", *advised).code == 0
    assert journal()[-1]["unit_flag"]
