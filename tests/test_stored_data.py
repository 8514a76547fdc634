"""Files as format 1 first wrote them. They must keep opening, whole: never regenerate them."""

import shutil
from pathlib import Path

import msgspec
import pytest
import yaml

from autotune.batch.fingerprint import is_intact
from autotune.core.chip import load_chip
from autotune.files.documents import read_results
from autotune.kernels.spaces import load_space

FOLDER = Path(__file__).with_name("format_1")


def stored(name):
    return yaml.safe_load((FOLDER / name).read_text())


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize(
    "name", ["search.yaml", "illegal.yaml", "table.yaml", "measured.yaml", "measured_table.yaml", "host.yaml"]
)
def test_results(name):
    assert plain([result.plain() for result in read_results(FOLDER / name)]) == stored(name)["results"]


@pytest.mark.parametrize("name", ["search.yaml", "table.yaml", "measured.yaml", "measured_table.yaml"])
def test_their_digests_still_hold(name):
    for result in read_results(FOLDER / name):
        assert result.times_for and not result.is_edited and (not result.fingerprint or is_intact(result))


def test_every_key_is_an_attribute():
    for name in ("search.yaml", "table.yaml", "measured.yaml", "host.yaml", "illegal.yaml"):
        for result, entry in zip(read_results(FOLDER / name), stored(name)["results"], strict=True):
            for key, value in entry.items():
                attribute = getattr(result, key)
                if isinstance(value, dict) and key not in ("buffers", "traffic"):
                    assert all(hasattr(attribute, inner.lower() if key == "problem" else inner) for inner in value)
                else:
                    assert plain(attribute) == value


@pytest.mark.parametrize(("space", "suffix"), [("quick", ""), ("default", "_default"), ("exhaustive", "_exhaustive")])
def test_a_measured_table_is_not_measured_again(autotune, space, suffix):
    Path("list.csv").write_text("M,K,N\n256,1024,512\n" if suffix else "name,M,K,N\nup,256,1024,512\n")
    shutil.copy(FOLDER / f"measured_table{suffix}.yaml", "table.yaml")
    assert autotune(f"batch list.csv -o table.yaml --space {space} --trials 2 --check --measure", "echo 500").code == 0


def test_chip():
    then, now = stored("chip.yaml"), plain(load_chip(FOLDER / "chip.yaml"))
    assert then.pop("rates").items() <= now["rates"].items() and then.items() <= now.items()


def test_space():
    space, written = plain(load_space(FOLDER / "space.yaml")), stored("space.yaml")
    assert space["effort"] == written["effort"]
    assert all(space["fields"][field] == values for field, values in written["fields"].items() if type(values) is list)
