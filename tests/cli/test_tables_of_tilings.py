"""What `score`, `calibrate` and `export` make of a table's chips, kernels and columns."""

from pathlib import Path

import pytest

from autotune.core.result import Result
from autotune.files.documents import write_results
from autotune.kernels import REGISTRY
from autotune.kernels.kernel import Kernel
from autotune.request import ProblemOptions, TargetOptions


class Strips(Kernel):
    name = "strips"
    field_groups = {"Strips": ("strip_rows", "base_m")}  # as a column, the second is also baseM
    rules = ()
    verify = builder = None

    def estimate_us(self, job, t):
        return job.problem.m / t.strip_rows


STRIPS = Strips()


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(REGISTRY, "strips", f"{__name__}:STRIPS")


def test_a_kernel_with_its_own_fields_is_exported_and_scored(autotune):
    job = TargetOptions(kernel="strips").job(ProblemOptions().problem(64, 64, 64))
    write_results(Path("in.yaml"), [Result(subject=job.subject(STRIPS.tiling({"strip_rows": 16, "base_m": 1})))])
    assert autotune("export in.yaml --format csv --kernel strips -o t.csv").code == 0
    run = autotune("score t.csv")
    assert run.code == 0 and ",16,1,,1,,,4.0," in run.out


def test_a_missing_column_is_told_once(autotune):
    Path("t.csv").write_text("M,K,N,base_m\n" + "64,64,64,1\n" * 5)
    run = autotune("score t.csv --kernel strips")
    assert (run.code, run.err) == (2, "Error: t.csv: the header lacks the column strip_rows\n")


@pytest.mark.parametrize("words", ["access 64 64", "score t.csv", "calibrate t.csv -o c.yaml"])
def test_this_cpu_is_refused_once_where_an_ascend_chip_is_needed(autotune, words):
    Path("t.csv").write_text("M,K,N,time_us\n" + "64,64,64,1\n" * 5)
    run = autotune(f"{words} --chip host")
    assert run.code == 2 and run.err.count("needs an Ascend chip") == len(run.err.splitlines()) == 1


@pytest.mark.parametrize("folder", ["lists", "."])
def test_a_chip_cell_is_found_from_the_tables_folder_or_the_working_one(autotune, folder):
    Path("lists").mkdir()
    Path(folder, "mine.yaml").write_text("extends: ascend910b3\n")
    Path("lists/t.csv").write_text("M,K,N,chip,strip_rows,base_m\n64,64,64,mine.yaml,16,1\n")
    assert autotune("score lists/t.csv --kernel strips").code == 0
    assert autotune("batch lists/t.csv -o t.yaml --trials 0").code == 0
    assert f"chip_file: {Path(folder, 'mine.yaml')}\n" in Path("t.yaml").read_text()
