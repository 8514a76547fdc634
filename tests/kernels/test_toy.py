"""A whole kernel in one file, with fields of its own. Every command must work on it with no edit elsewhere."""

import csv
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from autotune.core.arrays import ceil_div
from autotune.core.errors import VerdictError
from autotune.core.parts import Verification
from autotune.core.tiling import Tilings
from autotune.kernels import REGISTRY
from autotune.kernels.builder import Builder
from autotune.kernels.kernel import Kernel
from autotune.kernels.limits import Limit, multiple, rule

SIDES = np.arange(16, 257, 16)


@rule("tileRows tileColumns")
def fits(job, t):
    used_bytes = t.tileRows * t.tileColumns * job.problem.dtype.accumulator.bytes
    return [
        Limit("TOY-FIT", used_bytes, job.chip.l0c_bytes, "a tile needs {used:,} bytes of {allowed:,}"),
        multiple("TOY-ALIGN", "tileRows", t.tileRows, 16),
    ]


class ToyBuilder(Builder):
    def seeds(self):
        t = self.choices(self.choices(Tilings(), "tileRows", SIDES), "tileColumns", SIDES)
        return self.prune(t, t.columns)


class Toy(Kernel):
    """Deals whole tiles of C to the cores, in rounds."""

    name = "toy"
    field_groups = {"tile": ("tileRows", "tileColumns")}
    positive_fields = ("tileRows", "tileColumns")
    rules = (fits,)

    def builder(self, job, space, rules):
        return ToyBuilder(job, space, rules)

    def estimate_us(self, job, t):
        p = job.problem
        rounds = ceil_div(ceil_div(p.m, t.tileRows) * ceil_div(p.n, t.tileColumns), job.cores)
        return rounds * (1 + p.k * (t.tileRows + t.tileColumns) / 1e5)

    def verify(self, job, tiling):
        p, random = job.problem, np.random.default_rng(0)
        a, b, c = random.integers(-4, 5, (p.m, p.k)), random.integers(-4, 5, (p.k, p.n)), np.zeros((p.m, p.n), int)
        for top in range(0, p.m, tiling.tileRows):
            for left in range(0, p.n, tiling.tileColumns):
                rows, columns = slice(top, top + tiling.tileRows), slice(left, left + tiling.tileColumns)
                c[rows, columns] += a[rows] @ b[:, columns]
        if (c != a @ b).any():
            raise VerdictError("wrong")
        return Verification(scope="whole", outputs=c.size)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(sys.modules, "toy_kernel", SimpleNamespace(TOY=Toy(), __spec__=None))
    monkeypatch.setitem(REGISTRY, "toy", "toy_kernel:TOY")


def result_of(run):
    return json.loads(run.out)["results"][0]


@pytest.mark.parametrize("how", ["", "--trials 0", "--sampler tpe --trials 300 --fix tileRows=64"])
def test_search(autotune, how):
    best = result_of(autotune(f"search 256 100 320 --kernel toy --json {how}"))
    assert best["tiling"] == {"tileRows": 64, "tileColumns": 64} and best["predicted_us"] == 1.128
    assert ("verified" in best) == (how != "--trials 0")
    assert "tileRows=64 tileColumns=64" in autotune(f"search 256 100 320 --kernel toy {how}").out


def test_a_space_and_a_card(autotune):
    Path("space.yaml").write_text("fields: {tileRows: [32, 128], tileColumns: [32]}")
    Path("card.sh").write_text('grep -q "tileRows: 32" "$1" && echo 5 || echo 9')
    best = result_of(
        autotune("search 256 100 320 --kernel toy --space space.yaml --json --measure", "sh card.sh {yaml}")
    )
    assert (best["tiling"]["tileRows"], best["measured_us"]) == (32, 5)


def test_check(autotune):
    run = autotune("check 256 100 320 --kernel toy --tiling tileRows=256,tileColumns=256 --json")
    assert (run.code, result_of(run)["errors"]) == (1, ["TOY-FIT"])
    assert sorted(result_of(run)["nearest_legal"].values()) == [128, 256]
    assert autotune("check 256 100 320 --kernel toy --tiling tileRows=16,tileColumns=7 -o r.yaml").code == 0
    assert "81,920 outputs" in autotune("check r.yaml").out
    assert "baseM is not a field of the toy" in autotune("check 16 16 16 --kernel toy --tiling baseM=16").err


def test_score(autotune):
    Path("t.csv").write_text("M,K,N,tileRows,tileColumns,time_us\n256,100,320,64,64,1.2\n256,100,320,24,64,1.5\n")
    assert autotune("score t.csv --kernel toy -o s.csv").code == 0
    rows = list(csv.DictReader(Path("s.csv").read_text().splitlines()))
    assert [(row["errors"], row["predicted_us"]) for row in rows] == [("", "1.128"), ("TOY-ALIGN", "")]


def test_batch_export_and_report(autotune):
    Path("list.csv").write_text("name,M,K,N,kernel\nup,256,100,320,toy\ndown,64,64,64,toy\nplain,64,64,64,mdl\n")
    assert autotune("batch list.csv -o t.yaml --trials 2").code == 0
    assert autotune("batch list.csv -o t.yaml --trials 2 --check").code == 0
    assert [each["kernel"] for each in yaml.safe_load(Path("t.yaml").read_text())["results"]] == ["toy", "toy", "mdl"]
    assert autotune("export t.yaml --format csv -o t.csv").code == 0
    assert "3 rows, 0 illegal" in autotune("score t.csv").err
    assert "no such form" in autotune("export t.yaml --format cpp -o t.h").err
    autotune("search 256 100 320 --kernel toy -o r.yaml")
    for document in ("t.yaml", "r.yaml"):
        assert autotune("report -o r.html", document).code == 0
        assert "tileRows" in Path("r.html").read_text() and "1.128" in Path("r.html").read_text()
