"""Runs the commands that the README and the manual show, page by page."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from autotune.kernels.host import clock

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS_MORE = ("--measure", "--scheduler", "postgresql")  # a card or a server; their own tests start stand-ins
PROFILE = (
    "Op Name,OP Type,Task Duration(us),Input Shapes,Input Data Types,Input Formats,Output Shapes,Output Data Types,"
    'Output Formats\nmm,MatMulV3,12.5,"64,32;48,32",DT_BF16;DT_BF16,ND;ND,"64,48",DT_BF16,ND\n'
)


# Each page of today's manual, and of the first release's.
TEXTS = {page.name: page.read_text() for page in PAGES}
for section in (ROOT / "tests/format_1/manual.md").read_text().split("\n## ")[1:]:
    TEXTS[f"0.1.0 {section.split()[0]}"] = section


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", TEXTS[page], re.MULTILINE | re.DOTALL)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    return [line for line in lines if line.startswith("autotune ") and not any(word in line for word in NEEDS_MORE)]


@pytest.fixture
def users_files(autotune):
    """What the pages take a reader to have already."""
    shutil.copytree(ROOT / "results", "results")
    shutil.copy("results/qwen3-8b/config.json", "config.json")
    Path("op_summary.csv").write_text(PROFILE)
    autotune("search 64 64 64 --trials 0 -o best.yaml")
    autotune("export best.yaml --format bin -o today.bin")


@pytest.mark.parametrize("page", [page for page in TEXTS if commands(page)])
def test_commands_run(autotune, users_files, page):
    for line in commands(page):
        shortened = ["--timeout", 1] if "--chip host" in line else []
        run = autotune("", *shlex.split(line, comments=True)[1:], *shortened)
        assert run.code == ("# exits 1" in line), f"{line}\n{run.err}"


def test_example_files_and_code_work(autotune):
    document, chip, space = blocks("formats.md", "yaml")
    for name, text in (("r.yaml", document), ("chip.yaml", chip), ("space.yaml", space)):
        Path(name).write_text(text)
    assert autotune("check r.yaml").code == autotune("search 512 512 512 --chip chip.yaml --space space.yaml").code == 0


@pytest.mark.parametrize("page", [page for page in TEXTS if blocks(page, "python")])
def test_code_runs(autotune, page, monkeypatch):
    monkeypatch.setattr(clock, "TRIALS", 2)
    names = {}
    exec("\n".join(blocks(page, "python")), names)
    assert names["best"].errors == [] and names["best"].tiling.fields()["baseN"] == names["best"].tiling.baseN


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_command_has_an_example_in_its_help(autotune):
    names = re.findall(r"^  (\w+)  ", autotune("--help").out.partition("Commands:")[2], re.MULTILINE)
    assert len(names) == 10
    assert all(f"Example: autotune {name}" in autotune(f"{name} --help").out for name in names)
