"""Compiled code is reused only when it is sound and current."""

import logging
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import llvmlite
import numpy as np
import pytest

import autotune
from autotune.backend import cache, machine
from autotune.backend.jit import entry

MARK = 0x1122334455667788  # easy to find in machine code


def marked(value):
    return value ^ MARK


def doubled(value):
    return 2 * value


def compilations(function=marked):
    """Calls the function as a new process would, and checks its answer."""
    built, optimised = [], machine.optimised
    with mock.patch.object(machine, "optimised", lambda *given: built.append(given) or optimised(*given)):
        assert entry()(function)(5) == function(5)
    return len(built)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "autotune" / cache.state_name())
    cache._warn_once.cache_clear()
    return cache.FOLDER


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the source, which the cache takes for its own."""
    copy = shutil.copytree(Path(autotune.__file__).parent, tmp_path / "source" / "autotune")
    monkeypatch.setattr(cache, "__file__", str(copy / "backend" / "cache.py"))
    return copy


def test_edits_to_fields_and_constants_elsewhere_take_effect(package, tmp_path):
    (package / "probe.py").write_text(
        "from autotune.backend.jit import entry\n"
        "from autotune.facts import SCALE, Pair\n"
        "print(entry()(lambda pair: SCALE * pair.a)(Pair(a=1, b=2)))\n"
    )
    environment = {**os.environ, "PYTHONPATH": str(package.parent), "NUMBA_CACHE_DIR": str(tmp_path)}
    for fields, scale in (("a b", 3), ("b a", 3), ("b a", 7)):
        facts = f"import collections\nPair = collections.namedtuple('Pair', {fields!r})\nSCALE = {scale}\n"
        (package / "facts.py").write_text(facts)
        command = [sys.executable, "-B", "-m", "autotune.probe"]
        assert int(subprocess.check_output(command, cwd=tmp_path, env=environment)) == scale


def test_state_follows_any_module_but_not_the_place_of_the_package(package):
    assert cache.state_name() == cache.FOLDER.name
    (package / ".#edited.py").symlink_to("nowhere")
    assert cache.state_name() == cache.FOLDER.name
    (package / "new" / "deep").mkdir(parents=True)
    (package / "new" / "deep" / "module.py").touch()
    assert cache.state_name() != cache.FOLDER.name


@pytest.mark.parametrize("module, name", [(sys, "version"), (np, "__version__"), (llvmlite, "__version__")])
def test_state_follows_upgrades(module, name, monkeypatch):
    monkeypatch.setattr(module, name, "99.0")
    assert cache.state_name() != cache.FOLDER.name


def test_another_cpu_compiles_again(folder, monkeypatch):
    assert [compilations(), compilations()] == [1, 0]
    generic = machine.target()._replace(model="generic", features="")
    monkeypatch.setattr(machine, "target", lambda: generic)
    assert compilations() == 1


def test_nothing_is_kept_after_an_edit_under_a_running_process(folder, package):
    (package / "new.py").touch()
    assert [compilations(), compilations()] == [1, 1]


DAMAGES = {
    "empty": lambda content: b"",
    "truncated": lambda content: content[: len(content) // 2],
    "garbage": lambda content: content[::-1],
    "machine code": lambda content: content.replace(MARK.to_bytes(8, "little"), bytes(8)),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_file_is_rebuilt(folder, damage):
    compilations()
    (path,) = folder.iterdir()
    sound = path.read_bytes()
    if DAMAGES[damage](sound) == sound:
        pytest.skip("this CPU's code holds the constant in pieces")
    path.write_bytes(DAMAGES[damage](sound))
    assert [compilations(), compilations()] == [1, 0]


def test_the_file_of_another_function_is_not_used(folder):
    compilations(marked)
    (first,) = folder.iterdir()
    compilations(doubled)
    (second,) = set(folder.iterdir()) - {first}
    second.replace(first)
    assert compilations(marked) == 1


def test_an_unusable_folder_gives_a_result_and_one_warning(folder, monkeypatch):
    warnings = []
    monkeypatch.setattr(logging.getLogger("autotune"), "warning", lambda *words: warnings.append(words))
    folder.parent.touch()
    assert [compilations(), compilations()] == [1, 1]
    assert len(warnings) == 1


def test_a_write_cut_short_gives_a_result_and_is_mended(folder):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    room_bytes = 100
    dispatcher = entry()(marked)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room_bytes, limits[1]))
    try:
        answer = dispatcher(5)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert answer == marked(5)
    assert [compilations(), compilations()] == [1, 0]


def test_only_the_folders_last_used_are_kept(folder):
    old = [folder.with_name(f"{age:016x}") for age in range(2 * cache.KEPT_FOLDERS)]
    foreign = folder.with_name("notes")
    for age_s, each in enumerate([*old, foreign]):
        each.mkdir(parents=True)
        os.utime(each, (0, 1000 - age_s))
    compilations()
    assert set(folder.parent.iterdir()) == {folder, foreign, *old[: cache.KEPT_FOLDERS - 1]}
