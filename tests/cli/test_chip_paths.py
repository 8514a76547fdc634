"""A document finds its chip file wherever the project is, and wherever the command runs."""

import json
import os
from pathlib import Path

import pytest

QUICK = "--trials 0 --space quick"


@pytest.fixture
def project(autotune, monkeypatch):
    Path("project/chips").mkdir(parents=True), Path("project/out").mkdir()
    monkeypatch.chdir("project")
    Path("chips/my.yaml").write_text("extends: 910b3\ncube_cores: 8\n")
    Path("list.csv").write_text("M,K,N\n512,512,512\n")


@pytest.mark.parametrize("spelling", [str, os.path.abspath])
@pytest.mark.parametrize("command", ["search 512 512 512", "batch list.csv"])
def test_a_moved_project_keeps_its_chip(autotune, project, command, spelling):
    assert autotune(f"{command} {QUICK} -o out/r.yaml --chip", spelling("chips/my.yaml")).code == 0
    assert "chip_file: ../chips/my.yaml" in Path("out/r.yaml").read_text()
    os.chdir(".."), os.rename("project", "moved")
    autotune("check moved/out/r.yaml")  # the first run may say that it compiles
    run = autotune("check moved/out/r.yaml --json")
    assert (run.err, json.loads(run.out)["results"][0]["chip_file"]) == ("", "moved/chips/my.yaml")
    assert autotune(f"batch moved/out/r.yaml -o again.yaml {QUICK}").code == 0


def test_a_table_is_current_from_any_folder(autotune, project):
    autotune(f"batch list.csv {QUICK} -o out/r.yaml --chip chips/my.yaml")
    table, chip = Path("out/r.yaml").read_text(), os.path.abspath("chips/my.yaml")
    os.chdir("out")
    words = f"batch ../list.csv {QUICK} -o r.yaml --chip {chip}"
    assert autotune(words, "--check").code == autotune(words).code == 0 and Path("r.yaml").read_text() == table


def test_a_path_from_the_working_folder_is_still_found(autotune, project):
    Path("out/r.json").write_text(autotune(f"search 512 512 512 {QUICK} --chip chips/my.yaml --json").out)
    run = autotune("check out/r.json")
    assert (run.code, run.err) == (0, "")
    os.chdir("..")
    run = autotune("check project/out/r.json")
    assert run.code == 0 and "taking" in run.err
    os.remove("project/chips/my.yaml")
    assert "name it with --chip" in autotune("check project/out/r.json").err
