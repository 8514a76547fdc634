"""No command loses a file or a measurement."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from batching import numbered_list

from autotune import InputError, tune
from autotune.cli import main

QUICK = "--trials 0 --space quick"
SEARCH = f"search 64 64 64 {QUICK}"
TIMED = "search 64 64 64 --space quick --trials 2 --measure ./card"
TIMED_BATCH = "batch list.csv -o timed_table.yaml --space quick --trials 1 --measure ./card"
CONFIG = Path(__file__).parents[2] / "results/qwen3-8b/config.json"
WRITERS = {
    "best.yaml": SEARCH,
    "table.yaml": f"batch list.csv {QUICK}",
    "shapes.csv": "shapes config.json --tokens 1",
    "scored.csv": "score times.csv --trials 0",
    "fitted.yaml": "calibrate times.csv",
    "page.html": "report source.yaml",
    "tilings.h": "export source.yaml --format cpp",
    "tiling.bin": "export source.yaml --format bin",
    "export.csv": "export source.yaml --format csv",
}
OTHERS = ("my.yaml", "space.yaml", "list.csv", "times.csv", "timed.yaml", "timed_table.yaml", "study.log", "summary.md")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("AUTOTUNE_CHIP", raising=False)
        shutil.copy(CONFIG, ".")
        Path("my.yaml").write_text("extends: 910b3\ncube_cores: 8\n")
        Path("space.yaml").write_text("extends: quick\n")
        Path("list.csv").write_text(numbered_list(1))
        Path("card").write_text("#!/bin/sh\necho 42.5\n")
        Path("card").chmod(0o755)
        for words in (
            f"{SEARCH} -o source.yaml",
            f"{TIMED} --trials 24 --measurements times.csv --storage study.log -o timed.yaml",
            f"{TIMED_BATCH} --summary summary.md",
            *(f"{command} -o {file}" for file, command in WRITERS.items()),
        ):
            with pytest.raises(SystemExit) as exit:
                main(words.split())
            assert not exit.value.code
    return folder


@pytest.fixture
def refusal(autotune, made):
    """In a folder with a file of every kind: the one message that a command gives as it changes nothing."""
    shutil.copytree(made, ".", dirs_exist_ok=True)

    def run(words):
        before = {path: path.read_bytes() for path in Path().iterdir()}
        code, _, said = autotune(words)
        assert (code, said.count("Error:")) == (2, 1), words
        assert {path: path.read_bytes() for path in Path().iterdir()} == before
        return said

    return run


@pytest.mark.parametrize("own", WRITERS)
def test_a_command_replaces_only_its_own_kind(autotune, refusal, own):
    for other in {*WRITERS, *OTHERS} - {own}:
        assert other in refusal(f"{WRITERS[own]} -o {other}")
    Path("empty").touch()
    assert autotune(f"{WRITERS[own]} -o {own}").code == autotune(f"{WRITERS[own]} -o empty").code == 0


@pytest.mark.parametrize(
    "words",
    [
        "calibrate times.csv -o times.csv",
        "calibrate times.csv --chip fitted.yaml -o fitted.yaml",
        "calibrate times.csv --chip fitted.yaml -o soft",
        "calibrate times.csv --chip fitted.yaml -o hard",
        "calibrate rows.csv -o fitted.yaml",
        "score scored.csv -o scored.csv",
        "check best.yaml -o ./best.yaml",
        f"{SEARCH} --chip my.yaml -o my.yaml",
        "search 64 64 64 --space space.yaml -o space.yaml",
        "batch best.yaml -o best.yaml",
        "batch list.csv -o list.csv",
        "batch list.csv -o table.yaml --check --summary table.yaml",
        "batch times.csv -o new.yaml --measure ./card --measurements times.csv",
    ],
)
def test_no_input_is_replaced(refusal, words):
    os.symlink("fitted.yaml", "soft"), os.link("fitted.yaml", "hard")
    Path("rows.csv").write_text(Path("times.csv").read_text().replace("ascend910b3", "fitted.yaml"))
    assert "an input" in refusal(words)


def test_the_chip_of_the_environment_is_an_input(refusal, monkeypatch):
    monkeypatch.setenv("AUTOTUNE_CHIP", "fitted.yaml")
    assert "an input" in refusal("calibrate times.csv -o fitted.yaml")


@pytest.mark.parametrize(
    "words",
    [
        f"{SEARCH} --storage new -o new",
        f"{SEARCH} --storage journal://new -o ./new",
        f"{TIMED} --measurements new -o new",
        f"{TIMED} --measurements new --storage new",
        "batch list.csv -o new --summary new",
        "batch list.csv -o new.yaml --summary new --storage new",
    ],
)
def test_two_outputs_are_two_files(refusal, words):
    assert "are one file" in refusal(words)


def test_the_library_has_the_same_guard(autotune):
    with pytest.raises(InputError, match="are one file"):
        tune(64, 64, 64, measure="echo 42", storage=Path("new"), measurements="new")
    assert not os.listdir()


def test_a_measured_document_gives_way_only_to_its_like(autotune, refusal):
    for words in (SEARCH, "check best.yaml", f"{TIMED} --dtype bf16", f"{TIMED} --l2 warm"):
        assert "measured on a card" in refusal(f"{words} -o timed.yaml")
    assert autotune(f"{TIMED} -o timed.yaml").code == 0
    assert [autotune("export timed.yaml --format csv -o export.csv").code for _ in range(2)] == [0, 0]
    assert "measured on a card" in refusal("export best.yaml --format csv -o export.csv")


def test_measured_entries_are_dropped_only_on_request(autotune, refusal):
    def times_us():
        return [each.get("measured_us") for each in yaml.safe_load(Path("timed_table.yaml").read_text())["results"]]

    Path("other.csv").write_text("M,K,N\n32,32,32\n")
    predicted = f"batch list.csv -o timed_table.yaml {QUICK}"
    for words in (predicted, f"{TIMED_BATCH} --chip 910b4", TIMED_BATCH.replace("list.csv", "other.csv")):
        assert "--discard-measured" in refusal(words)
    assert (autotune(f"{TIMED_BATCH} --seed 1").code, times_us()) == (0, [42.5])
    assert (autotune(f"{TIMED_BATCH} --fix baseM=1024,baseN=1024").code, times_us()) == (1, [None, 42.5])
    assert (autotune(f"{predicted} --discard-measured").code, times_us()) == (0, [None])


def test_only_the_steps_summary_is_appended_to(autotune, refusal, monkeypatch):
    words = f"batch list.csv -o table.yaml {QUICK} --summary"
    Path("step.md").write_text("Built.")
    assert "not a summary" in refusal(f"{words} step.md")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", os.path.abspath("step.md"))
    for file in ("step.md", "summary.md"):
        assert [autotune(words, file, *more).code for more in (["--check"], ["--check", "--seed", 1], [])] == [0, 1, 0]
    assert Path("step.md").read_text().startswith("Built.\n### ")
    assert [Path(file).read_text().count("### ") for file in ("step.md", "summary.md")] == [3, 1]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("words", ["--help", "--version", "chips", f"{SEARCH} --json", f"shapes {CONFIG} --tokens 1"])
def test_a_full_standard_output_gets_one_message(words):
    command = [sys.executable, "-m", "autotune", *words.split()]
    with open("/dev/full", "w") as full:
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert subprocess.run(command, stdout=full, stderr=full).returncode == 2
    assert (run.returncode, run.stderr) == (2, "Error: cannot write to standard output: No space left on device\n")
