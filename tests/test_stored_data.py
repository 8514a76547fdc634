"""Files as format 1 first wrote them. They must keep opening, whole: never regenerate them."""

from pathlib import Path

import msgspec
import pytest
import yaml

from autotune.core.chip import load_chip
from autotune.files.documents import read_results
from autotune.kernels.spaces import load_space

FOLDER = Path(__file__).with_name("format_1")


def stored(name):
    return yaml.safe_load((FOLDER / name).read_text())


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize("name", ["search.yaml", "illegal.yaml", "table.yaml"])
def test_results(name):
    assert plain([result.plain() for result in read_results(FOLDER / name)]) == stored(name)["results"]


def test_chip():
    assert stored("chip.yaml").items() <= plain(load_chip(FOLDER / "chip.yaml")).items()


def test_space():
    space, written = plain(load_space(FOLDER / "space.yaml")), stored("space.yaml")
    assert space["effort"] == written["effort"]
    assert all(space["fields"][field] == values for field, values in written["fields"].items() if type(values) is list)
