import csv
import subprocess
import sys
from pathlib import Path

import pytest
from exporting import edited, files, result, save, stored
from support import random_legal

from autotune.core.chip import load_chip
from autotune.core.tiling import Tiling
from autotune.files.samples import read_samples
from autotune.request import ProblemOptions, TargetOptions

MDL, V3 = result(256, 512, 384, name="up"), result(256, 512, 384, kernel="matmulv3", name="down")
HOST = edited(MDL, chip="host", kernel="host", tiling=Tiling(MDL.tiling, packA=1, packB=1, vectorLanes=8))
TOO_WIDE = edited(MDL, tiling=Tiling(MDL.tiling, singleCoreM=2**32))
UNTILED = result(300, 512, 384, base=None, name="odd")


def rows(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_table_reads_back_as_the_same_jobs_and_tilings(autotune):
    pairs = [random_legal(seed, ("mdl", "norm", "matmulv3")[seed % 3]) for seed in range(30)]
    save(*(stored(*pair, measured_us=index + 0.5) for index, pair in enumerate(pairs)))
    assert autotune("export in.yaml --format csv -o out.csv").code == 0
    other_defaults = ProblemOptions(dtype="int8", bias=True), TargetOptions(chip="910b2", l2="warm", unit_flag=True)
    _, read = read_samples(Path("out.csv"), *other_defaults)
    for index, ((each, chosen), sample) in enumerate(zip(pairs, read, strict=True)):
        splits = each.kernel.name != "matmulv3" and chosen.singleCoreK < each.problem.k
        assert sample[:3] == (each.with_options(split_k=splits), chosen, index + 0.5)


def test_score_predicts_what_the_search_did_on_a_users_chip(autotune):
    Path("slow.yaml").write_text("extends: ascend910b3\nfreq_mhz: 900\n")
    autotune("search 512 1024 768 --chip slow.yaml --unit-flag --l2 warm --space quick --trials 0 -o in.yaml")
    assert autotune("export in.yaml --format csv -o out.csv").code == 0
    assert autotune("score out.csv --trials 0 -o scored.csv").code == 0
    (exported,), (scored,) = rows("out.csv"), rows("scored.csv")
    assert (scored["legal"], scored["predicted_us"]) == ("1", exported["predicted_us"])


def test_names_stay_text_in_the_table_and_the_terminal(autotune):
    names = ['a,"b"\nc', "=cmd()", "#1 注意力", "line\rend"]
    escape = edited(UNTILED, name="\x1b[2J")
    save(*(edited(MDL, name=name) for name in names), escape)
    run = autotune("export in.yaml --format csv -o out.csv")
    assert "\x1b" not in run.err and "Left out results[4]" in run.err
    assert [row["name"] for row in rows("out.csv")] == [names[0], "'=cmd()", "'" + names[2], "line\nend"]
    assert "4 rows, 0 illegal" in autotune("score out.csv --trials 0").err


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ("", "up down"),
        ("--name down", "down"),
        ("--index 0", "up"),
        ("--kernel MDL", "up"),
        ("--index 2 --name up", "up down"),
    ],
)
def test_results_are_selected_and_those_without_a_tiling_left_out(autotune, options, names):
    save(MDL, UNTILED, V3)
    assert autotune(f"export in.yaml --format csv -o out.csv {options}").code == 0
    assert [row["name"] for row in rows("out.csv")] == names.split()


def test_another_chip_judges_again_and_drops_the_times(autotune):
    wide = result(3072, 512, 128, fields="singleCoreM=128", chip=load_chip("910b2"))
    save(edited(wide, measured_us=9.0))
    run = autotune("export in.yaml --format csv -o out.csv --chip 910b3")
    assert run.code == 1 and "CORES: usedCoreNum is 24" in run.err
    assert autotune("export in.yaml --format csv -o out.csv --chip 910b1").code == 0
    assert [(row["chip"], row["time_us"]) for row in rows("out.csv")] == [("ascend910b1", "")]


@pytest.mark.parametrize(
    ("results", "options", "code", "says"),
    [
        *(([MDL, result(512, 512, 512, "256x256x64")], form, 1, "L0C needs 262,144") for form in ("cpp", "bin", "csv")),
        ([V3, result(512, 512, 512, fields="singleCoreM=256", kernel="matmulv3")], "bank", 1, "V3-BLOCK"),
        *(([HOST], form, 2, "tuned for the host CPU") for form in ("cpp", "bin", "bank", "csv", "project")),
        ([V3], "project", 2, "use --format bank"),
        ([MDL], "project", 2, "out is a file"),
        ([MDL], "project -o missing/project", 2, "cannot make the folder"),
        ([MDL, result(256, 512, 384, unit_flag=True)], "project -o new", 2, "a project holds one tiling"),
        ([result(256, 512, 384, mix=True, c_position="vecin")], "project -o new", 2, "--mix or --c-position vecin"),
        ([MDL, V3], "cpp", 2, "results[1] 'down': a matmulv3 tiling"),
        ([V3], "bin", 2, "use --format bank"),
        ([MDL], "bank", 2, "search with --kernel matmulv3"),
        ([V3], "bank", 2, "out is a file"),
        ([MDL, result(128, 512, 384)], "bin", 2, "choose with --name"),
        ([TOO_WIDE], "cpp", 2, "<= 2147483647"),
        ([UNTILED], "cpp", 1, "has a tiling"),
        ([], "csv", 2, "holds no results"),
        ([MDL], "ccp", 2, "Did you mean cpp?"),
        ([MDL], "bin --name upp", 2, "Did you mean up?"),
        ([MDL], "bin --index 1", 2, "numbered from 0 to 0"),
        ([MDL], "bin --kernel norm", 2, "for the norm kernel"),
        ([MDL], "cpp --namespace a;b", 2, "must be a C++ name"),
        ([MDL], "cpp --replace", 2, "goes with --format bank"),
        ([MDL], "csv -o ./in.yaml", 2, "would overwrite"),
        ([MDL], "csv -o missing/out.csv", 2, "does not exist"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(autotune, results, options, code, says):
    save(*results)
    Path("out").write_text("yesterday's export")
    before, run = files(), autotune(f"export in.yaml -o out --format {options}")
    assert (run.code, run.out) == (code, "")
    assert says in run.err
    assert files() == before


def test_a_project_replaces_only_files_that_export_wrote_and_nobody_changed(autotune):
    save(MDL, result(128, 512, 384, dtype="bf16", name="other"))
    assert autotune("export in.yaml --format project --name up -o .").code == 0
    assert autotune("export in.yaml --format project --name other -o .").code == 0
    assert "bfloat16_t" in Path("kernel.cpp").read_text()
    texts = [path.read_text() for path in Path().iterdir() if path.suffix in (".cpp", ".h", ".txt", ".md")]
    assert len(texts) == 6 and all("never been built with CANN" in text and "report" in text for text in texts)

    Path("main.cpp").write_text(Path("main.cpp").read_text() + "// mine\n")
    before, run = files(), autotune("export in.yaml --format project --name up -o .")
    assert run.code == 2 and "main.cpp would overwrite" in run.err and files() == before


def test_a_chips_soc_cannot_put_code_into_a_project(autotune):
    Path("odd.yaml").write_text("extends: ascend910b3\nsoc: 'Ascend910B3) message(x'\n")
    save(MDL)
    run = autotune("export in.yaml --format project --chip odd.yaml -o new")
    assert run.code == 2 and "soc is" in run.err and not Path("new").exists()


def test_export_loads_neither_numba_nor_optuna(autotune):
    save(MDL, edited(V3, verdict="faster"))
    script = """
import sys
from autotune.cli import main
for form, name in (("cpp", "up"), ("bin", "up"), ("csv", "up"), ("project", "up"), ("bank", "down")):
    try:
        main(["export", "in.yaml", "--format", form, "--name", name, "-o", form])
    except SystemExit as exit:
        print(exit.code)
print(*{"numba", "llvmlite", "optuna", "scipy"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split() == ["0"] * 5


def test_a_document_of_several_kernels_is_told_which_to_choose(autotune):
    save(MDL, V3)
    for form, kernel in (("bank", "matmulv3"), ("cpp", "mdl")):
        run = autotune(f"export in.yaml --format {form} -o out_{form}")
        assert run.code == 2 and run.err.endswith(f"add --kernel {kernel}\n")
        assert autotune(f"export in.yaml --format {form} -o out_{form} --kernel {kernel}").code == 0
    assert "add --kernel" not in autotune("export in.yaml --format catlass -o out.h").err
