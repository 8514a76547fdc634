import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from autotune.cli import main

# The workers fill the cores already, and OpenBLAS's idle threads spin. It reads this when NumPy is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SLOW_MODULES = {"test_manual", "test_report_browser", "test_spread", "test_strategy", "test_targets", "test_tune"}


def pytest_itemcollected(item):
    if item.path.stem in SLOW_MODULES:
        item.add_marker("slow")


class Run(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def autotune(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder. Takes one string of words, then any more."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("AUTOTUNE_CHIP", raising=False)

    def run(words, *more):
        with pytest.raises(SystemExit) as exit:
            main([*words.split(), *map(str, more)])
        return Run(exit.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def data():
    """The folder of public measurements and vendor tilings, which the project does not ship."""
    if "AUTOTUNE_DATA" not in os.environ:
        pytest.skip("AUTOTUNE_DATA is not set")
    return Path(os.environ["AUTOTUNE_DATA"])
